"""Games: what the user plays and how, what to try next, and the offer of a quiz."""

from socialbot import Say, Turn, Words, acknowledge, ask, tell
from socialbot.modules import works
from socialbot.modules.games.quiz import OFFER, quiz
from socialbot.modules.subject import (
    Thing,
    bow_out,
    fact_about,
    follow_up,
    go_on,
    look_up,
    named,
    next_point,
    subject_of,
)
from socialbot.modules.works import Works, hearing, line

__all__ = ["games", "quiz"]

games = Works("games", entities=["game"])


@games.course
def course(turn: Turn, *said: Words) -> Say | None:
    if say := bow_out(turn, "not_gamer", *said):
        return say
    if not games.has_asked_for_one(turn):
        loved = turn.user.recall("enjoyed").get("game")
        question = turn.line("games.ask_besides" if loved else "games.ask_game", game=loved)
        return _ask_game(turn, *said, question)
    if fact := fact_about(turn, look_up(turn, "game", str(turn.notes.pop("game", "")))):
        return tell(*said, fact, then="heard_reaction")
    if not any(past.module == quiz.name for past in turn.history) and turn.first("quiz"):
        question, mine = turn.line("games.offer_quiz"), turn.line("games.mine_quiz")
        return ask(*said, question, then=OFFER, mine=mine)
    if turn.first("taste"):
        return works.ask_taste(turn, *said)
    return next_point(turn, *said)


@games.step
def heard_game(turn: Turn) -> Say | None:
    if turn.just_yes and not named(turn, "game") and turn.first("which"):
        return _ask_game(turn, turn.line("games.ask_which"))
    return None


@games.step
def heard_quiz_offer(turn: Turn) -> Say | None:
    """The quiz itself bids for a yes."""
    is_refused = turn.no and not turn.entity("game")
    return go_on(turn, acknowledge(turn.line("games.no_quiz"))) if is_refused else None


@games.on_tried
def played(turn: Turn, game: Thing, *said: Words) -> Say | None:
    """Each genre has its own question: a builder is asked what they build."""
    if (verdict := hearing.verdict(turn)) in ("mixed", "disliked"):
        return go_on(turn, acknowledge(line(turn, str(verdict), game)))
    turn.notes["game"] = game.name
    said = said or (acknowledge(line(turn, "also_played", game)),)
    point = f"playing_{game.details.get('genre', 'unknown')}"
    return follow_up(turn, point if point in subject_of(turn).script.points else "", *said)


def _ask_game(turn: Turn, *said: Words) -> Say:
    return ask(*said, then=heard_game, expecting="game", mine=turn.line("games.mine_game"))
