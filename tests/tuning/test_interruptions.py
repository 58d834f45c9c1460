"""Whatever happens to a run, the model in use is whole and the work done is kept."""

import json
import os
import shutil
from pathlib import Path

import pytest

from socialbot import Message, Prompt
from socialbot.errors import ContentError, ModelError, SocialbotError
from socialbot.nlg.tuning import DataSet

EVERYTHING = {"steps": 4, "distractors": 1, "controls": True, "token_unlikelihood": 1}


@pytest.fixture(autouse=True)
def _checkpoint_at_every_step(monkeypatch):
    monkeypatch.setattr("socialbot.nlg.tuning.trainer.CHECKPOINT_SECONDS", 0)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def stop_at(step):
    def report(now):
        if now.step == step:
            raise KeyboardInterrupt

    return report


def surprise(generator):
    return generator.judge(Prompt("", [Message("user", "tea")]), ["Tea is calming."])[0].surprise


def test_a_resumed_run_ends_with_the_very_same_model(tune, tmp_path):
    tune(out="unbroken", **EVERYTHING)
    tune()
    in_use = contents(tmp_path / "model")
    with pytest.raises(KeyboardInterrupt):
        tune(report=stop_at(2), **EVERYTHING)
    assert contents(tmp_path / "model") == in_use

    reports = []
    tune(report=reports.append, **EVERYTHING)
    assert [now.step for now in reports] == [2, 3, 4]
    assert contents(tmp_path / "model") == contents(tmp_path / "unbroken")
    assert contents(tmp_path / "model.training" / "previous") == in_use


def test_another_run_does_not_take_up_or_discard_a_checkpoint_unasked(tune, statements, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        tune(report=stop_at(1))
    for change in ({"seed": 1}, {"sets": [DataSet("statements", statements[1:])]}):
        with pytest.raises(ContentError, match=r"other data or options.*--restart"):
            tune(**change)
    (tmp_path / "model.training" / "checkpoint.safetensors").write_bytes(b"cut short")
    with pytest.raises(ContentError, match=r"damaged.*--restart"):
        tune()
    assert tune(restart=True)


def test_a_full_disk_leaves_the_old_model_and_the_finished_work(tune, tmp_path, monkeypatch):
    def fill(_student, folder):
        (folder / "model.safetensors").write_bytes(b"half")
        raise OSError(28, "No space left on device")

    tune()
    in_use, reports = contents(tmp_path / "model"), []
    with monkeypatch.context() as patch, pytest.raises(ContentError, match="No space left"):
        patch.setattr("socialbot.nlg.tuning.student.Student.save", fill)
        tune(seed=1)
    assert contents(tmp_path / "model") == in_use
    tune(seed=1, report=reports.append)
    assert [now.step for now in reports] == [2]


def test_a_run_killed_between_its_two_renames_leaves_the_old_model_serving(tune, serve, tmp_path):
    tune()
    in_use, before = contents(tmp_path / "model"), surprise(serve())
    (tmp_path / "model").rename(tmp_path / "model.training" / "replaced")
    assert surprise(serve()) == before
    with pytest.raises(KeyboardInterrupt):
        tune(report=stop_at(0))
    assert contents(tmp_path / "model") == in_use


def test_a_retrained_folder_is_converted_again_even_with_the_same_times(tune, serve, tmp_path):
    def loaded():
        for path in (tmp_path / "model").iterdir():
            os.utime(path, (0, 0))
        return serve()

    tune(steps=1)
    old = loaded()
    before = surprise(old)
    tune(steps=9)
    assert surprise(loaded()) < before == surprise(old)
    assert sum(map(Path.is_dir, (tmp_path / "cache" / "generators").iterdir())) == 1


def test_a_model_can_be_trained_further_in_place(tune, serve, tmp_path):
    (first,) = tune(**EVERYTHING)
    (second,) = tune(**EVERYTHING, base=str(tmp_path / "model"))
    assert second.before == pytest.approx(first.after, rel=0.05)
    assert second.after < first.after
    assert len(serve().format.special) == 2 + 7


def test_a_folder_that_training_did_not_make_is_left_alone(tune, tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "thesis.txt").write_text("years of work")
    with pytest.raises(ContentError, match="did not make it"):
        tune()
    assert contents(tmp_path / "model") == {"thesis.txt": b"years of work"}


def test_two_runs_cannot_share_a_folder(tune):
    with pytest.raises(ContentError, match="another run"):
        tune(report=lambda _: tune())


def test_a_run_that_diverges_writes_no_model(tune, tmp_path, monkeypatch):
    monkeypatch.setattr("socialbot.nlg.tuning.losses.choice", lambda scores: scores[0] / 0)
    with pytest.raises(ModelError, match="diverged"):
        tune(distractors=1)
    assert not (tmp_path / "model").exists()


def test_a_base_that_could_not_be_served_is_refused_before_training(tune, base, tmp_path):
    config = shutil.copytree(base, tmp_path / "other") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_bytes()) | {"model_type": "gpt2"}))
    with pytest.raises(ModelError, match="model_type is 'gpt2'"):
        tune(base=str(config.parent), report=stop_at(0))


@pytest.mark.parametrize("weight", [0, -1, float("nan")])
def test_a_weight_that_draws_nothing_is_refused(tune, statements, weight):
    with pytest.raises(SocialbotError, match="weight"):
        tune([DataSet("statements", statements, weight)])
