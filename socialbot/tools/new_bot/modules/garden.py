"""A topic. Copy this file to start another; nothing else needs to know of it."""

from socialbot import Say, Topic, Turn, ask, done

# Examples teach the bot which turns are yours. Five to ten varied ones are enough.
garden = Topic(
    "garden",
    examples=[
        "let's talk about gardening",
        "i love growing plants",
        "i spent the day in my garden",
        "i have an allotment",
        "i grow my own vegetables",
    ],
)


@garden.opener
def start(turn: Turn) -> Say:
    return ask(turn.line("garden.ask_crop"), then=heard_crop, expecting="food")


@garden.step
def heard_crop(turn: Turn) -> Say | None:
    is_one_word = len(turn.text.split()) == 1  # then any noun will do, such as "herbs"
    if crop := turn.entity("food") or (is_one_word and turn.entity("thing")):
        turn.user.remember("garden", crop=crop.text)  # kept for later conversations
        return ask(turn.line("garden.ask_year", crop=crop.text), then=heard_year, crop=crop.text)
    if turn.yes:
        return ask(turn.line("garden.ask_which"), then=heard_crop, expecting="food")
    if turn.no:
        return done(turn.line("garden.no_crop"))
    return None  # not an answer, so another module replies


@garden.step
def heard_year(turn: Turn, crop: str) -> Say | None:
    if turn.yes or turn.understanding.sentiment > 0:
        return done(turn.line("garden.good_year", crop=crop))
    return done(turn.line("garden.bad_year", crop=crop)) if turn.is_brief else None
