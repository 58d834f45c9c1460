"""Questions about the world, "tell me about X", and a fitting fact at a mere mention."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from socialbot import Act, Bid, Module, Say, Tier, Turn, words
from socialbot.modules.wikipedia import chatting, declining, hearing, replying

_SURE = 0.85
_LIKELY = 0.65


class Wikipedia(Module):
    name = hearing.MODULE

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if not turn.segments or not turn.understanding.english:
            return
        bids = self._bids(turn)
        if chatting.takes_offer(turn) or (told := declining.supplied(turn)) is None:
            yield from bids
            return
        yield Bid(Tier.CONTINUE, partial(declining.thank, told), "supplied the answer", 0.95)
        for bid in bids:
            yield replace(bid, speak=partial(_with_thanks, told, bid.speak))

    def _bids(self, turn: Turn) -> Iterator[Bid]:
        follows_fact = hearing.just_told(turn) or bool(turn.previous and turn.previous.sources)
        meaning, confidence = turn.meaning("wikipedia", turn.question or turn.segments[-1])
        if confidence < (_LIKELY if follows_fact or meaning in ("interest", "fact") else _SURE):
            meaning = None
        questions = turn.knowledge.questions
        if offered := chatting.takes_offer(turn):
            yield Bid(Tier.CONTINUE, partial(replying.go_on, offered), "took the offer", 0.97)
        after_trivia = turn.notes.get("trivia") == turn.number - 1
        if name := hearing.requested_name(turn):
            yield Bid(Tier.REQUEST, partial(replying.describe, name), "asked about something", 0.87)
            if hearing.name_in(turn, questions.requested_name):
                is_plain = questions.could_be_name(name) and not turn.in_task
                yield from _unknown_bids(name, Tier.REQUEST if is_plain else Tier.START, 0.52)
        elif name := hearing.name_in(turn, questions.heard_of):
            yield Bid(Tier.REQUEST, partial(replying.describe, name), "asked about something", 0.4)
            yield from _unknown_bids(name, Tier.REQUEST, 0.2)
        elif meaning == "source" and turn.previous:
            tier, score = (Tier.REQUEST, 0.92) if follows_fact else (Tier.FALLBACK, 0.3)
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


def _with_thanks(told: str, speak: Callable[[Turn], Say | None], turn: Turn) -> Say | None:
    thanks, say = declining.thank(told, turn), speak(turn)
    return say.after(thanks.parts[0]) if say and thanks else say


def _unknown_bids(name: str, tier: Tier, score: float) -> Iterator[Bid]:
    """The second quotes nobody, in case the gate refuses the first."""
    yield Bid(tier, partial(declining.never_heard_of, name), "it may be unknown", score)
    yield Bid(Tier.FALLBACK, declining.plainly, "it may be unknown", 0.55)


def _question_bids(turn: Turn, question: str, factual: bool) -> Iterator[Bid]:
    """A bid to answer and, if the question is plainly one of fact, a lower one to own up."""
    questions = turn.knowledge.questions
    look_up = partial(replying.look_up, question)
    if not questions.is_whole(question) or hearing.is_joking(turn):
        return
    if questions.is_personal(question) and not factual:
        in_documents = partial(look_up, documents_only=True)
        yield Bid(Tier.START, in_documents, "the bot's own documents may say", 0.3)
        return
    factual = factual or bool(questions.embedded(question))
    referents = hearing.subjects(turn)
    if "who" in words(question):
        referents += hearing.recent_names(turn)
    if not questions.refers_back(question):
        score = 0.8 if factual else 0.6
    elif hearing.just_told(turn):
        score = 0.88
    elif factual or any(map(hearing.is_name, referents)):
        score = 0.6
    else:
        return
    is_open = questions.is_open(question)
    if factual or is_open or turn.has(Act.FACTUAL_QUESTION):
        yield Bid(Tier.REQUEST, look_up, "asked about the world", score)
    named = hearing.named_in(turn, question)
    is_asked = is_open and (turn.has(Act.FACTUAL_QUESTION) or hearing.just_told(turn))
    is_plain = is_asked and named and not (turn.in_task or turn.has(Act.OPINION_QUESTION))
    admit = partial(declining.admit, question)
    if factual and (is_open or any(map(hearing.is_name, hearing.subjects(turn)))):
        yield Bid(Tier.REQUEST, admit, "there may be no answer", 0.3)
    elif is_plain and questions.as_clause(question):
        yield Bid(Tier.REQUEST, admit, "there may be no answer", 0.1)
    elif is_asked or (factual and named and questions.as_clause(question)):
        yield Bid(Tier.FALLBACK, admit, "there may be no answer", 0.6)
    else:
        return
    yield Bid(Tier.FALLBACK, declining.plainly, "there may be no answer", 0.55)
