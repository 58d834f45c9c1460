"""Open questions that keep the talk going once no topic has anything to offer."""

from socialbot import Module, Say, Turn, ask


class Starters(Module):
    name = "starters"

    def eagerness(self, turn: Turn) -> float:
        return 0.68 if turn.after_task else turn.random.uniform(0.2, 0.45)

    def open(self, turn: Turn) -> Say:
        if turn.after_task:
            return ask(turn.line("starters.anything_else"))
        return ask(turn.fresh_line("starters.question") or turn.line("starters.over_to_you"))
