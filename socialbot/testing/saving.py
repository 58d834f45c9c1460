"""Turn a conversation that a person has just had into a test."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

import yaml

from socialbot.bot import Chat
from socialbot.dm.reply import Reply
from socialbot.errors import ContentError
from socialbot.testing.conversations import as_written
from socialbot.testing.rehearsal import Clock, Rehearsal, scratch_bot
from socialbot.testing.scripts import GIVEN
from socialbot.text import sentences, words

_LONGEST_NAME = 8


def save(chat: Chat, name: str = "") -> str:
    """Write the test into the bot's `tests/`, and say what was done.

    The user's lines are replayed as the test will run them, so that it passes as it is saved.
    """
    with chat._bot._users.session(chat.user) as session:
        length = session.saved.conversation.turn if session.saved else 0
    if not (turns := chat.transcript(last=length)):
        return "There is no conversation to save yet."
    folder, now = chat._bot._loaded.recipe.folder, chat._now().replace(second=0, microsecond=0)
    with scratch_bot(folder) as bot:
        rehearsal = Rehearsal(bot, Clock(now), chat._seed)
        replayed = [(text, rehearsal.say(text)) for text, _ in turns]

    title = words(name or " ".join(text for text, _ in turns))[:_LONGEST_NAME]
    title = [word[:20] for word in title if title != [GIVEN]] or ["conversation"]
    test = {
        GIVEN: {"seed": chat._seed, "now": now.isoformat(timespec="minutes")},
        " ".join(title): [_step(text, reply) for text, reply in replayed],
    }
    text = yaml.safe_dump(test, sort_keys=False, allow_unicode=True, width=96)
    path = _write((folder or Path()) / "tests", "_".join(title).replace("'", ""), text)
    run = f"socialbot test --bot {folder}" if folder else f"socialbot test {path}"
    return f"Saved {path}. To run it: {run}{_caveat(turns, replayed)}"


def _step(text: str, reply: Reply) -> dict[str, object]:
    """Which topic the bot opens next is left to chance, so that part is not expected."""
    moves_on = any(bid.kind == "opener" and bid.outcome == "spoke" for bid in reply.trace.bids)
    expected = {
        "bot": sentences(reply.text)[0] if moves_on else reply.text,
        "module": reply.module,
        "slots": {name: as_written(value) for name, value in reply.slots.items()},
        "source": reply.sources[0].title if reply.sources and not moves_on else None,
        "event": reply.events[0].name if reply.events else None,
        "ended": reply.ended,
    }
    return {"user": text} | {key: value for key, value in expected.items() if value}


def _caveat(seen: Sequence[tuple[str, Reply]], replayed: Sequence[tuple[str, Reply]]) -> str:
    pairs = enumerate(zip(seen, replayed, strict=True), 1)
    differing = [str(n) for n, (live, again) in pairs if live[1].text != again[1].text]
    if not differing:
        return ""
    return (
        "\nA test is a new user's first conversation, without the generator. The reply differs "
        f"there in turn {', '.join(differing)}, so read the file."
    )


def _write(folder: Path, stem: str, text: str) -> Path:
    names = (f"{stem}_{number}.yml" if number > 1 else f"{stem}.yml" for number in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    try:
        folder.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ContentError(path, f"cannot be written ({error.strerror}).") from None
    return path
