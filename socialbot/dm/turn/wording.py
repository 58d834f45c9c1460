"""The means to reply: templates, what has been said already, and the generator."""

import logging
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from socialbot.dm.turn.hearing import Hearing
from socialbot.errors import ModelError
from socialbot.nlg.generation import Prompt
from socialbot.nlg.ranking import load_ranker
from socialbot.text import sentences, words

log = logging.getLogger(__name__)
T = TypeVar("T")

_SECONDS_TO_FINISH = 0.25
"""Kept back from the generator, for ranking and gating what it wrote."""


def fingerprint(sentence: str) -> str:
    return f"{zlib.crc32(' '.join(words(sentence)).encode()):x}"


class Wording(Hearing):
    @cached_property
    def random(self) -> Random:
        """The only source of chance that keeps a seeded conversation repeatable."""
        return Random(f"{self._situation.seed} {self.conversation} {self.number} {self._module}")

    def line(self, key: str, /, **values: object) -> str:
        """The least recently used variant of a template, such as "animals.ask_pets".

        Templates also get `bot`, the persona's name, `now`, and `user`, the user's name if known.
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
        values = {"bot": self.persona.name, "user": self.user.name, "now": self.now, **values}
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
    def can_generate(self) -> bool:
        return self._services.generator is not None

    @property
    def generator_failed(self) -> bool:
        return self._services.generator_failed

    def rank(self, replies: Sequence[str]) -> list[float]:
        """How well each reply would follow the conversation, as log odds to compare."""
        turns = [text for past in self.history for text in (past.user, past.bot)]
        ranker = load_ranker(self.settings.home)
        return ranker.scores([*turns, self.text], self.persona.about, replies, self.embed)

    def generate(self, prompt: Prompt, count: int = 4) -> list[str]:
        """The safe candidates that the generator finishes in time; none if it is off or down."""
        services = self._services
        seconds = self.seconds_left - _SECONDS_TO_FINISH
        if services.generator is None or seconds <= 0:
            return []
        if not services.gate.may_generate(self.text, self._said_before):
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
        if not self.is_benign:
            candidates = list(filter(None, map(services.gate.without_approval, candidates)))
        return [candidate for candidate in candidates if self.is_safe(candidate)]
