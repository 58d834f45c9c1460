"""Pets and favourite animals. The bot remembers a pet from one conversation to the next."""

from collections.abc import Iterator

from socialbot import Act, Bid, Fact, Record, Say, Tier, Topic, Turn, ask, done

_CREATURES = ("animal", "breed")


class _Animals(Topic):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if (turn.is_active or turn.entity(*_CREATURES)) and _news(turn) in ("died", "unwell"):
            yield Bid(Tier.REQUEST, _sympathise, "sad news of a pet", 0.95)

    def eagerness(self, turn: Turn) -> float:
        return 0.0 if turn.notes.get("sad") else super().eagerness(turn)

    def resume(self, turn: Turn) -> Say | None:
        """A question that got some answer, even one that no step followed, is not asked again."""
        if turn.notes.get("sad"):
            return None
        return _go_on(turn) if turn.may_answer else super().resume(turn)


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
        "tell me an animal fact",
    ],
    entities=_CREATURES,
)


@animals.opener
def start(turn: Turn) -> Say | None:
    if turn.notes.get("sad"):
        return None
    animal, news = _animal(turn), _news(turn)
    if animal and news == "owns":
        return _meet(turn, animal)
    if animal and not turn.handed_over:
        return None if turn.question else _discuss(turn, animal)
    if news == "no_pet":
        return heard_pets(turn)
    return _go_on(turn)


@animals.step
def heard_pets(turn: Turn) -> Say | None:
    animal, news = _animal(turn), _news(turn)
    if (turn.no or news == "no_pet") and not (animal and news == "owns"):
        turn.notes["pets"] = True
        return _go_on(turn, turn.line("animals.no_pets"))
    if animal:
        return _discuss(turn, animal) if news in ("likes", "dislikes") else _meet(turn, animal)
    if turn.yes and _first(turn, "kind"):
        return ask(turn.line("animals.ask_kind"), then=heard_pets, expecting="animal")
    return None


@animals.step
def heard_name(turn: Turn, kind: str) -> Say | None:
    if turn.no or turn.has(Act.OTHER_ANSWER):
        return _go_on(turn, turn.line("animals.no_name"))
    if not turn.is_safe(f"I like the name {turn.name}."):
        return None
    turn.user.remember("pet", kind=kind, name=turn.name)
    return _go_on(turn, turn.line("animals.nice_name", name=turn.name, kind=kind))


@animals.step
def heard_breed(turn: Turn) -> Say | None:
    if breed := _record(turn, "breed"):
        return _go_on(turn, turn.line("animals.breed", breed=breed.name), _fact(turn, breed))
    if turn.no or turn.has(Act.OTHER_ANSWER) or turn.means("animals_pet") == "mixed":
        return _go_on(turn, turn.line("animals.mixed"))
    return None


@animals.step
def heard_character(turn: Turn) -> Say | None:
    if trait := turn.means("animals_pet"):
        return _go_on(turn, turn.line(f"animals.{trait}"))
    return _no_answer(turn)


@animals.step
def heard_favourite(turn: Turn) -> Say | None:
    animal = _animal(turn)
    return _discuss(turn, animal) if animal else _no_answer(turn)


@animals.step
def heard_seen(turn: Turn) -> Say | None:
    if turn.yes or turn.no:
        return _go_on(turn, turn.line("animals.seen" if turn.yes else "animals.not_seen"))
    return _no_answer(turn)


@animals.step
def heard_offer(turn: Turn, name: str) -> Say | None:
    animal = turn.knowledge.culture.find("animal", name)
    if turn.yes and animal:
        return _go_on(turn, _fact(turn, animal))
    return _go_on(turn, turn.line("animals.no_fact")) if turn.no else None


@animals.step
def heard_wish(turn: Turn) -> Say | None:
    if animal := _animal(turn):
        return done(turn.line("animals.wish", kind=animal.name), _fact(turn, animal))
    return _no_answer(turn)


def _go_on(turn: Turn, *said: str | Fact | None) -> Say:
    """Ask the first thing that is neither known nor asked already."""
    pet = turn.user.recall("pet")
    kind, name = pet.get("kind"), pet.get("name")
    if _first(turn, "pets"):
        if not pet:
            return ask(*said, turn.line("animals.ask_pets"), then=heard_pets, expecting="animal")
        turn.notes.update(name=True, breed=True, character=True)
        return ask(
            *said, turn.line("animals.ask_after", kind=kind, name=name), then=heard_character
        )
    if pet and not name and _first(turn, "name"):
        question = turn.line("animals.ask_name", kind=kind)
        return ask(*said, question, then=heard_name, expecting="pet_name", kind=kind)
    if kind == "dog" and _first(turn, "breed"):
        question = turn.line("animals.ask_breed", pet=name or f"your {kind}")
        return ask(*said, question, then=heard_breed, expecting="breed")
    if pet and _first(turn, "character"):
        question = turn.line("animals.ask_character", pet=name or f"your {kind}")
        return ask(*said, question, then=heard_character)
    if _first(turn, "favourite"):
        question = turn.line("animals.ask_wild" if pet else "animals.ask_favourite")
        return ask(*said, question, then=heard_favourite, expecting="animal")
    if _first(turn, "offer") and (animal := _something_to_tell(turn)):
        question = turn.line("animals.offer", plural=_plural(animal))
        return ask(*said, question, then=heard_offer, name=animal.name)
    if _first(turn, "wish"):
        return ask(*said, turn.line("animals.ask_wish"), then=heard_wish, expecting="animal")
    return done(*said)


def _meet(turn: Turn, animal: Record) -> Say | None:
    """The user has spoken of a pet of their own."""
    kind, breed, named = animal.name, _record(turn, "breed"), turn.entity("name")
    known = turn.user.recall("pet")
    name = named.name if named else known.get("name") if known.get("kind") == kind else None
    if not _first(turn, f"own {kind}") and not named:
        return None
    turn.user.remember("pet", kind=kind, name=name)
    turn.notes.update(pets=True, name=False, breed=bool(breed))
    if named:
        return _go_on(turn, turn.line("animals.nice_name", name=name, kind=kind))
    return _go_on(
        turn, turn.line("animals.pet", plural=_plural(animal)), _fact(turn, breed or animal)
    )


def _discuss(turn: Turn, animal: Record) -> Say | None:
    """The user has named an animal that is not their pet."""
    plural, news = _plural(animal), _news(turn)
    if news == "dislikes":
        return _go_on(turn, turn.line("animals.disliked", plural=plural))
    fact = _fact(turn, _record(turn, "breed") or animal)
    if not _first(turn, f"about {animal.name}"):
        return _go_on(turn, fact) if fact else None
    turn.notes["animal"] = animal.name
    highlight = animal.details.get("highlight")
    view = turn.line(
        "animals.view" if highlight else "animals.new", plural=plural, highlight=highlight
    )
    if news == "likes" or turn.is_active:
        turn.notes["favourite"] = True
    if not animal.details.get("pet") and news != "saw" and _first(turn, "seen"):
        return ask(view, fact, turn.line("animals.ask_seen", kind=animal.name), then=heard_seen)
    return _go_on(turn, view, fact)


def _sympathise(turn: Turn) -> Say:
    animal, pet, news = _animal(turn), turn.user.recall("pet"), _news(turn)
    is_known = not animal or animal.name == pet.get("kind")
    kind = animal.name if animal else pet.get("kind", "pet")
    called = is_known and pet.get("name")
    if news == "died" and is_known:
        turn.user.forget("pet")
    turn.notes["sad"] = True
    return ask(
        turn.line(f"animals.{news}", pet=called or f"your {kind}"), then=heard_grief, news=news
    )


@animals.step
def heard_grief(turn: Turn, news: str) -> Say:
    if turn.no:
        return done(turn.line("animals.leave_it"))
    if turn.yes and len(turn.text.split()) <= 2 and _first(turn, "listen"):
        return ask(turn.line("animals.listening"), then=heard_grief, news=news)
    return ask(turn.line(f"animals.after_{news}"))


def _no_answer(turn: Turn) -> Say | None:
    is_unsure = turn.no or turn.has(Act.OTHER_ANSWER)
    return _go_on(turn, turn.line("animals.unsure")) if is_unsure else None


def _first(turn: Turn, point: str) -> bool:
    """True only the first time that the conversation reaches this point."""
    was_reached, turn.notes[point] = turn.notes.get(point), True
    return not was_reached


def _news(turn: Turn) -> str | None:
    told = (turn.means("animals", s) for s in reversed(turn.segments) if not s.is_question)
    return next(filter(None, told), None)


def _record(turn: Turn, label: str) -> Record | None:
    entity = turn.entity(label)
    return entity and (
        turn.knowledge.culture.find(label, entity.name) or Record(label, entity.name, (), {})
    )


def _animal(turn: Turn) -> Record | None:
    """The kind of animal in the turn. A beagle is a dog."""
    breed = _record(turn, "breed")
    kind = breed and turn.knowledge.culture.find("animal", breed.details.get("kind", ""))
    return kind or _record(turn, "animal")


def _plural(animal: Record) -> str:
    return animal.details.get("plural", f"the {animal.name}")


def _fact(turn: Turn, animal: Record) -> str | Fact | None:
    """Our own fact first, then those of the encyclopedia, which carry their source."""
    own = animal.details.get("fact")
    return (
        own if own and not turn.said(own) else turn.fresh(turn.knowledge.interesting(animal.name))
    )


def _something_to_tell(turn: Turn) -> Record | None:
    culture = turn.knowledge.culture
    latest = culture.find("animal", str(turn.notes.get("animal")))
    options = [latest, *turn.random.sample(culture.table("animal"), 3)]
    return next((animal for animal in options if animal and _fact(turn, animal)), None)
