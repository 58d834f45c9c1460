"""The repair that every task gets: corrections, questions, digressions and ways out.

A subclass describes its slots and says what happens once they are full. It may also take over
how values are heard, checked and asked for.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pydantic import JsonValue

from socialbot.dm.forms import choosing
from socialbot.dm.forms.hearing import Heard
from socialbot.dm.forms.kinds import agreement
from socialbot.dm.forms.listener import Repair
from socialbot.dm.forms.requesting import Requesting
from socialbot.dm.forms.slots import Progress, Stage
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Bid, Speak, Tier
from socialbot.dm.say import Say, answer, ask, done
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

_START = 0.97
"""Ahead of a module that answers the "can you help me?" beside a request, behind an active task."""
PATIENCE = 3
"""After this many failures or interruptions in a row, ask whether to go on."""
_SHORT = 3
"""An answer of this many words was not understood. A longer one may only have missed the point."""
_COURTESIES = (Act.OPENING, Act.CLOSING, Act.THANKS, Act.APOLOGY, Act.HOLD, Act.APPRECIATION)


@dataclass(frozen=True)
class Move:
    """How a task would take a turn."""

    reason: str
    speak: Speak
    tier: Tier = Tier.REQUEST
    score: float = 0.98


class Task(Requesting):
    # Starting

    def start(self, turn: Turn, progress: Progress | None = None) -> Say:
        """Begin, or pick up an unfinished attempt, with whatever values the request holds."""
        progress = progress or self.progress(turn) or Progress()
        progress.stage, progress.asked, progress.failures = Stage.ASKING, None, 0
        progress.extra.pop("offer", None)
        heard = self.hear(self.read(turn, progress), progress, request=True)
        return self.took(turn, progress, heard, "started")

    def _start_or_choose(self, turn: Turn) -> Say:
        other = self._rival(turn)
        if other is None:
            return self.start(turn)
        offered: dict[str, JsonValue] = {}
        for task in (self, self._tasks[other]):
            draft = Progress()
            task.accept(turn, draft, task.hear(task.read(turn, draft), draft, request=True))
            offered[task.name] = draft.dump()
        titles = [self.title, self._tasks[other].title]
        say = ask(self.line(turn, "which_task", first=titles[0], second=titles[1]))
        progress = Progress(stage=Stage.CHOOSING, extra=offered)
        return self.waiting(turn, progress, say.with_buttons(*titles))

    def _chosen(self, turn: Turn) -> Progress | None:
        """What the first request gave this task, if the user has now picked it."""
        if not turn.active or turn.active.step != Stage.CHOOSING:
            return None
        offered = Progress.load(turn.active.args).extra
        if self.name not in offered or not offered.keys() <= self._tasks.keys():
            return None
        titles = {name: self._tasks[name].title for name in offered}
        is_mine = choosing.picked(self.listener.read(turn, ()), titles) == self.name
        return Progress.load(offered[self.name]) if is_mine else None

    # Bidding

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if move := self.move(turn):
            yield Bid(move.tier, partial(self._speak, move, turn.text), move.reason, move.score)

    def _speak(self, move: Move, text: str, turn: Turn) -> Say | None:
        """When another module answers a question in the turn, the task hears only the rest."""
        if turn.text == text:
            return move.speak(turn)
        rest = self.move(turn)
        return rest.speak(turn) if rest and rest.tier > Tier.FALLBACK else None

    def move(self, turn: Turn) -> Move | None:
        if chosen := self._chosen(turn):
            return Move("chosen", lambda turn: self.advance(turn, chosen))
        progress = self.progress(turn) if turn.is_active else None
        if progress:
            return self.react(turn, progress)
        if turn.place and turn.active and turn.active.step == Stage.SHOWING:
            # A search that this task sent the user to has shown its results.
            progress = self.progress(turn) or Progress()
            heard = self.hear(self.read(turn, progress), progress)
            if progress.asked and heard.values.keys() - {progress.asked} and not turn.question:
                return replace(self.moved("gave a value", self.took, progress, heard), score=0.99)
        if self.is_requested(turn):
            score = _START + (turn.likeness(self.name) + self.is_commanded(turn)) / 1000
            return Move("asked for", self._start_or_choose, score=score)
        return None

    def react(self, turn: Turn, progress: Progress) -> Move | None:
        """The move while this task is waiting for the user."""
        said = self.read(turn, progress)
        heard = self.hear(said, progress)
        repair = Repair.CANCEL if self.is_called_off(said) else self.repair(said, progress)
        free_text = heard.is_verbatim
        if progress.stage is Stage.WAVERING and agreement(said) is not None and len(said.words) < 3:
            heard = Heard()
        if heard.named and progress.stage is Stage.CHANGING:
            repair = None
        if repair and (not heard or free_text or repair in (Repair.CANCEL, Repair.RESTART)):
            return self.moved(repair, self.repaired, progress, repair)
        if heard:
            move = self.moved("gave a value", self.took, progress, heard)
            asks_elsewhere = turn.question and not any(map(said.in_question, heard.explained))
            return replace(move, tier=Tier.CONTINUE) if asks_elsewhere or free_text else move
        if staged := self.staged(said, progress, heard):
            return staged
        if any(wish.direction == "away" for wish in turn.understanding.navigation):
            return self.moved("changed the subject", self.repaired, progress, Repair.CANCEL)
        if turn.requested == self.name and self.is_requested(turn):
            return self.moved("asked for again", self.advance, progress)
        chats = said.is_remark or turn.has(*_COURTESIES) or turn.surely_means("chat")
        is_about_it = said.is_on_subject and len(said.words) > _SHORT and not said.is_remark
        attempt = not turn.question and (is_about_it or not chats)
        missed = self.moved("no answer", self.missed, progress, attempt)
        if attempt:
            return replace(missed, tier=Tier.CONTINUE, score=0.3)
        return replace(missed, tier=Tier.FALLBACK, score=0.1)

    def staged(self, said: Utterance, progress: Progress, heard: Heard) -> Move | None:
        """The move for an answer that holds no value, such as a yes."""
        verdict = agreement(said)
        if progress.stage is Stage.WAVERING and verdict is not None:
            progress.failures = 0
            if verdict:
                return self.moved("will go on", self.repaired, progress, Repair.OPTIONS)
            return self.moved("will not go on", self.repaired, progress, Repair.CANCEL)
        named = [name for name in heard.named if name in progress.values or not progress.asked]
        wants_change = verdict is False or progress.stage is Stage.CHANGING
        wants_change |= said.has(said.english.corrections) or said.has(said.english.disagree)
        if named and wants_change and not said.strange(said.everything):
            return self.moved("named a slot", self.asked_again, progress, named[0])
        return None

    def moved(self, reason: str, act: Callable[..., Say | None], *args: object) -> Move:
        return Move(str(reason), lambda turn: act(turn, *args))

    # Interruptions and ways out

    def missed(self, turn: Turn, progress: Progress, attempt: bool) -> Say:
        if not attempt and not turn.question:
            return answer(self.line(turn, "aside"))
        progress.failures += 1
        if progress.stage in (Stage.WAVERING, Stage.CHOOSING):
            return self.cancelled(turn, progress, self.line(turn, "gave_up"))
        if progress.failures >= PATIENCE:
            return self.waver(turn, progress, self.line(turn, "stuck"))
        is_long = len(turn.text.split()) > _SHORT
        opening = "unanswered" if turn.question else "aside" if is_long else "missed"
        return self.ask_again(turn, progress, self.line(turn, opening), self.hint(turn, progress))

    def resume(self, turn: Turn) -> Say | None:
        progress, place = self.progress(turn), turn.place
        if not progress or not place or progress.stage in (Stage.WAVERING, Stage.CHOOSING):
            return None
        if place.reminders >= PATIENCE:
            return self.waver(turn, progress, self.line(turn, "still_wanted"))
        back = None if place.reminders % 2 else self.line(turn, "back")
        return self.ask_again(turn, progress, back)

    def waver(self, turn: Turn, progress: Progress, question: str) -> Say:
        progress.stage = Stage.WAVERING
        return self.waiting(turn, progress, ask(question).with_buttons("Yes", "No"))

    def cancelled(self, turn: Turn, progress: Progress, words: str) -> Say:
        return done(words).with_slots({})

    def repaired(self, turn: Turn, progress: Progress, repair: Repair) -> Say:
        slot = self.asked(turn, progress)
        match repair:
            case Repair.CANCEL:
                return self.cancelled(turn, progress, self.line(turn, "cancelled"))
            case Repair.RESTART:
                return self.advance(turn, Progress(), self.line(turn, "restarted"))
            case Repair.BACK if progress.values:
                progress.values.popitem()
                return self.advance(turn, progress, self.line(turn, "undone"))
            case Repair.BACK | Repair.REVIEW:
                values = self.spoken(turn, progress)
                so_far = self.line(turn, "so_far" if values else "nothing_yet", values=values)
                return self.ask_again(turn, progress, so_far if slot else None)
            case Repair.WHY:
                why = self.worded(turn, slot.why) if slot and slot.why else self.line(turn, "why")
                optional = self.line(turn, "why_optional") if slot and slot.optional else None
                return self.ask_again(turn, progress, why, optional)
            case Repair.SKIP | Repair.UNSURE if slot and slot.optional:
                return self.took(turn, progress, Heard.indifferent(slot.name))
            case Repair.SKIP:
                return self.ask_again(turn, progress, self.line(turn, "needed"))
        return self.ask_again(turn, progress, self.hint(turn, progress))
