"""Every numbered example runs."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
BOTS = sorted(path.parent for path in EXAMPLES.glob("0*/bot.yml"))


@pytest.mark.parametrize("folder", BOTS[1:], ids=lambda folder: folder.name)
def test_an_example_passes_its_conversation_tests(run, folder):
    result = run("test", "--bot", str(folder))
    assert result.exit_code == 0, result.output


def test_pytest_runs_the_first_examples_yaml_and_python_tests_with_no_set_up(tmp_path):
    (tmp_path / "pytest.ini").touch()
    command = [sys.executable, "-B", "-m", "pytest", "-c", tmp_path / "pytest.ini", BOTS[0]]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "3 passed" in result.stdout


def test_an_installed_package_adds_its_module_and_wording(load_bot, tmp_path, monkeypatch):
    package = EXAMPLES / "05_package"
    project = tomllib.loads((package / "pyproject.toml").read_text())["project"]
    [(group, points)] = project["entry-points"].items()
    record = tmp_path / "site/socialbot_dice-0.1.0.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: socialbot-dice\nVersion: 0.1.0\n")
    (record / "entry_points.txt").write_text(f"[{group}]\ndice = {points['dice']}\n")
    monkeypatch.syspath_prepend(record.parent)
    monkeypatch.syspath_prepend(package)
    files = {"bot.yml": "disabled_modules: [small_talk, samples]"}
    assert load_bot(files).chat().say("please roll a die").text.startswith("You rolled")
    reworded = load_bot({"templates/dice.yml": "rolled: It shows {{ number }}."})
    assert reworded.chat().say("please roll a die").text.startswith("It shows")


def test_the_host_program_gets_its_event(capsys, monkeypatch):
    monkeypatch.setenv("SOCIALBOT_DEADLINE", "60")
    runpy.run_path(str(EXAMPLES / "06_host/host.py"))
    assert "event: heating {'degrees': 21}" in capsys.readouterr().out
