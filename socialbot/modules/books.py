"""Books: what the user is reading, who wrote it, and what they might read next."""

from socialbot import Say, Turn, Words, acknowledge, ask, words
from socialbot.modules import works
from socialbot.modules.subject import (
    Thing,
    bow_out,
    fact_about,
    follow_up,
    go_on,
    look_up,
    named,
    next_point,
    pick,
    raise_point,
)
from socialbot.modules.works import Works, hearing, line

books = Works("books", entities=["book", "author"])


@books.course
def course(turn: Turn, *said: Words) -> Say | None:
    if say := bow_out(turn, "not_much", *said) or _bring_up_author(turn, *said):
        return say
    if not books.has_asked_for_one(turn):
        if title := turn.user.recall("reading").get("title"):
            book = look_up(turn, "book", str(title))
            question, mine = line(turn, "ask_finished", book), line(turn, "mine_tried", book)
            return ask(*said, question, then=heard_finished, mine=mine, name=book.name)
        return _ask_title(turn, *said, turn.line("books.ask_reading"), is_current=True)
    if turn.first("taste"):
        return works.ask_taste(turn, *said)
    return next_point(turn, *said)


@books.step
def heard_title(turn: Turn, is_current: bool) -> Say | None:
    if named(turn, *books.entities):
        return None
    if turn.just_yes and turn.first("which"):
        return _ask_title(turn, turn.line("books.ask_which"), is_current=is_current)
    if is_current and turn.no and turn.is_brief:
        return _ask_title(turn, turn.line("books.ask_favourite"), is_current=False)
    return None


@books.step
def heard_finished(turn: Turn, name: str) -> Say | None:
    book, verdict = look_up(turn, "book", name), hearing.verdict(turn)
    if turn.no and not verdict:
        return go_on(turn, acknowledge(line(turn, "still_reading", book)))
    if not (turn.yes or verdict):
        return None
    turn.user.forget("reading")
    return read(turn, book) if verdict else read(turn, book, line(turn, "finished", book))


@books.on_named
def named_one(turn: Turn, thing: Thing) -> Say | None:
    if thing.label == "author":
        return works.take_up_person(turn, thing, _discuss_author)
    return works.take_up(turn, thing)


@books.on_tried
def read(turn: Turn, book: Thing, *said: Words) -> Say | None:
    verdict = hearing.verdict(turn)
    if verdict in ("mixed", "disliked"):
        return follow_up(turn, "giving_up", acknowledge(line(turn, verdict, book)))
    turn.notes["book"] = book.name
    if _is_current(turn) and turn.is_safe(book.name):
        turn.user.remember("reading", title=book.name)
        if book.is_known:  # its highlight might give the story away
            return follow_up(turn, "progress", acknowledge(line(turn, "current", book)))
    if not book.is_known:
        return raise_point(turn, "about", *said)
    said = said or (acknowledge(line(turn, "loved" if verdict else "also_read", book)),)
    was_filmed = turn.knowledge.culture.find("film", book.name)
    return follow_up(turn, "adaptation" if was_filmed else "stayed", *said)


def _is_current(turn: Turn) -> bool:
    was_asked = turn.is_active and turn.active is not None and turn.active.args.get("is_current")
    is_over = hearing.told(turn) in ("tried", "loved")
    return "reading" in words(turn.text) or bool(was_asked and not is_over)


def _bring_up_author(turn: Turn, *said: Words) -> Say | None:
    book = look_up(turn, "book", str(turn.notes.pop("book", "")))
    if not (name := book.details.get("author")) or not turn.first(f"author {name}"):
        return None
    if other := pick(turn, "book", author=name):
        return works.ask_about_tip(turn, other, *said, line(turn, "same_author", book, other=other))
    if fact := fact_about(turn, book):
        return go_on(turn, *said, fact)
    fact = fact_about(turn, look_up(turn, "author", name))
    return go_on(turn, *said, line(turn, "by_author", book), fact) if fact else None


def _discuss_author(turn: Turn, author: Thing) -> Say | None:
    said = (works.view(turn, author), fact_about(turn, author))
    if book := pick(turn, "book", author=author.name):
        return works.ask_tried(turn, book, *said)
    return _ask_title(turn, *said, line(turn, "ask_start", author), is_current=False)


def _ask_title(turn: Turn, *said: Words, is_current: bool) -> Say:
    mine = turn.line("books.mine_title")
    return ask(*said, then=heard_title, expecting="book", mine=mine, is_current=is_current)
