"""`socialbot check`."""

from typing import Annotated

from typer import Exit, Option

from socialbot.channels.cli.options import BotFolder, chosen, shown


def check(
    bot: BotFolder = None,
    strict: Annotated[
        bool, Option("--strict", help="Also fail on a warning, or on anything not supported.")
    ] = False,
) -> None:
    """List a bot's faults by file and line, and what a Rasa project has that is not supported."""
    from socialbot.tools import checking

    verdict = checking.check(chosen(bot))
    for found in (*verdict.faults, *verdict.unsupported):
        print(shown(" ".join(str(found).splitlines())))
    warnings = sum(fault.is_warning for fault in verdict.faults)
    faults = len(verdict.faults) - warnings
    counts = {"Faults": faults, "Warnings": warnings, "Not supported": len(verdict.unsupported)}
    summary = " ".join(f"{kind}: {count}." for kind, count in counts.items() if count)
    print(summary if faults else f"The bot loads. {summary or 'No faults found.'}")
    if faults or (strict and summary):
        raise Exit(1)
