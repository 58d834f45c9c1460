"""Turn the conversation into a prompt that gives a small model a narrow job."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config

from socialbot import Act, Controls, Decoding, Fact, Message, Prompt, Turn, words

_EXCHANGES = 4
_MAX_CHARACTERS = 240
_SURE = 0.65
_VERY_SURE = 0.85
_UNHAPPY = -0.5
_BEARS_ON = 0.3  # a cosine; the model drags in whatever it is told, so it is told little
_FACTS = 4
_ONE_THOUGHT = 13


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Options:
    """A bot's `knowledge/generation/options.yml`. docs/generation.md explains each field."""

    method: Literal["generate", "retrieve", "refine"] = "refine"
    samples: Annotated[int, Field(ge=1, le=16)] = 8
    question_rate: Annotated[float, Field(ge=0, le=1)] = 0.75
    decoding: Decoding = field(default_factory=Decoding)
    controls: Controls = field(default_factory=Controls)


@dataclass(frozen=True)
class Draft:
    """A scripted exchange that is somewhat like this one, for the generator to reword."""

    heard: str
    reply: str


@dataclass(frozen=True)
class Brief:
    """What is decided about a reply before any of it is written."""

    kind: str
    asks: bool
    memories: Sequence[str] = ()
    fact: Fact | None = None
    draft: Draft | None = None


@dataclass(frozen=True)
class Script:
    """`knowledge/generation/prompt.yml`, which explains each part."""

    system: str
    styles: dict[str, str]
    draft: str
    memories: dict[str, str]
    fact: str
    start: str
    openings: dict[str, list[str]]
    asking: dict[str, list[str]]

    def prompt(self, turn: Turn, brief: Brief, options: Options, style: str) -> Prompt:
        style = self.styles.get(style, f"You are {style}.")
        parts = [" ".join([f"You are {turn.persona.name}.", *turn.persona.about])]
        parts += [self.system.replace("{style}", style)]
        if draft := brief.draft:
            parts += [self.draft.replace("{heard}", draft.heard).replace("{reply}", draft.reply)]
        notes = [self.start, *brief.memories]
        if brief.fact:
            notes += [self.fact.replace("{fact}", brief.fact.text)]
        messages = []
        for exchange in turn.history[-_EXCHANGES:]:
            messages += [
                Message("user", _ending(exchange.user)),
                Message("assistant", _ending(exchange.bot)),
            ]
        return Prompt(
            "\n\n".join([*parts, " ".join(notes)]),
            [*messages, Message("user", _ending(_point(turn)))],
            sentences=2 if brief.asks else 1,
            openings=[
                self._openings(turn, brief.kind),
                self.asking.get(brief.kind) or self.asking.get("remark", []),
            ],
            decoding=options.decoding,
            controls=options.controls,
        )

    def recall(self, turn: Turn) -> list[str]:
        """What is remembered of the user and bears on this turn."""
        lines = [
            wording.replace("{key}", key).replace("{value}", str(value))
            for name, wording in self.memories.items()
            for key, value in turn.user.recall(name).items()
            if value
        ]
        cosines = turn.embed(lines) @ turn.understanding.vector
        return [line for line, cosine in zip(lines, cosines, strict=True) if cosine > _BEARS_ON]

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
        common = (e for e in entities if e.name.islower() and not e.pronoun)
        subjects = [e.text.capitalize() for e in common if e.text in _point(turn)]
        return (fresh or openings) + subjects


def choose_fact(turn: Turn) -> Fact | None:
    """The sentence about something the user named that the ranker would most like to hear next."""
    for entity in turn.understanding.entities:
        if entity.title and not (entity.name.islower() or entity.pronoun or entity.negated):
            facts = turn.knowledge.facts(entity.title)[:1]
            facts += turn.knowledge.interesting(entity.title, turn.text, fitting_only=True)
            facts = [fact for fact in facts[:_FACTS] if len(fact.text) <= _MAX_CHARACTERS]
            if facts := [fact for fact in facts if not turn.said(fact)]:
                scores = turn.rank([fact.text for fact in facts])
                return facts[scores.index(max(scores))]
    return None


def kind_of(turn: Turn) -> str:
    """Which of the script's `openings` suit the turn."""
    question = turn.question
    meaning, confidence = turn.meaning("neural", question)
    if confidence < _SURE:
        meaning = None
    if meaning == "trivia" or (meaning == "request" and turn.has(Act.COMMAND)):
        return meaning
    if question is None:
        sentiment = turn.understanding.sentiment
        if meaning == "correction" or (meaning == "dislike" and not turn.yes):
            return meaning
        if turn.no and len(words(turn.text)) == 1:
            return "dislike"
        if meaning == "news" and (confidence >= _VERY_SURE or abs(sentiment) >= -_UNHAPPY):
            return meaning
        if sentiment < _UNHAPPY and not turn.no:
            return "news"
        return "tale" if is_long(turn) else "remark"
    if meaning == "life_question" and confidence < _VERY_SURE:
        return "question"
    if meaning in ("advice", "life_question", "factual_question", "reason", "clarification"):
        return meaning
    return "factual_question" if question.acts[0] is Act.FACTUAL_QUESTION else "question"


def is_long(turn: Turn) -> bool:
    return len(words(turn.text)) > _ONE_THOUGHT


def _point(turn: Turn) -> str:
    """The turn from its question or its main thought on. The model would seize on a lead-in."""
    longest = max(turn.segments, key=lambda segment: len(segment.text))
    asked = turn.question if turn.question and turn.question.is_direct_question else None
    start = (asked or longest).start
    leans_back = turn.knowledge.questions.refers_back((asked or longest).text)
    return turn.text if leans_back else turn.text[start:]


def _ending(text: str) -> str:
    """The end of a long turn, which is what a reply picks up. Reading is much of the cost."""
    if len(text) <= _MAX_CHARACTERS:
        return text
    return text[-_MAX_CHARACTERS:].split(" ", 1)[-1]
