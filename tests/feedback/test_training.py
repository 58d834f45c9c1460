from datetime import UTC, datetime
from itertools import product

import pytest
from typer.testing import CliRunner

from socialbot import Bid, Exchange, Module, Reply, SocialbotError, Tier, User, remark
from socialbot.channels.cli import app
from socialbot.dm.state import Conversation, State
from socialbot.dm.storage import Users
from socialbot.learning import teaching
from socialbot.nlg.ranking import load_ranker

THINGS = ["kettle", "ladder", "sofa", "piano", "boat", "lamp", "tent", "fence", "drum", "rug"]
DEEDS = ["bought", "sold", "painted", "lost", "found", "broke", "moved", "mended", "won", "hid"]


def like(bot):
    """Thumbs for a habit that the shipped ranker cannot know: each deed has its own watchword."""
    for number, (deed, thing) in enumerate(product(DEEDS, THINGS)):
        user = f"user {number}"
        watchword = ["amber", "cobalt", "ivory", "jade", "ruby"][DEEDS.index(deed) % 5]
        said = Exchange(f"i {deed} a {thing}", "neural", ())
        state = State(User(user), Conversation(1, datetime.now(UTC), history=(said,)))
        with Users(bot.database).session(user) as session:
            session.commit(state, Reply(f"Code {watchword}, {number}.", "", "neural"), "1")
        bot.chat(user).rate("1", True)


class Chooser(Module):
    name = "chooser"

    def bids(self, turn):
        scores = turn.rank(["Code amber.", "Code jade."])
        yield Bid(
            Tier.SYSTEM, lambda _: remark(f"{scores[0] - scores[1]:.2f} points."), "a test", 1
        )


def test_too_few_examples_are_refused_with_the_counts(learner):
    with pytest.raises(SocialbotError, match=r"too few examples: 0 .* It takes 40 and 10"):
        teaching.train_ranker(learner)
    with pytest.raises(SocialbotError, match="No reply has been approved"):
        teaching.approved_dialogues(learner)


def test_a_running_bot_uses_what_the_ranker_learns(learner, load_bot):
    like(learner)
    running = load_bot(using=[Chooser()], home=learner.settings.home)
    before = running.chat().say("i bought a clock").text
    printed = CliRunner().invoke(app, ["train", "ranker"], catch_exceptions=False).stdout
    assert "before" in printed
    assert "Wrote" in printed
    assert float(running.chat().say("i bought a clock").text.split()[0]) > float(before.split()[0])
    CliRunner().invoke(app, ["train", "ranker", "--reset"], catch_exceptions=False)
    assert running.chat().say("i bought a clock").text == before


def test_a_worse_ranker_does_not_replace_the_old_one(learner, monkeypatch):
    like(learner)
    first = teaching.train_ranker(learner)
    assert first.after > first.before
    kept = teaching.ranker_file(learner).read_bytes()
    monkeypatch.setattr(teaching, "fit", lambda choices, start: start)
    second = teaching.train_ranker(learner)
    assert (second.before, second.after, second.is_kept) == (first.after, first.before, False)
    assert teaching.ranker_file(learner).read_bytes() == kept


def test_a_damaged_ranker_gives_way_to_the_one_that_ships(tmp_path, caplog):
    (tmp_path / "ranker.npz").write_bytes(b"PK\x03\x04 cut short")
    assert load_ranker(tmp_path) is load_ranker()
    assert "train ranker --reset" in caplog.text
