"""Questions about the bot: what it is, what it likes, and why."""

import re
from collections.abc import Callable, Iterator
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
        if self._is_addressed(asked) and not self._phrasings.is_about_user(asked):
            limit = self._phrasings.limit(asked)
            score = 0.75 if limit and limit.kind in _FACTS else 0.2
            yield Bid(Tier.FALLBACK, self._admit_limit, "may be a personal question", score)

    def aside(self, turn: Turn) -> Say | None:
        asks_more = len(_requests(turn)) > 1 and not turn.is_gentle
        replies = self._replies(turn) if asks_more else []
        return answer(*(reply.text for reply in replies)) if replies else None

    def _responders(self, turn: Turn) -> dict[int, Responder]:
        """By where their segment starts."""
        found = {s.start: self._responder(s, turn) for s in turn.segments[-_MOST_SEGMENTS:]}
        if (
            turn.question
            and turn.is_brief
            and len(found) > 1
            and not any(found.values())
            and not turn.in_task
        ):
            found = {turn.question.start: self._match(turn.text, turn)}  # perhaps split wrongly
        both = self._phrasings.questions_in(turn.question.text) if turn.question else []
        if turn.question and len(both) > 1 and all(map(self._is_addressed, both)):
            found |= {turn.question.start + n: self._match(it, turn) for n, it in enumerate(both)}
        return {start: responder for start, responder in found.items() if responder}

    def _replies(self, turn: Turn) -> list[Reply]:
        replies = filter(None, (respond(turn) for respond in self._responders(turn).values()))
        return list({reply.text: reply for reply in replies}.values())[-_MOST_ANSWERS:]

    def _responder(self, segment: Segment, turn: Turn) -> Responder | None:
        if not (segment.is_question or self._is_addressed(segment.text)):
            return self._match(segment, turn)
        follow_up = self._phrasings.follow_up(segment.text)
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
        return self._match(segment, turn)

    def _last_question(self, turn: Turn) -> str:
        """A tail such as "hon?" may have been split off as a question of its own."""
        asked = [segment.text for segment in turn.segments if segment.is_question]
        is_tail = len(asked) > 1 and " ".join(words(asked[-1])) in self._phrasings.trailers
        return asked[-1 - is_tail] if asked else ""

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
        addressed = self._is_addressed(text)
        asks = isinstance(said, str) or said.is_question or said.acts[0] is Act.COMMAND
        if not (addressed and asks):
            asked = self._phrasings.taste(text) if asks and not turn.in_task else None
            if asked and self._tastes.is_small_talk(asked):
                return partial(self._tastes.reply, asked)
            # Few such turns are about the bot, so the classifier sees only those that may be.
            strange = sum(word not in self._indirect_words for word in words(text))
            is_example = " ".join(words(text)) in self._indirect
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
        return Reply(text, question.why, question.back, listens=question.listens, step=step)

    def _admit_limit(self, turn: Turn) -> Say | None:
        """An honest answer to a question that the persona's file has not foreseen."""
        question = self._last_question(turn)
        if self._phrasings.follow_up(question) == "and_you":
            limits = filter(None, map(self._phrasings.limit, self._turned_back(turn)))
            kind = next((limit.kind for limit in limits if limit.kind in _FACTS), "as_for_me")
            return answer(*_statements(turn.line(f"persona.{kind}")))
        limit = self._phrasings.limit(question)
        label, confidence = turn.meaning("persona", question)
        is_open = not limit or limit.kind in ("experience", "personal", "supposing", "wish")
        if label and confidence >= _NEAR and is_open and not turn.is_dubious:
            return self._say(turn, [self._scripted(label, turn)])
        if not limit:
            return None
        if turn.is_dubious and limit.kind not in _FACTS:
            is_view = limit.kind in ("view", "supposing", "wish", "ability")
            return answer(turn.line("persona.view")) if is_view else None
        kind = "open_view" if limit.kind == "view" and turn.is_benign else limit.kind
        is_clean = turn.is_benign and "," not in question.partition(" you ")[2].rstrip(",")
        rest = self._phrasings.said_back(limit.thing) if is_clean else None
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
