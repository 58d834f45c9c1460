"""Joint goal accuracy on WOZ 2.0 and on single-domain MultiWOZ 2.1, replaying the user alone.

    python benchmarks/tasks_tracking.py DATA woz2 [--split train] [--errors]
    python benchmarks/tasks_tracking.py DATA hotel|train [--errors]

A turn is right if `reply.slots` equals the gold state, leaving out `dontcare` on both sides.
"""

import argparse
import csv
import re
import tempfile
from pathlib import Path

from socialbot import Bot
from socialbot.nlu.training.corpora import rows

COLUMNS = ("name", "food", "area", "pricerange", "phone", "address", "postcode")


def woz(data, split, folder):
    (folder / "knowledge").mkdir()
    with (folder / "knowledge/restaurants.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        table.writeheader()
        table.writerows(row["record"] for row in rows(data, "tasks/woz2.db"))
    return rows(data, f"tasks/woz2.{split}")


def multiwoz(data, domain, folder):
    """Write a form from the schema: its names, descriptions and possible values, and no more."""
    service = next(s for s in rows(data, "tasks/multiwoz21.schema") if s["service_name"] == domain)
    examples = [intent["description"] for intent in service["intents"]]
    examples += [intent["name"].replace("_", " a ") for intent in service["intents"]]
    lines = [
        "from datetime import time",
        "from socialbot import Form, done, slot",
        "class FromSchema(Form):",
        f"    examples = {examples!r}",
        "    def submit(self, turn): return done('Done.')",
    ]
    for described in service["slots"]:
        if described["name"] not in service["intents"][0]["optional_slots"]:
            continue
        values, arguments = described["possible_values"], ""
        if "yes" in values:
            kind = "bool"
        elif values and all(map(str.isdigit, values)):
            kind = "int"
        elif values:
            kind, arguments = "str", f", options={values!r}"
        elif "time" in described["description"]:
            kind = "time"
        else:
            continue  # free text, such as a hotel's name, has no values to listen for
        name = described["name"].partition("-")[2]
        question = f"{described['description'].capitalize()}?"
        lines.append(f"    {name}: {kind} | None = slot({question!r}{arguments})")
    (folder / "modules").mkdir()
    (folder / "modules/from_schema.py").write_text("\n".join(lines))
    return [d for d in rows(data, "tasks/multiwoz21.dev") if d["domains"] == [domain]]


def as_typed(text):
    """MultiWOZ is stored in tokens: "do n't"."""
    return re.sub(r" (n't|'[a-z]+\b|[.,?!])", r"\1", text)


def is_right(slots, state):
    gold = {
        name.rpartition("-")[2].replace(" ", ""): {v.replace("center", "centre") for v in values}
        for name, values in state.items()
        if "dontcare" not in values
    }
    said = {
        name: ("yes" if value else "no") if isinstance(value, bool) else str(value)
        for name, value in slots.items()
        if value != "dontcare"
    }
    return said.keys() == gold.keys() and all(said[name] in gold[name] for name in gold)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("set", choices=["woz2", "hotel", "train"])
    parser.add_argument("--split", default="dev")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--errors", action="store_true", help="print each turn that goes wrong")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if args.set == "woz2":
            dialogues = woz(args.data, args.split, folder)
        else:
            dialogues = multiwoz(args.data, args.set, folder)
        results = []
        with Bot.load(folder, generator="off", deadline=60, home=folder / "home") as bot:
            for dialogue in dialogues[: args.limit]:
                chat, was_right, before = bot.chat(seed=1, timezone="UTC"), True, ""
                for turn in dialogue["turns"]:
                    reply = chat.say(as_typed(turn["user"]))
                    results.append(is_right(reply.slots, turn["state"]))
                    if args.errors and was_right and not results[-1]:
                        gold = {name: values[0] for name, values in turn["state"].items()}
                        print(f"[{before[-40:]}] {turn['user']}")
                        print(f"    {reply.module}: {reply.slots}, gold: {gold}")
                    was_right, before = results[-1], reply.text
    accuracy = 100 * sum(results) / len(results)
    print(f"{args.set}: joint goal accuracy {accuracy:.1f} on {len(results)} turns")


if __name__ == "__main__":
    main()
