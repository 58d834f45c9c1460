"""`socialbot alexa`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.content import Content, read_text
from socialbot.errors import ContentError
from socialbot.loading import read_persona

app = typer.Typer(no_args_is_help=True, help="Set the bot up as an Alexa skill.")

_PLACEHOLDER = "https://bot.example.invalid"
_FOLDER = Path("skill-package")


@app.command()
def export(
    url: Annotated[str, typer.Option(help="The server's public address.")] = _PLACEHOLDER,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = _FOLDER,
    bot: BotFolder = None,
    invocation: Annotated[
        str | None, typer.Option(help='What follows "Alexa, open". Default: "NAME chat".')
    ] = None,
    locale: Annotated[
        list[str] | None, typer.Option(help="An English locale; may be repeated. Default: en-US.")
    ] = None,
    wildcard: Annotated[
        bool, typer.Option("--wildcard", help="The address has a wildcard certificate.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace files that differ.")] = False,
) -> None:
    """Write the skill's manifest and interaction model."""
    from socialbot.channels.alexa.package import skill_package
    from socialbot.channels.alexa.wording import Wording

    content = Content(chosen(bot))
    name = read_persona(content).name
    package = skill_package(
        Wording.read(content),
        name=name,
        url=url,
        invocation=invocation or f"{name.lower()} chat",
        locales=locale or ["en-US"],
        wildcard=wildcard,
    )
    files = {out / path: json.dumps(data, indent=2) + "\n" for path, data in package.items()}
    for path, text in files.items():
        if not force and path.exists() and read_text(path) != text:
            raise ContentError(path, "this exists and differs. Pass --force to replace it.")
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise ContentError(path, f"cannot be written ({error.strerror}).") from None
        print(f"Wrote {path}")
    if url == _PLACEHOLDER:
        print("The endpoint in skill.json is a placeholder. Give yours with --url.")
