"""The bot's view of any thing. It depends on the thing alone, so it is the same every time."""

from socialbot import Knowledge, Record, Turn

from .character import Character, Reply, key
from .phrasings import Asked, Phrasings

_PLAIN = 2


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

    def reply(self, asked: Asked, turn: Turn) -> Reply | None:
        """None where it is not clear what the question is about."""
        thing = self._resolve(asked.thing, turn)
        if not thing:
            return None
        match asked.kind:
            case "favourite":
                return self._favourite(thing, turn)
            case "choice":
                other = self._resolve(asked.other, turn)
                return self._choice(thing, other, turn) if other else None
            case "been":
                text = turn.line("persona.not_been", name=self._name(thing, turn))
                return Reply(text, back=turn.line("persona.ask_experience"))
            case "seen":
                return self._seen(thing, turn)
        if asked.kind == "reason" and (kind := self._favourites.get(key(thing))):
            favourite = self._character.favourites[kind]
            return Reply(favourite.because, self._reason(favourite.name, turn))
        view = self._view(thing, turn)
        if view:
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
            entity = referent or min(turn.mentioned, key=lambda e: e.label == "thing", default=None)
            return entity.name if entity else None
        known = (self._records, self._kinds, self._favourites, self._character.opinions)
        for form in (thing, self._phrasings.bare(thing)):
            if any(key(form) in table for table in known):
                return form
        return thing if self._phrasings.is_clear(thing) else None

    def _name(self, thing: str, turn: Turn) -> str:
        if record := self._records.get(key(thing)):
            return record.details.get("plural", record.name)
        for entity in turn.understanding.entities:
            if key(entity.text) == key(thing) and not entity.name.islower():
                return entity.name
        return f"how it feels {thing}" if thing.startswith("to ") else thing

    def _favourite(self, thing: str, turn: Turn) -> Reply:
        if not (kind := self._kinds.get(key(thing))):
            text = turn.line(
                "persona.no_favourite", thing=f"kind of {thing}" if thing.endswith("s") else thing
            )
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
            return Reply(text, self._reason(thing, turn))
        liking = turn.line(f"persona.likes{'_food' * (record.label == 'food')}", name=spoken)
        text = f"{liking} {fact}" if fact and not turn.said(fact) else liking
        return Reply(text, back=turn.line("persona.ask_back"))

    def _seen(self, thing: str, turn: Turn) -> Reply:
        name = self._name(thing, turn)
        if key(thing) not in self._records:
            text = turn.line("persona.not_tried", name=name)
            return Reply(text, back=turn.line("persona.ask_experience"))
        text = turn.line("persona.not_seen", name=name)
        highlight = self._records[key(thing)].details.get("highlight")
        if highlight and not any(highlight in past.bot for past in turn.history):
            view = turn.line("persona.still_like", highlight=highlight)
            return Reply(f"{text} {view}", self._reason(thing, turn))
        return Reply(text, back=turn.line("persona.ask_experience"))

    def _choice(self, thing: str, other: str, turn: Turn) -> Reply:
        def standing(option: str) -> tuple[bool, bool, bool, str]:
            name = key(option)
            record = self._records.get(name)
            is_favourite = key(record.name if record else option) in self._favourites
            return is_favourite, bool(record), name in self._kinds, name

        best = max(thing, other, key=standing)
        back = turn.line("persona.ask_theirs")
        if not any(standing(best)[:3]):
            names = {"thing": self._name(thing, turn), "other": self._name(other, turn)}
            return Reply(turn.line("persona.no_choice", **names), back=back)
        view = self._view(best, turn)
        text = turn.line("persona.choice", name=self._name(best, turn))
        return Reply(text, view.text if view else None, back)

    def _reason(self, thing: str, turn: Turn) -> str | None:
        record = self._records.get(key(thing))
        fact = record.details.get("fact") if record else None
        return turn.line("persona.for_one_thing", fact=fact) if fact else None
