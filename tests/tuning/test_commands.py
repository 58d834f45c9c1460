import json

import pytest
import torch
from transformers import AutoModelForCausalLM
from typer.testing import CliRunner

from socialbot import Decoding, Message, Prompt
from socialbot.channels.cli import app
from socialbot.errors import ContentError, SocialbotError
from socialbot.nlg.tuning.evaluation import Answer, Question, f1, measure, repeated


@pytest.fixture
def run(statements, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOCIALBOT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "a.jsonl").write_text("\n".join(each.model_dump_json() for each in statements))
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_a_model_is_trained_and_then_measured(run, base, tmp_path):
    trained = run("train", "generator", "a.jsonl:2", "--out", "mine", "--base", base, "--steps", 8)
    assert "Step 8 of 8: language" in trained.stderr
    assert "a.jsonl: perplexity" in trained.stdout
    record = json.loads((tmp_path / "mine" / "training.json").read_bytes())
    assert record["sets"] == [{"name": "a.jsonl", "weight": 2}]

    before, after = (
        json.loads(run("eval", "chat", "a.jsonl", "--generator", model, "--json").stdout)
        for model in (base, "mine")
    )
    assert after["perplexity"] < 0.75 * before["perplexity"]
    assert after["perplexity"] == pytest.approx(record["scores"][0]["after"], rel=0.1)
    table = run("eval", "chat", "a.jsonl", "--generator", "mine", "--all", "--turns", 7).stdout
    for row in ("7, of which", "Perplexity", "F1", "Hits@1", "Repeated 4-grams", "Distinct words"):
        assert row in table


def test_a_fault_in_the_last_file_stops_the_run_before_it_starts(run, tmp_path):
    (tmp_path / "b.jsonl").write_text((tmp_path / "a.jsonl").read_text() + "\n{")
    with pytest.raises(ContentError, match=r"b\.jsonl, line 21"):
        run("train", "generator", "a.jsonl", "b.jsonl", "--out", "mine")
    assert not list(tmp_path.glob("mine*"))


def test_a_bad_option_is_named(run):
    with pytest.raises(SocialbotError, match="--learning-rate"):
        run("train", "generator", "a.jsonl", "--out", "mine", "--learning-rate", "nan")
    with pytest.raises(SocialbotError, match="generator is off"):
        run("eval", "chat", "a.jsonl", "--generator", "off")


def test_the_fast_path_is_as_surprised_as_transformers(base, serve):
    generator, prompt = serve(base), Prompt("", [Message("user", "tea")])
    replies = ["Tea is calming.", "Tea is cosy, and so on.", "Tea is calming.", "No."] * 20
    model, start = AutoModelForCausalLM.from_pretrained(base).float(), generator.encode(prompt)
    for reply, judged in list(zip(replies, generator.judge(prompt, replies), strict=True))[-4:]:
        tokens = generator.format.reply(reply)
        labels = torch.tensor([[-100] * len(start) + tokens])
        loss = model(torch.tensor([start + tokens]), labels=labels).loss.item()
        assert judged.surprise / judged.tokens == pytest.approx(loss, abs=0.05)
    assert generator.judge(Prompt("x" * 2048, []), ["No."]) == []


def test_the_measures_of_a_small_case():
    assert f1("I like the red kites.", "i like kites, i do") == 2 * 3 / (4 + 5)
    assert repeated(["we went to sea"], "We went to sea, we went to bed") == [True] + [False] * 4
    assert repeated([], "go go go go go") == [False, True]

    prompt = Prompt("", [Message("user", "do you like tea")], decoding=Decoding("greedy"))
    question = Question(prompt, "I like tea.", ["Dogs bark."])
    found = measure([Answer(question, "Do you like tea, then?", []), Answer(question, "", [])])
    assert (found.turns, found.silent, found.perplexity) == (2, 1, None)
    assert (found.f1, found.hits) == (0.5 / 2, (1 + 0.5) / 2)
    assert (found.repeated, found.distinct, found.asking) == (0.5, 1, 0.5)
