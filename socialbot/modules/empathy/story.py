"""Keep the news that is being talked over, find its lines, and let it go."""

from dataclasses import replace

from socialbot import Navigation, Say, Turn, acknowledge, ask, done, tell

from .ear import UNFINISHED
from .news import News, has, plain

STEP = "listening"
_SURE_WISH = 0.8
_LIGHT = (
    *("angry", "mishap", "letdown", "ashamed", "fright", "old_loss"),
    *("ailment", "worry", "nerves", "saddened"),
)
"""These are let go as soon as the user sounds all right."""
_FRESH_TURNS = 4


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
    if story and story.is_sad and not turn.is_gentle and turn.previous:
        is_waiting = is_waiting and turn.previous.module != "manners"  # a joke was asked for
    is_lingering = story and story.is_sad and turn.is_gentle and "let go" not in turn.notes
    return story if is_waiting or is_lingering else None


def is_light(story: News) -> bool:
    return story.kind in _LIGHT


def is_fresh(turn: Turn) -> bool:
    """Was the last story let go only a few turns ago?"""
    return turn.number - int(str(turn.notes.get("let go", -_FRESH_TURNS))) <= _FRESH_TURNS


def let_go(turn: Turn) -> None:
    turn.notes["let go"] = turn.number
    turn.lighten()


def begin(turn: Turn, story: News, depth: int = 0) -> None:
    turn.notes["story"] = {"kind": story.kind, "is_sad": story.is_sad, "who": story.who}
    turn.notes["depth"] = depth
    turn.notes.pop("let go", None)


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
        if "distract" not in meant and not meant.isdisjoint(("supported", *UNFINISHED)):
            return ()
    return wishes


def takes_it_up_again(turn: Turn) -> bool:
    """As in "I think I'll just tell her", after the talk has moved on."""
    meant = (turn.means("empathy_reply", s, _SURE_WISH) for s in turn.segments[-3:])
    return any(label in UNFINISHED for label in meant)


def listen_guardedly(story: News, turn: Turn) -> Say | None:
    said = story.who and turn.fresh_line("empathy.guarded_more_other", who=story.who)
    said = said or turn.fresh_line("empathy.guarded_more")
    return go_on(turn, said, turn.fresh_line("empathy.guarded_further")) if said else None


def leave(turn: Turn) -> Say:
    turn.notes.pop("story", None)
    turn.be_gentle()
    return ask(turn.line("empathy.to_leave"), turn.line("empathy.instead"))


def distract(turn: Turn) -> Say:
    let_go(turn)
    return done(acknowledge(turn.line("empathy.to_distract")))


def stand_down(turn: Turn) -> Say:
    let_go(turn)
    return done(acknowledge(turn.line("empathy.to_all_right")))


def brighten(key: str, turn: Turn) -> Say | None:
    if turn.is_dubious:
        return None
    turn.lighten()
    begin(turn, News("upturn", is_sad=False), depth=1)
    return ask(turn.line(f"empathy.{key}"), then=STEP)


def line(turn: Turn, news: News, stage: str = "") -> str:
    """The most specific template that there is."""
    general = "sad" if news.is_sad else "happy"
    keys = [f"{news.kind}{stage}", f"{general}{stage}"]
    if news.is_explained and not stage:
        keys.insert(0, f"{news.kind}_explained")
    if news.who:
        own = keys[:-1] if stage == "_advice" or news.kind in ("conflict", "worry") else []
        explained = [f"{general}_other_explained"] if news.is_explained and not stage else []
        keys = [f"{news.kind}_other{stage}", *own, *explained, f"{general}_other{stage}", *keys]
    key = next(key for key in keys if turn.has_line(f"empathy.{key}"))
    return turn.line(f"empathy.{key}", who=news.who)


def worded(turn: Turn, news: News) -> News:
    """A pet goes by its name, if it is the only one of its kind."""
    if not news.who:
        return news
    names = str(turn.user.recall("pets").get(news.who) or "").split(" and ")
    named = [name for name in names if name and has(plain(name), plain(turn.text))] or names
    return replace(news, who=named[0] if len(named) == 1 and named[0] else f"your {news.who}")


def go_on(turn: Turn, *lines: str | None) -> Say:
    turn.be_gentle()
    turn.notes["depth"] = depth(turn) + 1
    turn.notes.pop("let go", None)
    said = [each for each in lines if each]
    return (ask if said[-1].endswith("?") else tell)(*said, then=STEP)
