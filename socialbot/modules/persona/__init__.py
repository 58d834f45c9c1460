"""Questions about the bot: what it is, what it likes, and why."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Segment,
    Setup,
    Tier,
    Turn,
    answer,
    ask,
    remark,
    sentences,
    tell,
    words,
)

from .character import Character, Reply, key
from .phrasings import Phrasings
from .tastes import Tastes

Responder: TypeAlias = Callable[[Turn], Reply | None]

_SAME = 0.96
"""A match this sure settles the question, whatever pattern it also fits."""
_CLOSE = 0.88
"""Below this, no answer is better than the nearest one."""
_MOST_ANSWERS = 2
_MOST_SEGMENTS = 6
_NEAR = 0.62
"""Enough for an open question that nothing else can answer."""
_SHARED = 0.75
"""With this share of its words in the bot's own question, the user is asking it back."""
_OPEN = frozenset({"experience", "personal", "supposing", "wish", "workings", "inner", "manner"})
"""These answers say little, so a near match among the written ones is better."""
_BEYOND = frozenset({"other_bots", "workings", "odd_to_chat", "scripted", "company"})
_STORY = "hearing a story"
_FACTS = frozenset({"possession", "never", "did_not", "habit", "identity", "whereabouts"})
"""A generator might claim a life here, so these answers go ahead of it."""


class Persona(Module):
    name = "persona"

    def setup(self, setup: Setup) -> None:
        self._character = Character.read(setup.content)
        self._phrasings = Phrasings.read(setup.content, self._character.name)
        self._tastes = Tastes(self._character, self._phrasings, setup.knowledge)
        asked = {label: question.ask for label, question in self._character.questions.items()}
        setup.meanings["persona"] = {**setup.meanings["persona"], **asked}
        examples = (words(example) for listed in asked.values() for example in listed)
        self._indirect = {
            " ".join(said)
            for said in examples
            if self._phrasings.addressing.isdisjoint(said) or said[0] in ("i", "you", "you're")
        }
        self._indirect_words = {word for example in self._indirect for word in example.split()}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.is_active and turn.active and turn.active.step == _STORY and turn.may_answer:
            yield Bid(Tier.CONTINUE, _follow_story, "the user is telling a story")
        found = self._responders(turn)
        if found:
            # The last question matters most. If that is another module's, `aside` answers ours.
            requests = _requests(turn)
            is_ours = not requests or requests[-1].start in found
            yield Bid(Tier.REQUEST, self._speak, "asked about the bot", 0.9 if is_ours else 0.2)
        asked = self._last_question(turn)
        if self._may_be_ours(asked) and not self._phrasings.is_about_user(asked):
            limit = self._phrasings.limit(asked)
            is_claim = limit and limit.kind in (*_FACTS, "workings")
            score = 0.75 if is_claim or self._is_of_the_chat(asked) else 0.2
            yield Bid(Tier.FALLBACK, self._admit_limit, "may be a personal question", score)

    def aside(self, turn: Turn) -> Say | None:
        is_free = not (turn.is_gentle or turn.understanding.asks_if_human)
        asks_more = len(_requests(turn)) > 1 and is_free
        texts = [it.text for it in self._replies(turn) if not it.is_preface] if asks_more else []
        return answer(*texts) if texts else None

    def eagerness(self, turn: Turn) -> float:
        return 0.9 if self._beyond_being_a_bot(turn) else 0.0

    def open(self, turn: Turn) -> Say | None:
        reply = self._beyond_being_a_bot(turn)
        return tell(self._scripted(reply, turn).text) if reply else None

    def _beyond_being_a_bot(self, turn: Turn) -> str | None:
        """What "are you ChatGPT?" still asks once another module has said "I'm a bot"."""
        if not (turn.understanding.asks_if_human and turn.question and turn.replied):
            return None
        label, confidence = turn.meaning("persona", turn.question)
        is_new = label in _BEYOND and turn.replied.module != self.name
        return label if is_new and confidence >= _NEAR else None

    def _responders(self, turn: Turn) -> dict[int, Responder]:
        """By where their segment starts."""
        found = {s.start: self._responder(s, turn) for s in turn.segments[-_MOST_SEGMENTS:]}
        if turn.question and len(found) > 1 and not (any(found.values()) or turn.in_task):
            whole = turn.text if turn.is_brief else _split_question(turn)
            found = {turn.question.start: self._match(whole, turn)} if whole else found
        both = self._phrasings.questions_in(turn.question.text) if turn.question else []
        if turn.question and len(both) > 1 and all(map(self._is_addressed, both)):
            found |= {turn.question.start + n: self._match(it, turn) for n, it in enumerate(both)}
        return {start: responder for start, responder in found.items() if responder}

    def _replies(self, turn: Turn) -> list[Reply]:
        replies = filter(None, (respond(turn) for respond in self._responders(turn).values()))
        return list({reply.text: reply for reply in replies}.values())[-_MOST_ANSWERS:]

    def _responder(self, segment: Segment, turn: Turn) -> Responder | None:
        full = self._in_full(segment, turn)
        if not (segment.is_question or self._is_addressed(full)):
            return self._match(segment, turn)
        follow_up = self._phrasings.follow_up(segment.text)
        if self._questions_a_pick(segment, turn):
            return _give_reason
        if (
            turn.active
            and turn.active.mine
            and (follow_up == "and_you" or self._asks_back(segment, turn))
        ):
            return _own_answer
        match follow_up:
            case "and_you":
                responders = (self._match(question, turn) for question in self._turned_back(turn))
                return next(filter(None, responders), None)
            case "why" if turn.previous and turn.previous.module == self.name:
                return _give_reason
            case "it" if owned := re.findall(r"\byour [\w ]+", turn.text[: segment.start]):
                return self._match(f"what is {owned[-1]}", turn)
        return self._match(segment if full == segment.text else full, turn)

    def _in_full(self, segment: Segment, turn: Turn) -> str:
        is_asked = segment.text.endswith("?") or segment.is_direct_question
        is_open = is_asked and not turn.in_task
        return self._phrasings.in_full(segment.text) if is_open else segment.text

    def _questions_a_pick(self, segment: Segment, turn: Turn) -> bool:
        """As in "why quartz?", straight after the bot has picked quartz."""
        if not (turn.previous and turn.previous.module == self.name and turn.notes.get("why")):
            return False
        asked = self._phrasings.taste(segment.text)
        is_why = asked is not None and asked.kind == "reason" and not self._tastes.covers(asked)
        return bool(asked and is_why and f" {key(asked.thing)} " in f" {key(turn.previous.bot)} ")

    def _last_question(self, turn: Turn) -> str:
        """A tail such as "hon?" may have been split off as a question of its own."""
        asked = [self._in_full(it, turn) for it in turn.segments if self._asks(it, turn)]
        is_tail = len(asked) > 1 and " ".join(words(asked[-1])) in self._phrasings.trailers
        return asked[-1 - is_tail] if asked else ""

    def _asks(self, segment: Segment, turn: Turn) -> bool:
        """A title such as How to Train Your Dragon only looks like a question."""
        titles = (e.text for e in turn.understanding.entities if e.label != "thing")
        return segment.is_question and not any(
            self._is_addressed(title) and title in segment.text for title in titles
        )

    def _may_be_ours(self, text: str) -> bool:
        return self._is_addressed(text) or self._is_of_the_chat(text)

    def _is_of_the_chat(self, text: str) -> bool:
        return not self._phrasings.naming_the_chat.isdisjoint(words(text))

    def _is_addressed(self, text: str) -> bool:
        return not self._phrasings.addressing.isdisjoint(words(text))

    def _asks_back(self, segment: Segment, turn: Turn) -> bool:
        said = self._phrasings.plain(segment.text).split()
        asked = self._phrasings.plain(str(turn.active and turn.active.prompt)).split()
        telling = [word for word in said if len(word) > 3 and word not in self._phrasings.unclear]
        shared = sum(word in asked for word in said)
        is_same = shared >= _SHARED * len(said) and bool(telling) and telling[-1] in asked
        is_same = is_same and self._phrasings.pronouns.isdisjoint(said[-1:])
        return is_same and segment.is_question and self._is_addressed(segment.text)

    def _turned_back(self, turn: Turn) -> list[str]:
        """What "and you?" may ask: the bot's own question, or the mirror of the user's remark."""
        mirrored = [q for s in reversed(turn.segments) for q in self._phrasings.mirror(s.text)]
        if "" in mirrored:
            return []
        prompt = turn.previous.prompt if turn.previous else None
        prompt = prompt and sentences(prompt)[-1]
        asked = self._phrasings.taste(prompt) if prompt else None
        first = prompt if asked and asked.kind == "favourite" else None
        return [question for question in (first, *mirrored, prompt) if question]

    def _match(self, said: Segment | str, turn: Turn) -> Responder | None:
        text = said if isinstance(said, str) else said.text
        asks = isinstance(said, str) or said.is_question or said.acts[0] is Act.COMMAND
        addressed = self._is_addressed(text)
        if asks and not (addressed or turn.in_task) and self._is_of_the_chat(text):
            label, confidence = turn.meaning("persona", said)
            if label and confidence >= _CLOSE:
                return partial(self._scripted, label)
        if not (addressed and asks):
            asked = self._phrasings.taste(text) if asks and not turn.in_task else None
            if asked and self._tastes.is_small_talk(asked):
                return partial(self._tastes.reply, asked)
            # Few such turns are about the bot, so the classifier sees only those that may be.
            strange = sum(word not in self._indirect_words for word in words(text))
            is_example = " ".join(words(text)) in self._indirect
            if "my" in words(text) and not (addressed or is_example):
                return None
            if not (addressed or asks or is_example) or strange > (len(words(text)) > 4):
                return None
        if self._phrasings.is_about_user(text):
            return None
        plain = self._phrasings.plain(text)
        is_as_said = plain.split() == words(text) or not (addressed and asks) or turn.in_task
        label, confidence = turn.meaning("persona", said if is_as_said else plain)
        is_sensitive = label and self._character.questions[label].sensitive
        asked = self._phrasings.taste(text)
        wants_view = asked or ((limit := self._phrasings.limit(text)) and limit.kind == "view")
        if wants_view and not self._phrasings.delicate.isdisjoint(words(text)):
            return lambda turn: Reply(turn.line("persona.delicate"))
        is_settled = confidence >= (_CLOSE if is_sensitive else _SAME)
        if asked and asked.kind == "keep" and not turn.entity("animal", "breed"):
            asked = None
        if asked and asked.kind == "supposed" and not self._tastes.covers(asked):
            asked = None
        if asked and asked.kind in ("seen", "read") and self._tastes.is_a_kind(asked):
            asked = None  # "have you read a book" names none
        if asked and (self._tastes.covers(asked) or not is_settled):
            return partial(self._tastes.reply, asked)
        if label and confidence >= (_CLOSE if asks and addressed else _SAME):
            return partial(self._scripted, label)
        return None

    def _scripted(self, label: str, turn: Turn) -> Reply:
        question = self._character.questions[label]
        lines = [self._character.fill(line) for line in question.say]
        text = turn.fresh(lines) or turn.line("persona.as_i_said", answer=turn.random.choice(lines))
        step = _STORY if label == "hear_story" else None
        reply = Reply(text, question.why, question.back, listens=question.listens, step=step)
        return replace(reply, is_preface=question.preface)

    def _admit_limit(self, turn: Turn) -> Say | None:
        """An honest answer to a question that the persona's file has not foreseen."""
        question = self._last_question(turn)
        if self._phrasings.follow_up(question) == "and_you":
            limits = filter(None, map(self._phrasings.limit, self._turned_back(turn)))
            own = self._phrasings.limit(question)
            plain = own.kind if own and own.kind in ("not_me", "no_pick") else "as_for_me"
            kind = next((limit.kind for limit in limits if limit.kind in _FACTS), plain)
            return answer(*_statements(turn.line(f"persona.{kind}")))
        limit = self._phrasings.limit(question)
        label, confidence = turn.meaning("persona", question)
        leans_back = words(question)[-1] in self._phrasings.pronouns
        is_open = not limit or (limit.kind in _OPEN and not leans_back)
        if label and confidence >= _NEAR and is_open and not turn.is_dubious:
            return self._say(turn, [self._scripted(label, turn)])
        if not (limit and self._is_addressed(question)):
            return None
        if turn.is_dubious and limit.kind not in _FACTS:
            is_view = limit.kind in ("view", "supposing", "wish", "ability", "advice", "either")
            return answer(turn.line("persona.view")) if is_view else None
        kind = limit.kind
        if turn.is_benign and turn.has_line(f"persona.open_{kind}"):
            kind = f"open_{kind}"
        is_clean = turn.is_benign and "," not in question.partition(" you ")[2].rstrip(",")
        rest = self._phrasings.said_back(limit.thing) if is_clean else None
        rest = rest if turn.has_line(f"persona.{kind}_echo") else None
        for entity in turn.understanding.entities:
            if (
                rest
                and entity.label != "person"
                and not entity.pronoun
                and words(entity.name) == words(entity.text)
            ):
                rest = rest.replace(entity.text.lower(), entity.name)
        line = turn.line(f"persona.{kind}{'_echo' * bool(rest)}", rest=rest)
        back = sentences(line)[-1] if line.endswith("?") and not turn.is_dubious else None
        return self._say(turn, [Reply(" ".join(_statements(line)), back=back)])

    def _speak(self, turn: Turn) -> Say | None:
        replies = self._replies(turn)
        return self._say(turn, replies) if replies else None

    def _say(self, turn: Turn, replies: list[Reply]) -> Say:
        last, texts = replies[-1], [reply.text for reply in replies]
        turn.notes["why"] = last.why
        if last.is_turned_back and not turn.may_answer:
            return remark(*texts, turn.line("persona.and_you"))
        if last.back and last.listens:
            return ask(last.back, then=last.step).after(*texts)
        fan = re.search(self._phrasings.fan, turn.text, re.IGNORECASE)
        if fan and not (turn.is_quiet or turn.in_task or turn.is_dubious):
            return ask(turn.line("persona.ask_fan", team=fan[fan.lastindex or 0])).after(*texts)
        if last.back and self._may_ask_back(turn) and not turn.said(last.back):
            return ask(last.back, expecting=last.about or ()).after(*texts)
        return answer(*texts)

    def _may_ask_back(self, turn: Turn) -> bool:
        """Not if the user has just said it, nor if a task or the topic in question should go on."""
        has_told = any(
            self._phrasings.mirror(segment.text) or self._phrasings.follow_up(segment.text)
            for segment in turn.segments
        )
        asked = turn.question.text if turn.question else ""
        before = f"{turn.previous.user if turn.previous else ''} {turn.text.replace(asked, '')}"
        thing = self._phrasings.taste(asked)
        has_told |= thing is not None and f" {key(thing.thing)} " in f" {key(before)} "
        is_following = turn.active and turn.active.step and turn.may_answer
        return turn.may_ask and not (has_told or turn.in_task or turn.requested or is_following)


def _requests(turn: Turn) -> list[Segment]:
    """The questions, and any order that is more than a word or two, such as "go on"."""
    return [
        segment
        for segment in turn.segments
        if segment.is_question or (segment.acts[0] is Act.COMMAND and len(words(segment.text)) > 4)
    ]


def _split_question(turn: Turn) -> str | None:
    """The last two segments, if they look like one question that the NLU has cut in two."""
    first, second = turn.segments[-2:]
    is_one = first.is_question and second.is_question and first.text[-1].isalnum()
    return turn.text[first.start : second.end] if is_one else None


def _own_answer(turn: Turn) -> Reply:
    mine = str(turn.active and turn.active.mine)
    text = turn.line("persona.as_i_said", answer=mine) if turn.said(mine) else mine
    return Reply(text, is_turned_back=True)


def _follow_story(turn: Turn) -> Say | None:
    part = int(str(turn.active and turn.active.args.get("part", 1)))
    if turn.question or turn.is_flat or turn.no or turn.unsure:
        return None
    is_last = not turn.has_line(f"persona.story_{part + 1}")
    return ask(turn.line(f"persona.story_{part}"), then=None if is_last else _STORY, part=part + 1)


def _statements(line: str) -> list[str]:
    return [sentence for sentence in sentences(line) if not sentence.endswith("?")]


def _give_reason(turn: Turn) -> Reply:
    why = turn.notes.get("why")
    is_new = isinstance(why, str) and not turn.said(why)
    return Reply(str(why) if is_new else turn.line("persona.no_more_reason"))
