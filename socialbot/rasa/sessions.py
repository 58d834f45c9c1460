"""What is kept of a user's Rasa conversation, and the `Say` that a turn of it comes to."""

from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import BaseModel

from socialbot.dm.reply import Button
from socialbot.dm.say import Say, ask, end, tell
from socialbot.dm.storage.tables import QUOTING
from socialbot.dm.turn import Turn
from socialbot.rasa.actions import listed
from socialbot.rasa.dialogue import Dialogue
from socialbot.rasa.domain import Sessions
from socialbot.rasa.messages import labels
from socialbot.rasa.responses import MEDIA
from socialbot.rasa.tracker import History

_KEY = "rasa"


class Pending(BaseModel):
    """An action that was due, and has given no result."""

    action: str
    ticket: str
    started: bool = True
    """False once it is certain that the action did not run."""


class Session(BaseModel):
    """It is kept in the user's memory, so that it lasts as long as `session_config` says."""

    updated: datetime | None = None
    history: History = History()
    waiting: list[str] = []
    pending: Pending | None = None
    failures: int = 0
    withheld: str | None = None
    """The last message, if it was taken for a digression. Said twice, it is the answer."""

    @classmethod
    def load(cls, turn: Turn) -> "Session":
        # One string costs nothing to copy for each module's draft of the state.
        kept = turn.user.recall(_KEY)
        return cls.model_validate_json(str(kept.get(QUOTING) or kept.get("session", "{}")))

    def save(self, dialogue: Dialogue) -> None:
        """A second copy, without the messages, keeps the slots once the transcript has expired."""
        self.updated, self.waiting = dialogue.turn.now, dialogue.waiting
        self.history = dialogue.tracker.history()
        lasting = self.model_copy(update={"history": dialogue.tracker.outcome(), "withheld": None})
        copies = {QUOTING: self, "session": lasting}
        dialogue.turn.user.remember(
            _KEY, **{name: it.model_dump_json(exclude_unset=True) for name, it in copies.items()}
        )

    def is_over(self, now: datetime, config: Sessions) -> bool:
        minutes = config.session_expiration_time
        return not self.updated or 0 < minutes < (now - self.updated) / timedelta(minutes=1)


def spoken(dialogue: Dialogue, step: str | None = None, leaving: bool = False) -> Say:
    """With `leaving`, the user has said goodbye, so a reply that asks nothing closes the chat."""
    tracker, domain = dialogue.tracker, dialogue.domain
    texts = [str(message["text"]) for message in dialogue.said if message.get("text")]
    texts = [text for text in texts if text.strip()]
    slot = domain.slots.get(tracker.requested or "")
    wanted = [
        label for m in (slot.mappings if slot else ()) if m.entity for label in labels(m.entity)
    ]
    is_question = bool(texts) and "?" in texts[-1]
    if leaving and not is_question:
        say = end(*texts)
    elif texts and (is_question or tracker.loop):
        say = ask(*texts, then=step, expecting=wanted, again=texts[-1])
    else:
        say = tell(*texts, then=step, expecting=wanted)
    for message in dialogue.said:
        for button in (*listed(message.get("buttons")), *listed(message.get("quick_replies"))):
            if isinstance(button, dict) and (title := button.get("title")) is not None:
                say = say.with_buttons(Button(str(title), str(button.get("payload", title))))
        for kind in MEDIA:
            if message.get(kind):
                say = say.with_event(kind, value=message[kind])
    slots = {name: tracker.slots[name] for name in domain.slots if tracker.slots[name] is not None}
    return replace(say, slots=slots, is_task=bool(tracker.loop))
