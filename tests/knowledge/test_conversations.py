"""The wikipedia module, with only the starter articles unless a test imports some."""

import pytest


def titles(reply):
    return [source.title for source in reply.sources]


@pytest.mark.parametrize(
    ("question", "answer", "title"),
    [
        ("how tall is everest", "8,848", "Mount Everest"),
        ("when was einstein born", "born in 1879", "Albert Einstein"),
        ("what do cats eat", "meat", "Cat"),
        ("ok do you know who painted the mona lisa", "Leonardo", "Mona Lisa"),
        ("what is the largest ocean", "Pacific", "Pacific Ocean"),
        ("when did ww2 end", "1945", "World War II"),
        ("What is a black hole?", "gravity", "Black hole"),
        ("could you tell me about volcanoes please", "lava", "Volcano"),
        ("tell me about kill a man jaro", "Tanzania", "Mount Kilimanjaro"),
    ],
)
def test_an_answer_comes_with_its_source(chat, question, answer, title):
    reply = chat.say(question)
    assert answer in reply.text
    assert titles(reply) == [title]
    assert reply.sources[0].url == f"https://en.wikipedia.org/wiki/{title.replace(' ', '_')}"
    assert len(reply.text.split()) <= 60


@pytest.mark.parametrize(
    "question",
    [
        "who is the president of the united states",
        "who won the world cup in 2014",
        "who is the king of france",
        "who was the first president",
        "what's the smallest country",
        "who founded the flurbington brass band",
        "tell me about flurbington",
    ],
)
def test_what_the_store_lacks_is_not_guessed(chat, question):
    reply = chat.say(question)
    assert "don't know" in reply.text
    assert not reply.sources


@pytest.mark.parametrize(
    ("question", "said_back"),
    [
        (
            "All right, something easier. How long does a queen bee live?",
            "how long a queen bee lives",
        ),
        ("it has a lava moat. what is lava made of", "what lava is made of"),
        (
            "I play on Thursdays. Do you know what a perfect hand scores?",
            "what a perfect hand scores",
        ),
        ("what year did the flurbington bridge open", "what year the flurbington bridge opened"),
        ("how many seeds are in a flurb", "how many seeds are in a flurb"),
        ("do sharks lose teeth", "whether sharks lose teeth"),
        ("Different question, who built the the uh flurb?", "who built the flurb"),
        ("who's Orrin Flurb?", "who Orrin Flurb is"),
        (
            "Sure, but I prefer mites. What do you know about Varroa destructor?",
            "Varroa destructor",
        ),
        ("ever heard of flurbing?", "about flurbing"),
    ],
)
def test_a_decline_says_what_was_asked_and_changes_no_subject(chat, question, said_back):
    reply = chat.say(question)
    assert "don't know" in reply.text
    assert said_back in reply.text
    assert "opener" not in [attempt.kind for attempt in reply.trace.bids]


def test_a_decline_offers_what_is_known_nearby(chat):
    assert "the bee" in chat.say("how long does a queen bee live").text
    assert titles(chat.say("yes please")) == ["Bee"]


@pytest.mark.parametrize(
    ("told", "thanked"),
    [("Two or three years, usually.", True), ("I think it's two years", True), ("oh well", False)],
)
def test_an_answer_from_the_user_is_thanked_for(chat, told, thanked):
    chat.say("how long does a queen bee live")
    text = chat.say(told).text
    assert ("years" in text and "thank" in text.lower()) == thanked


def test_an_article_that_only_shares_a_word_is_no_answer(chat):
    chat.say("how many hearts does an octopus have")
    assert not chat.say("BLUE BLOOD?? why is it blue").sources


def test_a_part_of_the_subject_is_not_what_it_stands_for(chat):
    chat.say("when did inception come out")
    assert "Nolan" in chat.say("The hallway scene was wild. Who directed it?").text


def test_an_offer_is_taken_among_other_remarks(chat):
    chat.say("how long does a queen bee live")
    assert titles(chat.say("You don't know but you can tell me? Go on then")) == ["Bee"]


def test_it_stands_for_the_name_before_it(chat):
    assert "Leonardo" in chat.say("Cheers. And the Mona Lisa? Who painted it?").text


def test_the_tables_answer_with_no_source(chat):
    reply = chat.say("who directed inception")
    assert "Christopher Nolan" in reply.text
    assert not reply.sources
    assert "Wikipedia" not in reply.text
    assert "2010" in chat.say("when did it come out").text
    assert "my own notes" in chat.say("how do you know").text


def test_follow_ups_stay_on_the_subject(chat):
    first = chat.say("tell me about marie curie").text
    assert "1867" in chat.say("when was she born?").text
    more = chat.say("tell me more")
    assert titles(more) == ["Marie Curie"]
    assert more.text[-40:] not in first
    assert 'article "Marie Curie"' in chat.say("how do you know?").text


def test_he_means_the_answer_to_who(chat):
    chat.say("who wrote hamlet")
    assert "1616" in chat.say("when did he die").text


def test_a_question_can_be_asked_again_of_something_else(chat):
    chat.say("what is the capital of france")
    assert "Berlin" in chat.say("what about germany").text


def test_the_capital_of_a_part_is_not_given_for_the_whole(open_knowledge):
    assert open_knowledge().answer("what is the capital of australia") is None


def test_how_hot_needs_a_figure(open_knowledge):
    assert open_knowledge().answer("how hot is the sun", ["Sun"]) is None


def test_the_atlas_knows_the_capitals_of_states(chat):
    assert "is Pierre." in chat.say("Fine. What's the capital of South Dakota?").text
    assert "is Albany." in chat.say("and new york?").text


def test_more_never_repeats_and_comes_to_an_end(chat):
    replies = [chat.say("tell me about mount everest")]
    while replies[-1].sources and len(replies) < 8:
        replies.append(chat.say("tell me more"))
    assert not replies[-1].sources
    told = " ".join(reply.text for reply in replies)
    assert [told.count(words) for words in ("highest mountain", "Himalayas", "8,848")] == [1, 1, 1]


def test_the_kind_of_thing_stands_for_the_subject(chat):
    chat.say("tell me about the beatles")
    assert titles(chat.say("who was in the band")) == ["The Beatles"]


def test_a_date_does_not_answer_where(chat):
    chat.say("who was shakespeare")
    assert "1564" not in chat.say("where was he born").text


def test_an_offer_can_be_taken_or_refused(chat):
    assert chat.say("what is a black hole").text.endswith("?")
    assert titles(chat.say("yes please")) == ["Black hole"]
    assert not chat.say("no thanks").sources


def test_a_mention_gets_a_fact_and_not_a_definition(chat):
    reply = chat.say("i love calligraphy")
    assert titles(reply) == ["Calligraphy"]
    assert "Calligraphy is a" not in reply.text
    assert reply.text.endswith("?")


@pytest.mark.parametrize(
    "said",
    [
        "i had toast for breakfast",
        "my aunt died in chicago last week",
        "how old are you",
        "what do you think of shakespeare",
        "tell me about your family",
        "why is that?",
        "about two months",
        "what movie?",
        "which one",
        "please explain more",
        "sorry, i need to get back to work",
        "so paris is where the food is?",
        "is it okay to be vegan?",
        "why do you think i know a lot about hats?",
        "i live in chicago",
    ],
)
def test_everyday_and_personal_talk_is_left_to_others(chat, said):
    assert chat.say(said).module != "wikipedia"


def test_the_bots_own_documents_answer_personal_questions(load_bot, import_rows):
    text = "To reset your password, press the blue key on the handset for five seconds."
    import_rows([{"title": "Handset guide", "text": text}])
    reply = load_bot().chat(seed=1).say("how do i reset my password")
    assert text in reply.text
    assert titles(reply) == ["Handset guide"]


def test_an_answer_in_brackets_is_spoken_without_them(open_knowledge, import_rows):
    text = "The Varn Trust (founded in 1931) looks after the river. It has forty members."
    import_rows([{"title": "Varn Trust", "text": text}])
    answer = open_knowledge().answer("when was the varn trust founded")
    assert answer.text == "The Varn Trust, founded in 1931, looks after the river."


def test_starter_aliases_are_only_the_safe_ones(open_knowledge):
    found = open_knowledge().store.headings(["einstein", "everest", "van gogh", "king", "john"])
    assert [headings[0].title for name, headings in found.items() if name != "king"] == [
        "Albert Einstein",
        "Mount Everest",
        "Vincent van Gogh",
    ]
    assert all(heading.category != "People" for heading in found.get("king", ()))


def test_that_stands_for_the_subject_as_it_does(chat):
    chat.say("i saw jaws")
    assert "Spielberg" in chat.say("who directed that again?").text


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (["Who wrote Middlemarch?"], "George Eliot"),
        (["Who wrote Jane Eyre?", "When was that written?"], "1847"),
        (["I'm off to Portugal. What's the capital?"], "Lisbon"),
        (["how much does a tuba weigh", "Tough luck. Sure, hit me with some tuba facts!"], "brass"),
        (["why is mars so dusty"], "Mars"),
    ],
)
def test_answers_what_the_talk_makes_plain(chat, said, expected):
    assert expected in [chat.say(text).text for text in said][-1]


@pytest.mark.parametrize(
    "text",
    [
        "what's the capital?",
        "who's the prime minister",
        "what's cooking?",
        "who's Biscuit",
        "Australians love clocks. Now, you know my wife's name. What is it?",
        "How do you fix a broken tuba? With a tuba glue.",
    ],
)
def test_cites_nothing_for_a_question_that_is_not_the_encyclopedias(chat, text):
    assert not chat.say(text).sources


def test_a_fact_about_something_is_not_its_definition(chat):
    assert "continuous progression" not in chat.say("tell me a fact about time").text
