"""A tiny model learns, and is then asked through the `generator` setting like any other."""

from collections import Counter
from dataclasses import replace

import pytest

from socialbot import Controls, Decoding, Message, Prompt
from socialbot.nlg.tuning import DataSet, Dialogue
from socialbot.nlg.tuning.evaluation import UNSTEERED, answer, measure, questions_of


def hearing(text, **controls):
    steered = replace(UNSTEERED, **controls)
    return Prompt("", [Message("user", text)], decoding=Decoding("greedy"), controls=steered)


def say(generator, text, **controls):
    return "".join(generator.sample(hearing(text, **controls), count=1, seed=0, seconds=600))


def test_it_learns_its_lines_and_to_tell_them_from_distractors(tune, serve, statements, talk):
    (score,) = tune(steps=120, distractors=3)
    assert score.after < 1.5 < 100 < score.before
    generator = serve()
    assert [say(generator, heard) for heard in talk] == [said for said, _ in talk.values()]

    answers = [answer(generator, q, 0) for q in questions_of(statements, 20, Decoding("greedy"))]
    assert all(judgement.fit is not None for each in answers for judgement in each.judgements)
    found = measure(answers)
    assert (found.f1, found.hits, found.silent) == (1, 1, 0)
    assert found.perplexity == pytest.approx(score.after, rel=0.2)


def test_the_question_control_sends_the_token_that_it_learned(tune, serve, talk):
    both = [(heard, said) for heard, pair in talk.items() for said in pair] * 3
    dialogues = [Dialogue.of_reply([h], said, id=str(n)) for n, (h, said) in enumerate(both)]
    tune([DataSet("both", dialogues)], steps=150, batch=4, controls=True)
    generator = serve()
    for heard, (statement, question) in talk.items():
        assert say(generator, heard, questions=-1) == statement
        assert say(generator, heard, questions=1) == question

    tokens = generator.format.controls(Controls(questions=3, specificity=-1))
    assert [generator.format.special[token] for token in tokens] == ["<|generic|>", "<|question|>"]
    assert generator.format.controls(Controls()) == []
    assert tokens[-1] not in generator.encode(hearing("tea <|question|>"))


def test_a_contradiction_is_unlearned(tune, serve, tmp_path):
    def pair(label):
        return [
            Dialogue.of_reply(["tea"], "Tea is calming.", id="kept"),
            Dialogue.of_reply(["tea"], "Rain is cosy.", id="kept", label=label),
        ]

    def surprise(folder):
        return serve(folder).judge(hearing("tea"), ["Rain is cosy."])[0].surprise

    tune([DataSet("both", pair("reply"))], steps=25)
    again = {"sets": [DataSet("one", pair("contradiction"))], "steps": 10}
    start = str(tmp_path / "model")
    tune(**again, base=start, out="with")
    tune(**again, base=start, out="without", contradiction_unlikelihood=0)
    assert surprise("with") > surprise("without") + 2


def test_sets_are_drawn_by_weight_and_each_is_scored(tune, monkeypatch):
    from socialbot.nlg.tuning.teacher import Teacher

    drawn = Counter()

    def note(_teacher, scene, *_):
        drawn[scene.cues[0].text] += 1
        return {}

    def many(reply, count):
        return [Dialogue.of_reply(["tea"], reply, id=str(n)) for n in range(count)]

    monkeypatch.setattr(Teacher, "losses", note)
    sets = [
        DataSet("small", many("Small.", 10), 3),
        DataSet("large", many("Large.", 40), 1),
        DataSet("watched", many("Watched.", 10), 0),
    ]
    scores = tune(sets, batch=500)
    assert [score.name for score in scores] == ["small", "large", "watched"]
    assert drawn["Small."] == pytest.approx(750, abs=50)
    assert drawn["Small."] + drawn["Large."] == 1000


def test_held_out_dialogues_are_never_trained_on(tune):
    many = [Dialogue.of_reply(["tea"], "Tea is calming.", id=str(n)) for n in range(20)]
    secret = [Dialogue.of_reply(["tea"], "Zq!", id=d.id) if d.is_held_out else d for d in many]
    (score,) = tune([DataSet("set", secret)], steps=20)
    assert score.replies == sum(each.is_held_out for each in many) > 0
    assert score.after > 100
