"""Turn a scene into losses: every part of the recipe, from one pass of the model."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from socialbot.nlg.generation import Prompt
from socialbot.nlg.tuning import losses
from socialbot.nlg.tuning.conditions import Conditions
from socialbot.nlg.tuning.lesson import Lesson
from socialbot.nlg.tuning.recipe import Recipe
from socialbot.nlg.tuning.scenes import Cue, Scene
from socialbot.nlg.tuning.student import Student

_RAMBLE_TOKENS = 32
_RAMBLE_SHARE = 0.5  # of scenes, since decoding costs more than all the rest


class Teacher:
    def __init__(self, student: Student, recipe: Recipe, replies: Sequence[str]) -> None:
        """`replies` are all that will be trained on."""
        self._student, self._recipe, self._format = student, recipe, student.format
        self._conditions = Conditions(replies) if recipe.controls else None
        self.weights = {
            "language": 1.0,
            "choice": 1.0,
            "controls": 1.0,
            "tokens": recipe.token_unlikelihood,
            "n-grams": recipe.ngram_unlikelihood,
            "contradictions": recipe.contradiction_unlikelihood,
        }

    def losses(self, scene: Scene, pool: Sequence[str], random: Random) -> dict[str, Tensor]:
        """The mean of each loss that applies, unweighted. `pool` is a source of distractors."""
        persona = " ".join(random.sample(scene.persona, len(scene.persona)))
        lesson, sound = Lesson(), []
        for cue in scene.cues:
            prompt = self._format.prompt(Prompt(persona, cue.messages))
            if not cue.contradicts:
                rivals = cue.distractors(self._recipe.distractors, pool, random)
                self._teach(lesson, prompt, cue, rivals, random)
                sound.append((prompt, cue))
            elif self._recipe.contradiction_unlikelihood:
                reply = self._format.words(cue.text)
                lesson.unlearn("contradictions", prompt, reply, [[token] for token in reply])
        if sound and self._recipe.ngram_unlikelihood and random.random() < _RAMBLE_SHARE:
            rambles = self._student.ramble([prompt for prompt, _ in sound], _RAMBLE_TOKENS)
            for (prompt, cue), ramble in zip(sound, rambles, strict=True):
                before = [self._format.words(said.text) for said in cue.messages]
                lesson.unlearn("n-grams", prompt, ramble, losses.repeated_ngrams(before, ramble))
        return lesson.grade(self._student)

    @torch.no_grad()
    def surprise(self, scene: Scene) -> tuple[float, int]:
        """The negative log probability of all the scene's replies, and their number of tokens."""
        lesson = Lesson()
        for cue in scene.cues:
            prompt = self._format.prompt(Prompt(" ".join(scene.persona), cue.messages))
            lesson.learn(prompt, self._format.reply(cue.text))
        tokens = lesson.positions["language"]
        return float(lesson.grade(self._student)["language"]) * tokens, tokens

    def _teach(
        self, lesson: Lesson, prompt: list[int], cue: Cue, rivals: list[str], random: Random
    ) -> None:
        spell, reply = self._format, self._format.reply(cue.text)
        lesson.learn(prompt, reply)
        if rivals:
            lesson.choose_reply(prompt, [reply, *map(spell.reply, rivals)])
        if self._conditions and (drawn := self._conditions.draw(cue.text, random)):
            right, wrong = (prompt + spell.known(each) for each in drawn)
            lesson.learn(right, reply)
            lesson.choose_prompt([right, wrong], reply)
        if self._recipe.token_unlikelihood:
            own = [said.text for said in cue.messages if said.role == "assistant"]
            before = {token for text in own for token in spell.words(text)}
            lesson.unlearn("tokens", prompt, reply, losses.used_tokens(before, reply))
