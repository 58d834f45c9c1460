"""One task's vocabulary, and what a turn says about its slots or about the task itself."""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum, auto

from socialbot.dm.forms.english import English, plain
from socialbot.dm.forms.hearing import Heard, Hearing
from socialbot.dm.forms.hours import with_hour
from socialbot.dm.forms.slots import Cues, Progress, Slot
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Setup
from socialbot.dm.turn import Turn


class Repair(StrEnum):
    """The labels of `knowledge/meanings/form.yml`."""

    CANCEL = auto()
    RESTART = auto()
    BACK = auto()
    WHY = auto()
    OPTIONS = auto()
    SKIP = auto()
    UNSURE = auto()
    REVIEW = auto()


_SURE = {"cancel": 0.7, "restart": 0.7, "back": 0.7, "skip": 0.6}


class Listener:
    """`texts` hold the words that belong to the task, such as its examples."""

    def __init__(self, setup: Setup, english: English, texts: Iterable[str]) -> None:
        self.english = english
        self._own = frozenset(word for text in texts for word in plain(text))
        examples = setup.meanings["form"]
        self._repair_words = {
            repair: {word for text in examples.get(repair, ()) for word in plain(text)}
            for repair in Repair
        }
        self._cues: dict[str, Cues] = {}
        self._known: tuple[Sequence[Slot], frozenset[str]] = ((), self._own)

    def read(self, turn: Turn, slots: Sequence[Slot]) -> Utterance:
        last, known = self._known
        if slots != last:
            known = self._own.union(
                *(self.cues(slot).vocabulary for slot in slots),
                *(slot.kind.vocabulary(self.english) for slot in slots),
            )
            self._known = slots, known
        return Utterance(turn, self.english, known)

    def hear(
        self,
        said: Utterance,
        slots: Sequence[Slot],
        progress: Progress,
        ignored: Collection[int] = (),
        request: bool = False,
    ) -> Heard:
        cued = [(slot, self.cues(slot)) for slot in slots]
        heard = Hearing(said, cued, progress, ignored, request).result()
        return with_hour(heard, said, slots, progress)

    def repair(self, said: Utterance) -> Repair | None:
        """A repair can lose the user's answers, so it may not hold a word about anything else."""
        turn = said.turn
        for segment in (None, *reversed(turn.segments)) if len(turn.segments) > 1 else (None,):
            label, confidence = turn.meaning("form", segment)
            if label in self._repair_words and confidence >= _SURE.get(label, 0):
                repair = Repair(label)
                span = said.covering(segment.start, segment.end) if segment else said.everything
                words = self._repair_words[repair]
                if sum(said.words[n] not in words for n in said.strange(span)) <= len(span) // 6:
                    return repair
        return None

    def cues(self, slot: Slot) -> Cues:
        if slot.name not in self._cues:
            self._cues[slot.name] = Cues.of(slot, self.english)
        return self._cues[slot.name]
