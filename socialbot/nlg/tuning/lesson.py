"""What is asked of the model in one pass, and the losses that come of it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from socialbot.nlg.generation.chat import fit
from socialbot.nlg.tuning import losses
from socialbot.nlg.tuning.packing import Pack
from socialbot.nlg.tuning.student import Student

Cell = tuple[int, int]
"""A place in the pack, and a token that might follow it."""


@dataclass(frozen=True)
class _Option:
    cells: Sequence[Cell]
    end: int


class Lesson:
    def __init__(self) -> None:
        self.positions = Counter[str]()
        """For each loss on tokens, the positions that it is a mean over, marked or not."""
        self._pack = Pack()
        self._marks = defaultdict[str, list[Cell]](list)
        self._choices = defaultdict[str, list[list[_Option]]](list)

    def learn(self, prompt: list[int], reply: list[int]) -> None:
        self._mark("language", prompt, reply, [[token] for token in reply])

    def unlearn(
        self, loss: str, prompt: list[int], reply: list[int], tokens: Sequence[Collection[int]]
    ) -> None:
        """`tokens` are those that are unwanted at each position of the reply."""
        self._mark(loss, prompt, reply, tokens)

    def choose_reply(self, prompt: list[int], replies: Sequence[list[int]]) -> None:
        """The first is the right one."""
        self._choices["choice"].append([self._option(prompt, reply) for reply in replies])

    def choose_prompt(self, prompts: Sequence[list[int]], reply: list[int]) -> None:
        """The reply should be likeliest after the first."""
        self._choices["controls"].append([self._option(prompt, reply) for prompt in prompts])

    def grade(self, student: Student) -> dict[str, Tensor]:
        """The mean of each loss that something was asked for."""
        if not self._pack.tokens:
            return {}
        options = [option for some in self._choices.values() for each in some for option in each]
        groups = [*self._marks.values(), *(option.cells for option in options)]
        cells = {cell: at for at, cell in enumerate(sorted({c for some in groups for c in some}))}
        rows = {place: row for row, place in enumerate(sorted({place for place, _ in cells}))}
        states = student.read(self._pack)
        table = student.log_probs(states[list(rows)])
        gathered = table[[rows[place] for place, _ in cells], [token for _, token in cells]]

        def log_probs(some: Sequence[Cell]) -> Tensor:
            return gathered[[cells[cell] for cell in some]]

        def score(loss: str, option: _Option) -> Tensor:
            if loss == "controls":
                return log_probs(option.cells).sum()
            return fit(states[option.end] @ student.fits[0], log_probs(option.cells).mean())

        found = {}
        for name, marks in self._marks.items():
            loss = losses.likelihood if name == "language" else losses.unlikelihood
            found[name] = loss(log_probs(marks)) / self.positions[name]
        for name, choices in self._choices.items():
            scores = [torch.stack([score(name, option) for option in each]) for each in choices]
            found[name] = torch.stack([losses.choice(each) for each in scores]).mean()
        return found

    def _mark(
        self, loss: str, prompt: list[int], reply: list[int], tokens: Sequence[Collection[int]]
    ) -> None:
        self.positions[loss] += len(tokens)
        if marked := [at for at, some in enumerate(tokens) if some]:
            places = self._pack.add(prompt + reply[: marked[-1]])[len(prompt) - 1 :]
            self._marks[loss] += [(places[at], t) for at in marked for t in sorted(tokens[at])]

    def _option(self, prompt: list[int], reply: list[int]) -> _Option:
        *places, end = self._pack.add(prompt + reply)[len(prompt) - 1 :]
        return _Option(list(zip(places, reply, strict=True)), end)
