"""Measure the parts of neural chat that were trained or tuned, on the held-out fifth of each set.

python benchmarks/generation_quality.py DATA ranker     hits@1 of 20, and politeness accuracy
python benchmarks/generation_quality.py DATA checks     precision and recall on BEGIN and DECODE
python benchmarks/generation_quality.py DATA controls   each control's measure as its weight rises
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from statistics import mean

import numpy as np
from generation_pairs import PLAIN, contexts

from socialbot import Content, Controls, Decoding, Message, Prompt, Settings, read_yaml, words
from socialbot.encoder import Vectors, load_encoder
from socialbot.modules.neural.checks import Checks
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.local import LocalGenerator
from socialbot.nlg.generation.runtime import Tree
from socialbot.nlg.ranking import load_ranker, load_vocabulary
from socialbot.nlg.ranking.training import Dialogue, Labelled, split

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXTS, SAMPLES = 20, 4
OFF = Controls(0, 0, 0, 0, 0)
SWEEPS = {
    "repetition": (-1.5, 0, 1.5, 4),
    "specificity": (-3, 0, 2, 4),
    "relatedness": (-6, 0, 4, 8),
    "questions": (-4, 0, 2, 5),
    "politeness": (-2, 0, 1, 3),
}


class Judged(Labelled):
    context: list[str]
    meta: dict[str, object]


@cache
def _vector(text: str) -> Vectors:
    return load_encoder().encode(text).vector


def embed(texts: Sequence[str]) -> Vectors:
    return np.array([_vector(text) for text in texts])


def ranker(data: Path) -> None:
    hits = []
    for dialogue in split(data / "chat" / "personachat.jsonl.gz", Dialogue, held_out=True):
        said = [turn.text for turn in dialogue.turns]
        for at, turn in enumerate(dialogue.turns):
            if turn.candidates:
                persona = dialogue.persona or []
                scores = load_ranker().scores(said[:at] or [""], persona, turn.candidates, embed)
                hits.append(turn.candidates[np.argmax(scores)] == turn.text)
    print(f"ranker: hits@1 of 20 is {mean(hits):.1%} on {len(hits)} turns")
    requests = split(data / "style" / "politeness.jsonl.gz", Labelled, held_out=True)
    right = [
        (load_vocabulary().politeness(request.text) > 0) == (request.label == "polite")
        for request in requests
        if request.label != "neutral"
    ]
    print(f"politeness: {mean(right):.1%} right on {len(right)} polite or impolite requests")


def checks(data: Path) -> None:
    """The sets are small and nothing was trained or tuned on them, so all rows count."""
    rules = read_yaml(Content().file("knowledge/generation/checks.yml"), Checks)

    def report(name: str, bad: str, flags: Callable[[Judged], bool], by: str) -> None:
        path = data / "style" / f"{name}.jsonl.gz"
        rows = [row for part in (True, False) for row in split(path, Judged, held_out=part)]
        flagged = [row.label == bad for row in rows if flags(row)]
        total = sum(row.label == bad for row in rows)
        print(
            f"{name}, {by}: precision {mean(flagged):.0%}, recall {sum(flagged) / total:.0%} "
            f"({total} of {len(rows)} rows are {bad!r})"
        )

    def unbacked(row: Judged) -> bool:
        return not rules.claims.is_backed(row.text, str(row.meta["knowledge"]))

    def contradicts(row: Judged) -> bool:
        return rules.claims.contradicts(row.text, row.context[-2::-2], row.context[::-2])

    def either(row: Judged) -> bool:
        return contradicts(row) or rules.invents_a_life(row.text)

    report("begin", "not fully attributable", unbacked, "the source check")
    report("decode", "contradiction", contradicts, "the contradiction check")
    report("decode", "contradiction", either, "with the check on claiming a life")
    report("decode", "contradiction", lambda row: len(row.context) > 7, "length alone")


def measure(control: str, context: list[str], reply: str) -> float:
    if control == "repetition":
        pairs = list(pairwise(words(reply)))
        earlier = {pair for said in context[1::2] for pair in pairwise(words(said))}
        return mean([p in earlier or p in pairs[:at] for at, p in enumerate(pairs)] or [0])
    if control == "relatedness":
        return float(_vector(context[-1]) @ _vector(reply))
    if control == "questions":
        return float(reply.endswith("?"))
    return getattr(load_vocabulary(), control)(reply)


def surprises(tree: Tree, prompt: list[int], reply: list[int]) -> list[float]:
    rows = [tree.read(prompt, float("inf"))]
    rows += [tree.extend([tuple(reply[:end])])[0] for end in range(1, len(reply))]
    return [np.logaddexp.reduce(row) - row[token] for row, token in zip(rows, reply, strict=True)]


def controls(data: Path) -> None:
    folder = Checkpoint(SMALL_MODEL).for_cpu(Settings().cache)
    runtime = cpu_runtime(folder, threads=1)
    generator = LocalGenerator(folder, runtime)
    swept = {(c, w): replace(OFF, **{c: w}) for c, weights in SWEEPS.items() for w in weights}
    written = {setting: [] for setting in [*swept.values(), Controls()]}
    surprise = {OFF: [], Controls(): []}
    for seed, context in enumerate(islice(contexts(data), CONTEXTS)):
        said = [Message("assistant" if at % 2 else "user", text) for at, text in enumerate(context)]
        for setting, replies in written.items():
            prompt = Prompt(PLAIN, said, decoding=Decoding(temperature=0.7), controls=setting)
            samples = generator.sample(prompt, count=SAMPLES, seed=seed, seconds=600)
            replies += [(context, sample) for sample in samples]
            for sample in samples[:1] if setting in surprise else ():
                with runtime.tree(0) as tree:
                    reply = generator._tokenizer.encode(sample).ids
                    surprise[setting] += surprises(tree, generator.encode(prompt), reply)
    for (control, weight), setting in swept.items():
        print(f"{control} {weight:+}: {mean(measure(control, *r) for r in written[setting]):.3f}")
    off, default = (np.exp(np.mean(values)) for values in surprise.values())
    print(f"perplexity to the unsteered model: {off:.2f} with none, {default:.2f} at the defaults")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parts = {part.__name__: part for part in (ranker, checks, controls)}
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=parts)
    options = parser.parse_args()
    parts[options.part](options.data)


if __name__ == "__main__":
    main()
