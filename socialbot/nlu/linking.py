"""Find the names and noun phrases in a turn, give them labels and link them to what is known."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice

from socialbot.nlu.catalogue import GROUPS, PEOPLE, PROPER, THING, WORKS, Catalogue, Sense
from socialbot.nlu.evidence import Evidence, Hints
from socialbot.nlu.lexicon import Lexicon, everyday_spelling, is_everyday, is_known, windows
from socialbot.nlu.parsing import Parse

_LONGEST_TITLE = 8
_LONGEST_SLIP = 5
_SLOW_TRIES = 3
_LIKELY_KIND, _SURE_KIND = 0.55, 0.7
_KINDS = frozenset({"animal", "food"})
_SORTS = {"person": PEOPLE, "place": frozenset({"place"}), "group": GROUPS, "work": WORKS}


@dataclass(frozen=True)
class Mention:
    span: range
    sense: Sense


class Linker:
    """The work on one turn. Known names go first, the longest before the shorter, then the rest."""

    def __init__(
        self,
        parse: Parse,
        hints: Hints,
        catalogue: Catalogue,
        lexicon: Lexicon,
        kind_of: Callable[[str], tuple[str | None, float]] | None = None,
    ) -> None:
        """`kind_of` labels a strange noun. Without it the text is taken to be well spelt."""
        self._parse, self._hints, self._catalogue = parse, hints, catalogue
        self._grammar, self._kinds, self._kind_of = lexicon.grammar, lexicon.kinds, kind_of
        self._evidence = Evidence(parse, hints, lexicon.grammar)
        self._noun, self._is_function = self._evidence.noun, self._evidence.is_function
        self._guesses = _SLOW_TRIES
        self._free = set(range(len(parse.words))) - set(hints.taken)

    def mentions(self) -> list[Mention]:
        spans = list(filter(self._parse.is_unbroken, windows(len(self._noun), _LONGEST_TITLE)))
        spans.sort(key=len, reverse=True)
        titles = {span: self._forms(span) for span in spans if self._could_be_title(span)}
        articles = self._catalogue.articles(list(dict.fromkeys(chain(*titles.values()))))
        found = []
        for span in filter(self._free.issuperset, spans):
            forms = titles.get(span) or [self._parse.key(span)]
            said = [sense for form in forms for sense in articles.get(form, ())]
            if sense := self._exact(span, forms, said) or self._near_row(span):
                found.append(self._take(span, sense))
        if self._kind_of:
            found += self._near_articles(spans)
        found += [*self._names(), *self._nouns()]
        found = list(map(self._with_kind, found))
        return sorted(self._with_title_asked_for(found), key=lambda mention: mention.span.start)

    def _take(self, span: range, sense: Sense) -> Mention:
        self._free.difference_update(span)
        proper = sense.label in PROPER or sense.tabled or self._parse.is_capitalised(span)
        if not proper and sense.name[1:].islower() and self._parse.namelike(span) < 0.5:
            sense = replace(sense, name=sense.name.lower())
        return Mention(span, sense)

    def _could_be_title(self, span: range) -> bool:
        if self._parse.namelike(span) > 0.3 or self._evidence.stands_alone(span):
            return True
        opens = not self._is_function[span[0]] or self._parse.words[span[0]] == "the"
        closes = not self._is_function[span[-1]] and (len(span) == 1 or self._noun[span[-1]] > 0.2)
        return opens and closes and len(span) < 6

    def _forms(self, span: range) -> list[str]:
        """As said, in the singular, without spaces, and by the name that an article would have."""
        keys, last = self._parse.keys[span.start : span.stop], self._parse.words[span[-1]]
        forms = [" ".join(keys)]
        forms += [" ".join([*keys[:-1], one]) for one in self._grammar.singulars(last)]
        forms = [self._kinds.also_called.get(form, form) for form in forms]
        if len(span) > 1 and last in self._kinds.also_ending:
            forms.append(" ".join([*keys[:-1], self._kinds.also_ending[last]]))
        if len(span) in (2, 3) and not self._is_function[span[0]] and len("".join(keys)) > 6:
            forms.append("".join(keys))
        return forms

    def _exact(self, span: range, forms: Sequence[str], articles: Sequence[Sense]) -> Sense | None:
        tables, evidence = self._catalogue.tables, self._evidence
        rows = [*tables.exact(forms[0])]
        rows += [row for form in forms[1:] for row in tables.exact(form) if row.label not in WORKS]
        senses = [sense for sense in (*rows, *articles) if evidence.means(span, sense)]
        if not senses:
            return None
        best = max(senses, key=lambda sense: evidence.fit(span, sense))
        if best.tabled:
            return self._catalogue.with_article(best, articles)
        return best if evidence.deserves_article(span, best) else None

    def _could_be_slip(self, span: range) -> bool:
        opens = (
            self._parse.words[span[0]] in self._grammar.articles or not self._is_function[span[0]]
        )
        return (
            bool(self._kind_of)
            and opens
            and len(span) <= _LONGEST_SLIP
            and not self._is_function[span[-1]]
        )

    def _near_row(self, span: range) -> Sense | None:
        parse, expecting = self._parse, self._hints.expecting
        if not self._could_be_slip(span):
            return None
        asked = bool(expecting) and self._evidence.stands_alone(span)
        for row in self._catalogue.tables.near(parse.key(span), expected=asked):
            nominal = self._noun[span[-1]] > 0.3 or parse.namelike(span) > 0.3
            word = parse.words[span.start]
            real = len(span) == 1 and (
                is_known(word) or (len(word) < 6 and everyday_spelling(word))
            )
            if self._is_function[span[0]] and not row.name.lower().startswith(
                parse.words[span[0]] + " "
            ):
                continue
            if (row.label in expecting and (asked or not real)) or (nominal and not real):
                return self._catalogue.with_article(row)
        return None

    def _near_articles(self, spans: Sequence[range]) -> Iterator[Mention]:
        """The store's search by sound and spelling is slow, so it gets only a few tries."""
        parse, names = self._parse, {*self._name_runs(), *self._hints.subjects}

        def is_strange(span: range) -> bool:
            if not self._free.issuperset(span) or self._is_function[span[0]]:
                return False
            words = parse.words[span.start : span.stop]
            if all(map(is_known, words)):
                return len(span) > 1 and span in names
            plain = all(
                parse.words[i] in self._grammar.articles for i in span if self._is_function[i]
            )
            whole = len(span) == 1 or span.start == 0 or self._is_function[span.start - 1]
            return span in names or (plain and whole and self._noun[span[-1]] > 0.3)

        for span in islice(filter(is_strange, filter(self._could_be_slip, spans)), _SLOW_TRIES):
            sense = self._catalogue.mend(parse.key(span))
            if sense and (sense.label in PROPER or not parse.is_capitalised(span)):
                yield self._take(span, sense)

    def _runs(self, belongs: Callable[[int], bool]) -> list[range]:
        """Stretches of free words that pass a test, within one clause and with no comma."""
        runs: list[range] = []
        for clause in self._parse.clauses:
            for inside, group in groupby(clause, lambda i: i in self._free and belongs(i)):
                for place, index in enumerate(group if inside else ()):
                    if place and "," not in self._parse.reading.gap(index):
                        runs[-1] = range(runs[-1].start, index + 1)
                    else:
                        runs.append(range(index, index + 1))
        return runs

    def _name_runs(self) -> list[range]:
        runs = self._runs(lambda index: self._parse.namelike(range(index, index + 1)) > 0.5)
        return [run for run in runs if not all(self._is_function[index] for index in run)]

    def _names(self) -> Iterator[Mention]:
        for span in self._name_runs():
            chances = self._parse.tags["name"].mean(span)
            sort = max(_SORTS, key=chances.__getitem__)
            alone = self._evidence.stands_alone(span)
            asked = [label for label in self._hints.expecting if label in PROPER]
            labels = [label for label in asked if alone or label in _SORTS[sort]]
            before = self._parse.words[max(0, span.start - 2) : span.start]
            # The tagger takes many brands for places, so a place must also be spoken of as one.
            if sort != "place" or not self._grammar.before_places.isdisjoint(before):
                labels += [label for label in (sort, *self._hints.cued) if label in _SORTS[sort]]
            if not (alone and _KINDS.intersection(self._hints.expecting)):
                yield self._take(span, Sense(next(iter(labels), THING), self._title_case(span)))

    def _nouns(self) -> Iterator[Mention]:
        parse = self._parse
        for span in self._runs(lambda i: self._noun[i] > 0.5 and not self._is_function[i]):
            said = parse.reading.spoken(span)
            last = parse.words[span[-1]].removesuffix("'s")
            if last in self._grammar.vague_nouns or len(said) < 3 or len(span) > 4:
                continue
            yield self._take(span, Sense(THING, said))

    def _with_kind(self, mention: Mention) -> Mention:
        """Guess whether a noun is an animal or a food. Less will do for one that was asked for."""
        sense, words = mention.sense, self._parse.words[mention.span.start : mention.span.stop]
        asked = [label for label in self._hints.expecting if label in _KINDS]
        strange = not sense.title and not is_everyday(words[-1]) and sense.name.islower()
        if not (self._kind_of and self._guesses and sense.label == THING and (asked or strange)):
            return mention
        self._guesses -= 1
        label, confidence = self._kind_of(" ".join(words))
        if not label or confidence < (_LIKELY_KIND if label in asked else _SURE_KIND):
            unheard_of = strange and not all(map(is_known, words))
            whole = self._evidence.stands_alone(mention.span)
            mashed = self._parse.chance("act", "nonsense", mention.span) > 0.7
            label = asked[0] if asked and unheard_of and whole and not mashed else THING
        return replace(mention, sense=replace(sense, label=label))

    def _with_title_asked_for(self, found: list[Mention]) -> list[Mention]:
        """Asked for a film, the user may name one that is in no table: "the quiet girl"."""
        parse, words, span = self._parse, self._parse.words, self._evidence.answer
        label = next((each for each in self._hints.expecting if each in WORKS | GROUPS), None)
        if not label or any(
            m.sense.label in PROPER and (m.sense.tabled or m.sense.title) for m in found
        ):
            return found
        start = next((index for index in span if words[index] == "the"), None)
        if start is None or not 1 < len(span := range(start, span.stop)) <= _LONGEST_TITLE:
            return found
        small = self._grammar.articles | self._grammar.title_joiners
        general = self._grammar.vague_nouns.union(*self._kinds.cues.values())
        named = self._evidence.stands_alone(span) or parse.namelike(span[1:]) > 0.3
        if (
            not named
            or self._noun[span[-1]] < 0.4
            or not general.isdisjoint(words[span.start : span.stop])
            or any(self._is_function[index] and words[index] not in small for index in span)
            or not parse.is_unbroken(span)
        ):
            return found
        rest = [mention for mention in found if mention.span.stop <= start]
        return [*rest, Mention(span, Sense(label, self._title_case(span)))]

    def _title_case(self, span: range) -> str:
        written = self._parse.reading.written(span)
        if not written.islower():
            return written
        small = self._grammar.articles | self._grammar.title_joiners
        first, *rest = written.split()
        return " ".join([first.capitalize(), *(w if w in small else w.capitalize() for w in rest)])
