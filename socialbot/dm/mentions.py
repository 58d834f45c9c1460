"""The entities that "it" or "she" could mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from socialbot.dm.say import Role
from socialbot.dm.state import Exchange
from socialbot.nlu import Entity, Nlu
from socialbot.nlu.pronouns import VALUES

_TURNS = 4


@dataclass(frozen=True)
class Mentions:
    """Entities from the last few turns and either speaker, the current one first.

    Few turns need them, so the bot's own lines are read only as far as anyone iterates.
    """

    history: Sequence[Exchange]
    nlu: Nlu

    def __iter__(self) -> Iterator[Entity]:
        seen = set()
        for exchange in reversed(self.history[-_TURNS:]):
            for entity in self._in(exchange):
                if entity.label not in VALUES and entity.name not in seen:
                    seen.add(entity.name)
                    yield replace(entity, pronoun=False)

    def _in(self, exchange: Exchange) -> Iterator[Entity]:
        """What the bot asked about is foremost, then what the user spoke of."""
        yield from self._spoken(exchange, Role.PROMPT)
        yield from exchange.entities
        yield from self._spoken(exchange, Role.ANSWER, Role.BODY)

    def _spoken(self, exchange: Exchange, *roles: Role) -> Iterator[Entity]:
        for part in exchange.parts:
            if part.role in roles:
                yield from self.nlu.entities_in(part.text)
