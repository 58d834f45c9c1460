"""What the commands for a bot's author share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from socialbot.errors import ContentError
from socialbot.text import clean

BotFolder = Annotated[
    Path | None,
    Option(metavar="DIR", help="A bot's folder. By default this one, if it has a bot.yml."),
]


def chosen(bot: Path | None) -> Path | None:
    """The bot's folder in full, or None for the built-in bot."""
    if bot is None:
        return Path.cwd() if Path("bot.yml").is_file() else None
    if not (folder := bot.expanduser().absolute()).is_dir():
        raise ContentError(bot, "there is no such folder. `socialbot new` makes a bot.")
    return folder


def shown(text: str) -> str:
    """Lines with short paths, and with nothing in them that a terminal would obey."""
    here = Path.cwd()
    short = text.replace(f"{here}{os.sep}", "") if here.name else text
    return "\n".join(line if line.isprintable() else clean(line) for line in short.split("\n"))
