import pytest

from socialbot import Content, ContentError
from socialbot.modules.story.plots import Book

BOOK = Book.read(Content().file("knowledge/story.yml"))


@pytest.mark.parametrize("choice", ["the first one", "the second one"])
@pytest.mark.parametrize("plot", BOOK.plots)
def test_every_plot_uses_all_the_users_ideas_and_ends(chat, plot, choice):
    chat.say(f"tell me a {BOOK.plots[plot].words[0]} story")
    ideas = [
        "a dragon called pip",
        "in a submarine",
        choice,
        "how about a tuba",
        "a walrus",
        choice,
    ]
    replies = [chat.say(idea) for idea in ideas]
    assert {reply.module for reply in replies} == {"story"}
    ending = replies[-1].text
    assert ending.endswith("The end.")
    assert "the submarine" in ending
    assert "the tuba" in ending or "the walrus" in ending
    told = " ".join(reply.text for reply in replies)
    assert all(idea in told for idea in ("Pip", "a tuba", "a walrus"))


def test_an_early_choice_comes_back_at_the_end(chat):
    for said in ["tell me an adventure story about my cat", "a farm", "take the river"]:
        chat.say(said)
    chat.say("a giant")
    chat.say("socks")
    assert "grateful turtle" in chat.say("save the giant").text


def test_a_user_with_no_ideas_still_gets_a_whole_story(chat):
    chat.say("tell me a story")
    replies = [chat.say(said) for said in ["i don't know", "you choose", "whatever"] * 2]
    assert replies[-1].text.endswith("The end.")


def test_a_question_in_the_middle_is_answered_and_the_story_goes_on(chat):
    chat.say("tell me a story")
    chat.say("a robot")
    assert "Lima" in chat.say("what is the capital of peru").text
    assert "the robot" in chat.say("a windmill").text.lower()


def test_the_users_words_are_never_a_template(chat):
    chat.say("tell me a story")
    chat.say("a {place} robot")
    assert chat.say("a windmill").module == "story"


def test_talk_of_stories_is_no_request_for_one(chat):
    assert chat.say("i love toy story").module != "story"


def test_a_plot_that_uses_an_unknown_scene_is_refused(tmp_path):
    path = tmp_path / "story.yml"
    path.write_text(Content().file("knowledge/story.yml").read_text().replace("{bait}", "{bate}"))
    with pytest.raises(ContentError, match="no earlier scene is called 'bate'"):
        Book.read(path)


def test_a_story_is_picked_up_after_another_topic(chat):
    chat.say("tell me a story about santa")
    chat.say("let's talk about food")
    assert "there lived Santa" in chat.say("back to the story").text
