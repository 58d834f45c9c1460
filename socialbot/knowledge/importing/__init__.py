"""Add Wikipedia dumps and the user's own documents to an index, all or nothing."""

from socialbot.knowledge.importing.importer import Importer, Outcome

__all__ = ["Importer", "Outcome"]
