"""What the user's turn says about animals."""

import re

from socialbot import Entity, Turn, words
from socialbot.modules.subject import Thing, look_up, says, subject_of

_SURE = 0.75
_MOST_NAMES = 4
_TO_THE_OWNER = 5


def news(turn: Turn) -> str | None:
    """A label of `knowledge/meanings/animals.yml`, such as owns, likes or sad."""
    told = (turn.meaning("animals", s) for s in reversed(turn.segments) if not s.is_question)
    label = next((label for label, confidence in told if confidence >= _SURE), None)
    return "owns" if (is_theirs(turn) or _is_introduced(turn)) and label != "sad" else label


def _is_introduced(turn: Turn) -> bool:
    """As in "we have a guinea pig called Waffles", whatever follows."""
    if not (pet := turn.entity("animal")):
        return False
    before = " ".join(words(turn.text[: pet.start])[-_TO_THE_OWNER:])
    is_named = words(turn.text[pet.end :])[:1] in (["called"], ["named"])
    return is_named and says(before, subject_of(turn).script.points["owning"].words)


def animal(turn: Turn) -> Thing | None:
    """The kind of animal. A beagle is a dog, and one that is not in the table has no details."""
    named = (e for e in _named(turn) if not e.negated or news(turn) == "dislikes")
    if not (entity := next(named, None)):
        return None
    kind = look_up(turn, "breed", entity.name).details.get("kind")
    found = look_up(turn, "animal", kind or entity.name, None if kind else entity.title)
    is_noise = len(words(turn.text)) == 1 and not entity.text.endswith("s")  # such as "ohhh"
    return found if found.is_known or not is_noise else None


def breed(turn: Turn) -> Thing | None:
    breeds = (look_up(turn, "breed", e.name) for e in _named(turn) if not e.negated)
    return next((each for each in breeds if each.details), None)


def names(turn: Turn) -> list[str]:
    """The names given before any second kind of animal comes up."""
    breeds = turn.knowledge.culture
    kinds = [entity for entity in _named(turn) if not breeds.find("breed", entity.name)]
    end = next((entity.start for entity in kinds[1:]), len(turn.text))
    spoken = (e for e in turn.understanding.entities if e.label == "name" and not e.pronoun)
    given = list(dict.fromkeys(entity.name for entity in spoken if entity.start < end))
    if not given and (is_theirs(turn) or turn.is_active) and (pet := turn.entity("animal")):
        given = re.findall(r"^,? ([A-Z][a-z]+)\b(?!')", turn.text[pet.end :])  # "my cat Mango"
    if not given and (pet := turn.entity("animal")):
        given = re.findall(r"^,? (?:named|called) ([A-Z][a-z]+)\b", turn.text[pet.end :])
    if len(given) == 1:
        given += re.findall(
            rf"\b{re.escape(given[0])} and ([A-Z][a-z]+)(?:[.,!]|$)", turn.text[:end]
        )
    return [name for name in given if name != turn.understanding.user_name]


def listed(turn: Turn) -> list[str]:
    """The names in an answer such as "milo and luna", which holds nothing else."""
    *most, joiner, last = ["", "", *words(turn.text)]
    given = [*filter(None, most), last]
    is_list = joiner == "and" and 1 < len(given) <= _MOST_NAMES and not (turn.yes or turn.question)
    has_commas = turn.text.count(",") >= len(given) - 2
    return [name.capitalize() for name in given] if is_list and has_commas else []


def _named(turn: Turn) -> list[Entity]:
    animals = (e for e in turn.understanding.entities if e.label == "animal" and not e.pronoun)
    return [entity for entity in animals if entity.name.lower() not in ("animal", "pet")]


def is_theirs(turn: Turn) -> bool:
    entity = turn.entity("animal")
    return entity is not None and words(turn.text[: entity.start])[-1:] in (["my"], ["our"])
