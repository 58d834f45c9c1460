"""Books."""

from socialbot import Say, Turn, Words, acknowledge, ask
from socialbot.modules.subject import Subject, Thing, fact_about, go_on, next_point

books = Subject("books", entities=["book"])


@books.on_named
def named_book(turn: Turn, book: Thing) -> Say | None:
    return go_on(turn, acknowledge(f"Ah, {book}."), fact_about(turn, book))


@books.course
def course(turn: Turn, *said: Words) -> Say | None:
    if turn.first("reading"):
        return ask(
            *said,
            "What are you reading?",
            then=heard_title,
            expecting="book",
            mine="Wikipedia, as ever.",
        )
    return next_point(turn, *said)


@books.step
def heard_title(turn: Turn) -> Say | None:
    return None
