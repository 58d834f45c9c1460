"""Pets and favourite animals. The bot remembers a pet from one conversation to the next."""

from pydantic import JsonValue

from socialbot import Act, Fact, Record, Say, Topic, Turn, ask, done, words

from . import hearing

_UNHAPPY = -0.6
_LONGEST_FACT = 26


class _Animals(Topic):
    def eagerness(self, turn: Turn) -> float:
        is_bereaved = turn.user.recall("lost_pets") and not turn.user.recall("pets")
        return 0.0 if is_bereaved else super().eagerness(turn)


animals = _Animals(
    "animals",
    examples=[
        "let's talk about animals",
        "let's talk about pets",
        "can we chat about dogs",
        "i want to talk about cats",
        "i love animals",
        "i have a dog",
        "i have two cats",
        "we just got a puppy",
        "my favourite animal is the tiger",
        "do you like animals",
        "do you have any pets",
    ],
    entities=["animal"],
)


@animals.opener
def start(turn: Turn) -> Say | None:
    animal, news = hearing.animal(turn), hearing.news(turn)
    if news == "not_theirs" and not turn.handed_over:
        return None
    is_unhappy = turn.understanding.sentiment < _UNHAPPY and news not in ("dislikes", "no_pet")
    if turn.is_gentle or news in hearing.SAD or (is_unhappy and not turn.handed_over):
        return None
    if turn.has(Act.OPINION_QUESTION) and not (turn.handed_over or turn.understanding.navigation):
        return None  # the persona answers first, and then hands over
    if animal and news == "owns":
        return _meet(turn, animal)
    if news == "no_pet" and not turn.handed_over:
        return heard_pets(turn)
    if turn.handed_over or (turn.requested == "animals" and (not animal or turn.question)):
        return _go_on(turn)
    is_subject = news or turn.understanding.navigation or turn.is_brief
    return _discuss(turn, animal) if animal and is_subject and not turn.question else None


@animals.step
def heard_pets(turn: Turn) -> Say | None:
    animal, news = hearing.animal(turn), hearing.news(turn)
    if ((turn.no and turn.is_brief) or news == "no_pet") and not (animal and news == "owns"):
        turn.notes["pets"] = True
        return _go_on(turn, turn.line("animals.no_pets"))
    if animal:
        is_pet = news not in ("likes", "dislikes", "not_theirs", "saw")
        return _meet(turn, animal) if is_pet else _discuss(turn, animal)
    if turn.just_yes and turn.first("kind"):
        return ask(turn.line("animals.ask_kind"), then=heard_pets, expecting="animal")
    return None


@animals.step
def heard_name(turn: Turn, kind: str) -> Say | None:
    if turn.no or turn.unsure:
        return _go_on(turn, turn.line("animals.no_name"))
    names = hearing.names(turn) or [turn.name]
    if not turn.is_safe(f"I like the name {' and '.join(names)}."):
        return None
    _remember(turn, kind, " and ".join(names))
    return _go_on(turn, _admire(turn, kind, names))


@animals.step
def heard_breed(turn: Turn) -> Say | None:
    if breed := hearing.breed(turn):
        return _go_on(turn, turn.line("animals.breed", breed=breed.name), _fact(turn, breed))
    if turn.no or turn.unsure or hearing.trait(turn) == "mixed":
        return _go_on(turn, turn.line("animals.mixed"))
    return None


@animals.step
def heard_character(turn: Turn) -> Say | None:
    if trait := hearing.trait(turn):
        return _go_on(turn, turn.line(f"animals.{trait}"))
    return _no_answer(turn)


@animals.step
def heard_favourite(turn: Turn) -> Say | None:
    animal = hearing.animal(turn)
    return _discuss(turn, animal) if animal else _no_answer(turn)


@animals.step
def heard_seen(turn: Turn) -> Say | None:
    if turn.yes or turn.no:
        return _go_on(turn, turn.line("animals.seen" if turn.yes else "animals.not_seen"))
    return _no_answer(turn)


@animals.step
def heard_offer(turn: Turn, name: str) -> Say | None:
    animal = turn.knowledge.culture.find("animal", name)
    if turn.yes and turn.is_brief and animal:
        return _go_on(turn, _fact(turn, animal))
    return _go_on(turn, turn.line("animals.no_fact")) if turn.no else None


@animals.step
def heard_wish(turn: Turn) -> Say | None:
    if (animal := hearing.animal(turn)) and hearing.news(turn) != "owns":
        return done(turn.line("animals.wish", kind=animal.name), _fact(turn, animal))
    return _no_answer(turn)


@animals.onward
def _go_on(turn: Turn, *said: str | Fact | None) -> Say | None:
    """Ask the first thing that is neither known nor asked already. After sad news, ask nothing."""
    if turn.is_gentle:
        return None
    pet = _pet(turn)
    kind, name = pet or (None, None)
    name = str(name).partition(" and ")[0] if name else None
    if turn.first("pets"):
        if not pet:
            return ask(*said, turn.line("animals.ask_pets"), then=heard_pets, expecting="animal")
        turn.notes.update(breed=True, character=True)
        question = turn.line("animals.ask_after", kind=kind, name=name)
        return ask(*said, question, then=heard_character)
    if pet and not name and turn.first(f"name of {kind}"):
        question = turn.line("animals.ask_name", kind=kind)
        return ask(*said, question, then=heard_name, expecting="pet_name", kind=kind)
    if kind == "dog" and turn.first("breed"):
        question = turn.line("animals.ask_breed", pet=name or f"your {kind}")
        return ask(*said, question, then=heard_breed, expecting="animal")
    if pet and turn.first("character"):
        question = turn.line("animals.ask_character", pet=name or f"your {kind}")
        return ask(*said, question, then=heard_character)
    if turn.first("favourite"):
        question = turn.line("animals.ask_wild" if pet else "animals.ask_favourite")
        return ask(*said, question, then=heard_favourite, expecting="animal")
    if turn.first("offer") and (animal := _something_to_tell(turn)):
        question = turn.line("animals.offer", plural=_plural(animal))
        return ask(*said, question, then=heard_offer, name=animal.name)
    if turn.first("wish"):
        return ask(*said, turn.line("animals.ask_wish"), then=heard_wish, expecting="animal")
    return done(*said) if any(said) else None


def _meet(turn: Turn, animal: Record) -> Say | None:
    """The user has spoken of a pet of their own."""
    kind, breed, named = animal.name, hearing.breed(turn), hearing.names(turn)
    if not turn.first(f"own {kind}") and not named:
        return None
    if named and not turn.is_safe(f"I like the name {' and '.join(named)}."):
        return None
    # Whether a new name corrects the old one or adds to it is for the memory module to say.
    _remember(turn, kind, turn.user.recall("pets").get(kind) or " and ".join(named) or None)
    turn.notes["pets"] = True
    if breed:
        turn.notes["breed"] = True
    if named:
        return _go_on(turn, _admire(turn, kind, named))
    fact = turn.fresh([(breed or animal).details.get("fact")])
    return _go_on(turn, turn.line("animals.pet", plural=_plural(animal)), fact)


def _discuss(turn: Turn, animal: Record) -> Say | None:
    """The user has named an animal that is not their pet."""
    plural, news = _plural(animal), hearing.news(turn)
    if news == "dislikes":
        return _go_on(turn, turn.line("animals.disliked", plural=plural))
    fact = _fact(turn, hearing.breed(turn) or animal)
    if not turn.first(f"about {animal.name}"):
        return _go_on(turn, fact) if fact else None
    turn.notes["animal"] = animal.name
    highlight = animal.details.get("highlight")
    view = turn.line(
        "animals.view" if highlight else "animals.new", plural=plural, highlight=highlight
    )
    turn.notes["favourite"] = True
    is_wild = animal.details and "pet" not in animal.details
    if is_wild and news != "saw" and turn.first("seen"):
        return ask(view, fact, turn.line("animals.ask_seen", kind=animal.name), then=heard_seen)
    return _go_on(turn, view, fact)


def _admire(turn: Turn, kind: str, names: list[str]) -> str:
    if len(names) > 1:
        return turn.line("animals.nice_names", names=names)
    return turn.line("animals.nice_name", name=names[0], kind=kind)


def _pet(turn: Turn) -> tuple[str, JsonValue] | None:
    """The kind and name of the pet that came up last."""
    return next(reversed(turn.user.recall("pets").items()), None)


def _remember(turn: Turn, kind: str, name: JsonValue) -> None:
    others = {other: called for other, called in turn.user.recall("pets").items() if other != kind}
    turn.user.remember("pets", **others, **{kind: name})


def _no_answer(turn: Turn) -> Say | None:
    is_blank = (turn.no or turn.unsure) and turn.is_brief and not turn.entity()
    return _go_on(turn, turn.line("animals.unsure")) if is_blank else None


def _plural(animal: Record) -> str:
    unlisted = animal.name if animal.name.endswith("s") else f"the {animal.name}"
    return animal.details.get("plural", unlisted)


def _fact(turn: Turn, animal: Record) -> str | Fact | None:
    """Our own fact first, then those of the encyclopedia, which carry their source."""
    if (own := animal.details.get("fact")) and not turn.said(own):
        return own
    facts = turn.knowledge.interesting(animal.name.capitalize())
    return turn.fresh(fact for fact in facts if len(words(fact.text)) <= _LONGEST_FACT)


def _something_to_tell(turn: Turn) -> Record | None:
    culture = turn.knowledge.culture
    latest = culture.find("animal", str(turn.notes.get("animal")))
    options = [latest, *turn.random.sample(culture.table("animal"), 3)]
    return next((animal for animal in options if animal and _fact(turn, animal)), None)
