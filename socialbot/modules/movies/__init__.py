"""Films: what the user has seen, what they made of it, and what they might see next."""

from collections.abc import Iterator

from socialbot import Act, Bid, Record, Say, Tier, Topic, Turn, ask, done

from . import hearing

_DISLIKED = -0.3


class _Movies(Topic):
    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield from super().bids(turn)
        if (turn.is_active or turn.requested == self.name) and hearing.told(turn) == "recommend":
            yield Bid(Tier.REQUEST, self.open, "asked for a recommendation", 0.95)
        elif hearing.film(turn) and not turn.entity("film") and not turn.rejected:
            yield Bid(Tier.START, self.open, "a film not seen or not liked")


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
    film, told = hearing.film(turn), hearing.told(turn)
    if turn.handed_over:
        film = film or hearing.film_in_mind(turn)
        return _discuss(turn, film) if film and film.details else _go_on(turn)
    if told == "recommend":
        return _recommend(turn, hearing.genre(turn))
    if turn.has(Act.OPINION_QUESTION) and not turn.understanding.navigation:
        return None  # the persona answers first, and then hands over
    if film:
        is_subject = told or turn.understanding.navigation or (film.details and turn.is_brief)
        return _discuss(turn, film) if is_subject and not turn.question else None
    if told == "no_films":
        return heard_film(turn)
    if told == "seen":
        return _ask_which(turn)
    if hearing.genre(turn):
        return heard_genre(turn)
    is_wanted = turn.understanding.navigation or (turn.is_brief and not turn.entity("show"))
    return _go_on(turn) if is_wanted else None


@movies.step
def heard_film(turn: Turn) -> Say | None:
    if hearing.told(turn) == "no_films":
        return done(turn.line("movies.no_films"))
    if (film := hearing.film(turn)) and (film.details or not turn.question):
        return _discuss(turn, film, seen=True)
    if hearing.genre(turn):
        return heard_genre(turn)
    has_one = turn.just_yes or (hearing.told(turn) == "seen" and turn.requested)
    return _ask_which(turn) if has_one else _no_answer(turn)


@movies.step
def heard_seen(turn: Turn, name: str) -> Say | None:
    film = hearing.look_up(turn, name)
    if turn.no or hearing.told(turn) == "unseen":
        return _go_on(turn, _describe(turn, film))
    if hearing.verdict(turn):
        return heard_rating(turn, name)
    return _ask_rating(turn, film) if turn.yes or hearing.told(turn) == "seen" else None


@movies.step
def heard_rating(turn: Turn, name: str) -> Say | None:
    film, verdict = hearing.look_up(turn, name), hearing.verdict(turn)
    if hearing.told(turn) == "unseen":
        return _go_on(turn, _describe(turn, film))
    if not verdict:
        return _another_film(turn, name) or _no_answer(turn)
    reaction = turn.line(f"movies.{verdict}", film=name)
    if verdict == "loved":
        turn.user.remember("film", name=name)
    question = turn.line("movies.ask_best" if verdict == "loved" else "movies.ask_flaw", film=name)
    fact = turn.fresh([film.details["fact"]]) if "fact" in film.details else None
    return ask(reaction, fact, question, then=heard_aspect, name=name, liked=verdict == "loved")


@movies.step
def heard_aspect(turn: Turn, name: str, liked: bool) -> Say | None:
    if aspect := hearing.aspect(turn):
        stars = hearing.look_up(turn, name).details.get("stars", "").split("|")
        key = f"movies.{aspect}" if liked else "movies.flaw"
        return _go_on(turn, turn.line(key, stars=stars if any(stars) else None))
    return _another_film(turn, name) or _no_answer(turn)


@movies.step
def heard_genre(turn: Turn) -> Say | None:
    if film := hearing.film(turn):
        return _discuss(turn, film, seen=True)
    if genre := hearing.genre(turn):
        is_liked = turn.understanding.sentiment > _DISLIKED
        return _recommend(turn, genre if is_liked else None)
    return _recommend(turn, None) if turn.no or turn.unsure else None


@movies.step
def heard_tip(turn: Turn, name: str) -> Say | None:
    if verdict := hearing.verdict(turn) or turn.yes or hearing.told(turn) == "seen":
        key = "movies.tip_missed" if verdict == "disliked" else "movies.tip_seen"
        return _go_on(turn, turn.line(key), hearing.look_up(turn, name).details.get("fact"))
    if turn.no or hearing.told(turn) == "unseen":
        highlight = hearing.look_up(turn, name).details.get("highlight")
        return _go_on(turn, turn.line("movies.tip_new", highlight=highlight))
    return _another_film(turn, name) or _no_answer(turn)


@movies.step
def heard_venue(turn: Turn) -> Say | None:
    venue = hearing.venue(turn)
    return done(turn.line(f"movies.{venue}")) if venue else _no_answer(turn)


@movies.onward
def _go_on(turn: Turn, *said: str | None) -> Say | None:
    """Ask the first thing that is neither known nor asked already."""
    film = hearing.look_up(turn, str(turn.notes["film"])) if "film" in turn.notes else None
    if not film and turn.first("recent"):
        loved = turn.user.recall("film").get("name")
        question = turn.line("movies.ask_since" if loved else "movies.ask_recent", film=loved)
        return ask(*said, question, then=heard_film, expecting="film")
    if not film and turn.first("favourite"):
        return ask(*said, turn.line("movies.ask_favourite"), then=heard_film, expecting="film")
    if film and (director := film.details.get("director")) and turn.first("director"):
        said = (*said, turn.line("movies.director", film=film.name, director=director))
        genre = film.details.get("genre", "")
        if other := _pick(turn, director=director, genre=genre) or _pick(turn, director=director):
            question = turn.line("movies.ask_same_director", film=other.name)
            again = turn.line("movies.ask_seen", film=other.name)
            return ask(*said, question, then=heard_tip, again=again, name=other.name)
    if turn.first("genre"):
        return ask(*said, turn.line("movies.ask_genre"), then=heard_genre)
    if turn.first("venue"):
        return ask(*said, turn.line("movies.ask_venue"), then=heard_venue)
    return done(*said) if any(said) else None


def _discuss(turn: Turn, film: Record, seen: bool = False) -> Say | None:
    if not turn.first(f"film {film.name}"):
        return None
    turn.notes["film"] = film.name
    told = hearing.told(turn)
    if told == "unseen":
        return _go_on(turn, _describe(turn, film))
    if hearing.verdict(turn) and not turn.question:
        return heard_rating(turn, film.name)
    view = None if turn.handed_over else _view(turn, film)
    if seen or told == "seen":
        return _ask_rating(turn, film).after(view)
    question = turn.line("movies.ask_seen", film=film.name)
    return ask(view, question, then=heard_seen, name=film.name)


def _another_film(turn: Turn, name: str) -> Say | None:
    film = hearing.film(turn)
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
    is_blank = (turn.no or turn.unsure) and turn.is_brief and not turn.entity()
    return _go_on(turn, turn.line("movies.unsure")) if is_blank else None


def _pick(turn: Turn, **wanted: str) -> Record | None:
    """A film with these details that has not come up yet."""
    films = [f for f in turn.knowledge.culture.table("film") if wanted.items() <= f.details.items()]
    films = [film for film in films if "description" in film.details]
    turn.random.shuffle(films)
    return next((film for film in films if turn.first(f"film {film.name}")), None)


def _view(turn: Turn, film: Record) -> str:
    highlight = film.details.get("highlight")
    key = "movies.view" if highlight else "movies.unknown"
    return turn.line(key, film=film.name, highlight=highlight)


def _describe(turn: Turn, film: Record) -> str:
    description = film.details.get("description")
    key = "movies.describe" if description else "movies.unknown"
    return turn.line(key, film=film.name, description=description)
