"""Turn the conversation into a prompt that gives a small model a narrow job."""

from dataclasses import dataclass

from socialbot import Act, Message, Prompt, Turn, words

_EXCHANGES = 4
_MAX_CHARACTERS = 240
_SURE = 0.6
_UNHAPPY = -0.5


@dataclass(frozen=True)
class Script:
    """`knowledge/generation/prompt.yml`, which explains each part."""

    system: str
    openings: dict[str, list[str]]
    asking: list[str]
    musing: list[str]

    def prompt(self, turn: Turn, kind: str, asks: bool) -> Prompt:
        persona = " ".join([f"You are {turn.persona.name}.", *turn.persona.about])
        messages = []
        for exchange in turn.history[-_EXCHANGES:]:
            messages += [
                Message("user", _ending(exchange.user)),
                Message("assistant", _ending(exchange.bot)),
            ]
        messages.append(Message("user", _ending(turn.text)))
        openings = [self._openings(turn, kind), self.asking if asks else self.musing]
        return Prompt(f"{persona}\n\n{self.system}", messages, openings=openings)

    def _openings(self, turn: Turn, kind: str) -> list[str]:
        """Those for this kind of turn, less the ones just used, plus the user's own subjects."""
        openings = self.openings.get(kind, [])
        recent = [words(exchange.bot) for exchange in turn.history[-2:]]
        fresh = [
            opening
            for opening in openings
            if not any(said[: len(words(opening))] == words(opening) for said in recent)
        ]
        entities = turn.understanding.entities if openings and kind == "remark" else ()
        # A sentence that opens with a proper name goes on to invent a fact about it.
        subjects = [e.text.capitalize() for e in entities if e.name.islower() and not e.pronoun]
        return (fresh or openings) + subjects


def kind_of(turn: Turn) -> str:
    """Which of the script's `openings` suit the turn."""
    question = turn.question
    meaning, confidence = turn.meaning("neural", question)
    if confidence < _SURE:
        meaning = None
    if meaning == "request" and turn.has(Act.COMMAND):
        return meaning
    if question is None:
        is_unhappy = turn.understanding.sentiment < _UNHAPPY and not turn.no
        return "news" if meaning == "news" or is_unhappy else "remark"
    if meaning in ("advice", "life_question", "factual_question"):
        return meaning
    return "factual_question" if question.acts[0] is Act.FACTUAL_QUESTION else "question"


def _ending(text: str) -> str:
    """The end of a long turn, which is what a reply picks up. Reading is much of the cost."""
    if len(text) <= _MAX_CHARACTERS:
        return text
    return text[-_MAX_CHARACTERS:].split(" ", 1)[-1]
