"""The repair that a Rasa form gains, where the project has written none of its own."""

from pydantic import JsonValue

from socialbot.dm.forms.listener import Repair
from socialbot.rasa.actions import listed
from socialbot.rasa.dialogue import Dialogue
from socialbot.rasa.tracker import RETURNING, slot_set

_MOST_OPTIONS = 8


def repair(dialogue: Dialogue, wanted: Repair) -> None:
    turn, filled = dialogue.turn, _filled(dialogue)
    match wanted:
        case Repair.CANCEL:
            return cancel(dialogue, turn.line("form.cancelled"))
        case Repair.RESTART:
            dialogue.apply([slot_set(name, None) for name in filled])
            words: str | None = turn.line("form.restarted")
        case Repair.BACK if filled:
            dialogue.apply([slot_set(list(filled)[-1], None)])
            words = turn.line("form.undone")
        case Repair.BACK | Repair.REVIEW:
            values = [_spoken(dialogue, name, value) for name, value in filled.items()]
            words = turn.line("form.so_far" if values else "form.nothing_yet", values=values)
        case Repair.WHY:
            words = turn.line("form.why")
        case Repair.SKIP:
            words = turn.line("form.needed")
        case _:
            words = hint(dialogue)
    return ask_again(dialogue, words)


def cancel(dialogue: Dialogue, words: str) -> None:
    """The answers go too, or the next attempt would begin with them."""
    dialogue.apply([slot_set(name, None) for name in _filled(dialogue)])
    dialogue.leave_form()
    dialogue.say(words)
    if dialogue.waiting:
        dialogue.say(dialogue.turn.line("form.back"))
        form = dialogue.waiting[-1]
        dialogue.perform(form)


def ask_again(dialogue: Dialogue, *words: str | None) -> None:
    dialogue.say(*words)
    if form := dialogue.tracker.loop:
        dialogue.decline(form)
        dialogue.perform(form, policy=RETURNING)


def hint(dialogue: Dialogue) -> str | None:
    """The slot's values, or else the titles of the buttons that it was asked for with."""
    turn, slot = dialogue.turn, dialogue.domain.slots.get(dialogue.tracker.requested or "")
    if not slot:
        return None
    if slot.type == "bool":
        return turn.line("form.hint_yes_no")
    options = [str(value) for value in slot.values]
    options = options or [button.title for button in (turn.place.buttons if turn.place else ())]
    if len(options) > _MOST_OPTIONS:
        return turn.line("form.examples", count=len(options), options=options[:3])
    if options:
        return turn.line("form.options", options=options)
    if slot.type == "float":
        return turn.line("form.hint_number")
    is_free = any(mapping.type == "from_text" for mapping in slot.mappings)
    return turn.line("form.hint_text") if is_free else None


def _filled(dialogue: Dialogue) -> dict[str, JsonValue]:
    tracker = dialogue.tracker
    names = dialogue.domain.forms[tracker.loop].required_slots if tracker.loop else []
    return {name: tracker.slots[name] for name in names if tracker.slots[name] is not None}


def _spoken(dialogue: Dialogue, name: str, value: JsonValue) -> str:
    key = "rasa.value" if not isinstance(value, bool) else "rasa.on" if value else "rasa.off"
    text = ", ".join(map(str, listed(value) or [value]))
    return dialogue.turn.line(key, label=name.replace("_", " "), value=text)
