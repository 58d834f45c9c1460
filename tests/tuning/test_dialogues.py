import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot.errors import ContentError
from socialbot.nlg.tuning import Dialogue, Line, read_dialogues
from socialbot.nlg.tuning.scenes import MAX_BYTES, scenes_of, tidy

GOOD = b'{"turns": [{"speaker": "user", "text": "hi"}, {"speaker": "bot", "text": "Hello."}]}\n'


def test_files_are_read_as_people_save_them(tmp_path):
    (tmp_path / "plain.jsonl").write_bytes(GOOD * 2)
    odd = GOOD.replace(b'"bot"', b'"Bot", "mood": 3').replace(b"]}\n", b'], "persona": null}\r\n')
    (tmp_path / "odd.GZ").write_bytes(gzip.compress(b"\xef\xbb\xbf" + odd + b"\r\n" + odd.strip()))
    assert read_dialogues(tmp_path / "odd.GZ") == read_dialogues(tmp_path / "plain.jsonl")


def test_a_labelled_reply_is_the_only_lesson_of_its_row(tmp_path):
    row = {"context": ["I have no cat.", "Why?"], "text": "My cat bites.", "label": "contradiction"}
    (tmp_path / "rows.jsonl").write_text(json.dumps(row))
    (scene,) = scenes_of(read_dialogues(tmp_path / "rows.jsonl"))
    (cue,) = scene.cues
    assert (cue.text, cue.contradicts) == ("My cat bites.", True)
    assert [message.role for message in cue.messages] == ["assistant", "user"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (GOOD[:30], "not valid JSON"),
        (b"[1]", "one JSON object"),
        (b'{"text": "hi"}', "turns: Field required"),
        (b'{"turns": "hi"}', "turns: it should be a list"),
        (GOOD.replace(b"bot", b"robot"), "turns.1.speaker: Input should be 'user' or 'bot'"),
        (GOOD.replace(b'"hi"', b"null"), "turns.0.text"),
        (GOOD.replace(b"]}", b'], "persona": "I row."}'), "persona: it should be a list"),
        (b'{"text": "hi", "context": [], "label": "toxic"}', "'consistent' or 'contradiction'"),
        (GOOD.replace(b"hi", b"caf\xe9"), "not UTF-8"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="deep"),
        pytest.param(b"x" * 1_000_001, "longer than 1,000,000 bytes", id="long"),
    ],
)
def test_a_malformed_line_is_named(tmp_path, line, cause):
    (tmp_path / "chat.jsonl").write_bytes(GOOD + b"\n" + line + b"\n" + GOOD)
    with pytest.raises(ContentError, match=f"chat.jsonl, line 3: .*{cause}"):
        read_dialogues(tmp_path / "chat.jsonl")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("cut.gz", gzip.compress(GOOD * 9, mtime=0)[:-9], "not a whole gzip file"),
        ("plain.gz", GOOD, "not a whole gzip file"),
        ("empty.jsonl", b"", "no reply"),
        ("users.jsonl", GOOD.replace(b"bot", b"user"), "no reply"),
        ("missing.jsonl", None, "cannot be read"),
    ],
)
def test_an_unusable_file_is_refused(tmp_path, name, data, cause):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(ContentError, match=cause):
        read_dialogues(tmp_path / name)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("oh , nice ! i row on sundays", "Oh, nice! I row on sundays."),
        ("me too . what do you row", "Me too. What do you row?"),
        ("Try .NET, e.g. on an iPad.", "Try .NET, e.g. on an iPad."),
        ("Short one. " + "Long " * 100, "Short one."),
    ],
)
def test_replies_are_taught_as_whole_written_sentences(written, spoken):
    assert tidy(written) == spoken


@given(st.lists(st.tuples(st.sampled_from(["user", "bot"]), st.text(max_size=300)), max_size=40))
def test_every_reply_is_taught_once_with_a_history_of_bounded_size(turns):
    lines = [Line(speaker=speaker, text=text) for speaker, text in turns]
    cues = [cue for scene in scenes_of([Dialogue(turns=lines)]) for cue in scene.cues]
    assert [cue.text for cue in cues] == [tidy(line.text) for line in lines if line.is_lesson]
    for cue in cues:
        assert len(cue.messages) < 16
        assert all(len(message.text.encode()) <= MAX_BYTES + 1 for message in cue.messages)


def test_a_long_dialogue_keeps_the_latest_turns():
    (scene,) = scenes_of([Dialogue.of_reply([f"Turn {n}." for n in range(35)], "Yes.")])
    assert [said.text for said in scene.cues[0].messages] == [f"Turn {n}." for n in range(24, 35)]
