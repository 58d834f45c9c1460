"""Films and television: a mark out of ten, the director's other work, and the people on screen."""

from socialbot import Say, Turn, Words, acknowledge, ask
from socialbot.modules import works
from socialbot.modules.subject import (
    Thing,
    bow_out,
    fact_about,
    follow_up,
    go_on,
    keep,
    look_up,
    named,
    next_point,
    pick,
)
from socialbot.modules.works import Works, hearing, line

movies = Works("movies", entities=["film", "show", "actor"])


@movies.course
def course(turn: Turn, *said: Words) -> Say | None:
    if say := bow_out(turn, "no_films", *said) or _bring_up_director(turn, *said):
        return say
    if turn.understanding.navigation and hearing.asked_for(turn, "medium") == "show":
        turn.notes.update(named=True, medium="show")
        return follow_up(turn, "tv", *said)
    if not movies.has_asked_for_one(turn):
        loved = turn.user.recall("enjoyed").get("film")
        key = "movies.ask_since" if loved else "movies.ask_recent"
        return _ask_title(turn, *said, turn.line(key, film=loved))
    if turn.first("taste"):
        return works.ask_taste(turn, *said)
    return next_point(turn, *said)


@movies.step
def heard_title(turn: Turn) -> Say | None:
    has_one = turn.just_yes or hearing.told(turn) == "tried"
    if has_one and not named(turn, *movies.entities) and turn.first("which"):
        return _ask_title(turn, turn.line("movies.ask_which"))
    return None


@movies.on_named
def named_one(turn: Turn, thing: Thing) -> Say | None:
    if thing.label == "actor":
        return works.take_up_person(turn, thing, _discuss_actor)
    return works.take_up(turn, thing)


@movies.on_tried
def seen(turn: Turn, work: Thing, *said: Words) -> Say | None:
    if verdict := hearing.verdict(turn):
        return _judged(turn, work, verdict, *said)
    question, mine = line(turn, "ask_rating", work), line(turn, "mine_rating", work)
    return ask(
        *said,
        question,
        then=heard_rating,
        expecting="number",
        mine=mine,
        label=work.label,
        name=work.name,
    )


@movies.step
def heard_rating(turn: Turn, label: str, name: str) -> Say | None:
    work = look_up(turn, label, name)
    if hearing.told(turn) == "untried":
        return go_on(turn, works.describe(turn, work))
    verdict = hearing.verdict(turn)
    return (
        _judged(turn, work, verdict) if verdict and not hearing.names_another(turn, name) else None
    )


def _judged(turn: Turn, work: Thing, verdict: str, *said: Words) -> Say | None:
    """`said` is the bot's view of the work, if it has just given one."""
    is_loved = verdict == "loved"
    if not said:
        fact = fact_about(turn, work) if is_loved else None
        said = (acknowledge(line(turn, verdict, work)), fact)
    if is_loved:
        keep(turn, work)
        turn.notes["loved"] = work.name if work.label == "film" else None
    point = ("best" if work.label == "film" else "binge") if is_loved else "flaw"
    return follow_up(turn, point, *said)


def _bring_up_director(turn: Turn, *said: Words) -> Say | None:
    film = look_up(turn, "film", str(turn.notes.pop("loved", None) or ""))
    if not (director := film.details.get("director")) or not turn.first(f"by {director}"):
        return None
    if other := pick(turn, "film", director=director):
        return works.ask_about_tip(
            turn, other, *said, line(turn, "same_director", film, other=other)
        )
    return ask(
        *said,
        line(turn, "ask_director", film),
        then=heard_director,
        mine=turn.line("movies.mine_director"),
    )


@movies.step
def heard_director(turn: Turn) -> Say | None:
    if named(turn, *movies.entities) or not (turn.yes or turn.no):
        return None
    return go_on(turn, acknowledge(turn.line(f"movies.director_{'no' if turn.no else 'yes'}")))


def _discuss_actor(turn: Turn, actor: Thing) -> Say | None:
    reply = line(turn, "known" if actor.is_known else "unknown", actor)
    said = (acknowledge(reply), fact_about(turn, actor))
    film = look_up(turn, "film", actor.details.get("known_for", ""))
    if film.details and turn.first(f"film {film.name}"):
        question = line(turn, "ask_known_for", actor)
        mine = line(turn, "mine_tried", film)
        return ask(*said, question, then=works.heard_tried, mine=mine, label="film", name=film.name)
    return _ask_title(turn, *said, line(turn, "ask_best_role", actor))


def _ask_title(turn: Turn, *said: Words) -> Say:
    mine = turn.line("movies.mine_title")
    return ask(*said, then=heard_title, expecting=("film", "show"), mine=mine)
