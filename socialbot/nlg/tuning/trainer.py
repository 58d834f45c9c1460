"""The training loop. What a step sees depends only on the seed and its number, so it can resume."""

import hashlib
import json
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Literal

import torch
from torch import Tensor

from socialbot.errors import ModelError, SocialbotError
from socialbot.nlg.generation import MODEL, REVISION
from socialbot.nlg.generation.checkpoint import RECORD, Checkpoint
from socialbot.nlg.tuning.dialogues import DataSet
from socialbot.nlg.tuning.recipe import Recipe
from socialbot.nlg.tuning.scenes import Scene, replies_of, scenes_of
from socialbot.nlg.tuning.student import Student
from socialbot.nlg.tuning.teacher import Teacher
from socialbot.nlg.tuning.workspace import open_workspace

CHECKPOINT_SECONDS = 30.0

_FEWEST_STEPS = 10
_WARM_UP = 0.05
_HASTE = 1, 10, 0.3  # of the adapters, the control tokens, and the token that judges fit


@dataclass(frozen=True)
class Progress:
    step: int
    steps: int
    losses: Mapping[str, float]
    """Empty in the first report, which says where the run starts."""


@dataclass(frozen=True)
class Score:
    """Perplexity on held-out replies. That of contradictions should rise."""

    name: str
    replies: int
    before: float
    after: float


class _Source:
    """A data set, split and cut into scenes."""

    def __init__(self, data: DataSet) -> None:
        self.name, self.weight = data.name, data.weight
        self.scenes = scenes_of(each for each in data.dialogues if not each.is_held_out)
        self.held_out = scenes_of(each for each in data.dialogues if each.is_held_out)
        if not self.scenes:
            self.scenes, self.held_out = self.held_out, []
        if not self.scenes:
            raise SocialbotError(f"{data.name} holds no reply to learn from.")
        if not 0 <= data.weight < math.inf:
            raise SocialbotError(f"The weight of {data.name} must be 0 or more.")
        self.replies = replies_of(self.scenes)

    def shuffled(self, seed: int) -> Iterator[Scene]:
        for epoch in count():
            yield from Random(f"{seed} {epoch}").sample(self.scenes, len(self.scenes))

    def exams(self, size: int) -> Iterator[tuple[str, list[Scene]]]:
        drawn = Random(0).sample(self.held_out, min(size, len(self.held_out)))
        for wrong, name in ((False, self.name), (True, f"{self.name}, contradictions")):
            parts = [replace(s, cues=[c for c in s.cues if c.contradicts == wrong]) for s in drawn]
            if scenes := [scene for scene in parts if scene.cues]:
                yield name, scenes


def train(
    sets: Sequence[DataSet],
    out: Path,
    recipe: Recipe,
    *,
    device: Literal["auto", "cpu", "cuda"] = "auto",
    restart: bool = False,
    scored: int = 30,
    report: Callable[[Progress], None] = lambda _: None,
) -> list[Score]:
    """Write a generator to `out`, or go on with an unfinished run that was to.

    Returns a score for each set, from up to `scored` of the dialogues that it holds out.
    """
    sources = [_Source(data) for data in sets]
    if not (drawn := [source for source in sources if source.weight]):
        raise SocialbotError("There is nothing to train on: no data set has a weight above 0.")
    one_pass = math.ceil(sum(len(source.scenes) for source in drawn) / recipe.batch)
    steps = recipe.steps or max(one_pass, _FEWEST_STEPS)
    base = Checkpoint(MODEL, REVISION) if recipe.base == "auto" else Checkpoint(recipe.base)
    exams = [exam for source in sources for exam in source.exams(scored)]

    with open_workspace(out, restart) as workspace:
        run = _fingerprint(sets, recipe, base)
        done, kept = workspace.resume(run)
        student = Student(base, recipe, _device(device))
        teacher = Teacher(student, recipe, [reply for each in drawn for reply in each.replies])
        report(Progress(done, steps, {}))
        before = [_perplexity(teacher, scenes) for _, scenes in exams]

        optimiser = _Optimiser(student, recipe.learning_rate, kept)
        draws, saved = islice(_draws(drawn, recipe.seed), done * recipe.batch, None), time.time()
        for step in range(done + 1, steps + 1):
            random = Random(f"{recipe.seed} step {step}")
            losses = _study(teacher, list(islice(draws, recipe.batch)), random)
            optimiser.step(min(step / (_WARM_UP * steps), 1 - (step - 1) / steps))
            if step == steps or time.time() - saved >= CHECKPOINT_SECONDS:
                workspace.keep(run, step, optimiser.tensors())
                saved = time.time()
            report(Progress(step, steps, losses))

        scores = [
            Score(name, sum(len(s.cues) for s in scenes), first, _perplexity(teacher, scenes))
            for (name, scenes), first in zip(exams, before, strict=True)
        ]
        record = {
            "run": run,
            "recipe": recipe.model_dump() | {"base": base.model, "steps": steps},
            "sets": [{"name": data.name, "weight": data.weight} for data in sets],
            "scores": [asdict(score) for score in scores],
        }

        def write(folder: Path) -> None:
            student.save(folder)
            (folder / RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")

        workspace.publish(write)
    return scores


class _Optimiser:
    """AdamW, with all that a checkpoint needs as named tensors."""

    def __init__(self, student: Student, rate: float, kept: Mapping[str, Tensor]) -> None:
        self._weights = [*student.adapters, student.controls, student.fits]
        self._rates = [rate * haste for haste in _HASTE]
        groups = student.adapters, [student.controls], [student.fits]
        self._adam = torch.optim.AdamW([{"params": group} for group in groups], fused=True)
        for key, tensor in kept.items():
            number, name = key.split(".")
            weight = self._weights[int(number)]
            if name == "weight":
                weight.data.copy_(tensor)
            else:
                self._adam.state[weight][name] = tensor.to(weight.device, copy=True)

    def step(self, pace: float) -> None:
        if not torch.nn.utils.clip_grad_norm_(self._weights, 1).isfinite():
            raise ModelError("Training has diverged. Lower --learning-rate, and add --restart.")
        for group, rate in zip(self._adam.param_groups, self._rates, strict=True):
            group["lr"] = rate * pace
        self._adam.step()
        self._adam.zero_grad()

    def tensors(self) -> dict[str, Tensor]:
        return {
            f"{number}.{name}": tensor
            for number, weight in enumerate(self._weights)
            for name, tensor in {"weight": weight.data, **self._adam.state[weight]}.items()
        }


def _draws(sources: Sequence[_Source], seed: int) -> Iterator[tuple[_Source, Scene]]:
    random, streams = Random(seed), {source: source.shuffled(seed) for source in sources}
    while True:
        (source,) = random.choices(sources, [each.weight for each in sources])
        yield source, next(streams[source])


def _study(
    teacher: Teacher, batch: Sequence[tuple[_Source, Scene]], random: Random
) -> dict[str, float]:
    """Add up the gradients of one batch, and return the mean of each loss."""
    totals, counts = dict[str, float](), Counter[str]()
    for source, scene in batch:
        losses = teacher.losses(scene, source.replies, random)
        if weighted := [teacher.weights[name] * loss for name, loss in losses.items()]:
            torch.autograd.backward(torch.stack(weighted).sum() / len(batch))
        for name, loss in losses.items():
            totals[name] = totals.get(name, 0) + loss.item()
            counts[name] += 1
    return {name: total / counts[name] for name, total in totals.items()}


def _perplexity(teacher: Teacher, scenes: Sequence[Scene]) -> float:
    surprises, tokens = zip(*map(teacher.surprise, scenes), strict=True)
    return math.exp(min(sum(surprises) / sum(tokens), 700))


def _fingerprint(sets: Sequence[DataSet], recipe: Recipe, base: Checkpoint) -> str:
    digest = hashlib.sha256(f"{recipe.model_dump_json()} {base.version()}".encode())
    for data in sets:
        digest.update(f"set {float(data.weight)}".encode())
        for dialogue in data.dialogues:
            digest.update(dialogue.model_dump_json().encode())
    return digest.hexdigest()


def _device(choice: str) -> torch.device:
    if choice == "cuda" and not torch.cuda.is_available():
        raise ModelError("The device is cuda, but torch finds no GPU.")
    return torch.device("cuda" if choice != "cpu" and torch.cuda.is_available() else "cpu")
