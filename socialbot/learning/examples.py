"""Find training examples in the transcripts. Nothing is copied, so they go when their turns do."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import partial
from hashlib import sha256
from itertools import groupby, takewhile

from pydantic import TypeAdapter
from sqlalchemy import select

from socialbot.dm.reply import Reply
from socialbot.dm.state import State
from socialbot.dm.storage import Database
from socialbot.dm.storage.tables import turns, users
from socialbot.modules.feedback import EVENT, Feedback
from socialbot.modules.feedback.language import Language
from socialbot.modules.feedback.taught import REASON
from socialbot.nlu import Act
from socialbot.text import words

_STATE, _REPLY = TypeAdapter(State), TypeAdapter(Reply)

_CONTEXT = 4
_CONTENT = 0.6
"""The satisfaction that a turn and its neighbours must show, to make a satisfied stretch."""
_LEAST_WORDS = 3
_NO_REPLY = frozenset({Act.COMMAND, Act.COMPLAINT, Act.NONSENSE, Act.FACTUAL_QUESTION})


class Kind(StrEnum):
    TAUGHT = "taught"
    DISLIKED = "disliked"
    LIKED = "liked"
    OWN = "own"
    """The user's own reply to the bot, so the speakers have changed places."""


class Status(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Example:
    id: str
    kind: Kind
    user: str
    conversation: int
    turn: int
    """The row of the transcript that `reply` answers or comes from."""
    at: datetime
    context: tuple[str, ...]
    """The turns alternate, and `reply` answers the last."""
    reply: str
    instead_of: str = ""
    """What the bot really said, if that was worse."""
    answer: str = ""
    """The user's words that a taught reply was made from."""
    status: Status = Status.PENDING

    @property
    def is_spoken(self) -> bool:
        return self.status is Status.APPROVED and self.kind is Kind.TAUGHT


@dataclass(frozen=True)
class _Turn:
    id: int
    conversation: int
    at: datetime
    text: str
    reply: Reply
    liked: bool | None


class Transcripts:
    """`private` names the modules whose turns are never examples, nor any example's context."""

    def __init__(self, database: Database, language: Language, private: Collection[str]) -> None:
        self._database, self._language, self._private = database, language, private

    def examples(self) -> Iterator[Example]:
        with self._database.reading() as connection:
            everyone = connection.scalars(select(users.c.id).order_by(users.c.id)).all()
        for user in everyone:
            stored, names = self._read(user)
            for _, conversation in groupby(stored, lambda turn: turn.conversation):
                yield from self._found(user, list(conversation), names)

    def names(self, user: str) -> set[str]:
        """The user's name, and any other that they gave."""
        return self._read(user)[1]

    def _read(self, user: str) -> tuple[list[_Turn], set[str]]:
        with self._database.reading() as connection:
            state = connection.scalar(select(users.c.state).where(users.c.id == user))
            query = select(turns).where(turns.c.user_id == user).order_by(turns.c.id)
            rows = connection.execute(query).all()
        stored = [
            _Turn(r.id, r.conversation, _utc(r.at), r.text, _REPLY.validate_json(r.reply), r.liked)
            for r in rows
        ]
        entities = (entity for turn in stored for entity in turn.reply.trace.entities)
        names = {name for _, label, name in entities if label == "name"}
        name = _STATE.validate_json(state).user.name if state else None
        return stored, names | {name} if name else names

    def _found(self, user: str, talk: Sequence[_Turn], names: set[str]) -> Iterator[Example]:
        def example(kind: Kind, at: int, reply: str, answer: str = "") -> Iterator[Example]:
            turn, context = talk[at], self._context(talk, at)
            context = context[:-1] if kind is Kind.OWN else context
            if context and (sayable := self._language.sayable(reply, names)):
                key = f"{user} {turn.id} {turn.at.isoformat()} {kind}"
                hide = partial(self._language.without, names=names)
                yield Example(
                    sha256(key.encode()).hexdigest()[:12],
                    *(kind, user, turn.conversation, turn.id, turn.at),
                    context=tuple(map(hide, context[-_CONTEXT:])),
                    reply=sayable,
                    instead_of=hide(turn.reply.text) if kind is Kind.TAUGHT else "",
                    answer=hide(answer),
                )

        for at, turn in enumerate(talk):
            for event in turn.reply.events:
                is_ours = event.name == EVENT and turn.reply.module == Feedback.name
                back = event.data.get("turns_ago")
                if is_ours and isinstance(back, int) and 0 < back <= at:
                    yield from example(Kind.TAUGHT, at - back, str(event.data["reply"]), turn.text)
            # A liked reply that was taught is its teacher's example, and must go when they do.
            if turn.liked is False and (self._is_chat(turn) or _was_taught(turn)):
                yield from example(Kind.DISLIKED, at, turn.reply.text)
            elif turn.liked and self._is_chat(turn):
                yield from example(Kind.LIKED, at, turn.reply.text)
            if at and self._is_satisfied_reply(talk, at):
                yield from example(Kind.OWN, at, turn.text)

    def _context(self, talk: Sequence[_Turn], at: int) -> list[str]:
        """Up to the user's words in that turn, from no further back than the last private one."""
        earlier = takewhile(self._is_chat, reversed(talk[max(at - _CONTEXT, 0) : at]))
        said = [text for turn in earlier for text in (turn.reply.text, turn.text)]
        return [*reversed(said), talk[at].text]

    def _is_chat(self, turn: _Turn) -> bool:
        """Memory's asides are silent, and come with most of what users say of themselves."""
        spoke = {
            bid.module
            for bid in turn.reply.trace.bids
            if bid.outcome == "spoke"
            and (bid.kind != "aside" or bid.module in self._language.grave)
        }
        return spoke.isdisjoint(self._private) and turn.reply.module not in self._private

    def _is_satisfied_reply(self, talk: Sequence[_Turn], at: int) -> bool:
        turn, stretch = talk[at], talk[at - 1 : at + 2]
        acts = {act for _, acts in turn.reply.trace.segments for act in acts}
        return (
            all((it.reply.trace.satisfaction or 0) >= _CONTENT for it in stretch)
            and talk[at - 1].liked is not False
            and self._is_chat(turn)
            and len(words(turn.text)) >= _LEAST_WORDS
            and acts.isdisjoint(_NO_REPLY)
        )


def _was_taught(turn: _Turn) -> bool:
    return any(bid.outcome == "spoke" and bid.reason == REASON for bid in turn.reply.trace.bids)


def _utc(moment: datetime) -> datetime:
    """SQLite keeps no time zone."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
