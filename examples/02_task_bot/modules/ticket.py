"""A form that keeps what it collects in the bot's own database."""

from typing import Literal

from socialbot import Entry, Form, Records, Say, Setup, Turn, done, slot


class Ticket(Form):
    examples = [
        "report a fault",
        "open a ticket",
        "my laptop is broken",
        "the printer won't work",
        "i have a problem with my phone",
    ]
    purpose = "report a fault"

    device: Literal["laptop", "phone", "printer"] = slot("Which device is it?")
    problem: str = slot("What's wrong with it?")
    urgent: bool = slot("Is it urgent?", why="Urgent faults are seen to first.")

    def setup(self, setup: Setup) -> None:
        self.tickets = Records(setup.database, "tickets")

    def submit(self, turn: Turn) -> Say:
        self.tickets.put(
            Entry(
                key=self.idempotency_key,
                user=turn.user.id,
                subject=self.device,
                at=turn.now,
                data={"problem": self.problem, "urgent": self.urgent},
            )
        )
        return done("I've opened a ticket.").with_event("ticket_opened", device=self.device)
