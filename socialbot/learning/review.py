"""The operator's verdicts. Each is a record of the example's user, and expires with its turn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from socialbot.bot import Bot
from socialbot.dm.storage.records import Entry, Records
from socialbot.dm.storage.tables import EXPIRING, turns
from socialbot.errors import SocialbotError
from socialbot.learning.examples import Example, Kind, Status, Transcripts
from socialbot.modules.feedback.language import LONGEST_REPLY, Language
from socialbot.modules.feedback.taught import EVER, SPOKEN
from socialbot.text import clean

_EXAMPLE = TypeAdapter(Example)


class Review:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._language = Language.read(bot.content)
        tasks = {name for name, module in bot.modules.items() if module.is_task}
        self._transcripts = Transcripts(
            bot.database, self._language, tasks | self._language.private
        )

    def everything(self) -> list[Example]:
        """Every example, whatever the gate makes of it, the newest first."""
        found = {example.id: example for example in self._transcripts.examples()}
        records = Records(self._bot.database, EXPIRING)
        for subject in (SPOKEN, Status.APPROVED, Status.REJECTED):
            for entry in records.between(subject, *EVER):
                found[entry.key] = _EXAMPLE.validate_python(entry.data)
        return sorted(found.values(), key=lambda it: (it.at, it.turn, it.id), reverse=True)

    def listed(self, status: Status, kind: Kind | None = None) -> Iterator[Example]:
        """In the order of `Kind`. A pending example that the gate refuses is left out."""
        for example in sorted(self.everything(), key=lambda it: list(Kind).index(it.kind)):
            is_wanted = example.status is status and kind in (None, example.kind)
            if is_wanted and (status is not Status.PENDING or self._bot.is_safe(example.reply)):
                yield example

    def find(self, ids: Sequence[str]) -> list[Example]:
        known = {example.id: example for example in self.everything()}
        if missing := [each for each in ids if each not in known]:
            raise SocialbotError(
                f"There is no example {missing[0]!r}. `socialbot feedback list` shows the ids."
            )
        return [known[each] for each in ids]

    def approve(self, example: Example, reply: str | None = None) -> Example:
        """A `reply` takes the place of the example's. For one of the bot's, it is then taught."""
        if reply is not None:
            example = self._edited(example, clean(reply))
        if not self._bot.is_safe(example.reply):
            raise SocialbotError(f"The safety gate refuses that reply to {example.id}. Reword it.")
        return self._store(replace(example, status=Status.APPROVED))

    def reject(self, example: Example) -> Example:
        return self._store(replace(example, status=Status.REJECTED))

    def _edited(self, example: Example, written: str) -> Example:
        if not (reply := self._language.sayable(written, self._transcripts.names(example.user))):
            raise SocialbotError(
                f"A reply must have 1 to {LONGEST_REPLY} words, and no masked secret, long number, "
                "e-mail or web address, or name that the user gave."
            )
        if example.kind in (Kind.LIKED, Kind.DISLIKED):
            worse = example.reply if example.kind is Kind.DISLIKED else ""
            example = replace(example, kind=Kind.TAUGHT, instead_of=worse)
        return replace(example, reply=reply)

    def _store(self, example: Example) -> Example:
        """A review may stay open while its user is forgotten, and must not bring them back."""
        subject = SPOKEN if example.is_spoken else example.status
        data = _EXAMPLE.dump_python(example, mode="json")
        entry = Entry(example.id, example.user, str(subject), example.at, data)
        records = Records(self._bot.database, EXPIRING)
        source = select(turns.c.id).where(
            turns.c.id == example.turn, turns.c.user_id == example.user, turns.c.at == example.at
        )
        with suppress(IntegrityError), records.connected() as connection:
            if connection.scalar(source.with_for_update()) is not None:
                records.put(entry)
                return example
        raise SocialbotError(f"The turn behind {example.id} has been erased.")
