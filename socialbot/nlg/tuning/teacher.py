"""Turn a scene into losses: every part of the recipe, from one pass of the model."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from random import Random

import torch
from torch import Tensor

from socialbot.nlg.generation import Prompt
from socialbot.nlg.tuning import losses
from socialbot.nlg.tuning.conditions import Conditions
from socialbot.nlg.tuning.packing import Pack
from socialbot.nlg.tuning.recipe import Recipe
from socialbot.nlg.tuning.scenes import Cue, Scene
from socialbot.nlg.tuning.student import Student

_KEEP_CONTROL = 0.75  # so that each token also works without the others
_RAMBLE_TOKENS = 32
_RAMBLE_SHARE = 0.5  # of scenes, since decoding costs more than all the rest
_CHOICE_TEMPERATURE = 4  # a logit moves far in one step, which suits words but not this


@dataclass
class _Marks:
    """The places in a pack that a loss applies to, and the tokens that it wants or does not."""

    places: list[int] = field(default_factory=list)
    tokens: list[Collection[int]] = field(default_factory=list)
    positions: int = 0
    """All that were considered, marked or not. The loss is a mean over these."""


class _Lesson:
    def __init__(self) -> None:
        self.pack = Pack()
        self.marks: dict[str, _Marks] = {}
        self.choices: list[list[int]] = []
        """The places where rival replies end, the true one first."""

    def mark(
        self, loss: str, prompt: list[int], reply: list[int], tokens: Sequence[Collection[int]]
    ) -> None:
        marks = self.marks.setdefault(loss, _Marks())
        marks.positions += len(tokens)
        if marked := [at for at, some in enumerate(tokens) if some]:
            places = self.pack.add(prompt + reply[: marked[-1]])[len(prompt) - 1 :]
            marks.places += [places[at] for at in marked]
            marks.tokens += [tokens[at] for at in marked]

    def learn(self, prompt: list[int], reply: list[int]) -> None:
        self.mark("language", prompt, reply, [[token] for token in reply])


class Teacher:
    def __init__(self, student: Student, recipe: Recipe, replies: Sequence[str]) -> None:
        """`replies` are all that will be trained on."""
        self._student, self._recipe, self._format = student, recipe, student.format
        self._conditions = Conditions(replies) if recipe.controls else None
        self.weights = {
            "language": 1.0,
            "choice": 1.0,
            "tokens": recipe.token_unlikelihood,
            "n-grams": recipe.ngram_unlikelihood,
            "contradictions": recipe.contradiction_unlikelihood,
        }

    def losses(self, scene: Scene, pool: Sequence[str], random: Random) -> dict[str, Tensor]:
        """The mean of each loss that applies, unweighted. `pool` is a source of distractors."""
        persona = " ".join(random.sample(scene.persona, len(scene.persona)))
        lesson, sound = _Lesson(), []
        for cue in scene.cues:
            prompt = self._format.prompt(Prompt(persona, cue.messages))
            if not cue.contradicts:
                rivals = cue.distractors(self._recipe.distractors, pool, random)
                self._teach(lesson, prompt, cue, rivals, random)
                sound.append((prompt, cue))
            elif self._recipe.contradiction_unlikelihood:
                reply = self._format.words(cue.text)
                lesson.mark("contradictions", prompt, reply, [[token] for token in reply])
        if sound and self._recipe.ngram_unlikelihood and random.random() < _RAMBLE_SHARE:
            rambles = self._student.ramble([prompt for prompt, _ in sound], _RAMBLE_TOKENS)
            for (prompt, cue), ramble in zip(sound, rambles, strict=True):
                before = [self._format.words(said.text) for said in cue.messages]
                lesson.mark("n-grams", prompt, ramble, losses.repeated_ngrams(before, ramble))
        return self._grade(lesson)

    @torch.no_grad()
    def surprise(self, scene: Scene) -> tuple[float, int]:
        """The negative log probability of all the scene's replies, and their number of tokens."""
        lesson = _Lesson()
        for cue in scene.cues:
            prompt = self._format.prompt(Prompt(" ".join(scene.persona), cue.messages))
            lesson.learn(prompt, self._format.reply(cue.text))
        tokens = lesson.marks["language"].positions
        return float(self._grade(lesson)["language"]) * tokens, tokens

    def _teach(
        self, lesson: _Lesson, prompt: list[int], cue: Cue, rivals: list[str], random: Random
    ) -> None:
        spell, reply = self._format, self._format.reply(cue.text)
        lesson.learn(prompt, reply)
        if rivals:
            offered = [reply, *map(spell.reply, rivals)]
            lesson.choices.append([lesson.pack.add(prompt + each)[-1] for each in offered])
        if self._conditions:
            kept = [t for t in self._conditions.tokens(cue.text) if random.random() < _KEEP_CONTROL]
            if kept:
                lesson.learn(prompt + [spell.tokenizer.token_to_id(t) for t in kept], reply)
        if self._recipe.token_unlikelihood:
            own = [said.text for said in cue.messages if said.role == "assistant"]
            before = {token for text in own for token in spell.words(text)}
            lesson.mark("tokens", prompt, reply, losses.used_tokens(before, reply))

    def _grade(self, lesson: _Lesson) -> dict[str, Tensor]:
        if not lesson.pack.tokens:
            return {}
        states = self._student.read(lesson.pack)
        wanted = sorted({place for marks in lesson.marks.values() for place in marks.places})
        rows = {place: row for row, place in enumerate(wanted)}
        log_probs = self._student.log_probs(states[wanted])
        found = {}
        for name, marks in lesson.marks.items():
            pairs = zip(marks.places, marks.tokens, strict=True)
            cells = [(rows[place], token) for place, tokens in pairs for token in sorted(tokens)]
            chosen = log_probs[[row for row, _ in cells], [token for _, token in cells]]
            loss = losses.likelihood if name == "language" else losses.unlikelihood
            found[name] = loss(chosen) / max(marks.positions, 1)
        if lesson.choices:
            fits = self._student.fits(states) / _CHOICE_TEMPERATURE
            found["choice"] = torch.stack([losses.choice(fits[at]) for at in lesson.choices]).mean()
        return found
