"""What gives way, and what is refused, when more arrives than can be answered."""

import asyncio
from contextlib import closing
from itertools import count
from threading import Event

import pytest

from socialbot import Bid, Bot, Module, Tier, remark
from socialbot.channels.server import admission
from socialbot.channels.server.admission import Admission, Refused
from socialbot.channels.server.service import Service


class Held(Module):
    """Says whether it may generate, once the test lets it."""

    name = "held"

    def __init__(self):
        self.arrived, self.release = [], Event()

    def bids(self, turn):
        yield Bid(Tier.SYSTEM, self._speak, "always", 1.0)

    def _speak(self, turn):
        self.arrived.append(turn.user.id)
        assert self.release.wait(120)
        return remark("Generated." if turn.can_generate else "From a template.")


class Writer:
    def sample(self, prompt, *, count, seed, seconds):
        return []


@pytest.fixture(scope="module")
def held_bot():
    using = [Held(), Writer()]
    with Bot.load(using=using, deadline=120, disabled_modules="small_talk samples") as bot:
        bot.wait()
        yield bot


@pytest.fixture
def held(held_bot):
    module = held_bot.modules["held"]
    module.arrived.clear()
    module.release.clear()
    yield module
    module.release.set()


@pytest.fixture
def service(held_bot):
    with closing(Service(held_bot)) as opened:
        yield opened


def send(service, users):
    return [asyncio.create_task(service.say("rest", user, "hello")) for user in users]


async def arrival(held, count):
    async with asyncio.timeout(120):
        while len(held.arrived) < count:
            await asyncio.sleep(0.01)


def test_generation_gives_way_to_templates_and_comes_back(service, held, user):
    async def crowd():
        turns = []
        for number in range(5):
            turns += send(service, [f"{user} {number}"])
            await arrival(held, number + 1)
        held.release.set()
        return [*await asyncio.gather(*turns), await service.say("rest", user, "hello")]

    texts = [reply.text for reply in asyncio.run(crowd())]
    assert texts == ["Generated."] * 2 + ["From a template."] * 3 + ["Generated."]
    assert b"socialbot_degraded_turns_total 3.0" in service.metrics.page()


def test_one_users_flood_is_refused_and_holds_up_nobody_else(service, held, user):
    async def flood():
        turns = send(service, [user] * (admission.MAX_PENDING_PER_USER + 5))
        others = send(service, [f"not {user}"])
        await arrival(held, 2)
        assert [turn.exception().status for turn in turns if turn.done()] == [429] * 5
        assert sorted(held.arrived) == sorted([f"rest:{user}", f"rest:not {user}"])
        for turn in turns:
            turn.cancel()
        held.release.set()
        await others[0]
        return await service.turns("rest", user, 50)

    assert len(asyncio.run(flood())) == 1  # what had begun was finished, the rest was dropped


def test_the_queue_is_bounded_and_empties_again():
    release = Event()

    async def flood(queue):
        def request(number):
            return queue.run(str(number), lambda _: release.wait(120))

        waiting = [asyncio.create_task(request(n)) for n in range(admission.MAX_PENDING)]
        await asyncio.sleep(0)
        with pytest.raises(Refused, match="too busy"):
            await request(-1)
        release.set()
        return [*await asyncio.gather(*waiting), await request(-1)]

    with closing(Admission()) as queue:
        assert all(asyncio.run(flood(queue)))


@pytest.mark.parametrize(("cpu_seconds", "most"), [(count().__next__, 5), (lambda: 0, 12)])
def test_many_turns_run_at_once_only_while_they_leave_the_cpu_idle(monkeypatch, cpu_seconds, most):
    monkeypatch.setattr(admission, "process_time", cpu_seconds)
    running, release = [], Event()

    async def crowd(queue):
        def work(_):
            running.append(1)
            release.wait(120)

        requests = [asyncio.create_task(queue.run(None, work)) for _ in range(12)]
        while len(running) < most - 1:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.2)
        assert len(running) <= most
        release.set()
        await asyncio.gather(*requests)

    with closing(Admission()) as queue:
        asyncio.run(asyncio.wait_for(crowd(queue), 120))


def test_a_user_who_has_spent_their_burst_is_told_when_to_retry(client_of, bot, user, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(admission, "monotonic", lambda: now[0])
    client = client_of(bot)

    def read(who=user):
        return client.get("/api/turns", params={"user": who})

    served = next(count for count in range(2 * admission.BURST) if not read().is_success)
    assert served == pytest.approx(admission.BURST, abs=1)
    assert read().status_code == 429
    assert read(f"not {user}").is_success
    now[0] += int(read().headers["Retry-After"])
    assert read().is_success
