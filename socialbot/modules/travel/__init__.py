"""Travel: where the user lives, has been and would go, and where all those places are."""

from collections.abc import Iterator
from functools import partial

from socialbot import Act, Bid, Entity, Say, Setup, Tier, Turn, Words, acknowledge, ask, read_yaml
from socialbot.modules.subject import (
    Subject,
    Thing,
    go_on,
    is_disliked,
    is_on_subject,
    is_under_way,
    keep_favourite,
    named,
    next_point,
    plain_answer,
    was_raised,
)
from socialbot.modules.travel import guide
from socialbot.modules.travel.atlas import Atlas, Spot, plain_words

_SURE = 0.7
_AFTER_THE_STORE = 0.5
"""An answer with a source goes ahead of one from the atlas."""
_QUESTIONS = ("where", "distance", "nearby", "near_home", "sights", "suggest")
_SHORT_DEFINITION = 26
_JUST_A_NAME = 4
_GLUM = -0.5


class Travel(Subject):
    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self.atlas = Atlas(setup.content)
        grammar = read_yaml(setup.content.file("knowledge/language/grammar.yml"), dict[str, object])
        self.before_places = frozenset(plain_words(str(grammar["before_places"])))

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if "capital" in turn.text.lower() or turn.notes.get("capital") == turn.number - 1:
            yield Bid(Tier.REQUEST, guide.capital, "may ask for a capital", _AFTER_THE_STORE)
        if turn.in_task:
            return
        has_place = bool(guide.spots_in(turn) or turn.entity("place"))
        follows = turn.is_active or (turn.previous and turn.previous.module == self.name)
        asks = turn.question or turn.has(Act.COMMAND)
        if not (has_place or (asks and (follows or turn.requested == self.name))):
            return
        meaning = _meaning(turn)
        is_invited = any(wish.direction == "to" for wish in turn.understanding.navigation)
        if is_invited and guide.spots_in(turn) and turn.knowledge.questions.invites_talk(turn.text):
            yield Bid(Tier.REQUEST, self.follow_user, "asked to talk about a place", 0.86)
        elif meaning in _QUESTIONS:
            score = _AFTER_THE_STORE if meaning == "where" and not follows else 0.95
            yield Bid(Tier.REQUEST, partial(guide.reply_to, meaning), f"asked: {meaning}", score)
        elif meaning and has_place and not turn.rejected:
            yield Bid(Tier.START, self.follow_user, f"told of a place: {meaning}", 0.9)

    def follow_user(self, turn: Turn) -> Say | None:
        is_told = turn.understanding.navigation or not turn.question
        has_place = guide.spots_in(turn) or named(turn, "place")
        say = _told(turn, _meaning(turn)) if has_place and is_told else None
        return say or super().follow_user(turn)


travel = Travel("travel", entities=["place"])


@travel.course
def course(turn: Turn, *said: Words) -> Say | None:
    stays_home = was_raised(turn, "untravelled")
    if not stays_home and turn.first("been"):
        favourite = turn.user.recall("favourites").get("place")
        if not favourite:
            return _ask_for(turn, "been", *said)
        said = (*said, None if any(said[1:]) else turn.line("travel.recalled", place=favourite))
    if not turn.user.recall("about").get("home") and turn.first("home"):
        return _ask_for(turn, "home", *said)
    if is_under_way(turn, "railway") and turn.first("wish"):
        return _ask_for(turn, "wish", *said)
    return next_point(turn, *said)


@travel.step
def heard_place(turn: Turn, asked: str) -> Say | None:
    has_place = guide.spots_in(turn) or named(turn, "place")
    if not has_place:
        cue, it = guide.travel_of(turn).matcher.cue(turn), plain_answer(turn)
        is_sentence = "i" in plain_words(turn.text) and _meaning(turn) != asked
        if (
            (cue and cue.is_sure)
            or turn.unsure
            or turn.no
            or is_sentence
            or not (it and turn.is_benign)
        ):
            return None
        return go_on(turn, acknowledge(turn.line(f"travel.vague_{asked}", place=it)))
    if not (guide.spots_in(turn) or turn.is_brief or _leads(turn)):
        return None  # deep in a story, a name that no map has is seldom a place
    meaning = _meaning(turn) if not turn.is_brief or "i" in plain_words(turn.text) else None
    return _told(turn, meaning or asked, is_answer=True)


@travel.step
def heard_about(turn: Turn, place: str) -> Say | None:
    """What the user says of a place that is not in the atlas."""
    if spot := guide.spot_in(turn):
        turn.notes["spot"] = spot.name
        line = turn.line("travel.placed", place=place, other=spot, highlight=spot.highlight or None)
        return go_on(turn, acknowledge(line))
    if turn.is_flat or turn.unsure or not turn.is_benign:
        return None
    return go_on(turn, acknowledge(turn.line("travel.unplaced", place=place)))


@travel.step
def heard_memory(turn: Turn, place: str, told: str) -> Say | None:
    """What the user likes about a place."""
    if turn.is_flat or turn.unsure or turn.is_dubious or turn.understanding.sentiment <= _GLUM:
        return None
    subject = guide.travel_of(turn)
    draw = subject.matcher.answer(turn, subject.script.points["draws"])
    if not draw and (guide.spots_in(turn) or not (turn.is_benign and is_on_subject(turn))):
        return None
    line = turn.fresh(draw.say) if draw else None
    line = line or turn.line(f"travel.drawn_{told}", place=place)
    spot = subject.atlas.spots.get(place) if told in ("wish", "going") else None
    return go_on(turn, acknowledge(line), guide.side_trip(turn, spot) if spot else None)


def _ask_for(turn: Turn, what: str, *said: Words) -> Say:
    question, mine = turn.line(f"travel.ask_{what}"), turn.line(f"travel.my_{what}")
    return ask(*said, question, then=heard_place, expecting="place", mine=mine, asked=what)


def _meaning(turn: Turn) -> str | None:
    text = " ".join(plain_words(turn.text))
    names = [said for _, said in guide.spots_in(turn)]
    names += [" ".join(plain_words(e.text)) for e in turn.understanding.entities if _is_place(e)]
    for name in filter(None, names):
        text = text.replace(name, "Rome")
    meaning, confidence = turn.meaning("travel", text.lower())
    return meaning if confidence >= _SURE else None


def _leads(turn: Turn) -> bool:
    return any(_is_place(e) and e.start < turn.segments[0].end for e in turn.understanding.entities)


def _is_place(entity: Entity) -> bool:
    return entity.label == "place" and not entity.pronoun


def _told(turn: Turn, told: str | None, is_answer: bool = False) -> Say | None:
    """Reply to a user who lives in, comes from, has been to or would go to a place."""
    spot, thing = guide.spot_in(turn), named(turn, "place")
    name = spot.name if spot else thing.name if thing else ""
    is_bare = turn.is_active and len(plain_words(turn.text)) <= _JUST_A_NAME
    is_wanted = told or is_bare or turn.understanding.navigation
    if told in _QUESTIONS or not (name and is_wanted) or turn.is_dubious or turn.is_gentle:
        return None
    if not turn.first(f"{told} {name}"):
        return None
    turn.first(f"place {name}")
    turn.first("been" if told == "going" else told or "been")
    if told in ("home", "origin"):
        turn.user.remember("about", **{**turn.user.recall("about"), told: name})
    elif told == "disliked" or (told != "unvisited" and thing and is_disliked(turn, thing)):
        return go_on(turn, acknowledge(turn.line("travel.disliked", place=name)))
    elif told == "been" and is_answer:
        keep_favourite(turn, "place", name)
    if spot:
        return _known(turn, spot, told or "named")
    return _unknown(turn, thing) if thing else None


def _known(turn: Turn, spot: Spot, told: str) -> Say | None:
    earlier, home = guide.last_spot(turn), guide.home_of(turn)
    turn.notes["spot"] = spot.name
    key = f"travel.{told}" if spot.highlight else "travel.noted"
    reaction = acknowledge(turn.line(key, place=spot, highlight=spot.highlight))
    start, end = (spot, earlier) if told == "home" else (home, spot)
    far = guide.distance(turn, start, end) if start and end and start != end else None
    if far and turn.said(far):
        far = None
    if (far and told == "home") or not (turn.has_line(f"travel.about_{told}") and turn.may_ask):
        is_new_to_them = told == "unvisited" and not far
        return go_on(turn, reaction, guide.location(turn, spot) if is_new_to_them else far)
    question, mine = turn.line(f"travel.about_{told}", place=spot), turn.line("travel.my_been")
    return ask(reaction, far, question, then=heard_memory, mine=mine, place=spot.name, told=told)


def _unknown(turn: Turn, place: Thing) -> Say | None:
    """The store may know where it is, although the atlas does not."""
    turn.notes.pop("spot", None)
    facts = turn.knowledge.facts(place.title) if place.title else []
    if facts and len(facts[0].text.split()) <= _SHORT_DEFINITION:
        return go_on(turn, acknowledge(turn.line("travel.read_of", place=place)), facts[0])
    question, mine = turn.line("travel.ask_where", place=place), turn.line("travel.my_map")
    return ask(question, then=heard_about, expecting="place", mine=mine, place=place.name)
