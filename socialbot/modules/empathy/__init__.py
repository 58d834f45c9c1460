"""Meet sad or happy news before anything else, and stay with it for a few turns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial

from socialbot import Act, Bid, Module, Say, Setup, Tier, Turn, acknowledge, answer, ask, sentences

from . import story
from .ear import FELT, TAG, Ear
from .listener import Listener
from .news import VAGUE, News, Signs, find, has, plain

_GRAVE = ("death", "baby_loss", "ill", "breakup", "job_loss", "lonely", "strayed")
"""These are asked after in the next conversation, if that is within `_ASK_AGAIN_DAYS`."""
_BLOWS = ("death", "baby_loss", "breakup", "job_loss")
_RELIEFS = ("recovery", "job", "passed")
"""In a sad story other good news, such as a new house or a baby, is more to worry about."""
_MOODS = (*VAGUE, "worry", "fright", "stress", "ashamed", "angry")
_MISHAPS = ("ailment", "mishap", "letdown", "angry", "old_loss", "saddened")
"""Any good news outweighs these."""
_ASK_AGAIN_DAYS = 14
_GIVING_WAY = 0.5
"""Below any module that can do what the user has asked."""


class Empathy(Module):
    name = "empathy"

    def setup(self, setup: Setup) -> None:
        self._signs = Signs.read(setup.content)
        self._ear = Ear.read(setup.content)
        self._listener = Listener(self._signs, self._ear)
        self._tasks = {name for name, module in setup.modules.items() if module.is_task}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task or turn.requested in self._tasks:
            return
        told, wishes = story.current(turn), story.changes_of_subject(turn)
        if any(wish.direction == "to" and wish.subject for wish in wishes):
            is_answer = told and turn.is_active and plain(turn.text).startswith("about ")
            if not (is_answer or (told and told.is_sad and self._ear.counsel(turn))):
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
            yield from self._staying(told, turn)
        elif (news := self._news(turn)) and (news.is_sad or not wishes):
            earlier = story.kept(turn)
            if earlier and earlier.kind in _GRAVE and news.is_sad and news.kind in _MOODS:
                yield from self._listening(earlier, turn)
            elif not told or _is_a_new_turn_of_events(news, told):
                yield from self._meeting(news, turn)
            else:
                yield Bid(
                    Tier.CONTINUE, partial(self._listener.share, told), "more of the good news"
                )
        elif told and turn.may_answer:
            yield Bid(Tier.CONTINUE, partial(self._listener.share, told), "more of the good news")
        elif (earlier := story.kept(turn)) and self._comes_back_to(earlier, turn):
            yield from self._listening(earlier, turn)
        elif _says_what_is_wrong(turn) and not has(self._signs.playful, plain(turn.text)):
            meet = partial(self._meet, News("sad", is_sad=True))
            yield Bid(Tier.FALLBACK, meet, "what is wrong", 0.8)

    def aside(self, turn: Turn) -> Say | None:
        heard, told = turn.understanding, story.current(turn)
        if told and told.is_sad and self._is_over(told, turn):
            story.let_go(turn)
            return answer(acknowledge(turn.line("empathy.to_all_right_in_passing")))
        if turn.was_gentle and (story.changes_of_subject(turn) or story.wish(turn) == "distract"):
            story.let_go(turn)
            return answer()
        if not (turn.question or turn.requested or turn.in_task or heard.navigation):
            return None
        news = self._news(turn)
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
        is_asking = turn.question and not (news.is_sad and self._ear.counsel(turn))
        score = 0.29 if is_asking else 0.98
        reason = f"{'sad' if news.is_sad else 'happy'} news: {news.kind}"
        yield Bid(Tier.REQUEST, partial(self._meet, news), reason, score)
        yield Bid(Tier.REQUEST, partial(self._meet, news, guarded=True), reason, score - 0.001)

    def _staying(self, told: News, turn: Turn) -> Iterator[Bid]:
        news, said = self._news(turn), plain(turn.text)
        is_asking = turn.question or turn.has(Act.COMMAND)
        is_glad = find(self._ear.good_news, said) and turn.understanding.sentiment > FELT
        if told.kind == "strayed" and find(self._ear.returned, said) and not is_asking:
            yield Bid(Tier.REQUEST, self._welcome_home, "is back", 0.87)
        elif news and _is_a_new_turn_of_events(news, told):
            yield from self._meeting(news, turn)
        elif is_glad and not is_asking:
            yield Bid(Tier.REQUEST, partial(story.brighten, "to_good_news"), "good news", 0.87)
        elif not self._is_over(told, turn):
            yield from self._listening(told, turn)
        elif not is_asking:
            yield Bid(Tier.REQUEST, story.stand_down, "is all right", 0.87)

    def _welcome_home(self, turn: Turn) -> Say | None:
        turn.user.forget("hard_time")
        return story.brighten("to_returned", turn)

    def _is_over(self, told: News, turn: Turn) -> bool:
        """After grave news "I'm okay" is only how they are coping, unless they go on elsewhere."""
        if self._ear.counsel(turn):
            return False
        is_small = story.is_light(told) or told.kind in VAGUE
        is_elsewhere = turn.question and (is_small or turn.requested)
        return self._ear.insists(turn) or bool(is_elsewhere and self._ear.is_all_right(turn))

    def _listening(self, told: News, turn: Turn) -> Iterator[Bid]:
        if score := self._claim(told, turn):
            reason = "more of the sad news"
            yield Bid(Tier.REQUEST, partial(self._listener.listen, told), reason, score)
            yield Bid(Tier.REQUEST, partial(story.listen_guardedly, told), reason, score - 0.001)

    def _claim(self, told: News, turn: Turn) -> float:
        """How surely this is more of the story, and no other request or change of subject."""
        heard = turn.understanding
        if self._ear.counsel(turn) or (story.takes_it_up_again(turn) and not turn.question):
            return 0.91
        if heard.navigation:
            return 0.86  # away from small talk, and back to the story
        if turn.question and len(turn.question.text.split()) > TAG:
            is_stung = turn.is_active and Act.COMPLAINT in turn.question.acts
            is_ours = is_stung or self._asks_about(told, turn, plain(turn.question.text))
            return _GIVING_WAY if is_ours else 0.0
        if not turn.may_answer or self._has_left(told, turn):
            return 0.0
        return _GIVING_WAY if turn.has(Act.COMMAND) or turn.question else 0.86

    def _asks_about(self, told: News, turn: Turn, asked: str) -> bool:
        signs = self._signs
        if has(f"{signs.burdens}, he, she, him, her", asked) or signs.is_cued(told.kind, asked):
            return True
        is_elsewhere = turn.requested or turn.understanding.topic or story.is_light(told)
        return has(signs.personal, asked) and not is_elsewhere

    def _has_left(self, told: News, turn: Turn) -> bool:
        """Is this remark about something else?"""
        heard, said = turn.understanding, plain(turn.text)
        if heard.sentiment <= -FELT or self._bears_on(told, said):
            return False
        is_referring = has(self._signs.referring, said)
        if not turn.is_active:
            return not (is_referring and told.kind in _GRAVE and heard.sentiment < FELT)
        if find(self._ear.moving_on, said) and (heard.topic or story.is_light(told)):
            return True
        was_asked = turn.previous and turn.previous.prompt
        is_answer = was_asked or not (turn.requested or turn.has(Act.OPINION))
        return bool(turn.requested or heard.topic) and not (is_answer or is_referring)

    def _bears_on(self, told: News, said: str) -> bool:
        who = plain(told.who or "-").removeprefix("your ")
        is_named = self._signs.is_cued(told.kind, said) or has(who or "-", said)
        return is_named or self._ear.is_distressed(said)

    def _comes_back_to(self, earlier: News, turn: Turn) -> bool:
        """As in "sorry, my mind keeps going back to the job"."""
        is_open = earlier.is_sad and story.is_fresh(turn) and not turn.requested
        if is_open and (self._ear.counsel(turn) or self._ear.is_distressed(plain(turn.text))):
            return True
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
            if count and (news := self._signs.plain_news(said)) and news[0].is_sad:
                return news[0]
        return None

    def _take_in(self, news: News, turn: Turn) -> str:
        """The first words about the news, which end in a question."""
        told = story.worded(turn, news)
        if self._ear.last_asked(turn) == "account":
            told = replace(told, is_explained=True)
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
        if news.is_sad and not guarded and (question := self._ear.counsel(turn)):
            advice = self._listener.counsel(question, story.kept(turn) or news, turn)
            *sympathy, prompt = sentences(line)
            return ask(*sympathy, advice, None if "?" in advice else prompt, then=story.STEP)
        return ask(line, then=story.STEP)


def _says_what_is_wrong(turn: Turn) -> bool:
    """Another module has just said that it is sorry and asked, and this is the answer."""
    before = turn.previous
    was_asked = before and before.prompt and has("sorry", plain(before.bot))
    if not (was_asked and turn.is_gentle and turn.may_answer) or turn.visited or turn.is_flat:
        return False
    is_mixed = any(segment.sentiment > FELT for segment in turn.segments)
    return turn.understanding.sentiment < 0 and not (
        is_mixed or turn.question or turn.has(Act.COMPLAINT)
    )


def _guarded(news: News, turn: Turn) -> str:
    return turn.line("empathy.guarded" if news.is_sad else "empathy.guarded_happy")


def _is_a_new_turn_of_events(news: News, told: News) -> bool:
    """The reason for a bad day is one, and so is a death. More of the same trouble is not."""
    if told.is_sad and not news.is_sad:
        return news.is_plain and (news.kind in _RELIEFS or told.kind in _MISHAPS)
    if news.is_sad and not told.is_sad:
        return news.is_plain or news.kind not in _MOODS
    if news.kind == told.kind or news.kind in VAGUE:
        return False
    if told.kind in VAGUE:
        return True
    if (story.is_light(news) or news.kind in ("lonely", "stress")) and not story.is_light(told):
        return False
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
