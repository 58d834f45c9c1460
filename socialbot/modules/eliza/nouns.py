"""The things that a turn names, in the form in which they can be said back."""

from socialbot import Turn, words

from .script import Script

_LONGEST_NOUN = 3


def noun(turn: Turn, script: Script) -> str | None:
    """The one most worth asking about: the user's own, then a name, then the last."""
    found = []
    for entity in turn.understanding.entities:
        said = words(entity.text)
        if entity.pronoun or entity.value or entity.negated or not 0 < len(said) <= _LONGEST_NOUN:
            continue
        if said[-1] in script.vague or not script.muddling.isdisjoint(said):
            continue
        before = words(turn.text[: entity.start])[-1:] or [""]
        if determiner := script.determiners.get(before[0]):
            found.append((determiner == "your", False, f"{determiner} {' '.join(said)}"))
        elif entity.label != "thing" and not entity.name.islower() and words(entity.name) == said:
            found.append((False, True, entity.name))
        elif entity.label != "thing" or said[-1].endswith("s"):
            found.append((False, False, " ".join(said)))
    return max(reversed(found), key=lambda each: each[:2])[2] if found else None


def only_noun(turn: Turn, script: Script) -> str | None:
    """The whole turn, if it only names something: "my bike"."""
    phrase = script.reflect(script.thought(turn.text))
    for entity in turn.understanding.entities:
        said = words(entity.text)
        is_head = not entity.value and phrase.split()[-len(said) :] == said
        if is_head and len(phrase.split()) <= len(said) + 1:
            return with_capitals(phrase, turn)
    return None


def fact(turn: Turn, phrase: str | None) -> str | None:
    """What the culture tables say of the thing that this phrase names."""
    for entity in turn.understanding.entities:
        if phrase and words(phrase) in (words(entity.text), words(entity.name)):
            record = turn.knowledge.culture.find(entity.label, entity.name)
            if record and (known := record.details.get("fact")) and not turn.said(known):
                return turn.line("eliza.fact", name=phrase, fact=known)
    return None


def with_capitals(phrase: str, turn: Turn) -> str:
    for entity in turn.understanding.entities:
        if (plain := " ".join(words(entity.text))) and plain == " ".join(words(entity.name)):
            phrase = f" {phrase} ".replace(f" {plain} ", f" {entity.name} ").strip()
    return phrase
