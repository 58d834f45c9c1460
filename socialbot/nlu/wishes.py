"""What the tagger's roles say: where the user wants the talk to go, and who is called what."""

from collections.abc import Collection, Iterator, Sequence

from socialbot.nlu.lexicon import Grammar, is_everyday, is_known
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import Act, Entity, Navigation

_LONGEST_NAME = 3
_NAMING = frozenset({"name", "pet_name"})


def subjects(parse: Parse) -> list[range]:
    return [span for role, span in parse.tags["role"].runs() if role in ("to", "away")]


def navigation(parse: Parse, entities: Sequence[Entity], grammar: Grammar) -> Iterator[Navigation]:
    referents = {entity.start: entity.name for entity in entities if entity.pronoun}
    for role, span in parse.tags["role"].runs():
        if role == "elsewhere":
            yield Navigation("away")
        elif role in ("to", "away"):
            start, end = parse.reading.bounds(span)
            for entity in entities:
                if entity.start < end and start < entity.end:
                    start, end = min(start, entity.start), max(end, entity.end)
            named = any(not e.pronoun and (e.start, e.end) == (start, end) for e in entities)
            subject: str | None = parse.reading.text[start:end]
            if not named and grammar.function_words.issuperset(parse.words[span.start : span.stop]):
                subject = referents.get(start) if role == "to" else None
            if role == "away":
                yield Navigation("away", subject)
            elif subject:
                yield Navigation("to", subject)


def names(
    parse: Parse, acts: Collection[Act], expecting: Collection[str], grammar: Grammar
) -> Iterator[tuple[range, bool]]:
    """Each name given in the turn, and whether it is the user's own."""
    of_pet = "pet_name" in expecting
    marked = [
        (span, role == "user_name" and not of_pet)
        for role, span in parse.tags["role"].runs()
        if role in ("user_name", "name")
        and len(span) <= _LONGEST_NAME
        and parse.chance("role", role, span) > (0.5 if _NAMING & set(expecting) else 0.7)
        and _could_be_name(parse, span, grammar)
    ]
    yield from marked
    if marked or _NAMING.isdisjoint(expecting):
        return
    for clause in parse.clauses:
        core = [index for index in clause if parse.words[index] not in grammar.hedges]
        if not core or len(span := range(core[0], core[-1] + 1)) > _LONGEST_NAME:
            continue
        words = parse.words[span.start : span.stop]
        said = parse.tags["act"].mean(span)
        unusual = not any(map(is_everyday, words))
        as_person = parse.chance("name", "person", span)
        as_noun = parse.chance("part", "noun", span)
        plausible = (
            as_person > 0.4
            or (said["statement"] > 0.3 and not any(map(is_known, words)))
            or (
                said["statement"] > 0.5 and as_noun > 0.5 and (of_pet or unusual or as_person > 0.1)
            )
            or (of_pet and said["statement"] > 0.5 and len(span) == 1)
        )
        if plausible and said["nonsense"] < 0.7 and _could_be_name(parse, span, grammar):
            yield span, not of_pet
            return


def _could_be_name(parse: Parse, span: range, grammar: Grammar) -> bool:
    words = parse.words[span.start : span.stop]
    plain = set(words) & (grammar.function_words | grammar.vague_nouns) - {"will", "may"}
    return not plain and all(word.replace("'", "").isalpha() and len(word) < 25 for word in words)


def capitalised(name: str) -> str:
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name
