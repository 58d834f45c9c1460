"""Tell jokes, and play either part in a knock-knock joke."""

from collections.abc import Callable

from socialbot import Say, Turn, ask, remark, words

_LONGEST_CALLER = 4
_LATELY = 2


def joke(turn: Turn) -> Say:
    turn.notes.update(joked=turn.number, joke="joke")
    if told := _on_the_subject(turn):
        return remark(told)
    if not (told := turn.fresh_line("manners.joke")):
        return remark(turn.line("manners.no_more_jokes"))
    has_subject = "about" in words(turn.segments[-1].text)[1:]
    return remark(turn.line("manners.no_joke_on") if has_subject else None, told)


def _on_the_subject(turn: Turn) -> str | None:
    asked = turn.question or turn.segments[-1]
    kinds = [e.label for e in turn.understanding.entities if asked.start <= e.start < asked.end]
    keys = (f"manners.joke_{it.removesuffix('s')}" for it in (*words(asked.text), *kinds))
    return next(filter(None, (turn.fresh_line(key) for key in keys if turn.has_line(key))), None)


def knock(turn: Turn) -> Say:
    """A joke's template gives the caller, a semicolon and the punchline."""
    while told := turn.fresh_line("manners.knock_joke"):
        caller, _, punchline = told.partition("; ")
        if f"caller {' '.join(words(caller))}" not in turn.notes:  # or it is the user's own
            knocking = turn.line("manners.knock")
            return ask(knocking, then=give_name, caller=caller, punchline=punchline)
    return joke(turn)


def another(turn: Turn) -> Say:
    return knock(turn) if turn.notes.get("joke") == "knock" else joke(turn)


def has_joked(turn: Turn) -> bool:
    return turn.number - int(str(turn.notes.get("joked", -_LATELY))) <= _LATELY


def give_name(turn: Turn, caller: str, punchline: str) -> Say | None:
    if not _asks_who(turn):
        return None
    return ask(f"{caller}.", then=give_punchline, punchline=punchline)


def give_punchline(turn: Turn, punchline: str) -> Say | None:
    turn.notes.update(joked=turn.number, joke="knock")
    return ask(punchline) if _asks_who(turn) else None


def answer_door(turn: Turn) -> Say:
    return ask(turn.line("manners.whos_there"), then=hear_name)


def hear_name(turn: Turn) -> Say | None:
    caller = " ".join(words(turn.text))
    if not 0 < len(caller.split()) <= _LONGEST_CALLER or turn.is_dubious:
        return None
    turn.notes[f"caller {caller}"] = True
    return ask(turn.line("manners.caller_who", caller=caller), then=hear_punchline)


def hear_punchline(turn: Turn) -> Say:
    turn.notes.update(joked=turn.number, joke="knock")
    key = "heard_joke" if turn.is_dubious else "good_joke"
    return ask(turn.line(f"manners.{key}"), then=hear_offer)


def hear_offer(turn: Turn) -> Say | None:
    return another(turn) if turn.yes and turn.is_brief else None


def _asks_who(turn: Turn) -> bool:
    return any(word.startswith("who") for word in words(turn.text)) and turn.is_brief


STEPS: dict[str, Callable[..., Say | None]] = {
    step.__name__: step
    for step in (give_name, give_punchline, hear_name, hear_punchline, hear_offer)
}
