"""How much sad and happy news gets empathy, and how much other talk gets it by mistake.

python benchmarks/empathy.py DATA/chat --show

A fifth of the dialogues, by a hash of the id, is held out for the figures. `--show` prints the
misses and false alarms of the other four fifths instead.
"""

import argparse
import gzip
import json
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from socialbot import Bot

SAD = {"sad", "devastated", "lonely", "disappointed", "anxious", "afraid", "terrified"}
SAD |= {"ashamed", "guilty", "embarrassed", "angry", "furious"}
HAPPY = {"proud", "joyful", "excited"}


def openings(path: Path, held_out: bool, turn: int) -> Iterator[tuple[str, str]]:
    """The topic and one user turn of each dialogue."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for dialogue in map(json.loads, lines):
            said = [t["text"] for t in dialogue["turns"] if t["speaker"] == "user"]
            if (zlib.crc32(str(dialogue["id"]).encode()) % 5 == 0) == held_out and said[turn:]:
                yield dialogue["topic"], said[turn]


def reaction(bot: Bot, text: str) -> str:
    """The kind of news that was met, or else nothing."""
    for bid in bot.chat(seed=0).say(text).trace.bids:
        if bid.module == "empathy" and bid.outcome == "spoke":
            return bid.reason or "beside an answer"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--limit", type=int, default=300, help="turns from each set")
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()

    stories = openings(args.data / "empathetic.jsonl.gz", not args.show, 0)
    felt = ((e, text) for e, text in stories if e in SAD | HAPPY)
    rows = [("sad" if e in SAD else "happy", text) for e, text in islice(felt, args.limit)]
    for name in ("dstc9", "topical_chat"):
        chat = openings(args.data / f"{name}.jsonl.gz", not args.show, 3)
        rows += [(name, text) for _, text in islice(chat, args.limit // 2)]

    counts: Counter[tuple[str, str]] = Counter()
    with (
        tempfile.TemporaryDirectory() as home,
        Bot.load(home=home, generator="off", deadline=60) as bot,
    ):
        for group, text in rows:
            met = reaction(bot, text)
            is_news = group in ("sad", "happy")
            is_opposite = is_news and met.startswith(("sad", "happy")) and group not in met
            counts[group, "opposite" if is_opposite else "met" if met else "not met"] += 1
            if args.show and (is_opposite or bool(met) != is_news):
                print(f"{group} [{met}] {text}")
    for group in dict.fromkeys(group for group, _ in rows):
        total = sum(count for (each, _), count in counts.items() if each == group)
        met, opposite = counts[group, "met"] / total, counts[group, "opposite"] / total
        print(f"{group:<13} {total:>4} turns, {met:.1%} met, {opposite:.1%} with the opposite mood")


if __name__ == "__main__":
    main()
