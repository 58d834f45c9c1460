"""Find the names and noun phrases in a turn, give them labels and link them to what is known."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from socialbot.nlu.catalogue import GROUPS, PEOPLE, PROPER, THING, WORKS, Catalogue, Sense
from socialbot.nlu.lexicon import Lexicon, is_everyday, is_known, windows
from socialbot.nlu.parsing import Parse

_LONGEST_TITLE = 7
_MAX_REPAIRS = 3
_SALIENT = 0.25
_ASKED_FOR = PROPER | {"animal", "food", "sport"}


@dataclass(frozen=True)
class Mention:
    span: range
    sense: Sense


@dataclass(frozen=True)
class Hints:
    """What, beside its words, says how to take a turn."""

    expecting: Collection[str]
    cued: Collection[str]
    """Labels that the turn or the bot's line point to, as "watched" does to film."""
    subjects: Sequence[range]
    """What the user asks to talk about, or not to."""
    taken: Collection[int]
    """Words that already have a meaning, such as the user's name."""


class Linker:
    """The work on one turn. Exact names go first, then repaired ones, then whatever is left."""

    def __init__(
        self,
        parse: Parse,
        hints: Hints,
        catalogue: Catalogue,
        lexicon: Lexicon,
        kind_of: Callable[[str], str | None] | None,
    ) -> None:
        """Without `kind_of`, which labels a strange noun, nothing slow is tried."""
        self._parse, self._hints, self._catalogue = parse, hints, catalogue
        self._grammar, self._kinds, self._kind_of = lexicon.grammar, lexicon.kinds, kind_of
        self._noun = parse.tags["part"].chance("noun")
        self._free = set(range(len(parse.words))) - set(hints.taken)
        core = [i for i, word in enumerate(parse.words) if word not in self._grammar.hedges]
        self._answer = range(core[0], core[-1] + 1) if core else range(0)

    def mentions(self) -> list[Mention]:
        spans = [
            span
            for span in windows(len(self._parse.words), _LONGEST_TITLE)
            if self._parse.is_unbroken(span) and self._could_be_name(span)
        ]
        spans.sort(key=len, reverse=True)
        forms = {span: self._forms(span) for span in spans}
        wanted = [form for span in spans if self._could_be_title(span) for form in forms[span]]
        articles = self._catalogue.articles(list(dict.fromkeys(wanted)))
        found = []
        for span in spans:
            if self._free.issuperset(span):
                said = [sense for form in forms[span] for sense in articles.get(form, ())]
                if sense := self._choose(span, forms[span], said):
                    found.append(self._take(span, sense))
        if self._kind_of:
            found += self._repaired()
        found += self._unlinked()
        return sorted(found, key=lambda mention: mention.span.start)

    def _take(self, span: range, sense: Sense) -> Mention:
        self._free.difference_update(span)
        proper = sense.label in PROPER or sense.tabled or self._parse.is_capitalised(span)
        if not proper and sense.name[1:].islower() and self._parse.namelike(span) < 0.5:
            sense = replace(sense, name=sense.name.lower())
        return Mention(span, sense)

    def _could_be_name(self, span: range) -> bool:
        return (
            len(span) < 5
            or self._parse.namelike(span) > 0.1
            or bool(self._catalogue.tables.exact(self._parse.key(span)))
        )

    def _could_be_title(self, span: range) -> bool:
        ends_in_noun = self._noun[span[-1]] > 0.2 and not self._is_function(span[-1])
        return ends_in_noun or self._parse.namelike(span) > 0.3 or self._stands_alone(span)

    def _forms(self, span: range) -> list[str]:
        keys, last = self._parse.keys[span.start : span.stop], self._parse.words[span[-1]]
        forms = [" ".join(keys)]
        forms += [" ".join([*keys[:-1], one]) for one in self._grammar.singulars(last)]
        if (
            len(span) in (2, 3)
            and len(joined := "".join(keys)) > 6
            and not self._is_function(span[0])
        ):
            forms.append(joined)
        return forms

    def _choose(self, span: range, forms: Sequence[str], articles: Sequence[Sense]) -> Sense | None:
        tables = self._catalogue.tables
        rows = [*tables.exact(forms[0])]
        rows += [row for form in forms[1:] for row in tables.exact(form) if row.label not in WORKS]
        senses = [sense for sense in (*rows, *articles) if self._is_meant(span, sense)]
        if not senses:
            return None
        best = max(senses, key=lambda sense: self._fit(span, sense))
        if best.tabled:
            return self._catalogue.with_article(best, articles)
        if best.label == THING and len(span) == 1 and not self._is_salient(span):
            return replace(best, title=None)
        return best

    def _fit(self, span: range, sense: Sense) -> tuple[bool, bool, bool]:
        """A tie goes to the tables, and then to the store's own order."""
        as_name = self._parse.namelike(span) > 0.5
        return (
            sense.label in self._hints.expecting,
            sense.label in self._hints.cued,
            (sense.label in PROPER) == as_name or (sense.tabled and sense.label not in PROPER),
        )

    def _is_meant(self, span: range, sense: Sense) -> bool:
        """The more everyday a name's words are, the more must show that they are that name."""
        parse, words = self._parse, self._parse.words[span.start : span.stop]
        content = [parse.words[index] for index in span if not self._is_function(index)]
        namelike, alone = parse.namelike(span), self._stands_alone(span)
        asked = sense.label in self._hints.expecting
        if sense.label not in PROPER:
            if self._is_function(span[0]) or self._is_function(span[-1]):
                return len(content) > 1 and (namelike > 0.5 or self._noun[span[-1]] > 0.5)
            if " ".join(words) in self._grammar.vague_nouns and span not in self._hints.subjects:
                return False
            return bool(self._noun[span[-1]] > 0.4 or alone or namelike > 0.5) or (
                len(span) == 1 and not is_known(words[0])
            )
        announced = parse.is_capitalised(span) or self._is_announced(span, sense.label)
        if not content:
            pronoun = any(" ".join(words) in forms for forms in self._grammar.pronouns.values())
            if announced or (alone and asked):
                return sense.label in WORKS | GROUPS and words != ["i"]
            return sense.label in WORKS | GROUPS and namelike > 0.8 and not pronoun
        if announced or (alone and asked) or len(content) > 2 or not all(map(is_known, content)):
            return True
        distinctive = not all(map(is_everyday, content)) or len(content) > 1
        if sense.label not in WORKS | GROUPS:
            return bool(distinctive or namelike > 0.2 or self._noun[span[-1]] > 0.6)
        in_context = asked or sense.label in self._hints.cued
        needed = (0.05 if len(content) > 1 else 0.2) if distinctive else 0.55
        return namelike > needed * (0.5 if in_context else 1) or (distinctive and alone)

    def _is_announced(self, span: range, label: str) -> bool:
        """As in "the movie Up"."""
        before = self._parse.words[max(0, span.start - 2) : span.start]
        return (
            len(before) == 2
            and before[0] == "the"
            and before[1] in ((label, "movie") if label == "film" else (label,))
            and (span.stop == len(self._parse.words) or self._parse.namelike(span) > 0.3)
        )

    def _is_salient(self, span: range) -> bool:
        return (
            self._stands_alone(span)
            or self._parse.chance("salient", "yes", span) > _SALIENT
            or self._parse.namelike(span) > 0.5
        )

    def _stands_alone(self, span: range) -> bool:
        """Whether it is all of the answer, or all of what the user asks to talk about."""
        return any(
            whole.stop == span.stop
            and whole.start <= span.start
            and self._grammar.articles.issuperset(self._parse.words[whole.start : span.start])
            for whole in (self._answer, *self._hints.subjects)
        )

    def _is_function(self, index: int) -> bool:
        return self._parse.words[index] in self._grammar.function_words

    def _repaired(self) -> Iterator[Mention]:
        """Slips for the tables' names, which are cheap to try, then for the store's titles."""
        parse, tables = self._parse, self._catalogue.tables
        doubtful = [
            span
            for span in sorted(windows(len(parse.words), 5), key=len, reverse=True)
            if self._free.issuperset(span)
            and parse.is_unbroken(span)
            and not self._is_function(span[-1])
            and (not self._is_function(span[0]) or parse.words[span[0]] in self._grammar.articles)
        ]
        for span in doubtful:
            if self._free.issuperset(span):
                asked = self._stands_alone(span) and bool(self._hints.expecting)
                for row in tables.near(parse.key(span), expected=asked):
                    nominal = self._noun[span[-1]] > 0.3 or parse.namelike(span) > 0.3
                    real = all(map(is_known, parse.words[span.start : span.stop]))
                    if row.label in self._hints.expecting or (
                        nominal and (len(span) > 1 or not real)
                    ):
                        yield self._take(span, self._catalogue.with_article(row, ()))
                        break
        tries = 0
        for span in doubtful:
            if tries < _MAX_REPAIRS and self._free.issuperset(span) and self._is_strange(span):
                tries += 1
                sense = self._catalogue.mend(parse.key(span))
                if sense and (sense.label in PROPER or not parse.is_capitalised(span)):
                    yield self._take(span, sense)

    def _is_strange(self, span: range) -> bool:
        """Whether it is worth a slow search: a whole name, or a phrase around an unknown noun."""
        parse = self._parse
        inner = [parse.words[index] for index in span if self._is_function(index)]
        if self._is_function(span[0]) or not self._grammar.articles.issuperset(inner):
            return False
        if span in self._name_runs() or span in self._hints.subjects:
            return True
        strange = any(not is_known(parse.words[i]) and self._noun[i] > 0.3 for i in span)
        whole = span.start == 0 or self._is_function(span.start - 1) or len(span) == 1
        return strange and whole and len(span) < 5 and self._noun[span[-1]] > 0.3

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
        return [run for run in runs if not all(map(self._is_function, run))]

    def _unlinked(self) -> Iterator[Mention]:
        parse = self._parse
        asked = [label for label in self._hints.expecting if label in _ASKED_FOR]
        for span in self._name_runs():
            chances = parse.tags["name"].mean(span)
            kind = max(("person", "place", "group", "work"), key=chances.__getitem__)
            fitting = {"person": PEOPLE, "place": {"place"}, "group": GROUPS, "work": WORKS}[kind]
            labels = [label for label in asked if label in fitting or self._stands_alone(span)]
            labels += [kind] if kind in fitting else [c for c in self._hints.cued if c in fitting]
            label = next(iter(labels), THING)
            if label in ("animal", "food", "sport"):
                continue
            written = parse.reading.written(span)
            yield self._take(span, Sense(label, self._title_case(written)))
        tries = 0
        for span in self._runs(lambda i: self._noun[i] > 0.5 and not self._is_function(i)):
            said = parse.reading.spoken(span)
            if parse.words[span[-1]] in self._grammar.vague_nouns or len(said) < 3 or len(span) > 4:
                continue
            label = None
            if self._kind_of and tries < _MAX_REPAIRS and (asked or not is_everyday(said)):
                tries += 1
                label = self._kind_of(said)
            yield self._take(span, Sense(label or THING, said))

    def _title_case(self, written: str) -> str:
        if not written.islower():
            return written
        small = self._grammar.articles | {"of", "and", "in", "on", "to", "for"}
        first, *rest = written.split()
        return " ".join([first.capitalize(), *(w if w in small else w.capitalize() for w in rest)])
