"""`socialbot chat`."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from socialbot.bot import Bot
from socialbot.channels import terminal


def chat(
    bot: Annotated[Path | None, Option(metavar="DIR", help="A bot's folder.")] = None,
    user: Annotated[str, Option(metavar="ID", help="Whose memory to use.")] = "terminal",
    json: Annotated[bool, Option("--json", help="Print one JSON object for each line.")] = False,
    seed: Annotated[int | None, Option(help="Make the conversation repeatable.")] = None,
) -> None:
    """Chat in the terminal, or answer piped lines."""
    with Bot.load(bot) as loaded:
        conversation = loaded.chat(user, seed=seed)
        if sys.stdin.isatty() and not json:
            with suppress(KeyboardInterrupt):
                terminal.interactive(conversation, loaded.name)
        else:
            lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace", newline="\n")
            terminal.piped(conversation, lines, json)
            return
    # Every turn is committed, so leave at once rather than wait for a model that is still busy.
    sys.stdout.flush()
    os._exit(0)
