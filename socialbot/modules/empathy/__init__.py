"""Meet sad or happy news before anything else, and stay with it for a few turns."""

import re
from collections.abc import Iterator
from datetime import date
from functools import partial

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    sentences,
    tell,
)

from .news import VAGUE, News, Signs, has, plain

_STEP = "listening"
_LONGEST_STORY = 6
_SURE_REPLY = 0.6
_FELT = 0.4
_GRAVE = ("death", "ill", "breakup", "job_loss", "lonely", "strayed")
"""These are asked after in the next conversation, if that is within `_ASK_AGAIN_DAYS`."""
_BLOWS = ("death", "breakup", "job_loss")
_ASK_AGAIN_DAYS = 14
_A_LONG_TIME = re.compile(r"\b(?!one|two|few|of|[12] )\w+ years\b(?! old| ago)")


class Empathy(Module):
    name = "empathy"

    def setup(self, setup: Setup) -> None:
        self._signs = Signs.read(setup.content)
        self._tasks = {name for name, module in setup.modules.items() if module.is_task}

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task or turn.requested in self._tasks:
            return
        story = _story(turn)
        if wishes := turn.understanding.navigation:
            if story and story.is_sad and all(wish.direction == "away" for wish in wishes):
                yield Bid(Tier.REQUEST, _leave_it, "would rather not go on", 0.86)
            return
        news = self._news(turn)
        if news and (not story or _is_a_new_turn_of_events(news, story)):
            # A question beside the news is answered by its own module, and `aside` goes first.
            score = 0.3 if turn.question else 0.98
            reason = f"{'sad' if news.is_sad else 'happy'} news: {news.kind}"
            yield Bid(Tier.REQUEST, partial(self._meet, news), reason, score)
            if news.is_sad:
                guarded = partial(self._meet, news, guarded=True)
                yield Bid(Tier.REQUEST, guarded, reason, score - 0.001)
        elif story and not story.is_sad and turn.may_answer:
            yield Bid(Tier.CONTINUE, partial(_share, story), "more of the good news")
        elif story and story.is_sad and self._goes_on(turn):
            yield Bid(Tier.REQUEST, partial(self._listen, story), "more of the sad news", 0.86)
            yield Bid(
                Tier.REQUEST, partial(_listen_guardedly, story), "more of the sad news", 0.859
            )
        elif turn.is_gentle and not turn.visited and turn.may_answer and not turn.is_flat:
            meet = partial(self._meet, News("sad", is_sad=True))
            if turn.understanding.sentiment < _FELT:
                yield Bid(Tier.FALLBACK, meet, "what is wrong", 0.8)

    def aside(self, turn: Turn) -> Say | None:
        if not (turn.question or turn.requested or turn.in_task or turn.understanding.navigation):
            return None
        news = self._news(turn)
        if not news or not turn.first(f"{news.kind} {news.who}"):
            return None
        reaction = sentences(self._take_in(news, turn))[:-1]
        if turn.is_dubious:
            reaction = sentences(turn.line("empathy.guarded"))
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
        return ask(question, then=_STEP, kind="sad", is_sad=True, who=None, depth=1)

    def _news(self, turn: Turn) -> News | None:
        heard = turn.understanding
        news = None if heard.abusive else self._signs.news(turn, only_plain=turn.in_task)
        if not news:
            return self._of_the_pet_in_mind(turn)
        return news if news.is_sad or not turn.is_dubious else None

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
        line = _line(turn, news)
        if not news.is_sad:
            return line
        turn.be_gentle()
        if news.kind in _GRAVE and (news.kind != "ill" or news.who or news.is_plain):
            who = _who(turn, news) if news.who else None
            day = turn.now.date().isoformat()
            turn.user.remember("hard_time", who=who, day=day, conversation=turn.conversation)
        if news.kind == "job_loss" and not news.who:
            about = turn.user.recall("about").items()
            turn.user.remember("about", **{k: v for k, v in about if k not in ("job", "workplace")})
        if news.kind == "death" and news.who and has(self._signs.pets, news.who):
            _mourn(turn, news.who)
        return line

    def _meet(self, news: News, turn: Turn, guarded: bool = False) -> Say:
        turn.notes[f"{news.kind} {news.who}"] = True
        who = _who(turn, news) if news.who else None
        line = self._take_in(news, turn)
        line = turn.line("empathy.guarded") if guarded else line
        return ask(line, then=_STEP, kind=news.kind, is_sad=news.is_sad, who=who, depth=0)

    def _goes_on(self, turn: Turn) -> bool:
        """Is this more of the story, and not a question or a change of subject?"""
        if turn.means("empathy_reply", at_least=0.8) in ("advice", "leave"):
            return True
        if turn.question or not turn.may_answer or turn.has(Act.COMMAND):
            return False
        heard = turn.understanding
        is_elsewhere = (turn.requested or heard.topic) and heard.sentiment > -_FELT
        is_answer = turn.previous and turn.previous.prompt and _depth(turn) < 2
        return bool(is_answer) or not is_elsewhere or has(self._signs.referring, plain(turn.text))

    def _listen(self, story: News, turn: Turn) -> Say | None:
        depth, reply = _depth(turn), _kind_of_reply(turn, story)
        if reply == "leave" or (reply == "yes" and turn.no and depth > 2):
            return _leave_it(turn)
        if depth >= _LONGEST_STORY or (depth > 2 and reply in ("thanks", "better")):
            return _leave_it(turn, f"to_{'thanks' if reply == 'thanks' else 'yes'}")
        if reply == "advice":
            return _go_on(story, depth, _line(turn, story, "_advice"))
        span = _A_LONG_TIME.search(plain(turn.text))
        reaction = turn.line(f"empathy.to_{'time' if span else reply}", time=span and span[0])
        if depth == 0 and reply in ("supported", "unsupported"):
            depth = 1  # the next question may well be who is there for them
        if depth < 2:
            turn.be_gentle()
            return _go_on(story, depth, reaction, _line(turn, story, ("_more", "_close")[depth]))
        onward = turn.fresh_line("empathy.offer" if depth == 2 else "empathy.listening")
        return _go_on(story, depth, reaction, onward)


def _listen_guardedly(story: News, turn: Turn) -> Say | None:
    line = turn.fresh_line("empathy.guarded_more")
    return _go_on(story, _depth(turn), line) if line else None


def _leave_it(turn: Turn, reaction: str = "to_leave") -> Say:
    return ask(turn.line(f"empathy.{reaction}"), turn.line("empathy.instead"))


def _share(story: News, turn: Turn) -> Say | None:
    feeling, depth = turn.understanding.sentiment, _depth(turn)
    if turn.is_dubious or (depth and turn.requested and turn.has(Act.OPINION)):
        return None
    reply = "joy" if feeling > _FELT else "mixed" if feeling < -_FELT else "detail"
    is_thanks = all(Act.THANKS in segment.acts for segment in turn.segments)
    reaction = turn.line(
        f"empathy.to_{'thanks' if is_thanks else 'unsure' if turn.unsure else reply}"
    )
    if depth or turn.is_flat or turn.unsure or not turn.may_ask:
        return done(acknowledge(reaction), acknowledge(_line(turn, story, "_close")))
    return _go_on(story, depth, reaction, _line(turn, story, "_more"))


def _go_on(story: News, depth: int, *lines: str | None) -> Say:
    verb = ask if (lines[-1] or "").endswith("?") else tell
    kind, is_sad, who = story.kind, story.is_sad, story.who
    return verb(*lines, then=_STEP, kind=kind, is_sad=is_sad, who=who, depth=depth + 1)


def _story(turn: Turn) -> News | None:
    """The news being talked over. Its `who` is worded already."""
    if not (turn.is_active and turn.active and turn.active.step == _STEP):
        return None
    args = turn.active.args
    return News(str(args["kind"]), bool(args["is_sad"]), str(args["who"] or "") or None)


def _depth(turn: Turn) -> int:
    return int(str(turn.active.args["depth"])) if turn.active else 0


def _is_a_new_turn_of_events(news: News, story: News) -> bool:
    """The reason for a bad day is one, and so is a death. More of the same trouble is not."""
    if news.kind == story.kind or news.kind in VAGUE:
        return False
    is_graver = story.kind not in _GRAVE or not news.is_sad
    return (
        story.kind in ("low", "glad", "sad") or news.kind in _BLOWS or (news.is_plain and is_graver)
    )


def _kind_of_reply(turn: Turn, story: News) -> str:
    meanings = [turn.meaning("empathy_reply", s) for s in turn.segments]
    label, confidence = max(meanings, key=lambda m: (m[0] is not None, m[0] != "thanks", m[1]))
    fits = label not in ("fond", "longing") or story.kind in ("death", "missing", "breakup", "sad")
    if label and confidence >= _SURE_REPLY and fits:
        return label
    feeling = turn.understanding.sentiment
    if (turn.unsure and not turn.entity()) or turn.is_flat:
        return "unsure" if turn.unsure else "yes"
    if story.kind == "death" and _depth(turn) == 1 and feeling > -_FELT:
        return "fond"  # a memory was asked for
    return "unhappy" if feeling < -_FELT else "other"


def _line(turn: Turn, news: News, stage: str = "") -> str:
    """The most specific template that there is."""
    general = "sad" if news.is_sad else "happy"
    keys = [f"{news.kind}{stage}", f"{general}{stage}"]
    if news.who:
        own = [keys[0]] if stage == "_advice" or news.kind in ("conflict", "worry") else []
        keys = [f"{news.kind}_other{stage}", *own, f"{general}_other{stage}", *keys]
    key = next(key for key in keys if turn.has_line(f"empathy.{key}"))
    return turn.line(f"empathy.{key}", who=news.who if stage else _who(turn, news))


def _who(turn: Turn, news: News) -> str:
    """A pet goes by its name, if it is the only one of its kind."""
    name = str(turn.user.recall("pets").get(news.who or "") or "")
    named = [each for each in name.split(" and ") if has(plain(each), plain(turn.text))]
    return (
        named[0] if name and named else name if name and " and " not in name else f"your {news.who}"
    )


def _mourn(turn: Turn, kind: str) -> None:
    """A pet that has died is never again asked after."""
    pets = dict(turn.user.recall("pets"))
    kind = kind if kind in pets or len(pets) != 1 or kind != "pet" else next(iter(pets))
    name = _who(turn, News("death", True, kind))
    names = str(pets.pop(kind, None) or "").split(" and ")
    if name in names and len(names) > 1:
        pets[kind] = " and ".join(each for each in names if each != name)
    numbers = {k: n for k, n in turn.user.recall("numbers").items() if k != kind}
    turn.user.remember("numbers", **numbers)
    turn.user.remember("pets", **pets)
    lost = {**turn.user.recall("lost_pets"), kind: name if name in names else None}
    turn.user.remember("lost_pets", **lost)
