def test_goes_from_an_artist_to_their_song(chat):
    assert "song by Queen" in chat.say("my favourite band is queen").text
    assert "opera" in chat.say("bohemian rhapsody").text


def test_offers_a_song_when_the_user_cannot_choose(chat):
    chat.say("i love adele")
    text = chat.say("i like them all").text
    assert "Rolling in the Deep" in text
    assert "seen Adele live" in text


def test_does_not_ask_about_seeing_a_composer_live(chat):
    texts = [chat.say(text).text for text in ("i love mozart", "the requiem", "cool", "no")]
    assert "piece by Mozart" in texts[0]
    assert not any("Mozart live" in text for text in texts)


def test_does_not_praise_an_artist_that_the_user_hates(chat):
    text = chat.say("i hate taylor swift").text
    assert "Taylor Swift" in text
    assert "storytelling" not in text


def test_asks_about_a_band_that_it_does_not_know(chat):
    chat.say("let's talk about music")
    chat.say("a bit of everything")
    text = chat.say("sabaton").text
    assert "Sabaton" in text
    assert "loud" in text


def test_does_not_ask_a_guitarist_whether_they_play(chat):
    turns = ("i play the guitar", "i taught myself", "a bit of everything", "i don't know", "okay")
    assert not any("play an instrument" in chat.say(text).text for text in turns)
