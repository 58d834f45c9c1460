"""A module's view of one turn: what was said, what is remembered, and the means to reply."""

import logging
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from random import Random
from time import monotonic
from typing import TypeVar

from pydantic import JsonValue

from socialbot.dm.mentions import Mentions
from socialbot.dm.services import Persona, Services
from socialbot.dm.state import Exchange, Place, State, User
from socialbot.encoder import Vectors
from socialbot.errors import ModelError, SocialbotError, did_you_mean
from socialbot.knowledge import Knowledge
from socialbot.nlg.generation import Prompt
from socialbot.nlg.ranking import load_ranker
from socialbot.nlu import Act, Context, Entity, Segment, Understanding
from socialbot.settings import Settings
from socialbot.text import sentences, words

log = logging.getLogger(__name__)
T = TypeVar("T")

_BRIEF = 7
_GENTLE_TURNS = 3
_SURE = 0.85
_SECONDS_TO_FINISH = 0.25
"""Kept back from the generator, for ranking and gating what it wrote."""


class NotHeard(Exception):
    """The turn lacks what a step took for granted, so the step declines."""


@dataclass(frozen=True)
class Situation:
    """What is the same for every module within one turn."""

    services: Services
    understanding: Understanding
    now: datetime
    seed: int
    deadline: float
    """On the monotonic clock."""
    requested: str | None
    after_task: bool = False


def fingerprint(sentence: str) -> str:
    return f"{zlib.crc32(' '.join(words(sentence)).encode()):x}"


class Turn:
    """Writes to `user` and `notes` count only if this module's words are spoken."""

    def __init__(
        self, situation: Situation, state: State, module: str, handed_over: bool = False
    ) -> None:
        self._situation = situation
        self._services = situation.services
        self._conversation = state.conversation
        self._module = module
        self.understanding: Understanding = situation.understanding
        self.text: str = self.understanding.text
        self.user: User = state.user
        self.now: datetime = situation.now
        """In the user's time zone."""
        self.requested: str | None = situation.requested
        """The module that the user asked for, by its intent or by "let's talk about"."""
        self.handed_over = handed_over
        """True when another module has replied already, and this one only moves things on."""
        self.number: int = self._conversation.turn
        """1 on the first turn of a conversation."""
        self.conversation: int = self._conversation.number
        """1 in the user's first conversation."""
        self.history: Sequence[Exchange] = self._conversation.history
        """The last few turns, oldest first."""
        self.settings: Settings = self._services.settings
        self.persona: Persona = self._services.persona
        self.knowledge: Knowledge = self._services.knowledge

    # What was said

    @property
    def segments(self) -> Sequence[Segment]:
        return self.understanding.segments

    @property
    def question(self) -> Segment | None:
        """The last question in the turn."""
        return next((s for s in reversed(self.segments) if s.is_question), None)

    @property
    def may_answer(self) -> bool:
        """Could this answer a question? Not if it only asks, steers, or cannot be made out."""
        heard = self.understanding
        return (
            heard.english
            and not heard.navigation
            and any(not s.is_question and s.acts[0] is not Act.NONSENSE for s in self.segments)
        )

    @property
    def yes(self) -> bool:
        return self.has(Act.POSITIVE_ANSWER) and not self.no

    @property
    def just_yes(self) -> bool:
        """A yes to a question of fact that brings up nothing new. "Okay" is not one."""
        named = (e for e in self.understanding.entities if not (e.pronoun or e.value))
        expected = ("thing", *(self.active.expecting if self.active else ()))
        is_new = any(entity.label not in expected for entity in named)
        return self.yes and self.is_brief and not (is_new or self.has(Act.BACK_CHANNEL))

    @property
    def is_brief(self) -> bool:
        """A long turn that starts with a yes or a no is mostly about something else."""
        return len(words(self.text)) <= _BRIEF

    @property
    def no(self) -> bool:
        return self.has(Act.NEGATIVE_ANSWER)

    @property
    def unsure(self) -> bool:
        return self.has(Act.OTHER_ANSWER)

    def has(self, *acts: Act) -> bool:
        return self.understanding.has(*acts)

    def entity(self, *labels: str, pronouns: bool = False) -> Entity | None:
        """The first entity with one of these labels (or any label) that the user did not negate."""
        found = [
            entity
            for entity in self.understanding.entities
            if (entity.label in labels or not labels)
            and not entity.negated
            and (pronouns or not entity.pronoun)
        ]
        return min(found, key=lambda entity: entity.pronoun, default=None)

    @cached_property
    def name(self) -> str:
        """The name that the user gave, such as a pet's. Without one, the step declines."""
        if named := self.entity("name"):
            return named.name
        context = Context(self.previous.bot if self.previous else "", expecting=("pet_name",))
        for entity in self._services.nlu.understand(self.text, context).entities:
            if entity.label == "name":
                return entity.name
        raise NotHeard

    def means(self, group: str, segment: Segment | None = None, at_least: float = 0) -> str | None:
        """Which label of `knowledge/meanings/<group>.yml` fits the turn, or one segment of it."""
        label, confidence = self.meaning(group, segment)
        return label if confidence >= at_least else None

    def surely_means(self, group: str, segment: Segment | None = None) -> str | None:
        """Only a close match. Use this in `bids`, where most turns are about something else."""
        return self.means(group, segment, _SURE)

    def meaning(self, group: str, said: Segment | str | None = None) -> tuple[str | None, float]:
        """Like `means`, with the confidence. It also takes any text."""
        meanings = self._services.meanings
        if group not in meanings:
            raise SocialbotError(
                f"No meanings are called {group!r}. {did_you_mean(group, meanings)}"
            )
        if isinstance(said, str):
            return meanings[group].predict(said)
        heard = said or self.understanding
        return meanings[group].predict(heard.text, heard.vector)

    def likeness(self, module: str) -> float:
        """The cosine between the closest segment and the closest of a module's examples."""
        examples = self._services.examples[module]
        return max((float((examples @ s.vector).max(initial=0)) for s in self.segments), default=0)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors that compare with `segment.vector`. Each takes about a millisecond."""
        return self._services.encoder.embed(texts)

    # Where the conversation stands

    @property
    def previous(self) -> Exchange | None:
        return self.history[-1] if self.history else None

    @property
    def active(self) -> Place | None:
        """The place of the module that is waiting for the user's answer."""
        return self._conversation.active

    @property
    def is_active(self) -> bool:
        return self.active is not None and self.active.module == self._module

    @property
    def in_task(self) -> bool:
        """Is the active module a task, such as a form?"""
        return self.active is not None and self.active.is_task

    @property
    def place(self) -> Place | None:
        """This module's own place, even if another is on top of it."""
        return next((p for p in self._conversation.stack if p.module == self._module), None)

    @property
    def mentioned(self) -> Iterable[Entity]:
        """Entities from the last few turns and either speaker, the current one first."""
        return Mentions(self.history, self._services.nlu)

    @property
    def visited(self) -> bool:
        """Has this module had the floor in this conversation?"""
        return self._module in self._conversation.visited

    @property
    def rejected(self) -> bool:
        """Has the user refused this module's subject in this conversation?"""
        return self._module in self._conversation.rejected

    def be_gentle(self) -> None:
        """After sad news: for a few turns no module brings up a new subject unasked."""
        self._conversation.gentle_until = self.number + _GENTLE_TURNS

    @property
    def is_gentle(self) -> bool:
        return self.number <= self._conversation.gentle_until

    @property
    def after_task(self) -> bool:
        """Did a task give the main part of this reply?"""
        return self._situation.after_task

    @property
    def notes(self) -> dict[str, JsonValue]:
        """This module's jottings, kept until the conversation closes."""
        return self._conversation.notes.setdefault(self._module, {})

    def first(self, point: str) -> bool:
        """True only the first time in a conversation that this module reaches `point`."""
        is_first = point not in self.notes
        self.notes[point] = True
        return is_first

    @property
    def seconds_left(self) -> float:
        """Until the turn's deadline. A call to another service should time out before then."""
        return self._situation.deadline - monotonic()

    # Wording

    @cached_property
    def random(self) -> Random:
        """The only source of chance that keeps a seeded conversation repeatable."""
        return Random(f"{self._situation.seed} {self.conversation} {self.number} {self._module}")

    def line(self, key: str, /, **values: object) -> str:
        """The least recently used variant of a template, such as "animals.ask_pets".

        Templates also get `bot`, the persona's name, and `user`, the user's name if it is known.
        """
        return self._fill(key, values)[0]

    def fresh_line(self, key: str, /, **values: object) -> str | None:
        """Like `line`, but None once every variant has been spoken."""
        text, is_new = self._fill(key, values)
        return text if is_new else None

    def has_line(self, key: str) -> bool:
        return key in self._services.templates

    def _fill(self, key: str, values: dict[str, object]) -> tuple[str, bool]:
        used = self._conversation.used
        values = {"bot": self.persona.name, "user": self.user.name, **values}
        variant, text = self._services.templates.choose(key, values, used, self.random)
        is_new = used.pop(variant, None) is None
        used[variant] = self.number
        return text, is_new

    def said(self, text: object) -> bool:
        """Has the bot already spoken the longest sentence of this text?"""
        longest = max(sentences(str(text)), key=len, default="")
        return fingerprint(longest) in self._conversation.used

    def fresh(self, options: Iterable[T]) -> T | None:
        """The first of these texts or facts that the bot has not spoken yet."""
        return next((option for option in options if not self.said(option)), None)

    def is_safe(self, text: str) -> bool:
        """Would the gate pass this? It checks every reply anyway; ask before storing words."""
        return self._services.gate.allows(text)

    @property
    def is_dubious(self) -> bool:
        """Might the turn be hateful or harmful? If so, neither echo it nor go along with it."""
        return self._services.gate.is_dubious(self.text)

    @property
    def can_generate(self) -> bool:
        return self._services.generator is not None

    @property
    def generator_failed(self) -> bool:
        return self._services.generator_failed

    def rank(self, replies: Sequence[str]) -> list[float]:
        """How well each reply would follow the conversation, as log odds to compare."""
        turns = [text for past in self.history for text in (past.user, past.bot)]
        return load_ranker().scores([*turns, self.text], self.persona.about, replies, self.embed)

    def generate(self, prompt: Prompt, count: int = 4) -> list[str]:
        """The safe candidates that the generator finishes in time; none if it is off or down."""
        services = self._services
        seconds = self.seconds_left - _SECONDS_TO_FINISH
        if services.generator is None or seconds <= 0:
            return []
        seed = self.random.getrandbits(31)
        try:
            candidates = services.generator.sample(prompt, count=count, seed=seed, seconds=seconds)
        except ModelError as error:
            if not services.generator_failed:
                log.warning("%s Going on with templates.", error)
            services.generator_failed = True
            return []
        services.generator_failed = False
        return [candidate for candidate in candidates if self.is_safe(candidate)]
