"""What the NLU finds in one user turn. Offsets count characters of `Understanding.text`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Literal

from socialbot.encoder import Vectors


class Act(StrEnum):
    """Dialogue acts, after the MIDAS scheme (Yu and Yu 2021)."""

    FACTUAL_QUESTION = "factual_question"
    OPINION_QUESTION = "opinion_question"
    YES_NO_QUESTION = "yes_no_question"
    POSITIVE_ANSWER = "positive_answer"
    NEGATIVE_ANSWER = "negative_answer"
    OTHER_ANSWER = "other_answer"
    STATEMENT = "statement"
    OPINION = "opinion"
    COMMENT = "comment"
    COMMAND = "command"
    COMPLAINT = "complaint"
    APPRECIATION = "appreciation"
    THANKS = "thanks"
    APOLOGY = "apology"
    OPENING = "opening"
    CLOSING = "closing"
    HOLD = "hold"
    BACK_CHANNEL = "back_channel"
    ABANDON = "abandon"
    NONSENSE = "nonsense"


QUESTIONS = frozenset({Act.FACTUAL_QUESTION, Act.OPINION_QUESTION, Act.YES_NO_QUESTION})


@dataclass(frozen=True)
class Segment:
    """One thought within a turn."""

    text: str
    start: int
    end: int
    acts: tuple[Act, ...]
    """Never empty, the likeliest first."""
    intent: str | None
    confidence: float
    sentiment: float
    """From -1 to 1."""
    vector: Vectors = field(repr=False, compare=False)
    plain: str = field(default="", repr=False)
    """`text` without fillers, stutters and stretched letters."""

    @property
    def is_question(self) -> bool:
        return not QUESTIONS.isdisjoint(self.acts)

    @property
    def is_direct_question(self) -> bool:
        """Plainly a question, and too long for a tag such as "isn't it"."""
        return self.acts[0] in QUESTIONS and len(self.text.split()) >= 4


@dataclass(frozen=True)
class Entity:
    """A name, noun phrase or value. It prints as its `name`."""

    text: str
    start: int
    end: int
    label: str
    """Such as person, place, film, animal, food, number, date, time; `thing` if none fits."""
    name: str
    """How to say it: "The Godfather" for "the god father", "dog" for "dogs"."""
    title: str | None = None
    """Its article in the knowledge store."""
    value: str | None = None
    """The normal form of a number, date, time or synonym."""
    pronoun: bool = False
    """True where `text` is "it", "she" or the like, and the other fields are its referent's."""
    negated: bool = False
    """True in "not italian" and "i don't have a dog"."""
    alternatives: tuple[str, ...] = ()
    """Less likely readings of `value`: "at seven" is 19:00, but may be 07:00."""
    role: str | None = None
    """From an example's markup, such as the `destination` of a city."""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Navigation:
    """A wish to steer: "let's talk about X" is `to`, "anything but X" is `away`."""

    direction: Literal["to", "away"]
    subject: str | None = None
    """The user's words for it; None in "let's talk about something else"."""


@dataclass(frozen=True)
class Context:
    """What a turn is understood against."""

    previous: str = ""
    """The bot's last line."""
    entities: Iterable[Entity] = ()
    """Recently mentioned by either speaker, the most recent first. Read only as far as needed."""
    expecting: Collection[str] = ()
    """The labels that the bot just asked for, such as film, name or time."""
    now: datetime | None = None
    """The user's local time; by default, this machine's."""
    pets: Collection[str] = ()
    """The names of the user's pets, so that Rocky is not taken for the film."""


@dataclass(frozen=True)
class Understanding:
    text: str
    segments: tuple[Segment, ...]
    """Empty only when the text is."""
    entities: tuple[Entity, ...]
    intent: str | None
    """None when the turn is out of scope."""
    confidence: float
    sentiment: float
    vector: Vectors = field(repr=False, compare=False)
    navigation: tuple[Navigation, ...] = ()
    topic: str | None = None
    user_name: str | None = None
    """The name that the user gives as their own, capitalised."""
    english: bool = True
    parting: bool = False
    """The turn ends in a goodbye, whatever comes before them."""
    abusive: bool = False
    harmful: bool = False
    """The user wants to do harm, boasts of it or praises it."""
    self_harm: bool = False
    last_words: bool = False
    """The sign of self-harm is a farewell, as in "goodbye forever"."""
    signing_off: bool = False
    """The turn as a whole takes leave, with or without a word for goodbye."""
    asks_if_human: bool = False
    satisfaction: float = 0.5
    """How content the user seems with the last reply, from 0 to 1."""

    @property
    def plain(self) -> str:
        """`text` without fillers, stutters and stretched letters. Offsets do not apply to it."""
        return " ".join(segment.plain for segment in self.segments)

    def has(self, *acts: Act) -> bool:
        return any(act in segment.acts for segment in self.segments for act in acts)
