"""Meet sad or happy news before anything else, and stay with it for a few turns."""

import re
from collections.abc import Iterator
from datetime import date
from functools import partial

from socialbot import Act, Bid, Module, Say, Setup, Tier, Turn, acknowledge, answer, ask, sentences

from . import story
from .news import VAGUE, News, Signs, has, plain

_GRAVE = ("death", "ill", "breakup", "job_loss", "lonely", "strayed")
"""These are asked after in the next conversation, if that is within `_ASK_AGAIN_DAYS`."""
_BLOWS = ("death", "breakup", "job_loss")
_RELIEFS = ("recovery", "job", "passed")
"""In a sad story other good news, such as a new house or a baby, is more to worry about."""
_MOODS = (*VAGUE, "worry", "fright", "stress", "ashamed", "angry")
_ASK_AGAIN_DAYS = 14
_GIVING_WAY = 0.5
"""Below any module that can do what the user has asked."""


class Empathy(Module):
    name = "empathy"

    def setup(self, setup: Setup) -> None:
        self._signs = Signs.read(setup.content)
        self._tasks = {name for name, module in setup.modules.items() if module.is_task}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task or turn.requested in self._tasks:
            return
        told, wishes = story.current(turn), story.changes_of_subject(turn)
        if any(wish.direction == "to" and wish.subject for wish in wishes):
            is_answer = told and turn.is_active and plain(turn.text).startswith("about ")
            if not is_answer:
                return
            wishes = ()  # "What was the row about?" "About money."
        is_hurting = told is not None and told.is_sad
        wish = story.wish(turn) if turn.is_gentle else None
        if wish == "distract" or (is_hurting and wishes and not wish):
            score = 0.86 if wishes else _GIVING_WAY
            yield Bid(Tier.REQUEST, story.distract, "would like a distraction", score)
        elif is_hurting and wish:
            yield Bid(Tier.REQUEST, story.leave, "would rather not go on", 0.86)
        elif told and is_hurting:
            news = self._news(turn)
            is_new = news and _is_a_new_turn_of_events(news, told)
            yield from self._meeting(news, turn) if news and is_new else self._listening(told, turn)
        elif (news := self._news(turn)) and (news.is_sad or not wishes):
            earlier = story.kept(turn)
            if earlier and earlier.kind in _GRAVE and news.is_sad and news.kind in _MOODS:
                yield from self._listening(earlier, turn)
            elif not told or _is_a_new_turn_of_events(news, told):
                yield from self._meeting(news, turn)
            else:
                yield Bid(Tier.CONTINUE, partial(story.share, told), "more of the good news")
        elif told and turn.may_answer:
            yield Bid(Tier.CONTINUE, partial(story.share, told), "more of the good news")
        elif (earlier := story.kept(turn)) and self._comes_back_to(earlier, turn):
            yield from self._listening(earlier, turn)
        elif turn.is_gentle and not turn.visited and turn.may_answer and not turn.is_flat:
            meet = partial(self._meet, News("sad", is_sad=True))
            if turn.understanding.sentiment < 0 and not (turn.question or turn.has(Act.COMPLAINT)):
                yield Bid(Tier.FALLBACK, meet, "what is wrong", 0.8)

    def aside(self, turn: Turn) -> Say | None:
        heard = turn.understanding
        if turn.was_gentle and (story.changes_of_subject(turn) or story.wish(turn) == "distract"):
            turn.lighten()
            return answer()
        if not (turn.question or turn.requested or turn.in_task or heard.navigation):
            return None
        news, told = self._news(turn), story.current(turn)
        if not news or (told and told.is_sad and not _is_a_new_turn_of_events(news, told)):
            return None
        if not turn.first(f"{news.kind} {news.who}"):
            return None
        reaction = sentences(self._take_in(news, turn))[:-1]
        if turn.is_dubious:
            reaction = sentences(_guarded(news, turn))[:-1]
        return answer(acknowledge(" ".join(reaction[:2])))

    def eagerness(self, turn: Turn) -> float:
        told = turn.user.recall("hard_time")
        if not told or told["conversation"] == turn.conversation or turn.after_task:
            return 0.0
        days = (turn.now.date() - date.fromisoformat(str(told["day"]))).days
        return 0.97 if days <= _ASK_AGAIN_DAYS else 0.0

    def open(self, turn: Turn) -> Say:
        who = turn.user.recall("hard_time")["who"]
        turn.user.forget("hard_time")
        question = turn.line(f"empathy.ask_again{'_other' * bool(who)}", who=who)
        story.begin(turn, News("sad", is_sad=True), depth=1)
        return ask(question, then=story.STEP)

    def _meeting(self, news: News, turn: Turn) -> Iterator[Bid]:
        """A question beside the news is answered by its own module, and `aside` goes first."""
        is_asking = turn.question and not (news.is_sad and story.asks_for_counsel(turn))
        score = 0.29 if is_asking else 0.98
        reason = f"{'sad' if news.is_sad else 'happy'} news: {news.kind}"
        yield Bid(Tier.REQUEST, partial(self._meet, news), reason, score)
        yield Bid(Tier.REQUEST, partial(self._meet, news, guarded=True), reason, score - 0.001)

    def _listening(self, told: News, turn: Turn) -> Iterator[Bid]:
        if score := self._claim(told, turn):
            reason = "more of the sad news"
            yield Bid(Tier.REQUEST, partial(story.listen, self._signs, told), reason, score)
            yield Bid(Tier.REQUEST, partial(story.listen_guardedly, told), reason, score - 0.001)

    def _claim(self, told: News, turn: Turn) -> float:
        """How surely this is more of the story, and no other request or change of subject."""
        heard, signs = turn.understanding, self._signs
        if story.asks_for_counsel(turn) or (story.takes_it_up_again(turn) and not turn.question):
            return 0.91
        if heard.navigation:
            return 0.86  # away from small talk, and back to the story
        if turn.question and len(turn.question.text.split()) > story.TAG:
            asked = plain(turn.question.text)
            is_theirs = has(f"{signs.personal}, {signs.burdens}, he, she, him, her", asked)
            return _GIVING_WAY if is_theirs or signs.is_cued(told.kind, asked) else 0.0
        if not turn.may_answer:
            return 0.0
        is_slight = turn.is_flat or len(turn.text.split()) <= story.TAG
        has_left = turn.requested or heard.topic or (is_slight and not turn.is_active)
        is_elsewhere = has_left and heard.sentiment > -story.FELT
        was_asked = turn.previous and turn.previous.prompt
        is_answer = turn.is_active and (was_asked or not (turn.requested or turn.has(Act.OPINION)))
        if is_elsewhere and not (is_answer or has(signs.referring, plain(turn.text))):
            return 0.0
        return _GIVING_WAY if turn.has(Act.COMMAND) or turn.question else 0.86

    def _comes_back_to(self, earlier: News, turn: Turn) -> bool:
        """As in "sorry, my mind keeps going back to the job"."""
        if earlier.kind not in _GRAVE:
            return False
        if story.takes_it_up_again(turn):
            return True
        said = plain(turn.text)
        is_named = self._signs.is_cued(earlier.kind, said) or has(plain(earlier.who or "-"), said)
        return has(self._signs.dwelling, said) and (is_named or turn.understanding.sentiment < 0)

    def _news(self, turn: Turn) -> News | None:
        heard = turn.understanding
        news = None if heard.abusive else self._signs.news(turn, only_plain=turn.in_task)
        if not news:
            return self._of_the_pet_in_mind(turn)
        return news if news.is_sad or news.is_plain or not turn.is_dubious else None

    def _of_the_pet_in_mind(self, turn: Turn) -> News | None:
        """A pet may go by its name, or be "she" if the bot has just spoken of it."""
        if not turn.previous or turn.question or turn.in_task:
            return None
        for kind, names in turn.user.recall("pets").items():
            called = "|".join(map(plain, str(names or kind).split(" and ")))
            is_asked_about = re.search(
                rf"\b(?:{called}|{re.escape(kind)})\b", plain(turn.previous.bot)
            )
            pet = rf"\b(?:{called}{'|he|she' if is_asked_about else ''})(s?)\b"
            said, count = re.subn(pet, rf"my {plain(kind)}\1", plain(turn.text), count=1)
            if count and (found := self._signs.plain_news(said)) and found[0].is_sad:
                return found[0]
        return None

    def _take_in(self, news: News, turn: Turn) -> str:
        """The first words about the news, which end in a question."""
        told = story.worded(turn, news)
        story.begin(turn, told)
        line = story.line(turn, told)
        if not news.is_sad:
            return line
        turn.be_gentle()
        if news.kind in _GRAVE and (news.kind != "ill" or news.who or news.is_plain):
            day = turn.now.date().isoformat()
            turn.user.remember("hard_time", who=told.who, day=day, conversation=turn.conversation)
        if news.kind == "job_loss" and not news.who:
            about = turn.user.recall("about").items()
            turn.user.remember("about", **{k: v for k, v in about if k not in ("job", "workplace")})
        if news.kind == "death" and news.who and has(self._signs.pets, news.who):
            _mourn(turn, news.who)
        return line

    def _meet(self, news: News, turn: Turn, guarded: bool = False) -> Say:
        turn.notes[f"{news.kind} {news.who}"] = True
        line = self._take_in(news, turn)
        line = _guarded(news, turn) if guarded else line
        if news.is_sad and not guarded and story.asks_for_counsel(turn):
            advice = story.line(turn, story.kept(turn) or news, "_advice")
            return ask(*sentences(line)[:-1], advice, sentences(line)[-1], then=story.STEP)
        return ask(line, then=story.STEP)


def _guarded(news: News, turn: Turn) -> str:
    return turn.line("empathy.guarded" if news.is_sad else "empathy.guarded_happy")


def _is_a_new_turn_of_events(news: News, told: News) -> bool:
    """The reason for a bad day is one, and so is a death. More of the same trouble is not."""
    if told.is_sad and not news.is_sad:
        return news.is_plain and news.kind in _RELIEFS
    if news.is_sad and not told.is_sad:
        return news.is_plain or news.kind not in _MOODS
    if news.kind == told.kind or news.kind in VAGUE:
        return False
    if told.kind in VAGUE:
        return True
    return news.is_plain and (news.kind in _BLOWS or told.kind not in _GRAVE)


def _mourn(turn: Turn, kind: str) -> None:
    """A pet that has died is never again asked after."""
    pets = dict(turn.user.recall("pets"))
    kind = kind if kind in pets or len(pets) != 1 or kind != "pet" else next(iter(pets))
    name = story.worded(turn, News("death", True, kind)).who
    names = str(pets.pop(kind, None) or "").split(" and ")
    if name in names and len(names) > 1:
        pets[kind] = " and ".join(each for each in names if each != name)
    numbers = {k: n for k, n in turn.user.recall("numbers").items() if k != kind}
    turn.user.remember("numbers", **numbers)
    turn.user.remember("pets", **pets)
    lost = {**turn.user.recall("lost_pets"), kind: name if name in names else None}
    turn.user.remember("lost_pets", **lost)
