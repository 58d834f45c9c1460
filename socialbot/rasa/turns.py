"""One turn of a Rasa project: its own handling first, then repair, and a server that may fail."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from socialbot.dm.forms.kinds import agreement, is_chat
from socialbot.dm.forms.listener import Listener
from socialbot.dm.forms.task import PATIENCE
from socialbot.dm.say import Effect, Flow, Say, ask, tell
from socialbot.dm.turn import Turn
from socialbot.nlu import Act
from socialbot.rasa.dialogue import Dialogue, Unhandled
from socialbot.rasa.mappings import Extraction
from socialbot.rasa.messages import FALLBACK_INTENT, from_payload, from_speech
from socialbot.rasa.policy import Prediction
from socialbot.rasa.project import Project
from socialbot.rasa.repair import ask_again, cancel, hint, repair
from socialbot.rasa.server import ActionError, ActionServer, NotRun, StillRunning
from socialbot.rasa.sessions import Pending, Session, spoken
from socialbot.rasa.tracker import Event, Found, Intent, Tracker

log = logging.getLogger(__name__)

SURE = 0.9
"""At this confidence a message is like the project's own examples."""

# What the bot has asked, as the step of its place.
_RETRY, _WAIT, _WAVER = "retry", "wait", "waver"


class RasaTurn:
    def __init__(
        self, turn: Turn, project: Project, server: ActionServer, listener: Listener
    ) -> None:
        self._turn, self._project, self._server, self._listener = turn, project, server, listener
        self._step = turn.place.step if turn.place else None
        self._said = listener.read(turn, ())
        self._payload = from_payload(turn.text, project.domain)
        self._message = self._payload or from_speech(turn.understanding, project.domain)
        if not self._payload and turn.place and turn.place.is_task and is_chat(self._said):
            self._message.entities = [e for e in self._message.entities if self._is_value(e)]
        self._is_own = bool(self._payload) or (
            turn.understanding.intent is not None and turn.understanding.confidence >= SURE
        )
        self._leaving = False
        self._session = Session.load(turn)
        domain = project.domain
        self._dialogue = Dialogue(
            self._turn,
            domain,
            self._server,
            Tracker(domain, self._session.history),
            policy=self._project.policy,
            waiting=[form for form in self._session.waiting if form in domain.forms],
        )

    def _is_value(self, found: Found) -> bool:
        """ "Can i have a large?" gives a size, and "what sizes are there?" does not."""
        is_request = self._turn.has(Act.COMMAND) or self._said.is_wish
        is_figure = any(map(str.isdigit, str(found.value)))
        return is_request or is_figure or str(found.value).lower() in self._project.values

    def take(self, act: Callable[["RasaTurn"], Say | None]) -> Say | None:
        """No action with effects runs in here, so after a failure nothing of the turn is kept."""
        try:
            if self._session.is_over(self._turn.now, self._project.domain.session_config):
                self._session = Session()
                self._dialogue.waiting = []
                self._dialogue.perform("action_session_start")
            return act(self)
        except Unhandled:
            return None
        except ActionError as error:
            log.warning("%s", error)
            key = "rasa.slow_check" if isinstance(error, StillRunning) else "rasa.no_check"
            return self._as_before(self._turn.line(key))

    def reply(self) -> Say | None:
        if say := self._about_pending() or self._about_giving_up():
            return say
        dialogue, turn = self._dialogue, self._turn
        in_form = bool(dialogue.tracker.loop)
        if dialogue.tracker.paused:
            if self._message.intent.name != "restart":
                return tell(turn.line("rasa.paused"))
            dialogue.apply([Event(event="resume")])
        dialogue.hear(self._message)
        prediction = self._prediction(in_form)
        action = prediction.action if prediction else None
        steers = bool(prediction and action and (prediction.in_form or prediction.leaves_form))

        is_answer = not in_form or self._is_answer(action, steers)
        is_correction = (
            bool(self._payload) or turn.no or self._said.has(self._said.english.corrections)
        )
        extraction = Extraction(dialogue.domain, dialogue.tracker, is_answer, is_correction)
        wanted = self._listener.repair(self._said) if in_form and not self._payload else None
        if wanted and not steers and not self._is_taken(extraction, action):
            repair(dialogue, wanted)
            return self._finish()
        if not self._payload and turn.surely_means("system") == "stop":
            if not action and not self._is_own:
                return None
            self._leaving = bool(action) and not (in_form and (steers or wanted))
            dialogue.returns = not self._leaving

        dialogue.extract(extraction)
        self._session.withheld = None if is_answer else turn.text
        form = dialogue.tracker.loop
        # What no intent fits and no form takes is for `fall_back`, after small talk has had a go.
        if self._message.intent.name == FALLBACK_INTENT and not (form and dialogue.perform(form)):
            return None
        return self._finish(dialogue.proceed())

    def _prediction(self, in_form: bool) -> Prediction | None:
        """A stray "yes", or a stale button, must not set off what some story does after one."""
        dialogue = self._dialogue
        if self._message.intent.name == FALLBACK_INTENT:
            return None
        if self._payload:
            prediction = dialogue.predict()
            is_stray = bool(prediction and prediction.action in dialogue.domain.custom_actions)
        else:
            is_stray = agreement(self._said) is not None
        dialogue.anywhere = not (is_stray or in_form)
        return dialogue.predict()

    def _is_taken(self, extraction: Extraction, action: str | None) -> bool:
        """Has the project a better use for a message that sounds like repair?"""
        if self._is_own and (action or replace(extraction, is_answer=False).values()):
            return True
        is_plain = any(self._turn.surely_means("form", s) for s in (None, *self._turn.segments))
        return not is_plain and bool(extraction.values())

    def _is_answer(self, action: str | None, steers: bool) -> bool:
        """May a slot that takes any text have this message?"""
        if self._turn.text == self._session.withheld:
            return True
        if steers or (self._is_own and action not in (None, self._dialogue.tracker.loop)):
            return False
        return bool(self._payload) or not (is_chat(self._said) or self._turn.surely_means("system"))

    def fall_back(self) -> Say | None:
        """Nobody had a use for the message."""
        dialogue, turn, session = self._dialogue, self._turn, self._session
        if session.pending and self._step:
            return self._as_before(turn.line("form.yes_or_no"))
        if dialogue.tracker.loop:
            session.withheld = turn.text
            session.failures += 1
            if self._step == _WAVER:
                cancel(dialogue, turn.line("form.gave_up"))
                return self._finish()
            if session.failures >= PATIENCE:
                session.save(dialogue)
                return self._question(_WAVER, turn.line("form.stuck"))
        unknown = Intent(name=FALLBACK_INTENT, confidence=1)
        dialogue.hear(self._message.model_copy(update={"intent": unknown}))
        if form := dialogue.tracker.loop:
            dialogue.decline(form)
        else:
            dialogue.extract(Extraction(dialogue.domain, dialogue.tracker))
        try:
            return self._finish(dialogue.proceed(), failed=True)
        except Unhandled:
            pass
        if form and turn.question and "utter_default" in dialogue.domain.responses:
            dialogue.apply(dialogue.events_of("utter_default", dialogue.tracker))
            ask_again(dialogue)
        elif form:
            ask_again(dialogue, turn.line("form.missed"), hint(dialogue))
        elif "action_default_fallback" in dialogue.domain.custom_actions:
            return self._finish("action_default_fallback")
        else:
            dialogue.apologise()
        return self._finish(failed=True)

    def resume(self) -> Say | None:
        place = self._turn.place
        if not place or not place.prompt or not (place.is_task or place.step):
            return None
        self._session.withheld = self._turn.text
        self._session.save(self._dialogue)
        if place.reminders >= PATIENCE:
            if self._step:
                return None
            return self._question(_WAVER, self._turn.line("form.still_wanted"))
        return self._as_before(None if place.reminders % 2 else self._turn.line("form.back"))

    def _as_before(self, words: str | None) -> Say:
        """These words, then the question that was open, if there is one."""
        place = self._turn.place
        if not place or not place.prompt or not (place.is_task or place.step):
            return replace(tell(words), is_task=bool(place and place.is_task))
        say = ask(
            words, place.prompt, then=place.step, expecting=place.expecting, again=place.prompt
        )
        return replace(say, buttons=place.buttons, is_task=place.is_task)

    def _question(self, step: str, words: str) -> Say:
        say = ask(words, then=step).with_buttons("Yes", "No")
        return replace(say, is_task=True)

    def _about_giving_up(self) -> Say | None:
        verdict = agreement(self._said) if self._step == _WAVER else None
        if verdict is None:
            return None
        if verdict:
            ask_again(self._dialogue, hint(self._dialogue))
        else:
            cancel(self._dialogue, self._turn.line("form.cancelled"))
        return self._finish()

    def _finish(
        self, action: str | None = None, failed: bool = False, had_spoken: bool = False
    ) -> Say:
        session, dialogue = self._session, self._dialogue
        session.failures = session.failures if failed else 0
        if action:
            ticket = f"{self._turn.user.id} {self._turn.conversation} {self._turn.number}"
            return self._effect(Pending(action=action, ticket=ticket))
        session.pending = None
        if not had_spoken and not any(message.get("text") for message in dialogue.said):
            dialogue.say(self._turn.line("rasa.silent"))
        say = spoken(dialogue, leaving=self._leaving)
        if say.flow is Flow.END:
            dialogue.leave_form()
        session.save(dialogue)
        return say

    # Actions with effects

    def _effect(self, pending: Pending) -> Say:
        """The manager commits `pending` before the action runs, so no retry can run it unasked."""
        self._session.pending = pending
        self._session.save(self._dialogue)
        unsure = self._question(_RETRY, self._turn.line("rasa.unsure"))
        effect = Effect(
            run=partial(self._carry_out, pending),
            blocked=tell(self._turn.line("form.submitted")),
            late=unsure,
            failed=unsure,
        )
        return replace(spoken(self._dialogue), effect=effect)

    def _carry_out(self, pending: Pending, turn: Turn) -> Say:
        self._turn = turn
        dialogue = self._dialogue
        had_spoken, dialogue.turn, dialogue.said = bool(dialogue.said), turn, []
        dialogue.ticket = pending.ticket
        try:
            dialogue.perform(pending.action)
            dialogue.proceed(effects=True)
            if dialogue.tracker.just_heard:
                dialogue.apologise()
        except ActionError as error:
            log.warning("%s", error)
            action = dialogue.failed or pending.action
            started = not isinstance(error, NotRun) and action in dialogue.domain.custom_actions
            self._session.pending = Pending(action=action, ticket=pending.ticket, started=started)
            self._session.save(dialogue)
            if started and isinstance(error, StillRunning):
                step, key = _WAIT, "rasa.still_running"
            else:
                step, key = _RETRY, "rasa.unsure" if started else "rasa.not_run"
            dialogue.say(turn.line(key))
            return replace(spoken(dialogue, step).with_buttons("Yes", "No"), is_task=True)
        return self._finish(had_spoken=had_spoken)

    def _about_pending(self) -> Say | None:
        pending = self._session.pending
        if not pending:
            return None
        is_running = self._server.is_running(pending.ticket, pending.action)
        if not self._step:
            # The turn that ran it was never finished, so even a "yes" may be that turn's again.
            key = "rasa.unsure" if pending.started else "rasa.not_run"
            return self._question(_RETRY, self._turn.line(key))
        verdict = agreement(self._said)
        if verdict is False:
            self._dialogue.say(self._turn.line("form.not_wanted"))
            return self._finish()
        is_harmless = is_running or not pending.started
        again = self._turn.text == self._dialogue.tracker.message.text
        if not (verdict or again):
            return None
        if is_harmless or (verdict and self._step == _RETRY):
            return self._effect(Pending(action=pending.action, ticket=pending.ticket))
        return self._question(_RETRY, self._turn.line("rasa.unsure"))
