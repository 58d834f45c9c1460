"""Speed and memory of `socialbot serve`, a real process reached over HTTP on loopback.

python benchmarks/serving.py table [--rasa PATH/TO/rasa [--model MODEL.tar.gz]] [--turns 2000]
python benchmarks/serving.py mixed DATA/chat/dstc9.jsonl.gz [--turns 400]
python benchmarks/serving.py memory [--turns 100000]

Every turn is committed, to SQLite unless SOCIALBOT_DATABASE_URL is set. The clients run on the
same cores as the server.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

from rasa_side_by_side import ENVIRONMENT, EXAMPLE
from replay import user_turns
from serving_load import converse, get, over_rasa, over_rest, serving, socialbot
from speed import SCRIPT, VALUES
from tasks_speed import booking

CLIENTS = 16


def call_back(rng):
    """The form of examples/rasa_bike_hire that needs no action server."""
    return [
        rng.choice(["please call me back", "can someone phone me", "have somebody ring me"]),
        f"the {rng.choice(['station', 'harbour'])} branch",
        f"in the {rng.choice(['morning', 'afternoon', 'evening'])}",
    ]


def conversations(script, turns, seed=0):
    rng = Random(seed)
    while turns > 0:
        lines = script(rng)
        turns -= len(lines)
        yield uuid.uuid4().hex, lines


def row(label, server, channel, script, turns):
    converse(server, channel, conversations(script, 50), 2)
    alone = converse(server, channel, conversations(script, turns // 5, seed=1), 1)
    crowd = converse(server, channel, conversations(script, turns, seed=2), CLIENTS)
    cpu = 1000 * crowd.cpu_seconds / len(crowd.ms)
    print(
        f"| {label} | {alone.median:.1f} ms | {crowd.rate:.0f} | {crowd.slow:.0f} ms "
        f"| {cpu:.1f} ms | {server.ready_after:.1f} s | {server.megabytes():.0f} MB |",
        flush=True,
    )


def table(options, scratch):
    print(f"| | One client, median | Turns/s, {CLIENTS} clients | 95th percentile ", end="")
    print("| CPU a turn | Start to ready | Memory |\n" + "|---" * 7 + "|")
    workers = ["--workers", str(options.workers)]
    with socialbot(scratch, *workers):
        pass  # any first-run set-up
    with socialbot(scratch, *workers) as server:
        row("socialbot, booking a table", server, over_rest, booking, options.turns)
    if not options.rasa:
        return

    project = shutil.copytree(EXAMPLE, scratch / "project")
    rasa = str(options.rasa.absolute())
    with ExitStack() as stack:
        actions = [sys.executable, "-m", "rasa_sdk", "--actions", "actions"]
        port = stack.enter_context(serving(actions, project, **ENVIRONMENT)).port
        endpoint = f"action_endpoint:\n  url: http://127.0.0.1:{port}/webhook\n"
        (project / "endpoints.yml").write_text(endpoint)
        with socialbot(scratch, "--bot", str(project), *workers):
            pass  # learns the project's intents, as `rasa train` does
        with socialbot(scratch, "--bot", str(project), *workers) as server:
            row("socialbot, the Rasa example", server, over_rasa, call_back, options.turns)
        if not options.model:
            settings = [f"{name}={value}" for name, value in ENVIRONMENT.items()]
            subprocess.run(["env", *settings, rasa, "train"], cwd=project, check=True)
        model = str(options.model.absolute()) if options.model else "models"
        command = [rasa, "run", "-i", "127.0.0.1", "-m", model]
        with serving(command, project, "/webhooks/rest/", **ENVIRONMENT) as server:
            row("Rasa, the Rasa example", server, over_rasa, call_back, options.turns)


def mixed(options, scratch):
    """Recorded chat, and a booking as every fourth conversation. No dialogue is used twice."""
    dialogues = iter(user_turns(options.dialogues, 10_000))

    def script(rng):
        return booking(rng) if rng.random() < 0.25 else next(dialogues)[:8]

    print("| Clients | Turns/s | Median | 95th percentile | Kept from the generator | Modules |")
    print("|---" * 6 + "|")
    with socialbot(scratch, generator=options.generator) as server:
        degraded = 0
        for clients, pause, turns in (
            (1, 0, options.turns // 4),
            (CLIENTS, 5, options.turns),
            (CLIENTS, 0, options.turns * 4),
        ):
            run = converse(server, over_rest, conversations(script, turns), clients, pause)
            before, degraded = degraded, _metric(server, "socialbot_degraded_turns_total")
            shares = Counter(run.modules).most_common(3)
            print(
                f"| {clients}, pausing {pause} s | {run.rate:.1f} | {run.median:.0f} ms "
                f"| {run.slow:.0f} ms | {(degraded - before) / len(run.ms):.0%} | "
                + ", ".join(f"{module} {count / len(run.ms):.0%}" for module, count in shares)
                + " |",
                flush=True,
            )
        print(f"Resident memory: {server.megabytes():.0f} MB")


def _metric(server, name):
    lines = get(server.port, "/metrics")[1].splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))


def memory(options, scratch):
    """Ten turns for each user. Two are texts that nobody else sends, so that caches fill."""

    def script(rng):
        values = {name: rng.choice(choices) for name, choices in VALUES.items()}
        chat = [line.format(**values) for line in SCRIPT]
        lines = [*chat[:2], *booking(rng)] if rng.random() < 0.5 else chat[:8]
        number = rng.randrange(10**9)
        return [*lines, f"i walked {number} steps today", f"my locker is number {number}"]

    with socialbot(scratch) as server:
        print(f"| Turns | Users | Memory | Turns/s |\n{'|---' * 4}|")
        print(f"| 0 | 0 | {server.megabytes():.0f} MB | |")
        turns = 0
        for part in range(10):
            load = conversations(script, options.turns // 10, seed=part)
            run = converse(server, over_rest, load, CLIENTS)
            turns += len(run.ms)
            print(
                f"| {turns:,} | {turns // 10:,} | {server.megabytes():.0f} MB | {run.rate:.0f} |",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    parts = {}
    for part, turns in ((table, 2000), (mixed, 400), (memory, 100_000)):
        parts[part] = commands.add_parser(part.__name__)
        parts[part].add_argument("--turns", type=int, default=turns)
        parts[part].set_defaults(part=part)
    parts[table].add_argument("--rasa", type=Path, help="the `rasa` program")
    parts[table].add_argument("--model", type=Path, help="Rasa's model of the example, if trained")
    parts[table].add_argument("--workers", type=int, default=1)
    parts[mixed].add_argument("dialogues")
    parts[mixed].add_argument("--generator", default="auto")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        options.part(options, Path(scratch))


if __name__ == "__main__":
    main()
