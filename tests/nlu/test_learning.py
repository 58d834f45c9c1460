import textwrap

import pytest
from typer import Typer
from typer.testing import CliRunner

from socialbot.channels.cli.nlu import eval_nlu
from socialbot.channels.cli.train import heads
from socialbot.errors import ContentError
from socialbot.nlu import Context, TrainingData, read_rasa_nlu

TRAVEL = """\
version: "3.1"
nlu:
- intent: book_flight
  examples: |
    - from [Oslo]{"entity": "city", "role": "origin"} to [Rome]{"entity": "city", "role": "goal"}
    - i need a flight to [Paris]{"entity": "city", "role": "goal"}
    - get me a plane from [Lima]{"entity": "city", "role": "origin"}
    - book a flight to [the big apple]{"entity": "city", "role": "goal", "value": "New York"}
- intent: check_in
  examples: |
    - check me in
    - i want to check in with reference [AB1234](reference)
- intent: other
  examples:
  - text: my suitcase is missing
    metadata: {note: one example}
- regex: reference
  examples: |
    - \\b[A-Z]{2}\\d{4}\\b
- lookup: meal
  examples: |
    - vegetarian
    - kosher
- synonym: vegetarian
  examples: |
    - veggie
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("travel")
    (folder / "nlu.yml").write_text(TRAVEL, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def travel(make_nlu, project):
    return make_nlu(read_rasa_nlu([project / "nlu.yml"]))


def slots(heard):
    own = ("city", "reference", "meal")
    return [(e.label, e.role, e.value) for e in heard.entities if e.label in own]


def test_two_examples_teach_an_intent(hear):
    assert hear("can i reserve a table").intent == "book_table"
    assert hear("can i resevre a tabel").intent == "book_table"


@pytest.mark.parametrize(
    "text", ["hello", "who wrote hamlet", "my brother is a pilot", "i like trains", "what's up"]
)
def test_most_talk_is_out_of_scope_without_negative_examples(hear, text):
    assert hear(text).intent is None


def test_a_threshold_of_zero_never_refuses(make_nlu, nlu):
    assert make_nlu(nlu.data, intent_threshold=0).understand("who wrote hamlet").intent


def test_a_bot_without_intents_still_understands(make_nlu):
    heard = make_nlu(TrainingData({}), intent_threshold=0).understand("i love octopuses")
    assert (heard.intent, heard.topic) == (None, "animals")


def test_other_only_shows_what_is_out_of_scope(nlu):
    examples = {"hot": ["it's boiling"], "cold": ["it's freezing"], "other": ["boiling an egg"]}
    classifier = nlu.classifier(examples)
    assert classifier.predict("i'm freezing")[0] == "cold"
    assert classifier.predict("boiling eggs")[0] is None


def test_in_a_rasa_project_other_is_an_intent_and_one_example_is_enough(travel):
    assert travel.understand("you lost my suitcase").intent == "other"


def test_slots_are_learned_for_values_never_seen(travel):
    assert slots(travel.understand("i need a flight from Dublin to Cairo")) == [
        ("city", "origin", "Dublin"),
        ("city", "goal", "Cairo"),
    ]
    assert slots(travel.understand("what a lovely morning")) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("a flight to the big apple", ("city", "goal", "New York")),
        ("it's zx9876", ("reference", None, "zx9876")),
        ("a veggie meal please", ("meal", None, "vegetarian")),
        ("vegitarian please", ("meal", None, "vegetarian")),
    ],
)
def test_synonyms_regexes_and_lookups(travel, text, found):
    assert slots(travel.understand(text)) == [found]


def test_a_bare_answer_fills_the_slot_that_was_asked_for(travel):
    heard = travel.understand("Tallinn", Context(expecting=["city"]))
    assert [label for label, *_ in slots(heard)] == ["city"]


def test_training_is_cached_by_content(make_nlu, tmp_path):
    def trained(*examples):
        make_nlu(TrainingData({"tea": examples}), cache=tmp_path)
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.npz")}

    first = trained("a cup of tea")
    assert trained("a cup of tea") == first
    assert len(trained("a pot of tea")) == len(first) + 1


@pytest.mark.parametrize(
    ("body", "line", "problem"),
    [
        ("- intent: a\n  examples: |\n    - fine\n    no dash\n", 5, "dash"),
        ("- intent: a\n  examples: |\n    - fine\n    - to [Oslo]{entity}\n", 5, "annotation"),
        ("- intent: a\n  examples: |\n    - to [Oslo](city\n", 4, "not closed"),
        ("- regex: a\n  examples: |\n    - (unclosed\n", 4, "regex"),
        ("- intnet: a\n  examples: |\n    - fine\n", 2, "Did you mean 'intent'"),
        ("- intent: a\n", 2, "no examples"),
        ("- intent: a\n examples: [\n", 3, "not valid YAML"),
    ],
)
def test_a_malformed_file_is_refused_with_its_name_and_line(tmp_path, body, line, problem):
    (path := tmp_path / "nlu.yml").write_text(f"nlu:\n{body}", encoding="utf-8")
    with pytest.raises(ContentError, match=rf"nlu\.yml, line {line}: .*{problem}"):
        read_rasa_nlu([path])


def test_a_file_saved_on_windows_reads_the_same(tmp_path, project):
    (path := tmp_path / "nlu.yml").write_bytes(TRAVEL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_rasa_nlu([path]) == read_rasa_nlu([project / "nlu.yml"])


def run(command, *arguments):
    app = Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_eval_shows_accuracy_confusions_and_misses(project, tmp_path):
    tests = """
        nlu:
        - intent: book_flight
          examples: |
            - find me a flight
            - check me in please
        - intent: weather
          examples: |
            - will it rain
        """
    (path := tmp_path / "tests.yml").write_text(textwrap.dedent(tests), encoding="utf-8")
    shown = run(eval_nlu, path, "--bot", project).output
    assert "Accuracy: 66.7% (2 of 3)" in shown
    assert "check me in please" in shown
    assert "find me a flight" not in shown
    assert run(eval_nlu, path, "--bot", project, "--at-least", 90).exit_code


def test_eval_cross_validates_without_a_test_file(project):
    assert "of 6) by 5-fold cross-validation" in run(eval_nlu, "--bot", project).output


def test_train_names_a_missing_folder(tmp_path):
    assert "no such folder" in str(run(heads, tmp_path / "absent").exception)
