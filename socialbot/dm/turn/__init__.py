"""A module's view of one turn, in three layers: standing, hearing and wording."""

from socialbot.dm.turn.hearing import NotHeard
from socialbot.dm.turn.standing import Situation
from socialbot.dm.turn.wording import Wording, fingerprint

__all__ = ["NotHeard", "Situation", "Turn", "fingerprint"]


class Turn(Wording):
    """Writes to `user` and `notes` count only if this module's words are spoken."""
