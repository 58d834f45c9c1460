"""What is kept about a user, on shelves of `user.memory`, and how a new fact changes it."""

from dataclasses import dataclass

from pydantic import JsonValue

from socialbot import User, words

KIN = ("pets", "family")
TASTES = ("likes", "dislikes")
SHELVES = ("about", *KIN, "favourites", *TASTES, "plans")

MOST = 20
"""Entries on one shelf. The oldest makes way."""
_PICKS = ("favourites", "enjoyed")
"""These name one liked thing of each kind. The topics write the second."""
_MOST_NAMES = 8
_AND = " and "


@dataclass(frozen=True)
class Note:
    """One fact, such as ("favourites", "food", "pizza")."""

    shelf: str
    key: str
    value: JsonValue = None
    count: int = 0
    """How many pets or relatives of this kind, if the user said."""
    adds: bool = False
    """It tells of one more of a kind, and so corrects nothing."""
    erases: bool = False


def stem(text: object) -> str:
    """One form for "the octopus" and "Octopuses"."""
    kept = (word for word in words(str(text)) if word not in ("a", "an", "the", "your"))
    return " ".join(
        word.removesuffix("'s").rstrip("s").removesuffix("e").rstrip("s") for word in kept
    )


def names_in(value: JsonValue) -> list[str]:
    return str(value).split(_AND) if value else []


def joined(names: list[str]) -> str | None:
    return _AND.join(list(dict.fromkeys(names))[-_MOST_NAMES:]) or None


def find(user: User, shelf: str, thing: str) -> str | None:
    """The key under which this thing is kept. "Your exam" finds "your maths exam"."""
    wanted = stem(thing)
    for key in user.recall(shelf):
        kept = stem(key)
        if kept == wanted or (shelf == "plans" and f" {kept}".endswith(f" {wanted}")):
            return key
    return None


def traces(user: User, thing: str, *shelves: str) -> list[Note]:
    """Notes that erase whatever is kept about a thing, be it an entry's key or its value."""
    found = []
    for shelf in shelves or (*SHELVES, "enjoyed"):
        key = find(user, shelf, thing)
        for each, value in user.recall(shelf).items():
            is_value = shelf not in TASTES and f" {stem(value)}".endswith(f" {stem(thing)}")
            if each == key or (value and is_value) or shelf == thing:
                found.append(Note(shelf, each, erases=True))
    return found


def contradicts(user: User, note: Note) -> bool:
    if note.erases:
        return note.key in user.recall(note.shelf)
    if note.shelf in TASTES:
        return bool(_opposed(user, note))
    old = user.recall(note.shelf).get(find(user, note.shelf, note.key) or "")
    if note.shelf in KIN:
        return bool(old and note.value) and _names(user, note) == note.value != old
    return old is not None and note.key != "former_job" and stem(old) != stem(note.value)


def keep(user: User, note: Note) -> None:
    if note.erases:
        _drop(user, note.shelf, note.key)
        if note.shelf in KIN:
            _drop(user, "numbers", note.key)
        for shelf in _PICKS if note.shelf == "likes" else ():
            for kind, pick in user.recall(shelf).items():
                if stem(pick) == stem(note.key):
                    _drop(user, shelf, kind)
        return
    for opposite in _opposed(user, note):
        keep(user, opposite)
    value = _names(user, note) if note.shelf in KIN else note.value
    if note.count > 1:
        put(user, "numbers", note.key, note.count)
    put(user, note.shelf, find(user, note.shelf, note.key) or note.key, value)


def put(user: User, shelf: str, key: str, value: JsonValue) -> None:
    others = [entry for entry in user.recall(shelf).items() if entry[0] != key]
    user.remember(shelf, **dict([*others, (key, value)][-MOST:]))


def _drop(user: User, shelf: str, key: str) -> None:
    user.remember(shelf, **{each: v for each, v in user.recall(shelf).items() if each != key})
    if not user.recall(shelf):
        user.forget(shelf)


def _opposed(user: User, note: Note) -> list[Note]:
    if note.shelf == "dislikes":
        liked = traces(user, note.key, "likes", *_PICKS)
        return [each for each in liked if each.shelf == "likes" or each.key != note.key]
    if note.shelf in ("likes", "favourites"):
        return traces(user, note.key if note.shelf == "likes" else str(note.value), "dislikes")
    return []


def _names(user: User, note: Note) -> JsonValue:
    """A new name joins the old ones if there is one more to name, and otherwise replaces them."""
    old, new = names_in(user.recall(note.shelf).get(note.key)), names_in(note.value)
    number = user.recall("numbers").get(note.key)
    has_room = isinstance(number, int) and len(old) + len(new) <= number
    return joined(old + new if note.adds or has_room or set(new) <= set(old) else new)
