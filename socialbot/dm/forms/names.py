"""The slot for a person's name."""

from collections.abc import Iterator

from pydantic import JsonValue
from rapidfuzz.distance import JaroWinkler

from socialbot.dm.forms.kinds import Found, Text, Wording
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.turn import Turn
from socialbot.nlu import Act
from socialbot.nlu.lexicon import is_known

_LONGEST_NAME = 3
_ALIKE = 0.7
"""A word this like the name that stands is a new spelling of it, as in "no, cate"."""


class PersonName(Text):
    expecting = ("name",)

    def find(self, said: Utterance, asked: bool, current: JsonValue) -> Iterator[Found]:
        letters = [n for n, word in enumerate(said.words) if len(word) == 1 and word.isalpha()]
        run = range(letters[0], letters[-1] + 1) if letters else range(0)
        if len(run) == len(letters) > 2 and (asked or "name" in said.words):
            yield Found(said.everything, "".join(said.words[n] for n in run).title())
            return
        names = said.entities("name")
        cues = said.english.name_cues
        starts = [match.span.stop for match in said.find(cues)]
        own_name = said.turn.understanding.user_name
        cued = [
            (s, e)
            for s, e in names
            if any(n in s for n in starts) or (e.name == own_name and not _is_listed(said, s))
        ]
        for span, entity in cued or [each for each in names if _is_given(said, each[0], asked)]:
            # A misspelt "under" looks like a first name.
            own = range(max([span.start, *(n for n in starts if n in span)]), span.stop)
            yield Found(own, entity.name if own == span else _as_name(said.written(own)))
        if names:
            return
        # The NLU misses rare names.
        if rest := said.strange(range(starts[-1] if starts else 0, len(said.words))):
            span = range(rest[0], rest[0] + 1)
            while span.stop in rest and span.stop in said.clause(span.start):
                span = range(span.start, span.stop + 1)
            text = said.written(span)
            rare = text.istitle() or not all(is_known(said.words[n]) for n in span)
            alone = asked and rare and span == said.everything and not said.turn.has(Act.NONSENSE)
            is_respelt = JaroWinkler.similarity(text.lower(), str(current or "").lower()) > _ALIKE
            alone = alone or (is_respelt and said.has(said.english.corrections))
            lettered = not any(map(str.isdigit, text))
            if (span.start in starts or alone) and len(span) <= _LONGEST_NAME and lettered:
                yield Found(span, _as_name(text), guess=True)

    def spoken(self, value: JsonValue, label: str, turn: Turn) -> str:
        return f"the name {value}"

    def hint(self, value: JsonValue, turn: Turn, line: Wording) -> str:
        return line("hint_name")


def _is_given(said: Utterance, span: range, asked: bool) -> bool:
    """Unasked, a name with no cue is a companion's, unless it is all that the turn corrects."""
    if asked or span == said.everything or "name" in said.words:
        return True
    english = said.english
    corrects = said.has(english.corrections) or said.has(english.negations)
    return corrects and not _is_listed(said, span)


def _is_listed(said: Utterance, span: range) -> bool:
    return not {"and", "with"}.isdisjoint(said.words[max(span.start - 1, 0) : span.stop + 1])


def _as_name(text: str) -> str:
    return text.title() if text.islower() else text
