"""What must hold in PostgreSQL as it does in SQLite."""

import json
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from subprocess import Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import SecretStr
from sqlalchemy import make_url
from typer.testing import CliRunner

from socialbot import Entry, Records, SocialbotError
from socialbot.channels.cli import app
from socialbot.dm.storage import Database
from socialbot.dm.storage.tables import metadata


def opened(home, url):
    return closing(Database(home, SecretStr(url) if url else None))


def test_processes_that_start_at_once_build_one_schema(tmp_path, either_url):
    script = (
        "import sys, pathlib, pydantic; from socialbot.dm.storage import Database; "
        "print(flush=True); input(); "
        "print(Database(pathlib.Path(sys.argv[1]), pydantic.SecretStr(sys.argv[2])).key('k'))"
    )
    command = [sys.executable, "-c", script, tmp_path, either_url or ""]
    starting = [Popen(command, stdin=-1, stdout=-1, text=True) for _ in range(3)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        print(file=process.stdin, flush=True)
    keys = {process.communicate()[0].strip() for process in starting}
    with opened(tmp_path, either_url) as database, database.reading() as connection:
        assert keys == {database.key("k")}
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_user_is_remembered_exported_expired_and_forgotten(load_bot, postgres_url, clock):
    bot = load_bot(database_url=postgres_url, retention_days=1, disabled_modules="small_talk")
    clock.now = clock.now.replace(year=2021)
    name = "😀" * 250
    chat = bot.chat(name, clock=clock, timezone="Asia/Tokyo")
    chat.say("book Jade Kettle on friday at 7pm for two under Zoë\0", message_id=name)
    assert chat.say("yes", message_id="m2") == chat.say("yes", message_id="m2")
    assert chat.rate("m2", True)

    environment = {"SOCIALBOT_DATABASE_URL": postgres_url}
    stored = json.loads(CliRunner().invoke(app, ["users", "export", name], env=environment).stdout)
    assert stored.keys() == {"users", "turns", "records"}
    assert [record["at"] for record in stored["records"]] == ["2021-03-12 10:00:00"]

    clock.now += timedelta(days=2)
    assert "Jade Kettle" in chat.say("what bookings do i have").text
    assert len(chat.transcript()) == 1
    chat.forget()
    assert Records(bot.database, "bookings").of(name) == []
    assert not (bot.settings.home / "socialbot.db").exists()


def test_the_last_seat_goes_to_one_of_those_who_want_it_at_once(load_bot, either_url, clock):
    bot = load_bot(database_url=either_url, disabled_modules="small_talk samples")
    users, hour = [f"user {number}" for number in range(6)], timedelta(hours=1)
    for user in users:
        bot.chat(user).say("hello")

    def take_seat(user):
        with Records(databases[user], "seats").transaction() as seats:
            if not seats.between("stalls", clock.now - hour, clock.now + hour):
                time.sleep(0.05)  # long enough for the others to look too, if they could
                seats.put(Entry(user, user, "stalls", clock.now, {}))

    databases = {user: Database(bot.settings.home, bot.settings.database_url) for user in users}
    with ThreadPoolExecutor(len(users)) as pool:
        list(pool.map(take_seat, users))
    for database in databases.values():
        database.close()
    assert sum(len(Records(bot.database, "seats").of(user)) for user in users) == 1


def test_a_transaction_that_fails_writes_nothing(load_bot, either_url, clock):
    bot = load_bot(database_url=either_url, disabled_modules="small_talk samples")
    bot.chat("ada").say("hello")
    with pytest.raises(ZeroDivisionError), Records(bot.database, "seats").transaction() as seats:
        seats.put(Entry("key", "ada", "stalls", clock.now, {}))
        raise ZeroDivisionError
    assert Records(bot.database, "seats").of("ada") == []


def failure(home, url):
    with pytest.raises(SocialbotError) as caught:
        Database(home, SecretStr(url))
    return "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://bot:hunter2@/bot?host={folder}",
        "postgres://bot@/bot?host={folder}&password=hunter2",
        "postgresql://bot:x@hunter2@/bot?host={folder}",
        "postgresql://bot:hunter2/bot",
        "mysql://bot:hunter2@/bot",
        "password=hunter2",
    ],
)
def test_a_database_url_that_does_not_work_is_reported_without_its_password(tmp_path, url):
    assert "hunter2" not in failure(tmp_path, url.format(folder=tmp_path))


def test_a_wrong_password_is_named_as_the_cause_and_not_shown(tmp_path, postgres_url):
    url = make_url(postgres_url).set(password="hunter2").render_as_string(hide_password=False)
    assert "password authentication failed" in (report := failure(tmp_path, url))
    assert "hunter2" not in report


def test_without_the_driver_the_install_command_is_given(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install ".[postgres]"' in failure(tmp_path, f"postgresql:///bot?host={tmp_path}")
