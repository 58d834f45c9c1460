"""The seam between the manager and everything that can speak."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from pathlib import Path
from typing import TypeAlias

import numpy as np

from socialbot.content import Content
from socialbot.dm.say import Say
from socialbot.dm.storage import Database
from socialbot.dm.turn import Turn
from socialbot.encoder import Vectors, load_encoder
from socialbot.knowledge import Knowledge
from socialbot.models import built
from socialbot.nlu.classifier import fingerprint
from socialbot.settings import Settings

Speak: TypeAlias = Callable[[Turn], Say | None]
"""Does a module's costly work. None declines, and the next bid is tried."""


class Tier(IntEnum):
    """Any bid in a higher tier beats every bid in a lower one."""

    FALLBACK = auto()
    """Something to say when nothing fits."""
    START = auto()
    """The turn touches on what this module does."""
    CONTINUE = auto()
    """This module is active, and the turn fits what it asked."""
    REQUEST = auto()
    """A direct question or an explicit request."""
    SYSTEM = auto()
    """Safety, stop and repeat."""


@dataclass(frozen=True)
class Bid:
    tier: Tier
    speak: Speak
    reason: str
    """Why the module wants the turn, for the trace."""
    score: float = 0.5
    """From 0 to 1. It orders the bids within a tier."""


@dataclass
class Setup:
    """What a module may read while the bot loads, and what it wants the NLU to learn."""

    content: Content
    settings: Settings
    knowledge: Knowledge
    database: Database
    modules: Mapping[str, "Module"] = field(default_factory=dict)
    meanings: dict[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """Examples by label for `turn.means(group)`, besides `knowledge/meanings/<group>.yml`."""
    lookups: dict[str, Sequence[str]] = field(default_factory=dict)
    """Values to recognise as entities, by label."""

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Like `turn.embed`, for many texts that seldom change. The result is cached on disk."""

        def build(folder: Path) -> None:
            np.save(folder / "vectors.npy", load_encoder().embed(texts))

        folder = built(self.settings.cache / "vectors" / fingerprint(list(texts)), build)
        return np.asarray(np.load(folder / "vectors.npy"))


class Module:
    """Something that can speak. `Topic` and `Form` cover most needs; subclass this for the rest.

    One instance serves every conversation of a bot, so keep a conversation's state on the `Turn`.
    """

    name: str
    examples: Sequence[str] = ()
    """What a user says to ask for this module. They are learned as the intent `name`."""
    is_task = False
    """A task keeps its place through any digression. A topic gives way to the next one."""
    is_own = False
    """Set on an author's modules as they load. They go ahead of the built-in ones."""

    def setup(self, setup: Setup) -> None:
        """Read files. Called once, while the bot loads."""

    def bids(self, turn: Turn) -> Iterable[Bid]:
        """Ask for the turn. This runs on every turn, so it must be cheap. Its writes are lost."""
        return ()

    def aside(self, turn: Turn) -> Say | None:
        """Add words to a reply that another module has won."""
        return None

    def resume(self, turn: Turn) -> Say | None:
        """Supply the prompt after an interruption. None gives up the module's place."""
        return None

    def eagerness(self, turn: Turn) -> float:
        """From 0 to 1: how well `open` would move the conversation on now. 0 is not at all."""
        return 0.0

    def open(self, turn: Turn) -> Say | None:
        """Take over when a reply needs a prompt and no module is waiting."""
        return None
