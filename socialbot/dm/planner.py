"""Decide who speaks: the best bid gives the main part, and others may complete the reply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import TypeVar

from socialbot.dm.floor import Floor
from socialbot.dm.module import Bid, Module, Speak, Tier
from socialbot.dm.reply import Attempt
from socialbot.dm.say import Flow, Role, Say, answer
from socialbot.dm.system import System
from socialbot.dm.turn import Turn
from socialbot.nlu import Act, Segment, Understanding

T = TypeVar("T")

_EAGER = 0.7
"""An opener this apt may follow an answer at any time. Others wait for a turn with no question."""

_LONG_TURN = 12
"""Whoever says more words than this has a subject of their own, and is not offered another."""

_LONG_ANSWER = 40
_TURNS_LEFT_TO_LEAD = 4

_NO_ANSWER = frozenset(
    {Act.COMMAND, Act.BACK_CHANNEL, Act.HOLD, Act.ABANDON, Act.OPENING, Act.THANKS, Act.NONSENSE}
)


@dataclass(frozen=True)
class _Entry:
    bid: Bid
    attempt: Attempt


def plan(floor: Floor) -> str | None:
    """Fill `floor` with a reply. Returns the module behind its main part, if any could speak."""
    entries = _collect_bids(floor)
    if entries and entries[0].attempt.module == System.name:
        _take_parting_order(floor, entries)
    for entry in entries:
        if say := floor.give(entry.attempt, _speech(floor, entry)):
            break
    else:
        return None

    was_asked = any(segment.is_question for segment in floor.situation.understanding.segments)
    is_answer = entry.bid.tier is Tier.REQUEST or (entry.bid.tier is Tier.FALLBACK and was_asked)
    if is_answer and say.flow is Flow.ANSWER:
        say = _hear_the_rest(floor, entries, entry.attempt.module) or say
    elif Tier.START <= entry.bid.tier <= Tier.CONTINUE and not _is_task(floor, entry):
        _answer_the_question(floor, entries)
    heard = floor.situation.understanding
    is_disclosure = heard.asks_if_human and say.flow is Flow.ANSWER and not heard.abusive
    if entry.bid.tier is not Tier.SYSTEM or is_disclosure:
        _add_asides(floor)
    if say.flow in (Flow.ANSWER, Flow.DONE) and not _resume(floor):
        _hand_over(floor, entry.attempt.module, finished=say.flow is Flow.DONE)
    return entry.attempt.module


def _poll(floor: Floor, hook: str, ask: Callable[[Module, Turn], T]) -> Iterator[tuple[str, T]]:
    """Put a cheap question to each module that implements `hook`. What they write is lost."""
    scratch = floor.state.draft()
    jobs = []
    for module in _implementing(floor, hook):
        turn = Turn(floor.situation, scratch, module, handed_over=hook == "eagerness")
        jobs.append((Attempt(module.name, "bidding"), partial(ask, module, turn)))
    for (attempt, _), result in zip(jobs, floor.guarded(jobs), strict=True):
        if result is not None:
            yield attempt.module, result
        elif attempt.outcome != "declined":
            floor.trace.bids.append(attempt)


def _implementing(floor: Floor, hook: str) -> Iterable[Module]:
    default = getattr(Module, hook)
    return (m for m in floor.modules.values() if getattr(type(m), hook) is not default)


def _collect_bids(floor: Floor) -> list[_Entry]:
    def bids(module: Module, turn: Turn) -> list[_Entry]:
        return [
            _Entry(bid, Attempt(module.name, bid.tier.name.lower(), float(bid.score), bid.reason))
            for bid in module.bids(turn)
        ]

    entries = [entry for _, found in _poll(floor, "bids", bids) for entry in found]
    entries.sort(key=lambda entry: (-entry.bid.tier, -entry.bid.score))
    floor.trace.bids += [entry.attempt for entry in entries]
    return entries


def _speech(floor: Floor, entry: _Entry) -> Speak:
    """Small talk in the middle of a task is answered, but may not take the floor."""

    active = floor.state.conversation.active
    may_take_floor = _is_task(floor, entry) or entry.bid.tier >= Tier.CONTINUE
    if may_take_floor or not (active and active.is_task):
        return entry.bid.speak
    return partial(_in_passing, entry.bid.speak)


def _is_task(floor: Floor, entry: _Entry) -> bool:
    return floor.modules[entry.attempt.module].is_task


def _in_passing(speak: Speak, turn: Turn) -> Say | None:
    say = speak(turn)
    return say and answer(*(part for part in say.parts if part.role is not Role.PROMPT))


def _take_parting_order(floor: Floor, entries: list[_Entry]) -> None:
    """In "yes, book it, bye", the table is booked before the conversation ends."""
    heard = floor.situation.understanding
    order = list(takewhile(lambda segment: Act.CLOSING not in segment.acts, heard.segments))
    is_plain = any(Act.BACK_CHANNEL not in segment.acts for segment in order)  # not "alright, bye"
    if not is_plain or len(order) == len(heard.segments):
        return
    for entry in entries:
        speak = partial(_only_an_effect, entry.bid.speak)
        if _is_task(floor, entry) and floor.give(entry.attempt, speak, _only(heard, order)):
            return


def _only_an_effect(speak: Speak, turn: Turn) -> Say | None:
    say = speak(turn)
    return say if say and say.effect else None


def _hear_the_rest(floor: Floor, entries: list[_Entry], speaker: str) -> Say | None:
    """In "i loved it have you seen it", the remark is taken up as well as the question."""
    heard = floor.situation.understanding
    remarks = [s for s in heard.segments if not s.is_question and s.acts[0] not in _NO_ANSWER]
    if not remarks or len(remarks) == len(heard.segments):
        return None
    rest = _only(heard, remarks)
    for entry in entries:
        tier = entry.bid.tier
        is_new = entry.attempt.module != speaker and not _is_task(floor, entry)
        is_free = entry.attempt.outcome == "outbid"
        may_speak = is_free and (tier is Tier.CONTINUE or (tier is Tier.START and is_new))
        if may_speak and (say := floor.give(entry.attempt, _speech(floor, entry), rest)):
            return say
    return None


def _answer_the_question(floor: Floor, entries: list[_Entry]) -> None:
    """A remark has been taken up, and the question after it is one that only a fallback wants."""
    heard = floor.situation.understanding
    questions = [segment for segment in heard.segments[1:] if segment.is_direct_question]
    if not questions or all(segment.is_question for segment in heard.segments):
        return
    for entry in entries:
        is_free = entry.bid.tier is Tier.FALLBACK and entry.attempt.outcome == "outbid"
        speak = partial(_in_passing, entry.bid.speak)
        if is_free and floor.give(entry.attempt, speak, _only(heard, questions[-1:])):
            return


def _only(heard: Understanding, kept: Sequence[Segment]) -> Understanding:
    # Blanks stand in for the rest, so that offsets stay true.
    text = ""
    for segment in kept:
        text = text.ljust(segment.start) + segment.text
    return replace(
        heard,
        text=text,
        segments=tuple(kept),
        entities=tuple(e for e in heard.entities if any(s.start <= e.start < s.end for s in kept)),
        sentiment=sum(segment.sentiment for segment in kept) / len(kept),
        vector=max(kept, key=lambda segment: len(segment.text)).vector,
    )


def _try(floor: Floor, attempt: Attempt, speak: Speak) -> Say | None:
    say = floor.give(attempt, speak)
    if attempt.outcome != "declined":
        floor.trace.bids.append(attempt)
    return say


def _add_asides(floor: Floor) -> None:
    spoke = {attempt.module for attempt in floor.trace.bids if attempt.outcome == "spoke"}
    others = [module for module in _implementing(floor, "aside") if module.name not in spoke]
    offers = [(Attempt(module.name, "aside"), module.aside) for module in others]
    floor.give_each(offers)
    floor.trace.bids += [attempt for attempt, _ in offers if attempt.outcome != "declined"]


def _resume(floor: Floor) -> bool:
    """Let the interrupted module supply the prompt. One that will not loses its place."""
    while place := floor.state.conversation.active:
        attempt = Attempt(place.module, "resume", reason="it was interrupted")
        say = _try(floor, attempt, floor.modules[place.module].resume)
        if say and say.flow is not Flow.DONE:
            return True
        floor.state.conversation.leave(place.module)
    return False


def _hand_over(floor: Floor, speaker: str, finished: bool) -> None:
    """Let the most eager module open, unless this is no moment for a new question."""
    conversation = floor.state.conversation
    if floor.parts and conversation.turn <= conversation.gentle_until:
        return
    if not finished and sum(len(part.text.split()) for part in floor.parts) > _LONG_ANSWER:
        return
    # After a mere answer not every turn should ask, least of all while the user is leading.
    history = conversation.history
    is_leading = bool(history) and history[-1].module == speaker
    recent = history[-_TURNS_LEFT_TO_LEAD if is_leading else -1 :]
    is_due = finished or not any(exchange.prompt for exchange in recent)
    needed = is_due and not _has_own_subject(floor, speaker)

    floor.situation = replace(floor.situation, after_task=floor.modules[speaker].is_task)
    offers = _poll(floor, "eagerness", lambda module, turn: float(module.eagerness(turn)))
    for name, eagerness in sorted(offers, key=lambda offer: -offer[1]):
        if eagerness >= _EAGER or (needed and eagerness > 0):
            attempt = Attempt(name, "opener", eagerness, "the reply needs a prompt")
            say = _try(floor, attempt, floor.modules[name].open)
            if say and say.flow is Flow.WAIT:
                return


def _has_own_subject(floor: Floor, speaker: str) -> bool:
    heard = floor.situation.understanding
    wants_change = heard.navigation or heard.abusive or heard.has(Act.COMPLAINT, Act.COMMAND)
    is_chat = floor.parts and speaker != System.name and not floor.modules[speaker].is_task
    return bool(is_chat) and not wants_change and len(heard.text.split()) > _LONG_TURN
