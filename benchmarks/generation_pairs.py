"""Blind pairs of our reply and the same model's with a plain prompt, on real contexts.

python benchmarks/generation_pairs.py write DATA OUT   writes OUT/pairs.txt and OUT/key.json
python benchmarks/generation_pairs.py score OUT VOTES  VOTES has lines like "7 A", "8 B", "9 tie"

Contexts come from DSTC9, its held-out fifth first: one from each dialogue, with the history as it
really was. A context counts if the bot gives the turn to `neural`, whoever then speaks.
"""

import argparse
import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path
from random import Random
from time import monotonic

from socialbot import Bot, Controls, Decoding, Exchange, Message, Prompt, Trace, User, sentences
from socialbot.dm import composing, tracking
from socialbot.dm.floor import Floor
from socialbot.dm.planner import plan
from socialbot.dm.say import Part, Role
from socialbot.dm.state import Conversation, Place, State
from socialbot.dm.turn import Situation
from socialbot.nlg.generation.ending import MAX_TOKENS
from socialbot.nlg.generation.sampling import Search
from socialbot.nlg.ranking.training import Dialogue, split
from socialbot.text import clean

PLAIN = "You are a friendly chatbot having a casual conversation. Reply in one or two sentences."
TURNS = 9


def contexts(data: Path, held_out: bool = True) -> Iterator[list[str]]:
    """Alternating turns that begin and end with the user's."""
    dialogues = split(data / "chat" / "dstc9.jsonl.gz", Dialogue, held_out=held_out)
    random = Random(0)
    random.shuffle(dialogues)
    for dialogue in dialogues:
        texts = [clean(turn.text) for turn in dialogue.turns]
        ends = [at for at, turn in enumerate(dialogue.turns) if turn.speaker == "user" and at > 1]
        if ends and all(context := texts[: random.choice(ends) + 1][-TURNS:]):
            yield context[1 - len(context) % 2 :]


def ours(bot: Bot, context: list[str]) -> str | None:
    """The reply if `neural` had said the bot's earlier turns; None if it is not called on."""
    history = []
    for user, said in zip(context[:-1:2], context[1::2], strict=True):
        parts = (Part(Role.PROMPT if s.endswith("?") else Role.BODY, s) for s in sentences(said))
        history.append(Exchange(user, "neural", tuple(parts)))
    now, services, trace = datetime(2027, 3, 9, 12, tzinfo=UTC), bot._services, Trace()
    waiting = (Place("neural", None, {}),)
    talk = Conversation(1, now, len(history) + 1, stack=waiting, history=tuple(history))
    heard = bot._understand(context[-1], tracking.context(talk, now, services.nlu))
    requested = tracking.steer(talk, heard, services)
    seed = Random(context[-1]).getrandbits(31)
    situation = Situation(services, heard, now, seed, monotonic() + 600, requested)
    floor = Floor(situation, State(User("u"), talk), bot._loaded.modules, trace, lambda _: None)
    module = plan(floor)
    tried = [bid.module for bid in trace.bids]
    if "neural" not in tried or not module or tried.index("neural") > tried.index(module):
        return None
    return composing.exchange_from(floor, module).bot


def plain(bot: Bot, context: list[str]) -> str:
    """One unsteered sample. It needs no full stop, but a sentence that was cut short is dropped."""
    said = [Message("assistant" if at % 2 else "user", text) for at, text in enumerate(context)]
    prompt = Prompt(PLAIN, said, 3, (), Decoding(temperature=0.6), Controls(0, 0, 0, 0, 0))
    local, seed = bot._services.generator, Random(context[-1]).getrandbits(31)
    search = Search(prompt, local._tokenizer, local._special, 1, seed)
    with local._runtime.tree(600) as tree:
        search.advance(tree.read(local.encode(prompt), float("inf"))[None])
        while search.live:
            search.advance(tree.extend([search.live[0].tokens]))
    (sample,) = search._finished
    was_cut = len(sample.tokens) == MAX_TOKENS
    return " ".join(sample.said) if was_cut and sample.said else clean(sample.text)


def write(data: Path, out: Path, count: int, skip: int) -> None:
    key: dict[int, str] = {}
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, Bot.load(home=home) as bot:
        supply = chain(contexts(data), reversed(list(contexts(data, held_out=False))))
        spoken = ((context, ours(bot, context)) for context in islice(supply, skip, None))
        chosen = []
        for context, reply in spoken:  # all of ours first, so that their prompt stays cached
            chosen += [(context, reply)] if reply else []
            if len(chosen) == count:
                break
        random, blocks = Random(), []
        for number, (context, reply) in enumerate(chosen, 1):
            mine, theirs = random.sample("AB", 2)
            key[number], replies = mine, {mine: reply, theirs: plain(bot, context)}
            lines = [f"{'Bot' if at % 2 else 'User'}: {text}" for at, text in enumerate(context)]
            lines += [f"Reply {side}: {replies[side]}" for side in "AB"]
            blocks.append("\n".join([f"## {number}", *lines, ""]))
    (out / "pairs.txt").write_text("\n".join(blocks), encoding="utf-8")
    (out / "key.json").write_text(json.dumps(key), encoding="utf-8")


def score(out: Path, votes: Path) -> None:
    key = json.loads((out / "key.json").read_bytes())
    cast = dict(re.findall(r"(?m)^\W*(\d+)\W+(A|B|TIE)\b", votes.read_text("utf-8").upper()))
    if cast.keys() != key.keys():
        raise SystemExit(f"These numbers are missing or unknown: {sorted(cast.keys() ^ key)}")
    tally = Counter(
        "tie" if vote == "TIE" else "ours" if vote == key[number] else "plain"
        for number, vote in cast.items()
    )
    print(", ".join(f"{name} {tally[name] / len(key):.0%}" for name in ("ours", "plain", "tie")))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=["write", "score"])
    parser.add_argument("paths", type=Path, nargs=2)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--skip", type=int, default=0, help="dialogues, to get unseen contexts")
    options = parser.parse_args()
    if options.command == "write":
        write(*options.paths, options.count, options.skip)
    else:
        score(*options.paths)


if __name__ == "__main__":
    main()
