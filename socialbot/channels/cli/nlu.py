"""`socialbot eval nlu`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.errors import ContentError, SocialbotError
from socialbot.loading import load
from socialbot.nlu import read_rasa_nlu
from socialbot.nlu.data import parse
from socialbot.nlu.evaluation import FOLDS, Outcome, confusions, cross_validate
from socialbot.text import clean

_OUT_OF_SCOPE = "(out of scope)"
_WIDEST_PICTURE = 20


def eval_nlu(
    tests: Annotated[
        Path | None,
        typer.Argument(help="Test examples, as in Rasa's nlu.yml. By default, cross-validate."),
    ] = None,
    bot: BotFolder = None,
    misses: Annotated[int, typer.Option(min=0, help="How many misses to list.")] = 30,
    at_least: Annotated[float, typer.Option(min=0, max=100, help="Fail below this %.")] = 0,
) -> None:
    """Show how well the bot's intents are recognised, which get confused, and the misses."""
    given = read_rasa_nlu([tests]).intents if tests else {}
    if tests and not given:
        raise ContentError(tests, "there are no intents to test under `nlu:`.")
    loaded = load(chosen(bot), {"generator": "off"})
    nlu = loaded.services.result().nlu
    loaded.database.close()
    outcomes = [] if tests else list(cross_validate(nlu.data, nlu.learn_intents))
    for name, examples in given.items():
        expected = name if name in nlu.intents.labels else None
        for example in examples:
            heard = nlu.understand(parse(example).text)
            outcomes.append(Outcome(heard.text, expected, heard.intent, heard.confidence))
    if not outcomes:
        raise SocialbotError("No intent has two examples to cross-validate. Give a test file.")

    console = Console(markup=False, highlight=False, emoji=False)
    right = sum(outcome.right for outcome in outcomes)
    accuracy = 100 * right / len(outcomes)
    method = f"on {tests}" if tests else f"by {FOLDS}-fold cross-validation"
    console.print(
        f"Accuracy: {accuracy:.1f}% ({right} of {len(outcomes)}) {method}", soft_wrap=True
    )
    if unknown := [name for name in given if name not in nlu.intents.labels]:
        console.print(f"Not intents of this bot, so expected out of scope: {', '.join(unknown)}")
    console.print(_picture(outcomes))
    wrong = sorted((o for o in outcomes if not o.right), key=lambda o: -o.confidence)
    if wrong and misses:
        table = Table("Missed", "Expected", "Found", "Confidence", box=None)
        for o in wrong[:misses]:
            table.add_row(clean(o.text), _name(o.expected), _name(o.found), f"{o.confidence:.2f}")
        console.print("", table)
    if accuracy < at_least:
        raise SocialbotError(f"Accuracy is below {at_least:g}%.")


def _name(intent: str | None) -> str:
    return clean(intent) if intent else _OUT_OF_SCOPE


def _picture(outcomes: Sequence[Outcome]) -> Table:
    """A row for what was expected and a column for what was found, for the worst intents."""
    counts = confusions(outcomes)
    trouble = Counter({outcome.expected: 0 for outcome in outcomes})
    for (expected, found), count in counts.items():
        if expected != found:
            trouble.update({expected: count, found: count})
    shown = [intent for intent, _ in trouble.most_common(_WIDEST_PICTURE)]
    totals = Counter(outcome.expected for outcome in outcomes)
    table = Table("Expected / found", "Right", box=None, padding=(0, 0, 0, 1))
    for number in range(1, len(shown) + 1):
        table.add_column(str(number), justify="right")
    for number, expected in enumerate(shown, 1):
        cells = [
            Text(str(counts[expected, found]), "green" if found == expected else "bold red")
            if counts[expected, found]
            else Text(".", "dim")
            for found in shown
        ]
        share = f"{counts[expected, expected] / totals[expected]:.0%}" if totals[expected] else ""
        table.add_row(f"{number:2} {_name(expected)}", share, *cells)
    return table
