"""How often the bot answers rightly, and how often wrongly, measured through `chat.say`.

    python benchmarks/knowledge_answers.py DATA [--questions 300]

DATA holds qa/{squad,wikiqa,nq_open,wow_titles}.jsonl.gz and wiki/passages.jsonl.gz. A fifth of the
questions, by hash, is kept for this report. `--tuning` asks the others instead.
"""

import argparse
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from socialbot import Bot, Content, Knowledge, Settings, read_yaml
from socialbot.knowledge.importing import Importer
from socialbot.knowledge.names import name_key
from socialbot.knowledge.store import open_index
from socialbot.nlu.training import corpora


def questions(options, name):
    answerable = (row for row in corpora.rows(options.data, f"qa/{name}") if row["answerable"])
    rows = [row for row in answerable if corpora.held_out(row["question"]) != options.tuning]
    random.Random(0).shuffle(rows)
    return rows


def holds(row, reply):
    """A short answer must be there whole. Of a sentence, 80% of the words outside brackets."""
    said = name_key_of(reply)
    if row["answers"]:
        answers = (re.sub(r"^(the|an?) ", "", name_key_of(each)) for each in row["answers"])
        return any(f" {answer} " in f" {said} " for answer in answers)
    heard = set(said.split())
    sentences = (name_key_of(re.sub(r"\(.*?\)", "", each)).split() for each in row["long_answers"])
    return any(
        gold and sum(word in heard for word in gold) >= 0.8 * len(gold) for gold in sentences
    )


def name_key_of(text):
    return " ".join(filter(None, map(name_key, text.split())))


def measure(options, bot, name, store):
    rows = questions(options, name)[: options.questions]
    unsure = Content().file("templates/wikipedia.yml")
    hedges = tuple(read_yaml(unsure, dict[str, list[str] | str])["unsure"])
    right = wrong = wrong_and_sure = 0
    times = []
    for row in rows:
        chat = bot.chat(seed=1)
        started = time.perf_counter()
        reply = chat.say(row["question"])
        times.append(time.perf_counter() - started)
        correct = holds(row, reply.text)
        right += correct and len(reply.text.split()) <= 60
        wrong += not correct and bool(reply.sources)
        wrong_and_sure += not correct and bool(reply.sources) and not reply.text.startswith(hedges)
        if options.show and (not correct or len(reply.text.split()) > 60):
            wanted = row["answers"] or row["long_answers"]
            print(f"{row['question']}\n  {reply.module}: {reply.text}\n  = {wanted[0]}")
    print(
        f"{name}, {store} ({len(rows)} questions): right {right / len(rows):.1%}, "
        f"cited and wrong {wrong / len(rows):.1%} (unhedged {wrong_and_sure / len(rows):.1%}), "
        f"median {statistics.median(times) * 1000:.0f} ms"
    )


def measure_topics(options, store):
    rows = [row for row in questions(options, "wow_titles") if store.article(row["title"], 1)]
    found = sum(
        row["title"] in [each.title for each in store.topics(row["question"], row["history"])]
        for row in rows
    )
    print(f"wow_titles ({len(rows)} turns): right article in the top 5 {found / len(rows):.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--questions", type=int, default=300)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--show", action="store_true", help="print every miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.load(Content(), {"home": home})
        with Bot.load(home=home, generator="off", deadline=60) as bot:
            measure(options, bot, "squad", "starter only")
            measure(options, bot, "nq_open", "starter only")
            Importer(open_index(settings), Content()).run(options.data / "wiki/passages.jsonl.gz")
            measure(options, bot, "squad", "passages imported")
            measure(options, bot, "wikiqa", "passages imported")
        measure_topics(options, Knowledge.open(Content(), settings).store)


if __name__ == "__main__":
    main()
