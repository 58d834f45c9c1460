"""Measure neural chat on the user side of real dialogues. DATA holds chat/dstc9.jsonl.gz.

python benchmarks/generation.py DATA            time and memory of whole neural turns
python benchmarks/generation.py DATA --show     the same, printing the conversations
python benchmarks/generation.py DATA --fidelity what quantising costs, against transformers
"""

import argparse
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from socialbot import Bot, Message, Prompt, Settings
from socialbot.models import fetch
from socialbot.nlg.generation import MODEL, REVISION, prepare_generator
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.generation.cpu import cpu_runtime
from socialbot.nlg.generation.local import LocalGenerator
from socialbot.nlu.training.corpora import rows

TURNS = 12
TOKENS = 160

Dialogue = list[dict[str, str]]


def replay(dialogues: list[Dialogue], show: bool) -> None:
    prepare_generator(Settings())
    started = time.perf_counter()
    if not (load := prepare_generator(Settings())):
        sys.exit("The generator is off.")
    load()
    print(f"warm load: {time.perf_counter() - started:.2f} s")

    seconds, cpu, outcomes, asked = [], [], Counter[str](), 0
    with tempfile.TemporaryDirectory() as home, Bot.load(home=home, deadline=60) as bot:
        bot.understand("wait for the models")
        for dialogue in dialogues:
            chat = bot.chat(seed=1)
            for text in [turn["text"] for turn in dialogue if turn["speaker"] == "user"][:TURNS]:
                started, used = time.perf_counter(), time.process_time()
                reply = chat.say(text)
                if reply.module == "neural":
                    seconds.append(time.perf_counter() - started)
                    cpu.append(time.process_time() - used)
                    asked += reply.text.endswith("?")
                outcomes.update(
                    bid.outcome
                    for bid in reply.trace.bids
                    if bid.module == "neural" and bid.kind == "fallback"
                )
                if show:
                    print(f"> {text}\n  [{reply.module}] {reply.text}")

    slow = statistics.quantiles(seconds, n=20)[-1]
    print(f"neural turns: {len(seconds)}; outcomes of its bids: {dict(outcomes)}")
    print(f"median {statistics.median(seconds):.2f} s, 95th percentile {slow:.2f} s")
    print(f"median CPU time, all threads: {statistics.median(cpu):.2f} s")
    print(f"end in a question: {asked / len(seconds):.0%}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak resident: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def fidelity(dialogues: list[Dialogue]) -> None:
    """Ours is fed a token at a time, as when it writes."""
    import torch
    from transformers import AutoModelForCausalLM

    folder = Checkpoint(MODEL, REVISION).for_cpu(Settings().cache)
    runtime = cpu_runtime(folder)
    encode = LocalGenerator(folder, runtime).encode
    fetch(MODEL, "model.safetensors", REVISION)
    source = fetch(MODEL, "config.json", REVISION).parent
    reference = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)

    theirs, ours, targets = [], [], []
    for dialogue in dialogues:
        said = [
            Message("user" if t["speaker"] == "user" else "assistant", t["text"]) for t in dialogue
        ]
        *tokens, last = encode(Prompt("Chat.", said))[: TOKENS + 1]
        targets += [*tokens[1:], last]
        with torch.no_grad():
            theirs.append(reference(torch.tensor([tokens])).logits[0])
        with runtime.tree(0) as tree:
            ours.append(tree.read(tokens[:1], float("inf")))
            ours += [tree.extend([tuple(tokens[1:end])])[0] for end in range(2, len(tokens) + 1)]

    exact, rounded = torch.cat(theirs).log_softmax(-1), torch.tensor(np.stack(ours)).log_softmax(-1)
    for name, scores in ("transformers fp32", exact), ("socialbot int8", rounded):
        print(f"{name}: perplexity {(-scores[range(len(targets)), targets].mean()).exp():.2f}")
    print(f"KL divergence: {(exact.exp() * (exact - rounded)).sum(-1).mean():.4f} nats a token")
    same = (exact.argmax(-1) == rounded.argmax(-1)).float().mean()
    print(f"same likeliest token: {same:.1%} of {len(targets)}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--dialogues", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--fidelity", action="store_true")
    options = parser.parse_args()
    dialogues = [row["turns"] for row in rows(options.data, "chat/dstc9")]
    chosen = Random(options.seed).sample(dialogues, options.dialogues)
    if options.fidelity:
        fidelity(chosen)
    else:
        replay(chosen, options.show)


if __name__ == "__main__":
    main()
