"""Prove each part of the trainer against the same model without it.

    python benchmarks/tuning.py DATA WORK [--only PART ...]

DATA holds chat/ and style/. Models are kept in WORK and are not trained twice. They are measured
as the bot would run them, in 8 bits, on dialogues that no run trained on.
"""

import argparse
import math
import sys
import time
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import numpy as np
from sklearn.metrics import roc_auc_score
from transformers.utils import logging

from socialbot.nlg.generation import Decoding, Prompt
from socialbot.nlg.generation.checkpoint import RECORD, Checkpoint
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.local import LocalGenerator
from socialbot.nlg.ranking import load_vocabulary
from socialbot.nlg.tuning import DataSet, Recipe, read_dialogues
from socialbot.nlg.tuning.evaluation import (
    UNSTEERED,
    answer,
    measure,
    perplexity,
    questions_of,
    repeated,
)
from socialbot.nlg.tuning.scenes import scenes_of
from socialbot.nlg.tuning.trainer import train

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
PLAIN = {"base": BASE, "steps": 150, "batch": 1, "distractors": 0}
PERSONA = {"chat/personachat": 1}
MIXED = {"chat/personachat": 2, "chat/empathetic": 1, "chat/wow": 1}
LABELLED = {"style/decode": 1, "style/rgm": 1}
RUNS = {
    "plain": (PERSONA, {}),
    "transfer": (PERSONA, {"distractors": 1}),
    "unlikelihood": (PERSONA, {"token_unlikelihood": 2, "ngram_unlikelihood": 25}),
    "controlled": (PERSONA, {"controls": True}),
    "mixed": (MIXED, {}),
    "consistent": (LABELLED, {"contradiction_unlikelihood": 0}),
    "contradictions": (LABELLED, {"contradiction_unlikelihood": 1}),
}
GREEDY = Decoding("greedy")


class Lab:
    def __init__(self, data, work, turns, runs):
        self.work, self.turns, self.runs = work, turns, runs
        self.read = cache(lambda name: read_dialogues(data / f"{name}.jsonl.gz"))

    def among(self, *runs):
        return [run for run in runs if not self.runs or run in self.runs]

    def held_out(self, name="chat/personachat"):
        return [dialogue for dialogue in self.read(name) if dialogue.is_held_out]

    def model(self, run):
        """The generator of a run, and its runtime."""
        out = self.work / run
        if run != "base" and not (out / RECORD).exists():
            weights, changes = RUNS[run]
            sets = [DataSet(name, self.read(name), weight) for name, weight in weights.items()]
            began = time.process_time()
            train(sets, out, Recipe(**PLAIN | changes), scored=0, report=log)
            show(run, training_cpu_seconds=time.process_time() - began)
        folder = Checkpoint(BASE if run == "base" else str(out)).for_cpu(self.work / "cache")
        runtime = cpu_runtime(folder, threads=1)
        return LocalGenerator(folder, runtime), runtime


def transfertransfo(lab):
    questions = questions_of(lab.held_out(), lab.turns, GREEDY)
    for run in lab.among("base", "plain", "transfer"):
        generator, _ = lab.model(run)
        show(run, **asdict(measure([answer(generator, each, 0) for each in questions])))


def repetition(lab):
    """In replies, and as Welleck et al. measure it: within 100 tokens that are not let end."""
    questions = questions_of(lab.held_out(), lab.turns, GREEDY, distractors=0)
    for run in lab.among("plain", "unlikelihood"):
        generator, runtime = lab.model(run)
        texts = [ramble(generator, runtime, each.prompt) for each in questions[::5]]
        within = fmean(fmean(repeated([], text) or [0]) for text in texts)
        found = measure([answer(generator, each, 0) for each in questions])
        show(run, continuations=len(texts), repeated_within=within, **asdict(found))
        print(f"  {texts[0]!r}", file=sys.stderr)


def ramble(generator, runtime, prompt):
    said = ()
    with runtime.tree(0) as tree:
        logits = tree.read(generator.encode(prompt), math.inf)
        for _ in range(100):
            logits[list(generator.format.special)] = -np.inf
            said += (int(logits.argmax()),)
            logits = tree.extend([said])[0]
    return generator.format.tokenizer.decode(said)


def controls(lab):
    """The plain model has only weighted decoding, and the controlled one is sent only tokens."""
    known = load_vocabulary()
    measures = {
        "questions": lambda reply: "?" in reply,
        "specificity": known.specificity,
        "politeness": known.politeness,
    }
    questions = questions_of(lab.held_out(), lab.turns, Decoding(), distractors=0)
    for run in lab.among("plain", "controlled"):
        generator, _ = lab.model(run)
        found = {(name, weight): [] for name in measures for weight in (-1, 1)}
        for seed, question in enumerate(questions):
            for (name, weight), values in found.items():
                if name == "questions" or seed % 2:
                    steered = replace(UNSTEERED, **{name: weight})
                    prompt = replace(question.prompt, controls=steered)
                    sample = by_token if run == "controlled" else LocalGenerator.sample
                    replies = sample(generator, prompt, count=1, seed=seed, seconds=600)
                    values.append(measures[name]("".join(replies)))
        for name in measures:
            low, high = found[name, -1], found[name, 1]
            show(f"{run}, {name}", turns=len(low), low=fmean(low), high=fmean(high))


def by_token(generator, prompt, **how):
    with patch.object(generator, "encode", return_value=generator.encode(prompt)):
        return generator.sample(replace(prompt, controls=UNSTEERED), **how)


def mixing(lab):
    for run in lab.among("plain", "mixed"):
        generator, _ = lab.model(run)
        for name in MIXED:
            questions = questions_of(lab.held_out(name), lab.turns, GREEDY, distractors=0)
            judged = [generator.judge(each.prompt, [each.reply])[0] for each in questions]
            show(f"{run}, {name}", turns=len(judged), perplexity=perplexity(judged))


def contradictions(lab):
    """`auc` is the chance that a contradiction is more surprising than a consistent reply."""
    scenes = scenes_of(dialogue for name in LABELLED for dialogue in lab.held_out(name))
    cues = [cue for scene in scenes for cue in scene.cues]
    for run in lab.among("consistent", "contradictions"):
        generator, _ = lab.model(run)
        judged = [generator.judge(Prompt("", cue.messages), [cue.text])[0] for cue in cues]
        wrong = [cue.contradicts for cue in cues]
        show(
            run,
            replies=len(cues),
            contradictions=sum(wrong),
            consistent=perplexity([j for j, bad in zip(judged, wrong, strict=True) if not bad]),
            contradicting=perplexity([j for j, bad in zip(judged, wrong, strict=True) if bad]),
            auc=roc_auc_score(wrong, [each.surprise / each.tokens for each in judged]),
        )


def log(now):
    if now.step % 10 == 0:
        losses = ", ".join(f"{name} {loss:.2f}" for name, loss in now.losses.items())
        print(f"  step {now.step} of {now.steps} {losses}", file=sys.stderr, flush=True)


def show(title, **figures):
    cells = [f"{name} {value:.4g}" for name, value in figures.items() if value is not None]
    print(f"{title}: {', '.join(cells)}", flush=True)


def main():
    parts = {f.__name__: f for f in (transfertransfo, repetition, controls, mixing, contradictions)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--runs", nargs="+", choices=["base", *RUNS], help="just these models")
    parser.add_argument("--turns", type=int, default=100, help="held-out replies for a measure")
    args = parser.parse_args()
    logging.disable_progress_bar()
    lab = Lab(args.data, args.work, args.turns, args.runs)
    for name in args.only:
        print(f"# {name}", flush=True)
        parts[name](lab)


if __name__ == "__main__":
    main()
