"""Sports: whether the user plays or watches, their team and its rival, and the great athletes."""

from collections.abc import Iterator

from socialbot import Bid, Say, Tier, Turn, Words, acknowledge, ask
from socialbot.modules.subject import (
    Subject,
    Thing,
    bow_out,
    fact_about,
    follow_up,
    go_on,
    is_disliked,
    is_liked,
    is_view_told,
    keep,
    keep_favourite,
    look_up,
    named,
    named_lately,
    next_point,
    raise_point,
    says,
    subject_of,
    take_up,
    was_asked_for,
)
from socialbot.modules.works.hearing import is_about_others

_ITS_OWN_POINT = 0.95
"""A cue this close, such as "i play fantasy football", is not about the sport that it names."""


class _Sports(Subject):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        """A bare "watch" or "play" would otherwise pass for a wish to talk of films or games."""
        yield from super().bids(turn)
        is_waiting = turn.is_active and turn.active and turn.active.step == heard_role.__name__
        if (
            is_waiting
            and turn.is_brief
            and not (turn.question or named(turn, *self.entities))
            and _role(turn)
        ):
            yield Bid(Tier.REQUEST, self._continue, "says whether they play or watch", 0.95)


sports = _Sports("sports", entities=["team", "athlete", "sport"])


@sports.opener
def start(turn: Turn) -> Say | None:
    """The NLU hears only a city in "i support Liverpool", and no team in "i like the Cowboys"."""
    if turn.handed_over or turn.question:
        return None
    team = _team_meant(turn, "called") if turn.understanding.sentiment > 0 else None
    if _answer(turn, "news") == "fan":
        team = _team_meant(turn, "called", "city")
    return _named_team(turn, team, is_theirs=True) if team else None


@sports.course
def course(turn: Turn, *said: Words) -> Say | None:
    if say := bow_out(turn, "not_sporty", *said):
        return say
    if rival := turn.notes.pop("rival", None):
        question, mine = turn.line("sports.ask_rival", rival=rival), turn.line("sports.mine_rival")
        return ask(*said, question, then=heard_rival, mine=mine)
    sport = look_up(turn, "sport", str(turn.notes.get("sport", "")))
    if "teams" in sport.details and turn.first("team"):
        return _ask_team(turn, *said, _line(turn, "ask_team", sport))
    if (team := turn.user.recall("favourites").get("team")) and turn.first("team"):
        question = turn.line("sports.ask_form", team=_spoken(look_up(turn, "team", str(team))))
        mine = subject_of(turn).script.points["form"].mine
        return ask(*said, question, then="heard_point", mine=mine, point="form")
    if not (sport.name or "team" in turn.notes) and turn.first("which"):
        if (known := named_lately(turn, "sport")) and not is_disliked(turn, known):
            turn.notes["sport"] = known.name
            if _has_told_role(turn, known):
                return course(turn, *said)
            question, mine = _line(turn, "ask_role", known), turn.line("sports.mine_role")
            return ask(*said, question, then=heard_role, mine=mine, name=known.name)
        question, mine = turn.line("sports.ask_sport"), turn.line("sports.mine_sport")
        return ask(*said, question, then=heard_sport, expecting="sport", mine=mine)
    return next_point(turn, *said)


@sports.step
def heard_sport(turn: Turn) -> Say | None:
    if turn.just_yes and not named(turn, *sports.entities) and turn.first("which one"):
        question, mine = turn.line("sports.ask_which"), turn.line("sports.mine_sport")
        return ask(question, then=heard_sport, expecting="sport", mine=mine)
    if not named(turn, *sports.entities) and (sport := _practised(turn)):
        turn.notes["sport"] = sport.name
        return _as_role(turn, sport, "plays", acknowledge(_line(turn, "view", sport)))
    return take_up(turn, "not_sporty") if turn.no and turn.is_flat else None


@sports.on_named
def named_one(turn: Turn, thing: Thing) -> Say | None:
    is_asked = was_asked_for(turn, thing)
    is_plain = turn.is_brief or sports.name == turn.requested or turn.is_active
    if not (is_asked or (thing.is_known and is_plain)) or turn.is_dubious or turn.is_gentle:
        return None
    if thing.label == "sport":
        return _named_sport(turn, thing)
    if is_disliked(turn, thing) and not _has_lost(turn):
        return go_on(turn, acknowledge(_line(turn, f"{thing.label}_disliked", thing)))
    if thing.label == "team":
        return _named_team(turn, thing, is_theirs=is_asked or is_liked(turn, thing))
    turn.notes["point athlete"] = True
    if not thing.is_known:
        return raise_point(turn, "greatness", acknowledge(_line(turn, "athlete_unknown", thing)))
    key = "view" if "highlight" in thing.details else "athlete_known"
    return follow_up(
        turn, "greatness", acknowledge(_line(turn, key, thing)), fact_about(turn, thing)
    )


def _named_sport(turn: Turn, sport: Thing) -> Say | None:
    cue = subject_of(turn).matcher.cue(turn)
    denies, is_others, wishes, *_ = subject_of(turn).matcher.stance.of(turn.text)
    is_point = cue and (cue.score >= _ITS_OWN_POINT or cue.point == "used_to")
    if cue and cue.is_sure and (denies or is_others or wishes or is_point):
        return None
    if is_disliked(turn, sport):
        return go_on(turn, acknowledge(_line(turn, "sport_disliked", sport)))
    turn.notes["sport"] = sport.name
    if is_liked(turn, sport) and not is_others:
        keep(turn, sport)
    is_told = is_view_told(turn, sport)
    key = "sport_again" if is_told else "view" if "highlight" in sport.details else "sport_new"
    view = acknowledge(_line(turn, key, sport))
    if not (is_others or wishes) and (role := _role(turn)):
        return _as_role(turn, sport, role, view)
    question, mine = _line(turn, "ask_role", sport), turn.line("sports.mine_role")
    return ask(view, question, then=heard_role, mine=mine, name=sport.name)


@sports.step
def heard_role(turn: Turn, name: str) -> Say | None:
    sport, other = look_up(turn, "sport", name), named(turn, *sports.entities)
    if (other and other.details and other.name != name) or not (role := _role(turn)):
        return None
    return _as_role(turn, sport, role, _reply(turn, "role", role))


def _as_role(turn: Turn, sport: Thing, role: str, reply: Words) -> Say | None:
    if role in ("plays", "both"):
        return follow_up(turn, "level", reply)
    return go_on(turn, reply, fact_about(turn, sport))


def _named_team(turn: Turn, team: Thing, is_theirs: bool) -> Say | None:
    turn.notes["team"] = True
    if is_about_others(turn) and not _has_lost(turn):
        return go_on(turn, acknowledge(_line(turn, "team_of_other", team)))
    if _has_lost(turn):
        return follow_up(turn, "losing", acknowledge(_line(turn, "team_lost", team)))
    if not team.details:
        return follow_up(turn, "allegiance", acknowledge(_line(turn, "team_unknown", team)))
    said = (acknowledge(_line(turn, "team_known", team)), fact_about(turn, team))
    if is_theirs or _answer(turn, "news") == "fan":
        return _support(turn, team, *said)
    question, mine = _line(turn, "ask_fan", team), turn.line("sports.mine_team")
    return ask(*said, question, then=heard_fan, mine=mine, name=team.name)


@sports.step
def heard_fan(turn: Turn, name: str) -> Say | None:
    team, other = look_up(turn, "team", name), named(turn, "team")
    if other and other.name != name:
        return None
    if turn.yes:
        return _support(turn, team, acknowledge(_line(turn, "is_fan", team)))
    return _ask_team(turn, turn.line("sports.ask_other_team")) if turn.no else None


@sports.step
def heard_team(turn: Turn) -> Say | None:
    if team := _team_meant(turn, "called", "city"):
        return _named_team(turn, team, is_theirs=True)
    if (place := turn.entity("place")) and turn.is_brief and not turn.no:
        return go_on(turn, acknowledge(turn.line("sports.team_of_place", place=place)))
    if turn.just_yes and not turn.entity() and turn.first("which team"):
        return _ask_team(turn, turn.line("sports.ask_which_team"))
    if turn.no and turn.is_brief:
        return go_on(turn, acknowledge(turn.line("sports.no_team")))
    return None


@sports.step
def heard_rival(turn: Turn) -> Say | None:
    answer = None if turn.is_dubious else _answer(turn, "rival")
    return go_on(turn, _reply(turn, "rival", answer)) if answer else None


def _support(turn: Turn, team: Thing, *said: Words) -> Say | None:
    keep_favourite(turn, "team", team.name)
    if rival := team.details.get("rival"):
        turn.notes["rival"] = rival
    return follow_up(turn, "allegiance", *said)


def _team_meant(turn: Turn, *columns: str) -> Thing | None:
    """Asked for a team, people say "the Bears" or "Denver". The sport settles namesakes."""
    if turn.no or ((team := named(turn, "team")) and team.details):
        return None
    sport = str(turn.notes.get("sport"))
    for column in columns:
        rows = [
            row
            for row in turn.knowledge.culture.table("team")
            if says(turn.text, [row.details.get(column, "?").lower().removeprefix("the ")])
        ]
        rows = [row for row in rows if sport in row.details.get("sport", "")] or rows
        if len(rows) == 1:
            return look_up(turn, "team", rows[0].name)
    return None


def _role(turn: Turn) -> str | None:
    return _answer(turn, "role")


def _practised(turn: Turn) -> Thing | None:
    """The sport in "i run a bit", which only a verb names."""
    name = None if turn.is_dubious else _answer(turn, "verb")
    sport = look_up(turn, "sport", name) if name else None
    return sport if sport and "highlight" in sport.details else None


def _has_told_role(turn: Turn, sport: Thing) -> bool:
    matcher, point = subject_of(turn).matcher, subject_of(turn).script.points["role"]
    heard = [(past.user, past.entities) for past in turn.history]
    return any(
        any(entity.name == sport.name for entity in entities) and matcher.gives_away(text, point)
        for text, entities in (*heard, (turn.text, turn.understanding.entities))
    )


def _has_lost(turn: Turn) -> bool:
    return _answer(turn, "news") == "lost"


def _answer(turn: Turn, name: str) -> str | None:
    """Which of a point's answers the turn gives, whether or not the point was raised."""
    subject = subject_of(turn)
    return subject.matcher.which(turn, subject.script.points[name])


def _reply(turn: Turn, point: str, answer: str) -> Words:
    reply = turn.fresh(subject_of(turn).script.points[point].answers[answer].say)
    return acknowledge(reply) if reply else None


def _ask_team(turn: Turn, *said: Words) -> Say:
    return ask(*said, then=heard_team, expecting="team", mine=turn.line("sports.mine_team"))


def _spoken(thing: Thing) -> str:
    """A team goes by "the Lakers" or "Arsenal", and seldom by its full name."""
    return thing.details.get("called", thing.name)


def _line(turn: Turn, key: str, thing: Thing) -> str:
    return turn.line(f"sports.{key}", it=_spoken(thing), **thing.details)
