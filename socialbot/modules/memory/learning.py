"""Find the facts that a turn states about the user."""

import re
from calendar import month_name
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise

from socialbot import Content, Entity, read_yaml, words

from .language import Heard
from .shelves import KIN, Note, joined, stem, traces

_LONGEST_THING = 5
_LONGEST_PLAN = 6
_WORKS = frozenset({"film", "show", "book", "game", "song", "artist"})
_SUNDAY = 6
_MONTHS = [name.lower() for name in month_name[1:]]


@dataclass(frozen=True)
class _Signs:
    labels: str = ""
    words: str = ""


@dataclass(frozen=True)
class _Kinds:
    topics: dict[str, _Signs] = field(default_factory=dict)


def read_topics(content: Content) -> dict[str, str]:
    """The topic that each entity label and telling word belongs to."""
    topics = read_yaml(content.file("knowledge/language/kinds.yml"), _Kinds).topics
    return {
        sign.strip(): topic
        for topic, signs in topics.items()
        for sign in f"{signs.labels},{signs.words}".split(",")
        if sign.strip()
    }


class Learner:
    def __init__(self, heard: Heard, topics: dict[str, str]) -> None:
        self._heard, self._topics = heard, topics
        self._turn, self._language = heard.turn, heard.language
        self._match, self._blank = heard.language.match, heard.language.blank
        self._latest: Note | None = None
        """The pet or relative that "her name is" would be about."""

    def notes(self, clause: str) -> Iterator[Note]:
        yield from self._denials(clause)
        yield from self._tastes(clause)
        yield from self._favourite(clause)
        yield from self._about(clause)
        yield from self._plan(clause)
        for note in self._kin(clause):
            self._latest = note
            if note.key not in self._language.acquaintances:
                yield note
            elif note.value:
                yield replace(note, adds=True)

    def _denials(self, clause: str) -> Iterator[Note]:
        user = self._turn.user
        for pattern, shelves in (("denial", ["about"]), ("called_off", ["plans"])):
            if thing := self._blank(pattern, clause):
                yield from traces(user, self._heard.spoken(thing), *shelves)
        if kin := self._blank("has_none", clause):
            yield from traces(user, self._kind(kin)[1] if "~" in kin else "pets", *KIN)

    def _tastes(self, clause: str) -> Iterator[Note]:
        for shelf in ("likes", "dislikes"):
            listed = self._blank(shelf, clause) or ""
            for tokens in re.split(r" (?:, )?(?:and|or) | , ", self._cut(listed)) if listed else ():
                if thing := self._thing(tokens):
                    yield Note(shelf, thing, self._topic(tokens, alone=tokens == listed))

    def _favourite(self, clause: str) -> Iterator[Note]:
        if "favourite" not in clause or not (found := self._match("favourites", clause)):
            return
        tokens = self._cut(found["thing"]).partition(" , ")[0]
        entity = self._entity(tokens)
        kind = self._heard.spoken(found.get("kind", "")).lower() or (entity and entity.label)
        kind = self._language.kinds.get(kind or "", kind)
        if not kind or kind in ("thing", "name") or kind.split()[0] in ("part", "bit", "scene"):
            return
        is_clear = kind in self._language.kinds.values() or self._is_clear(kind)
        if is_clear and (thing := self._thing(tokens, any_word=True)):
            yield Note("favourites", kind, thing)

    def _about(self, clause: str) -> Iterator[Note]:
        for key in ("job", "workplace", "age"):
            first, _, rest = (self._blank(key, clause) or "").partition(" ")
            tokens = f"{first} {self._cut(re.split(' and | , ', rest)[0])}".strip()
            if tokens and (self._is_clear(tokens) or tokens.startswith("in it")):
                yield Note(
                    "about", key, re.sub(r"^in [Ii]t\b", "in IT", self._heard.spoken(tokens))
                )
        for doing, job in self._language.trades.items():
            if found := re.fullmatch(doing, clause):
                yield Note("about", "job", found.expand(job))
        for role, tokens in (self._match("former_job", clause) or {}).items():
            # A blank is named for the word that leads it in, as in "driving buses".
            lead = {"it": "", "as": "as an " if tokens[0] in "aeiou" else "as a "}.get(
                role, f"{role} "
            )
            first, _, rest = f"{lead}{tokens}".partition(" ")
            if self._is_clear(rest := self._cut(re.split(" and | , | until ", rest)[0])):
                yield Note("about", "former_job", self._heard.spoken(f"{first} {rest}"))
        for key in ("home", "origin"):
            where = re.sub(
                r"^the |^an? .*?(?: (?:of|in|near|called) |$)", "", self._blank(key, clause) or ""
            )
            said = where.split()[:2]
            if place := next(filter(None, map(self._place, said)), None):
                yield Note("about", key, place)

    def _kin(self, clause: str) -> Iterator[Note]:
        adds = bool(re.search(r"\b(?:another|other|second|also|new)\b", clause))
        if "~" not in clause:
            names = self._blank("they_are_called", clause)
            if names and (about := self._latest or self._the_pet() or self._just_discussed()):
                yield Note(about.shelf, about.key, self._names(names), adds=about.adds)
        elif owned := self._blank("has", clause):
            for found in self._language.pattern("one_of_them").finditer(owned):
                count = self._language.counts.get(found["count"]) or int(found["count"])
                names = self._names(found["names"])
                if names or self._may_be_kept(found["kin"]):
                    yield Note(*self._kind(found["kin"]), names, count, adds)
        elif named := self._match("called", clause):
            yield Note(*self._kind(named["kin"]), self._names(named["names"]), adds=adds)
        elif (kin := self._blank("mentions_pet", clause)) and self._may_be_kept(kin):
            shelf, kind = self._kind(kin)
            if shelf == "pets" and kind not in self._turn.user.recall("lost_pets"):
                yield Note(shelf, kind)

    def _plan(self, clause: str) -> Iterator[Note]:
        when = self._when(clause)
        if not when or self._language.pattern("no_plan").search(clause):
            return
        said, day, is_exact = when
        rest = re.sub(
            rf"(?:\b(?:on|for|this) )?{re.escape(said)}(?: morning| night| \w+noon)?", "", clause
        )
        rest = " ".join(rest.replace(",", "").split())
        for pattern, name in self._language.plan_names.items():
            found = self._match(pattern, rest) or {}
            tokens = _gerund(found["verb"]) if "verb" in found else next(iter(found.values()), "")
            what = self._heard.spoken(re.split(" (?:and|at|with|because|so|for) ", tokens)[0])
            if pattern == "plan_trip":
                what = self._place(tokens) or ""
            if pattern == "plan_doing" and (said == "@today" or what in self._language.bare_verbs):
                continue  # more likely what they are busy with now
            if what and len(what.split()) <= _LONGEST_PLAN and not {"it", "that"} & {*what.split()}:
                yield Note("plans", name.format(what), {"day": day.isoformat(), "exact": is_exact})
                return

    def _when(self, clause: str) -> tuple[str, date, bool] | None:
        """The words for a time to come, the last day they may mean, and whether it is exact."""
        today = self._turn.now.date()
        if month := re.search(rf"\bin @?({'|'.join(_MONTHS)})\b(?!_| \d)", clause):
            after = _MONTHS.index(month[1]) + 1
            year = today.year + (after < today.month) + (after == len(_MONTHS))
            return month[0], date(year, after % len(_MONTHS) + 1, 1) - timedelta(1), False
        for token in re.findall(r"@\w+", clause):
            day = date.fromisoformat(self._heard.entities[token].value or "")
            return (token, day, True) if day >= today else None
        for said, days in self._language.vague_times.items():
            if f" {said} " in f" {clause} ":
                to_sunday = _SUNDAY - today.weekday() if re.search("week(end)?$", said) else 0
                return said, today + timedelta(days + to_sunday), False
        return None

    def _thing(self, tokens: str, any_word: bool = False) -> str | None:
        """What the tokens name, unless that depends on something else that was said."""
        if entity := self._entity(tokens):
            return entity.name if entity.pronoun else self._heard.spoken(tokens)
        tokens = _gerund(tokens[3:]) if tokens.startswith("to ") else tokens
        said = tokens.split()
        if not said or not self._is_clear(tokens) or tokens in self._language.bare_verbs:
            return None
        is_named = said[-1] in self._heard.entities or said[-1] in self._language.general_nouns
        if said[0] == "the" and not (is_named or any_word):
            return None
        nouns = {word for e in self._turn.understanding.entities for word in words(e.text)}
        is_thing = is_named or said[0].endswith("ing") or not nouns.isdisjoint(words(tokens))
        return self._heard.spoken(tokens) if is_thing or any_word else None

    def _entity(self, tokens: str) -> Entity | None:
        """A pronoun counts only where it stands for a title or an artist."""
        pronouns = (e for e in self._turn.understanding.entities if e.pronoun and e.label in _WORKS)
        referent = next((e for e in pronouns if e.text.lower() == tokens), None)
        return self._heard.entities.get(tokens) or referent

    def _topic(self, tokens: str, alone: bool) -> str | None:
        labels = [e.label for token in tokens.split() if (e := self._entity(token))]
        topic = next(filter(None, map(self._topics.get, [*labels, tokens, *words(tokens)])), None)
        is_whole_turn = alone and len(self._turn.understanding.entities) == 1
        return topic or (self._turn.understanding.topic if is_whole_turn else None)

    def _place(self, token: str) -> str | None:
        entity = self._heard.entities.get(token)
        return entity.name if entity and entity.label == "place" else None

    def _kind(self, token: str) -> tuple[str, str]:
        """The shelf and the key. A beagle is a dog."""
        if not (entity := self._heard.entities.get(token)):
            return "family", self._language.singulars[token[1:]]
        breed = self._turn.knowledge.culture.find("breed", entity.name)
        return "pets", breed.details.get("kind", entity.name) if breed else entity.name

    def _may_be_kept(self, token: str) -> bool:
        """Without a name, "I have a spider in my bath" tells of no pet."""
        shelf, kind = self._kind(token)
        animal = self._turn.knowledge.culture.find("animal", kind)
        is_pet = "pet" in animal.details if animal else stem(kind) not in ("pet", "animal")
        return shelf == "family" or is_pet or f"pet {token}" in self._heard.text

    def _the_pet(self) -> Note | None:
        """As in "the cat wants his tea. He's called Geoffrey"."""
        found = self._language.pattern("the_pet").search(self._heard.text)
        return Note(*self._kind(found[1])) if found and self._may_be_kept(found[1]) else None

    def _just_discussed(self) -> Note | None:
        previous, user = self._turn.previous, self._turn.user
        lately = set(words(f"{previous.user} {previous.bot}")) if previous else set()
        found = [
            Note(shelf, kind)
            for shelf in KIN
            for kind, name in user.recall(shelf).items()
            if lately & {kind, f"{kind}s", f"{kind}'s", str(name).lower()}
        ]
        if not found:
            said = words(f"{previous.user if previous else ''} {self._turn.text}")
            owned = {b for a, b in pairwise(said) if a == "my" and b in self._language.relatives}
            found = [Note("family", kind) for kind in owned]
        return found[0] if len(found) == 1 else None

    def _names(self, tokens: str | None) -> str | None:
        names = re.findall(r"\^\w+", tokens or "")
        return joined([self._heard.spoken(name).removesuffix("'s") for name in names])

    def _cut(self, tokens: str) -> str:
        return self._language.pattern("tail").sub("", tokens)

    def _is_clear(self, tokens: str) -> bool:
        said = tokens.split()
        return len(said) <= _LONGEST_THING and self._language.unclear.isdisjoint(said)


def _gerund(phrase: str) -> str:
    """ "swim in lakes" becomes "swimming in lakes", and "go hiking" just "hiking"."""
    verb, _, rest = phrase.partition(" ")
    if verb == "go" and rest.partition(" ")[0].endswith("ing"):
        return rest
    if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", verb):
        verb += verb[-1]
    return f"{re.sub(r'(?<=.[^e])e$', '', verb)}ing {rest}".strip()
