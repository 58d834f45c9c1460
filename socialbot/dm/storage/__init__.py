"""State, profiles and transcripts, in SQLite through SQLAlchemy."""

from socialbot.dm.storage.database import Database
from socialbot.dm.storage.users import Conflict, Session, Users

__all__ = ["Conflict", "Database", "Session", "Users"]
