from datetime import timedelta

import pytest


@pytest.mark.parametrize(
    ("news", "expected"),
    [
        ("my grandad passed away last night", "your grandad"),
        ("My hamster Donatello just died.", "sorry"),
        ("we had to put our old cat to sleep", "your cat"),
        ("my mum's been taken into hospital", "your mum"),
        ("so my boyfriend just dumped me", "sorry"),
        ("they let me go from work today", "job"),
        ("i flunked my chemistry exam", "sorry"),
        ("honestly i just feel so alone lately", "onel"),
        ("i was watching jaws when i heard that my uncle died", "your uncle"),
        ("my dad died when i was little so my grandpa raised me", "stays with you"),
        ("um me nan passed last night", "your nan"),
        ("Dad's been rushed into hospital, they won't tell us anything.", "your dad"),
        ("got sacked. brilliant start to the year", "job"),
        ("nobody came to my birthday party", "sorry"),
        ("Me and Tom split up over Christmas.", "sorry"),
        ("the scan came back all clear", "good news"),
        ("guess what i got promoted", "work"),
        ("its my birthday today", "Happy birthday"),
        ("we got engaged at the weekend", "Congratulations"),
        ("my sister had a baby girl", "your sister"),
    ],
)
def test_news_is_met_even_in_the_middle_of_a_topic(chat, news, expected):
    chat.say("let's talk about animals")
    reply = chat.say(news)
    assert (reply.module, reply.sources) == ("empathy", [])
    assert expected in reply.text


@pytest.mark.parametrize(
    "remark",
    [
        "i hate broccoli",
        "the dog dies at the end of that film",
        "i cried so much at titanic",
        "my phone died",
        "i'm great, how are you?",
        "i'd love to travel but i'm saving for a new house",
        "my dog cheers me up when i'm sad",
        "i'm dying to see paris",
        "i'm not sad",
        "i'm scared of spiders",
        "i'm happy to hear that",
        "i work in a hospital",
        "what would i do if my dog died",
        "i stepped on a dead jellyfish once in florida",
        "my cat killed a mouse and left it on the mat",
        "my brother and i always argue about who makes the better chili",
        "my daughter won a spelling bee back in 2004",
        "we had a snowball fight and i got hit in the face",
        "i saw a doctor today",
        "i put my son down to sleep at seven",
        "we split up the chores between us",
        "my dad's a porter in the hospital",
        "i heard the manager got sacked again",
        "Full marks. I retire next spring.",
        "i'm getting sleepy, it's these pain killers",
        "The boat flooded, but it was the best trip we ever had.",
        "my husband left me the last slice",
        "i lost my dad in the supermarket for an hour",
        "i got fired from my paper round at twelve",
        "i'm worried i'm boring you",
        "i had a baby lamb on my knee today",
        "my tooth fell out and i got two pounds",
    ],
)
def test_what_is_not_news_gets_no_condolences(chat, remark):
    assert chat.say(remark).module != "empathy"


def test_listens_on_after_a_death_and_never_asks_after_the_pet_again(chat, clock):
    chat.say("i have a dog called Rufus")
    story = ["my dog died yesterday", "not great i miss him", "he used to steal my socks", "thanks"]
    replies = [chat.say(line) for line in story]
    assert {reply.module for reply in replies} == {"empathy"}
    assert all("Rufus" in reply.text for reply in replies[:3])
    clock.now += timedelta(days=3)
    assert "How have you been since?" in chat.say("hi").text
    assert "You have a dog" not in chat.say("what do you know about me").text


def test_a_pet_is_known_by_its_name_and_the_other_lives_on(chat):
    chat.say("i have two cats called tom and jerry")
    assert "Jerry" in chat.say("jerry died last night").text
    assert "You have a cat called Tom." in chat.say("what pets do i have").text


def test_empathy_comes_before_the_answer_to_a_question(chat):
    text = chat.say("my mum is in hospital. who wrote hamlet?").text
    assert text.index("your mum") < text.index("Shakespeare")


def test_a_task_goes_on_after_a_word_of_sympathy(chat):
    reply = chat.say("my dad is in hospital so i need to cancel my booking")
    assert reply.module != "empathy"
    assert "your dad" in reply.text


def test_the_user_may_ask_for_advice_or_leave_the_subject(chat):
    chat.say("i lost my job")
    assert "looking" in chat.say("what should i do").text
    assert chat.say("i don't want to talk about it").module == "empathy"
    assert chat.say("let's talk about movies").module == "movies"


def test_good_news_is_followed_up_and_then_let_go(chat):
    chat.say("i passed my driving test")
    assert "celebrate" in chat.say("i screamed with joy").text
    assert "earned it" in chat.say("a long drive to the coast").text


def test_stays_with_a_story_through_its_questions_and_an_interruption(chat):
    chat.say("i got laid off today")
    assert "your husband" in chat.say("i haven't told my husband yet").text
    reply = chat.say("how am i supposed to tell him? we just bought a house")
    assert reply.module == "empathy"
    assert "ongratulations" not in reply.text
    assert chat.say("who wrote hamlet?").module == "wikipedia"
    assert "mortgage" in chat.say("i'm scared about the mortgage").text


@pytest.mark.parametrize("wish", ["ok, distract me", "you pick something. something light"])
def test_a_wish_for_a_distraction_starts_a_light_topic(chat, wish):
    chat.say("my cat died this morning")
    reply = chat.say(wish)
    openers = [bid for bid in reply.trace.bids if (bid.kind, bid.outcome) == ("opener", "spoke")]
    assert openers
    assert reply.text.endswith("?")


def test_listening_never_ends_in_a_few_bare_words(chat):
    chat.say("i lost my job")
    lines = ["it was a small firm", "they moved the work abroad", "we made garden furniture"]
    assert all(len(chat.say(line).text.split()) > 6 for line in lines)


def test_a_story_goes_on_through_a_complaint_and_after_a_distraction(chat):
    chat.say("i got laid off this morning")
    assert chat.say("talking to my sister usually. but i haven't told her yet").module == "empathy"
    assert "?" not in chat.say("you already asked me that").text
    assert chat.say("if i'd worked harder they would have kept me").module == "empathy"
    chat.say("ok, distract me")
    assert "I doubt it" in chat.say("do you think she'll be disappointed in me?").text


def test_what_has_been_told_is_not_asked_for(chat):
    told = "they all went off at break and i had to sit on the wall by myself. i cried a bit"
    reply = chat.say(told)
    assert reply.module == "empathy"
    assert not any(it in reply.text for it in ("What happened", "going on", "How did it start"))


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("oh it's nothing to worry about", ("nothing to worry about", "stop fussing")),
        ("But there's good news, my sister is coming with me and I'm delighted!", ("good",)),
    ],
)
def test_a_trouble_is_let_go_when_the_user_is_all_right(chat, said, expected):
    chat.say("i'm nervous about my flight")
    text = chat.say(said).text
    assert any(it in text for it in expected)
    assert "sorry" not in chat.say("i like drawing boats").text


def test_a_request_for_something_else_is_not_met_with_advice(chat):
    chat.say("my car broke down")
    assert chat.say("I'm fine, really. What should I cook tonight?").module != "empathy"


def test_a_small_trouble_gets_only_a_few_replies(chat):
    chat.say("i've got a stinking cold")
    chat.say("since tuesday")
    assert "better soon" in chat.say("honey and lemon").text


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("they kept my whole bonus", "they kept your whole bonus"),
        ("just so humiliated", "humiliated"),
        ("i haven't eaten since", "eat"),
        ("should i apply for another job?", "apply for another job"),
        ("am i a bad person?", "don't think badly"),
        ("how do i get to sleep tonight?", "breathe"),
    ],
)
def test_a_reply_takes_up_what_was_said_or_asked(chat, said, expected):
    chat.say("i got laid off today")
    assert expected in chat.say(said).text


def test_nerves_about_good_news_are_heard(chat):
    chat.say("my wife is pregnant")
    assert "nervous about" in chat.say("she's fine. i'm kind of terrified to be honest").text


def test_a_missing_pet_that_comes_home_ends_the_worry(chat):
    chat.say("my dog is missing")
    assert "relief" in chat.say("oh she just came home!").text


def test_no_memories_are_asked_for_after_a_miscarriage(chat):
    chat.say("i had a miscarriage last week")
    assert "remember" not in chat.say("just empty").text
