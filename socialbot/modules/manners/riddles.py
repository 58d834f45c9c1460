"""Ask a riddle, and give two guesses and a hint."""

from socialbot import Say, Turn, ask, remark, words

from .audience import Patter, search

_LONGEST_GUESS = 12


def riddle(turn: Turn) -> Say:
    if not (told := turn.fresh_line("manners.riddle")):
        return remark(turn.line("manners.no_more_riddles"))
    question, solution, right = told.split("; ")
    lead = turn.line("manners.riddle_lead")
    return ask(lead, question, then=hear_guess, solution=solution, right=right, is_last=False)


def hear_guess(patter: Patter, turn: Turn, solution: str, right: str, is_last: bool) -> Say | None:
    said = [word.removesuffix("s") for word in words(turn.text)]
    if not set(right.split()).isdisjoint(said):
        return _reveal(turn, "right", solution)
    if search(patter.hint, turn.text):
        hint = turn.line("manners.riddle_hint", letter=solution.split()[-1][0].upper())
        return ask(hint, then=hear_guess, solution=solution, right=right, is_last=True)
    is_done = turn.is_flat and is_last
    if is_done or search(patter.giving_up, turn.text):
        return _reveal(turn, "answer", solution)
    is_asking = turn.question and not ({"it", "a", "an"} & set(said[:3]) or len(said) <= 2)
    if is_asking or turn.understanding.navigation or len(said) > _LONGEST_GUESS:
        return None
    if is_last:
        return _reveal(turn, "missed", solution)
    wrong = turn.line("manners.riddle_wrong")
    return ask(wrong, then=hear_guess, solution=solution, right=right, is_last=True)


def hear_wish(turn: Turn) -> Say | None:
    return riddle(turn) if turn.yes and turn.is_brief else None


def _reveal(turn: Turn, outcome: str, solution: str) -> Say:
    turn.notes.update(joked=turn.number, joke="riddle")
    line = turn.line(f"manners.riddle_{outcome}", solution=solution)
    return ask(line, turn.line("manners.offer_riddle"), then=hear_wish)
