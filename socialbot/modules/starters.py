"""Hands the choice to the user after a task, or once no topic has anything to offer."""

from socialbot import Module, Say, Turn, ask


class Starters(Module):
    name = "starters"

    def eagerness(self, turn: Turn) -> float:
        return 0.68 if turn.after_task else 0.2

    def open(self, turn: Turn) -> Say:
        if turn.after_task:
            return ask(turn.line("starters.anything_else"))
        return ask(turn.line("starters.over_to_you"))
