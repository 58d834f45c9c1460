"""`Form`: a task declared as a class, which is confirmed and then submitted once."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from pydantic import JsonValue

from socialbot.dm.module import Module, Setup
from socialbot.dm.say import Say
from socialbot.dm.turn import Turn
from socialbot.errors import SocialbotError


class Form:
    """Declare slots with `slot`, and write `submit`. In every hook, an empty slot is None.

    A method `check_<slot>(turn)` may return the reason why that slot's value will not do, and
    `options_<slot>(turn)` the options that this user has for it.
    """

    examples: ClassVar[Sequence[str]] = ()
    purpose: ClassVar[str | None] = None
    """What it does, to complete "I need that to ..."."""
    amends: ClassVar[str | None] = None
    """The name of another form. A correction just after that one has finished starts this one."""
    idempotency_key: str = ""
    """In `submit`: the same for every attempt at one request, and different for any other."""

    def setup(self, setup: Setup) -> None:
        """Read files or open a backend. Called once; every turn works on a copy of this form."""

    def obstacle(self, turn: Turn) -> Say | None:
        """What to say instead, if this user cannot use the form now."""
        return None

    def known(self, turn: Turn) -> Mapping[str, JsonValue]:
        """Values that need no asking, as they would stand in `reply.slots`."""
        return {}

    def remark(self, turn: Turn) -> str | None:
        """Words to put ahead of the form's next question."""
        return None

    def offer(self, turn: Turn) -> str | None:
        """A question with which to bring the form up, when the conversation needs a prompt."""
        return None

    def ready(self, turn: Turn) -> bool:
        """False asks what the user would like to change, instead of asking to confirm."""
        return True

    def confirmation(self, turn: Turn) -> str | None:
        """The read-back and its question. None reads back every value."""
        return None

    def declined(self, turn: Turn) -> Say | None:
        """The reply to a "no" at the confirmation. None asks what to change."""
        return None

    def submit(self, turn: Turn) -> Say:
        """The only place for outside effects. If it raises, the user may try again."""
        raise NotImplementedError

    @classmethod
    def as_module(cls) -> Module:
        if cls.submit is Form.submit:
            raise SocialbotError(f"The form {cls.__name__} needs a method submit(self, turn).")
        from socialbot.dm.forms.submitting import FormTask  # which imports this file

        return FormTask(cls)


class Refusal(Exception):
    """Raise this in `submit` if one value turns out not to do. The form asks for it again."""

    def __init__(self, slot: str, reason: str) -> None:
        super().__init__(slot)
        self.slot = slot
        self.reason = reason
