"""What the bot knows: articles in a store, its own tables, and answers drawn from both."""

from socialbot.knowledge.answering import Answer
from socialbot.knowledge.base import Knowledge
from socialbot.knowledge.culture import Culture, Record
from socialbot.knowledge.facts import Fact, Heading, Source
from socialbot.knowledge.index import Index
from socialbot.knowledge.store import Store

__all__ = [
    "Answer",
    "Culture",
    "Fact",
    "Heading",
    "Index",
    "Knowledge",
    "Record",
    "Source",
    "Store",
]
