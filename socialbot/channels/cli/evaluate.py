"""`socialbot eval chat`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.content import Content
from socialbot.errors import ContentError, SocialbotError
from socialbot.nlg.generation import Decoding, prepare_generator
from socialbot.nlg.tuning import read_dialogues
from socialbot.settings import Settings


class Method(StrEnum):
    GREEDY = "greedy"
    BEAM = "beam"
    TOP_K = "top_k"
    NUCLEUS = "nucleus"


def eval_chat(
    data: Annotated[Path, typer.Argument(help="Dialogues, as JSON Lines or gzipped.")],
    generator: Annotated[
        str | None, typer.Option(help="A model, folder or URL. By default, the bot's.")
    ] = None,
    bot: BotFolder = None,
    turns: Annotated[int, typer.Option(min=1, help="The most replies to measure on.")] = 200,
    whole: Annotated[
        bool, typer.Option("--all", help="Draw on the whole file, not just its held-out fifth.")
    ] = False,
    decoding: Method = Method.GREEDY,
    seed: int = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure a generator's perplexity, F1, hits@1, repeated 4-grams and distinct words."""
    from rich.console import Console
    from rich.progress import track

    from socialbot.nlg.tuning.evaluation import answer, measure, questions_of

    dialogues = [each for each in read_dialogues(data) if whole or each.is_held_out]
    if not dialogues:
        raise ContentError(data, "it is too small to have a held-out fifth. Add --all.")
    questions = questions_of(dialogues, turns, Decoding(decoding.value))
    settings = Settings.load(Content(chosen(bot)), {"generator": generator} if generator else {})
    if (load := prepare_generator(settings)) is None:
        raise SocialbotError("The generator is off. Name one with --generator.")
    model, console = load(), Console(stderr=True)
    asked = track(questions, "Measuring", console=console, disable=not console.is_terminal)
    found = measure([answer(model, each, seed + number) for number, each in enumerate(asked)])
    if as_json:
        print(json.dumps(asdict(found)))
        return
    is_blind, offered = found.perplexity is None, 1 + max(len(q.distractors) for q in questions)
    hits = "no distractors" if found.hits is None else f"{found.hits:.1%} of {offered}"
    rows = {
        "Turns": f"{found.turns}, of which {found.silent} got no whole sentence",
        "Perplexity": "unknown: no probabilities" if is_blind else f"{found.perplexity:.1f}",
        "F1": f"{found.f1:.1%}",
        "Hits@1": hits + (", by likeness to its own reply" if is_blind else ""),
        "Repeated 4-grams": f"{found.repeated:.1%}",
        "Distinct words": f"{found.distinct:.1%}",
        "Questions": f"{found.asking:.1%}",
    }
    for name, value in rows.items():
        print(f"{name:18}{value}")
