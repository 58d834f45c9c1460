import pytest


@pytest.mark.parametrize(
    ("game", "question"),
    [("minecraft", "builder"), ("fortnite", "charge in"), ("chess", "attack early")],
)
def test_the_question_suits_the_kind_of_game(chat, game, question):
    assert question in chat.say(f"i like {game}").text


def test_a_childs_game_is_not_taken_for_the_parents(chat):
    assert "played Minecraft" in chat.say("my son loves minecraft").text


def test_asks_about_a_game_that_it_does_not_know(chat):
    chat.say("let's talk about video games")
    text = chat.say("balatro").text
    assert "Balatro" in text
    assert "alone" in text


def test_offers_a_quiz_and_starts_it(chat):
    for text in ("i like minecraft", "i build castles"):
        chat.say(text)
    assert "quiz?" in chat.say("cool").text
    assert "Question one" in chat.say("sure").text
