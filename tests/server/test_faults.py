"""Real processes, under load, while things around them break."""

import json
import os
import resource
import shlex
import signal
import subprocess
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from random import Random
from threading import Event

import httpx2
import pytest
from pydantic import SecretStr

from socialbot import Content, Records, Settings
from socialbot.dm.storage import Database, Users
from socialbot.knowledge.importing import Importer
from socialbot.knowledge.store import open_index

NAMES = ("Margarethe", "Priya", "Yusuf", "Ingrid", "Kenji", "Amara")
TABLE = {
    "knowledge/restaurants.csv": """\
        name,food,area,pricerange,phone,address,postcode,seats
        Jade Kettle,chinese,north,cheap,01632 960100,1 Mill Lane,ZZ1 1AA,1000000
    """
}


class Diners:
    """Each client books a table for one new user after another, and retries what is not answered.

    A retry keeps its message id and may go to any server, as it would behind a load balancer.
    """

    def __init__(self, servers):
        self.servers = servers
        self.acknowledged = {}
        self.answered = Counter()
        self.failures = Counter()
        self._leaving = Event()

    @contextmanager
    def dining(self):
        with ThreadPoolExecutor(len(NAMES)) as pool:
            self._clients = [pool.submit(self._book_tables, name) for name in NAMES]
            try:
                yield self
            finally:
                self._leaving.set()
            for client in self._clients:
                client.result()

    def turns_at(self, server):
        for client in self._clients:
            assert not client.done(), client.exception()
        return self.answered[server]

    def _book_tables(self, name):
        random = Random(name)
        for number in count():
            if self._leaving.is_set():
                return
            user = f"{name} {number}"
            self._say(random, user, "book a table at Jade Kettle tomorrow at 7pm for two people")
            self._say(random, user, f"under {name}")
            # After a crash in mid-booking the bot is unsure, and wants another yes.
            assert any(self._say(random, user, "yes")["events"] for _ in range(10))

    def _say(self, random, user, text):
        message_id, deadline = uuid.uuid4().hex, time.monotonic() + 180
        while time.monotonic() < deadline:
            server = random.choice(self.servers)
            try:
                response = server.say(user, text, message_id)
            except httpx2.TransportError:
                self.failures["no answer"] += 1
            else:
                if response.is_success:
                    turn = (message_id, response.json()["text"])
                    self.acknowledged.setdefault(user, []).append(turn)
                    self.answered[server] += 1
                    return response.json()
                assert response.status_code == 503, response.text
                self.failures[503] += 1
            time.sleep(0.1)
        raise TimeoutError

    def check(self, home, url):
        """No acknowledged turn is lost, no booking is doubled, and nobody has another's data."""
        assert self.acknowledged
        with closing(Database(home, SecretStr(url or ""))) as database:
            for user, acknowledged in self.acknowledged.items():
                name, stored = user.split()[0], Users(database).turns(f"rest:{user}")
                assert [(turn.message_id, turn.reply.text) for turn in stored] == acknowledged
                [booking] = Records(database, "bookings").of(f"rest:{user}")
                assert booking.data["name"] == name
                assert {other for other in NAMES if other in str(acknowledged)} == {name}


def serves_more(eventually, diners, server, turns=10):
    goal = diners.turns_at(server) + turns
    eventually(lambda: diners.turns_at(server) >= goal)


def test_servers_that_are_killed_under_load_lose_and_double_nothing(
    launch, either_url, eventually, tmp_path
):
    """Twenty kills in all: two servers share each database, and each is killed five times."""
    servers, random = [launch(TABLE, database_url=either_url) for _ in range(2)], Random(0)
    with Diners(servers).dining() as diners:
        for _ in range(5):
            for server in servers:
                server.ready()
            for server in servers:
                serves_more(eventually, diners, server, random.randint(2, 8))
                time.sleep(random.uniform(0, 0.02))
                server.kill()
            for server in servers:
                server.start()
    diners.check(tmp_path / "home", either_url)


@pytest.mark.skipif("TEST_POSTGRES_CTL" not in os.environ, reason="needs a server of our own")
def test_a_database_that_crashes_under_load_is_waited_for(
    launch, postgres_url, eventually, tmp_path
):
    control = shlex.split(os.environ["TEST_POSTGRES_CTL"])
    server = launch(TABLE, database_url=postgres_url).ready()
    with Diners([server]).dining() as diners:
        serves_more(eventually, diners, server, 30)
        subprocess.run([*control, "stop", "--mode=immediate"], check=True)
        try:
            eventually(lambda: server.health() == 503)
        finally:
            subprocess.run([*control, "start"], check=True)
        serves_more(eventually, diners, server.ready(), 30)
    assert diners.failures.keys() == {503}
    diners.check(tmp_path / "home", postgres_url)
    assert "Cannot use the database" in server.log
    assert f":{httpx2.URL(postgres_url).password}@" not in server.log
    assert not any(name in server.log for name in NAMES)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_turns_until_there_is_room(launch, eventually, tmp_path):
    """The process may not grow its files, so its writes fail as they do on a full disk."""
    server = launch(TABLE).ready()
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (700_000, limits[1]))
    with Diners([server]).dining() as diners:
        try:
            eventually(lambda: diners.failures[503] > len(NAMES) and server.health() == 503)
            assert diners.turns_at(server)
        finally:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        serves_more(eventually, diners, server.ready(), 30)
    assert diners.failures.keys() == {503}
    diners.check(tmp_path / "home", None)


BULBS = """
    import time
    from pathlib import Path

    from socialbot import Bid, Form, Module, Tier, done, remark, slot

    class OrderBulbs(Form):
        examples = ["order light bulbs"]
        bulbs: int = slot("How many bulbs?")

        def submit(self, turn):
            with Path(__file__).with_name("calls").open("a") as calls:
                print(turn.user.id, file=calls)
            time.sleep(0.2)
            return done("They are on their way.")

    def count(turn):
        turn.user.remember("count", n=turn.user.recall("count").get("n", 0) + 1)
        return remark(f"Count {turn.user.recall('count')['n']}.")

    class Counter(Module):
        name = "counter"

        def bids(self, turn):
            if turn.text == "count":
                yield Bid(Tier.SYSTEM, count, "asked for", 1.0)
"""


def test_two_workers_take_one_conversation_in_turn(launch, either_url, tmp_path):
    servers = [launch({"modules/bulbs.py": BULBS}, database_url=either_url) for _ in range(2)]
    first, _ = (server.ready() for server in servers)

    def at_once(user, text, message_ids):
        def say(number):
            return servers[number % 2].say(user, text, message_ids[number]).json()["text"]

        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(say, range(len(message_ids))))

    counts = at_once("counts", "count", [None] * 30)
    assert sorted(counts) == sorted(f"Count {n}." for n in range(1, 31))
    assert set(at_once("counts", "count", ["again"] * 8)) == {"Count 31."}

    for user, message_ids, successes in (("retries", ["m"] * 4, 4), ("repeats", [None] * 4, 1)):
        first.say(user, "order 3 light bulbs")
        assert (
            sum("on their way" in text for text in at_once(user, "yes", message_ids)) == successes
        )
    assert (tmp_path / "bot/modules/calls").read_text().split() == ["rest:retries", "rest:repeats"]


@pytest.mark.skipif("TEST_ELASTICSEARCH_PID" not in os.environ, reason="needs a server of our own")
def test_the_compose_arrangement_goes_on_while_the_search_cluster_is_stopped(
    launch, postgres_url, eventually, own_index
):
    settings = {"database_url": postgres_url, "token": "sesame", **own_index}
    server = launch(TABLE, "--workers", "2", disabled_modules=None, **settings).ready()
    server.http.headers["Authorization"] = "Bearer sesame"

    def ask():
        return server.say(uuid.uuid4().hex, "who designed quillon bridge").json()

    assert "Odile Marchetti" in ask()["text"]
    cluster = int(os.environ["TEST_ELASTICSEARCH_PID"])
    os.kill(cluster, signal.SIGSTOP)
    try:
        with Diners([server]).dining() as diners:
            serves_more(eventually, diners, server, 20)
        assert "can't look" in server.say("ada", "who built tarnwick viaduct").json()["text"]
        assert server.health() == 200
    finally:
        os.kill(cluster, signal.SIGCONT)
    assert not diners.failures
    diners.check(None, postgres_url)
    eventually(lambda: time.sleep(0.5) or "Odile Marchetti" in ask()["text"])


@pytest.fixture
def own_index(tmp_path):
    """The settings of a cluster's index that holds one made-up article."""
    chosen = {
        "elasticsearch_url": os.environ["TEST_ELASTICSEARCH_URL"],
        "elasticsearch_index": uuid.uuid4().hex,
    }
    text = "Quillon Bridge is a stone bridge. Quillon Bridge was designed by Odile Marchetti."
    file = tmp_path / "articles.jsonl"
    file.write_text(json.dumps({"title": "Quillon Bridge", "text": text}))
    index = open_index(Settings.load(Content(), chosen))
    Importer(index, Content()).run(file)
    yield chosen
    for collection in index.collections():
        index.remove(collection.name)
