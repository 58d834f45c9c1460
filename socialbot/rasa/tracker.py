"""A conversation as Rasa keeps it: a list of events, from which everything else follows."""

from dataclasses import dataclass, replace

from pydantic import BaseModel, JsonValue

from socialbot.rasa.domain import REQUESTED_SLOT, Domain

# These bound the saved state, so that turn 500 costs what turn 5 does.
_TURNS = 10
_EVENTS = 200


class Intent(BaseModel):
    name: str | None = None
    confidence: float | None = 1.0


class Found(BaseModel, extra="allow"):
    """An entity in a message."""

    entity: str
    value: JsonValue = None
    role: str | None = None
    group: str | None = None
    negated: bool = False


class Message(BaseModel, extra="allow"):
    text: str | None = None
    intent: Intent = Intent()
    entities: list[Found] = []
    full_intent: str | None = None
    """ "faq/hours" where the intent is "faq"."""


class Event(BaseModel, extra="allow"):
    event: str
    name: str | None = None
    value: JsonValue = None
    text: str | None = None
    parse_data: Message | None = None
    policy: str | None = None
    timestamp: float | None = None


def slot_set(name: str, value: JsonValue) -> Event:
    return Event(event="slot", name=name, value=value)


def loop_set(name: str | None) -> Event:
    return Event(event="active_loop", name=name)


RETURNING = "return_to_form"
"""The policy of a form's action after a digression that rules and stories need not see."""


class History(BaseModel):
    """The latest events, and how things stood before them."""

    slots: dict[str, JsonValue] = {}
    loop: str | None = None
    paused: bool = False
    is_whole: bool = True
    events: list[Event] = []


@dataclass(frozen=True)
class Moment:
    """A message (`/intent`) or an action, and how things stood after it."""

    name: str
    slots: dict[str, JsonValue]
    loop: str | None
    entities: frozenset[str] = frozenset()
    is_first: bool = False

    @property
    def is_message(self) -> bool:
        return self.name.startswith("/")


class Tracker:
    def __init__(self, domain: Domain, history: History) -> None:
        self._domain = domain
        self._initial = {name: slot.initial_value for name, slot in domain.slots.items()}
        self._initial[REQUESTED_SLOT] = None
        self._replay(history, history.events)

    def _replay(self, start: History, events: list[Event]) -> None:
        self._start = start
        self.slots = self._initial | {k: v for k, v in start.slots.items() if k in self._initial}
        self.loop = start.loop if start.loop in self._domain.forms else None
        self.paused = start.paused
        self.rejected = False
        """Has the form declined a message, and not run since?"""
        self.message = Message()
        self.action: str | None = None
        self.followup: str | None = None
        self.path: list[Moment] = []
        self.events: list[Event] = []
        self.apply(*events)

    @property
    def requested(self) -> str | None:
        slot = self.slots[REQUESTED_SLOT]
        return slot if self.loop and isinstance(slot, str) else None

    @property
    def just_heard(self) -> bool:
        return bool(self.path) and self.path[-1].is_message

    def set_this_turn(self) -> dict[str, JsonValue]:
        since = self.events[self._last("user") :]
        return {e.name: e.value for e in since if e.event == "slot" and e.name}

    def before_message(self) -> "Tracker":
        return self._upto(self._last("user"))

    def copy(self) -> "Tracker":
        return self._upto(len(self.events))

    def apply(self, *events: Event) -> None:
        for event in events:
            match event.event:
                case "restart" | "session_started":
                    self._replay(History(), [])
                case "rewind":
                    self._replay(self._start, self.events[: max(self._last("user") - 1, 0)])
                case "undo":
                    self._replay(self._start, self.events[: self._last("action")])
                case _:
                    self.events.append(event)
                    self._note(event)

    def _note(self, event: Event) -> None:
        match event.event:
            case "user":
                self.message, self.followup = event.parse_data or Message(text=event.text), None
                entities = frozenset(found.entity for found in self.message.entities)
                is_first = self._start.is_whole and not any(m.is_message for m in self.path)
                name = f"/{self.message.intent.name}"
                self.path.append(Moment(name, self.slots, self.loop, entities, is_first))
            case "action" if event.name:
                self._acted(event.name, event.policy)
            case "slot" if event.name in self._initial:
                self.slots = self.slots | {event.name: event.value}
            case "reset_slots":
                self.slots = self._initial
            case "active_loop":
                self.loop = event.name if event.name in self._domain.forms else None
                self.rejected = False
            case "action_execution_rejected":
                self.rejected = self.rejected or event.name == self.loop
            case "followup":
                self.followup = event.name
            case "pause" | "resume":
                self.paused = event.event == "pause"
        if self.path and event.event in ("slot", "reset_slots", "active_loop"):
            self.path[-1] = replace(self.path[-1], slots=self.slots, loop=self.loop)

    def _acted(self, name: str, policy: str | None) -> None:
        self.action, self.followup = name, None
        if name == self.loop:
            # A form is one step of the path, however many turns it takes.
            earlier = [n for n, moment in enumerate(self.path) if moment.name == name][-1:]
            answered = not self.rejected and all(m.is_message for m in self.path[-1:])
            if earlier and (policy == RETURNING or (answered and earlier[0] >= len(self.path) - 2)):
                del self.path[earlier[0] :]
            self.rejected = False
        if name != "action_listen":
            self.path.append(Moment(name, self.slots, self.loop))

    def _last(self, kind: str) -> int:
        return max((n for n, event in enumerate(self.events) if event.event == kind), default=0)

    def _upto(self, end: int) -> "Tracker":
        return Tracker(self._domain, self._start.model_copy(update={"events": self.events[:end]}))

    def history(self) -> History:
        turns = [n for n, event in enumerate(self.events) if event.event == "user"]
        recent = [n for n in turns[-_TURNS:] if len(self.events) - n <= _EVENTS] or turns[-1:]
        if recent == turns:
            return self._start.model_copy(update={"events": self.events})
        start = self._upto(recent[0]).outcome()
        return start.model_copy(update={"events": self.events[recent[0] :]})

    def outcome(self) -> History:
        """How things stand, without the events that led there."""
        return History(slots=self.slots, loop=self.loop, paused=self.paused, is_whole=False)

    def as_json(self, sender: str) -> dict[str, object]:
        """As the action server expects it."""
        message = self.message.model_dump(exclude_none=True)
        return {
            "sender_id": sender,
            "slots": self.slots,
            "latest_message": {**message, "intent_ranking": [message["intent"]]},
            "events": [event.model_dump(exclude_unset=True) for event in self.events],
            "active_loop": {"name": self.loop, "rejected": self.rejected} if self.loop else {},
            "latest_action_name": self.action,
            "latest_input_channel": "rest",
            "followup_action": self.followup,
            "paused": self.paused,
        }
