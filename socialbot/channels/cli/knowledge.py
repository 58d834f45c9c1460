"""`socialbot knowledge`: add to, inspect and prune what the bot can look up."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.errors import ContentError, SocialbotError, did_you_mean
from socialbot.text import clean

if TYPE_CHECKING:
    from socialbot.content import Content
    from socialbot.knowledge.importing import Importer
    from socialbot.settings import Settings

app = typer.Typer(help="Manage what the bot can look up.", no_args_is_help=True)


class Wiki(StrEnum):
    SIMPLE = "simplewiki"
    ENGLISH = "enwiki"


@app.command("import")
def import_(
    path: Annotated[Path, typer.Argument(help="A dump, a JSON Lines file or a folder.")],
    name: Annotated[str | None, typer.Option(help="The collection to make or replace.")] = None,
    base_url: Annotated[
        str | None, typer.Option(help="Link records that have no URL to this plus their title.")
    ] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report bad records and go on without them.")
    ] = False,
    bot: BotFolder = None,
) -> None:
    """Add a Wikipedia dump or your own documents."""
    from socialbot.knowledge.importing import Importer
    from socialbot.knowledge.store import open_index

    content, settings = _load(bot)
    on_bad = _report_skipped if skip_bad else None
    _import(Importer(open_index(settings), content, base_url, on_bad), path, name and clean(name))


@app.command()
def get(
    wiki: Wiki,
    mirror: Annotated[
        str | None, typer.Option(help="The URL of a mirror's cirrus_search_index folder.")
    ] = None,
    bot: BotFolder = None,
) -> None:
    """Download and import Simple English Wikipedia (0.5 GB) or all of English (40 GB)."""
    from socialbot.knowledge.download import DUMPS, Downloader
    from socialbot.knowledge.importing import Importer
    from socialbot.knowledge.live import user_agent
    from socialbot.knowledge.store import open_index

    content, settings = _load(bot)
    index = open_index(settings)
    index.collections()  # fail now, not after the download, if the cluster is down
    with _progress() as show:
        downloader = Downloader(user_agent(settings), mirror or DUMPS, show)
        folder = downloader.fetch(wiki, settings.home / "downloads")
    try:
        _import(Importer(index, content, on_bad_record=_report_skipped), folder, wiki.value)
    except ContentError as error:
        raise SocialbotError(f"{error} Delete that file and run the command again.") from None
    shutil.rmtree(folder)


@app.command()
def search(
    words: list[str],
    limit: Annotated[int, typer.Option(min=1, max=100)] = 5,
    bot: BotFolder = None,
) -> None:
    """Show the articles that best match some words, each with its best passage."""
    from textwrap import shorten

    from socialbot.knowledge import Store
    from socialbot.knowledge.english import load_english

    content, settings = _load(bot)
    store = Store.open(settings, load_english(content).stop_words, content)
    passages = store.topics(" ".join(words), limit=limit)
    for passage in passages:
        print(clean(f"{passage.title} <{passage.url}>"))
        print(f"  {shorten(clean(passage.text), 300, placeholder='...')}")
    if not passages:
        print("Nothing matches.")
    raise typer.Exit(store.failing)


@app.command()
def status(bot: BotFolder = None) -> None:
    """List the collections."""
    from socialbot.knowledge.own import open_documents
    from socialbot.knowledge.starter import open_starter
    from socialbot.knowledge.store import open_index

    content, settings = _load(bot)
    index, documents = open_index(settings), open_documents(content, settings.cache)
    for each in documents.collections() if documents else ():
        print(clean(f"documents: {each.size} ({content.own('knowledge/documents')})"))
    imported = sorted(index.collections(), key=lambda collection: collection.name)
    for each in open_starter(settings.cache).collections() + imported:
        print(clean(f"{each.name}: {each.size} ({each.origin})"))
    print(f"Imports are kept in {index}.")


@app.command()
def remove(name: str, bot: BotFolder = None) -> None:
    """Remove an imported collection, by its name or the path that it came from."""
    from socialbot.knowledge.store import open_index

    index = open_index(_load(bot)[1])
    collections = index.collections()
    names = {each.origin: each.name for each in collections}
    known = [each.name for each in collections]
    if (found := name if name in known else names.get(str(Path(name).resolve()))) is None:
        hint = did_you_mean(name, known) if known else "Nothing has been imported."
        raise SocialbotError(f"No imported collection is named {name!r}. {hint}")
    index.remove(found)
    print(clean(f"Removed {found}."))


def _load(bot: Path | None) -> tuple["Content", "Settings"]:
    from socialbot.content import Content
    from socialbot.settings import Settings

    content = Content(chosen(bot))
    return content, Settings.load(content, {})


def _import(importer: "Importer", path: Path, name: str | None) -> None:
    with _progress() as show:
        outcome = importer.run(path, name, lambda done, total: show("Importing", done, total))
    made = outcome.collection
    if outcome.changed:
        print(clean(f"Imported as {made.name}: {made.size}."))
    else:
        print(clean(f"Nothing to add: {made.name} already holds just this ({made.size})."))
    if others := outcome.other_files:
        print(clean(f"Files of other kinds left out: {len(others):,}, such as {others[0]}."))


def _report_skipped(error: ContentError) -> None:
    print(f"Skipped {clean(str(error))}", file=sys.stderr)


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )
