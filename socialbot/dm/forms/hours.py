"""Whether the number in "make it 8" is a count or an hour."""

from collections.abc import Sequence
from dataclasses import replace

from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.moments import Moment, Time
from socialbot.dm.forms.slots import Progress, Slot
from socialbot.dm.forms.utterance import Utterance

_NEAR_HOURS = 2


def with_hour(heard: Heard, said: Utterance, slots: Sequence[Slot], progress: Progress) -> Heard:
    """A bare correction is about the answer just given. Failing that, a near hour is a rival."""
    english = said.english
    if len(heard.values) != 1 or heard.refused or not said.has(english.corrections):
        return heard
    [(name, number)] = heard.values.items()
    if type(number) is not int or not 1 <= number <= 12 or progress.latest == [name]:
        return heard
    span = heard.spans[name]
    rest = {word for n, word in enumerate(said.words) if n not in span}
    is_bare = len(span) == 1 and rest <= english.common - {"for", "us"}
    is_answer = name == progress.asked and said.find(english.corrections) == said.find(
        english.settings
    )
    for slot in slots if is_bare and not is_answer else ():
        current = progress.values.get(slot.name)
        if not isinstance(slot.kind, Time | Moment) or not (
            near := slot.kind.near(current, number)
        ):
            continue
        hours, value = near
        count = progress.values.get(name)
        if slot.name in progress.latest and name not in progress.latest and hours <= _NEAR_HOURS:
            return replace(heard, values={slot.name: value})
        if 0 < hours <= _NEAR_HOURS and isinstance(count, int) and abs(count - number) > 2 * hours:
            return replace(heard, values={}, rivals={name: number, slot.name: value})
    return heard
