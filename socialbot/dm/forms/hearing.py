"""Decide which slot, if any, each value in a turn is meant for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pydantic import JsonValue

from socialbot.dm.forms.english import Match, plain
from socialbot.dm.forms.kinds import DONTCARE, Choice, Found, Text, YesNo
from socialbot.dm.forms.slots import Cues, Progress, Slot
from socialbot.dm.forms.utterance import Utterance

_ADJOINING = 3
"""A strong cue: the slot's word right after the value, as in "four people"."""
_NAMED = 4
"""The same, and the word is the slot's own name."""
_REACH = 4
"""How many words ahead of a value a negation or a cue can stand."""


@dataclass
class Heard:
    """What one turn says about a task's slots."""

    values: dict[str, JsonValue] = field(default_factory=dict)
    refused: dict[str, list[JsonValue]] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)
    """Slots that the user speaks of without a value, as in "the time is wrong"."""
    unclear: list[str] = field(default_factory=list)
    """Slots that were given several values, or only a part of one."""
    rivals: dict[str, JsonValue] = field(default_factory=dict)
    """One value that could be meant for either of these slots."""
    is_verbatim: bool = False
    """The whole turn was taken as free text, which anything surer should beat."""
    spans: dict[str, range] = field(default_factory=dict)
    """Where each value stands."""
    explained: set[int] = field(default_factory=set)
    """The words that the values account for."""

    @classmethod
    def indifferent(cls, slot: str) -> "Heard":
        return cls({slot: DONTCARE})

    def __bool__(self) -> bool:
        return bool(self.values or self.refused or self.unclear or self.rivals)


@dataclass(frozen=True)
class _Candidate:
    slot: Slot
    found: Found
    cue: float
    """0 if no word nearby points to this slot. The nearer the cue, the higher."""


class Hearing:
    """`ignored` words are spoken for already. In a `request`, any value is taken as meant."""

    def __init__(
        self,
        said: Utterance,
        slots: Sequence[tuple[Slot, Cues]],
        progress: Progress,
        ignored: Collection[int] = (),
        request: bool = False,
    ) -> None:
        self._said = said
        self._slots = slots
        self._progress = progress
        self._request = request
        self._ignored = set(ignored)
        self._asked = progress.asked
        self._negations = said.find(said.english.negations)
        self._shrugs = said.find(said.english.indifference)
        self._corrections = said.find(said.english.corrections)

    def result(self) -> Heard:
        candidates = self._candidates()
        heard = Heard(explained=set(self._ignored))
        valued = self._ignored | {n for c in candidates if not c.found.guess for n in c.found.span}
        readings = [
            (span, list(same)) for span, same in groupby(candidates, lambda c: c.found.span)
        ]
        negations = {span for span, _ in readings if self._is_negated(span, valued)}
        # What is taken back comes first: it shows which slot "eight, not seven" is about.
        for span, rivals in sorted(readings, key=lambda reading: reading[0] not in negations):
            negated = span in negations
            best = max(rivals, key=lambda c: self._rank(c, heard, negated))
            if self._is_meant(best, valued, heard):
                self._take(best, negated, heard, valued)
                heard.explained.update(span)
                heard.is_verbatim = best.found.guess and type(best.slot.kind) is Text
        for name in heard.unclear:
            heard.values.pop(name, None)
        for name, refused in heard.refused.items():
            if heard.values.get(name) in refused:
                del heard.values[name]  # "i had sushi yesterday, so not japanese"
        self._hear_mentions(heard, valued)
        return heard

    def _candidates(self) -> list[_Candidate]:
        """Of readings that overlap, the longest stands: "north african" is not the north."""
        found = [
            _Candidate(slot, each, self._cue(each.span, cues))
            for slot, cues in self._slots
            for each in slot.kind.find(self._said, slot.name == self._asked, self._current(slot))
            if self._ignored.isdisjoint(each.span)
        ]
        free = [c for c in found if c.found.guess and c.found.span == self._said.everything]
        rest = [c for c in found if c not in free]
        if free and self._said.strange(
            self._said.everything, {n for c in rest for n in c.found.span}
        ):
            return free
        spans = {c.found.span for c in rest}
        kept = [c for c in rest if not any(_inside(c.found.span, span) for span in spans)]
        kept += [c for c in free if not kept or c.found.span in spans]
        return sorted(kept, key=lambda c: (c.found.span.start, c.found.span.stop))

    def _current(self, slot: Slot) -> JsonValue:
        value = self._progress.values.get(slot.name)
        return None if value == DONTCARE else value

    def _cue(self, span: range, cues: Cues) -> float:
        said = self._said
        clause = said.clause(span.start)
        following = said.words[span.stop : clause.stop]
        if any(match.span.start == 0 for match in cues.own.find(following)):
            return _NAMED
        # One describing word may come between, as in "two large bikes".
        described = (
            bool(following) and following[0].isalpha() and following[0] not in said.english.common
        )
        described = described and any(span == number for number, _ in said.entities("number"))
        for match in cues.after.find(following):
            if match.span.start == 0:
                return _ADJOINING
            if match.span.start == 1 and described:
                return _ADJOINING - 0.5
        start = max(clause.start, span.start - _REACH)
        ahead = list(cues.before.find(said.words[start : span.start + 1]))
        if not ahead:
            return 0
        gap = max(span.start - start - ahead[-1].span.stop, 0)
        # "from" and "to" point only to the very next value; "leaving" reaches further.
        slight = set(plain(ahead[-1].meaning)) <= said.english.common
        return 0 if slight and gap > 1 else 2 - gap / _REACH

    def _rank(self, candidate: _Candidate, heard: Heard, negated: bool) -> tuple[float, ...]:
        name, values = candidate.slot.name, self._progress.values
        current = self._current(candidate.slot)
        stands = candidate.slot.kind.merge(current, candidate.found.value) == current
        if negated:
            return (stands, candidate.cue, name == self._asked)
        is_new = name not in heard.values
        correcting = bool(self._corrections) and not self._progress.lacks(candidate.slot)
        if correcting and self._corrections == self._said.find(self._said.english.settings):
            kinds = [type(slot.kind) for slot, _ in self._slots if slot.name == self._asked]
            correcting = type(candidate.slot.kind) not in kinds
        return (
            candidate.cue,
            name in heard.refused,
            is_new,
            stands and candidate.slot.kind.speaks_for_itself,
            correcting,
            name == self._asked,
            list(values).index(name) if correcting else name not in values,
        )

    def _is_meant(self, candidate: _Candidate, valued: set[int], heard: Heard) -> bool:
        """The more there is to lose, the less else the clause may be about."""
        said, slot, span = self._said, candidate.slot, candidate.found.span
        if span == said.everything:
            alike = [s for s, _ in self._slots if type(s.kind) is type(slot.kind)]
            return slot.kind.speaks_for_itself or slot.name == self._asked or len(alike) == 1
        clause = said.clause(span.start)
        strange = said.strange(clause, valued | set(span))
        asked = slot.name == self._asked
        if said.follows(span.start, said.english.settings) and span.stop not in strange:
            return True
        if not slot.kind.speaks_for_itself and candidate.cue < _ADJOINING:
            alike = [s for s, _ in self._slots if type(s.kind) is type(slot.kind)]
            pointed = asked or candidate.cue or self._corrections or slot.name in heard.refused
            if span.stop in strange or (strange and not candidate.cue and not said.is_wish):
                return False
            if said.words[span.start : span.stop] == ["one"] and not pointed:
                return False
            if not (pointed or (len(alike) == 1 and not strange)):
                return False
        if self._request or (slot.name in heard.refused and len(strange) <= 1):
            return True
        replaces = not (asked or self._corrections or self._progress.lacks(slot))
        doubtful = strange or (replaces and not isinstance(slot.kind, Choice))
        if doubtful and said.is_remark and not (asked and candidate.cue):
            return False
        if span.stop in strange and not (candidate.cue or said.is_wish):
            return False
        allowed = (slot.name not in self._progress.values) + asked
        allowed += bool(candidate.cue) + 2 * said.is_wish
        return len(strange) <= allowed

    def _is_negated(self, span: range, valued: set[int]) -> bool:
        said = self._said
        start = max(said.clause(span.start).start, span.start - _REACH)
        shrugged = {n for match in self._shrugs for n in match.span}
        return any(
            start <= match.span.start not in shrugged
            and match.span.stop <= span.start
            and not any(
                n in valued or said.words[n] == "but" for n in range(match.span.stop, span.start)
            )
            for match in self._negations
        )

    def _take(self, best: _Candidate, negated: bool, heard: Heard, valued: set[int]) -> None:
        slot, value, span = best.slot, best.found.value, best.found.span
        current, words = self._current(slot), self._said.words
        # Without a comma, "no italian" rules it out, unless it corrects another value.
        after_no = span.start and words[span.start - 1] == "no"
        after_no = after_no and span.start - 1 in self._said.clause(span.start)
        if after_no and isinstance(slot.kind, Choice):
            negated = negated or current in (None, value)
        if negated and not best.found.guess:
            heard.refused.setdefault(slot.name, []).append(value)
            return
        earlier, heard.spans[slot.name] = heard.spans.get(slot.name), span
        joined = "and" in words[max(span.start - 2, 0) : span.start]
        # In "me and my wife and two kids", the number is only a part of the party.
        is_part = joined and type(value) is int and not heard.explained and best.cue < _NAMED
        is_part = (
            is_part
            and bool(self._said.strange(range(span.start)) or "me" in words[: span.start])
            and not self._said.is_wish
        )
        if value is None or (earlier is None and is_part):
            heard.unclear.append(slot.name)
        elif earlier is None or slot.name not in heard.values:
            heard.values[slot.name] = value
        elif "if" in words[earlier.stop : span.start]:
            return  # a second choice, as in "thai, or if not indian"
        elif any(earlier.stop <= match.span.start < span.start for match in self._corrections):
            heard.values[slot.name] = slot.kind.merge(heard.values.get(slot.name), value)
        elif type(value) is int and best.cue >= _ADJOINING and words[span.start - 1] == "and":
            heard.values[slot.name] = int(str(heard.values[slot.name])) + value  # "and 2 children"
        elif value != heard.values[slot.name] and (
            not slot.kind.speaks_for_itself
            or (joined and not slot.optional and slot.kind.buttons())
        ):
            heard.unclear.append(slot.name)
        elif self._said.weight(span, valued) > self._said.weight(earlier, valued):
            heard.values[slot.name] = slot.kind.merge(heard.values[slot.name], value)
        else:
            heard.values[slot.name] = slot.kind.either(heard.values[slot.name], value)

    def _hear_mentions(self, heard: Heard, valued: set[int]) -> None:
        """Slots that are named without a value: "any area", "with parking", "change the day"."""
        said = self._said
        shrugged = False
        for slot, match in self._mentions(valued):
            if slot.name in heard.values and not isinstance(slot.kind, YesNo):
                continue
            clause = said.clause(match.span.start)
            widened = (
                slot.optional and self._current(slot) is not None and isinstance(slot.kind, Choice)
            )
            widened &= any(m.span.stop == match.span.start for m in said.find(said.english.other))
            if widened or self._is_shrugged_off(match.span, clause, valued):
                heard.values[slot.name], shrugged = DONTCARE, True
            elif isinstance(slot.kind, YesNo) and (
                self._request or said.is_wish or not said.strange(clause, valued)
            ):
                denied = said.find(said.english.disagree) + said.find(said.english.negations)
                near = range(max(clause.start, match.span.start - 2 * _REACH), match.span.start)
                heard.values[slot.name] = not any(m.span.start in near for m in denied)
            elif slot.name not in (*heard.named, *heard.refused, *heard.values):
                heard.named.append(slot.name)
                continue
            heard.explained.update(match.span)
        bare = (
            not heard and not heard.named and said.has(said.english.any) and not said.turn.question
        )
        bare = bare or (self._asked in heard.refused and said.has(said.english.any))
        unasked = self._asked is None or self._asked in heard.values or shrugged
        if (self._shrugs or bare) and not unasked and not said.strange(said.everything, valued):
            heard.values[self._asked or ""] = DONTCARE

    def _mentions(self, valued: set[int]) -> Iterator[tuple[Slot, Match]]:
        for slot, cues in self._slots:
            for match in self._said.find(cues.words):
                if valued.isdisjoint(match.span):
                    yield slot, match

    def _is_shrugged_off(self, span: range, clause: range, valued: set[int]) -> bool:
        said = self._said
        for match in said.find(said.english.any):
            between = range(match.span.stop, span.start)
            close = match.span.start <= span.start and len(between) <= 2
            # "any other food" and "any in that area" are not indifference.
            if close and all(said.words[n] in said.english.sorts.words for n in between):
                return True
        for match in self._shrugs:
            between = range(min(match.span.stop, span.stop), max(match.span.start, span.start))
            if match.span.start in clause and len(between) <= _REACH and valued.isdisjoint(between):
                return True
        return False


def _inside(inner: range, outer: range) -> bool:
    return len(inner) < len(outer) and inner.start < outer.stop and outer.start < inner.stop
