"""`socialbot feedback`: decide which of the examples that users gave the bot may keep."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from socialbot.bot import Bot
from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.errors import SocialbotError
from socialbot.learning.examples import Example, Kind, Status
from socialbot.learning.review import Review
from socialbot.nlg.tuning import DataSet
from socialbot.text import clean

app = typer.Typer(no_args_is_help=True, help="Review what users have taught the bot.")

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="From `socialbot feedback list`.")]
OfKind = Annotated[Kind | None, typer.Option(help="Only examples of this kind.")]
OfStatus = Annotated[Status, typer.Option(help="Only examples with this status.")]

_SHOWN_TURNS = 3


@app.command()
def review(bot: BotFolder = None, kind: OfKind = None, status: OfStatus = Status.PENDING) -> None:
    """Go through the examples one by one, the taught replies first."""
    with _review(bot) as examples, suppress(EOFError):
        for example in examples.listed(status, kind):
            print(_described(example))
            if not _decide(examples, example):
                return
            print()
        print("There is nothing more to review.")


@app.command("list")
def list_(
    bot: BotFolder = None,
    kind: OfKind = None,
    status: OfStatus = Status.PENDING,
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="At most this many.")] = 50,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Print examples with their ids, the taught replies first."""
    with _review(bot) as examples:
        found = list(islice(examples.listed(status, kind), limit + 1))
    for example in found[:limit]:
        print(json.dumps(asdict(example), default=str) if as_json else f"{_described(example)}\n")
    if not found or len(found) > limit:
        note = "There are more. Raise --limit." if found else f"There are no {status} examples."
        typer.echo(note, err=True)


@app.command()
def approve(ids: Ids, bot: BotFolder = None) -> None:
    """Approve examples. A taught reply is then spoken to anyone in its context."""
    with _review(bot) as examples:
        for example in examples.find(ids):
            print(_outcome(examples.approve(example)))


@app.command()
def edit(
    id: Annotated[str, typer.Argument(metavar="ID", help="From `socialbot feedback list`.")],
    reply: Annotated[str, typer.Argument(help="What the bot should say instead.")],
    bot: BotFolder = None,
) -> None:
    """Approve an example with a reply in your own words."""
    with _review(bot) as examples:
        print(_outcome(examples.approve(examples.find([id])[0], reply)))


@app.command()
def reject(ids: Ids, bot: BotFolder = None) -> None:
    """Reject examples, even approved ones. They are neither spoken nor trained on."""
    with _review(bot) as examples:
        for example in examples.find(ids):
            print(_outcome(examples.reject(example)))


def approved_set(bot: Path | None) -> DataSet:
    """For `socialbot train generator --approved`."""
    from socialbot.learning.teaching import approved_dialogues

    with Bot.load(chosen(bot), generator="off") as loaded:
        return DataSet("approved", approved_dialogues(loaded))


@contextmanager
def _review(bot: Path | None) -> Iterator[Review]:
    with Bot.load(chosen(bot), generator="off") as loaded:
        yield Review(loaded)


def _decide(examples: Review, example: Example) -> bool:
    """False if the operator quits."""
    while True:
        try:
            match input("[a]pprove, [e]dit, [r]eject, [s]kip or [q]uit? ").strip().lower():
                case "a" | "approve":
                    print(_outcome(examples.approve(example)))
                case "e" | "edit":
                    print(_outcome(examples.approve(example, input("The reply: "))))
                case "r" | "reject":
                    print(_outcome(examples.reject(example)))
                case "s" | "skip":
                    pass
                case "q" | "quit":
                    return False
                case _:
                    continue
            return True
        except SocialbotError as error:
            print(clean(str(error)))


def _described(example: Example) -> str:
    speakers = ("bot", "user") if example.kind is Kind.OWN else ("user", "bot")
    turns = example.context[-_SHOWN_TURNS:]
    rows = [(speakers[(len(turns) - at - 1) % 2], text) for at, text in enumerate(turns)]
    rows += [("bot", example.instead_of)] if example.instead_of else []
    rows += [("answer", example.answer)] if example.answer else []
    rows.append(("reply", example.reply))
    heading = clean(f"{example.id}  {example.kind}  {example.at:%Y-%m-%d}  {example.user}")
    return "\n".join([heading, *(f"  {label + ':':<8}{clean(text)}" for label, text in rows)])


def _outcome(example: Example) -> str:
    if example.status is Status.REJECTED:
        return f"Rejected {example.id}."
    use = "The bot will say it in that context." if example.is_spoken else "It is for training."
    return f"Approved {example.id}. {use}"
