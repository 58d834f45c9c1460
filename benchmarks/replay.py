"""Replay the user side of recorded dialogues, and count what went wrong.

python benchmarks/replay.py DATA/chat/dstc9.jsonl.gz --dialogues 200 --generator off --show
"""

import argparse
import gzip
import json
import statistics
import sys
import tempfile
import time
from collections import Counter
from random import Random

from socialbot import Bot


def user_turns(path: str, count: int, seed: int = 0) -> list[list[str]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        dialogues = [json.loads(line) for line in lines]
    Random(seed).shuffle(dialogues)
    return [[t["text"] for t in d["turns"] if t["speaker"] == "user"] for d in dialogues[:count]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path")
    parser.add_argument("--dialogues", type=int, default=200)
    parser.add_argument("--generator", default="off")
    parser.add_argument("--seed", type=int, default=0, help="chooses the dialogues")
    parser.add_argument("--show", action="store_true", help="print every exchange")
    args = parser.parse_args()

    counts: Counter[str] = Counter()
    times: dict[str, list[float]] = {}
    with (
        tempfile.TemporaryDirectory() as home,
        Bot.load(home=home, generator=args.generator) as bot,
    ):
        bot.understand("wait for the models")
        for number, turns in enumerate(user_turns(args.path, args.dialogues, args.seed)):
            chat, heard = bot.chat(seed=number), set()
            for text in turns:
                start = time.perf_counter()
                reply = chat.say(text)
                times.setdefault(reply.module, []).append(time.perf_counter() - start)
                outcomes = {bid.outcome.partition(":")[0] for bid in reply.trace.bids}
                counts.update(
                    turns=1,
                    empty=not reply.text.strip(),
                    failed="failed" in outcomes,
                    overran="overran" in outcomes,
                    blocked="blocked" in outcomes,
                    repeated=reply.text in heard,
                    asked="?" in reply.text,
                )
                heard.add(reply.text)
                if args.show:
                    print(f"> {text}\n  [{reply.module}] {reply.text}")
            if args.show:
                print()

    for name, count in counts.items():
        print(f"{name:<12} {count:>5} {count / counts['turns']:>7.1%}")
    for module, seconds in sorted(times.items(), key=lambda item: -len(item[1])):
        median = statistics.median(seconds) * 1000
        print(f"{module:<12} {len(seconds):>5} turns, median {median:.1f} ms")
    sys.exit(bool(counts["empty"] or counts["failed"]))


if __name__ == "__main__":
    main()
