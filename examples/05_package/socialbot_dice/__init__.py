"""A module in a package. Once it is installed, every bot in the environment has it."""

from collections.abc import Iterator

from socialbot import Bid, Module, Say, Tier, Turn, answer


class Dice(Module):
    name = "dice"
    examples = ["roll a die", "throw the dice for me"]

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.requested == self.name:
            yield Bid(Tier.REQUEST, self.roll, "asked to", 0.95)

    def roll(self, turn: Turn) -> Say:
        return answer(turn.line("dice.rolled", number=turn.random.randint(1, 6)))
