"""Sum up a bot's transcripts as one HTML page that needs nothing else."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from statistics import median

from jinja2 import Environment, StrictUndefined
from pydantic import TypeAdapter
from sqlalchemy import select

from socialbot.dm.reply import Reply
from socialbot.dm.storage import Database
from socialbot.dm.storage.tables import turns
from socialbot.text import words

_PAGE = Path(__file__).with_name("report.html.jinja")
_LENGTHS = {"1": 1, "2": 2, "3–5": 5, "6–10": 10, "11–20": 20, "21–50": 50, "51+": float("inf")}
_ROWS = 25
_AT_A_LOSS = ("there may be no answer", "it may be unknown", "no answer", "not English")
"""Reasons for which a module speaks only to say that it cannot help."""
_ALWAYS_AT_A_LOSS = ("eliza", "reception", "system")
"""Modules whose lowest bids take what nothing else understood."""


@dataclass(frozen=True)
class Logged:
    """One stored turn."""

    conversation: tuple[str, int]
    at: datetime
    text: str
    reply: Reply
    liked: bool | None


@dataclass
class Tally:
    turns: int = 0
    up: int = 0
    down: int = 0
    left: int = 0
    """Conversations that stopped after this module spoke, or whose next turn was a goodbye."""
    faults: int = 0
    """Times that it raised, overran or was blocked."""


@dataclass
class Summary:
    lengths: list[int] = field(default_factory=list)
    users: set[str] = field(default_factory=set)
    days: set[str] = field(default_factory=set)
    goodbyes: int = 0
    modules: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    last_lines: Counter[tuple[str, str]] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    samples: dict[str, Logged] = field(default_factory=dict)
    """The latest turn for each key of `missed`."""
    disliked: deque[Logged] = field(default_factory=lambda: deque(maxlen=_ROWS))

    def add(self, conversation: list[Logged]) -> None:
        self.lengths.append(len(conversation))
        self.users.add(conversation[0].conversation[0])
        for turn in conversation:
            self.days.add(turn.at.date().isoformat())
            tally = self.modules[turn.reply.module]
            tally.turns += 1
            tally.up += turn.liked is True
            tally.down += turn.liked is False
            for bid in turn.reply.trace.bids:
                if bid.outcome.startswith(("failed", "overran", "blocked")):
                    self.modules[bid.module].faults += 1
            if turn.liked is False:
                self.disliked.append(turn)
            if _was_missed(turn.reply) and (key := " ".join(words(turn.text))):
                self.missed[key] += 1
                self.samples[key] = turn
        says_goodbye = conversation[-1].reply.ended
        self.goodbyes += says_goodbye
        last = conversation[-2 if says_goodbye and len(conversation) > 1 else -1].reply
        self.modules[last.module].left += 1
        self.last_lines[last.module, _closing_words(last)] += 1


def stored_turns(database: Database, since: datetime | None = None) -> Iterator[Logged]:
    """A conversation at a time, without holding them all."""
    query = select(turns).order_by(turns.c.user_id, turns.c.conversation, turns.c.id)
    query = query.where(turns.c.at >= since.astimezone(UTC)) if since else query
    read = TypeAdapter(Reply).validate_json
    with database.reading() as connection:
        for row in connection.execute(query):
            conversation = row.user_id, row.conversation
            yield Logged(conversation, row.at, row.text, read(row.reply), row.liked)


def summarise(logged: Iterable[Logged]) -> Summary:
    summary = Summary()
    for _, conversation in groupby(logged, lambda turn: turn.conversation):
        summary.add(list(conversation))
    return summary


def page(summary: Summary, name: str) -> str:
    names, limits = list(_LENGTHS), list(_LENGTHS.values())
    lengths = Counter(names[bisect_left(limits, length)] for length in summary.lengths)
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.filters["n"] = "{:,}".format
    return jinja.from_string(_PAGE.read_text(encoding="utf-8")).render(
        name=name,
        summary=summary,
        typical=f"{median(summary.lengths):g}",
        lengths={name: lengths[name] for name in names},
        modules=sorted(summary.modules.items(), key=lambda item: (-item[1].turns, item[0])),
        last_lines=summary.last_lines.most_common(_ROWS),
        missed=[(summary.samples[key], times) for key, times in summary.missed.most_common(_ROWS)],
    )


def _closing_words(reply: Reply) -> str:
    """Just the question, so that like replies count together, unless another module asked it."""
    is_alone = sum(bid.outcome == "spoke" for bid in reply.trace.bids) == 1
    question = reply.reprompt
    return question if is_alone and question and question in reply.text else reply.text


def _was_missed(reply: Reply) -> bool:
    won = next((bid for bid in reply.trace.bids if bid.outcome == "spoke"), None)
    if won is None or won.reason in _AT_A_LOSS:
        return True
    return won.kind == "fallback" and won.module in _ALWAYS_AT_A_LOSS and won.reason != "thanks"
