"""`Search`: a task that narrows a table down to a row. This is which turns it takes, and how."""

from collections.abc import Sequence
from dataclasses import replace

from socialbot.dm.forms.catalogue import Catalogue
from socialbot.dm.forms.english import plain, read_english
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import DONTCARE, agreement
from socialbot.dm.forms.listener import Repair
from socialbot.dm.forms.narrowing import Narrowing
from socialbot.dm.forms.queries import Queries, Query
from socialbot.dm.forms.results import Results
from socialbot.dm.forms.slots import Progress, Stage
from socialbot.dm.forms.table import Table
from socialbot.dm.forms.task import Move
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Setup
from socialbot.dm.say import Say
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

_VERY_LIKE_AN_EXAMPLE = 0.85
_CERTAIN = 0.99
"""Ahead of a document that also speaks of a price."""
_BRIEF = 4
"""A wish this short, such as "how about french", may be about anything."""


class Search(Narrowing):
    """`source` is a file in the bot's folder or, with `sql`, a database's SQLAlchemy URL.

    `slots` are the columns to search by, `details` those to tell on request, and `title` the one
    that names a row. `turn.user.recall(name)["row"]` is the row that was last spoken of.
    """

    def __init__(
        self,
        name: str,
        source: str,
        *,
        slots: Sequence[str],
        details: Sequence[str] = (),
        title: str = "name",
        sql: str | None = None,
        examples: Sequence[str] = (),
        purpose: str | None = None,
    ) -> None:
        self.name, self.examples, self.purpose = name, examples, purpose
        self._source, self._sql = source, sql
        self._searched, self._details, self._title = slots, details, title

    def setup(self, setup: Setup) -> None:
        content, names = setup.content, (self._title, *self._searched, *self._details)
        if self._sql:
            table = Table.query(self._source, self._sql, names)
        else:
            missing = content.folder and not content.file(self._source).exists()
            path = content.folder / self._source if missing and content.folder else None
            table = Table.read(path or content.file(self._source), names)
        self._catalogue = Catalogue(
            content, self.name, table, self._title, self._searched, self._details, self.examples
        )
        self._queries = Queries(self._catalogue, read_english(content), in_part=self.is_own)
        is_sample = not self._sql and not content.own(self._source)
        self._results = Results(self._catalogue, self, is_sample)
        super().setup(setup)

    def is_requested(self, turn: Turn) -> bool:
        """Naming a cuisine is not enough: it takes a wish, or a request with nothing else in it."""
        said = self.read(turn, Progress())
        is_intent, has_noun = self.is_intended(turn), said.has(self._catalogue.nouns)
        if self._is_invited(turn):
            is_answer = said.is_on_subject and not said.has(said.english.personal)
            if is_answer and self.hear(said, Progress(), request=True):
                return True
        if self.is_own and self._singles_out(said):
            return True
        if said.is_remark or self.is_for_another(turn) or said.has(self._queries.phrases.musings):
            return False
        if not is_intent and not said.is_on_subject:
            return False
        if self.is_answer(turn) and not self._is_explicit(said):
            return False
        if is_intent and turn.likeness(self.name) >= _VERY_LIKE_AN_EXAMPLE:
            return True
        heard = self.hear(said, Progress(), request=True)
        given = [name for name, value in heard.values.items() if value != DONTCARE]
        strange = len(said.strange(said.everything, heard.explained))
        main = heard.spans.get(self._searched[0])
        if has_noun and said.is_wish:
            clause = said.clause(main.start) if main else None
            is_plain = clause and not said.strange(clause, heard.explained)
            return is_intent or bool(is_plain) or strange <= 2 * len(given)
        if has_noun:
            return strange < len(given) + (is_intent and bool(given))
        if is_intent and (said.is_wish or given):
            return strange <= (said.is_wish and self._searched[0] in given)
        telling = main or any(
            self._catalogue.columns[n].order or n in self._catalogue.scales for n in given
        )
        wished = said.is_wish and telling and len(said.words) > _BRIEF
        return bool(given) and not strange and bool(wished or len(given) > 1)

    def _singles_out(self, said: Utterance) -> bool:
        """Does it ask for a row by its name, or for "the cheapest", and for nothing else?"""
        turn, stocks = said.turn, said.has(self._queries.phrases.stocks)
        if not (stocks or said.is_wish or turn.question) or said.is_remark or self.is_answer(turn):
            return False
        query = self._queries.read(said, ())
        if query.row is None:
            if not query.utmost:
                return False
            is_vague = not said.has(self._catalogue.nouns)
            if is_vague and (turn.active or self.hear(said, Progress(), request=True)):
                return False  # "what's the longest river?", to a search of walks
        return not said.strange(said.everything, query.taken)

    def outweighs_topic(self, said: Utterance) -> bool:
        is_talk = said.has(self._queries.phrases.musings) or not said.has(self._catalogue.nouns)
        return not is_talk and bool(self.hear(said, Progress(), request=True))

    def _is_invited(self, turn: Turn) -> bool:
        """Has a form just asked for one of these rows?"""
        return turn.active is not None and self.name in turn.active.expecting

    def _is_explicit(self, said: Utterance) -> bool:
        """ "I'm hungry" and "i want sushi" are not, as they may well answer a topic's question."""
        if said.has(said.english.seeking) or self._objects.intersection(
            plain(self.title), said.words
        ):
            return True
        if not said.is_wish or self.is_authors_turn(said.turn):
            return False
        return (
            len(self.hear(said, Progress(), request=True).values) + said.has(self._catalogue.nouns)
            > 1
        )

    def move(self, turn: Turn) -> Move | None:
        if turn.is_active:
            return super().move(turn)
        if follow_up := self._follow_up(turn):
            return follow_up
        move = super().move(turn)
        if move and self.hear(self.read(turn, Progress()), Progress(), request=True):
            return replace(move, score=1.0)  # ahead of the "can you help me?" that may come with it
        return move

    def _follow_up(self, turn: Turn) -> Move | None:
        """The search does not have the floor, but the user is speaking of one of its rows."""
        earlier = self.progress(turn)
        progress = earlier or Progress()
        said = self.read(turn, progress)
        if not earlier and not self._queries.asks_for_column(said):
            return None
        just_spoke = earlier and turn.previous and turn.previous.module == self.name
        repair = self.repair(said, progress) if just_spoke else None
        query, heard = self._query(said, progress)
        if repair in (Repair.CANCEL, Repair.RESTART) and not query:
            return self.moved("a repair", self.repaired, progress, repair)
        is_plain = not said.strange(said.everything, heard.explained)
        goes_on = (query or heard) and (is_plain or said.is_wish) and self._is_recent(turn)
        is_asked = self._is_pointed(query) and is_plain and (said.is_wish or turn.question)
        follows = (goes_on or is_asked) if earlier else (is_asked and query.row is not None)
        if not follows or self.is_for_another(turn):
            return None
        move = self.moved("a follow-up", self._answer, progress, heard, query)
        return replace(move, score=_CERTAIN if just_spoke and is_plain and query else 0.975)

    def _is_recent(self, turn: Turn) -> bool:
        """Nothing has come between, except perhaps a goodbye or one stray turn."""
        in_topic = turn.active and turn.active.step and not turn.in_task
        if in_topic and turn.previous and turn.previous.module not in (self.name, *self._tasks):
            return False
        return not turn.history or any(past.module == self.name for past in turn.history[-2:])

    def _is_pointed(self, query: Query) -> bool:
        return query.row is not None or not set(query.columns).isdisjoint(self._details)

    def start(self, turn: Turn, progress: Progress | None = None) -> Say:
        """A request that names a value refines a search just made. A bare one starts afresh."""
        query, heard = self._query(self.read(turn, Progress()), Progress(), request=True)
        earlier = self.progress(turn) if (heard or query) and self._is_recent(turn) else None
        progress = replace(progress or earlier or Progress(), failures=0)
        progress.extra.pop("invited", None)
        if self._is_invited(turn):
            progress.extra.update(shown=True, invited=True)
        return self._answer(turn, progress, heard, query, "started")

    def react(self, turn: Turn, progress: Progress) -> Move | None:
        said = self.read(turn, progress)
        query, heard = self._query(said, progress)
        strange = len(said.strange(said.everything, heard.explained))
        is_showing, repair = progress.stage is Stage.SHOWING, self.repair(said, progress)
        if repair in (Repair.CANCEL, Repair.RESTART) and not query:
            return super().react(turn, progress)
        if strange and self.is_for_another(turn):
            return None
        tolerated = (
            3 if self._is_pointed(query) else int(bool(heard) or said.has(self._catalogue.nouns))
        )
        is_listed = query.row in self._results.listed(progress)
        if (
            query
            and (is_listed or strange <= tolerated)
            and (is_showing or not repair or query.columns)
        ):
            asked = self.moved("asked about the results", self._answer, progress, heard, query)
            return asked if strange else replace(asked, score=_CERTAIN)
        if heard or not is_showing:
            return super().react(turn, progress)
        if repair is Repair.OPTIONS:
            several = Query(several=True)
            return self.moved("asked for options", self._answer, progress, heard, several)
        if not strange and (move := self.staged(said, progress, heard)):
            return move
        return Move("a new search", self.start, score=0.85) if self.is_requested(turn) else None

    def staged(self, said: Utterance, progress: Progress, heard: Heard) -> Move | None:
        if move := super().staged(said, progress, heard):
            return move
        turn, phrases, verdict = said.turn, self._queries.phrases, agreement(said)
        thanks = turn.has(Act.THANKS, Act.CLOSING) and "yes" not in said.words
        if said.has(phrases.finished) or (thanks and not said.strange(said.everything)):
            return self.moved("finished", self._finish, progress, "welcome" if thanks else "left")
        if progress.stage is Stage.ASKING and verdict is False and progress.asked:
            return self.moved(
                "no preference", self.took, progress, Heard.indifferent(progress.asked)
            )
        if progress.stage is not Stage.SHOWING:
            return None
        if said.has(phrases.accept) and verdict is not False and self._results.current(progress):
            progress.extra["settled"] = True
            return self.moved("accepted", self._finish, progress, "accepted")
        if verdict is False and progress.extra.get("yes") == "pick":
            return self.moved("another", self._answer, progress, heard, Query(another=True))
        if verdict is False:
            return self.moved("declined", self._finish, progress, "left")
        if verdict or said.has(said.english.indifference):
            return self.moved("agreed", self._results.agreed, progress)
        return None
