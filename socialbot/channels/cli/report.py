"""`socialbot report`."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

from typer import Option

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.content import Content
from socialbot.dm.storage import Database
from socialbot.errors import ContentError, SocialbotError
from socialbot.loading import read_persona
from socialbot.settings import Settings


def report(
    bot: BotFolder = None,
    out: Annotated[Path, Option(metavar="FILE", help="The page to write.")] = Path("report.html"),
    days: Annotated[int | None, Option(min=1, max=36500, help="Only this many days back.")] = None,
) -> None:
    """Make one HTML page from the transcripts: lengths, modules, exits and misses."""
    from socialbot.tools.report import page, stored_turns, summarise

    content = Content(chosen(bot))
    settings = Settings.load(content, {})
    since = datetime.now(UTC) - timedelta(days=days) if days else None
    with closing(Database(settings.home, settings.database_url)) as database:
        summary = summarise(stored_turns(database, since))
    if not summary.lengths:
        raise SocialbotError(f"There are no conversations to report on in {database.name}.")
    html = page(summary, read_persona(content).name)
    try:
        out.touch(mode=0o600)  # it quotes users
        out.write_text(html, encoding="utf-8")
    except OSError as error:
        raise ContentError(out, f"cannot be written ({error.strerror}).") from None
    print(f"Wrote {out}. Conversations: {len(summary.lengths):,}.")
