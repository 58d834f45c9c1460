"""Films: what the user has seen, what they made of it, and what they might see next."""

from collections.abc import Iterator

from socialbot import Act, Bid, Record, Say, Tier, Topic, Turn, ask, done, words

_BRIEF = 7
_SURE = 0.75
_GOOD, _POOR = 7, 4
"""Marks out of ten."""


class _Movies(Topic):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if (turn.is_active or turn.requested == self.name) and _told(turn) == "recommend":
            yield Bid(Tier.REQUEST, self.open, "asked for a recommendation", 0.95)

    def resume(self, turn: Turn) -> Say | None:
        """Carry on only with a user who was following, and never ask what got some answer."""
        if not turn.previous or turn.previous.module != self.name:
            return None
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
    film, told = _film(turn), _told(turn)
    if turn.handed_over:
        return _discuss(turn, film) if film and film.details else _go_on(turn)
    if told == "recommend":
        return _recommend(turn, _genre(turn))
    if turn.has(Act.OPINION_QUESTION) and not turn.understanding.navigation:
        return None
    if film:
        is_subject = told or turn.understanding.navigation or (film.details and _is_brief(turn))
        return _discuss(turn, film) if is_subject and not turn.question else None
    if told == "no_films":
        return heard_film(turn)
    if told == "seen":
        return _ask_which(turn)
    if _genre(turn):
        return heard_genre(turn)
    is_wanted = turn.understanding.navigation or (_is_brief(turn) and not turn.entity("show"))
    return _go_on(turn) if is_wanted else None


@movies.step
def heard_film(turn: Turn) -> Say | None:
    if _told(turn) == "no_films":
        return done(turn.line("movies.no_films"))
    if (film := _film(turn)) and (film.details or not turn.question):
        return _discuss(turn, film, seen=True)
    if _genre(turn):
        return heard_genre(turn)
    has_one = turn.yes and _is_brief(turn) and not turn.has(Act.BACK_CHANNEL)
    return (
        _ask_which(turn)
        if has_one or (_told(turn) == "seen" and turn.requested)
        else _no_answer(turn)
    )


@movies.step
def heard_seen(turn: Turn, name: str) -> Say | None:
    film = _find(turn, name)
    if turn.no or _told(turn) == "unseen":
        return _go_on(turn, _describe(turn, film))
    if _verdict(turn):
        return heard_rating(turn, name)
    return _ask_rating(turn, film) if turn.yes or _told(turn) == "seen" else None


@movies.step
def heard_rating(turn: Turn, name: str) -> Say | None:
    film, verdict = _find(turn, name), _verdict(turn)
    if _told(turn) == "unseen":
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
    aspect, confidence = turn.meaning("movies_aspect")
    if aspect and confidence >= _SURE:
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
    return _recommend(turn, None) if turn.no or turn.unsure else None


@movies.step
def heard_tip(turn: Turn, name: str) -> Say | None:
    if verdict := _verdict(turn) or turn.yes or _told(turn) == "seen":
        key = "movies.tip_missed" if verdict == "disliked" else "movies.tip_seen"
        return _go_on(turn, turn.line(key), _find(turn, name).details.get("fact"))
    if turn.no or _told(turn) == "unseen":
        highlight = _find(turn, name).details.get("highlight")
        return _go_on(turn, turn.line("movies.tip_new", highlight=highlight))
    return _another_film(turn, name) or _no_answer(turn)


@movies.step
def heard_venue(turn: Turn) -> Say | None:
    venue = turn.means("movies_venue")
    return done(turn.line(f"movies.{venue}")) if venue else _no_answer(turn)


def _go_on(turn: Turn, *said: str | None) -> Say | None:
    """Ask the first thing that is neither known nor asked already."""
    film = _find(turn, str(turn.notes["film"])) if "film" in turn.notes else None
    if not film and turn.first("recent"):
        return ask(*said, turn.line("movies.ask_recent"), then=heard_film, expecting="film")
    if not film and turn.first("favourite"):
        return ask(*said, turn.line("movies.ask_favourite"), then=heard_film, expecting="film")
    if film and (director := film.details.get("director")) and turn.first("director"):
        said = (*said, turn.line("movies.director", film=film.name, director=director))
        genre = film.details.get("genre", "")
        if other := _pick(turn, director=director, genre=genre) or _pick(turn, director=director):
            question = turn.line("movies.ask_same_director", film=other.name)
            return ask(*said, question, then=heard_tip, name=other.name)
    if turn.first("genre"):
        return ask(*said, turn.line("movies.ask_genre"), then=heard_genre)
    if turn.first("venue"):
        return ask(*said, turn.line("movies.ask_venue"), then=heard_venue)
    return done(*said) if any(said) else None


def _discuss(turn: Turn, film: Record, seen: bool = False) -> Say | None:
    if not turn.first(f"film {film.name}"):
        return None
    turn.notes["film"] = film.name
    told = _told(turn)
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
    return _discuss(turn, film) if film and film.details and film.name != name else None


def _ask_which(turn: Turn) -> Say | None:
    if not turn.first("which"):
        return None
    turn.notes["recent"] = True
    return ask(turn.line("movies.ask_which"), then=heard_film, expecting="film")


def _ask_rating(turn: Turn, film: Record) -> Say:
    question = turn.line("movies.ask_rating", film=film.name)
    return ask(question, then=heard_rating, expecting="number", name=film.name)


def _recommend(turn: Turn, genre: str | None) -> Say | None:
    turn.notes.update(genre=True, recent=True, favourite=True)
    film = (_pick(turn, genre=genre) if genre else None) or _pick(turn, genre="adventure")
    if not film:
        return _go_on(turn, turn.line("movies.no_tip"))
    key = "movies.tip" if genre == film.details["genre"] else "movies.any_tip"
    tip = turn.line(key, film=film.name, description=film.details.get("description"))
    again = turn.line("movies.ask_seen", film=film.name)
    return ask(tip, then=heard_tip, again=again, name=film.name)


def _no_answer(turn: Turn) -> Say | None:
    is_blank = (turn.no or turn.unsure) and _is_brief(turn) and not turn.entity()
    return _go_on(turn, turn.line("movies.unsure")) if is_blank else None


def _is_brief(turn: Turn) -> bool:
    """A long turn that starts with a yes or a no is mostly about something else."""
    return len(words(turn.text)) <= _BRIEF


def _film(turn: Turn) -> Record | None:
    """Unlike `turn.entity`, this also finds the film in "i haven't seen Jaws"."""
    named = (e for e in turn.understanding.entities if e.label == "film" and not e.pronoun)
    entity = turn.entity("film") or next(named, None)
    return _find(turn, entity.name) if entity else None


def _find(turn: Turn, name: str) -> Record:
    """A title that is not in the table gets a record with no details."""
    return turn.knowledge.culture.find("film", name) or Record("film", name, (), {})


def _pick(turn: Turn, **wanted: str) -> Record | None:
    """A film with these details that has not come up yet."""
    films = [f for f in turn.knowledge.culture.table("film") if wanted.items() <= f.details.items()]
    turn.random.shuffle(films)
    return next((film for film in films if turn.first(f"film {film.name}")), None)


def _told(turn: Turn) -> str | None:
    meanings = (turn.meaning("movies", segment) for segment in reversed(turn.segments))
    return next((told for told, confidence in meanings if told and confidence >= _SURE), None)


def _genre(turn: Turn) -> str | None:
    genre, confidence = turn.meaning("movies_genre")
    return genre if confidence >= _SURE else None


def _mark(turn: Turn) -> float | None:
    """The number in "maybe a nine", but not the one in "i have two children"."""
    number = turn.entity("number") if turn.is_active else None
    if not number or not number.value:
        return None
    counted = any(e.start == number.end + 1 for e in turn.understanding.entities if not e.value)
    return None if counted else float(number.value)


def _verdict(turn: Turn) -> str | None:
    if (mark := _mark(turn)) is not None:
        return "loved" if mark >= _GOOD else "disliked" if mark <= _POOR else "mixed"
    told = _told(turn)
    return told if told in ("loved", "mixed", "disliked") else None


def _view(turn: Turn, film: Record) -> str:
    highlight = film.details.get("highlight")
    key = "movies.view" if highlight else "movies.unknown"
    return turn.line(key, film=film.name, highlight=highlight)


def _describe(turn: Turn, film: Record) -> str:
    description = film.details.get("description")
    key = "movies.describe" if description else "movies.unknown"
    return turn.line(key, film=film.name, description=description)
