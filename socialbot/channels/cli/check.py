"""`socialbot check`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from socialbot.loading import load
from socialbot.text import clean


def check(
    bot: Annotated[Path | None, Option(metavar="DIR", help="A bot's folder.")] = None,
    strict: Annotated[bool, Option("--strict", help="Fail if anything is not supported.")] = False,
) -> None:
    """Load a bot and report its faults, and whatever a Rasa project has that is not supported."""
    logging.getLogger("socialbot.loading").setLevel(logging.ERROR)  # it would point to this command
    loaded = load(bot.expanduser().absolute() if bot else None, {"generator": "off"})
    try:
        loaded.services.result()
    finally:
        loaded.database.close()
    for finding in loaded.findings:
        print(clean(str(finding)))
    count = len(loaded.findings)
    print(f"The bot loads. Not supported: {count}." if count else "The bot loads. No faults found.")
    if strict and count:
        raise Exit(1)
