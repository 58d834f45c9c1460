"""A quiz of five questions, each made from an article, which is the source of its answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import cast

from pydantic import TypeAdapter

from socialbot import (
    Act,
    Bid,
    Entity,
    Fact,
    Say,
    Setup,
    Source,
    Tier,
    Topic,
    Turn,
    Words,
    ask,
    done,
    read_yaml,
    words,
)
from socialbot.modules.games.questions import Clue, Rules, chosen, clue_for, judged
from socialbot.modules.subject import says

OFFER = "heard_quiz_offer"
"""The step at which any topic waits after it has offered a quiz."""

_QUESTIONS, _OPTIONS = 5, 3
_LIKE_AN_EXAMPLE = 0.7
_ABOVE_SMALL_TALK = 0.96


@dataclass(frozen=True)
class Game:
    """The score, and the question that is waiting. One with no options is true or false."""

    subject: str | None
    number: int = 0
    score: int = 0
    options: tuple[str, ...] = ()
    right: int = 0
    """The place of the right option, or 1 for true and 0 for false."""
    answer: str = ""
    source: Source | None = None


_GAME = TypeAdapter(Game)


class Quiz(Topic):
    def setup(self, setup: Setup) -> None:
        self.rules = read_yaml(setup.content.file("knowledge/quiz.yml"), Rules)
        self.examples = self.rules.examples

    def bids(self, turn: Turn) -> Iterator[Bid]:
        step = turn.active.step if turn.active else None
        if turn.is_active and _is_move(turn, step):
            yield Bid(Tier.REQUEST, self._continue, "a move in the quiz", _ABOVE_SMALL_TALK)
        elif step == OFFER and not turn.no and _accepts(turn):
            yield Bid(Tier.REQUEST, self.open, "took up the offer", _ABOVE_SMALL_TALK)
        elif not turn.in_task and self._is_asked_for(turn):
            yield Bid(Tier.REQUEST, self.open, "asked for a quiz", _ABOVE_SMALL_TALK)
        if turn.is_active and turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, f"waiting at {step}")

    def _is_asked_for(self, turn: Turn) -> bool:
        is_like = turn.requested == self.name and turn.likeness(self.name) >= _LIKE_AN_EXAMPLE
        rules = self.rules
        requests = [
            segment.plain
            for segment in turn.segments
            if says(segment.plain, rules.requests)
            or (Act.COMMAND in segment.acts and says(segment.plain, rules.names))
        ]
        requests = requests or [turn.text] * is_like
        return any(not says(said, (*rules.quits, *rules.refusals)) for said in requests)


quiz = Quiz("quiz", offered=False)


@quiz.opener
def start(turn: Turn) -> Say | None:
    subject = _subject(turn)
    asked = (e for e in turn.understanding.entities if not e.pronoun and _is_asked_about(turn, e))
    wanted = next((e for e in asked if e.title and e.label != "game"), None)
    is_lacking = not subject and wanted and not says(wanted.text, _rules(turn).about_quizzes)
    key = "quiz.no_subject" if is_lacking else "quiz.start_on" if subject else "quiz.start"
    return _next(turn, Game(subject), turn.line(key, subject=subject or (wanted and wanted.text)))


@quiz.step
def heard_answer(turn: Turn) -> Say | None:
    game = _game(turn)
    if says(turn.text, _rules(turn).quits):
        return done(turn.line("quiz.quit", score=game.score, asked=game.number - 1))
    if says(turn.text, _rules(turn).scores):
        return _again(turn, turn.line("quiz.score", score=game.score, asked=game.number - 1))
    if says(turn.text, _rules(turn).hints):
        return _again(turn, turn.line("quiz.mine"))
    guess = _guess(turn, game)
    if guess is None and not _gives_up(turn):
        is_attempt = turn.is_brief and not turn.requested and turn.first(f"unclear {game.answer}")
        key = "quiz.unclear" if game.options else "quiz.unclear_claim"
        return _again(turn, turn.line(key)) if is_attempt else None
    outcome = "passed" if guess is None else "right" if guess == game.right else "wrong"
    kind = "choice" if game.options else "true" if game.right else "false"
    reply = Fact(turn.line(f"quiz.{outcome}_{kind}", answer=game.answer), game.source)
    return _next(turn, replace(game, score=game.score + (outcome == "right")), reply)


@quiz.step
def heard_rematch(turn: Turn) -> Say | None:
    if turn.no or says(turn.text, _rules(turn).quits):
        return done(turn.line("quiz.enough"))
    if _accepts(turn):
        subject = _subject(turn)
        return _next(turn, Game(subject), turn.line("quiz.again", subject=subject))
    return None


def _next(turn: Turn, game: Game, *said: Words) -> Say:
    drawn = _draw(turn, game.subject) or _draw(turn, None) if game.number < _QUESTIONS else None
    if not drawn:
        return _finish(turn, game, *said)
    clue, others = drawn
    game = Game(game.subject, game.number + 1, game.score, answer=clue.name, source=clue.source)
    count = turn.line(f"quiz.number_{game.number}", score=game.score)
    if game.number % 2:
        options = turn.random.sample([clue.name, *others], _OPTIONS)
        game = replace(game, options=tuple(options), right=options.index(clue.name))
        question = turn.line("quiz.choose", verb=clue.verb, clue=clue.text, options=options)
    else:
        claimed = turn.random.choice([clue.name, others[0]])
        game = replace(game, right=int(claimed == clue.name))
        question = turn.line("quiz.claim", name=claimed, verb=clue.verb, clue=clue.text)
    turn.notes["game"] = _GAME.dump_python(game, mode="json")
    return _put(turn, game, *said, count, question)


def _finish(turn: Turn, game: Game, *said: Words) -> Say:
    if not game.number:
        return done(turn.line("quiz.exhausted"))
    best = turn.user.recall("quiz").get("best")
    is_record = isinstance(best, int) and game.score > best
    if is_record or best is None:
        turn.user.remember("quiz", best=game.score)
    grade = "perfect" if game.score == game.number else "good" if game.score > 2 else "poor"
    result = turn.line(f"quiz.{grade}", score=game.score, asked=game.number)
    record = turn.line("quiz.record") if is_record else None
    return ask(*said, result, record, turn.line("quiz.ask_rematch"), then=heard_rematch)


def _draw(turn: Turn, subject: str | None) -> tuple[Clue, list[str]] | None:
    """An article that has not come up, and the names of others like it."""
    rounds = [each for name, each in _rules(turn).rounds.items() if subject in (None, name)]
    groups = [group for each in rounds for group in each.groups]
    turn.random.shuffle(groups)
    groups.sort(key=lambda group: sum(f"asked {title}" in turn.notes for title in group))
    for group in groups:
        titles = turn.random.sample(group, len(group))
        titles.sort(key=lambda title: f"asked {title}" in turn.notes)
        found = ((title, clue_for(turn.knowledge, title)) for title in titles)
        clues = list(islice(((title, clue) for title, clue in found if clue), _OPTIONS))
        if len(clues) == _OPTIONS and turn.first(f"asked {clues[0][0]}"):
            return clues[0][1], [clue.name for _, clue in clues[1:]]
    return None


def _put(turn: Turn, game: Game, *said: Words) -> Say:
    titles = game.options or (turn.line("quiz.true_button"), turn.line("quiz.false_button"))
    say = ask(*said, then=heard_answer, mine=turn.line("quiz.mine"))
    return say.with_buttons(*titles)


def _again(turn: Turn, reply: str) -> Say:
    return _put(turn, _game(turn), reply, turn.place.prompt if turn.place else None)


def _rules(turn: Turn) -> Rules:
    return cast("Quiz", turn.module).rules


def _game(turn: Turn) -> Game:
    return _GAME.validate_python(turn.notes["game"])


def _guess(turn: Turn, game: Game) -> int | None:
    if game.options:
        clauses = re.split(r"[.!?,]", turn.understanding.plain.rstrip(".!?"))
        parts = (turn.understanding.plain, clauses[0], clauses[-1])  # "A. Jaws is the shark one"
        found = (chosen(part, game.options, _rules(turn)) for part in parts)
        return next((option for option in found if option is not None), None)
    rules = _rules(turn)
    outright = (rules.truths[0], rules.falsehoods[0])
    verdicts = [segment.plain for segment in turn.segments if says(segment.plain, outright)]
    if not verdicts and _gives_up(turn):
        return None
    whole = (turn.understanding if turn.is_brief else turn.segments[0]).plain
    is_true = judged(verdicts[-1] if verdicts else whole, rules)
    return None if is_true is None else int(is_true)


def _is_asked_about(turn: Turn, entity: Entity) -> bool:
    """Is it in the sentence that asks for the quiz, or a later one?"""
    asking = (s for s in turn.segments if says(s.plain, _rules(turn).about_quizzes))
    return entity.start >= next(asking, turn.segments[0]).start


def _gives_up(turn: Turn) -> bool:
    return says(turn.text, _rules(turn).skips)


def _is_move(turn: Turn, step: str | None) -> bool:
    """Other modules would take "b" for noise, and "is it Mars" for a question."""
    rules = _rules(turn)
    if step != heard_answer.__name__:
        return says(turn.text, rules.quits) or (not turn.question and _accepts(turn))
    if says(turn.text, rules.scores):
        return True
    if says(turn.text, (*rules.skips, *rules.quits, *rules.hints)):
        return turn.is_brief
    is_long = len(set(words(turn.understanding.plain)) - rules.padding) > _OPTIONS
    is_other = turn.understanding.navigation or (turn.question and is_long)
    return not is_other and _guess(turn, _game(turn)) is not None


def _accepts(turn: Turn) -> bool:
    if not turn.is_brief or turn.understanding.navigation:
        return False
    is_subject = _subject(turn) and len(words(turn.text)) == 1
    return bool(turn.yes or is_subject or says(turn.text, _rules(turn).accepts))


def _subject(turn: Turn) -> str | None:
    rounds = _rules(turn).rounds.items()
    return next((name for name, each in rounds if says(turn.text, each.words)), None)
