"""Questions about the bot: what it is, what it likes, and why."""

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
    sentences,
    words,
)

from .character import Character, Reply
from .phrasings import Phrasings
from .tastes import Tastes

Responder: TypeAlias = Callable[[Turn], Reply | None]

_SAME = 0.96
"""A match this sure settles the question, whatever pattern it also fits."""
_CLOSE = 0.88
"""Below this, no answer is better than the nearest one."""
_MOST_ANSWERS = 2
_MOST_SEGMENTS = 6
_SHORT = 10


class Persona(Module):
    name = "persona"

    def setup(self, setup: Setup) -> None:
        self._character = Character.read(setup.content)
        self._phrasings = Phrasings.read(setup.content)
        self._tastes = Tastes(self._character, self._phrasings, setup.knowledge)
        asked = {label: question.ask for label, question in self._character.questions.items()}
        setup.meanings["persona"] = {**setup.meanings["persona"], **asked}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        found = self._responders(turn)
        if any(self._doubts_nature(turn, segment) for segment in turn.segments[-_MOST_SEGMENTS:]):
            yield Bid(Tier.REQUEST, self._speak, "asked whether it is a person", 1.0)
        elif self._doubts_nature(turn, None) and not found:
            yield Bid(Tier.REQUEST, _disclose, "doubts that it is a person", 1.0)
        elif found:
            # The last question matters most. If that is another module's, `aside` answers ours.
            is_ours = not turn.question or turn.question.start in found
            yield Bid(Tier.REQUEST, self._speak, "asked about the bot", 0.9 if is_ours else 0.2)
        if turn.question:
            yield Bid(Tier.FALLBACK, self._admit_limit, "may be a personal question", 0.2)

    def aside(self, turn: Turn) -> Say | None:
        asks_more = sum(segment.is_question for segment in turn.segments) > 1
        replies = self._replies(turn) if asks_more else []
        return answer(*(reply.text for reply in replies)) if replies else None

    def _responders(self, turn: Turn) -> dict[int, Responder]:
        """By where their segment starts."""
        found = {s.start: self._responder(s, turn) for s in turn.segments[-_MOST_SEGMENTS:]}
        if turn.question and turn.is_brief and len(found) > 1 and not any(found.values()):
            found = {turn.question.start: self._match(turn.text, turn)}  # perhaps split wrongly
        return {start: responder for start, responder in found.items() if responder}

    def _replies(self, turn: Turn) -> list[Reply]:
        replies = filter(None, (respond(turn) for respond in self._responders(turn).values()))
        return list({reply.text: reply for reply in replies}.values())[-_MOST_ANSWERS:]

    def _responder(self, segment: Segment, turn: Turn) -> Responder | None:
        if self._doubts_nature(turn, segment):
            return _nature
        match self._phrasings.follow_up(segment.text):
            case "and_you":
                responders = (self._match(question, turn) for question in self._turned_back(turn))
                return next(filter(None, responders), None)
            case "why" if turn.previous and turn.previous.module == self.name:
                return _give_reason
        return self._match(segment, turn)

    def _doubts_nature(self, turn: Turn, segment: Segment | None) -> bool:
        said = words(segment.text if segment else turn.text)
        asks = segment.is_question if segment else turn.question is not None
        has_cue = not self._phrasings.natures.isdisjoint(said)
        if has_cue and (asks or len(said) <= _SHORT):
            return bool(turn.means("persona_nature", segment))
        return (has_cue or asks) and bool(turn.surely_means("persona_nature", segment))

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
        addressed = not self._phrasings.addressing.isdisjoint(words(text))
        asks = isinstance(said, str) or said.is_question or said.acts[0] is Act.COMMAND
        if not (addressed or asks):
            return None
        plain = self._phrasings.plain(text)
        label, confidence = turn.meaning("persona", said if plain.split() == words(text) else plain)
        is_sensitive = label and self._character.questions[label].sensitive
        asked = self._phrasings.taste(text)
        wants_view = asked or self._phrasings.limit(text) == "view"
        if wants_view and not self._phrasings.delicate.isdisjoint(words(text)):
            return lambda turn: Reply(turn.line("persona.delicate"))
        is_settled = confidence >= (_CLOSE if is_sensitive else _SAME)
        if asked and (self._tastes.covers(asked) or not is_settled):
            return partial(self._tastes.reply, asked)
        if label and confidence >= (_CLOSE if asks and addressed else _SAME):
            return partial(self._scripted, label)
        return None

    def _scripted(self, label: str, turn: Turn) -> Reply:
        question = self._character.questions[label]
        lines = [self._character.fill(line) for line in question.say]
        text = turn.fresh(lines) or turn.line("persona.as_i_said", answer=turn.random.choice(lines))
        return Reply(text, question.why, question.back)

    def _admit_limit(self, turn: Turn) -> Say | None:
        if not turn.question:
            return None
        if self._phrasings.follow_up(turn.question.text) == "and_you":
            limits = map(self._phrasings.limit, self._turned_back(turn))
            return answer(turn.line(f"persona.{next(filter(None, limits), 'as_for_me')}"))
        limit = self._phrasings.limit(turn.question.text)
        return answer(turn.line(f"persona.{limit}")) if limit else None

    def _speak(self, turn: Turn) -> Say | None:
        if not (replies := self._replies(turn)):
            return None
        last, texts = replies[-1], [reply.text for reply in replies]
        turn.notes["why"] = last.why
        if last.back and self._may_ask_back(turn) and not turn.said(last.back):
            return ask(last.back, expecting=last.about or ()).after(*texts)
        return answer(*texts)

    def _may_ask_back(self, turn: Turn) -> bool:
        """Not if the user has just said it, nor if a task or the topic in question should go on."""
        has_told = any(
            self._phrasings.mirror(segment.text) or self._phrasings.follow_up(segment.text)
            for segment in turn.segments
        )
        return not (has_told or turn.in_task or turn.requested)


def _nature(turn: Turn) -> Reply:
    return Reply(turn.line("persona.nature"))


def _disclose(turn: Turn) -> Say:
    return answer(_nature(turn).text)


def _give_reason(turn: Turn) -> Reply:
    why = turn.notes.get("why")
    is_new = isinstance(why, str) and not turn.said(why)
    return Reply(str(why) if is_new else turn.line("persona.no_more_reason"))
