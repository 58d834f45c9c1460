"""`socialbot chat`."""

import io
import os
import sys
from contextlib import suppress
from typing import Annotated

from typer import Option

from socialbot.channels import terminal
from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.errors import SocialbotError
from socialbot.tools.developing import load_vetted


def chat(
    bot: BotFolder = None,
    user: Annotated[str, Option(metavar="ID", help="Whose memory to use.")] = "terminal",
    json: Annotated[bool, Option("--json", help="Print one JSON object for each line.")] = False,
    seed: Annotated[int | None, Option(help="Make the conversation repeatable.")] = None,
    reload: Annotated[bool, Option("--reload", help="Pick up edits to the bot's files.")] = False,
) -> None:
    """Chat in the terminal, or answer piped lines."""
    folder = chosen(bot)
    if reload and not folder:
        raise SocialbotError("--reload watches a bot's folder, so name one with --bot DIR.")
    with load_vetted(folder, reload) as loaded:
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
