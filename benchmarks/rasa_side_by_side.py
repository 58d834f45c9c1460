"""Hold the same conversations with Rasa and with socialbot, then time a form's turns on both.

python benchmarks/rasa_side_by_side.py PATH/TO/rasa [--model MODEL.tar.gz]

Both run examples/rasa_bike_hire against one action server, on loopback. Without a model, Rasa is
trained first. Rasa is reached over its REST channel and socialbot through `chat.say`, so the time
of an empty request to Rasa's server is measured too, and taken off its figures.
"""

import argparse
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2

from socialbot import Bot

EXAMPLE = Path(__file__).parent.parent / "examples" / "rasa_bike_hire"
ENVIRONMENT = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}

WRITTEN = [
    "hello|i want to hire a bike|a city bike|3 days|yes|Ada Lovelace|what is my booking|thanks|bye",
    '/greet|/hire_bike|/inform{"bike":"mountain"}|/inform{"days":"2"}|/deny|Grace|/ask_booking',
    "i need an electric bike for 4 days|no thanks|Alan",
    "can i rent a bicycle|a tandem|an ebike|30 days|two days|sure|Mary Somerville",
    "i need a bike|when are you open|mountain|is there a deposit|5 days|no|Tim",
    "do i have a booking|how late are you open|how much is the deposit",
    "my bike is broken|yes i can",
    "i have a flat tyre|is there a deposit|no i can't",
    "please call me back|the station branch|in the morning",
    "can the harbour branch call me|evening",
    "i need a bike|city|/restart|do i have a booking",
]
"""Paths that the project spells out, where the two should say the same."""

UNWRITTEN = [
    "rent me a city bike|never mind|do i have a booking",
    "rent me a city bike|3 days|no, make it 4 days|make it 40 days",
    "rent me a city bike|3 days|yes|what time do you close|Ada",
    "i need a bike|what are the options|city|why do you need that|start over",
    "i need a bike|please call me back|harbour|morning",
]
"""Unhappy paths that the project leaves out, where socialbot adds repair."""

FORMS = {
    "no action server": ["please call me back", "the station branch", "in the morning"],
    "with a validator": ["i want to hire a bike", "a city bike", "3 days", "yes"],
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(command, folder, health, client):
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("w") as out:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | ENVIRONMENT, stdout=out, stderr=out
        )
    try:
        while not answers(client, health):
            if server.poll() is not None:
                sys.exit(f"{command[0]} stopped:\n{log.read_text()[-2000:]}")
            time.sleep(0.5)
        yield
    finally:
        server.terminate()
        server.wait()


def answers(client, url):
    try:
        return client.get(url).is_success
    except httpx2.TransportError:
        return False


def compare(title, scripts, speakers):
    same = total = 0
    print(f"\n{title}")
    for number, script in enumerate(scripts):
        for text in script.split("|"):
            theirs, ours = (say(f"{title} {number}", text) for say in speakers.values())
            total += 1
            same += theirs == ours
            if theirs != ours:
                print(f"  {number}: {text}\n     Rasa:      {theirs}\n     socialbot: {ours}")
    print(f"  The same text and buttons in {same} of {total} turns.")


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def time_forms(speakers, rounds, empty_request):
    http = statistics.median(milliseconds(empty_request) for _ in range(50))
    print(f"\nMedian ms a form turn, less {http:.1f} ms of HTTP for Rasa")
    for form, script in FORMS.items():
        times = {name: [] for name in speakers}
        for number in range(rounds):
            for name, say in speakers.items():
                times[name] += [milliseconds(say, f"{form} {number}", text) for text in script]
        theirs, ours = (statistics.median(each) for each in times.values())
        theirs -= http
        print(f"  {form}: Rasa {theirs:.1f}, socialbot {ours:.1f}, ratio {theirs / ours:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rasa", type=Path, help="the `rasa` program, in its own environment")
    parser.add_argument("--model", type=Path, help="Rasa's model of the example, if it is trained")
    parser.add_argument("--rounds", type=int, default=30)
    options = parser.parse_args()
    program = str(options.rasa.absolute())

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        client = stack.enter_context(httpx2.Client(timeout=120, trust_env=False))
        folder = shutil.copytree(EXAMPLE, scratch / "project")
        actions, core = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        (folder / "endpoints.yml").write_text(f"action_endpoint:\n  url: {actions}/webhook\n")
        bot = stack.enter_context(Bot.load(folder, home=scratch / "home", deadline=60))
        if not options.model:
            subprocess.run([program, "train"], cwd=folder, env=os.environ | ENVIRONMENT, check=True)
        model = str(options.model.absolute()) if options.model else "models"
        for command, url, health in (
            ([sys.executable, "-m", "rasa_sdk", "--actions", "actions"], actions, "/health"),
            ([program, "run", "-i", "127.0.0.1", "-m", model], core, "/webhooks/rest/"),
        ):
            command += ["--port", url.rpartition(":")[2]]
            stack.enter_context(serving(command, folder, url + health, client))

        def rasa(user, text):
            sent = {"sender": user, "message": text}
            messages = client.post(f"{core}/webhooks/rest/webhook", json=sent).json()
            buttons = [b["payload"] for message in messages for b in message.get("buttons", [])]
            return " ".join([*(message.get("text", "") for message in messages), *buttons])

        def socialbot(user, text):
            reply = bot.chat(user, seed=1).say(text)
            return " ".join([reply.text, *(button.payload for button in reply.buttons)])

        speakers = {"Rasa": rasa, "socialbot": socialbot}
        compare("Written paths", WRITTEN, speakers)
        compare("Unwritten paths", UNWRITTEN, speakers)
        time_forms(speakers, options.rounds, lambda: client.get(f"{core}/webhooks/rest/"))


if __name__ == "__main__":
    main()
