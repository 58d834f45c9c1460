"""What the built-in topics share: talking points, named things, pacing and knowing when to stop."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Concatenate, TypeAlias, TypeVar

from socialbot import Act, Bid, Say, Segment, Setup, Tier, Topic, Turn, done, words
from socialbot.modules.subject import points
from socialbot.modules.subject.listening import (
    answers_doubtfully,
    last_question,
    named_lately,
    without_script,
)
from socialbot.modules.subject.matching import Matcher
from socialbot.modules.subject.phrases import phrases_in, says
from socialbot.modules.subject.points import (
    bow_out,
    follow_up,
    go_on,
    is_on_subject,
    is_under_way,
    next_point,
    raise_point,
    subject_of,
    take_up,
    was_raised,
)
from socialbot.modules.subject.script import Point, Reaction, Script
from socialbot.modules.subject.things import (
    Thing,
    about,
    asked_favourite,
    fact_about,
    is_disliked,
    is_liked,
    is_view_told,
    keep,
    keep_favourite,
    look_up,
    named,
    pick,
    plain_answer,
    sourced,
    was_asked_for,
)

__all__ = [
    "Point",
    "Reaction",
    "Subject",
    "Thing",
    "about",
    "asked_favourite",
    "bow_out",
    "fact_about",
    "follow_up",
    "go_on",
    "is_disliked",
    "is_liked",
    "is_on_subject",
    "is_under_way",
    "is_view_told",
    "keep",
    "keep_favourite",
    "look_up",
    "named",
    "named_lately",
    "next_point",
    "phrases_in",
    "pick",
    "plain_answer",
    "raise_point",
    "says",
    "sourced",
    "subject_of",
    "take_up",
    "was_asked_for",
    "was_raised",
]

Flow: TypeAlias = Callable[Concatenate[Turn, ...], Say | None]
OnNamed: TypeAlias = Callable[[Turn, Thing], Say | None]
F = TypeVar("F", bound=Flow)
N = TypeVar("N", bound=OnNamed)

_COMMON_NOUNS = ("animal", "food", "sport")
_ROLES = ("actor", "artist", "athlete", "author")
_FLAT_IN_A_ROW = 3
_DIGRESSION = 4
"""For this many turns a subject that the user strayed from may be taken up again."""
_JUST_THE_SUBJECT = 5
_A_SHORT_REMARK = 10
_A_BARE_SUBJECT = 3
_A_DOUBT = 0.65
_AN_OBJECT = 7
"""In "i really love a good curry", the thing that is loved comes within this many words."""

# Eagerness. At 0.7 and above a module opens even after a reply that needed no question.
_RELATED, _UNFINISHED, _INTEREST = 0.9, 0.67, 0.62


class Subject(Topic):
    """A topic with a script, `knowledge/topics/<name>.yml`, beside a flow of its own.

    Whatever one of its steps declines is tried as a newly named thing, as a point that the user
    brings up, and as an "I don't know".
    """

    def __init__(self, name: str, *, entities: Sequence[str] = (), offered: bool = True) -> None:
        super().__init__(name, entities=entities, offered=offered)
        self.flow: Flow = next_point
        self._on_named: OnNamed | None = None
        self.step(points.heard_point)
        self.step(points.heard_reaction)
        super().onward(go_on)

    def course(self, function: F) -> F:
        """Mark `function(turn, *said)`, which chooses what comes next. It ends in `next_point`."""
        self.flow = function
        return function

    def on_named(self, function: N) -> N:
        """Mark `function(turn, thing)`, for the first mention of one of the subject's entities."""
        self._on_named = function
        return function

    def setup(self, setup: Setup) -> None:
        self._read(setup, self.name)

    def _read(self, setup: Setup, name: str) -> None:
        """A long script may be a folder of files."""
        patterns = (f"knowledge/topics/{name}/*.yml", f"knowledge/topics/{name}.yml")
        self.script = Script.read(path for each in patterns for path in setup.content.files(each))
        self.examples = self.script.examples
        self.matcher = Matcher(setup, self.script)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        for bid in super().bids(turn):
            is_passing = bid.tier is Tier.REQUEST and self._asks_something_else(turn)
            yield replace(bid, tier=Tier.START) if is_passing else bid
        if not turn.understanding.navigation and answers_doubtfully(turn):
            yield Bid(Tier.REQUEST, self._continue, "an answer in a doubtful tone", _A_DOUBT)
        may_start = not (turn.in_task or turn.rejected or turn.understanding.navigation)
        if may_start and (cue := self.matcher.cue(turn)) and cue.is_sure:
            score = min(0.55 + cue.score / 4, 0.89)
            yield Bid(Tier.START, self.follow_user, f"brought up {cue.point}", score)

    def _asks_something_else(self, turn: Turn) -> bool:
        """A question in one sentence comes before a wish for the subject in another."""
        asked = [s for s in turn.segments if s.is_direct_question and Act.COMMAND not in s.acts]
        if not asked or all(segment.is_question for segment in turn.segments):
            return False
        return bool(last_question(turn)) or not turn.understanding.navigation

    def open(self, turn: Turn) -> Say | None:
        say = self._open(turn)
        return without_script(turn, say) if say and not turn.handed_over else say

    def _open(self, turn: Turn) -> Say | None:
        """An opener, if the subject has one, sees the turn first and may decline."""
        if say := super().open(turn):
            return say
        if turn.handed_over:
            remark = next(points.remarks(turn), None) if turn.is_quiet else None
            say = raise_point(turn, remark) if remark else self.flow(turn)
            if not say or turn.requested == self.name:
                return say
            if turn.visited:
                turn.notes["came back"] = True
            key = "subject.back" if turn.visited else "subject.offer"
            return say.after(turn.line(key, about=self.script.about))
        if turn.has(Act.OPINION_QUESTION) and not turn.understanding.navigation:
            return None  # the persona answers first, and then hands over
        if say := self.follow_user(turn):
            return say
        is_ordered = turn.has(Act.COMMAND) and turn.requested == self.name
        if turn.replied or (
            turn.question and not turn.understanding.navigation and not turn.is_brief
        ):
            return None
        if turn.understanding.navigation or is_ordered:
            return self._begin(turn, "asked")
        is_fond = turn.understanding.sentiment > 0 and not (turn.question or turn.has(Act.THANKS))
        is_plain = len(words(turn.text)) <= _JUST_THE_SUBJECT and not self._is_mentioned(turn)
        if is_plain and is_fond:
            return self._begin(turn, "fond")
        return self._begin(turn, "asked") if is_plain and self._is_bare_subject(turn) else None

    def _is_bare_subject(self, turn: Turn) -> bool:
        """As in "idk. books", from a user who was left to choose."""
        is_free = not (turn.active and turn.active.step) and turn.requested == self.name
        said = words(turn.segments[-1].plain)
        names = {name.removesuffix("s") for name in (self.name, *words(self.script.about))}
        is_named = any(word.removesuffix("s") in names - {"and", "the"} for word in said)
        is_wanted = not (turn.no or self.matcher.stance.of(turn.segments[-1].plain)[0])
        return is_free and is_named and is_wanted and len(said) <= _A_BARE_SUBJECT

    def follow_user(self, turn: Turn) -> Say | None:
        """Take up a thing that the user names, or a point that they bring up."""
        thing = named(turn, *self.entities) or self._person(turn)
        is_new = thing and self._is_meant(turn, thing) and turn.first(f"{thing.label} {thing.name}")
        if thing and is_new and self._on_named and (say := self._on_named(turn, thing)):
            return say
        cue = None if turn.understanding.navigation else self.matcher.cue(turn)
        return take_up(turn, cue.point) if cue and cue.is_sure else None

    def _person(self, turn: Turn) -> Thing | None:
        """An unlisted name, dropped in talk of music, is most likely a musician's."""
        role = next((label for label in self.entities if label in _ROLES), None)
        person = named(turn, "person") if turn.is_active and turn.is_brief else None
        return replace(person, label=role) if person and role and not person.is_known else None

    def _is_meant(self, turn: Turn, thing: Thing) -> bool:
        """Is the named thing what the turn is about, and no passing detail?"""
        if turn.understanding.navigation:
            return self._is_mentioned(turn)
        remark, is_short = about(turn, thing), len(words(turn.text)) <= _A_SHORT_REMARK
        if turn.is_active:
            is_answer = remark is turn.segments[0] or thing.label in _expected(turn)
            is_main = is_short or is_answer or _is_longest(remark, turn)
            return is_main and not self.matcher.stance.changes_subject(turn)
        if turn.question or turn.replied or not (thing.is_known or turn.requested == self.name):
            return False
        is_name = thing.label not in _COMMON_NOUNS
        is_felt = is_liked(turn, thing) or is_disliked(turn, thing)
        opening = words(remark.text)[:_AN_OBJECT]
        is_object = words(thing.name)[0].removesuffix("s") in " ".join(opening)
        is_own = is_short or (is_object and not self.matcher.stance.myself.isdisjoint(opening))
        is_subject = is_name or turn.is_brief or (is_felt and is_own and Act.OPINION in remark.acts)
        return (is_subject or turn.requested == self.name) and _is_longest(remark, turn)

    def resume(self, turn: Turn) -> Say | None:
        """Another module has replied to the answer, so the subject goes on to something new."""
        if turn.is_gentle or not (turn.place and turn.place.step):
            return None
        if points.is_on_subject(turn):
            return go_on(turn)
        # Someone who talks on about other things has left the question behind.
        return super().resume(turn) if len(words(turn.text)) <= _A_SHORT_REMARK else None

    def eagerness(self, turn: Turn) -> float:
        is_disliked = self.name in turn.user.recall("dislikes").values()
        if turn.rejected or "finished" in turn.notes or not self.offered:
            return 0.0
        is_keen = turn.understanding.sentiment >= 0 and not turn.has(Act.FACTUAL_QUESTION)
        if self._is_related(turn) and is_keen:
            return _RELATED if turn.requested == self.name else _UNFINISHED
        if turn.visited:
            was_lately = any(past.module == self.name for past in turn.history[-_DIGRESSION:])
            is_welcome = was_lately and not turn.question and "came back" not in turn.notes
            return _UNFINISHED if is_welcome else 0.0
        if self.name in turn.user.recall("likes").values():
            return _INTEREST
        return 0.0 if is_disliked else turn.random.uniform(0.4, 0.6)

    def _begin(self, turn: Turn, how: str) -> Say | None:
        turn.notes.pop("finished", None)
        wants_fact = not self.matcher.stance.trivia.isdisjoint(words(turn.text))
        if wants_fact and "tell" in words(turn.text) and (name := next(points.remarks(turn), None)):
            return raise_point(turn, name)
        return self.flow(turn, turn.line(f"subject.{how}", about=self.script.about))

    def _is_related(self, turn: Turn) -> bool:
        return self.name in (turn.requested, turn.understanding.topic)

    def _continue(self, turn: Turn) -> Say | None:
        say = self._hear(turn)
        return say and without_script(turn, say)

    def _hear(self, turn: Turn) -> Say | None:
        if self.matcher.stance.changes_subject(turn):
            return None
        is_stale = turn.active and turn.active.prompt and not turn.history[-1].prompt
        if is_stale and not turn.is_brief:
            return self.follow_user(turn)  # the question has been left behind
        if self._has_gone_flat(turn):
            turn.notes["finished"] = True
            return done(turn.line("subject.flat"))
        return super()._continue(turn) or self.follow_user(turn) or points.pass_over(turn)

    def _has_gone_flat(self, turn: Turn) -> bool:
        """A yes or a no is all that some questions allow, so it starts no count."""
        count = turn.notes.get("flat")
        count = count if isinstance(count, int) and turn.is_flat else 0
        was_asked = turn.previous and turn.previous.prompt
        is_answer = was_asked and (turn.just_yes or (turn.no and count < 1))
        turn.notes["flat"] = count = count + (turn.is_flat and not is_answer)
        return count >= _FLAT_IN_A_ROW


def _is_longest(remark: Segment, turn: Turn) -> bool:
    return len(remark.text) >= max(len(segment.text) for segment in turn.segments)


def _expected(turn: Turn) -> Sequence[str]:
    return turn.active.expecting if turn.active else ()
