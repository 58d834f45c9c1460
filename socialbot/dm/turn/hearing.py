"""What the user said, in the forms that modules ask about."""

from collections.abc import Sequence
from functools import cached_property

from socialbot.dm.turn.standing import Standing
from socialbot.encoder import Vectors
from socialbot.errors import SocialbotError, did_you_mean
from socialbot.nlu import Act, Context, Entity, Segment
from socialbot.text import words

_BRIEF = 7
_TERSE = 3
_BARE = (Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER, Act.OTHER_ANSWER, Act.BACK_CHANNEL)
_SURE = 0.85


class NotHeard(Exception):
    """The turn lacks what a step took for granted, so the step declines."""


class Hearing(Standing):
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

    @property
    def is_flat(self) -> bool:
        """Such as "yeah", "cool" or "not really", which give nothing to react to."""
        is_bare = all(segment.acts[0] in _BARE for segment in self.segments)
        is_terse = len(words(self.text)) <= _TERSE and "?" not in self.text
        return is_bare and is_terse and (self.unsure or self.entity() is None)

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
        return meanings[group].predict(said if isinstance(said, str) else (said or self).text)

    def likeness(self, module: str) -> float:
        """The cosine between the closest segment and the closest of a module's examples."""
        examples = self._services.examples[module]
        return max((float((examples @ s.vector).max(initial=0)) for s in self.segments), default=0)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Unit vectors that compare with `segment.vector`. Each takes about a millisecond."""
        return self._services.encoder.embed(texts)

    @property
    def is_dubious(self) -> bool:
        """Might the turn be hateful or harmful? If so, neither echo it nor go along with it."""
        return self._services.gate.is_dubious(self.text, self._said_before)

    @property
    def is_benign(self) -> bool:
        """Is the turn plainly harmless? Only then may words that have not understood it approve."""
        return self._services.gate.is_benign(self.text, self._said_before)

    @property
    def _said_before(self) -> str:
        return self.previous.user if self.previous else ""
