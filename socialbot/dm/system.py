"""The manager's own voice: stop, repeat, forget me, a change of subject, and unclear input."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from socialbot.dm.leaving import Goodbyes, is_farewell
from socialbot.dm.masking import MASK
from socialbot.dm.module import Bid, Module, Setup, Tier
from socialbot.dm.say import Flow, Say, acknowledge, answer, ask, done, end, remark
from socialbot.dm.turn import Turn
from socialbot.nlu import Act
from socialbot.text import words

_ERASING = "erasing"
_BARE = 3
_ASSENTS = frozenset({Act.POSITIVE_ANSWER, Act.THANKS})


class System(Module):
    name = "system"

    def setup(self, setup: Setup) -> None:
        self._goodbyes = Goodbyes.read(setup.content)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        heard = turn.understanding
        if MASK in turn.text:
            yield Bid(Tier.SYSTEM, _secret, "a secret was masked", 0.3)
        if not words(turn.text):
            yield Bid(Tier.SYSTEM, _no_words, "no words", 0.2)
            return
        if not heard.english:
            yield Bid(Tier.SYSTEM, _only_english, "not English", 0.2)
            return

        meaning = turn.surely_means("system") or turn.surely_means("system", turn.segments[-1])
        is_leaving = self._goodbyes.is_leaving(turn)
        if _awaits_confirmation(turn):
            erase = partial(_erase, is_leaving=is_leaving)
            yield Bid(Tier.SYSTEM, erase, "asked for a confirmation", 0.45)
        if "forget" in (meaning, turn.surely_means("system", turn.segments[0])):
            yield Bid(Tier.SYSTEM, _confirm_erasing, "asked to be forgotten", 0.42)
        elif is_leaving:
            yield Bid(Tier.SYSTEM, _stop, "asked to stop", 0.4)
        elif meaning == "repeat":
            yield Bid(Tier.SYSTEM, _repeat, "asked to repeat", 0.4)
        elif turn.surely_means("system") == "hold":
            yield Bid(Tier.REQUEST, _hold, "asked to wait")

        wishes = heard.navigation
        if wishes and not any(wish.direction == "to" and wish.subject for wish in wishes):
            last = turn.segments[-1]
            asks = len(turn.segments) > 1 and last.is_question and Act.COMMAND not in last.acts
            yield Bid(Tier.REQUEST, _move_on, "asked for another subject", 0.1 if asks else 0.8)
        if all(segment.acts[0] is Act.NONSENSE for segment in turn.segments):
            yield Bid(Tier.FALLBACK, _missed, "unintelligible", 1.0)

    def aside(self, turn: Turn) -> Say | None:
        is_news = turn.generator_failed and turn.first("told_of_generator")
        lines = [
            None if turn.is_active else _lapsed(turn),
            turn.line("system.no_generator") if is_news else None,
        ]
        return answer(*map(acknowledge, filter(None, lines))) if any(lines) else None

    def resume(self, turn: Turn) -> Say | None:
        return done(line) if (line := _lapsed(turn)) else None


def _secret(turn: Turn) -> Say:
    return answer(turn.line("system.secret"))


def _confirm_erasing(turn: Turn, key: str = "confirm_erasing") -> Say:
    turn.notes[_ERASING] = key
    return ask(turn.line(f"system.{key}"), then=_erase).with_buttons("Yes", "No")


def _awaits_confirmation(turn: Turn) -> bool:
    """A yes to whatever another module has said since is no yes to erasing."""
    if not (turn.is_active and _ERASING in turn.notes and turn.active and turn.previous):
        return False
    return turn.previous.module == System.name or str(turn.active.prompt) in turn.previous.bot


def _erase(turn: Turn, is_leaving: bool) -> Say | None:
    """Only a plain yes will do. After one with more to it, the question is put once again."""
    meanings = [turn.means("erasing", segment, 0.7) for segment in turn.segments]
    agrees = (turn.yes or "confirm" in meanings) and not turn.question
    if "keep" in meanings or (not agrees and (turn.no or turn.unsure)):
        return _stop(turn) if is_leaving else done(_lapsed(turn))
    if not agrees:
        return None
    is_plain = not turn.no and all(
        meaning == "confirm"
        or (len(words(segment.text)) <= _BARE and not _ASSENTS.isdisjoint(segment.acts))
        or turn.surely_means("system", segment) == "forget"
        or is_farewell(turn, segment)
        for meaning, segment in zip(meanings, turn.segments, strict=True)
    )
    if is_plain:
        return replace(end(turn.line("system.erased")), flow=Flow.ERASE)
    return _confirm_erasing(turn, "erase_again") if turn.notes[_ERASING] != "erase_again" else None


def _lapsed(turn: Turn) -> str | None:
    """Close the question of erasing, if it is open. The user must not think that it was done."""
    return turn.line("system.not_erased") if turn.notes.pop(_ERASING, None) else None


def _no_words(turn: Turn) -> Say:
    """Put the open question once more, and after that try something else."""
    line = turn.line("system.symbols" if turn.text else "system.silence")
    if turn.active and turn.active.prompt and words(turn.history[-1].user):
        return remark(line, turn.active.prompt).with_buttons(*turn.active.buttons)
    return done(line)


def _only_english(turn: Turn) -> Say:
    return remark(turn.line("system.only_english"))


def _missed(turn: Turn) -> Say:
    return remark(turn.line("system.missed"))


def _stop(turn: Turn) -> Say:
    return end(_lapsed(turn), turn.line(f"system.goodbye{'_gently' * turn.is_gentle}"))


def _hold(turn: Turn) -> Say:
    return remark(turn.line("system.hold"))


def _repeat(turn: Turn) -> Say:
    if not turn.previous:
        return answer(turn.line("system.nothing_to_repeat"))
    return remark(*turn.previous.parts).with_buttons(*turn.previous.buttons)


def _move_on(turn: Turn) -> Say:
    return done(_lapsed(turn), turn.line("system.move_on"))
