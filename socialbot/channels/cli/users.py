"""`socialbot users`: what an operator needs to answer a user's request about their data."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from socialbot.channels.cli.options import BotFolder, chosen
from socialbot.content import Content
from socialbot.dm.storage import Database, Users
from socialbot.errors import SocialbotError
from socialbot.settings import Settings

app = typer.Typer(no_args_is_help=True, help="Export or erase what is stored about a user.")

UserId = Annotated[str, typer.Argument(metavar="ID", help="The user's id, such as rest:ada.")]


@app.command()
def export(user: UserId, bot: BotFolder = None) -> None:
    """Print everything stored about a user, as JSON."""
    with _users(bot, user) as users:
        print(json.dumps(users.export(user), indent=2, default=str))


@app.command()
def erase(user: UserId, bot: BotFolder = None) -> None:
    """Erase everything stored about a user. This cannot be undone."""
    with _users(bot, user) as users:
        users.forget(user)
    print(f"Erased {user!r}.")


@contextmanager
def _users(bot: Path | None, user: str) -> Iterator[Users]:
    settings = Settings.load(Content(chosen(bot)), {})
    with closing(Database(settings.home, settings.database_url)) as database:
        users = Users(database)
        with users.session(user) as session:
            if session.saved is None:
                raise SocialbotError(f"Nothing is stored about {user!r} in {database.name}.")
        yield users
