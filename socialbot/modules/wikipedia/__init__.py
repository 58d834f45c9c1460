"""Questions about the world, "tell me about X", and a fitting fact at a mere mention."""

from collections.abc import Iterator
from functools import partial

from socialbot import Act, Bid, Module, Tier, Turn
from socialbot.modules.wikipedia import chatting, hearing, replying

_SURE = 0.85
_LIKELY = 0.65


class Wikipedia(Module):
    name = hearing.MODULE

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if not turn.segments or not turn.understanding.english:
            return
        follows_fact = hearing.just_told(turn) or bool(turn.previous and turn.previous.sources)
        meaning, confidence = turn.meaning("wikipedia", turn.question or turn.segments[-1])
        if confidence < (_LIKELY if follows_fact or meaning in ("interest", "fact") else _SURE):
            meaning = None
        after_trivia = turn.notes.get("trivia") == turn.number - 1
        if name := hearing.requested_name(turn):
            yield Bid(Tier.REQUEST, partial(replying.describe, name), "asked about something", 0.85)
            yield Bid(Tier.START, replying.never_heard_of_it, "it may be unknown", 0.2)
        elif meaning == "source" and turn.previous:
            tier, score = (Tier.REQUEST, 0.9) if follows_fact else (Tier.FALLBACK, 0.3)
            yield Bid(tier, replying.name_source, "asked for the source", score)
        elif meaning == "trivia" or (meaning == "another" and after_trivia):
            yield Bid(Tier.REQUEST, chatting.trivia, "asked for a fact", 0.6)
        elif meaning == "more" or (meaning == "another" and follows_fact):
            tier = Tier.REQUEST if follows_fact and meaning == "more" else Tier.START
            yield Bid(tier, replying.tell_more, "asked for more", 0.8)
        elif question := hearing.question_again(turn):
            yield from _question_bids(turn, question, factual=True)
        elif question := hearing.question(turn):
            yield from _question_bids(turn, question, factual=meaning == "fact")
        else:
            if turn.is_active:
                yield Bid(Tier.CONTINUE, chatting.carry_on, "reacted to a fact")
            if entity := chatting.worth_a_fact(turn, interested=meaning == "interest"):
                yield Bid(Tier.START, partial(chatting.bring_up, entity), f"named {entity}", 0.25)


def _question_bids(turn: Turn, question: str, factual: bool) -> Iterator[Bid]:
    """A bid to answer and, if the question is plainly one of fact, a lower one to own up."""
    questions = turn.knowledge.questions
    look_up = partial(replying.look_up, question)
    if not questions.is_whole(question):
        return
    if questions.is_personal(question) and not factual:
        in_documents = partial(look_up, documents_only=True)
        yield Bid(Tier.START, in_documents, "the bot's own documents may say", 0.3)
        return
    if not questions.refers_back(question):
        score = 0.8 if factual else 0.6
    elif hearing.just_told(turn):
        score = 0.88
    elif any(map(hearing.is_name, hearing.subjects(turn))):
        score = 0.6
    else:
        return
    is_open = questions.is_open(question)
    if factual or is_open or turn.has(Act.FACTUAL_QUESTION):
        yield Bid(Tier.REQUEST, look_up, "asked about the world", score)
    if factual and (is_open or any(map(hearing.is_name, hearing.subjects(turn)))):
        yield Bid(Tier.REQUEST, replying.admit, "there may be no answer", 0.3)
    elif is_open and (turn.has(Act.FACTUAL_QUESTION) or hearing.just_told(turn)):
        yield Bid(Tier.FALLBACK, replying.admit, "there may be no answer", 0.6)
