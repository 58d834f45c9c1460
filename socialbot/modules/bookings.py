"""Book, change and cancel a table at one of the restaurants in `knowledge/restaurants.csv`."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time, timedelta

from socialbot import (
    Bid,
    Choice,
    ContentError,
    Entry,
    Form,
    Module,
    Records,
    Refusal,
    Say,
    Setup,
    Table,
    Tier,
    Turn,
    answer,
    done,
    slot,
    spoken_moment,
    spoken_time,
    words,
)

_TABLE = "knowledge/restaurants.csv"
_COLUMNS = ("name", "food", "area", "pricerange", "address", "postcode", "phone")
_SEATS = 40
"""For a restaurant without a `seats` cell."""
_SITTING = timedelta(hours=2)
_HOURS = (time(11), time(22))
_LARGEST_PARTY = 12


class _Diary(Form):
    """What the three forms share: the stored bookings, and the room that is left."""

    def setup(self, setup: Setup) -> None:
        path = setup.content.file(_TABLE)
        rows = Table.read(path, _COLUMNS).rows
        names = (row["name"] for row in rows if row["name"])
        short = {name: [name[4:]] if name.lower().startswith("the ") else [] for name in names}
        self._restaurants = Choice(short, expecting=("restaurants",))
        self.seats = {row["name"]: row["seats"] for row in rows if row.get("seats")}
        for name, seats in self.seats.items():
            if not seats.isdecimal():
                raise ContentError(path, f"the seats of {name} must be a number, not {seats!r}.")
        self.cuisines: dict[str, list[str]] = {}
        for row in filter(lambda row: row["name"], rows):
            self.cuisines.setdefault(row["food"].lower(), []).append(row["name"])
        self.records = Records(setup.database, "bookings")
        self.is_sample = not setup.content.own(_TABLE)

    def options_restaurant(self, turn: Turn) -> Choice:
        return self._restaurants

    def no_room(self, turn: Turn, records: Records, wanted: Entry) -> str | None:
        """Why the restaurant cannot seat this party, with the nearest times at which it can."""
        reach = 2 * _SITTING
        others = records.between(wanted.subject, wanted.at - reach, wanted.at + reach)
        others = [other for other in others if other.key != wanted.key]
        seats = int(self.seats.get(wanted.subject, _SEATS))

        def fits(start: datetime) -> bool:
            arrivals = [start, *(o.at for o in others if start < o.at < start + _SITTING)]
            return all(
                sum(_guests(o) for o in others if o.at <= at < o.at + _SITTING) + _guests(wanted)
                <= seats
                for at in arrivals
            )

        if fits(wanted.at):
            return None
        local = wanted.at.astimezone(turn.now.tzinfo)
        nearby = (local + timedelta(minutes=30 * n) for n in (-1, 1, -2, 2, -3, 3, -4, 4))
        free = [
            t for t in nearby if t > turn.now and _HOURS[0] <= t.time() <= _HOURS[1] and fits(t)
        ]
        times = [spoken_time(moment.time()) for moment in sorted(free[:2])]
        return turn.line(
            "bookings.full", restaurant=wanted.subject, guests=_guests(wanted), times=times
        )

    def store(self, turn: Turn, booking: Entry, blame: str) -> None:
        with self.records.transaction() as records:
            if reason := self.no_room(turn, records, booking):
                raise Refusal(blame, reason)
            records.put(booking)


class BookTable(_Diary):
    purpose = "book a table"
    examples = [
        "book a table",
        "can you book it for me",
        "book it",
        "book another one for the same time",
        "i need a table",
        "can i make a reservation for three people on sunday at one",
        "i'd like to make a reservation",
        "reserve for two tonight",
        "a table for four tomorrow at 7 please",
        "can i get a table there on friday",
        "i want to reserve a table at that restaurant",
        "make a dinner booking for six people",
        "book me in for saturday at 8pm under smith",
    ]
    restaurant: str = slot("bookings.ask_restaurant", cues=["place"])
    when: datetime = slot("bookings.ask_when", hours=_HOURS, why="bookings.why_when", label="time")
    guests: int = slot("bookings.ask_guests", ge=1, le=_LARGEST_PARTY, why="bookings.why_guests")
    name: str = slot("bookings.ask_name", why="bookings.why_name")

    def known(self, turn: Turn) -> dict[str, str | None]:
        return {"restaurant": _last_found(turn), "name": turn.user.name}

    def remark(self, turn: Turn) -> str | None:
        is_new = not self.restaurant and not turn.place
        food = next((w for w in words(turn.text) if w in self.cuisines), None) if is_new else None
        return food and turn.line("bookings.serving", food=food, names=self.cuisines[food][:3])

    def offer(self, turn: Turn) -> str | None:
        if _last_found(turn) and turn.user.recall("restaurants")["settled"] == turn.number:
            return turn.line("bookings.offer")
        return None

    def check_when(self, turn: Turn) -> str | None:
        is_complete = self.restaurant and self.when and self.guests
        return self.no_room(turn, self.records, self._booking(turn)) if is_complete else None

    def confirmation(self, turn: Turn) -> str:
        table = _said(self._booking(turn), turn)
        sample = turn.line("bookings.sample") if self.is_sample and turn.first("sample") else ""
        return turn.line("bookings.confirm", table=table, name=self.name, sample=sample)

    def submit(self, turn: Turn) -> Say:
        booking = self._booking(turn)
        request = f"{booking.subject} {booking.at} {turn.now} {turn.number}"
        reference = str(zlib.crc32(request.encode()) % 900_000 + 100_000)
        self.store(turn, replace(booking, data={**booking.data, "reference": reference}), "when")
        booked = turn.line("bookings.booked", table=_said(booking, turn), reference=reference)
        return done(booked).with_event("booking_made", **_news(booking))

    def _booking(self, turn: Turn) -> Entry:
        data: dict[str, str | int] = {"guests": self.guests, "name": self.name}
        return Entry(self.idempotency_key, turn.user.id, self.restaurant, self.when, data)


class _OneBooking(_Diary):
    booking: str = slot("bookings.ask_which")

    def options_booking(self, turn: Turn) -> dict[str, list[str]]:
        mine = _upcoming(self.records, turn)
        if self.booking in mine:
            mine = {self.booking: mine[self.booking]}
        return {
            said: [entry.subject, entry.subject.removeprefix("The "), str(entry.data["reference"])]
            for said, entry in mine.items()
        }

    def obstacle(self, turn: Turn) -> Say | None:
        return None if _upcoming(self.records, turn) else done(turn.line("bookings.none"))

    def known(self, turn: Turn) -> dict[str, str | int | None]:
        mine = list(_upcoming(self.records, turn))
        return {"booking": mine[0] if len(mine) == 1 else None}

    def chosen(self, turn: Turn) -> Entry:
        return _upcoming(self.records, turn)[self.booking]


class ChangeBooking(_OneBooking):
    purpose = "change your booking"
    amends = "book_table"
    examples = [
        "change my booking",
        "i need to change my reservation",
        "can i move my table to friday",
        "move the reservation to 8pm",
        "switch our table to sunday",
        "reschedule my dinner booking",
        "change the booking to six people",
        "can you add two people to my booking",
    ]
    restaurant: str = slot()
    when: datetime = slot(hours=_HOURS, label="day and time")
    guests: int = slot(ge=1, le=_LARGEST_PARTY)
    name: str = slot()

    def known(self, turn: Turn) -> dict[str, str | int | None]:
        booking = self.booking or super().known(turn)["booking"]
        if not (old := _upcoming(self.records, turn).get(str(booking))):
            return {}
        return {
            "booking": booking,
            "restaurant": old.subject,
            "when": f"{old.at.astimezone(turn.now.tzinfo):%Y-%m-%dT%H:%M}",
            "guests": _guests(old),
            "name": str(old.data["name"]),
        }

    def check_guests(self, turn: Turn) -> str | None:
        is_complete = self.booking and self.restaurant and self.when and self.guests
        return self.no_room(turn, self.records, self._changed(turn)) if is_complete else None

    check_restaurant = check_when = check_guests

    def ready(self, turn: Turn) -> bool:
        return self._changed(turn) != self.chosen(turn)

    def confirmation(self, turn: Turn) -> str:
        return turn.line(
            "bookings.confirm_change", table=_said(self._changed(turn), turn), name=self.name
        )

    def declined(self, turn: Turn) -> Say:
        return done(turn.line("bookings.unchanged"))

    def submit(self, turn: Turn) -> Say:
        booking = self._changed(turn)
        self.store(turn, booking, blame="when")
        changed = done(turn.line("bookings.changed", table=_said(booking, turn)))
        return changed.with_event("booking_changed", **_news(booking))

    def _changed(self, turn: Turn) -> Entry:
        old = self.chosen(turn)
        data = {"guests": self.guests or _guests(old), "name": self.name or old.data["name"]}
        return replace(
            old,
            subject=self.restaurant or old.subject,
            at=self.when or old.at,
            data={**old.data, **data},
        )


class CancelBooking(_OneBooking):
    purpose = "cancel your booking"
    examples = [
        "cancel my booking",
        "i need to cancel my reservation",
        "please cancel the table",
        "call off our table for tonight",
        "we can't make it, cancel our dinner reservation",
        "i don't need the reservation any more",
    ]

    def confirmation(self, turn: Turn) -> str:
        return turn.line("bookings.confirm_cancel", table=self.booking)

    def declined(self, turn: Turn) -> Say:
        return done(turn.line("bookings.unchanged"))

    def submit(self, turn: Turn) -> Say:
        booking = self.chosen(turn)
        self.records.remove(booking)
        return done(turn.line("bookings.cancelled")).with_event(
            "booking_cancelled", **_news(booking)
        )


class MyBookings(Module):
    name = "my_bookings"
    examples = [
        "what bookings do i have",
        "show me my reservations",
        "when is my table booked for",
        "what time is my reservation",
        "do i have a booking",
        "what did i book",
    ]

    def setup(self, setup: Setup) -> None:
        self._records = Records(setup.database, "bookings")

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.requested == self.name and turn.likeness(self.name) > 0.65:
            yield Bid(Tier.REQUEST, self._list, "asked for", 0.9)
        has_booked = turn.previous and turn.previous.module == "book_table" and not turn.in_task
        if has_booked and turn.question and turn.means("form", turn.question, 0.6) == "extra":
            yield Bid(
                Tier.REQUEST, lambda turn: answer(turn.line("book_table.extra")), "a wish", 0.95
            )

    def _list(self, turn: Turn) -> Say:
        tables = list(_upcoming(self._records, turn))
        return answer(turn.line("bookings.yours" if tables else "bookings.none", tables=tables))


def _upcoming(records: Records, turn: Turn) -> dict[str, Entry]:
    """The user's own bookings, by how they are said."""
    return {_said(entry, turn): entry for entry in records.of(turn.user.id) if entry.at >= turn.now}


def _last_found(turn: Turn) -> str | None:
    found = turn.user.recall("restaurants")
    is_recent = found and turn.now - datetime.fromisoformat(str(found["at"])) < _SITTING
    return str(row["name"]) if is_recent and isinstance(row := found["row"], dict) else None


def _guests(booking: Entry) -> int:
    return int(str(booking.data["guests"]))


def _said(booking: Entry, turn: Turn) -> str:
    when = spoken_moment(booking.at, turn)
    return turn.line(
        "bookings.table", restaurant=booking.subject, when=when, guests=_guests(booking)
    )


def _news(booking: Entry) -> dict[str, str | int]:
    return {
        "key": booking.key,
        "restaurant": booking.subject,
        "when": booking.at.isoformat(),
        "guests": _guests(booking),
        "name": str(booking.data["name"]),
    }
