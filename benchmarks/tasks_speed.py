"""The time of a form's turn, and of a search over 100,000 rows, each with its commit.

python benchmarks/tasks_speed.py
"""

import csv
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from socialbot import Bot

ROWS = 100_000
ROUNDS = 30
FOODS = ["italian", "indian", "chinese", "thai", "greek", "french", "korean", "turkish"]
AREAS = ["north", "south", "east", "west", "centre"]
PRICES = ["cheap", "moderate", "expensive"]
NAMES = ["Sam", "Priya", "Chen", "Ingrid", "Yusuf"]


def write_table(folder, rng):
    (folder / "knowledge").mkdir()
    with (folder / "knowledge/restaurants.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "food", "area", "pricerange", "phone", "address", "postcode"])
        for n in range(ROWS):
            kind = [rng.choice(FOODS), rng.choice(AREAS), rng.choice(PRICES)]
            table.writerow([f"Kitchen {n}", *kind, f"01632 {n:06}", f"{n} Mill Lane", "ZZ1 1AA"])


def booking(rng):
    return [
        "book a table at Jade Kettle",
        f"on the {rng.randint(10, 20)}th of april at {rng.randint(5, 9)}pm",
        f"{rng.randint(2, 5)} people",
        f"no, make it {rng.randint(6, 9)}",
        f"under {rng.choice(NAMES)}",
        "cancel",
    ]


def search(rng):
    return [
        f"find me a {rng.choice(PRICES)} {rng.choice(FOODS)} restaurant in the {rng.choice(AREAS)}",
        f"how about {rng.choice(FOODS)}",
        "another one",
        f"what about the {rng.choice(AREAS)}",
        "what is the phone number",
    ]


def measure(label, folder, home, script, module):
    rng, times = Random(0), []
    with Bot.load(folder, generator="off", deadline=60, home=home) as bot:
        for number in range(ROUNDS + 1):
            chat = bot.chat(seed=number, clock=lambda: datetime(2027, 3, 9, 12, tzinfo=UTC))
            for text in script(rng):
                start = perf_counter()
                reply = chat.say(text)
                if number:  # the first round waits for the models
                    times.append((perf_counter() - start) * 1000)
                if reply.module != module:
                    raise SystemExit(f"{text!r} went to {reply.module}, not to {module}.")
    slow = sorted(times)[int(0.95 * len(times))]
    print(f"{label}: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        measure("form turn", None, folder / "home", booking, "book_table")
        write_table(folder, Random(0))
        measure(f"search of {ROWS:,} rows", folder, folder / "home", search, "restaurants")


if __name__ == "__main__":
    main()
