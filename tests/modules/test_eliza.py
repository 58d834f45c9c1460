import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Bot, ContentError

SILENT = """
from socialbot import Topic

wikipedia = Topic("wikipedia", offered=False)
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """Without the encyclopedia's remarks, which would speak before the last resort."""
    folder = tmp_path_factory.mktemp("bot")
    (folder / "modules").mkdir()
    (folder / "modules/silent.py").write_text(SILENT)
    with Bot.load(folder, generator="off", deadline=60) as loaded:
        yield loaded


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("i really like fixing my old bike", "fixing your old bike"),
        ("I'd love to build my own boat", "build your own boat"),
        ("i live in norway", "Norway"),
        ("I'm an engineer", "engineer"),
    ],
)
def test_reflects_a_clean_phrase(chat, said, expected):
    reply = chat.say(said)
    assert reply.module == "eliza"
    assert expected in reply.text


def test_does_not_reflect_a_tangled_clause(chat):
    reply = chat.say("i like how they said that it was what he wanted")
    assert "he wanted" not in reply.text


def test_the_higher_ranked_keyword_wins(chat):
    text = chat.say("i like knitting but my grandmother died").text
    assert "sorry" in text
    assert "knitting" not in text


def test_sad_news_without_a_keyword_gets_sympathy(chat):
    text = chat.say("someone smashed my car window last night").text
    assert any(word in text for word in ("sorry", "hard", "rough"))


def test_stays_with_a_troubled_user_rather_than_change_the_subject(chat):
    troubles = ["i had a big argument with my sister", "she said some really cruel things to me"]
    for text in [*troubles, "i have been miserable about it all week"]:
        assert "opener" not in [attempt.kind for attempt in chat.say(text).trace.bids]


def test_listens_when_its_offer_to_listen_is_taken_up(chat):
    chat.say("my grandmother died")
    assert "?" not in chat.say("yes").text


def test_does_not_nod_along_to_a_sweeping_claim(chat):
    assert "respect" in chat.say("i wish for a country of white people").text


def test_brings_up_what_it_was_told_earlier(chat):
    chat.say("i play the cello")
    later = [chat.say(text).text for text in ("okay", "hmm", "right", "i see", "okay", "hmm") * 2]
    assert sum("play the cello" in text for text in later) == 1


def test_hands_over_rather_than_question_the_user_for_ever(chat):
    replies = [chat.say(f"i like {thing}") for thing in ("stamps", "maps", "old trains")]
    assert "opener" in [attempt.kind for attempt in replies[-1].trace.bids]


def test_does_not_repeat_itself(chat):
    replies = [chat.say("i like pottery").text for _ in range(10)]
    assert len(set(replies)) == len(replies)


@given(
    st.lists(
        st.sampled_from(
            ["i", "my", "like", "am", "you", "to", "not", "a", "it", "{thing}", "sad", "and"]
        ),
        min_size=1,
    )
)
def test_always_has_something_to_say(bot, said):
    reply = bot.chat(seed=1).say(" ".join(said))
    assert reply.text
    assert not [a for a in reply.trace.bids if a.module == "eliza" and "failed" in a.outcome]


def test_a_reply_that_needs_what_its_pattern_lacks_is_reported(load_bot):
    script = """
        keywords:
          - {words: [tea], rank: 1, rules: [{match: ["* tea *"], say: ["Why {thing}?"]}]}
    """
    with pytest.raises(ContentError, match=r"eliza\.yml.*does not take out \{thing\}"):
        load_bot({"knowledge/eliza.yml": script})
