"""Rasa's form loop: validate what was given, then ask for what is missing."""

from pydantic import JsonValue

from socialbot.rasa.actions import Run
from socialbot.rasa.domain import REQUESTED_SLOT
from socialbot.rasa.mappings import Extraction
from socialbot.rasa.server import Declined
from socialbot.rasa.tracker import Event, Tracker, loop_set, slot_set


def form_events(run: Run, form: str) -> list[Event]:
    """Raises Declined if the user's message gave the form nothing."""
    tracker = run.tracker.copy()
    required = run.domain.forms[form].required_slots
    if tracker.loop != form:
        events = [loop_set(form), slot_set(REQUESTED_SLOT, None)]
        tracker.apply(*events)
        # A value that was checked or changed since the message came must not be extracted anew.
        found = Extraction(run.domain, tracker, starting=True).values()
        settled = tracker.set_this_turn()
        events += [slot_set(name, value) for name, value in found.items() if name not in settled]
        tracker.apply(*events[2:])
        given = {name: tracker.slots[name] for name in required if tracker.slots[name] is not None}
        checked = _validated(run, form, tracker, given)
    elif tracker.just_heard and not tracker.rejected:
        events, checked = [], _answered(run, form, tracker)
    else:
        events, checked = [], _validated(run, form, tracker, {})

    events += checked
    if any(event.event == "action_execution_rejected" for event in checked):
        return events
    tracker.apply(Event(event="action", name=form), *checked)
    chosen = [e.value for e in checked if e.event == "slot" and e.name == REQUESTED_SLOT]
    missing = next((name for name in required if tracker.slots[name] is None), None)
    wanted = chosen[-1] if chosen else missing
    if wanted is None or tracker.loop != form:
        closing = [loop_set(None)] if tracker.loop == form else []
        return [*events, slot_set(REQUESTED_SLOT, None), *closing]
    events.append(slot_set(REQUESTED_SLOT, wanted))
    tracker.apply(events[-1])
    if question := run.domain.question(form, str(wanted)):
        return events + run.events_of(question, tracker)
    return [*events, _line(run, "form.ask_other", label=str(wanted).replace("_", " "))]


def _answered(run: Run, form: str, tracker: Tracker) -> list[Event]:
    asked = tracker.requested
    own = (*run.domain.forms[form].required_slots, asked)
    given = {name: value for name, value in tracker.set_this_turn().items() if name in own}
    # A slot that the user has just emptied is asked for again. Validators expect a value.
    events = _validated(run, form, tracker, {k: v for k, v in given.items() if v is not None})
    checked = {e.name: e.value for e in events if e.event == "slot" and e.name != REQUESTED_SLOT}
    steers = any(e.event in ("action_execution_rejected", "active_loop") for e in events)
    if asked and not (given or checked or steers):
        raise Declined

    before = tracker.before_message().slots
    changes = {
        name: checked.get(name, value)
        for name, value in given.items()
        if name != asked and value is not None and before.get(name) is not None
    }
    if kept := {name: before[name] for name, value in changes.items() if value is None}:
        # An invalid value never replaces a good one.
        events = [e for e in events if e.name != REQUESTED_SLOT]
        events += [slot_set(name, value) for name, value in kept.items()]
        events.append(_line(run, "form.kept", value=", ".join(map(str, kept.values()))))
        restored = tracker.copy()
        restored.apply(*events)
        return events + _validated(run, form, restored, {})
    changed = [value for name, value in changes.items() if value != before[name]]
    if changed and not any(event.event == "bot" for event in events):
        events.append(_line(run, "form.changed", values=changed))
    return events


def _validated(run: Run, form: str, tracker: Tracker, given: dict[str, JsonValue]) -> list[Event]:
    """rasa-sdk validates the unbroken run of slot events at the very end of the tracker."""
    if (action := f"validate_{form}") not in run.domain.custom_actions:
        return []
    draft = tracker.copy()
    draft.apply(Event(event="action", name=form), *(slot_set(k, v) for k, v in given.items()))
    return run.events_of(action, draft)


def _line(run: Run, key: str, **values: object) -> Event:
    return Event(event="bot", text=run.turn.line(key, **values))
