"""The plots of `knowledge/story.yml`, and how a user's idea becomes part of one."""

from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import Self

from socialbot import ContentError, Turn, line_of, read_yaml, words

_LONGEST_IDEA = 9
_COMMON = ("thing", "animal", "food", "sport")


@dataclass(frozen=True)
class Option:
    words: tuple[str, ...]
    tell: str
    later: str = ""
    """What comes of it. A later scene says this as `{<the choice's name>}`."""


@dataclass(frozen=True)
class Scene:
    """It asks the user for an idea, called `name`, or else to take one of two `options`."""

    name: str
    ask: str
    tell: str = ""
    spare: tuple[str, ...] = ()
    """The bot's own ideas, for a user who has none."""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Plot:
    scenes: tuple[Scene, ...]
    ending: str
    words: tuple[str, ...] = ()
    """A user who asks for a story with one of these words gets this plot."""


@dataclass(frozen=True)
class Book:
    signs: frozenset[str]
    opening: tuple[Scene, ...]
    plots: dict[str, Plot]
    offers: tuple[str, ...]
    lead_ins: tuple[str, ...]
    not_ideas: frozenset[str]
    fillers: frozenset[str]
    determiners: frozenset[str]
    names: frozenset[str]
    encore: frozenset[str]
    naming: frozenset[str]
    own_turn: tuple[str, ...]
    denials: frozenset[str]
    swaps: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> Self:
        book = read_yaml(path, cls)
        for name, plot in book.plots.items():
            known: set[str] = set()
            for scene in (*book.opening, *plot.scenes, Scene("", "", plot.ending, ("",))):
                told = [
                    scene.tell,
                    scene.ask,
                    *(o.tell + o.later + "".join(o.words) for o in scene.options),
                ]
                used = {key for text in told for _, key, _, _ in Formatter().parse(text) if key}
                if unknown := {key for key in used if key.lower() not in known}:
                    problem = f"{name}: no earlier scene is called {min(unknown)!r}."
                    raise ContentError(path, problem, line_of(path, "plots", name))
                if not (scene.spare or scene.options):
                    problem = f"{name}: the scene {scene.name!r} needs `spare` ideas or `options`."
                    raise ContentError(path, problem, line_of(path, "plots", name))
                known |= {scene.name, f"a_{scene.name}"}
        return book

    def scenes(self, plot: str) -> tuple[Scene, ...]:
        return (*self.opening, *self.plots[plot].scenes)

    def idea_in(self, turn: Turn, text: str) -> str | None:
        """The noun phrase in "um, how about a dragon called Pip!", fit to be said back."""
        said = [word for word in (each.strip('.,!?;:"') for each in text.split()) if words(word)]
        while said and (length := self._lead_in(said)):
            said = said[length:]
        while said and said[-1].lower() in self.fillers:
            said.pop()
        if not 0 < len(said) <= _LONGEST_IDEA or said[0].lower() in self.not_ideas:
            return None
        if len(said) == 1 and self.swaps.get(said[0].lower()) == "you":
            return turn.user.name or turn.line("story.yourself")
        if " ".join(said).lower() in self.names:
            return " ".join(said).title()
        entities = turn.understanding.entities
        names = {
            e.text.lower(): e.name
            for e in entities
            if e.label not in _COMMON and not (e.value or e.pronoun)
        }
        if name := names.get(" ".join(said).lower()):
            return name
        said = [self.swaps.get(word.lower(), word) for word in said]
        at = next((n + 1 for n, word in enumerate(said) if word.lower() in self.naming), len(said))
        said[at:] = [word.capitalize() for word in said[at:]]
        first = said[0].lower()
        if first in self.determiners:
            return " ".join([first, *said[1:]])
        is_typed_name = not said[0].islower() and not text.lower().startswith(first)
        phrase = " ".join(said)
        if is_typed_name or any(
            e.label in ("name", "person") and e.text == phrase for e in entities
        ):
            return phrase.title() if phrase.islower() else phrase
        phrase = " ".join([first, *said[1:]])
        is_plural = first.endswith("s") and not first.endswith(("ss", "us")) and len(said) == 1
        return turn.line("story.some" if is_plural else "story.one", thing=phrase)

    def again(self, idea: str) -> str:
        """How to speak of it a second time: "the dragon" for "a dragon", "Pip" if it has a name."""
        said = idea.split()
        if at := next((n + 1 for n, word in enumerate(said[:-1]) if word in self.naming), 0):
            return " ".join(said[at:])
        return " ".join(["the", *said[1:]]) if said[0] in ("a", "an", "some") else idea

    def _lead_in(self, said: list[str]) -> int:
        start = " ".join(said).lower() + " "
        found = (
            each
            for each in (*self.offers, *self.lead_ins, *self.fillers)
            if start.startswith(f"{each} ")
        )
        return max((len(each.split()) for each in found), default=0)
