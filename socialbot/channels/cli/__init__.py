"""The `socialbot` command. This file only names the commands and reports their errors."""

import logging
import sys

import typer

from socialbot.channels.cli import alexa, feedback, knowledge, nlu, train, users
from socialbot.channels.cli.chat import chat
from socialbot.channels.cli.check import check
from socialbot.channels.cli.evaluate import eval_chat
from socialbot.channels.cli.graph import graph
from socialbot.channels.cli.new import new
from socialbot.channels.cli.options import shown
from socialbot.channels.cli.ranker import ranker
from socialbot.channels.cli.report import report
from socialbot.channels.cli.serve import serve
from socialbot.channels.cli.test import test
from socialbot.errors import SocialbotError
from socialbot.text import clean

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (chat, serve, new, check, test, graph, report):
    app.command()(command)
app.add_typer(knowledge.app, name="knowledge")
app.add_typer(users.app, name="users")
app.add_typer(alexa.app, name="alexa")
app.add_typer(feedback.app, name="feedback")
train.app.command()(ranker)
app.add_typer(train.app, name="train")

evaluate = typer.Typer(no_args_is_help=True, help="Measure a bot.")
evaluate.command("nlu")(nlu.eval_nlu)
evaluate.command("chat")(eval_chat)
app.add_typer(evaluate, name="eval")


@app.callback()
def about() -> None:
    """A conversational agent: small talk, sourced answers and tasks."""


class _Stderr:
    """Whatever `sys.stderr` is now, since the terminal swaps it while its spinner turns."""

    def write(self, text: str) -> None:
        print(text, end="", file=sys.stderr, flush=True)


def main() -> None:
    logging.basicConfig(format="socialbot: %(message)s", stream=_Stderr())
    try:
        app()
    except SocialbotError as error:
        sys.exit(f"socialbot: {shown(clean(str(error)))}")
