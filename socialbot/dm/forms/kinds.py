"""Slot types. Each finds its values in a turn, checks them, and says them. Values are JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from pydantic import JsonValue

from socialbot.dm.forms.english import English, Phrases, plain
from socialbot.dm.forms.naming import Names
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

DONTCARE = "dontcare"

_FEW = 6
"""This many options are read out in full, and may be picked by their place or by one word."""
_EXAMPLES = 4
_LONGEST_TEXT = 500
_COURTESIES = frozenset({Act.OPENING, Act.CLOSING, Act.THANKS, Act.HOLD, Act.BACK_CHANNEL})


class Found(NamedTuple):
    span: range
    value: JsonValue
    """None if the words speak of a value that cannot be worked out."""
    guess: bool = False
    """True for a reading that holds only if no slot has a better one."""


class Wording(Protocol):
    def __call__(self, key: str, /, **values: object) -> str: ...


class Kind:
    """A type of slot. This base finds nothing, for a task that fills its slots some other way."""

    expecting: tuple[str, ...] = ()
    """The entity labels that the NLU should listen for."""
    speaks_for_itself = True
    """Is a value recognisable without a question or a cue? "Friday" is, and "4" is not."""

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterable[Found]:
        return ()

    def vocabulary(self, english: English) -> frozenset[str]:
        """Words of the values, for spelling repair."""
        return frozenset()

    def merge(self, old: JsonValue, new: JsonValue) -> JsonValue:
        return new

    def without(self, old: JsonValue, refused: JsonValue) -> JsonValue:
        """What is left of a value once the user has taken back some or all of it."""
        return None

    def fits(self, value: JsonValue) -> bool:
        """Could a saved value have come from this kind?"""
        return True

    def either(self, first: JsonValue, second: JsonValue) -> JsonValue:
        """Which to take of two values that one turn offers."""
        return self.merge(second, first)

    def lacking(self, value: JsonValue) -> str | None:
        """For a value given in part, the template that asks for the rest."""
        return None

    def salvage(self, value: JsonValue, turn: Turn) -> JsonValue:
        """The part of a refused value that is worth keeping."""
        return None

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        return None

    def load(self, value: JsonValue, turn: Turn) -> object:
        """The value as a form's author gets it."""
        return value

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return str(value)

    def buttons(self) -> Sequence[str]:
        return ()

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        """What a good answer looks like."""
        return line("hint_text")


class Text(Kind):
    """The user's own words, taken only in answer to the question."""

    expecting: tuple[str, ...] = ("text",)

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        if asked and _says_something(said) and not is_chat(said):
            yield Found(said.everything, said.turn.text.strip(), guess=True)

    def problem(self, value: JsonValue, turn: Turn, line: Wording) -> str | None:
        if len(str(value)) > _LONGEST_TEXT:
            return line("too_long", limit=_LONGEST_TEXT)
        return None if turn.is_safe(str(value)) else line("unspeakable")

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return f'{label} "{value}"'


def _says_something(said: Utterance) -> bool:
    """Common words alone can make an answer ("it does not work"), unless they steer the form."""
    if said.strange(said.everything):
        return True
    english = said.english
    steers = (english.indifference, english.corrections, english.nothing, english.agree)
    return len(said.words) > 2 and not said.is_on_subject and not any(map(said.has, steers))


def is_chat(said: Utterance) -> bool:
    """Is this a question, a courtesy or another subject, and so no answer in free text?"""
    turn = said.turn
    told = [s for s in turn.segments if not s.is_question and s.acts[0] not in _COURTESIES]
    if turn.question:
        told = [s for s in told if said.strange(said.covering(s.start, s.end))]
    if turn.understanding.navigation or not told:
        return True
    return turn.means("chat") is not None


class YesNo(Kind):
    """Unasked, it is filled by a mention: "with parking", "no parking"."""

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        if asked and (verdict := agreement(said)) is not None:
            english = said.english
            word = said.find(english.agree if verdict else english.disagree)[0]
            yield Found(word.span, verdict, guess=True)

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return label if value else f"no {label}"

    def buttons(self) -> Sequence[str]:
        return ("Yes", "No")

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        return line("hint_yes_no")


def agreement(said: Utterance) -> bool | None:
    """Yes or no, if the turn opens with a plain one. "Good grief" and "yes but" are neither."""
    english = said.english
    agreed = said.find(english.agree)
    inside = {n for match in agreed for n in match.span}
    rider = said.rider
    is_firm = any(match.span.stop <= rider.start for match in said.find(english.firmly))
    if is_firm:
        inside.update(n for match in said.find(english.negations) for n in match.span if n in rider)
    refused = [match for match in said.find(english.disagree) if match.span[0] not in inside]
    if not (first := refused or agreed):
        return None
    doubts = [match for match in said.find(english.unsure) if not refused or len(match.span) > 1]
    start = first[0].span[0]
    explained = [n for match in first for n in match.span]
    if doubts or said.strange(said.clause(start), explained):
        return None
    asks = said.turn.text.rstrip().endswith("?") and not is_firm
    if not refused and (asks or said.strange(range(start))):
        return None
    return not refused


class Choice(Kind):
    """One of `options`, which may map each to other words for it.

    `others` are values to recognise but not to offer, such as a cuisine that a table lacks.
    `expecting` names a search that may take over if the user describes what they want instead.
    """

    def __init__(
        self,
        options: Iterable[str] | Mapping[str, Sequence[str]],
        others: Mapping[str, Sequence[str]] | None = None,
        expecting: tuple[str, ...] = (),
    ) -> None:
        self.expecting = expecting
        self.options = list(options)
        self._offered = frozenset(self.options)
        self._names = Names(self.options)
        self._synonyms = dict(options) if isinstance(options, Mapping) else {}
        self._others = others or {}
        self._phrases: Phrases | None = None

    def phrases(self, english: English) -> Phrases:
        if self._phrases is None:
            values = [*self.options, *self._others]
            sources = (self._synonyms, self._others, english.synonyms)
            others = ((w, v) for v in values for source in sources for w in source.get(v, ()))
            meanings: dict[str, set[str]] = {}
            for word, value in others:
                for each in (word, *english.synonyms.get(word, ())):
                    meanings.setdefault(each, set()).add(value)
            clear = ((word, min(found)) for word, found in meanings.items() if len(found) == 1)
            self._phrases = Phrases([*zip(values, values, strict=True), *clear])
        return self._phrases

    def vocabulary(self, english: English) -> frozenset[str]:
        return self.phrases(english).words

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        matches = said.find(self.phrases(said.english))
        for match in matches:
            # An option such as "Ask" or "The Place" is an everyday word unless it was asked for.
            words = tuple(said.words[n] for n in match.span)
            is_synonym = len(words) > 1 and words != plain(match.meaning)
            if asked or is_synonym or not said.english.filler.words.issuperset(words):
                yield Found(match.span, match.meaning)
        if matches:
            return
        place = self._names.misheard(said)
        if asked and not place and len(self.options) <= _FEW:
            place = position(said, len(self.options))
        if asked and not place:
            telling = [n for n, word in enumerate(said.words) if word not in said.english.common]
            place = self._names.shortened(said, telling)
        if place:
            yield Found(place[0], self.options[place[1]])

    def either(self, first: JsonValue, second: JsonValue) -> JsonValue:
        return second if first not in self._offered and second in self._offered else first

    def fits(self, value: JsonValue) -> bool:
        return str(value) in self._offered or str(value) in self._others

    def buttons(self) -> Sequence[str]:
        return self.options if len(self.options) <= _FEW else ()

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        if not self.options:
            return line("no_options")
        if len(self.options) <= _FEW:
            return line("options", options=self.options)
        spread = self.options[:: len(self.options) // _EXAMPLES][:_EXAMPLES]
        return line("examples", options=spread, count=len(self.options))


def position(said: Utterance, count: int) -> tuple[range, int] | None:
    """Which of `count` things "the second one" or "the last" picks."""
    for match in said.find(said.english.positions):
        if int(match.meaning) < count:
            return match.span, int(match.meaning)
    last = said.find(said.english.last)
    return (last[0].span, count - 1) if last and count else None
