"""Run a conversation test against the real bot, and show where it went another way."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from datetime import datetime
from difflib import SequenceMatcher, ndiff
from pathlib import Path
from textwrap import indent

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete

from socialbot.bot import Bot
from socialbot.dm.reply import Reply
from socialbot.dm.storage.tables import users
from socialbot.testing.faults import failures
from socialbot.testing.rehearsal import Clock, Rehearsal, scratch_bot
from socialbot.testing.scripts import Script, Step
from socialbot.text import clean, sentences


class Stage(ExitStack):
    """Loads each bot once for all the tests that share its settings, and closes it at the end."""

    def __init__(self) -> None:
        super().__init__()
        self._bots: dict[tuple[Path | None, str], Bot] = {}

    def bot(self, folder: Path | None, settings: Mapping[str, object]) -> Bot:
        """The bot, emptied of earlier tests' users and rows. A database that is named is kept."""
        key = folder, repr(sorted(settings.items()))
        if key not in self._bots:
            self._bots[key] = self.enter_context(scratch_bot(folder, **settings))
        elif not (settings.get("home") or settings.get("database_url")):
            with self._bots[key].database.writing() as connection:
                connection.execute(delete(users))
        return self._bots[key]

    def run(self, folder: Path | None, script: Script) -> str | None:
        """The conversation up to its first difference, or None if it has none."""
        given, so_far = script.given, []
        bot = self.bot(folder, given.settings)
        with closing(Rehearsal(bot, Clock(given.now), given.seed)) as chat:
            for number, step in enumerate(script.steps):
                chat.clock.wait(minutes=step.wait_minutes)
                if step.restart:
                    chat.restart()
                if step.user is None:
                    continue
                with failures() as problems:
                    reply = chat.say(step.user)
                so_far += [f"user> {clean(step.user)}", f"bot>  {reply.text}"]
                if problems := [*problems, *differences(step, reply)]:
                    where = f"{script.path}, line {script.line(number)}: {script.name}"
                    sections = "\n".join(so_far), *problems, _why(reply)
                    return where + "".join(f"\n\n{indent(each, '    ')}" for each in sections)
        return None


def differences(step: Step, reply: Reply) -> Iterator[str]:
    for wanted in step.bot:
        if not _holds(reply.text, wanted):
            lines = ndiff([clean(wanted)], [_closest(reply.text, wanted)])
            diff = "\n".join(line.rstrip() for line in lines)
            yield f"bot: the reply lacks these words (- expected, + said)\n{diff}"
    for unwanted in step.never:
        if _holds(reply.text, unwanted):
            yield f"never: the reply holds {unwanted!r}"
    slots = {name: as_written(value) for name, value in reply.slots.items()}
    for name, written in (step.slots or {}).items():
        if name in slots and _means(written, reply.slots[name]):
            slots[name] = written
    compared: dict[str, tuple[object, object]] = {
        "module": (step.module, reply.module),
        "buttons": (step.buttons, [button.title for button in reply.buttons]),
        "ended": (step.ended, reply.ended),
        "slots": (step.slots, {n: slots.get(n, "") for n in step.slots} if step.slots else slots),
    }
    for key, (expected, got) in compared.items():
        if expected is not None and expected != got:
            yield f"{key}:\n- {expected}\n+ {got}"
    listed = {
        "source": (step.source, [source.title for source in reply.sources]),
        "event": (step.event, [event.name for event in reply.events]),
    }
    for key, (one, among) in listed.items():
        if one is not None and one not in among:
            yield f"{key}:\n- {one}\n+ {', '.join(among) or 'none'}"


def as_written(value: object) -> str:
    """A slot's value as a YAML file, which holds only text, gives it."""
    return value if isinstance(value, str) else json.dumps(value)


def _means(written: str, value: object) -> bool:
    """`yes` is true, `2.50` is 2.5, and `2027-03-10 19:30` is that moment."""
    kind = bool if isinstance(value, bool) else float if type(value) in (int, float) else datetime
    read = TypeAdapter[object](kind).validate_python
    try:
        return (kind is not datetime or ":" in written) and read(written) == read(value)
    except ValidationError:
        return False


def _holds(text: str, part: str) -> bool:
    return clean(part).casefold() in clean(text).casefold()


def _closest(text: str, wanted: str) -> str:
    said, length = sentences(text), len(sentences(wanted))
    runs = (" ".join(said[start : start + length]) for start in range(len(said)))
    return max(runs, key=lambda run: SequenceMatcher(None, wanted, run).ratio(), default="")


def _why(reply: Reply) -> str:
    return "\n".join(row for row in str(reply.trace).splitlines() if not row.startswith("ms "))
