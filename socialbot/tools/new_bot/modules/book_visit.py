"""A form. Corrections, "cancel", "why?" and the read-back all come without any code."""

from datetime import date
from typing import Literal

from socialbot import Form, Say, Turn, done, slot


class BookVisit(Form):
    examples = [
        "book a visit",
        "i'd like to visit the garden",
        "can i book tickets for saturday",
        "reserve a tour for two people",
    ]
    purpose = "book a visit"

    day: date = slot("Which day would you like to come?")
    guests: int = slot("For how many people?", ge=1, le=8)
    tour: Literal["guided", "self-guided"] = slot("Guided or self-guided?")

    def check_day(self, turn: Turn) -> str | None:
        return turn.line("book_visit.closed") if self.day.weekday() == 0 else None

    def submit(self, turn: Turn) -> Say:
        # This runs once the user has said yes. Call your own system here, and pass it
        # self.idempotency_key, which is the same if the request is ever tried again.
        booked = turn.line("book_visit.booked", weekday=f"{self.day:%A}")
        return done(booked).with_event("visit_booked", day=self.day.isoformat(), guests=self.guests)
