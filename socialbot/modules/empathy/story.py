"""Stay with news once it has been met, and let each reply follow what was just said."""

import re
from dataclasses import replace

from socialbot import Act, Navigation, Say, Turn, acknowledge, ask, done, sentences, tell

from .news import News, Signs, has, plain

STEP = "listening"
_SURE = 0.6
_SURE_WISH = 0.8
FELT = 0.4
TAG = 3
"""Words. So short a question is a tag, such as "you know?"."""
_PASSING = ("angry", "mishap", "letdown", "ashamed", "fright", "old_loss")
"""These are let go as soon as the user sounds all right."""
_PARTINGS = ("death", "old_loss", "missing", "breakup", "sad")
_CALM = (
    "thanks",
    "better",
    "trying",
    "supported",
    "comforted",
    "fond",
    "yes",
    "unsure",
    "other",
    "cushioned",
)
_QUESTIONS = ("telling", "deciding", "why", "judged", "hope", "advice")
_UNFINISHED = ("untold", "about_to", "facing", "telling", "judged")
_LONG_STORY = 3
_A_LONG_TIME = re.compile(r"\b(?!one|two|few|of|[12] )\w+ years\b(?! old| ago)")


def kept(turn: Turn) -> News | None:
    """The last news of this conversation. Its `who` is worded already."""
    told = turn.notes.get("story")
    if not isinstance(told, dict):
        return None
    return News(str(told["kind"]), bool(told["is_sad"]), str(told["who"] or "") or None)


def current(turn: Turn) -> News | None:
    """The news being talked over. Sad news outlasts a question that another module answers."""
    story = kept(turn)
    is_waiting = turn.is_active and turn.active and turn.active.step == STEP
    return story if story and (is_waiting or (story.is_sad and turn.is_gentle)) else None


def begin(turn: Turn, story: News, depth: int = 0) -> None:
    turn.notes["story"] = {"kind": story.kind, "is_sad": story.is_sad, "who": story.who}
    turn.notes["depth"] = depth


def depth(turn: Turn) -> int:
    """How many turns have followed the news."""
    return int(str(turn.notes.get("depth", 0)))


def wish(turn: Turn) -> str | None:
    """Whether the user would `leave` the subject, or have the bot `distract` them."""
    meant = {turn.means("empathy_reply", s, _SURE_WISH) for s in (None, *turn.segments[-3:])}
    return next((it for it in ("distract", "leave") if it in meant), None)


def changes_of_subject(turn: Turn) -> tuple[Navigation, ...]:
    """In a sad story, "talking to my sister" is more of it."""
    wishes = turn.understanding.navigation
    if wishes and (story := current(turn)) and story.is_sad:
        meant = {turn.means("empathy_reply", s, _SURE_WISH) for s in turn.segments[-3:]}
        if "distract" not in meant and not meant.isdisjoint(("supported", *_UNFINISHED)):
            return ()
    return wishes


def asks_for_counsel(turn: Turn) -> bool:
    asked = turn.question or turn.segments[-1]
    return turn.means("empathy_reply", asked, _SURE_WISH) in _QUESTIONS


def takes_it_up_again(turn: Turn) -> bool:
    """As in "I think I'll just tell her", after the talk has moved on."""
    meant = (turn.means("empathy_reply", s, _SURE_WISH) for s in turn.segments[-3:])
    return any(label in _UNFINISHED for label in meant)


def listen(signs: Signs, story: News, turn: Turn) -> Say:
    reply, told = _kind_of_reply(turn, story), depth(turn)
    is_calm = reply in _CALM and turn.understanding.sentiment > -FELT
    if reply == "other" and story.kind not in _PASSING:
        is_calm = is_calm and turn.is_brief  # someone who says this much has more to tell
    if reply in ("advice", "question"):
        lead = turn.line("empathy.to_question") if reply == "question" else None
        advice = line(turn, story, "_advice")
        return _go_on(turn, lead, turn.fresh([advice]) or turn.line("empathy.no_more_advice"))
    reaction = _reaction(signs, reply, story, turn)
    if is_calm and told and story.kind in _PASSING:
        turn.lighten()
        return done(acknowledge(reaction), acknowledge(line(turn, story, "_close")))
    if reply in (*_QUESTIONS, "not_yet", "about_to", "perspective") or reaction.endswith("?"):
        return _go_on(turn, reaction)
    if not told and reply not in ("supported", "unsupported", "comforted"):
        return _go_on(turn, reaction, line(turn, story, "_more"))
    if reply == "trying" and (first_step := turn.fresh_line("empathy.after_trying")):
        return _go_on(turn, reaction, first_step)
    has_just_asked = turn.previous and turn.previous.prompt
    may_offer = is_calm and told >= _LONG_STORY and not has_just_asked
    if may_offer and (offer := turn.fresh_line("empathy.offer")):
        return _go_on(turn, reaction, offer)
    if is_calm and (close := turn.fresh([line(turn, story, "_close")])):
        return _go_on(turn, reaction, close)
    # Not every reply should ask, but a few words on their own leave the user nowhere to go.
    may_rest = has_just_asked and len(sentences(reaction)) > 1
    return _go_on(turn, reaction, None if may_rest else turn.fresh_line("empathy.further"))


def listen_guardedly(story: News, turn: Turn) -> Say | None:
    said = story.who and turn.fresh_line("empathy.guarded_more_other", who=story.who)
    said = said or turn.fresh_line("empathy.guarded_more")
    return _go_on(turn, said) if said else None


def share(story: News, turn: Turn) -> Say | None:
    feeling, told = turn.understanding.sentiment, depth(turn)
    is_clouded = turn.question or turn.replied  # the news may not be so good after all
    if is_clouded or turn.is_dubious or (told and turn.requested and turn.has(Act.OPINION)):
        return None
    reply = "joy" if feeling > FELT else "mixed" if feeling < -FELT else "detail"
    is_thanks = all(Act.THANKS in segment.acts for segment in turn.segments)
    reaction = turn.line(
        f"empathy.to_{'thanks' if is_thanks else 'unsure' if turn.unsure else reply}"
    )
    if told or turn.is_flat or turn.unsure or not turn.may_ask:
        return done(acknowledge(reaction), acknowledge(line(turn, story, "_close")))
    turn.notes["depth"] = 1
    return ask(reaction, line(turn, story, "_more"), then=STEP)


def leave(turn: Turn) -> Say:
    turn.notes.pop("story", None)
    turn.be_gentle()
    return ask(turn.line("empathy.to_leave"), turn.line("empathy.instead"))


def distract(turn: Turn) -> Say:
    turn.lighten()
    return done(acknowledge(turn.line("empathy.to_distract")))


def line(turn: Turn, news: News, stage: str = "") -> str:
    """The most specific template that there is."""
    general = "sad" if news.is_sad else "happy"
    keys = [f"{news.kind}{stage}", f"{general}{stage}"]
    if news.who:
        own = [keys[0]] if stage == "_advice" or news.kind in ("conflict", "worry") else []
        keys = [f"{news.kind}_other{stage}", *own, f"{general}_other{stage}", *keys]
    key = next(key for key in keys if turn.has_line(f"empathy.{key}"))
    return turn.line(f"empathy.{key}", who=news.who)


def worded(turn: Turn, news: News) -> News:
    """A pet goes by its name, if it is the only one of its kind."""
    if not news.who:
        return news
    names = str(turn.user.recall("pets").get(news.who) or "").split(" and ")
    named = [name for name in names if name and has(plain(name), plain(turn.text))] or names
    return replace(news, who=named[0] if len(named) == 1 and named[0] else f"your {news.who}")


def _go_on(turn: Turn, *lines: str | None) -> Say:
    turn.be_gentle()
    turn.notes["depth"] = depth(turn) + 1
    said = [each for each in lines if each]
    return (ask if said[-1].endswith("?") else tell)(*said, then=STEP)


def _reaction(signs: Signs, reply: str, story: News, turn: Turn) -> str:
    """It names the person, the burden or the span of time that the user has just named."""
    said = plain(turn.text)
    person = signs.person(said)
    key = f"empathy.to_{reply}_person"
    is_another = person and f"your {person}" != story.who and turn.has_line(key)
    if is_another and (named := turn.fresh_line(key, person=f"your {person}")):
        return named
    if reply in ("other", "unhappy", "worse", "afraid", "angry", "sudden"):
        burdens = [it for it in signs.burdens.split(", ") if has(it, said)]
        if burdens and turn.first(burdens[0]):
            return turn.line("empathy.to_burden", burden=burdens[0])
        if (span := _A_LONG_TIME.search(said)) and turn.first(span[0]):
            return turn.line("empathy.to_time", time=span[0])
    return turn.line(f"empathy.to_{reply}")


def _kind_of_reply(turn: Turn, story: News) -> str:
    """A question comes first, and thanks last."""
    if turn.question and len(turn.question.text.split()) > TAG:
        asked = {turn.means("empathy_reply", s, _SURE) for s in turn.segments if s.is_question}
        return next((label for label in (*_QUESTIONS, "doubt") if label in asked), "question")
    meanings = [turn.meaning("empathy_reply", s) for s in turn.segments]
    fitting = [
        (label not in ("thanks", "unsure"), confidence, label)
        for label, confidence in meanings
        if label and confidence >= _SURE and label not in ("leave", "distract")
        if label not in ("fond", "longing") or story.kind in _PARTINGS
    ]
    if fitting and (max(fitting)[0] or turn.is_brief):
        return max(fitting)[2]
    feeling = turn.understanding.sentiment
    if (turn.unsure and turn.is_brief and not turn.entity()) or turn.is_flat:
        return "unsure" if turn.unsure else "yes"
    if story.kind == "death" and depth(turn) == 1 and feeling > -FELT:
        return "fond"  # a memory was asked for
    return "unhappy" if feeling < -FELT else "other"
