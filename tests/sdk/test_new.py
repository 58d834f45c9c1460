"""What a new author does first: make a bot, test it, and save a conversation as a test."""

import subprocess
import sys

import pytest

from socialbot import ContentError

QUICK = "home: .data\ndisabled_modules: [samples, small_talk]\n"


def test_a_new_bot_passes_its_checks_and_tests_at_once(run, tmp_path, monkeypatch):
    assert "socialbot chat --bot 'my bot' --reload" in run("new", "my bot").output
    assert run("check", "--strict", "--bot", "my bot").output == "The bot loads. No faults found.\n"
    monkeypatch.chdir(tmp_path / "my bot")
    result = run("test")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "5 passed, 0 failed.")
    assert not (tmp_path / "my bot/.data").exists()


def test_new_overwrites_nothing(run, scaffold):
    (scaffold / "bot.yml").write_text("mine")
    result = run("new", "bot")
    assert isinstance(result.exception, ContentError)
    assert "not empty" in str(result.exception)
    assert (scaffold / "bot.yml").read_text() == "mine"


def test_a_failing_test_shows_the_conversation_the_difference_and_the_line(run, scaffold, write):
    tests = """
        wrong words:
          - user: let's talk about gardening
          - user: mostly tomatoes
            bot: Was it a great year?
            module: food
        wrong slot:
          - user: book a visit for two people
            slots: {guests: 3}
            never: which day
            event: visit_booked
        a module raises:
          - user: let's talk about volcanoes
            never: lava
        """
    broken = """
        from socialbot import Topic
        volcanoes = Topic("volcanoes", ["let's talk about volcanoes"], offered=False)
        volcanoes.opener(lambda turn: 1 / 0)
        """
    write({"bot.yml": QUICK, "tests/wrong.yml": tests, "modules/volcanoes.py": broken})
    result = run("test", "--bot", "bot", "bot/tests/wrong.yml")
    assert result.exit_code == 1
    for expected in (
        "bot/tests/wrong.yml, line 3: wrong words",
        "user> mostly tomatoes\n    bot>  Ooh, tomatoes! Was it a good year?",
        "- Was it a great year?",
        "+ Was it a good year?",
        "module:\n    - food\n    + garden",
        "- {'guests': '3'}\n    + {'guests': '2'}",
        "never: the reply holds 'which day'",
        "event:\n    - visit_booked\n    + none",
        'volcanoes.py", line 3',
        "ZeroDivisionError",
        "0 passed, 3 failed.",
    ):
        assert expected in result.output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a:\n  - usr: hi", "line 2: a.0: 'usr' is unknown. Did you mean 'user'?"),
        ("a:\n  - user: hi\n  - bot: hello", "line 3: a.1: Put `bot:` under the `- user:` line"),
        ("a:\n  - user: hi", "line 1: a: this test expects nothing"),
        ("a:\n  - user: hi\n    bot:", "line 3: a.0.bot.0: String should have at least 1"),
        ("given:\n  now: soon\na:\n  - {user: hi, bot: x}", "line 2: given.now"),
    ],
)
def test_a_test_that_could_only_mislead_is_refused(run, write, text, message):
    write({"tests/t.yml": text})
    result = run("test", "--bot", "bot")
    assert result.exit_code == 1
    assert message in result.output


def test_finding_no_tests_is_a_failure(run, write):
    write({"bot.yml": ""})
    assert "There are no tests" in str(run("test", "--bot", "bot").exception)


def test_a_saved_conversation_passes_until_the_bot_changes(run, scaffold, write):
    write({"bot.yml": QUICK})
    lines = "/save", "book a visit tomorrow", "no: 12:30 #1", "my password is hunter22", "cancel"
    lines += "let's talk about gardening", "no", "/save ../A Visit", "/save a visit"
    output = run("chat", "--bot", "bot", typed="\n".join(lines)).output
    assert output.startswith("There is no conversation to save yet.")
    assert "differs" not in output
    saved = (scaffold / "tests/a_visit.yml").read_text()
    assert (scaffold / "tests/a_visit_2.yml").exists()
    assert "hunter22" not in saved
    assert run("test", "--bot", "bot", "bot/tests/a_visit.yml").exit_code == 0

    wording = scaffold / "templates/garden.yml"
    wording.write_text(wording.read_text().replace("fond of", "mad about"))
    assert "- I'm fond of" in run("test", "--bot", "bot", "bot/tests/a_visit.yml").output


def test_pytest_leaves_other_projects_alone(tmp_path):
    (tmp_path / "data.yml").write_text("a: b")
    (tmp_path / "test_other.py").write_text(
        "import sys, pytest\n"
        "def test_other(request):\n"
        "    assert request.config.pluginmanager.has_plugin('socialbot')\n"
        "    assert 'socialbot' not in sys.modules\n"
        "    with pytest.raises(pytest.FixtureLookupError):\n"
        "        request.getfixturevalue('chat')\n"
    )
    result = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert b"1 passed" in result.stdout
