"""The socialbot SDK. Everything that a host program or a module needs is named here."""

from socialbot.bot import Bot, Chat
from socialbot.content import Content, line_of, read_table, read_yaml
from socialbot.dm.forms import (
    Choice,
    Form,
    Name,
    Refusal,
    Search,
    Table,
    slot,
    spoken_moment,
)
from socialbot.dm.module import Bid, Module, Setup, Tier
from socialbot.dm.reply import Button, Event, Reply, Trace
from socialbot.dm.say import Say, Words, acknowledge, answer, ask, done, end, remark, tell
from socialbot.dm.services import Persona
from socialbot.dm.state import Exchange, User
from socialbot.dm.storage.records import Entry, Records
from socialbot.dm.topic import Topic
from socialbot.dm.turn import Turn
from socialbot.encoder import Vectors
from socialbot.errors import ContentError, ModelError, SocialbotError
from socialbot.knowledge import Fact, Knowledge, Record, Source
from socialbot.knowledge.own import Document, KnowledgeStore
from socialbot.nlg.generation import Controls, Decoding, Generator, Message, Prompt
from socialbot.nlg.templates import spoken_time
from socialbot.nlu import Act, Context, Entity, Navigation, Segment, Understanding
from socialbot.nlu.annotators import Annotator
from socialbot.settings import Settings
from socialbot.text import sentences, words

__all__ = [
    "Act",
    "Annotator",
    "Bid",
    "Bot",
    "Button",
    "Chat",
    "Choice",
    "Content",
    "ContentError",
    "Context",
    "Controls",
    "Decoding",
    "Document",
    "Entity",
    "Entry",
    "Event",
    "Exchange",
    "Fact",
    "Form",
    "Generator",
    "Knowledge",
    "KnowledgeStore",
    "Message",
    "ModelError",
    "Module",
    "Name",
    "Navigation",
    "Persona",
    "Prompt",
    "Record",
    "Records",
    "Refusal",
    "Reply",
    "Say",
    "Search",
    "Segment",
    "Settings",
    "Setup",
    "SocialbotError",
    "Source",
    "Table",
    "Tier",
    "Topic",
    "Trace",
    "Turn",
    "Understanding",
    "User",
    "Vectors",
    "Words",
    "acknowledge",
    "answer",
    "ask",
    "done",
    "end",
    "line_of",
    "read_table",
    "read_yaml",
    "remark",
    "sentences",
    "slot",
    "spoken_moment",
    "spoken_time",
    "tell",
    "words",
]
