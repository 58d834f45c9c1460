"""Start-up, turn time and memory, through the terminal, a pipe and the SDK. Linux only.

python benchmarks/speed.py
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

from socialbot import Bot

COMMAND = str(Path(sys.executable).with_name("socialbot"))

# Every reply to these is scripted: a topic, the persona or a form, with no search or generation.
SCRIPT = [
    "hi",
    "my name is {name}",
    "pretty good thanks",
    "let's talk about animals",
    "yes i have a {pet}",
    "she's called {name}",
    "what's your favourite colour",
    "let's talk about movies",
    "i saw {film} last week",
    "i'd give it an eight",
    "i'm looking for a restaurant",
    "{food} food please",
    "in the {area}",
    "something cheap",
    "what's the phone number",
    "goodbye",
]
VALUES = {
    "name": ["Sam", "Priya", "Olga", "Kenji", "Maria", "Tom", "Amara"],
    "pet": ["dog", "cat", "rabbit", "parrot", "hamster"],
    "film": ["inception", "the godfather", "toy story", "titanic", "jaws", "the matrix"],
    "food": ["italian", "indian", "chinese", "thai"],
    "area": ["north", "south", "centre"],
}


def script(number: int) -> list[str]:
    chosen = {key: values[number % len(values)] for key, values in VALUES.items()}
    return [line.format(**chosen) for line in SCRIPT]


def report(what: str, ms: list[float]) -> None:
    median, slow = statistics.median(ms), statistics.quantiles(ms, n=20, method="inclusive")[-1]
    print(f"{what:<44} median {median:7.1f} ms   95th percentile {slow:7.1f} ms   n={len(ms)}")


def timed(chat, text: str) -> float:
    start = time.perf_counter()
    chat.say(text)
    return (time.perf_counter() - start) * 1000


def start_up(generator: str) -> None:
    env = {**os.environ, "SOCIALBOT_GENERATOR": generator, "PROMPT_TOOLKIT_NO_CPR": "1"}
    prompt, reply = [], []
    for _ in range(6):
        start = time.perf_counter()
        terminal = pexpect.spawn(COMMAND, ["chat"], env=env, timeout=600)
        terminal.delaybeforesend = None
        terminal.expect("you>")
        prompt.append((time.perf_counter() - start) * 1000)
        terminal.send("hello\r")
        terminal.expect("juniper>")
        reply.append((time.perf_counter() - start) * 1000)
        terminal.close()
    # The first run may have had set-up to do.
    report(f"start to the prompt, generator {generator}", prompt[1:])
    report(f"start to the first reply, generator {generator}", reply[1:])


def pipe() -> None:
    lines = [line for number in range(20) for line in script(number)]
    with subprocess.Popen(
        [COMMAND, "chat", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def say(line: str) -> float:
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["ms"]

        say("who wrote hamlet")  # so that the answering models are resident too
        report("scripted turn, --json", [say(line) for line in lines])
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    print(f"{'peak resident memory, generator off':<44} {int(peak[1]) / 1024:.0f} MB")


def sdk() -> None:
    with Bot.load() as bot:
        bot.understand("wait for the models")
        chats = [bot.chat(seed=number) for number in range(20)]
        report("scripted turn, SDK", [timed(c, t) for n, c in enumerate(chats) for t in script(n)])
        chat = bot.chat(seed=0)
        ms = [timed(chat, line) for number in range(40) for line in script(number)[:-1]]
        report("turns 1 to 60 of one conversation", ms[:60])
        report("turns 541 to 600", ms[-60:])
        story = "we walked along the river and then my cousin made dinner for everybody. " * 30
        for size in (200, 2000):
            report(f"a turn of {size} characters", [timed(chat, story[:size]) for chat in chats])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SOCIALBOT_HOME=home, SOCIALBOT_GENERATOR="off")
        start_up("off")
        start_up("auto")
        pipe()
        sdk()
