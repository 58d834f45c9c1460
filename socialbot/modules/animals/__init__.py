"""Pets and favourite animals. The bot remembers a pet from one conversation to the next."""

from collections.abc import Iterator

from socialbot import Bid, Say, Tier, Turn, Words, acknowledge, ask, words
from socialbot.modules.subject import (
    Subject,
    Thing,
    bow_out,
    fact_about,
    follow_up,
    go_on,
    keep_favourite,
    named,
    next_point,
    subject_of,
    take_up,
    was_raised,
)

from . import hearing

_UNHAPPY = -0.6
_JUST_THE_ANIMAL = 4
_ABOVE_A_SCRIPT = 0.55


class _Animals(Subject):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        is_free = not (turn.in_task or turn.rejected or turn.entity("animal"))
        if is_free and named(turn, "animal"):
            yield Bid(Tier.START, self.follow_user, "an animal that is not liked", 0.7)
        is_elsewhere = turn.active and not (turn.is_active or turn.in_task or turn.rejected)
        if is_elsewhere and turn.entity("animal") and turn.entity("name") and not turn.question:
            yield Bid(Tier.CONTINUE, _introduced, "a pet is introduced", _ABOVE_A_SCRIPT)

    def eagerness(self, turn: Turn) -> float:
        is_bereaved = turn.user.recall("lost_pets") and not turn.user.recall("pets")
        return 0.0 if is_bereaved else super().eagerness(turn)

    def follow_user(self, turn: Turn) -> Say | None:
        """A pet comes before the script's points, and they come before any other animal."""
        animal, news = hearing.animal(turn), hearing.news(turn)
        is_unhappy = turn.understanding.sentiment < _UNHAPPY and news not in ("dislikes", "no_pet")
        if turn.is_gentle or turn.is_dubious or news == "sad":
            return None
        if animal and news == "owns" and not is_unhappy and (say := _meet(turn, animal)):
            return say
        if news == "no_pet":
            turn.notes["pets"] = True
        if news not in ("likes", "dislikes") and (say := super().follow_user(turn)):
            return say
        if not animal or is_unhappy or news in ("owns", "not_theirs", "no_pet"):
            return None
        is_plain = len(words(turn.text)) <= _JUST_THE_ANIMAL or turn.requested == self.name
        is_told = turn.understanding.navigation or (not turn.question and (news or is_plain))
        return _discuss(turn, animal) if is_told else None


animals = _Animals("animals", entities=["animal"])


@animals.course
def course(turn: Turn, *said: Words) -> Say | None:
    """Get to know the pet, or ask after one from another day, before any wild animal."""
    if turn.is_gentle:
        return None
    if say := bow_out(turn, "no_animals", *said):
        return say
    kind, names = next(reversed(turn.user.recall("pets").items()), (None, None))
    name = str(names).partition(" and ")[0] if names else None
    pet = name or turn.line("animals.unnamed", kind=kind or "")
    if turn.first("pets"):
        if not kind:
            return _ask_pets(turn, *said, turn.line("animals.ask_pets"))
        turn.notes["breed"] = True
        return _ask_character(turn, *said, turn.line("animals.ask_after", pet=pet))
    if kind and not name and turn.first(f"name of {kind}"):
        plural = turn.notes.get(f"several {kind}")
        question = turn.line(f"animals.ask_name{'s' if plural else ''}", kind=kind, plural=plural)
        mine = turn.line("animals.mine_name")
        return ask(*said, question, then=heard_name, expecting="pet_name", mine=mine, kind=kind)
    if kind == "dog" and turn.first("breed"):
        question, mine = turn.line("animals.ask_breed", pet=pet), turn.line("animals.mine_breed")
        return ask(*said, question, then=heard_breed, expecting="animal", mine=mine)
    if kind and not was_raised(turn, "character"):
        return _ask_character(turn, *said, turn.line("animals.ask_character", pet=pet))
    if turn.first("favourite"):
        question = turn.line("animals.ask_wild" if kind else "animals.ask_favourite")
        mine = turn.line("animals.mine_favourite")
        return ask(*said, question, then=heard_favourite, expecting="animal", mine=mine)
    return next_point(turn, *said)


@animals.step
def heard_pets(turn: Turn) -> Say | None:
    animal, news = hearing.animal(turn), hearing.news(turn)
    is_wild = animal and animal.details and "pet" not in animal.details
    if animal and (news == "owns" or not (news or is_wild)) and not turn.no:
        return _meet(turn, animal)
    if news == "no_pet" or (turn.no and turn.is_brief and not animal):
        reply = acknowledge(turn.line("animals.no_pets"))
        return (None if turn.is_flat else subject_of(turn).follow_user(turn)) or go_on(turn, reply)
    if turn.just_yes and not animal and turn.first("kind"):
        return _ask_pets(turn, turn.line("animals.ask_kind"))
    return None


@animals.step
def heard_name(turn: Turn, kind: str) -> Say | None:
    if turn.no or turn.unsure:
        return go_on(turn, acknowledge(turn.line("animals.no_name")))
    names = hearing.names(turn) or hearing.listed(turn) or [turn.name]
    if not _are_fit(turn, names):
        return None
    _remember(turn, kind, " and ".join(names))
    return go_on(turn, _admire(turn, kind, names))


@animals.step
def heard_breed(turn: Turn) -> Say | None:
    if breed := hearing.breed(turn):
        reply = turn.line("animals.breed", breed=breed.name)
        return go_on(turn, acknowledge(reply), fact_about(turn, breed))
    point = subject_of(turn).script.points["breed"]
    if turn.unsure or subject_of(turn).matcher.answer(turn, point):
        return go_on(turn, acknowledge(point.answers["no"].say[0]))
    if turn.is_brief and turn.is_benign and turn.entity("animal", "thing"):
        return go_on(turn, acknowledge(point.other[0]))
    return None


@animals.step
def heard_favourite(turn: Turn) -> Say | None:
    animal = hearing.animal(turn)
    if not animal or hearing.news(turn) not in (None, "likes") or turn.is_dubious:
        return None
    keep_favourite(turn, "animal", animal.name)
    return _discuss(turn, animal)


def _introduced(turn: Turn) -> Say | None:
    """A pet's name, beside the answer to another topic's question, matters more than the answer."""
    is_new = hearing.names(turn) and not turn.user.recall("pets")
    is_ours = turn.active and turn.active.module not in animals.yields_to
    is_pet = is_new and is_ours and hearing.news(turn) == "owns"
    return animals.follow_user(turn) if is_pet else None


def _meet(turn: Turn, animal: Thing) -> Say | None:
    """The user has spoken of a pet of their own."""
    kind, breed, names = animal.name, hearing.breed(turn), hearing.names(turn)
    is_new = turn.first(f"own {kind}") and kind not in turn.user.recall("pets")
    if not (is_new or names) or "extinct" in animal.details or not _are_fit(turn, names):
        return None
    # Whether a new name corrects the old one or adds to it is for the memory module to say.
    known = turn.user.recall("pets").get(kind)
    _remember(turn, kind, str(known or " and ".join(names)) or None)
    turn.notes["pets"] = True
    if _plural(animal) != kind and _plural(animal) in words(turn.text):
        turn.notes[f"several {kind}"] = _plural(animal)
    if breed:
        turn.notes["breed"] = True
    if names:
        return go_on(turn, _admire(turn, kind, names))
    cue = subject_of(turn).matcher.cue(turn)
    if cue and cue.is_sure and hearing.is_theirs(turn):
        return take_up(turn, cue.point)
    reply = turn.line("animals.pet", plural=_plural(animal))
    return go_on(turn, acknowledge(reply), fact_about(turn, breed or animal))


def _discuss(turn: Turn, animal: Thing) -> Say | None:
    """The user has named an animal that is not their pet."""
    plural, news, breed = _plural(animal), hearing.news(turn), hearing.breed(turn)
    if news == "dislikes":
        return go_on(turn, acknowledge(turn.line("animals.disliked", plural=plural)))
    fact = fact_about(turn, breed or animal)
    if not turn.first(f"about {animal.name}"):
        return go_on(turn, fact) if fact else None
    turn.notes["favourite"] = True
    highlight = animal.details.get("highlight")
    key = "animals.view" if highlight else "animals.known" if fact else "animals.new"
    view = acknowledge(turn.line(key, plural=plural, highlight=highlight))
    point = "appeal" if not fact else "sighting" if news == "saw" else "seen"
    is_wild = "pet" not in animal.details and "extinct" not in animal.details
    was_named = any(e.name == animal.name for past in turn.history for e in past.entities)
    return follow_up(turn, point if is_wild and not was_named else "", view, fact)


def _ask_pets(turn: Turn, *said: Words) -> Say:
    return ask(*said, then=heard_pets, expecting="animal", mine=turn.line("animals.mine_pets"))


def _ask_character(turn: Turn, *said: Words) -> Say:
    """The script's point, in words that name the pet."""
    turn.first("point character")
    mine = subject_of(turn).script.points["character"].mine
    return ask(*said, then="heard_point", mine=mine, point="character")


def _admire(turn: Turn, kind: str, names: list[str]) -> Words:
    if len(names) > 1:
        return acknowledge(turn.line("animals.nice_names", names=names))
    return acknowledge(turn.line("animals.nice_name", name=names[0], kind=kind))


def _are_fit(turn: Turn, names: list[str]) -> bool:
    return not names or turn.is_safe(turn.line("animals.nice_names", names=names))


def _remember(turn: Turn, kind: str, name: str | None) -> None:
    """The pet that came up last is kept last."""
    others = {other: called for other, called in turn.user.recall("pets").items() if other != kind}
    turn.user.remember("pets", **others, **{kind: name})


def _plural(animal: Thing) -> str:
    unlisted = animal.name if animal.name.endswith("s") else f"the {animal.name}"
    return animal.details.get("plural", unlisted)
