"""The manager's own voice: stop, repeat, forget me, a change of subject, and unclear input."""

from collections.abc import Iterator
from dataclasses import replace

from socialbot.dm.masking import MASK
from socialbot.dm.module import Bid, Module, Tier
from socialbot.dm.say import Flow, Say, acknowledge, answer, ask, done, end, remark
from socialbot.dm.turn import Turn
from socialbot.nlu import Act
from socialbot.text import words


class System(Module):
    name = "system"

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
        if turn.is_active and turn.active and turn.active.step == _erase.__name__:
            yield Bid(Tier.SYSTEM, _erase, "asked for a confirmation", 0.45)
        if "forget" in (meaning, turn.surely_means("system", turn.segments[0])):
            yield Bid(Tier.SYSTEM, _confirm_erasing, "asked to be forgotten", 0.42)
        elif _is_leaving(turn):
            yield Bid(Tier.SYSTEM, _stop, "asked to stop", 0.4)
        elif meaning == "repeat":
            yield Bid(Tier.SYSTEM, _repeat, "asked to repeat", 0.4)
        elif turn.surely_means("system") == "hold":
            yield Bid(Tier.REQUEST, _hold, "asked to wait")

        wishes = heard.navigation
        if wishes and not any(wish.direction == "to" and wish.subject for wish in wishes):
            yield Bid(Tier.REQUEST, _move_on, "asked for another subject", 0.8)
        if all(segment.acts[0] is Act.NONSENSE for segment in turn.segments):
            yield Bid(Tier.FALLBACK, _missed, "unintelligible", 1.0)

    def aside(self, turn: Turn) -> Say | None:
        if not turn.generator_failed or not turn.first("told_of_generator"):
            return None
        return answer(acknowledge(turn.line("system.no_generator")))


def _is_leaving(turn: Turn) -> bool:
    """Ending by mistake is costly, so it takes an example's own words, or the act as well."""
    if turn.understanding.navigation:
        return False
    for segment in reversed(turn.segments):
        label, confidence = turn.meaning("system", segment)
        if label == "stop" and confidence >= (0.6 if Act.CLOSING in segment.acts else 0.95):
            return True
        if segment.is_question or segment.acts[0] in (Act.COMMAND, Act.OPINION):
            break  # "good night, but first tell me a joke", "good night moon is a lovely book"
    return False


def _secret(turn: Turn) -> Say:
    return answer(turn.line("system.secret"))


def _confirm_erasing(turn: Turn) -> Say:
    return ask(turn.line("system.confirm_erasing"), then=_erase).with_buttons("Yes", "No")


def _erase(turn: Turn) -> Say | None:
    """Only a plain yes will do. With anything else the question lapses."""
    if turn.no or turn.unsure:
        return done(turn.line("system.not_erased"))
    is_plain = all(
        {Act.POSITIVE_ANSWER, Act.THANKS} & set(segment.acts)
        or turn.surely_means("system", segment) == "forget"
        for segment in turn.segments
    )
    if is_plain and turn.yes and not turn.question:
        return replace(end(turn.line("system.erased")), flow=Flow.ERASE)
    return None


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
    return end(turn.line("system.goodbye"))


def _hold(turn: Turn) -> Say:
    return remark(turn.line("system.hold"))


def _repeat(turn: Turn) -> Say:
    if not turn.previous:
        return answer(turn.line("system.nothing_to_repeat"))
    return remark(*turn.previous.parts).with_buttons(*turn.previous.buttons)


def _move_on(turn: Turn) -> Say:
    return done(turn.line("system.move_on"))
