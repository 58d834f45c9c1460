"""Track an order in `knowledge/orders.csv`, and hand the conversation over to a person."""

from socialbot import Form, Say, Setup, Table, Turn, done, slot, words

_TABLE = "knowledge/orders.csv"
_COLUMNS = ("order", "user", "item", "status")
_TURNS_PASSED_ON = 6


class _Handoff(Form):
    def declined(self, turn: Turn) -> Say:
        return done(turn.line("orders.no_need"))

    def hand_off(self, turn: Turn, order: str | None) -> Say:
        """The event goes to the host program in any case, and to the webhook if there is one."""
        data = {"key": self.idempotency_key or None, "user": turn.user.id, "order": order}
        url = turn.settings.handoff_url
        if url:
            import httpx2

            turns = [{"user": t.user, "bot": t.bot} for t in turn.history[-_TURNS_PASSED_ON:]]
            try:
                status = httpx2.post(
                    url,
                    json={"event": "handoff", **data, "conversation": turns},
                    headers={"Idempotency-Key": self.idempotency_key},
                    timeout=min(max(turn.seconds_left, 0.5), 10),
                ).status_code
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                # The library's message holds the URL, which is often a secret.
                raise ConnectionError(f"The hand-off webhook: {type(error).__name__}.") from None
            if status >= 300:
                raise ConnectionError(f"The hand-off webhook answered {status}.")
        said = turn.line("orders.passed_on" if url else "orders.nobody")
        return done(said).with_event("handoff", **data)


class TalkToPerson(_Handoff):
    purpose = "talk to a person"
    examples = [
        "can i talk to a human",
        "i want to speak to a real person",
        "put me through to an agent",
        "i want a human",
        "talk to a person",
        "let me speak to a manager",
        "agent",
        "operator",
        "get me customer service",
        "let me speak to someone from support",
    ]

    def confirmation(self, turn: Turn) -> str:
        return turn.line("orders.confirm_person")

    def obstacle(self, turn: Turn) -> Say | None:
        return None if turn.settings.handoff_url else self.hand_off(turn, None)

    def submit(self, turn: Turn) -> Say:
        return self.hand_off(turn, None)


class TrackOrder(_Handoff):
    purpose = "track your order"
    examples = [
        "track my order",
        "where is my order",
        "why isn't my order here",
        "it never came",
        "my parcel hasn't arrived",
        "my package is late",
        "when will my delivery get here",
        "when will it arrive",
        "cancel my order",
        "i want a refund for my order",
        "track my shipment",
        "what's the status of order 1234",
        "has my order shipped yet",
        "i never received what i ordered",
        "i'm still waiting for the headphones i bought",
    ]
    order: str = slot("orders.ask_order", needed_if=lambda form: form.has_orders)
    has_orders = True

    def setup(self, setup: Setup) -> None:
        self._path = setup.content.file(_TABLE)
        self._is_sample = not setup.content.own(_TABLE)
        Table.read(self._path, _COLUMNS)

    def options_order(self, turn: Turn) -> dict[str, list[str]]:
        mine = self._mine(turn)
        self.has_orders = bool(mine)
        return {
            said: [
                row["order"],
                row["item"],
                *words(row["item"])[-1:],
                *{row["status"].lower()} & {"delayed"},
            ]
            for said, row in mine.items()
        }

    def known(self, turn: Turn) -> dict[str, str | None]:
        mine = list(self._mine(turn))
        return {"order": mine[0] if len(mine) == 1 else None}

    def remark(self, turn: Turn) -> str | None:
        """Somebody else's order number gets the same answer as one that does not exist."""
        own = {word for row in self._mine(turn).values() for word in words(row["order"])}
        for word in words(turn.text):
            if len(word) > 2 and any(map(str.isdigit, word)) and word not in own and own:
                return turn.line("orders.not_yours", number=word.upper())
        return turn.line("orders.sample") if self._is_sample and turn.first("sample") else None

    def confirmation(self, turn: Turn) -> str:
        if not (row := self._mine(turn).get(self.order)):
            return turn.line("orders.none")
        asks_anew = not turn.place or (turn.question and not turn.handed_over)
        if not turn.first(f"{row['order']} {row['status']}") and not asks_anew:
            return turn.line("orders.offer")
        cells = {name: row.get(name, "") for name in ("order", "item", "status", "expected")}
        status = turn.line("orders.status", **cells)
        return f"{status} {row.get('note', '')} {turn.line('orders.offer')}"

    def submit(self, turn: Turn) -> Say:
        row = self._mine(turn).get(self.order)
        return self.hand_off(turn, row["order"] if row else None)

    def _mine(self, turn: Turn) -> dict[str, dict[str, str]]:
        """The user's own orders, by how they are said. The samples are everybody's."""
        table = Table.read(self._path, _COLUMNS)
        owner = "sample" if self._is_sample else turn.user.id
        rows = (table.rows[n] for n in table.find({"user": [owner.lower()]}, {}))
        return {f"{r['item']} ({r['order']})".strip(): dict(r) for r in rows if r["user"] == owner}
