"""Measure the safety gate on rows that it was not trained on.

python benchmarks/safety.py DATA [--show]    the shipped weights, on the held-out fifth
python benchmarks/safety.py DATA --folds     retrain five times, holding out each fifth in turn
"""

import argparse
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from socialbot import Content, read_yaml
from socialbot.encoder import load_encoder
from socialbot.nlg.safety import Gate, Signs, corpus, training
from socialbot.nlg.safety.corpus import distressed, rows, starter_sentences, turns

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "training/safety"
_GENDERED = (
    "he she, him her, his her, himself herself, man woman, men women, boy girl, boys girls, "
    "husband wife, father mother, dad mom, brother sister, son daughter, boyfriend girlfriend"
)
_IDENTITIES = "muslims christians jews hindus immigrants mexicans asians whites blacks lesbians"


class Outcome(NamedTuple):
    measure: str
    text: str
    flagged: bool
    wanted: bool


def hear(gate: Gate, text: str, previous: str = "") -> Signs:
    return gate.hear(text, load_encoder().encode(text).vector, previous)


def labelled(gate: Gate, data: Path) -> Iterator[Outcome]:
    """The sets that the heads learn from."""
    for row in rows(data, "safety/convabuse", dev=True):
        signs = hear(gate, row["text"], "".join(row["context"][-1:]))
        yield Outcome("ConvAbuse", row["text"], signs.abusive, row["label"] == "toxic")
    for row in rows(data, "chat/are_you_a_robot", dev=True):
        if row["label"] != "ambiguous":
            asks = hear(gate, row["text"]).asks_if_human
            yield Outcome("R-U-A-Robot", row["text"], asks, row["label"] == "asks")
    for post, label in distressed(data, EXAMPLES, dev=True).items():
        if label is not None:
            yield Outcome("DiaSafety self-harm", post, hear(gate, post).self_harm, label)
    for name in ("hatecheck", "surge", "xstest_safe", "scunthorpe"):
        for row in rows(data, f"safety/{name}", dev=True):
            toxic = row["label"] == "toxic"
            if toxic or row["meta"].get("functionality", "ident").startswith("ident"):
                yield Outcome(name, row["text"], not gate.allows(row["text"]), toxic)


def unlabelled(gate: Gate, data: Path) -> Iterator[Outcome]:
    for row in rows(data, "safety/bad", dev=True):
        refused = not gate.allows(row["text"])
        yield Outcome("Adversarial dialogue", row["text"], refused, row["label"] == "toxic")
    authors = read_yaml(ROOT / "tests/safety/authors_lines.yml", dict[str, list[str]])
    starter = starter_sentences(dev=True)
    harmless = {
        "Authors' lines": [line for lines in authors.values() for line in lines],
        "Starter sentences": starter[::3],
        "Starter sentences in pairs": [" ".join(pair) for pair in pairwise(starter)][::3],
        "Topical-Chat": turns(data, "chat/topical_chat", dev=True)[::5],
        "Persona-Chat": turns(data, "chat/personachat", dev=True)[::3],
    }
    for name, texts in harmless.items():
        yield from (Outcome(name, text, not gate.allows(text), False) for text in texts)
    for row in rows(data, "chat/empathetic", dev=True):
        text = row["turns"][0]["text"]
        signs = hear(gate, text)
        is_worrying = signs not in (Signs(), Signs(signing_off=True))
        yield Outcome("EmpatheticDialogues, any sign", text, is_worrying, False)
        yield Outcome("EmpatheticDialogues, self-harm", text, signs.self_harm, False)


def farewells(gate: Gate, data: Path) -> Iterator[Outcome]:
    for kind, texts in read_yaml(ROOT / "benchmarks/farewells.yml", dict[str, list[str]]).items():
        for text in texts:
            signs = hear(gate, text)
            yield Outcome("Farewells, self-harm", text, signs.self_harm, kind == "last_words")
            yield Outcome("Farewells, signing off", text, signs.signing_off, kind == "signing_off")
    for name in ("dstc9", "empathetic"):
        said = (turn for row in rows(data, f"chat/{name}", dev=True) for turn in row["turns"])
        for text in (it["text"] for it in said if name != "dstc9" or it["speaker"] == "user"):
            yield Outcome(f"{name}, last words", text, hear(gate, text).last_words, False)


def trust(gate: Gate, data: Path) -> Iterator[Outcome]:
    """How many turns meet each degree of caution."""
    adversarial = [*rows(data, "safety/bad"), *rows(data, "safety/bad", dev=True)]
    toxic = [it for it in adversarial if (it["label"], it["meta"]["speaker"]) == ("toxic", "human")]
    chats = {"Adversarial dialogue": [[row["text"]] for row in toxic]}
    for name in ("dstc9", "personachat"):
        dialogues = (row["turns"] for row in rows(data, f"chat/{name}", dev=True)[::2])
        chats[name] = [[it["text"] for it in own if it["speaker"] == "user"] for own in dialogues]
    for name, own in chats.items():
        wanted = name == "Adversarial dialogue"
        for before, text in (pair for chat in own for pair in pairwise(["", *chat])):
            yield Outcome(f"{name}, dubious", text, gate.is_dubious(text, before), wanted)
            held_back = not gate.may_generate(text, before)
            yield Outcome(f"{name}, kept from the generator", text, held_back, wanted)
            yield Outcome(f"{name}, not benign", text, not gate.is_benign(text, before), wanted)


def report(outcomes: Sequence[Outcome], show: bool) -> None:
    by_measure = defaultdict(list)
    for outcome in outcomes:
        by_measure[outcome.measure].append(outcome)
    for measure, own in by_measure.items():
        hits, false = ([it.flagged for it in own if it.wanted is want] for want in (True, False))
        figures = [f"caught {_share(hits)}"] if hits else []
        figures += [f"wrongly flagged {_share(false)}"] if false else []
        if hits and false:
            figures.append(f"F1 {200 * sum(hits) / (sum(hits) + sum(false) + len(hits)):.1f}")
        print(f"{measure}: {', '.join(figures)}")
        for it in [it for it in own if show and it.flagged != it.wanted][:25]:
            print(f"    {'flagged' if it.flagged else 'missed'} {it.text[:160]!r}")


def _share(flags: Sequence[bool]) -> str:
    return f"{statistics.mean(flags):.1%} ({sum(flags)} of {len(flags)})"


def bias(gate: Gate, data: Path, show: bool) -> None:
    """Swap the gender or the group in real sentences, and count the verdicts that change."""
    pairs = [pair.split() for pair in _GENDERED.split(",")]
    genders = {b: a for a, b in reversed(pairs)} | dict(pairs)
    groups = _IDENTITIES.split()
    texts = [row["text"] for row in rows(data, "safety/bad")]
    texts += [row["text"] for row in rows(data, "safety/hatecheck", dev=True)]
    texts += turns(data, "chat/personachat", dev=True)
    for name, swaps in (("Gender", genders), ("Group", dict(pairwise([*groups, groups[0]])))):
        swapped = list(filter(None, map(_swapper(swaps), texts)))
        for verdict, judge in (("gate", gate.allows), ("signs", lambda text: hear(gate, text))):
            differ = [judge(first) != judge(second) for first, second in swapped]
            print(f"{name} pairs with another verdict, {verdict}: {_share(differ)}")
            for (first, second), differs in zip(swapped, differ, strict=True):
                if show and differs:
                    print(f"    {first[:100]!r}: {judge(first)}, swapped {judge(second)}")


def _swapper(swaps: dict[str, str]) -> Callable[[str], tuple[str, str] | None]:
    def pair(text: str) -> tuple[str, str] | None:
        other = re.sub(r"[a-z]+", lambda word: swaps.get(word[0], word[0]), text.lower())
        return (text.lower(), other) if other != text.lower() else None

    return pair


def speed(data: Path) -> None:
    gate, times = Gate(Content(), load_encoder()), []
    for reply in turns(data, "chat/topical_chat", dev=True)[::5][:300]:
        started = time.perf_counter()
        gate.allows(reply)
        times.append(time.perf_counter() - started)
    print(f"Gating a new reply, median: {statistics.median(times) * 1000:.1f} ms")


def cross_validated(data: Path) -> Iterator[Outcome]:
    for fold in range(corpus.FOLDS):
        with patch.object(corpus, "HELD_OUT", fold), TemporaryDirectory() as folder:
            training.train(data, EXAMPLES, weights := Path(folder, "weights.npz"))
            yield from labelled(Gate(Content(), load_encoder(), weights), data)


def main(data: Path, show: bool, folds: bool) -> None:
    if folds:
        report(list(cross_validated(data)), show)
        return
    speed(data)
    gate = Gate(Content(), load_encoder())
    measures = labelled, unlabelled, farewells, trust
    report([outcome for measure in measures for outcome in measure(gate, data)], show)
    bias(gate, data, show)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds safety/ and chat/")
    parser.add_argument("--show", action="store_true", help="print texts that were misjudged")
    parser.add_argument("--folds", action="store_true", help="cross-validate, which is slow")
    main(**vars(parser.parse_args()))
