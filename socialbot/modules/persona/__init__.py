"""Questions about the bot: what it is, what it likes, and why."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from socialbot import Bid, Module, Say, Segment, Setup, Tier, Turn, answer, ask, words

from .character import Character, Reply
from .phrasings import Phrasings
from .tastes import Tastes

Responder: TypeAlias = Callable[[Turn], Reply | None]

_SAME = 0.88
"""A question this close to an example is that question, whatever pattern it also fits."""
_CLOSE = 0.68
"""Below this, no answer is better than the nearest one."""
_MOST_ANSWERS = 2


class Persona(Module):
    name = "persona"

    def setup(self, setup: Setup) -> None:
        self._character = Character.read(setup.content)
        self._phrasings = Phrasings.read(setup.content)
        self._tastes = Tastes(self._character, self._phrasings, setup.knowledge)
        asked = {label: question.ask for label, question in self._character.questions.items()}
        setup.meanings["persona"] = {**setup.meanings["persona"], **asked}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        found = [r for segment in turn.segments if (r := self._responder(segment, turn))]
        if found:
            speak = partial(_speak, found[-_MOST_ANSWERS:])
            yield Bid(Tier.REQUEST, speak, "a question about the bot", 0.9)
        if turn.question:
            yield Bid(Tier.FALLBACK, self._admit_limit, "may be a personal question", 0.2)

    def _responder(self, segment: Segment, turn: Turn) -> Responder | None:
        match turn.means("persona_follow_up", segment):
            case "and_you":
                responders = (self._match(question, turn) for question in self._turned_back(turn))
                return next(filter(None, responders), None)
            case "why" if turn.previous and turn.previous.module == self.name:
                return _give_reason
        return self._match(segment, turn)

    def _turned_back(self, turn: Turn) -> list[str]:
        """What "and you?" may ask: the bot's own question, or the mirror of the user's remark."""
        mirrored = [self._phrasings.mirror(s.text) for s in turn.segments if not s.is_question]
        prompt = turn.previous.prompt if turn.previous else None
        return [question for question in (*reversed(mirrored), prompt) if question]

    def _match(self, said: Segment | str, turn: Turn) -> Responder | None:
        text = said if isinstance(said, str) else said.text
        label, _ = turn.meaning("persona", said)
        closeness = self._closeness(label, said, turn) if label else 0.0
        is_question = isinstance(said, str) or said.is_question
        is_sensitive = label and self._character.questions[label].sensitive
        if closeness < (_CLOSE if is_sensitive else _SAME) and (
            asked := self._phrasings.taste(text)
        ):
            return partial(self._tastes.reply, asked)
        addressed = not self._phrasings.addressing.isdisjoint(words(text))
        if label and closeness >= (_CLOSE if is_question and addressed else _SAME):
            return partial(self._scripted, label)
        return None

    def _closeness(self, label: str, said: Segment | str, turn: Turn) -> float:
        vector = turn.embed([said])[0] if isinstance(said, str) else said.vector
        return float((turn.embed(self._character.questions[label].ask) @ vector).max())

    def _scripted(self, label: str, turn: Turn) -> Reply:
        question = self._character.questions[label]
        lines = [self._character.fill(line) for line in question.say]
        text = turn.fresh(lines) or turn.line("persona.as_i_said", answer=turn.random.choice(lines))
        return Reply(text, question.why or turn.line("persona.by_nature"), question.back)

    def _admit_limit(self, turn: Turn) -> Say | None:
        if not turn.question:
            return None
        questions = [turn.question.text]
        if turn.means("persona_follow_up", turn.question) == "and_you":
            questions = [*self._turned_back(turn), "your"]
        limit = next(filter(None, map(self._phrasings.limit, questions)), None)
        return answer(turn.line(f"persona.{limit}")) if limit else None


def _speak(responders: Sequence[Responder], turn: Turn) -> Say | None:
    replies = [reply for respond in responders if (reply := respond(turn))]
    if not replies:
        return None
    last = replies[-1]
    turn.notes["why"] = last.why
    texts = dict.fromkeys(reply.text for reply in replies)
    if last.back and _may_ask_back(turn) and not turn.said(last.back):
        return ask(last.back, expecting=last.about or ()).after(*texts)
    return answer(*texts)


def _may_ask_back(turn: Turn) -> bool:
    """Not if the user has just said it, nor if a task or the topic in question should go on."""
    if turn.in_task or turn.requested or any(not s.is_question for s in turn.segments[:-1]):
        return False
    return turn.means("persona_follow_up", turn.segments[-1]) != "and_you"


def _give_reason(turn: Turn) -> Reply:
    why = turn.notes.get("why")
    is_new = isinstance(why, str) and not turn.said(why)
    return Reply(str(why) if is_new else turn.line("persona.no_more_reason"))
