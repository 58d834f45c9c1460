"""`socialbot train`: fine-tune a generator, or rebuild the weights that ship."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from socialbot.channels.cli.feedback import approved_set
from socialbot.channels.cli.options import BotFolder
from socialbot.errors import ContentError, SocialbotError, needs_extra
from socialbot.nlg.tuning import DataSet, Recipe, read_dialogues
from socialbot.text import clean

if TYPE_CHECKING:
    from socialbot.nlg.tuning.trainer import Progress, Score

app = typer.Typer(help="Train the bot's models.", no_args_is_help=True)

_USUAL = Recipe()
_SECONDS_BETWEEN_LINES = 30


class Head(StrEnum):
    TAGGER = "tagger"
    SAFETY = "safety"
    PARTINGS = "partings"
    RANKER = "ranker"


class Device(StrEnum):
    AUTO = "auto"
    CPU = "cpu"
    CUDA = "cuda"


@app.command()
def generator(
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    data: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE[:WEIGHT]...", help="Dialogues, as JSON Lines or gzipped."),
    ] = None,
    approved: Annotated[
        bool, typer.Option("--approved", help="Learn from the bot's approved examples.")
    ] = False,
    bot: BotFolder = None,
    base: Annotated[str, typer.Option(help="A Hugging Face model or a folder.")] = _USUAL.base,
    steps: Annotated[int | None, typer.Option(help="By default, one pass.")] = _USUAL.steps,
    batch: Annotated[int, typer.Option(help="Dialogues in a step.")] = _USUAL.batch,
    learning_rate: Annotated[float, typer.Option(help="At its peak.")] = _USUAL.learning_rate,
    rank: Annotated[int, typer.Option(help="Of the LoRA adapters.")] = _USUAL.rank,
    distractors: Annotated[
        int, typer.Option(help="Wrong replies to tell each true one from.")
    ] = _USUAL.distractors,
    token_unlikelihood: Annotated[
        float, typer.Option(help="Weight against tokens that the bot has used.")
    ] = _USUAL.token_unlikelihood,
    ngram_unlikelihood: Annotated[
        float, typer.Option(help="Weight against repeated 4-grams in the model's own text.")
    ] = _USUAL.ngram_unlikelihood,
    contradiction_unlikelihood: Annotated[
        float, typer.Option(help="Weight against replies labelled as contradictions.")
    ] = _USUAL.contradiction_unlikelihood,
    controls: Annotated[
        bool, typer.Option("--controls", help="Learn specificity, question and politeness tokens.")
    ] = _USUAL.controls,
    seed: int = _USUAL.seed,
    device: Device = Device.AUTO,
    restart: Annotated[bool, typer.Option("--restart", help="Discard an unfinished run.")] = False,
) -> None:
    """Fine-tune a chat model. If it is interrupted, the same command goes on from where it was."""
    try:
        recipe = Recipe(
            base=base,
            steps=steps,
            batch=batch,
            learning_rate=learning_rate,
            rank=rank,
            distractors=distractors,
            token_unlikelihood=token_unlikelihood,
            ngram_unlikelihood=ngram_unlikelihood,
            contradiction_unlikelihood=contradiction_unlikelihood,
            controls=controls,
            seed=seed,
        )
    except ValidationError as error:
        first = error.errors()[0]
        option = str(first["loc"][0]).replace("_", "-")
        raise SocialbotError(f"Bad --{option}: {first['msg']}.") from None
    sets = [_data_set(argument) for argument in data or ()]
    sets += [approved_set(bot)] if approved else []
    if not sets:
        raise SocialbotError("Name a file of dialogues, or give --approved.")
    with needs_extra("train"):
        from transformers.utils import logging

        from socialbot.nlg.tuning.trainer import train

    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    with _progress() as report:
        scores = train(sets, out, recipe, device=device.value, restart=restart, report=report)
    _show(scores)
    print(clean(f"Done. To use it, set `generator: {out.expanduser().absolute()}` in bot.yml."))


@app.command()
def heads(
    data: Annotated[Path, typer.Argument(help="The folder of public data sets.")],
    examples: Annotated[Path, typer.Option(help="The project's own examples.")] = Path("training"),
    only: Annotated[Head | None, typer.Option(help="Rebuild just this one.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write here, not into the package.")] = None,
    teacher: Annotated[str, typer.Option(help="spaCy's model, or its folder.")] = "en_core_web_sm",
) -> None:
    """Rebuild the weights that ship with socialbot. A bot's own intents are learned on load."""
    for folder in (data, examples):
        if not folder.is_dir():
            raise ContentError(folder, "there is no such folder.")
    from socialbot.nlg.ranking import training as ranking
    from socialbot.nlg.ranking.ranker import WEIGHTS as RANKER_WEIGHTS
    from socialbot.nlg.safety import training as safety
    from socialbot.nlg.safety.classifier import PARTINGS
    from socialbot.nlg.safety.classifier import WEIGHTS as SAFETY_WEIGHTS
    from socialbot.nlu.parsing import WEIGHTS
    from socialbot.nlu.training import turns

    if out:
        out.mkdir(parents=True, exist_ok=True)
    files = {
        Head.TAGGER: WEIGHTS,
        Head.SAFETY: SAFETY_WEIGHTS,
        Head.PARTINGS: PARTINGS,
        Head.RANKER: RANKER_WEIGHTS,
    }
    for head, shipped in files.items():
        if only in (None, head):
            path = out / shipped.name if out else shipped
            typer.echo(f"Training {path}. This takes some minutes.", err=True)
            if head is Head.TAGGER:
                turns.train(data, examples / "nlu", path, teacher)
            elif head is Head.SAFETY:
                safety.train(data, examples / "safety", path)
            elif head is Head.PARTINGS:
                safety.train_partings(data, examples / "safety", path)
            else:
                ranking.train(data, path.parent)


def _data_set(argument: str) -> DataSet:
    name, _, written = argument.rpartition(":")
    try:
        path, weight = Path(name or argument), float(written if name else 1)
    except ValueError:  # the colon is part of the path
        path, weight = Path(argument), 1
    return DataSet(str(path), read_dialogues(path), weight)


@contextmanager
def _progress() -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich import progress
    from rich.console import Console

    console, printed = Console(stderr=True), 0.0
    columns = progress.BarColumn(20), progress.TimeRemainingColumn(), "{task.description}"
    bar = progress.Progress(
        *columns, console=console, disable=not console.is_terminal, speed_estimate_period=600
    )
    task = bar.add_task("Loading the model", total=None)

    def report(now: "Progress") -> None:
        nonlocal printed
        losses = ", ".join(f"{name} {loss:.2f}" for name, loss in now.losses.items())
        line = f"Step {now.step} of {now.steps}{losses and ': '}{losses}"
        bar.update(task, description=line, completed=now.step, total=now.steps)
        is_due = now.step == now.steps or time.time() - printed >= _SECONDS_BETWEEN_LINES
        if now.step and not printed:
            print(f"Resuming after step {now.step}.", file=sys.stderr)
        elif bar.disable and is_due:
            print(line, file=sys.stderr, flush=True)
        if is_due:
            printed = time.time()

    try:
        with bar:
            yield report
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from the last checkpoint.", file=sys.stderr)
        raise


def _show(scores: Sequence["Score"]) -> None:
    if not scores:
        print("No dialogue was held out, so there are no scores.")
    for score in scores:
        change = f"perplexity {score.before:.1f} before, {score.after:.1f} after"
        print(clean(f"{score.name}: {change}, on {score.replies} held-out replies"))
