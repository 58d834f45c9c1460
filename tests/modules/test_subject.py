"""What every scripted topic does alike."""

import pytest

from socialbot import ContentError, sentences

TOPICS = [
    *("movies", "books", "music", "animals", "sports", "games"),
    *("food", "travel", "holidays", "science", "psychology"),
]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_holds_eight_turns_without_a_repeat_and_cites_a_source(chat, topic):
    replies = [chat.say(f"let's talk about {topic}")]
    while len(replies) < 9:
        was_asked = replies[-1].text.endswith("?")
        replies.append(chat.say("i really don't know" if was_asked else "that's so interesting"))
    assert {reply.module for reply in replies} == {topic}
    spoken = [sentence for reply in replies for sentence in sentences(reply.text)[1:]]
    assert len(spoken) == len(set(spoken))
    assert any(reply.sources for reply in replies)
    assert not all(reply.text.endswith("?") for reply in replies)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_answers_what_about_you_and_keeps_its_place(chat, topic):
    asked = chat.say(f"let's talk about {topic}").reprompt
    reply = chat.say("what about you?")
    assert reply.module == "persona" and len(reply.text.split()) > 5
    assert asked in (reply.reprompt, *sentences(reply.text)) or reply.text.endswith("?")
    assert chat.say("i really don't know").module == topic


def test_flat_answers_bring_a_topic_that_the_user_likes(chat, clock):
    chat.say("i love jazz")
    clock.wait(minutes=60)
    chat.say("let's talk about books")
    replies = [chat.say(flat) for flat in ("dunno", "meh", "whatever")]
    assert "music" in replies[-1].text


def test_nothing_is_asked_for_a_while_after_the_user_tires_of_questions(chat):
    chat.say("let's talk about animals")
    replies = [chat.say(text) for text in ("stop asking questions", "okay", "cool", "i like owls")]
    assert not any("?" in reply.text for reply in replies)


def test_news_after_an_answer_comes_ahead_of_the_script(chat):
    chat.say("let's talk about food")
    reply = chat.say("Noodles, easily. By the way, I'm flying to Lisbon next month!")
    assert "Lisbon" in reply.text


def test_the_script_adds_no_question_to_an_answer_that_was_looked_up(chat):
    chat.say("let's talk about food")
    chat.say("pizza")
    reply = chat.say("Not really. Who wrote Hamlet?")
    assert "Shakespeare" in reply.text and not reply.text.endswith("?")


@pytest.mark.parametrize(
    "remark",
    [
        "She's had a dreadful week, poor thing. I'll drop some soup round on my way to work.",
        "Sorry, I was miles away. The man next door is drilling and my coffee has gone cold.",
    ],
)
def test_a_passing_word_starts_no_topic(chat, remark):
    assert chat.say(remark).module != "food"


def test_a_one_word_answer_stays_with_the_topic_that_asked(chat):
    chat.say("let's talk about sports")
    chat.say("tennis")
    assert chat.say("watch").module == "sports"


def test_a_request_for_a_fact_gets_one(chat):
    assert chat.say("tell me a fun fact about animals").sources


def test_a_point_that_leads_nowhere_is_named_with_its_line(load_bot):
    script = "points:\n  ink:\n    ask: Pen or pencil?\n    then: quill\n"
    with pytest.raises(ContentError, match=r"books\.yml, line 2: .*'quill'"):
        load_bot({"knowledge/topics/books.yml": script})


def test_a_question_beside_a_wish_for_the_subject_is_answered(chat):
    assert "Lisbon" in chat.say("What's the capital of Portugal? I'm planning a trip.").text


def test_a_short_question_after_an_answer_is_not_buried(chat):
    chat.say("recommend a western")
    text = chat.say("nope. is it violent").text
    assert "don't know" in text or "can't answer" in text


def test_a_real_answer_gets_no_unrelated_fact(chat):
    turns = ("let's talk about movies", "jaws", "9", "the music", "no", "comedies", "no", "home")
    assert not any(chat.say(text).sources for text in turns)


def test_what_the_user_adds_to_an_answer_is_taken_up(chat):
    chat.say("let's talk about science")
    assert "400 times" in chat.say("Space. We drove all night to see the eclipse last year.").text


def test_a_pet_beside_an_answer_is_greeted(chat):
    chat.say("let's talk about science")
    assert "Nibbles" in chat.say("biology! i have a hamster called Nibbles and he bites").text


def test_a_question_that_the_turn_has_answered_is_not_asked(chat):
    assert "dubbed" not in chat.say("i love anime, always with subtitles").text


def test_a_bare_subject_opens_its_topic(chat):
    assert chat.say("dunno. music").module == "music"


@pytest.mark.parametrize(
    ("text", "topic"), [("i read thrillers", "books"), ("i mostly watch comedies", "movies")]
)
def test_a_habit_tells_a_taste(chat, text, topic):
    assert chat.say(text).module == topic


def test_an_answer_in_words_unlike_the_question_stays_with_the_topic(chat):
    for text in ("let's talk about movies", "jaws", "10"):
        chat.say(text)
    assert chat.say("the barrels popping up out of the water one by one").module == "movies"


def test_someone_elses_eggs_are_not_a_dish(chat):
    text = "The queen pumps warm blood into her abdomen and broods her eggs like a hen."
    assert chat.say(text).module != "food"


def test_an_answer_with_a_question_mark_is_an_answer(chat):
    chat.say("let's talk about food")
    reply = chat.say("hmm, lasagne maybe?")
    assert reply.module == "food" and "lasagne" in reply.text.lower()


def test_a_word_of_two_senses_starts_no_topic(chat):
    assert chat.say("The bus was cancelled again so I'm stuck in town.").module != "movies"
