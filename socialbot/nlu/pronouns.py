"""Work out what he, she, it, they and there stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from socialbot.encoder import Vectors, load_encoder
from socialbot.nlu.catalogue import GROUPS, PEOPLE, THING
from socialbot.nlu.lexicon import Grammar, occurrences
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import Entity

VALUES = frozenset({"number", "ordinal", "date", "time"})

_CLEARLY_GENDERED = 0.04


def resolve(
    parse: Parse, own: Sequence[Entity], recent: Sequence[Entity], grammar: Grammar
) -> Iterator[Entity]:
    """`own` are the turn's entities in order; `recent` are earlier ones, the latest first."""
    empty = {index for span in occurrences(grammar.empty_pronouns, parse.words) for index in span}
    for pronoun, forms in grammar.pronouns.items():
        for span in occurrences(forms, parse.words):
            start, end = parse.reading.bounds(span)
            if not empty.isdisjoint(span) or any(e.start < end and start < e.end for e in own):
                continue
            clause = next(clause for clause in parse.clauses if span.start in clause)
            # "It" in "is the book better than it" is not the book.
            before = parse.reading.words[clause.start].start
            earlier = [entity for entity in reversed(own) if entity.end <= before][:8]
            options = [entity for entity in (*earlier, *recent) if entity.label not in VALUES]
            scored = [
                (fit - 0.2 * place, entity)
                for place, entity in enumerate(options)
                if (fit := _fit(pronoun, entity, grammar))
            ]
            if scored:
                referent = max(scored, key=lambda pair: pair[0])[1]
                text, negated = parse.reading.text[start:end], span.start in parse.denied
                yield replace(
                    referent, text=text, start=start, end=end, pronoun=True, negated=negated
                )


def _fit(pronoun: str, entity: Entity, grammar: Grammar) -> float:
    """How well an entity suits a pronoun, or 0 if it cannot be meant."""
    said = entity.text.lower()
    common = entity.name.islower()
    plural = common and bool(grammar.singulars(said)) and not said.endswith(("'s", "us", "is"))
    weight = 1.0 if entity.label == THING and common else 2.0
    if pronoun == "there":
        return weight if entity.label in ("place", "planet") else 0
    if pronoun == "it":
        return 0 if entity.label in PEOPLE or entity.label == "name" else weight / (1 + 2 * plural)
    if pronoun == "they":
        if plural or entity.label in GROUPS:
            return weight
        return 1.5 if entity.label == "animal" else 0
    if said in grammar.male | grammar.female and not entity.pronoun:
        return 2.0 if (said in grammar.male) == (pronoun == "he") else 0
    if entity.label not in PEOPLE:
        return 1.0 if entity.label == "name" or (entity.label == "animal" and not plural) else 0
    leaning = _maleness(entity.name) * (1 if pronoun == "he" else -1)
    return 2.0 if leaning > 0 else 1.2 if leaning > -_CLEARLY_GENDERED else 0


@lru_cache(maxsize=1024)
def _maleness(name: str) -> float:
    """The encoder has met most first names, and many famous people."""
    return float(load_encoder().encode(name).vector @ _gender_axis())


@cache
def _gender_axis() -> Vectors:
    male, female = load_encoder().embed(["he, a man, mr", "she, a woman, mrs"])
    axis: Vectors = male - female
    return axis
