"""Gather a turn's entities from all their sources, and settle who gets which words."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from socialbot.nlu import naming, pronouns, wishes
from socialbot.nlu.catalogue import PET, THING, Catalogue
from socialbot.nlu.evidence import Hints
from socialbot.nlu.fluency import closed_up
from socialbot.nlu.lexicon import Lexicon
from socialbot.nlu.linking import Linker, Mention
from socialbot.nlu.parsing import Parse
from socialbot.nlu.slots import Slots, overlap
from socialbot.nlu.topics import cued_labels
from socialbot.nlu.understanding import Context, Entity
from socialbot.nlu.values import Values
from socialbot.text import words


@dataclass(frozen=True)
class Found:
    entities: Sequence[Entity]
    mentions: Sequence[Mention]
    user_name: str | None

    @property
    def titles(self) -> list[range]:
        """The words of each name that the tables or the store know."""
        return [each.span for each in self.mentions if each.sense.tabled or each.sense.title]


@dataclass(frozen=True)
class Entities:
    lexicon: Lexicon
    catalogue: Catalogue
    values: Values
    slots: Slots
    kind_of: Callable[[str], tuple[str | None, float]]

    def in_own_line(self, line: Parse) -> list[Entity]:
        hints = Hints(cued=cued_labels(line.words, "", self.lexicon.kinds))
        mentions = Linker(line, hints, self.catalogue, self.lexicon).mentions()
        return [_entity(line, mention) for mention in mentions]

    def in_turn(self, turn: Parse, context: Context) -> Found:
        grammar, expecting = self.lexicon.grammar, sorted(context.expecting)
        given = list(naming.names(turn, expecting, grammar))
        taken = {index for span, _ in given for index in span}
        pets = [span for span in self._pets(turn, context.pets) if taken.isdisjoint(span)]
        hints = Hints(
            expecting,
            cued_labels(turn.words, context.previous, self.lexicon.kinds),
            wishes.subjects(turn),
            taken=taken.union(*pets, naming.addresses(turn, grammar)),
        )
        mentions = Linker(turn, hints, self.catalogue, self.lexicon, self.kind_of).mentions()
        named = [_name(turn, span) for span, _ in given] + [_entity(turn, m) for m in mentions]
        named += [replace(_name(turn, span), label=PET) for span in pets]
        now = context.now or datetime.now().astimezone()
        built_in = _settle(named, list(self._values(turn.reading.text, expecting, now)))
        entities = [
            replace(entity, negated=turn.is_denied(entity.start, entity.end))
            for entity in self._with_slots(built_in, self.slots.find(turn, expecting))
        ]
        user_name = next((_name(turn, span).name for span, own in reversed(given) if own), None)
        resolved = pronouns.resolve(turn, entities, context.entities, grammar)
        return Found(resolved, mentions, user_name)

    def _values(self, text: str, expecting: Collection[str], now: datetime) -> Iterator[Entity]:
        """A value may run across a filler: "seven uh thirty"."""
        plain, places = closed_up(text)
        for value in self.values.find(plain, expecting, now):
            yield replace(value, start=places[value.start], end=places[value.end - 1] + 1)

    def _pets(self, turn: Parse, names: Collection[str]) -> Iterator[range]:
        """Not the name in "a biscuit" or "we watched Rocky"."""
        grammar, cues = self.lexicon.grammar, self.lexicon.kinds.cues
        other = grammar.determiners.union(*cues.values()) - {"with"}
        for name in map(words, names):
            for start in range(len(turn.words)):
                is_said = name and turn.words[start : start + len(name)] == name
                if is_said and other.isdisjoint(turn.words[max(0, start - 1) : start]):
                    yield range(start, start + len(name))

    def _with_slots(self, built_in: Sequence[Entity], own: Sequence[Entity]) -> list[Entity]:
        """The author's entities, and the built-in ones that add something to them."""
        merged = []
        for entity in own:
            twins = (each for each in built_in if each.label == entity.label)
            if twin := next((each for each in twins if overlap(each, entity)), None):
                value = twin.value if twin.label in pronouns.VALUES else entity.value
                entity = replace(
                    entity, value=value, alternatives=twin.alternatives, title=twin.title
                )
            merged.append(entity)
        for entity in built_in:
            rivals = {other.label for other in own if overlap(entity, other)}
            bare = entity.label == THING and not entity.title
            if entity.label not in self.slots.labels | rivals and not (bare and rivals):
                merged.append(entity)
        return sorted(merged, key=lambda entity: entity.start)


def _name(turn: Parse, span: range) -> Entity:
    name = naming.capitalised(turn.reading.written(span))
    return replace(turn.entity(span, "name"), name=name, value=name)


def _entity(turn: Parse, mention: Mention) -> Entity:
    sense = mention.sense
    return replace(turn.entity(mention.span, sense.label), name=sense.name, title=sense.title)


def _settle(named: Sequence[Entity], values: Sequence[Entity]) -> list[Entity]:
    """A value beats a name, unless it is part of a title. "1984" alone may be either."""
    titles = {
        entity
        for entity in named
        if entity.label not in (THING, "person", "place", "name") or entity.title
        if " " in entity.text or entity.text.isdecimal()
    }
    kept = [
        value
        for value in values
        if not any(overlap(value, title) and len(title.text) > len(value.text) for title in titles)
    ]
    claimed = {at for value in kept for at in range(value.start, value.end)}
    return kept + [e for e in named if e in titles or claimed.isdisjoint(range(e.start, e.end))]
