"""`socialbot test`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from socialbot.channels.cli.options import BotFolder, chosen, shown
from socialbot.errors import ContentError, SocialbotError


def test(
    paths: Annotated[
        list[Path] | None,
        Argument(exists=True, help="Test files or folders. By default, the bot's tests/."),
    ] = None,
    bot: BotFolder = None,
    only: Annotated[
        str, Option("-k", metavar="WORDS", help="Only tests with this in the name.")
    ] = "",
) -> None:
    """Run a bot's conversation tests."""
    from socialbot.testing.conversations import Stage
    from socialbot.testing.scripts import read_scripts, script_files

    folder = chosen(bot)
    places = paths or [(folder or Path()) / "tests"]
    files = [file for it in places for file in ([it] if it.is_file() else script_files(it))]
    passed, failures = 0, []
    with Stage() as stage:
        for file in files:
            try:
                scripts = read_scripts(file)
            except ContentError as error:
                failures.append(str(error))
                continue
            for script in (it for it in scripts if only.lower() in it.name.lower()):
                difference = stage.run(folder, script)
                print(shown(f"{'FAIL' if difference else 'ok':<5}{file.name}: {script.name}"))
                passed += difference is None
                failures += [difference] if difference else []
    if not passed and not failures:
        raise SocialbotError(
            f"There are no tests in {shown(', '.join(map(str, places)))}. "
            "To make one, type /save in `socialbot chat`."
        )
    for failure in failures:
        print(f"\n{shown(failure)}")
    print(f"\n{passed} passed, {len(failures)} failed.")
    if failures:
        raise Exit(1)
