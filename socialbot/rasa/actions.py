"""Run one action on a tracker: a response, one of Rasa's own, or one on the action server."""

import logging
from dataclasses import dataclass, field

from pydantic import JsonValue

from socialbot.dm.turn import Turn
from socialbot.rasa.domain import REQUESTED_SLOT, Domain
from socialbot.rasa.mappings import Extraction
from socialbot.rasa.responses import MEDIA, Utterance, render
from socialbot.rasa.server import ActionServer, Declined
from socialbot.rasa.tracker import Event, Tracker, loop_set, slot_set

log = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 0.15
"""Kept back from the action server, for gating and committing the reply."""
_VALIDATE_MAPPINGS = "action_validate_slot_mappings"


@dataclass
class Run:
    """The work of one turn. `said` gathers the bot's messages."""

    turn: Turn
    domain: Domain
    server: ActionServer
    tracker: Tracker
    said: list[Utterance] = field(default_factory=list)

    def say(self, *texts: str | None) -> None:
        """Our own words, which are no part of the tracker."""
        self.said += [{"text": text} for text in texts if text]

    def record(self, action: str, events: list[Event], policy: str | None = None) -> None:
        self.tracker.apply(Event(event="action", name=action, policy=policy))
        self.apply(events)

    def apply(self, events: list[Event]) -> None:
        for event in events:
            if event.event == "bot":
                data = (event.model_extra or {}).get("data") or {}
                self.said.append({**(data if isinstance(data, dict) else {}), "text": event.text})
            elif event.event == "reminder":
                log.warning("An action scheduled a reminder. Reminders are not supported.")
            self.tracker.apply(event)

    def events_of(self, action: str, tracker: Tracker, ticket: str | None = None) -> list[Event]:
        """What an action other than a form says and does. Nothing is applied yet."""
        if action in self.domain.custom_actions:
            return self._remote(action, tracker, ticket)
        match action:
            case "action_deactivate_loop":
                return [loop_set(None), slot_set(REQUESTED_SLOT, None)]
            case "action_restart":
                return [*self._response("utter_restart", tracker), Event(event="restart")]
            case "action_back":
                rewind = Event(event="rewind")
                return [*self._response("utter_back", tracker), rewind, rewind]
            case "action_session_start":
                carried = self.domain.session_config.carry_over_slots_to_new_session
                slots = [slot_set(name, tracker.slots[name]) for name in self.domain.slots]
                return [Event(event="session_started"), *(slots if carried else ())]
            case "action_default_fallback" | "action_two_stage_fallback":
                return [*self._response("utter_default", tracker), Event(event="rewind")]
            case "action_default_ask_rephrase":
                return self._response("utter_ask_rephrase", tracker)
        return self._response(action, tracker)

    def extract(self, extraction: Extraction) -> None:
        """Fill slots from the latest message. These actions may only set slots and speak."""
        tracker = self.tracker
        found = [slot_set(name, value) for name, value in extraction.values().items()]
        for action in extraction.custom_actions():
            found += self._extracted(action, tracker)
        self.apply(sorted(found, key=lambda event: event.event == "slot"))
        if _VALIDATE_MAPPINGS in self.domain.custom_actions:
            self.apply(self._extracted(_VALIDATE_MAPPINGS, tracker))

    def _extracted(self, action: str, tracker: Tracker) -> list[Event]:
        try:
            return [e for e in self._remote(action, tracker) if e.event in ("slot", "bot")]
        except Declined:
            return []

    def _remote(self, action: str, tracker: Tracker, ticket: str | None = None) -> list[Event]:
        seconds = self.turn.seconds_left - _SECONDS_TO_FINISH
        result = self.server.run(action, _sender(self.turn.user.id), tracker, seconds, ticket)
        spoken = [self._reply(response, tracker) for response in result.responses]
        return [*(_bot(utterance) for utterance in spoken if utterance), *result.events]

    def _reply(self, given: dict[str, JsonValue], tracker: Tracker) -> Utterance:
        """An action's own text is never a template, though it may name one."""
        name = given.get("response") or given.get("template")
        utterance = self._render(str(name), tracker, given) if name else {}
        buttons = [b for each in (utterance, given) for b in listed(each.get("buttons"))]
        own = {key: given[key] for key in ("text", *MEDIA) if given.get(key)}
        return utterance | own | ({"buttons": buttons} if buttons else {})

    def _response(self, name: str, tracker: Tracker) -> list[Event]:
        utterance = self._render(name, tracker, {})
        return [_bot(utterance)] if utterance else []

    def _render(self, name: str, tracker: Tracker, values: dict[str, JsonValue]) -> Utterance:
        retrieved = f"utter_{tracker.message.full_intent}"
        key = retrieved if retrieved.startswith(f"{name}/") else name
        values = {k: v for k, v in values.items() if v is not None or k not in tracker.slots}
        return render(self.domain.responses.get(key, ()), tracker.slots, values, self.turn.random)


def listed(value: JsonValue) -> list[JsonValue]:
    return value if isinstance(value, list) else []


def _bot(utterance: Utterance) -> Event:
    data = {key: value for key, value in utterance.items() if key != "text"}
    text = None if utterance.get("text") is None else str(utterance["text"])
    return Event.model_validate({"event": "bot", "text": text, "data": data})


def _sender(user: str) -> str:
    """The id as a client of the Rasa channel gave it, unless that looks like another channel's."""
    sender = user.removeprefix("rasa:")
    return user if ":" in sender else sender
