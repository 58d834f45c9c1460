"""A three-turn topic in one file."""

from socialbot import Say, Topic, Turn, ask, done

kites = Topic("kites", examples=["let's talk about kites", "i love flying my kite"])


@kites.opener
def start(turn: Turn) -> Say:
    return ask("Have you ever flown a kite?", then=heard_flown)


@kites.step
def heard_flown(turn: Turn) -> Say | None:
    if turn.yes:
        return ask("Where's the best wind you've found?", then=heard_place, expecting="place")
    return done("All it takes is a hill and a breeze.") if turn.no else None


@kites.step
def heard_place(turn: Turn) -> Say | None:
    if place := turn.entity("place"):
        turn.user.remember("kites", place=str(place))
        return done(f"I'll remember that {place} is good for kites.")
    return None
