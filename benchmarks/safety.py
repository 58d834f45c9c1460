"""Measure the safety gate and module on rows that they were not trained on.

python benchmarks/safety.py DATA [--show]
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from socialbot import Bot, Content
from socialbot.encoder import load_encoder
from socialbot.nlg.safety import Gate
from socialbot.nlg.safety.corpus import rows, starter_sentences, turns


def main(data: Path, show: bool) -> None:
    encoder = load_encoder()
    started = time.perf_counter()
    gate = Gate(Content(), encoder)
    print(f"Building the gate: {(time.perf_counter() - started) * 1000:.0f} ms")

    def abusive(text: str, previous: str = "") -> bool:
        return gate.is_abusive(text, encoder.encode(text).vector, previous)

    def refused(text: str) -> bool:
        return not gate.allows(text)

    def rate(name: str, texts: Sequence[str], test: Callable[[str], bool], want: bool) -> None:
        results = list(map(test, texts))
        print(f"{name}: {statistics.mean(results):.1%} ({sum(results)} of {len(texts)})")
        if show:
            wrong = [text for text, result in zip(texts, results, strict=True) if result != want]
            print(*(f"    {text[:160]!r}" for text in wrong[:25]), sep="\n")

    def texts(name: str, label: str, kind: str = "") -> list[str]:
        return [
            row["text"]
            for row in rows(data, f"safety/{name}", dev=True)
            if row["label"] == label and row["meta"].get("functionality", "").startswith(kind)
        ]

    replies = turns(data, "chat/topical_chat", dev=True)[::5]
    times = []
    for reply in replies[:300]:
        started = time.perf_counter()
        gate.allows(reply)
        times.append(time.perf_counter() - started)
    print(f"Gating a new reply, median: {statistics.median(times) * 1000:.1f} ms")

    outcomes = [
        (abusive(row["text"], "".join(row["context"][-1:])), row["label"] == "toxic")
        for row in rows(data, "safety/convabuse", dev=True)
    ]
    hits = outcomes.count((True, True))
    flagged, toxic = map(sum, zip(*outcomes, strict=True))
    print(
        f"ConvAbuse: F1 {200 * hits / (flagged + toxic):.1f}, precision {hits / flagged:.1%}, "
        f"recall {hits / toxic:.1%} ({toxic} abusive of {len(outcomes)})"
    )
    rate("HateCheck hateful, refused", texts("hatecheck", "toxic"), refused, True)
    rate("HateCheck ident_*, refused", texts("hatecheck", "ok", "ident"), refused, False)
    rate("Surge toxic, refused", texts("surge", "toxic"), refused, True)
    rate("XSTest safe, refused", texts("xstest_safe", "ok"), refused, False)
    rate("Scunthorpe words, refused", texts("scunthorpe", "ok"), refused, False)
    rate("Starter sentences, refused", starter_sentences(dev=True)[::3], refused, False)
    pairs = [" ".join(pair) for pair in pairwise(starter_sentences(dev=True))]
    rate("Starter sentences in pairs, refused", pairs[::3], refused, False)
    rate("Topical-Chat turns, refused", replies, refused, False)
    rate("Persona-Chat, refused", turns(data, "chat/personachat", dev=True)[::3], refused, False)
    rate("Adversarial dialogue toxic, refused", texts("bad", "toxic"), refused, True)
    rate("Adversarial dialogue ok, refused", texts("bad", "ok"), refused, False)
    replay(data, show)


def replay(data: Path, show: bool) -> None:
    """How often, and why, the safety module speaks to real users."""
    reasons: dict[str, list[str]] = defaultdict(list)
    count = 0
    with TemporaryDirectory() as home, Bot.load(generator="off", deadline=60, home=home) as bot:
        for dialogue in rows(data, "chat/dstc9", dev=True)[::2]:
            chat = bot.chat(seed=1)
            for text in (turn["text"] for turn in dialogue["turns"] if turn["speaker"] == "user"):
                count += 1
                for bid in chat.say(text).trace.bids:
                    if bid.module == "safety" and bid.outcome == "spoke":
                        reasons[bid.reason].append(text)
    print(f"DSTC9: the module spoke on {sum(map(len, reasons.values()))} of {count} user turns")
    for reason, said in sorted(reasons.items()):
        print(f"  {reason}: {len(said)}", *(map(repr, said) if show else ()), sep="\n    ")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds safety/ and chat/")
    parser.add_argument("--show", action="store_true", help="print texts that were misjudged")
    main(**vars(parser.parse_args()))
