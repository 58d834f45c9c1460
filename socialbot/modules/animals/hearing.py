"""What the user's turn says about animals."""

from socialbot import Entity, Record, Turn, words

SAD = ("died", "unwell")

_SURE = 0.75


def news(turn: Turn) -> str | None:
    """A label of `knowledge/meanings/animals.yml`, such as owns, likes or died."""
    told = (turn.meaning("animals", s) for s in reversed(turn.segments) if not s.is_question)
    label = next((label for label, confidence in told if confidence >= _SURE), None)
    return "owns" if _is_theirs(turn) and label not in SAD else label


def animal(turn: Turn) -> Record | None:
    """The kind of animal. A beagle is a dog, and one that is not in the table has no details."""
    named = (e for e in _named(turn) if not e.negated or news(turn) == "dislikes")
    if not (entity := next(named, None)):
        return None
    if not entity.title and len(words(turn.text)) == 1 and not entity.text.endswith("s"):
        known = (turn.knowledge.culture.find(table, entity.name) for table in ("animal", "breed"))
        if not any(known):
            return None  # one strange word, such as "ohhh", is likelier a noise
    row = turn.knowledge.culture.find("breed", entity.name)
    kind = row.details.get("kind", entity.name) if row else entity.name
    return turn.knowledge.culture.find("animal", kind) or Record("animal", kind, (), {})


def breed(turn: Turn) -> Record | None:
    named = (e.name for e in _named(turn) if not e.negated)
    return next(filter(None, (turn.knowledge.culture.find("breed", name) for name in named)), None)


def trait(turn: Turn) -> str | None:
    return turn.means("animals_pet", at_least=0.55)


def names(turn: Turn) -> list[str]:
    """The names given before any second kind of animal comes up."""
    end = next((entity.start for entity in _named(turn)[1:]), len(turn.text))
    given = [e.name for e in turn.understanding.entities if e.label == "name" and e.start < end]
    return [name for name in given if name != turn.understanding.user_name]


def _named(turn: Turn) -> list[Entity]:
    animals = (e for e in turn.understanding.entities if e.label == "animal" and not e.pronoun)
    return [entity for entity in animals if entity.name.lower() not in ("animal", "pet")]


def _is_theirs(turn: Turn) -> bool:
    entity = turn.entity("animal")
    return entity is not None and words(turn.text[: entity.start])[-1:] in (["my"], ["our"])
