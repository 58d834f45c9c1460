"""The things that a turn names, in the form in which they can be said back."""

import re

from socialbot import Turn, words

from .script import Script

_LONGEST_NOUN = 3
_MOST_THOUGHTS = 8
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def noun(turn: Turn, script: Script, thought: str | None = None) -> str | None:
    """The one most worth asking about: the user's own, then a name, then an object, the last."""
    found = []
    for entity in turn.understanding.entities:
        said = words(entity.text)
        if entity.pronoun or entity.value or entity.negated or not 0 < len(said) <= _LONGEST_NOUN:
            continue
        if said[-1] in script.vague or not script.muddling.isdisjoint(said) or "'" in entity.text:
            continue
        plain = " ".join(said)
        if thought is not None and f" {plain} " not in f" {thought}":
            continue
        earlier, before = ["", "", *words(turn.text[: entity.start])][-2:]
        is_object = script.settings.isdisjoint((earlier, before))
        is_adjective = before not in script.dangling | script.muddling
        if determiner := script.determiners.get(before) or (
            script.determiners.get(earlier) if is_adjective else None
        ):
            phrase = with_capitals(f"{determiner} {plain}", turn)
            found.append((determiner == "your", False, is_object, phrase))
        elif entity.label != "thing" and not entity.name.islower():
            found.append((False, True, is_object, entity.name))
        elif before != "your" and (entity.label != "thing" or said[-1].endswith("s")):
            found.append((False, False, is_object, with_capitals(plain, turn)))
    return max(reversed(found), key=lambda each: each[:3])[3] if found else None


def weightiest(turn: Turn, script: Script) -> list[str]:
    """The turn's thoughts, with those first that name something in the user's own life."""

    def weight(thought: str) -> float:
        said = thought.split()
        is_personal = not script.reflections.keys().isdisjoint(said)
        is_named = said[0] != "you" and bool(noun(turn, script, thought))
        return 2 * is_named + is_personal + min(len(said), 8) / 5

    thoughts = [each for part in turn.segments for each in script.thoughts(part.plain) if each]
    return sorted(thoughts[-_MOST_THOUGHTS:], key=weight)[::-1]


def only_noun(turn: Turn, script: Script) -> str | None:
    """The whole turn, if it only names something: "my bike"."""
    phrase = script.reflect(script.thought(turn.text))
    for entity in turn.understanding.entities:
        said = words(entity.text)
        is_head = not entity.value and phrase.split()[-len(said) :] == said
        if is_head and phrase.split()[: -len(said)] in ([], ["your"], ["the"], ["a"], ["an"]):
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
    capitals = {word.lower(): word for word in _CAPITALISED.findall(turn.text)}
    phrase = " ".join(capitals.get(word, word) for word in phrase.split())
    for entity in turn.understanding.entities:
        if (plain := " ".join(words(entity.text))) and plain == " ".join(words(entity.name)):
            phrase = f" {phrase} ".replace(f" {plain} ", f" {entity.name} ").strip()
    return phrase
