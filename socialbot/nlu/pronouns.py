"""Work out what he, she, it, they, there and "that film" stand for."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, islice, pairwise, tee
from math import inf

from socialbot.encoder import Vectors, load_encoder
from socialbot.nlu.catalogue import GROUPS, PEOPLE, PET, THING
from socialbot.nlu.lexicon import Grammar, occurrences
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import Entity

VALUES = frozenset({"number", "ordinal", "date", "time"})

_REACH = 12
_GOOD_FIT = 2.0
_FADING = 0.2
_SUITS = 1.3
_CLEARLY_GENDERED = 0.04


def resolve(
    parse: Parse, own: Sequence[Entity], recent: Iterable[Entity], grammar: Grammar
) -> list[Entity]:
    """The turn's entities in order, with its pronouns. `recent` has the latest first."""
    names = [entity for entity in own if not _is_stand_in(entity, grammar)]
    covered = {index for e in names for index in parse.reading.covering(e.start, e.end)}
    covered.update(*occurrences(grammar.empty_pronouns, parse.words))
    found = []
    for pronoun, span in _pronouns(parse, grammar):
        if covered.isdisjoint(span):
            # Only an earlier clause counts: "it" in "is the book better than it" is not the book.
            clause = next(clause for clause in parse.clauses if span.start in clause)
            stop = bisect_left(names, parse.reading.bounds(clause)[0], key=lambda e: e.start)
            recent, copy = tee(recent)
            options = chain(reversed(names[max(0, stop - _REACH) : stop]), copy)
            said_here = parse.words[clause.start : clause.stop] if pronoun == "it" else ()
            sorts = {k for k, cues in grammar.said_of.items() if any(occurrences(cues, said_here))}
            if referent := _likeliest(pronoun, options, sorts, grammar):
                said = parse.entity(span, referent.label)
                referent = replace(referent, pronoun=True, negated=span.start in parse.denied)
                found.append(replace(referent, text=said.text, start=said.start, end=said.end))
    ends = {entity.end for entity in found}
    return sorted([*(e for e in own if e.end not in ends), *found], key=lambda e: e.start)


def _likeliest(
    pronoun: str, options: Iterable[Entity], sorts: Collection[str], grammar: Grammar
) -> Entity | None:
    """The nearest that fits well. A poor fit wins if no good one comes soon after it.

    `sorts` are the labels that suit what is said of it. They outweigh a few nearer things.
    """
    best, top = None, -inf
    things = (e for e in options if e.label not in VALUES and not _is_stand_in(e, grammar))
    for place, entity in enumerate(islice(things, _REACH)):
        fit = _fit(pronoun, entity, grammar)
        score = fit + _SUITS * (entity.label in sorts) - _FADING * place
        if fit and score > top:
            best, top = entity, score
        if top >= _GOOD_FIT + _SUITS * bool(sorts) - _FADING * (place + 1):
            break
    return best


def _pronouns(parse: Parse, grammar: Grammar) -> Iterator[tuple[str, range]]:
    for pronoun, forms in grammar.pronouns.items():
        yield from ((pronoun, span) for span in occurrences(forms, parse.words))
    for index, (pointer, noun) in enumerate(pairwise(parse.words)):
        after = range(index + 2, min(index + 3, len(parse.words)))
        names_one = bool(after) and (parse.namelike(after) > 0.3 or parse.words[index + 2] == "of")
        if pointer in grammar.pointers and noun in grammar.stand_ins and not names_one:
            yield noun, range(index, index + 2)


def _is_stand_in(entity: Entity, grammar: Grammar) -> bool:
    return entity.label == THING and entity.name.removesuffix("s") in grammar.stand_ins


def _fit(pronoun: str, entity: Entity, grammar: Grammar) -> float:
    """How well an entity suits a pronoun, or 0 if it cannot be meant."""
    if pronoun in grammar.stand_ins:
        return _GOOD_FIT if entity.label == grammar.stand_ins[pronoun] else 0
    said = entity.text.lower()
    common = entity.name.islower()
    plural = common and bool(grammar.singulars(said)) and not said.endswith(("'s", "us", "is"))
    weight = 1.0 if entity.label == THING and common else _GOOD_FIT
    if pronoun == "there":
        return weight if entity.label in ("place", "planet") else 0
    if pronoun == "it":
        return (
            0
            if entity.label in PEOPLE or entity.label in ("name", PET)
            else weight / (1 + 2 * plural)
        )
    if pronoun == "they":
        if plural or entity.label in GROUPS:
            return weight
        return 1.5 if entity.label == "animal" else 0
    if said in grammar.male | grammar.female and not entity.pronoun:
        return _GOOD_FIT if (said in grammar.male) == (pronoun == "he") else 0
    if entity.label == PET:
        return _GOOD_FIT
    if entity.label not in PEOPLE:
        return 1.0 if entity.label == "name" or (entity.label == "animal" and not plural) else 0
    leaning = _maleness(entity.name) * (1 if pronoun == "he" else -1)
    return _GOOD_FIT if leaning > 0 else 1.2 if leaning > -_CLEARLY_GENDERED else 0


@lru_cache(maxsize=1024)
def _maleness(name: str) -> float:
    """The encoder has met most first names, and many famous people."""
    return float(load_encoder().encode(name).vector @ _gender_axis())


@cache
def _gender_axis() -> Vectors:
    male, female = load_encoder().embed(["he, a man, mr", "she, a woman, mrs"])
    axis: Vectors = male - female
    return axis
