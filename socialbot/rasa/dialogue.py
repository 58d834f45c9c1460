"""Take in a message, then run actions until it is the user's turn again."""

import logging
from dataclasses import dataclass, field

from socialbot.rasa.actions import Run
from socialbot.rasa.domain import REQUESTED_SLOT
from socialbot.rasa.forms import form_events
from socialbot.rasa.mappings import Extraction
from socialbot.rasa.policy import Policy, Prediction
from socialbot.rasa.server import ActionError, Declined
from socialbot.rasa.tracker import RETURNING, Event, Message, loop_set, slot_set

log = logging.getLogger(__name__)

_MOST_ACTIONS = 20
_SHORTCUTS = ("restart", "back", "session_start")
"""Intents that run Rasa's action of the same name, whatever else is going on."""


class Unhandled(Exception):
    """No form, rule or story has a use for the message."""


@dataclass
class Dialogue(Run):
    policy: Policy = field(kw_only=True)
    waiting: list[str] = field(default_factory=list)
    """Forms that another one has interrupted."""
    anywhere: bool = True
    """May this message enter a story in the middle?"""
    returns: bool = True
    """Should an interrupted form put its question again?"""
    ticket: str | None = None
    """Names the request that custom actions now run for."""
    failed: str | None = None
    """The action that raised ActionError."""

    def hear(self, message: Message) -> None:
        tracker = self.tracker
        user = Event(
            event="user",
            text=message.text,
            parse_data=message,
            timestamp=self.turn.now.timestamp(),
        )
        tracker.apply(Event(event="action", name="action_listen"), user)
        if tracker.rejected and not self.steers():
            tracker.apply(loop_set(tracker.loop))

    def predict(self) -> Prediction | None:
        return self.policy.predict(self.tracker.path, self.anywhere) if self.tracker.path else None

    def steers(self) -> bool:
        """Has the project a path for this message in the middle of this form?"""
        prediction = self.predict()
        return bool(prediction and prediction.action and prediction.in_form)

    def decline(self, action: str) -> None:
        self.tracker.apply(Event(event="action_execution_rejected", name=action))

    def proceed(self, effects: bool = False) -> str | None:
        """Without `effects`, stop before the first custom action, and return its name."""
        declined: list[str] = []
        for _ in range(_MOST_ACTIONS):
            action, policy = self._next()
            # A form that has declined a message may still be told to put its question again.
            is_spent = declined.count(action or "") > (action in self.domain.forms)
            if not action or action == "action_listen" or is_spent or self.tracker.paused:
                if self.tracker.just_heard and not effects:
                    raise Unhandled
                return None
            if action in self.domain.custom_actions and not effects:
                return action
            if not self.perform(action, policy):
                declined.append(action)
        log.warning("A rule or story ran %d actions in one turn, and was stopped.", _MOST_ACTIONS)
        return None

    def perform(self, action: str, policy: str | None = None) -> bool:
        """False if the action declined. If it fails, the tracker is as it was before."""
        interrupted = self.tracker.loop
        try:
            if action in self.domain.forms and action not in self.domain.custom_actions:
                events = form_events(self, action)
            else:
                events = self.events_of(action, self.tracker, self.ticket)
        except Declined:
            self.decline(action)
            return False
        except ActionError:
            self.failed = action
            raise
        if action in self.domain.forms:
            self.waiting = [form for form in self.waiting if form != action]
            if interrupted and interrupted != action and policy == RETURNING:
                self.waiting.append(interrupted)
        if any(event.event == "action_execution_rejected" for event in events):
            self.apply([e for e in events if e.event != "action_execution_rejected"])
            self.decline(action)
            return False
        self.record(action, events, policy)
        kinds = {event.event for event in events}
        if "user" in kinds:
            self.extract(Extraction(self.domain, self.tracker))
        elif kinds & {"rewind", "restart", "session_started"}:
            # What was taken back has been answered already, so nothing follows from it.
            followup = self.tracker.followup
            self.tracker.apply(Event(event="followup", name=followup or "action_listen"))
        return True

    def apologise(self) -> None:
        self.perform("action_default_fallback")
        self.say(None if self.said else self.turn.line("system.missed"))

    def leave_form(self) -> None:
        self.tracker.apply(loop_set(None), slot_set(REQUESTED_SLOT, None))

    def _next(self) -> tuple[str | None, str | None]:
        """The action, and RETURNING if it moves between a form and something unrelated."""
        tracker, form = self.tracker, self.tracker.loop
        if tracker.followup:
            return tracker.followup, None
        if tracker.just_heard and tracker.message.intent.name in _SHORTCUTS:
            return f"action_{tracker.message.intent.name}", None
        if form and not tracker.rejected:
            return (form if tracker.just_heard or tracker.action != form else None), None
        prediction = self.predict()
        in_form = bool(prediction and prediction.in_form)
        if prediction and prediction.action:
            is_switch = form and not in_form and prediction.action in self.domain.forms
            return prediction.action, RETURNING if is_switch else None
        if tracker.just_heard or in_form or not self.returns:
            return None, None
        if not form and self.waiting:
            self.say(self.turn.line("form.back"))
            return self.waiting[-1], None
        return form, RETURNING
