from datetime import timedelta

from socialbot import Content
from socialbot.knowledge import Culture


def test_names_the_author_and_does_not_spoil_a_book_in_progress(chat):
    chat.say("let's talk about books")
    text = chat.say("i'm reading and then there were none").text
    assert "Agatha Christie" in text
    assert "suspects" not in text
    assert "middle" in chat.say("about halfway").text


def test_asks_on_a_later_day_whether_the_book_is_finished(chat, clock):
    chat.say("i'm reading jane eyre")
    clock.now += timedelta(days=4)
    assert "you were reading Jane Eyre" in chat.say("let's talk about books").text
    assert "keep your place" in chat.say("not yet").text


def test_recommends_by_taste_after_asking_for_it(chat):
    assert "What kind of book" in chat.say("recommend me a book").text
    text = chat.say("i like whodunits").text
    books = Culture(Content()).table("book")
    assert any(book.name in text for book in books if book.details["genre"] == "mystery")


def test_hears_two_things_said_at_once_about_a_recommendation(chat):
    chat.say("recommend a fantasy book")
    text = chat.say("i've read it, loved it").text
    assert "ahead of me" in text or "might have guessed" in text


def test_an_author_leads_to_one_of_their_books(chat):
    assert "Pet Sematary" in chat.say("my favorite author is stephen king").text


def test_asks_about_a_book_that_it_does_not_know(chat):
    chat.say("let's talk about books")
    text = chat.say("I'm reading The Glass Orchard").text
    assert "Glass Orchard" in text
    assert "something true" in text


def test_does_not_ask_someone_who_does_not_read_what_they_are_reading(chat):
    texts = [chat.say(text).text for text in ("i don't read much", "no", "okay")]
    assert not any("at the moment" in text for text in texts)
