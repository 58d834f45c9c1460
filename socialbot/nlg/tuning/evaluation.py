"""Measure any generator on dialogues. It is given the real history before each reply."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from socialbot.errors import SocialbotError
from socialbot.nlg.generation import Controls, Decoding, Generator, Prompt
from socialbot.nlg.generation.local import Judgement, LocalGenerator
from socialbot.nlg.tuning.dialogues import Dialogue
from socialbot.nlg.tuning.scenes import replies_of, scenes_of
from socialbot.text import words

DISTRACTORS = 19
UNSTEERED = Controls(repetition=0, specificity=0, relatedness=0, questions=0, politeness=0)

_SECONDS = 120
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Question:
    """A turn to reply to, what was really said, and wrong replies to tell that from."""

    prompt: Prompt
    reply: str
    distractors: Sequence[str]


@dataclass(frozen=True)
class Answer:
    question: Question
    reply: str
    """Empty if the generator finished no sentence."""
    judgements: Sequence[Judgement]
    """Of the real reply and then each distractor. A server gives none."""


@dataclass(frozen=True)
class Measures:
    """docs/training.md defines each. None stands for what could not be measured."""

    turns: int
    silent: int
    perplexity: float | None
    f1: float
    hits: float | None
    repeated: float
    distinct: float
    asking: float


def questions_of(
    dialogues: Iterable[Dialogue],
    limit: int,
    decoding: Decoding,
    controls: Controls = UNSTEERED,
    distractors: int = DISTRACTORS,
) -> list[Question]:
    """A fixed sample, drawn a dialogue at a time so that a local model reads each history once."""
    scenes, random, questions = scenes_of(dialogues), Random(0), list[Question]()
    pool = replies_of(scenes)
    for scene in random.sample(scenes, len(scenes)):
        for cue in scene.cues:
            if cue.messages and not cue.contradicts and len(questions) < limit:
                persona = " ".join(scene.persona)
                prompt = Prompt(persona, cue.messages, decoding=decoding, controls=controls)
                wrong = cue.distractors(distractors, pool, random)
                questions.append(Question(prompt, cue.text, wrong))
    if not questions:
        raise SocialbotError("There is no reply of the bot's to measure on.")
    return questions


def answer(generator: Generator, question: Question, seed: int) -> Answer:
    count = 4 if question.prompt.decoding.method == "beam" else 1
    replies = generator.sample(question.prompt, count=count, seed=seed, seconds=_SECONDS)
    judgements = []
    if isinstance(generator, LocalGenerator):
        judgements = generator.judge(question.prompt, [question.reply, *question.distractors])
    return Answer(question, replies[0] if replies else "", judgements)


def measure(answers: Sequence[Answer]) -> Measures:
    said = [word for each in answers for word in words(each.reply)]
    repeats = [
        is_repeat
        for each in answers
        for is_repeat in repeated([m.text for m in each.question.prompt.messages], each.reply)
    ]
    hits = [_hit(each) for each in answers if each.question.distractors]
    return Measures(
        turns=len(answers),
        silent=sum(not each.reply for each in answers),
        perplexity=perplexity([each.judgements[0] for each in answers if each.judgements]),
        f1=fmean(f1(each.reply, each.question.reply) for each in answers),
        hits=fmean(hits) if hits else None,
        repeated=fmean(repeats or [0]),
        distinct=len(set(said)) / max(len(said), 1),
        asking=fmean("?" in each.reply for each in answers),
    )


def perplexity(judgements: Sequence[Judgement]) -> float | None:
    tokens = sum(each.tokens for each in judgements)
    return math.exp(sum(each.surprise for each in judgements) / tokens) if tokens else None


def f1(reply: str, real: str) -> float:
    """Of the words that they share, without articles."""
    ours, theirs = (Counter(w for w in words(text) if w not in _ARTICLES) for text in (reply, real))
    return 2 * (ours & theirs).total() / max(ours.total() + theirs.total(), 1)


def repeated(before: Iterable[str], reply: str) -> list[bool]:
    """For each 4-gram of words in the reply: has it come earlier in the reply or before it?"""
    seen, repeats = {ngram for text in before for ngram in _ngrams(text)}, []
    for ngram in _ngrams(reply):
        repeats.append(ngram in seen)
        seen.add(ngram)
    return repeats


def _ngrams(text: str) -> list[tuple[str, ...]]:
    said = words(text)
    return [tuple(said[at : at + 4]) for at in range(len(said) - 3)]


def _hit(answer: Answer) -> float:
    """1 if the real reply scores highest, and its share of 1 in a tie."""
    scores = [-j.surprise / j.tokens if j.fit is None else j.fit for j in answer.judgements]
    offered = [answer.question.reply, *answer.question.distractors]
    scores = scores or [f1(answer.reply, text) for text in offered]
    return (scores[0] == max(scores)) / scores.count(max(scores))
