"""Import speed, import memory and search time on a large generated corpus.

    python benchmarks/knowledge_scale.py [--passages 2000000]

Passages are 80 words drawn from the starter articles' own, so common words are as common as in
Wikipedia. Titles are made-up names, which keep the vocabulary growing. It needs about 1.5 KB of
temporary disk a passage.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from socialbot import Content, Knowledge, Settings, words

WORDS_A_PASSAGE = 80
PASSAGES_AN_ARTICLE = 4
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def title(number):
    digits = (number * 7919 // len(SYLLABLES) ** place % len(SYLLABLES) for place in range(5))
    return "".join(SYLLABLES[digit] for digit in digits).capitalize()


def generate(path, count, prose, rng):
    with path.open("w") as file:
        for start in range(0, count, 2000):
            rows = rng.choice(prose, (min(2000, count - start), WORDS_A_PASSAGE)).tolist()
            for number, row in enumerate(rows, start):
                name = title(number // PASSAGES_AN_ARTICLE)
                file.write(json.dumps({"title": name, "text": f"{name} {' '.join(row)}."}) + "\n")


def report(what, work, inputs):
    times = []
    for each in inputs:
        started = time.perf_counter()
        work(each)
        times.append(1000 * (time.perf_counter() - started))
    print(
        f"{what}: median {np.median(times):.1f} ms, 95th percentile {np.quantile(times, 0.95):.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=2_000_000)
    count = parser.parse_args().passages
    rng = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as home:
        store = Knowledge.open(Content(), Settings.load(Content(), {"home": home})).store
        leads = [
            words(each.text) for each in store.starter.search(["world", "known", "used"], 9000)
        ]
        prose = np.array([word for lead in leads for word in lead], dtype=object)
        generate(corpus := Path(home, "corpus.jsonl"), count, prose, rng)

        command = [Path(sys.executable).with_name("socialbot"), "knowledge", "import", corpus]
        before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        subprocess.run(command, env=os.environ | {"SOCIALBOT_HOME": home}, check=True)
        seconds = time.perf_counter() - started
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = sum(after[:2]) - sum(before[:2])
        print(
            f"import: {count / seconds:,.0f} passages/s ({count / cpu:,.0f} a CPU second), "
            f"peak {after.ru_maxrss // 1024} MB resident"
        )

        # Runs of real words are as long as questions, and have their common words too.
        names = [title(n) for n in rng.integers(count // PASSAGES_AN_ARTICLE, size=300).tolist()]
        runs = [prose[at : at + 10].tolist() for at in rng.integers(len(prose) - 10, size=300)]
        report("search", store.search, map(" ".join, runs))
        spans = [(start, start + size) for start in range(11) for size in range(1, 6)]
        turns = ([name, *run] for name, run in zip(names, runs, strict=True))
        report("headings", store.headings, ([" ".join(t[a:b]) for a, b in spans] for t in turns))
        report("similar", store.similar, (name[:4] + name[5:] for name in names))


if __name__ == "__main__":
    main()
