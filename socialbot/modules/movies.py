"""Films: what the user has seen, what they made of it, and what they might see next."""

from socialbot import Act, Record, Say, Topic, Turn, ask, done

_GOOD, _POOR = 7, 4
"""Marks out of ten."""


class _Movies(Topic):
    def resume(self, turn: Turn) -> Say | None:
        """A question that got some answer, even one that no step followed, is not asked again."""
        return _go_on(turn) if turn.may_answer else super().resume(turn)


movies = _Movies(
    "movies",
    examples=[
        "let's talk about movies",
        "can we chat about films",
        "i want to talk about cinema",
        "i love movies",
        "i like watching films",
        "i saw a great movie last night",
        "my favourite film is titanic",
        "i like horror movies",
        "do you like movies",
        "recommend me a movie",
        "can you suggest a good film",
        "what movie should i watch",
    ],
    entities=["film"],
)


@movies.opener
def start(turn: Turn) -> Say | None:
    if film := _film(turn):
        return None if turn.question and not turn.handed_over else _discuss(turn, film)
    if turn.handed_over:
        return _go_on(turn)
    if turn.means("movies") == "recommend":
        return _recommend(turn, _genre(turn))
    if turn.means("movies") == "seen":
        return _ask_which(turn)
    return heard_genre(turn) if _genre(turn) else _go_on(turn)


@movies.step
def heard_film(turn: Turn) -> Say | None:
    if turn.means("movies") == "no_films":
        return done(turn.line("movies.no_films"))
    if film := _film(turn):
        return _discuss(turn, film, seen=True)
    if _genre(turn):
        return heard_genre(turn)
    return _ask_which(turn) if turn.yes else _no_answer(turn)


@movies.step
def heard_seen(turn: Turn, name: str) -> Say | None:
    film = _find(turn, name)
    if turn.no or turn.means("movies") == "unseen":
        return _go_on(turn, _describe(turn, film))
    if _verdict(turn):
        return heard_rating(turn, name)
    return _ask_rating(turn, film) if turn.yes or turn.means("movies") == "seen" else None


@movies.step
def heard_rating(turn: Turn, name: str) -> Say | None:
    film, verdict = _find(turn, name), _verdict(turn)
    if turn.means("movies") == "unseen":
        return _go_on(turn, _describe(turn, film))
    if not verdict:
        return _another_film(turn, name) or _no_answer(turn)
    reaction = turn.line(f"movies.{verdict}", film=name, mark=_mark(turn))
    if verdict == "loved":
        turn.user.remember("film", name=name)
    question = turn.line("movies.ask_best" if verdict == "loved" else "movies.ask_flaw", film=name)
    fact = turn.fresh([film.details["fact"]]) if "fact" in film.details else None
    return ask(reaction, fact, question, then=heard_aspect, name=name, liked=verdict == "loved")


@movies.step
def heard_aspect(turn: Turn, name: str, liked: bool) -> Say | None:
    if aspect := turn.means("movies_aspect"):
        stars = _find(turn, name).details.get("stars", "").split("|")
        key = f"movies.{aspect}" if liked else "movies.flaw"
        return _go_on(turn, turn.line(key, stars=stars if any(stars) else None))
    return _another_film(turn, name) or _no_answer(turn)


@movies.step
def heard_genre(turn: Turn) -> Say | None:
    if film := _film(turn):
        return _discuss(turn, film, seen=True)
    if genre := _genre(turn):
        return _recommend(turn, genre)
    return _recommend(turn, None) if turn.no or turn.has(Act.OTHER_ANSWER) else None


@movies.step
def heard_tip(turn: Turn, name: str) -> Say | None:
    if verdict := _verdict(turn) or turn.yes or turn.means("movies") == "seen":
        key = "movies.tip_missed" if verdict == "disliked" else "movies.tip_seen"
        return _go_on(turn, turn.line(key), _find(turn, name).details.get("fact"))
    if turn.no or turn.means("movies") == "unseen":
        return _go_on(turn, turn.line("movies.tip_new"), _view(turn, _find(turn, name)))
    return _another_film(turn, name) or _no_answer(turn)


@movies.step
def heard_venue(turn: Turn) -> Say | None:
    venue = turn.means("movies_venue")
    return done(turn.line(f"movies.{venue}")) if venue else _no_answer(turn)


def _go_on(turn: Turn, *said: str | None) -> Say:
    """Ask the first thing that is neither known nor asked already."""
    film = _find(turn, str(turn.notes["film"])) if "film" in turn.notes else None
    if not film and _first(turn, "recent"):
        return ask(*said, turn.line("movies.ask_recent"), then=heard_film, expecting="film")
    if not film and _first(turn, "favourite"):
        return ask(*said, turn.line("movies.ask_favourite"), then=heard_film, expecting="film")
    if film and (director := film.details.get("director")) and _first(turn, "director"):
        said = (*said, turn.line("movies.director", film=film.name, director=director))
        if other := _pick(turn, director=director):
            question = turn.line("movies.ask_same_director", film=other.name)
            return ask(*said, question, then=heard_tip, name=other.name)
    if _first(turn, "genre"):
        return ask(*said, turn.line("movies.ask_genre"), then=heard_genre)
    if _first(turn, "venue"):
        return ask(*said, turn.line("movies.ask_venue"), then=heard_venue)
    return done(*said)


def _discuss(turn: Turn, film: Record, seen: bool = False) -> Say | None:
    if not _first(turn, f"film {film.name}"):
        return None
    turn.notes["film"] = film.name
    told = turn.means("movies")
    if told == "unseen":
        return _go_on(turn, _describe(turn, film))
    if _verdict(turn) and not turn.question:
        return heard_rating(turn, film.name)
    view = None if turn.handed_over else _view(turn, film)
    if seen or told == "seen":
        return _ask_rating(turn, film).after(view)
    question = turn.line("movies.ask_seen", film=film.name)
    return ask(view, question, then=heard_seen, name=film.name)


def _another_film(turn: Turn, name: str) -> Say | None:
    film = _film(turn)
    return _discuss(turn, film) if film and film.name != name else None


def _ask_which(turn: Turn) -> Say | None:
    if not _first(turn, "which"):
        return None
    turn.notes["recent"] = True
    return ask(turn.line("movies.ask_which"), then=heard_film, expecting="film")


def _ask_rating(turn: Turn, film: Record) -> Say:
    question = turn.line("movies.ask_rating", film=film.name)
    return ask(question, then=heard_rating, expecting="number", name=film.name)


def _recommend(turn: Turn, genre: str | None) -> Say:
    turn.notes.update(genre=True, recent=True, favourite=True)
    film = (_pick(turn, genre=genre) if genre else None) or _pick(turn, genre="adventure")
    if not film:
        return _go_on(turn, turn.line("movies.no_tip"))
    genre = genre if genre == film.details["genre"] else None
    key = "movies.tip" if genre else "movies.any_tip"
    tip = turn.line(key, genre=genre, film=film.name, description=film.details.get("description"))
    return ask(tip, turn.line("movies.ask_seen", film=film.name), then=heard_tip, name=film.name)


def _no_answer(turn: Turn) -> Say | None:
    is_unsure = turn.no or turn.has(Act.OTHER_ANSWER)
    return _go_on(turn, turn.line("movies.unsure")) if is_unsure else None


def _first(turn: Turn, point: str) -> bool:
    """True only the first time that the conversation reaches this point."""
    was_reached, turn.notes[point] = turn.notes.get(point), True
    return not was_reached


def _film(turn: Turn) -> Record | None:
    entity = turn.entity("film")
    return entity and _find(turn, entity.name)


def _find(turn: Turn, name: str) -> Record:
    """A title that is not in the table gets a record with no details."""
    return turn.knowledge.culture.find("film", name) or Record("film", name, (), {})


def _pick(turn: Turn, **wanted: str) -> Record | None:
    """A film with these details that has not come up yet."""
    films = [f for f in turn.knowledge.culture.table("film") if wanted.items() <= f.details.items()]
    turn.random.shuffle(films)
    return next((film for film in films if _first(turn, f"film {film.name}")), None)


def _genre(turn: Turn) -> str | None:
    return turn.means("movies_genre")


def _mark(turn: Turn) -> float | None:
    number = turn.entity("number") if turn.is_active else None
    return float(number.value) if number and number.value else None


def _verdict(turn: Turn) -> str | None:
    if (mark := _mark(turn)) is not None:
        return "loved" if mark >= _GOOD else "disliked" if mark <= _POOR else "mixed"
    told = (turn.means("movies", s) for s in reversed(turn.segments) if not s.is_question)
    return next((verdict for verdict in told if verdict in ("loved", "mixed", "disliked")), None)


def _view(turn: Turn, film: Record) -> str:
    highlight = film.details.get("highlight")
    key = "movies.view" if highlight else "movies.unknown"
    return turn.line(key, film=film.name, highlight=highlight)


def _describe(turn: Turn, film: Record) -> str:
    description = film.details.get("description")
    key = "movies.describe" if description else "movies.unknown"
    return turn.line(key, film=film.name, description=description)
