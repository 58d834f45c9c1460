"""The bot's view of any thing. It depends on the thing alone, so it is the same every time."""

from dataclasses import replace
from zlib import crc32

from socialbot import Entity, Knowledge, Record, Turn, words

from .character import Character, Reply, key
from .phrasings import Asked, Phrasings

_PLAIN = 3
_LEANINGS = dict.fromkeys(("film", "show", "book", "game", "song"), "work") | {"actor": "person"}


class Tastes:
    def __init__(self, character: Character, phrasings: Phrasings, knowledge: Knowledge) -> None:
        self._character, self._phrasings = character, phrasings
        favourites = character.favourites.items()
        self._kinds = {key(word): kind for kind, each in favourites for word in (kind, *each.words)}
        self._favourites = {key(each.name): kind for kind, each in favourites}
        self._records: dict[str, Record] = {}
        for record in knowledge.culture:
            for name in (record.name, record.details.get("plural", ""), *record.aliases):
                self._records.setdefault(key(name), record)

    def covers(self, asked: Asked) -> bool:
        """Does the persona's file speak of this very thing?"""
        name = key(self._phrasings.bare(asked.thing))
        return name in self._kinds or name in self._character.opinions

    def is_a_kind(self, asked: Asked) -> bool:
        """Such as "a book" or "any good films"."""
        said = asked.thing.split()
        is_kind = key(said[-1]) in self._kinds
        return said[0] == "anything" or (said[0] in ("a", "any", "many") and is_kind)

    def is_small_talk(self, asked: Asked) -> bool:
        """Is it for the bot even with no "you" in it, as are "tea or coffee?" and "why jazz?"?"""
        names = [key(self._phrasings.bare(it)) for it in (asked.thing, asked.other)]
        if asked.kind == "reason":
            return names[0] in self._favourites
        known = (self._records, self._character.opinions, self._favourites)
        return asked.kind == "choice" and any(name in it for name in names for it in known)

    def reply(self, asked: Asked, turn: Turn) -> Reply | None:
        """None where it is not clear what the question is about."""
        if asked.kind == "known":
            return self._known(turn)
        if asked.kind == "naming":
            return self._naming(asked.thing, turn)
        thing = self._resolve(asked.thing, turn)
        if not thing:
            return None
        if asked.kind == "favourite" and " or " in asked.thing and key(thing) not in self._kinds:
            thing = asked.thing  # the rock of "rock or mineral" is no kind of music
        match asked.kind:
            case "favourite":
                return self._favourite(thing, turn)
            case "choice":
                other = self._resolve(asked.other, turn)
                return self._choice(thing, other, turn) if other else None
            case "been":
                text = turn.line("persona.not_been", name=self._name(thing, turn))
                return Reply(text, back=turn.line("persona.ask_experience"))
            case "seen" | "read":
                return self._seen(thing, asked.kind, turn)
            case "supposed":
                return self._supposed(thing, turn)
            case "keep":
                return self._keep(thing, turn)
        if asked.kind == "reason" and (kind := self._favourites.get(key(thing))):
            favourite = self._character.favourites[kind]
            reason = self._reason(favourite.name, turn)
            if turn.said(favourite.because):
                is_new = reason and not turn.said(reason)
                return Reply(str(reason) if is_new else turn.line("persona.no_more_reason"))
            return Reply(favourite.because, reason)
        if view := self._view(thing, turn) or self._leaning(thing, turn):
            return view
        # A plain noun can be said back. Anything longer may be bait.
        is_plain = len(thing.split()) <= _PLAIN and not turn.is_dubious
        name = self._name(thing, turn) if is_plain else None
        text = turn.line("persona.undecided" if is_plain else "persona.view", name=name)
        back = turn.line("persona.ask_view") if is_plain else None
        return Reply(text, turn.line("persona.why_undecided"), back)

    def _resolve(self, thing: str, turn: Turn) -> str | None:
        if thing in self._phrasings.pronouns:
            referent = next((e for e in turn.understanding.entities if e.pronoun), None)
            named = [e for e in turn.understanding.entities if e.title and e.label != "thing"]
            referent = referent or next(reversed(named), None)
            entity = referent or min(turn.mentioned, key=lambda e: e.label == "thing", default=None)
            is_us = entity and entity.name in (turn.persona.name, turn.user.name)
            return entity.name if entity and not is_us else None
        known = (self._records, self._kinds, self._favourites, self._character.opinions)
        for form in (thing, self._phrasings.bare(thing)):
            if any(key(form) in table for table in known):
                return form
        is_one_name = (entity := _entity(thing, turn)) and entity.label != "thing"
        if not is_one_name and turn.is_benign:
            # "Korean rap" and "walking with your dog" get the view of a word that the file knows.
            said = reversed(thing.partition(" with ")[0].split())
            if word := next((w for w in said if key(w) in self._character.opinions), None):
                return word
        return thing if self._phrasings.is_clear(thing) else None

    def _leaning(self, thing: str, turn: Turn) -> Reply | None:
        """A mild view of something new, which follows from its kind and its name."""
        bare = self._phrasings.bare(thing)
        entity = _entity(bare, turn) or _entity(thing, turn)
        is_activity = thing.partition(" ")[0].endswith("ing") and not (entity and entity.title)
        if not (entity or is_activity) or len(bare.split()) > _PLAIN or turn.is_dubious:
            return None
        kind = (
            "activity" if is_activity or not entity else _LEANINGS.get(entity.label, entity.label)
        )
        if kind == "person" and entity and not entity.title and " " not in bare:
            kind = "thing"  # the NLU takes many a strange word for a name
        if kind not in self._character.leanings or (kind == "activity" and not turn.is_benign):
            kind = "thing"
        views = self._character.leanings.get(kind)
        if not views or (kind == "thing" and not turn.is_benign):
            return None
        name = self._name(thing if is_activity else bare, turn)
        view = self._character.fill(views[_lot(bare) % len(views)], thing=name)
        return Reply(view, turn.line("persona.why_leaning"), turn.line("persona.ask_view"))

    def _name(self, thing: str, turn: Turn) -> str:
        if record := self._records.get(key(thing)):
            return record.details.get("plural", record.name)
        if (entity := _entity(thing, turn)) and not entity.name.islower():
            is_same_word = entity.pronoun or set(words(thing)) & set(words(entity.name))
            return entity.name if is_same_word else thing.title()
        start = turn.text.lower().rfind(thing)
        typed = turn.text[start : start + len(thing)] if start > 0 else thing
        thing = thing if typed.isupper() else typed
        return f"how it feels {thing}" if thing.startswith("to ") else thing

    def _favourite(self, thing: str, turn: Turn) -> Reply:
        if not (kind := self._kinds.get(key(thing.partition(" or ")[0]))):
            is_narrower = not {"of", "in", "from", "by"} & set(thing.split())
            if is_narrower and (kind := self._kinds.get(key(thing.rpartition(" ")[2]))):
                name = self._character.favourites[kind].name
                text = turn.line("persona.nearest_favourite", thing=thing, kind=kind, name=name)
                because = self._character.favourites[kind].because
                return Reply(text, because, turn.line("persona.ask_theirs"))
            is_plural = thing.endswith("s") and " " not in thing
            text = turn.line(
                "persona.no_favourite", thing=f"kind of {thing}" if is_plural else thing
            )
            view = self._character.fill(self._character.opinions.get(key(thing), ""))
            text = f"{view} {text}".strip()
            return Reply(text, back=turn.line("persona.ask_theirs"))
        is_known = turn.said(self._character.favourites[kind].because)
        return self._praise(kind, "favourite_again" if is_known else "favourite", turn)

    def _praise(self, kind: str, template: str, turn: Turn) -> Reply:
        favourite = self._character.favourites[kind]
        text = turn.line(f"persona.{template}", name=favourite.name, kind=kind)
        if turn.said(favourite.because):
            return Reply(text, favourite.because)
        back = turn.line("persona.ask_favourite", kind=kind)
        return Reply(f"{text} {favourite.because}", self._reason(favourite.name, turn), back, kind)

    def _view(self, thing: str, turn: Turn) -> Reply | None:
        record = self._records.get(key(thing))
        name = key(record.name if record else thing)
        if kind := self._favourites.get(name):
            return self._praise(kind, "is_favourite", turn)
        if opinion := self._character.opinions.get(name):
            back = turn.line("persona.ask_back")
            return Reply(self._character.fill(opinion), self._reason(thing, turn), back)
        if kind := self._kinds.get(name):
            return self._praise(kind, "likes_kind", turn)
        if not record:
            return None
        spoken, fact = self._name(thing, turn), record.details.get("fact")
        if highlight := record.details.get("highlight"):
            text = turn.line("persona.highlight", name=spoken, highlight=highlight)
            if any(highlight in past.bot for past in turn.history):
                text = turn.line("persona.same_highlight", highlight=highlight)
            return Reply(text, self._reason(thing, turn), turn.line("persona.ask_back"))
        liking = turn.line(f"persona.likes{'_food' * (record.label == 'food')}", name=spoken)
        text = f"{liking} {fact}" if fact and not turn.said(fact) else liking
        return Reply(text, back=turn.line("persona.ask_back"))

    def _supposed(self, thing: str, turn: Turn) -> Reply | None:
        """Whatever it could be or have, it would pick its favourite."""
        if not (kind := self._kinds.get(key(thing))):
            return None
        reply = self._praise(kind, "supposed", turn)
        return replace(reply, back=turn.line("persona.ask_theirs"))

    def _naming(self, thing: str, turn: Turn) -> Reply | None:
        names = self._character.leanings.get("name")
        if not names or turn.is_dubious:
            return None
        name = names[_lot(thing.rpartition(" ")[2]) % len(names)]
        back = turn.line("persona.ask_naming")
        return Reply(name, turn.line("persona.why_naming"), back)

    def _seen(self, thing: str, verb: str, turn: Turn) -> Reply:
        name = self._name(thing, turn)
        if key(thing) not in self._records:
            text = turn.line(f"persona.not_{'read' if verb == 'read' else 'tried'}", name=name)
            return Reply(text, back=turn.line("persona.ask_experience"))
        text = turn.line("persona.not_seen", name=name)
        highlight = self._records[key(thing)].details.get("highlight")
        if highlight and not any(highlight in past.bot for past in turn.history):
            view = turn.line("persona.still_like", highlight=highlight)
            return Reply(f"{text} {view}", self._reason(thing, turn))
        return Reply(text, back=turn.line("persona.ask_experience"))

    def _known(self, turn: Turn) -> Reply | None:
        """ "Do you know them?" is about whoever the same turn has just named."""
        named = [e.name for e in turn.understanding.entities if not e.pronoun]
        view = self._view(named[-1], turn) if named and key(named[-1]) in self._records else None
        return view and Reply(f"{turn.line('persona.known')} {view.text}", view.why)

    def _keep(self, thing: str, turn: Turn) -> Reply | None:
        record = self._records.get(key(thing))
        if not record or record.label not in ("animal", "breed"):
            return None
        is_pet = record.label == "breed" or "pet" in record.details
        text = turn.line(f"persona.would{'' if is_pet else '_not'}_keep", name=record.name)
        return Reply(text, self._reason(thing, turn))

    def _choice(self, thing: str, other: str, turn: Turn) -> Reply:
        def standing(option: str) -> tuple[bool, bool, bool, int]:
            """One order for all things, so that no two choices contradict each other."""
            name = key(self._phrasings.bare(option))
            record = self._records.get(name)
            name = key(record.name) if record else name
            is_known = bool(record) or name in self._kinds or name in self._character.opinions
            return (
                name not in self._character.dislikes,
                name in self._favourites,
                is_known,
                _lot(name),
            )

        worst, best = sorted((thing, other), key=standing)
        back = turn.line("persona.ask_theirs")
        is_of_people = turn.entity("person") is not None
        is_blind = not standing(best)[2] and standing(worst)[0] and not standing(best)[1]
        if not standing(best)[0] or (is_blind and (is_of_people or not turn.is_benign)):
            names = {"thing": self._name(thing, turn), "other": self._name(other, turn)}
            return Reply(turn.line("persona.no_choice", **names), back=back)
        view = self._view(best, turn)
        text = turn.line("persona.choice", name=self._name(best, turn))
        why = turn.line("persona.why_choice", name=self._name(best, turn))
        return Reply(text, view.text if view else why, back)

    def _reason(self, thing: str, turn: Turn) -> str | None:
        record = self._records.get(key(thing))
        fact = record.details.get("fact") if record else None
        return turn.line("persona.for_one_thing", fact=fact) if fact else None


def _entity(thing: str, turn: Turn) -> Entity | None:
    entities = turn.understanding.entities
    return next((e for e in entities if key(thing) in (key(e.text), key(e.name))), None)


def _lot(thing: str) -> int:
    return crc32(key(thing).encode())
