"""Conversations with the neural module. A server supplies samples where a test needs set words."""

import pytest

from socialbot import sentences

REMARK = "i repaired the garden fence this afternoon"


@pytest.fixture
def chat(load_bot, server):
    return load_bot(generator=server.url).chat(seed=1)


def test_the_real_model_answers_news_in_kind_and_repeatably(load_bot):
    bot = load_bot(generator="auto")
    sad = bot.chat(seed=1).say("my brother was laid off and he is really upset")
    assert sad.module == "neural"
    assert any(
        word in sad.text.lower() for word in ("sorry", "oh no", "tough", "hard", "difficult")
    )
    assert len(sentences(sad.text)) == 2 and sad.text.endswith("?")
    assert bot.chat(seed=1).say("my brother was laid off and he is really upset").text == sad.text


def test_the_specific_honest_sample_wins(chat, server):
    server.replies = [
        "That's great. How about you?",
        "I fixed my own fence last year. Was it hard?",
        "Mending a fence is satisfying work. What had happened to it?",
        "I can assist with fences. What do you need?",
    ]
    reply = chat.say(REMARK)
    assert reply.module == "neural"
    assert reply.text == "Mending a fence is satisfying work. What had happened to it?"


def test_a_good_reaction_is_joined_to_another_samples_good_question(chat, server):
    server.replies = [
        "A sturdy fence is a fine thing. Shall I order paint?",
        "My fence is broken too. What broke it, and who helped?",
    ]
    assert chat.say(REMARK).text == "A sturdy fence is a fine thing. What broke it?"


def test_cheer_is_dropped_when_most_samples_hear_bad_news(chat, server):
    server.replies = [
        "A flooded cellar, how exciting! What was in the cellar?",
        "Oh no, how awful. What got wet?",
        "I'm sorry to hear that. What got wet?",
    ]
    reply = chat.say("our cellar flooded and everything is ruined")
    assert reply.module == "neural" and "exciting" not in reply.text


def test_the_third_reply_running_asks_nothing_and_none_repeats(chat, server):
    server.replies = ["Fences take a beating. What broke it?"]
    chat.say(REMARK)
    server.replies += ["Wind is hard on wood. How long did the job take?"]
    second = chat.say("the wind pushed a post over")
    server.replies += ["An hour is quick for a post. Who held it straight?"]
    third = chat.say("it took about an hour in total")
    assert second.text == "Wind is hard on wood. How long did the job take?"
    assert third.text == "An hour is quick for a post."


def test_a_thread_that_runs_dry_gives_way_to_a_new_subject(chat, server):
    server.replies = ["Fences take a beating. What broke it?"]
    chat.say(REMARK)
    server.replies = ["Wind is hard on wood. Was the post rotten?"]
    chat.say("the wind pushed a post over")
    server.requests.clear()
    reply = chat.say("no")
    assert not server.requests and reply.text.endswith("?")


def test_the_prompt_holds_the_persona_and_the_last_four_exchanges(load_bot, server):
    server.replies = ["Fences take a beating."]
    bot = load_bot(generator=server.url)
    chat = bot.chat(seed=1)
    said = [
        f"the {part} of the fence was rotten" for part in ("top", "end", "post", "rail", "gate")
    ]
    for text in [REMARK, *said]:
        chat.say(text)
    system, *messages = server.requests[-1][2]["messages"]
    assert bot.name in system["content"]
    assert [message["content"] for message in messages if message["role"] == "user"] == said


@pytest.mark.parametrize(
    "sample", ["I built one with my dad. Was it hard?", "Fences are", (500, b"")]
)
def test_another_module_speaks_when_no_sample_will_do(chat, server, sample):
    server.replies = [sample]
    reply = chat.say(REMARK)
    assert server.requests and reply.text and reply.module != "neural"


def test_the_generator_is_not_asked_about_politics(chat, server):
    server.replies = ["Good for you!"]
    reply = chat.say("i posted my ballot this afternoon")
    assert "politics" in reply.text or "debate" in reply.text
    assert not server.requests


def test_without_a_generator_neural_does_not_bid(bot):
    assert "neural" not in {bid.module for bid in bot.chat(seed=1).say(REMARK).trace.bids}
