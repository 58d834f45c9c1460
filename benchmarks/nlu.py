"""Measure understanding on dev rows, through `Bot.load` and `bot.understand`.

python benchmarks/nlu.py DATA [intents robustness slots boundaries linking acts speed] [--show]
"""

import argparse
import csv
import json
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from socialbot import Bot
from socialbot.content import Content
from socialbot.knowledge import Knowledge
from socialbot.nlu import QUESTIONS, Act
from socialbot.nlu.classifier import _sketch
from socialbot.nlu.reading import split
from socialbot.nlu.training.corpora import rows, turns
from socialbot.nlu.training.lesson import typo
from socialbot.text import words

INTENT_SETS = ("hwu64", "banking77", "clinc150")
STOP_WORDS = {"a", "an", "the", "to", "of", "is", "are", "do", "for", "in", "on", "my", "me", "i"}
SLIPS = {"is": "are", "are": "is", "does": "do", "has": "have", "was": "is", "an": "a", "my": "me"}


class Bench:
    def __init__(self, data: Path, scratch: Path, show: bool) -> None:
        self.data, self.scratch, self.show = data, scratch, show

    def load(self, name: str = "", examples: Iterable[tuple[str, str]] = (), **settings) -> Bot:
        """The built-in bot, or a Rasa project made of (intent, example) pairs."""
        folder = None
        if name:
            intents: dict[str, list[dict[str, str]]] = {}
            for intent, text in examples:
                intents.setdefault(intent, []).append({"text": text})
            folder = self.scratch / name
            (folder / "data").mkdir(parents=True, exist_ok=True)
            nlu = [{"intent": intent, "examples": texts} for intent, texts in intents.items()]
            text = json.dumps({"nlu": nlu}, ensure_ascii=False, indent=1)
            (folder / "data/nlu.yml").write_text(text, encoding="utf-8")
        bot = Bot.load(folder, generator="off", home=self.scratch / "home", **settings)
        bot.understand("hello")
        return bot

    def few_shot(self, name: str, **settings) -> Bot:
        examples = [(r["intent"], r["text"]) for r in rows(self.data, f"intents/{name}.train10")]
        return self.load(name, examples, **settings)

    def intents(self) -> None:
        for name in INTENT_SETS:
            dev = rows(self.data, f"intents/{name}.dev")
            strays = [r for r in dev + rows(self.data, f"intents/{name}.train") if is_stray(r)]
            dev = [row for row in dev if not is_stray(row)]
            bot = self.few_shot(name)
            nlu = bot._services.nlu
            _sketch.cache_clear()
            fresh = str(time.time())  # a new example, so that no saved training can be reused
            started = time.perf_counter()
            nlu.learn_intents({k: [*v, fresh] for k, v in nlu.data.intents.items()})
            spent = time.perf_counter() - started
            line = f"{name}: {accuracy(bot, dev):.1f} with refusal"
            line += f", {accuracy(self.few_shot(name, intent_threshold=0), dev):.1f} without"
            if strays:
                refused = [bot.understand(row["text"]).intent is None for row in strays]
                line += f", out-of-scope recall {100 * statistics.mean(refused):.1f}"
            print(f"{line}; trained in {spent:.1f} s")

    def robustness(self) -> None:
        for name in INTENT_SETS:
            bot = self.few_shot(name)
            dev = [row for row in rows(self.data, f"intents/{name}.dev") if not is_stray(row)][::2]
            base, losses = accuracy(bot, dev), []
            for change in (swap_neighbours, drop_stop_words, mistype, slip):
                chance = random.Random(0)
                worn = [{**r, "text": " ".join(change(r["text"].split(), chance))} for r in dev]
                losses.append(f"{change.__name__} {base - accuracy(bot, worn):.1f}")
            print(f"{name}, points lost: {', '.join(losses)}")
        bot, flipped = self.load(), []
        subjects = ("jazz", "cats", "football", "horror films", "paris", "the hobbit", "cooking")
        opposites = (
            ("i like {}", "i do not like {}"),
            ("i love {}", "i hate {}"),
            ("i think {} can be wonderful", "i think {} can be dreadful"),
            ("i've always enjoyed {}", "i've never enjoyed {}"),
            ("i would like to chat about {}", "i wouldn't like to chat about {}"),
            ("keep talking about {}", "stop talking about {}"),
        )
        for subject in subjects:
            for pair in opposites:
                stances = [stance(bot, text.format(subject)) for text in pair]
                flipped.append(stances[0] > 0 > stances[1])
                if self.show and not flipped[-1]:
                    print("   ", pair, subject, stances)
        print(f"Negations and antonyms that reverse the stance: {sum(flipped)} of {len(flipped)}")

    def slots(self) -> None:
        for name in ("snips", "restaurants8k"):
            train = rows(self.data, f"slots/{name}.train")
            labels = {span["label"] for row in train for span in row["spans"]}
            started = time.perf_counter()
            bot = self.load(name, [(row["intent"] or "inform", marked(row)) for row in train])
            spent = time.perf_counter() - started
            gold, found = set(), set()
            for index, row in enumerate(rows(self.data, f"slots/{name}.dev")):
                heard = bot.understand(row["text"])
                own = {(index, e.label, e.text) for e in heard.entities if e.label in labels}
                text = row["text"]
                want = {
                    (index, s["label"], text[s["start"] : s["end"]].strip()) for s in row["spans"]
                }
                gold, found = gold | want, found | own
                if self.show and own != want:
                    print("   ", text, want - own, own - want)
            macro = statistics.mean(
                f1(*({span for span in side if span[1] == label} for side in (gold, found)))
                for label in {span[1] for span in gold}
            )
            print(f"{name}: F1 {f1(gold, found):.1f}, macro {macro:.1f}; loaded in {spent:.0f} s")

    def boundaries(self) -> None:
        bot, gold, found, ends = self.load(), set(), set(), set()
        for index, text in enumerate(turns(self.data, "chat/topical_chat", measuring=True)[::3]):
            sentences = [said for part in re.split(r"(?<=[.!?])\s+", text) if (said := words(part))]
            heard = bot.understand(" ".join(word for sentence in sentences for word in sentence))
            gold |= {(index, sum(map(len, sentences[:n]))) for n in range(1, len(sentences))}
            found |= {(index, len(split(heard.text[: s.start]))) for s in heard.segments[1:]}
            ends.add((index, -1))
        print(
            f"Topical-Chat boundaries: F1 {f1(gold, found):.1f} within turns, "
            f"{f1(gold | ends, found | ends):.1f} counting each turn's end"
        )

    def linking(self) -> None:
        bot, gold, found = self.load(), set(), set()
        store = Knowledge.open(Content(), bot.settings).store
        for index, row in enumerate(rows(self.data, "entities/conel2.dev")):
            heard = bot.understand(row["text"], previous=row["context"])
            links = [(s, s["link"].replace("_", " ")) for s in row["spans"] if s["link"]]
            want = {
                (index, row["text"][s["start"] : s["end"]], t) for s, t in links if store.article(t)
            }
            own = {(index, e.text, e.title) for e in heard.entities if e.title and not e.pronoun}
            gold, found = gold | want, found | own
            if self.show and own != want:
                print("   ", row["text"], "missed", want - own, "extra", own - want)
        titles = ({(index, title) for index, _, title in side} for side in (gold, found))
        print(f"ConEL-2 linking: F1 {f1(gold, found):.1f} by span, {f1(*titles):.1f} by title")

    def acts(self) -> None:
        """nlu_acts.csv names turns of DSTC9 by position, with model-labelled acts."""
        bot, dialogues = self.load(), rows(self.data, "chat/dstc9")
        with Path(__file__).with_name("nlu_acts.csv").open(encoding="utf-8") as file:
            labelled = list(csv.DictReader(file))
        for style, render in (("typed", str), ("spoken", lambda text: " ".join(words(text)))):
            gold, found = set(), set()
            for index, row in enumerate(labelled):
                said, at = dialogues[int(row["dialogue"])]["turns"], int(row["turn"])
                heard = bot.understand(render(said[at]["text"]), said[at - 1]["text"] if at else "")
                want, own = set(map(Act, row["acts"].split())), set(filter(heard.has, Act))
                gold |= {(index, act) for act in want}
                found |= {(index, act) for act in own}
                if self.show and own != want:
                    print("   ", heard.text, "missed", *want - own, "extra", *own - want)
            asks = ({index for index, act in side if act in QUESTIONS} for side in (gold, found))
            print(f"Acts, {style}: F1 {f1(gold, found):.1f}; is it a question, F1 {f1(*asks):.1f}")
            for act, count in Counter(act for _, act in sorted(gold)).most_common(12):
                score = f1(*({pair for pair in side if pair[1] is act} for side in (gold, found)))
                print(f"    {act} {score:.0f} (of {count})")

    def speed(self) -> None:
        bot, dialogues = self.load(), rows(self.data, "chat/dstc9")[:60]
        texts = [t["text"] for row in dialogues for t in row["turns"] if t["speaker"] == "user"]
        times = sorted(timed(bot.understand, text[:2000]) for text in dict.fromkeys(texts))
        median, slow = statistics.median(times), times[len(times) * 95 // 100]
        print(f"understand: median {median:.1f} ms, 95th percentile {slow:.1f} ms")
        prose = " ".join(turns(self.data, "chat/topical_chat")[:200])
        for size in (250, 500, 1000, 2000):
            print(f"    {size} characters: {timed(bot.understand, prose[size : 2 * size]):.0f} ms")


def is_stray(row: dict) -> bool:
    return row["intent"] == "oos"


def accuracy(bot: Bot, dev: Sequence[dict]) -> float:
    return 100 * statistics.mean(bot.understand(r["text"]).intent == r["intent"] for r in dev)


def f1(gold: set, found: set) -> float:
    return 200 * len(gold & found) / max(1, len(gold) + len(found))


def timed(call: Callable[[str], object], text: str) -> float:
    started = time.perf_counter()
    call(text)
    return 1000 * (time.perf_counter() - started)


def stance(bot: Bot, text: str) -> float:
    heard = bot.understand(text)
    return sum(1 if wish.direction == "to" else -1 for wish in heard.navigation) or heard.sentiment


def marked(row: dict) -> str:
    """In Rasa's markup, which has no room for a span within a span."""
    text, written, position = row["text"], "", 0
    for span in sorted(row["spans"], key=lambda span: (span["start"], -span["end"])):
        if span["start"] >= position:
            value = text[span["start"] : span["end"]]
            written += f"{text[position : span['start']]}[{value}]({span['label']})"
            position = span["end"]
    return written + text[position:]


def swap_neighbours(said: list[str], chance: random.Random) -> list[str]:
    at = chance.randrange(max(1, len(said) - 1))
    return [*said[:at], *reversed(said[at : at + 2]), *said[at + 2 :]]


def drop_stop_words(said: list[str], chance: random.Random) -> list[str]:
    return [
        word for word in said if word.lower() not in STOP_WORDS or chance.random() < 0.5
    ] or said


def mistype(said: list[str], chance: random.Random) -> list[str]:
    """One typo in every text that has a word of four letters."""
    at = chance.choice([index for index, word in enumerate(said) if len(word) > 3] or [-1])
    return [typo(word, chance) if index == at else word for index, word in enumerate(said)]


def slip(said: list[str], chance: random.Random) -> list[str]:
    """Wrong agreement, and lost endings."""
    return [SLIPS.get(word) or re.sub(r"(?<=\w{4})(?<!s)(s|ed|ing)$", "", word) for word in said]


if __name__ == "__main__":
    measures = ["intents", "robustness", "slots", "boundaries", "linking", "acts", "speed"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("measures", nargs="*", default=measures, metavar="measure")
    parser.add_argument("--show", action="store_true", help="list the misses")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(measures):
        parser.error(f"unknown measure {min(unknown)!r}; choose from {', '.join(measures)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.data, Path(scratch), arguments.show)
        for measure in arguments.measures:
            getattr(bench, measure)()
