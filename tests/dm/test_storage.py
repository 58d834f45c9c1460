"""What is stored, when, and for whom."""

import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from socialbot import SocialbotError
from socialbot.dm.storage import Database
from socialbot.dm.storage.tables import metadata

COUNTER = """
    from socialbot import Bid, Module, Tier, remark

    def count(turn):
        turn.user.remember("count", n=turn.user.recall("count").get("n", 0) + 1)
        return remark(f"Count {turn.user.recall('count')['n']}.")

    class Counter(Module):
        name = "counter"

        def bids(self, turn):
            yield Bid(Tier.SYSTEM, count, "always", 1.0)
"""


def test_the_same_input_seed_and_clock_give_the_same_conversation(bot, clock):
    lines = ["hi", "sam", "fine", "i love octopuses", "no", "something else", "i made some soup"]

    def conversation(seed):
        chat = bot.chat(seed=seed, clock=clock)
        return [chat.say(line).text for line in lines]

    assert conversation(1) == conversation(1)
    assert conversation(1) != conversation(2)


def test_a_retried_message_gets_the_same_reply_and_acts_once(load_bot):
    chat = load_bot({"modules/counter.py": COUNTER}).chat("ada")
    first = chat.say("go", message_id="m1")
    assert chat.say("go", message_id="m2").text == "Count 2."
    assert load_bot().chat("ada").say("go", message_id="m1") == first
    assert chat.say("go").text == "Count 3."


def test_users_share_neither_memory_nor_message_ids(bot):
    bot.chat().say("my name is ada", message_id="m1")
    assert "Ada" not in bot.chat().say("what's my name", message_id="m1").text


def test_simultaneous_turns_of_one_user_are_applied_one_by_one(load_bot):
    bots = [load_bot({"modules/counter.py": COUNTER}), load_bot()]
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda n: bots[n % 2].chat("ada").say("go").text, range(20))
    assert sorted(replies) == sorted(f"Count {n}." for n in range(1, 21))


def test_forgetting_leaves_no_trace_on_disk_and_spares_others(load_bot, tmp_path):
    bot = load_bot()
    bot.chat("other").say("my name is sam")
    chat = bot.chat("u1")
    chat.say("my name is Margarethe")
    chat.forget()
    assert chat.transcript() == []
    files = [path for path in (tmp_path / "home").rglob("*") if path.is_file()]
    assert not any(b"Margarethe" in path.read_bytes() for path in files)
    assert "Sam" in bot.chat("other").say("what's my name").text


def test_only_its_owner_can_read_the_database(tmp_path):
    Database(tmp_path).close()
    assert stat.S_IMODE((tmp_path / "socialbot.db").stat().st_mode) == 0o600


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    with closing(Database(tmp_path)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "socialbot.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SocialbotError, match="newer socialbot"):
        Database(tmp_path)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "socialbot.db").write_text("my notes " * 100)
    with pytest.raises(SocialbotError, match=r"socialbot\.db: file is not a database"):
        Database(tmp_path)
    assert (tmp_path / "socialbot.db").read_text() == "my notes " * 100
