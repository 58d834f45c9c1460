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
        follows_fact = bool(turn.previous and turn.previous.sources) or hearing.spoke_last(turn)
        meaning, confidence = turn.meaning("wikipedia", turn.question or turn.segments[-1])
        if confidence < (_LIKELY if follows_fact or meaning == "interest" else _SURE):
            meaning = None
        after_trivia = turn.notes.get("trivia") == turn.number - 1
        if name := hearing.requested_name(turn):
            yield Bid(Tier.REQUEST, partial(replying.describe, name), "asked about something", 0.85)
            yield Bid(Tier.START, replying.never_heard_of_it, "it may be unknown", 0.2)
        elif meaning == "source" and turn.previous:
            tier, score = (Tier.REQUEST, 0.9) if follows_fact else (Tier.FALLBACK, 0.3)
            yield Bid(tier, replying.name_source, "asked for the source", score)
        elif meaning == "more" and (subject := hearing.subject(turn)):
            tier = Tier.REQUEST if follows_fact else Tier.START
            yield Bid(tier, partial(replying.go_on, subject), f"asked for more on {subject}", 0.8)
        elif meaning == "trivia" or (meaning == "another" and after_trivia):
            yield Bid(Tier.REQUEST, chatting.trivia, "asked for a fact", 0.6)
        elif meaning == "another" and follows_fact and (subject := hearing.subject(turn)):
            yield Bid(Tier.START, partial(replying.go_on, subject), "asked for another fact")
        elif question := hearing.question_again(turn):
            yield from _question_bids(turn, question, factual=True)
        elif question := hearing.question(turn):
            asks_for_fact = (
                turn.has(Act.FACTUAL_QUESTION) and turn.meaning("wikipedia", question)[0] == "fact"
            )
            yield from _question_bids(turn, question, factual=meaning == "fact" or asks_for_fact)
        else:
            if turn.is_active:
                yield Bid(Tier.CONTINUE, chatting.carry_on, "reacted to a fact")
            if entity := chatting.worth_a_fact(turn, interested=meaning == "interest"):
                yield Bid(Tier.START, partial(chatting.bring_up, entity), f"named {entity}", 0.25)


def _question_bids(turn: Turn, question: str, factual: bool) -> Iterator[Bid]:
    questions = turn.knowledge.questions
    look_up = partial(replying.look_up, question)
    keywords = turn.knowledge.store.query(questions.bare(question)).words
    follows_up = hearing.just_told(turn) and questions.refers_back(question) and keywords
    if follows_up and not questions.is_personal(question):
        yield Bid(Tier.REQUEST, look_up, "asked about the last subject", 0.88)
        yield Bid(
            Tier.REQUEST if factual else Tier.FALLBACK,
            replying.admit,
            "there may be no answer",
            0.6,
        )
    elif factual:
        yield Bid(Tier.REQUEST, look_up, "asked about the world", 0.8)
        yield Bid(Tier.REQUEST, replying.admit, "there may be no answer", 0.3)
    elif questions.is_personal(question):
        in_documents = partial(look_up, documents_only=True)
        yield Bid(Tier.START, in_documents, "the bot's own documents may say", 0.3)
    elif len(keywords) > 1:
        yield Bid(Tier.REQUEST, look_up, "may have asked about the world", 0.6)
        if turn.has(Act.FACTUAL_QUESTION):
            yield Bid(Tier.FALLBACK, replying.admit, "there may be no answer", 0.6)
    elif keywords and turn.has(Act.FACTUAL_QUESTION):
        yield Bid(Tier.START, look_up, "may have asked about the world", 0.3)
        yield Bid(Tier.FALLBACK, replying.admit, "there may be no answer", 0.6)
    elif hearing.spoke_last(turn) and turn.previous and turn.previous.sources:
        yield Bid(Tier.FALLBACK, replying.admit, "asked about the last fact", 0.6)
