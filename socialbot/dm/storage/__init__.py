"""State, profiles and transcripts, in SQLite or PostgreSQL through SQLAlchemy."""

from socialbot.dm.storage.database import Database
from socialbot.dm.storage.users import Conflict, Session, StoredTurn, Users

__all__ = ["Conflict", "Database", "Session", "StoredTurn", "Users"]
