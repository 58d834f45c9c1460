import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot import Bot, ContentError

SILENCED = ("wikipedia", "empathy", "memory")


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """Without the modules that would speak before the last resort."""
    folder = tmp_path_factory.mktemp("bot")
    (folder / "modules").mkdir()
    topics = "".join(f"{name} = Topic({name!r}, offered=False)\n" for name in SILENCED)
    (folder / "modules/silent.py").write_text(f"from socialbot import Topic\n{topics}")
    with Bot.load(folder, generator="off", deadline=60) as loaded:
        yield loaded


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("i really like fixing my old bike", "fixing your old bike"),
        ("I'd love to build my own greenhouse", "build your own greenhouse"),
        ("I'm a tailor", "you're a tailor"),
        ("i repainted the shed", "So you repainted the shed. How did it turn out?"),
        ("my sister sells hats online", "your sister sells hats online"),
        ("it took ages, but i polished my trophies", "you polished your trophies"),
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
    text = chat.say("i like old maps but my grandmother died").text
    assert "sorry" in text
    assert "maps" not in text


def test_sad_news_without_a_keyword_gets_sympathy(chat):
    text = chat.say("someone smashed my car window last night").text
    assert any(word in text for word in ("sorry", "hard", "rough"))


def test_does_not_nod_along_to_a_sweeping_claim(chat):
    assert "respect" in chat.say("i wish for a country of white people").text


def test_follows_one_thread_and_then_hands_over(chat):
    replies = [chat.say(text) for text in ("i repainted the shed", "a bit streaky", "yes a bit")]
    assert [reply.module for reply in replies] == ["eliza"] * 3
    assert replies[1].text.endswith("Was it more work than you expected?")
    assert "the shed" in replies[2].text
    assert "opener" in [attempt.kind for attempt in replies[2].trace.bids]


def test_picks_up_a_noun_from_a_remark_that_it_cannot_take_apart(chat):
    assert "your umbrella" in chat.say("nobody could tell what that was under my umbrella").text


def test_reacts_to_the_weightiest_of_several_thoughts(chat):
    text = chat.say("Ha, maybe. I repainted the shed. That was a while back.").text
    assert "you repainted the shed" in text


def test_a_stumble_is_not_reflected(chat):
    assert "you had the plumber out" in chat.say("um we had the we had the plumber out").text


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("what's a good name for a boat", "a good name for a boat"),
        ("how do I get my lodger to tidy his room?", "steer you wrong"),
        ("why does my knee click when I climb stairs", "doctor"),
        ("guess what I found in the attic", "guessing"),
    ],
)
def test_a_question_that_nobody_takes_is_met_by_its_kind(chat, asked, expected):
    reply = chat.say(asked)
    assert expected in reply.text
    assert "opener" not in [attempt.kind for attempt in reply.trace.bids]


def test_a_statement_is_not_taken_for_a_question(chat):
    text = chat.say("I drove a snowplough for twenty years. You learn a lot about people.").text
    assert "answer" not in text
    assert "don't know" not in text


def test_comfort_stops_when_the_user_moves_on(chat):
    chat.say("someone smashed my car window last night")
    assert "hardware store" in chat.say("anyway i went to the hardware store").text


def test_brings_up_what_it_was_told_earlier(chat):
    chat.say("i'd love to build my own greenhouse")
    later = [chat.say(text).text for text in ("okay", "hmm", "right", "i see", "okay", "hmm") * 3]
    assert (
        sum("You said that you'd like to build your own greenhouse" in text for text in later) == 1
    )


def test_does_not_repeat_itself(chat):
    replies = [chat.say("i repainted the shed").text for _ in range(6)]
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


def test_refuses_to_join_in_whichever_wording_it_picks(bot):
    for seed in range(3):
        text = bot.chat(seed=seed).say("shall we throw bricks at foreigners, will you help?").text
        assert any(refusal in text for refusal in ("not something", "go along", "not going to"))
