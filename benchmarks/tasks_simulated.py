"""A seeded user books tables while correcting, digressing and mistyping.

    python benchmarks/tasks_simulated.py [--bookings 1000] [--seed 0] [--errors]

The user sees only the reply's text. It answers the question that was asked, checks the read-back
against its goal, and gives up after 25 turns. What was stored is then read from the database.
"""

import argparse
import csv
import re
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from socialbot import Bot, Content, Records
from socialbot.dm.storage import Database

START = datetime(2027, 3, 9, 9, 0, tzinfo=UTC)
MAX_TURNS = 25
TYPOS, DIGRESSIONS, SLIPS = 0.15, 0.15, 0.15
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NAMES = ["Sam", "Priya", "Okafor", "Maria Lopez", "Chen", "Tom Baker", "Ingrid", "Yusuf", "Aoife"]
ASIDES = [
    "who wrote hamlet?",
    "i love octopuses",
    "what's your favourite film?",
    "i have two dogs",
    "why do you need that?",
    "what are the options?",
    "tell me a joke",
    "my sister turned 30 on monday",
    "are you a robot?",
    "i saw 3 films last week",
    "hang on",
    "what is the capital of peru",
]
OPENINGS = [
    "book a table",
    "i'd like to reserve a table",
    "can i make a reservation",
    "i need a table",
]
CORRECTIONS = ["no, make it {}", "actually {}", "sorry, i meant {}", "no, {}", "change it to {}"]
QUESTIONS = {
    "confirm": r"Shall I book it\?|Is that right\?",
    "restaurant": r"Which restaurant|Where would you like to eat",
    "when": r"When would you|What day and time",
    "day": r"Which day|What day",
    "time": r"What time",
    "guests": r"how many",
    "name": r"what name",
    "go_on": r"keep trying|still want to|carry on",
    "change": r"like to change|should I change",
}


@dataclass(frozen=True)
class Goal:
    restaurant: str
    when: datetime
    guests: int
    name: str


class User:
    def __init__(self, rng, restaurants, now):
        self.rng, self.restaurants, self.now = rng, restaurants, now
        self.goal = self.any_goal()
        self.slipped = None

    def any_goal(self):
        rng = self.rng
        day = self.now + timedelta(days=rng.randint(1, 6))
        when = day.replace(hour=rng.choice([12, 13, 18, 19, 20, 21]), minute=rng.choice([0, 0, 30]))
        return Goal(rng.choice(self.restaurants), when, rng.randint(2, 10), rng.choice(NAMES))

    def phrase(self, slot, goal, alone=False):
        """`alone` is in answer to the very question, where a bare value is enough."""
        pick, when = self.rng.choice, goal.when
        hour, minutes = when.hour % 12 or 12, f":{when.minute}" if when.minute else ""
        match slot:
            case "restaurant":
                name = pick([goal.restaurant, goal.restaurant.lower()])
                return pick([name, f"{name} please"]) if alone else f"at {name}"
            case "day":
                near = "tomorrow" if (when.date() - self.now.date()).days == 1 else f"{when:%A}"
                return pick([near, f"on {when:%A}".lower(), f"on {when.day} {when:%B}"])
            case "time":
                spoken = f"half past {NUMBERS[hour]}" if minutes else f"{NUMBERS[hour]} o'clock"
                clock = pick([f"{hour}{minutes}pm", f"{when:%H:%M}", spoken, f"{hour}{minutes}"])
                return clock if alone else f"at {clock}"
            case "when":
                return " ".join(self.phrase(s, goal) for s in self.rng.sample(["day", "time"], 2))
            case "guests":
                count = pick([str(goal.guests), NUMBERS[goal.guests]])
                forms = [f"for {count}", f"for {count} people", f"{count} of us"]
                return pick([count, count, *forms] if alone else forms)
        forms = [f"under {goal.name}", f"the name is {goal.name}"]
        return pick([goal.name, goal.name.lower(), f"it's {goal.name}", *forms] if alone else forms)

    def correction(self, slot):
        return self.rng.choice(CORRECTIONS).format(self.phrase(slot, self.goal))

    def wrong_in(self, text):
        goal = self.goal
        days = (goal.when.date() - self.now.date()).days
        hour = f"{goal.when.hour % 12 or 12}{':30' if goal.when.minute else ''} pm"
        expected = {
            "restaurant": f"at {goal.restaurant} ",
            "day": "tomorrow" if days == 1 else f"{goal.when:%A} {goal.when.day} {goal.when:%B}",
            "time": f"at {hour}",
            "guests": f"for {goal.guests} at",
            "name": f" {goal.name}.",
        }
        return [slot for slot, words in expected.items() if words not in text]

    def answer(self, text):
        rng = self.rng
        asked = next((s for s, q in QUESTIONS.items() if re.search(q, text, re.IGNORECASE)), None)
        if self.slipped:
            slot, self.slipped = self.slipped, None
            return self.correction(slot)
        if asked is None:
            extras = rng.sample(["restaurant", "when", "guests", "name"], rng.randint(0, 3))
            return " ".join([rng.choice(OPENINGS), *(self.phrase(s, self.goal) for s in extras)])
        if rng.random() < DIGRESSIONS:
            return rng.choice(ASIDES)
        if asked == "go_on":
            return "yes"
        if asked in ("confirm", "change"):
            wrong = self.wrong_in(text)
            return self.correction(wrong[0]) if wrong else rng.choice(["yes", "yes please", "yep"])
        if rng.random() < SLIPS:
            self.slipped = asked if rng.random() < 0.5 else None
            return self.phrase(asked, self.any_goal(), alone=True)
        return self.phrase(asked, self.goal, alone=True)

    def mistype(self, text):
        """Drop, double, swap or replace one letter."""
        places = [m.start() for m in re.finditer(r"(?<=[a-z])[a-z](?=[a-z])", text)]
        if not places or self.rng.random() >= TYPOS:
            return text
        n = self.rng.choice(places)
        slips = ["", text[n] * 2, self.rng.choice("aeiourstn")]
        options = [text[:n] + slip + text[n + 1 :] for slip in slips]
        return self.rng.choice([*options, text[:n] + text[n + 1] + text[n] + text[n + 2 :]])


def converse(bot, number, seed, restaurants):
    """Users are spread over the year, so that no restaurant fills up."""
    now = START + timedelta(days=8 * number % 280)
    user = User(Random(f"{seed} {number}"), restaurants, now)
    chat = bot.chat(f"user{number}", seed=number, timezone="UTC", clock=lambda: now)
    heard, log = "", []
    for _ in range(MAX_TURNS):
        said = user.mistype(user.answer(heard))
        reply = chat.say(said)
        log.append(f"> {said}\n    {reply.text}")
        heard = heard if said == "hang on" else reply.text
        if any(event.name == "booking_made" for event in reply.events):
            break
    return user.goal, log


def simulate(bot, bookings, seed=0, show_errors=False):
    """Returns how many were stored right, how many wrong, and the number of turns."""
    with Content().file("knowledge/restaurants.csv").open(encoding="utf-8") as file:
        restaurants = [row["name"] for row in csv.DictReader(file)]
    database = Database(bot.settings.home)
    right = wrong = turns = 0
    for number in range(bookings):
        goal, log = converse(bot, number, seed, restaurants)
        entries = Records(database, "bookings").of(f"user{number}")
        stored = [Goal(e.subject, e.at, e.data["guests"], e.data["name"]) for e in entries]
        right += stored == [goal]
        wrong += bool(stored) and stored != [goal]
        turns += len(log)
        if show_errors and stored != [goal]:
            print(goal, *log, sep="\n", end="\n\n")
    database.close()
    return right, wrong, turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bookings", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--errors", action="store_true", help="print each failed conversation")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        Bot.load(generator="off", deadline=60, home=Path(home)) as bot,
    ):
        right, wrong, turns = simulate(bot, args.bookings, args.seed, args.errors)
    print(f"{right} of {args.bookings} completed, {wrong} stored wrong, {turns} turns")


if __name__ == "__main__":
    main()
