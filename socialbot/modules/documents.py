"""Answers from the bot's own documents, ahead of small talk. Only a bot that has some loads it."""

from collections.abc import Iterator
from functools import partial

from socialbot import Act, Bid, Fact, Module, Say, Setup, Tier, Turn, answer, remark, words

_PLAIN, _SURE, _LIKELY, _POSSIBLE = 0.85, 0.7, 0.58, 0.42
"""How well an excerpt fits."""
_BEFORE_A_VALUE, _BEFORE_A_TASK_STARTS, _AFTER_THE_PERSONA, _LAST = 0.985, 0.978, 0.89, 0.15
"""Scores, by whose bids they beat."""
_SAME_REQUEST, _LIKE_REQUEST = 0.85, 0.6
_KEYWORDS = 3


class Documents(Module):
    name = "documents"

    def setup(self, setup: Setup) -> None:
        setup.knowledge.library.read(setup.embed)
        self._own = {name for name, module in setup.modules.items() if module.is_own}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if not turn.segments or not turn.understanding.english:
            return
        questions, reason = turn.knowledge.questions, "the bot's documents may say"
        is_waited_for = turn.in_task or (turn.active and turn.active.module in self._own)
        if turn.question or questions.requested_name(turn.text) or questions.embedded(turn.text):
            if questions.asks_a_taste(turn.question.text if turn.question else turn.text):
                yield Bid(Tier.REQUEST, partial(_quote, _SURE), reason, _AFTER_THE_PERSONA)
                return
            if not self._is_for_another(turn):
                yield Bid(Tier.REQUEST, partial(_quote, _LIKELY), reason, _BEFORE_A_TASK_STARTS)
            if turn.in_task:  # "are you open on sunday?" does not choose a day
                yield Bid(Tier.REQUEST, partial(_quote, _PLAIN), reason, _BEFORE_A_VALUE)
            elif turn.requested not in self._own:
                yield Bid(Tier.REQUEST, partial(_quote, _POSSIBLE), reason, _LAST)
        elif not (is_waited_for or turn.requested in self._own or turn.is_flat):
            is_keywords = len(words(turn.text)) <= _KEYWORDS or turn.has(Act.COMMAND)
            if is_keywords and not questions.is_personal(turn.text):
                yield Bid(Tier.REQUEST, partial(_quote, _SURE), reason, _AFTER_THE_PERSONA)

    def _is_for_another(self, turn: Turn) -> bool:
        """ "Can I book tickets?" asks for the form, and "how much are tickets?" does not."""
        if not turn.requested or (turn.in_task and turn.requested in self._own):
            return False
        questions, asked = turn.knowledge.questions, (turn.question or turn).text
        if turn.requested in self._own:
            may_be = not questions.is_open(asked)
        else:
            may_be = questions.is_open(asked) and not questions.is_personal(asked)
        return turn.likeness(turn.requested) >= (_LIKE_REQUEST if may_be else _SAME_REQUEST)


def _quote(least: float, turn: Turn) -> Say | None:
    questions = turn.knowledge.questions
    found = filter(None, map(turn.knowledge.library.find, _readings(turn)))
    excerpt = max(found, key=lambda excerpt: excerpt.fit, default=None)
    if not excerpt or excerpt.fit < least:
        return None
    if excerpt.fit < _LIKELY and not _is_practical(turn):
        return None
    defined = questions.defined_name(turn.text)
    if defined and words(turn.text)[-2:-1] in (["a"], ["an"]) and not excerpt.is_section:
        return None  # a mention of wheelchairs does not say what one is
    turn.notes["heading"] = excerpt.heading
    hedge = f"{turn.line('documents.unsure')} " if excerpt.fit < _LIKELY else ""
    reply = Fact(hedge + excerpt.text, excerpt.source)
    return answer(reply) if turn.in_task else remark(reply)


def _is_practical(turn: Turn) -> bool:
    """A loose match may help with "can we...?", but not with the world at large."""
    return turn.knowledge.questions.is_personal(turn.text) or "there" in words(turn.text)


def _readings(turn: Turn) -> list[str]:
    """The question, and for one that leans on other words, those too."""
    asked = (turn.question.plain or turn.question.text) if turn.question else turn.text
    if not turn.knowledge.questions.refers_back(asked):
        return [asked]
    if len(turn.segments) > 1:
        return [asked, turn.text, turn.segments[-2].text]
    follows = turn.previous and turn.previous.module == Documents.name
    return [f"{turn.notes.get('heading')}: {asked}"] if follows else [asked]
