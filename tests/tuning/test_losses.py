"""Each loss by hand, and then the packed pass against transformers reading one reply at a time."""

import math
from random import Random

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForCausalLM

from socialbot import Prompt
from socialbot.nlg.generation.checkpoint import Checkpoint
from socialbot.nlg.tuning import Dialogue, Line, Recipe, losses
from socialbot.nlg.tuning.conditions import Conditions
from socialbot.nlg.tuning.packing import Pack
from socialbot.nlg.tuning.scenes import scenes_of
from socialbot.nlg.tuning.student import Student
from socialbot.nlg.tuning.teacher import Teacher


def test_likelihood_of_a_half_and_a_quarter_is_log_eight():
    assert losses.likelihood(torch.tensor([0.5, 0.25]).log()) == pytest.approx(math.log(8))


def test_unlikelihood_of_a_half_and_three_quarters_is_log_eight():
    assert losses.unlikelihood(torch.tensor([0.5, 0.75]).log()) == pytest.approx(math.log(8))


def test_unlikelihood_of_a_certain_token_is_finite():
    assert 10 < losses.unlikelihood(torch.zeros(1)) < 20


def test_choosing_at_odds_of_two_to_one_to_five_costs_log_four():
    assert losses.choice(torch.tensor([2.0, 1, 5]).log()) == pytest.approx(math.log(4))


def test_a_used_token_is_unwanted_unless_it_is_the_right_one():
    assert losses.used_tokens({9}, [1, 2, 1, 9]) == [{9}, {9, 1}, {9, 2}, {1, 2}]


def test_only_the_second_coming_of_an_ngram_is_unwanted():
    found = losses.repeated_ngrams([[7, 8], [9]], [1, 2, 3, 1, 2, 7, 8, 9], size=2)
    assert found == [set(), set(), set(), {1}, {2}, {7}, {8}, set()]


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), min_size=1, max_size=6))
def test_in_a_pack_each_token_sees_just_its_own_past_and_none_is_stored_twice(sequences):
    pack = Pack()
    placed = [pack.add(sequence) for sequence in sequences]
    for sequence, places in zip(sequences, placed, strict=True):
        assert [pack.tokens[place] for place in places] == sequence
        for position, place in enumerate(places):
            assert pack.positions[place] == position
            assert pack.visible()[place].nonzero()[0].tolist() == places[: position + 1]
    assert len(pack.tokens) == len({tuple(s[: n + 1]) for s in sequences for n in range(len(s))})


def test_control_tokens_describe_the_reply():
    replies = ["Thanks, that is great!", "Why would you do that?", "Octopuses adore jellyfish."]
    thanks, why, octopuses = map(Conditions(replies).tokens, replies)
    assert {"<|polite|>", "<|statement|>"} <= set(thanks)
    assert {"<|blunt|>", "<|question|>"} <= set(why)
    assert "<|specific|>" in octopuses
    late = Conditions(replies).tokens("Hello. I row. Do you?")
    assert not {"<|question|>", "<|statement|>"} & set(late)


@pytest.fixture
def pupil(base, monkeypatch):
    monkeypatch.setattr("socialbot.nlg.tuning.student._has_bf16", lambda _: False)
    monkeypatch.setattr("socialbot.nlg.tuning.teacher._RAMBLE_SHARE", 1)

    def make(**options):
        recipe = Recipe(**{"distractors": 0} | options)
        student = Student(Checkpoint(str(base)), recipe, torch.device("cpu"))
        return student, Teacher(student, recipe, [])

    return make


@pytest.fixture(scope="module")
def plain(base):
    return AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32).requires_grad_(False)


def chances(model, prompt, reply):
    return model(torch.tensor([prompt + reply])).logits[0, len(prompt) - 1 : -1].softmax(1)


def scene_of(*texts, **last):
    lines = [Line(speaker=["user", "bot"][at % 2], text=text) for at, text in enumerate(texts)]
    lines[-1] = lines[-1].model_copy(update=last)
    return scenes_of([Dialogue(turns=lines)])[0]


def test_one_pass_gives_the_language_token_and_contradiction_losses(pupil, plain):
    student, teacher = pupil(token_unlikelihood=1)
    scene = scene_of(
        "tea", "Tea is calming.", "rain", "Rain is cosy.", "tea", "Which tea?",
        label="contradiction",
    )  # fmt: skip
    language, tokens, used = [], [], []
    for cue in scene.cues[:2]:
        reply = student.format.reply(cue.text)
        rows = chances(plain, student.format.prompt(Prompt("", cue.messages)), reply)
        for row, token in zip(rows.tolist(), reply, strict=True):
            language.append(-math.log(row[token]))
            tokens.append(sum(-math.log(1 - row[other]) for other in set(used) - {token}))
            used += [token] * (token != student.format.end)
    wrong = student.format.words("Which tea?")
    rows = chances(plain, student.format.prompt(Prompt("", scene.cues[2].messages)), wrong)
    against = [-math.log(1 - row[token]) for row, token in zip(rows.tolist(), wrong, strict=True)]

    found = {name: loss.item() for name, loss in teacher.losses(scene, [], Random(0)).items()}
    worked = {"language": language, "tokens": tokens, "contradictions": against}
    assert found == pytest.approx({n: sum(v) / len(v) for n, v in worked.items()}, rel=1e-3)


def test_the_choice_loss_reads_each_candidate_at_its_end(pupil, plain):
    student, teacher = pupil(distractors=2)
    offered = ("Tea is calming.", "Tea is cosy.", "Which loaf?")
    scene = scene_of("tea", offered[0], candidates=offered[::-1])
    prompt = student.format.prompt(Prompt("", scene.cues[0].messages))
    odds = []
    for reply in map(student.format.reply, offered):
        state = plain.model(torch.tensor([prompt + reply])).last_hidden_state[0, -1]
        chance = chances(plain, prompt, reply)[range(len(reply)), reply].double().prod().item()
        odds.append(math.exp((state @ student.fits[0]).item()) * chance ** (2 / len(reply)))
    found = teacher.losses(scene, [], Random(0))["choice"].item()
    assert found == pytest.approx(-math.log(odds[0] / sum(odds)), rel=1e-4)


def test_the_control_loss_weighs_a_reply_after_its_token_and_the_opposite(
    pupil, monkeypatch, tmp_path
):
    student, teacher = pupil(controls=True)
    monkeypatch.setattr(Conditions, "tokens", lambda *_: ["<|question|>"])
    monkeypatch.setattr("socialbot.nlg.tuning.conditions._KEPT", 1)
    scene = scene_of("tea", "Which tea?")
    found = teacher.losses(scene, [], Random(0))

    student.save(tmp_path)
    saved = AutoModelForCausalLM.from_pretrained(tmp_path, dtype=torch.float32)
    prompt = student.format.prompt(Prompt("", scene.cues[0].messages))
    reply, spell = student.format.reply("Which tea?"), student.format.tokenizer.token_to_id
    free, right, wrong = (
        chances(saved, prompt + tokens, reply)[range(len(reply)), reply].double().prod().item()
        for tokens in ([], [spell("<|question|>")], [spell("<|statement|>")])
    )
    assert found["controls"].item() == pytest.approx(-math.log(right / (right + wrong)), abs=0.02)
    assert found["language"].item() == pytest.approx(-math.log(free * right) / 2 / len(reply), 0.01)


def test_the_ngram_loss_is_on_what_greedy_decoding_would_repeat(pupil, plain):
    student, teacher = pupil(ngram_unlikelihood=1)
    scene, special = scene_of("tea", "Tea is calming.", "rain", "Rain is cosy."), [0, 1]
    with torch.no_grad():  # narrow the vocabulary, so that a random model repeats itself
        heads = plain.lm_head.weight, student._model.lm_head.weight
        whole = heads[0].clone()
        for head in heads:
            head[5:] = 0
    prompts = [student.format.prompt(Prompt("", cue.messages)) for cue in scene.cues]
    total, rambles = 0, []
    for prompt in prompts:
        said = []
        for _ in range(32):
            row = chances(plain, prompt, [*said, 0])[-1]
            row[special] = 0
            said.append(int(row.argmax()))
        rambles.append(said)
        grams = [said[at : at + 4] for at in range(29)]
        again = {at + n for at, gram in enumerate(grams) if gram in grams[:at] for n in range(4)}
        rows = chances(plain, prompt, said)
        total -= sum(math.log(1 - rows[at, said[at]]) for at in again)
    heads[0].copy_(whole)
    assert student.ramble(prompts, 32) == rambles
    assert total > 0
    assert teacher.losses(scene, [], Random(0))["n-grams"].item() == pytest.approx(total / 64, 1e-3)


def test_the_persona_comes_in_a_new_order_each_time(pupil, monkeypatch):
    student, teacher = pupil()
    seen, spell = set(), student.format.prompt
    monkeypatch.setattr(student.format, "prompt", lambda p: seen.add(p.system) or spell(p))
    (scene,) = scenes_of([Dialogue.of_reply(["tea"], "Yes.", persona=["i row .", "I knit."])])
    for seed in range(8):
        teacher.losses(scene, [], Random(seed))
    assert seen == {"I row. I knit.", "I knit. I row."}
