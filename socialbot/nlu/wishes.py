"""Where the user wants the talk to go: to a subject, away from one, or to its end."""

from collections.abc import Iterator, Sequence

from socialbot.nlu.lexicon import Grammar, occurrences
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import Entity, Navigation, Segment

_UNHAPPY = -0.3


def subjects(parse: Parse) -> list[range]:
    return [span for role, span in parse.tags["role"].runs() if role in ("to", "away")]


def navigation(
    parse: Parse, entities: Sequence[Entity], segments: Sequence[Segment], grammar: Grammar
) -> Iterator[Navigation]:
    if any(occurrences(grammar.staying, parse.words)):
        return
    referents = {entity.start: entity.name for entity in entities if entity.pronoun}
    for role, span in parse.tags["role"].runs():
        if role == "elsewhere":
            yield Navigation("away")
            if not subjects(parse):
                yield from _raised(parse, span.stop, entities, segments, grammar)
        elif role == "away" or (role == "to" and not _is_theme(parse, span, grammar)):
            start, end = parse.reading.bounds(span)
            for entity in entities:
                if entity.start < end and start < entity.end:
                    start, end = min(start, entity.start), max(end, entity.end)
            named = any(not e.pronoun and (e.start, e.end) == (start, end) for e in entities)
            subject: str | None = " ".join(parse.reading.text[start:end].split())
            if not named and grammar.function_words.issuperset(parse.words[span.start : span.stop]):
                subject = referents.get(start) if role == "to" else None
            if role == "away":
                yield Navigation("away", subject)
            elif subject:
                yield Navigation("to", subject)


def _is_theme(parse: Parse, span: range, grammar: Grammar) -> bool:
    """As in "a story about pirates", or the bare answer "about money"."""
    before = parse.words[max(0, span.start - 2) : span.start]
    return before[-1:] == ["about"] and grammar.made_about.issuperset(before[:-1])


def _raised(
    parse: Parse,
    after: int,
    entities: Sequence[Entity],
    segments: Sequence[Segment],
    grammar: Grammar,
) -> Iterator[Navigation]:
    """The new subject in "something else. I like fishing", unless it is a reason for leaving."""
    covering, people = parse.reading.covering, grammar.male | grammar.female
    named = [e for e in entities if not (e.pronoun or e.value or e.name in people)]
    liked = [
        range(verb.stop, verb.stop + 1)
        for verb in occurrences(grammar.liking, parse.words[:-1])
        if parse.words[verb.stop] not in grammar.function_words | grammar.vague_nouns
    ]
    remarks = [s for s in segments if not s.is_question and s.sentiment > _UNHAPPY]
    free = {i for s in remarks for i in covering(s.start, s.end) if i >= after} - parse.denied
    for span in (*(covering(e.start, e.end) for e in named), *liked):
        if span and span.start in free:
            yield Navigation("to", parse.reading.written(span))
            return


def is_parting(parse: Parse, titles: Sequence[range], grammar: Grammar) -> bool:
    """Whether it ends in "bye" or "ta-ra, love", and not in "we never said goodbye"."""
    said = parse.words
    farewells = {index for span in occurrences(grammar.farewells, said) for index in span}
    if not farewells or "?" in parse.reading.gap(len(said)):
        return False
    start = max(farewells)
    rest = " ".join(said[start + 1 :])
    while start - 1 in farewells:
        start -= 1
    is_apart = start == 0 or parse.reading.gap(start).strip() in (",", ".", "!", "!!", "?", "...")
    has_article = not grammar.articles.isdisjoint(said[:start][-2:])
    is_noun = has_article and parse.tags["part"].chance("noun")[start - 1] < 0.5  # "a long goodbye"
    is_quoted = not is_apart and (
        said[start - 1] in grammar.quoting or start in parse.denied or is_noun
    )
    in_title = any(start in span and not farewells.issuperset(span) for span in titles)
    is_name = len(rest.split()) == 1 and (is_apart or said[start] == "bye")  # "bye, Juniper"
    is_last = not rest or is_name or rest in grammar.after_farewells | grammar.endearments
    return is_last and not (is_quoted or in_title)
