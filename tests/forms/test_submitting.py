"""`submit` runs once for a confirmation, whatever happens around it."""

import subprocess
import sys

import pytest

FORM = """
import os
import time
from pathlib import Path

from socialbot import Form, done, slot

HERE = Path(__file__).parent


class OrderBulbs(Form):
    examples = ["order light bulbs"]
    bulbs: int = slot("How many bulbs?")

    def submit(self, turn):
        with (HERE / "calls").open("a") as calls:
            print(self.idempotency_key, file=calls)
        if (HERE / "crash").exists():
            os._exit(9)
        while (HERE / "slow").exists():
            time.sleep(0.05)
        if (HERE / "down").exists():
            raise ConnectionError
        return done(f"{self.bulbs} bulbs are on their way.")
"""


@pytest.fixture
def bot(load_bot):
    return load_bot({"modules/bulbs.py": FORM})


@pytest.fixture
def backend(bot, tmp_path):
    return tmp_path / "bot/modules"


def calls(backend):
    return (backend / "calls").read_text().split()


def test_a_retried_or_repeated_yes_submits_once_and_a_new_request_has_a_new_key(chat, backend):
    chat.say("order 3 light bulbs")
    assert not (backend / "calls").exists()
    assert chat.say("yes", message_id="m1") == chat.say("yes", message_id="m1")
    chat.say("yes")
    assert len(calls(backend)) == 1
    chat.say("order 3 light bulbs")
    chat.say("yes")
    assert len(set(calls(backend))) == 2


def test_a_failing_backend_loses_no_answers_and_is_retried_with_the_same_key(bot, backend):
    chat = bot.chat()
    (backend / "down").touch()
    chat.say("order 3 light bulbs")
    reply = chat.say("yes")
    assert "your answers" in reply.text
    assert reply.slots == {"bulbs": 3}
    (backend / "down").unlink()
    assert "3 bulbs are on their way." in chat.say("try again").text
    first, second = calls(backend)
    assert first == second


def test_a_backend_that_outlasts_the_deadline_loses_no_answers(load_bot, bot, backend):
    bot.chat("ada").say("order 3 light bulbs")
    (backend / "slow").touch()
    reply = load_bot(deadline=2).chat("ada").say("yes")
    (backend / "slow").unlink()
    assert "may or may not have gone through" in reply.text
    assert reply.slots == {"bulbs": 3}


def test_after_a_crash_nothing_is_sent_again_without_a_new_yes(bot, backend, tmp_path):
    chat = bot.chat("ada")
    chat.say("order 3 light bulbs")
    (backend / "crash").touch()
    script = (
        "import sys; from socialbot import Bot; "
        "bot = Bot.load(sys.argv[1], home=sys.argv[2], generator='off', deadline=60); "
        "bot.chat('ada').say('yes', message_id='m1')"
    )
    crashed = subprocess.run([sys.executable, "-c", script, tmp_path / "bot", tmp_path / "home"])
    assert crashed.returncode == 9
    (backend / "crash").unlink()

    assert "may or may not have gone through" in chat.say("yes", message_id="m1").text
    assert len(calls(backend)) == 1
    assert "on their way" in chat.say("yes").text
    assert len(set(calls(backend))) == 1
