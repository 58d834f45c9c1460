"""`socialbot serve`."""

import os
import sys
from typing import Annotated

from typer import Option

from socialbot.channels.cli.options import BotFolder, chosen


def serve(
    bot: BotFolder = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback is guarded by a token.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = 5005,
    workers: Annotated[
        int, Option(metavar="N", min=1, help="Processes. Each loads its own models.")
    ] = 1,
    reload: Annotated[bool, Option("--reload", help="Pick up edits to the bot's files.")] = False,
) -> None:
    """Serve the web page, the REST API, Rasa's REST channel and Alexa."""
    from socialbot.channels.server.running import Launch

    Launch(chosen(bot), host, port, workers, reload).run()
    # Every turn is committed, so leave at once rather than wait for a model that is still busy.
    sys.stdout.flush()
    os._exit(0)
