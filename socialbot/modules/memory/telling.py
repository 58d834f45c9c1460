"""Put what is remembered into words, for "what do you know about me?" and narrower questions."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TypeAlias

from pydantic import JsonValue

from socialbot import Act, Turn, sentences, words

from .language import Heard, Language
from .shelves import KIN, SHELVES, TASTES, Note, find, names_in, stem, traces

Answer: TypeAlias = Callable[[Turn], list[str]]

_SURE, _LIKELY = 0.85, 0.7
_SPEAKABLE = 120
_WEEK = 7
_MOST_PARTS = 3
_ABOUT = {
    "job": ("job", "workplace", "former_job"),
    "home": ("home", "origin"),
    "origin": ("origin", "home"),
}


class Teller:
    def __init__(self, language: Language, topics: dict[str, str]) -> None:
        self._language, self._topics = language, topics

    def answer_to(self, heard: Heard) -> Answer | None:
        """How to answer, if the turn asks what is remembered. No lines mean that no fact fits."""
        for question in heard.questions:
            if found := self._both(question, heard) or self._by_pattern(question, heard):
                return found
        for segment in reversed(heard.turn.segments):
            asks = segment.is_question or Act.COMMAND in segment.acts
            is_personal = bool({*self._language.personal, "remember"} & {*words(segment.text)})
            if asks and is_personal and (meaning := heard.turn.means("memory", segment, _SURE)):
                return partial(self._general, meaning)
        if any(self._language.match("ask_anything", it) is not None for it in heard.questions):
            return self.by_meaning(heard.turn)
        return None

    def by_meaning(self, turn: Turn) -> Answer:
        """For a turn that seems to ask what was said, so a looser match will do."""
        for sentence in sentences(turn.text)[-_MOST_PARTS:]:
            meaning, confidence = turn.meaning("memory", sentence.rpartition(":")[2].strip())
            if meaning and meaning in (*_ABOUT, "age", "plans") and confidence >= _LIKELY:
                return partial(self._general, meaning)
        return lambda turn: []

    def _by_pattern(self, question: str, heard: Heard) -> Answer | None:
        blanks = {
            "ask_favourite": self._favourite,
            "ask_kin": self._kin,
            "ask_again": self._kin,
            "ask_taste": self._taste,
            "ask_likes": self._likes_within,
            "ask_plan": self._plan,
        }
        name = self._language.blank("ask_who", question)
        pronoun = self._language.blank("ask_their_name", question)
        bearer = _bearer(heard.turn, heard.spoken(name)) if name else None
        if bearer := bearer or (self._meant_by(pronoun, heard.turn) if pronoun else None):
            return lambda turn: [self.sentence(turn, bearer)]
        for pattern, answer in blanks.items():
            if tokens := self._language.blank(pattern, question):
                animal = heard.entities.get(tokens) if answer == self._kin else None
                return partial(answer, animal.name if animal else heard.spoken(tokens))
        return None

    def _both(self, question: str, heard: Heard) -> Answer | None:
        """For "what's my name, and where do I live?"."""
        parts = self._language.pattern("second_question").split(question)[:_MOST_PARTS]
        found = [self._one_of_two(part, heard) for part in parts] if len(parts) > 1 else [None]
        if not all(found):
            return None
        return partial(_each, list(filter(None, found)))

    def _one_of_two(self, part: str, heard: Heard) -> Answer | None:
        if self._language.match("ask_name", part) is not None:
            return lambda turn: [turn.line("memory.name")] if turn.user.name else []
        whole = f"what is {part}" if part.startswith("my ") else part
        if found := self._by_pattern(whole, heard):
            return found
        meaning, confidence = heard.turn.meaning("memory", whole.lstrip("~^@"))
        return partial(self._general, meaning) if meaning and confidence >= _SURE else None

    def _meant_by(self, pronoun: str, turn: Turn) -> Note | None:
        """The pet or relative last spoken of, unless "he" may be someone more famous."""
        barred = self._language.not_him if pronoun in ("his", "he") else self._language.not_her
        kin = [Note(shelf, *kept) for shelf in KIN for kept in turn.user.recall(shelf).items()]
        kin = [note for note in kin if note.value and note.key not in barred]
        recalls = not {"remember", "recall", "say"}.isdisjoint(words(turn.text))
        lately = [turn.text, *(past.user for past in reversed(turn.history))]
        for text in lately if recalls else lately[:2]:
            said = set(stem(text).split())
            for note in reversed(kin):
                if not said.isdisjoint(map(stem, [note.key, *names_in(note.value)])):
                    return note
        return kin[0] if recalls and len(kin) == 1 else None

    def sentence(self, turn: Turn, note: Note) -> str:
        """One fact, said to the user."""
        if note.shelf in TASTES:
            return turn.line(f"memory.your_{note.shelf}", things=[note.key])
        if note.shelf in KIN:
            names, number = names_in(note.value), turn.user.recall("numbers").get(note.key)
            count = max(len(names), number if isinstance(number, int) else 1)
            animal = turn.knowledge.culture.find("animal", note.key)
            plural = self._language.relatives.get(note.key, f"{note.key}s")
            plural = animal.details.get("plural", plural) if animal else plural
            values = {"kind": note.key, "plural": plural, "count": count, "names": names}
            return turn.line("memory.your_kin", **values)
        if note.shelf == "plans":
            day = day_of(note.value)
            is_exact = isinstance(note.value, dict) and note.value.get("exact")
            if day < turn.now.date():
                return turn.line("memory.your_past_plan", plan=note.key)
            when = spoken_day(day, turn) if is_exact else ""
            return turn.line("memory.your_plan", plan=note.key, when=when)
        key = "favourite" if note.shelf == "favourites" else note.key
        if not turn.has_line(f"memory.your_{key}"):
            return turn.line("memory.other", about=note.shelf, details={note.key: note.value})
        return turn.line(f"memory.your_{key}", kind=note.key, it=note.value)

    def _shelf(self, turn: Turn, shelf: str, keys: Iterable[str | None] | None = None) -> list[str]:
        kept = turn.user.recall(shelf)
        found = [key for key in (kept if keys is None else keys) if key and key in kept]
        if shelf in TASTES:
            return [turn.line(f"memory.your_{shelf}", things=found)] if found else []
        return [self.sentence(turn, Note(shelf, key, kept[key])) for key in found]

    def _general(self, meaning: str, turn: Turn) -> list[str]:
        match meaning:
            case "everything":
                return self._everything(turn) or [turn.line("memory.nothing")]
            case "last_time":
                return self._last_time(turn)
            case "likes":
                return self._shelf(turn, "likes") + self._shelf(turn, "favourites")
            case "dislikes" | "plans" | "pets" | "family":
                return self._shelf(turn, meaning)
        return self._shelf(turn, "about", _ABOUT.get(meaning, [meaning]))

    def _everything(self, turn: Turn) -> list[str]:
        """Another module's memory is worded by `memory.<key>`, or else read out if it is short."""
        lines = [turn.line("memory.name")] if turn.user.name else []
        lines += [line for shelf in SHELVES for line in self._shelf(turn, shelf)]
        for key, details in turn.user.memory.items():
            if not details or key in (*SHELVES, "numbers", "talked"):
                continue
            if turn.has_line(f"memory.{key}"):
                lines.append(turn.line(f"memory.{key}", details=details))
            elif len(str(details)) <= _SPEAKABLE:
                lines.append(turn.line("memory.other", about=key, details=details))
        if before := subjects(turn, earlier=True):
            lines.append(turn.line("memory.last_time", subjects=list(before)))
        return lines

    def _last_time(self, turn: Turn) -> list[str]:
        if before := subjects(turn, earlier=True):
            return [turn.line("memory.last_time", subjects=list(before))]
        now = list(subjects(turn, earlier=False))
        return [
            turn.line("memory.first_time" if turn.conversation == 1 else "memory.just_chat"),
            *([turn.line("memory.this_time", subjects=now)] if now else []),
        ]

    def _favourite(self, kind: str, turn: Turn) -> list[str]:
        kind = self._language.kinds.get(kind.lower(), kind.lower())
        if stem(kind) == "thing":
            return self._general("likes", turn)
        kinds = (kind, *self._language.related_kinds.get(kind, ()))
        found = self._shelf(turn, "favourites", (find(turn.user, "favourites", k) for k in kinds))
        liked = [] if found else self._likes_within(kind, turn)
        return found[:1] or ([turn.line("memory.no_favourite"), *liked] if liked else [])

    def _kin(self, kind: str, turn: Turn) -> list[str]:
        if stem(kind) == "pet":
            return self._shelf(turn, "pets")
        kind = self._language.singulars.get(kind, kind)
        for shelf in KIN:
            if key := find(turn.user, shelf, kind):
                wants_name = re.search(r"name|called", turn.text.lower())
                is_answered = turn.user.recall(shelf)[key] or not wants_name
                unnamed = [] if is_answered else [turn.line("memory.no_name")]
                return self._shelf(turn, shelf, [key]) + unnamed
        if related := self._shelf(turn, "family", self._language.related_kinds.get(kind, [])):
            return related
        lost = turn.user.recall("lost_pets").get(kind)
        return [turn.line("memory.was_called", kind=kind, name=lost)] if lost else []

    def _taste(self, thing: str, turn: Turn) -> list[str]:
        found = traces(turn.user, thing, *TASTES, "favourites")[:1]
        return [line for note in found for line in self._shelf(turn, note.shelf, [note.key])]

    def _likes_within(self, kind: str, turn: Turn) -> list[str]:
        topic = self._topics.get(kind)
        liked = [thing for thing, its in turn.user.recall("likes").items() if its == topic]
        best = [k for k in turn.user.recall("favourites") if self._topics.get(k) == topic]
        if not topic:
            return self._general("likes", turn) if stem(kind) in ("thing", "els") else []
        return self._shelf(turn, "likes", liked) + self._shelf(turn, "favourites", best)

    def _plan(self, what: str, turn: Turn) -> list[str]:
        plans = turn.user.recall("plans")
        return self._shelf(turn, "plans", [plan for plan in plans if stem(what) in stem(plan)])


def _each(answers: list[Answer], turn: Turn) -> list[str]:
    found = [answer(turn) for answer in answers]
    lacking = [turn.line("memory.not_the_other")] if any(found) and not all(found) else []
    return [line for lines in found for line in lines] + lacking


def _bearer(turn: Turn, name: str) -> Note | None:
    """The pet or relative of that name."""
    kin = (Note(shelf, *kept) for shelf in KIN for kept in turn.user.recall(shelf).items())
    return next((it for it in kin if stem(name) in map(stem, names_in(it.value))), None)


def subjects(turn: Turn, earlier: bool) -> dict[str, JsonValue]:
    """What was talked about, with each subject's topic, now or the last time that anything was."""
    for number, talked in reversed(turn.user.recall("talked").items()):
        if (number != str(turn.conversation)) == earlier and isinstance(talked, dict):
            return talked
    return {}


def day_of(plan: JsonValue) -> date:
    return date.fromisoformat(str(plan["day"])) if isinstance(plan, dict) else date.max


def spoken_day(day: date, turn: Turn) -> str:
    ahead = (day - turn.now.date()).days
    key = "today" if ahead == 0 else "tomorrow" if ahead == 1 else "on_day"
    name = f"{day:%A}" if ahead < _WEEK else f"{day:%B} {day.day}"
    return turn.line(f"memory.{key}", day=name)
