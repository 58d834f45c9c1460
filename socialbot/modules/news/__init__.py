"""News: headlines from the feeds in the `news_feeds` setting, read out with their source."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from socialbot import (
    Act,
    Bid,
    Fact,
    Say,
    Setup,
    SocialbotError,
    Source,
    Tier,
    Topic,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    read_yaml,
    tell,
    words,
)
from socialbot.modules.news.feeds import Feed, Item, headlines

_LONGEST_WAIT = 1.5
_SECONDS_TO_REPLY = 0.5
_SURE = 0.7
_MOST_TRIES = 8
"""How many headlines the safety gate is asked about in one turn."""
_LONGEST_SUBJECT = 4


@dataclass(frozen=True)
class Vocabulary:
    """`knowledge/news.yml`."""

    examples: tuple[str, ...]
    signs: frozenset[str]
    before_subject: frozenset[str]
    not_subjects: frozenset[str]
    grim: frozenset[str]


class _News(Topic):
    def setup(self, setup: Setup) -> None:
        self.words = read_yaml(setup.content.file("knowledge/news.yml"), Vocabulary)
        self.examples = self.words.examples
        urls = setup.settings.news_feeds
        if not all(url.lower().startswith(("http://", "https://")) for url in urls):
            raise SocialbotError(
                "Bad setting 'news_feeds': each must start with http:// or https://."
            )
        self.feeds = [Feed(url) for url in urls]

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.in_task:
            return
        is_near = turn.requested == self.name or not self.words.signs.isdisjoint(words(turn.text))
        wish = turn.means("news", at_least=_SURE) if is_near or turn.is_active else None
        is_refusal = any(each.direction == "away" for each in turn.understanding.navigation)
        if wish == "headlines" and is_near and not is_refusal:
            yield Bid(Tier.REQUEST, self.open, "asked for the news", 0.99)
        elif turn.is_active and wish in ("next", "more"):
            yield Bid(Tier.REQUEST, self._continue, f"asked for {wish}", 0.96)
        elif turn.is_active and turn.may_answer:
            yield Bid(Tier.CONTINUE, self._continue, "reacted to the news")

    def eagerness(self, turn: Turn) -> float:
        is_welcome = self.feeds and not (turn.visited or turn.rejected or turn.is_gentle)
        return turn.random.uniform(0.35, 0.55) if is_welcome else 0.0


news = _News("news")


@news.opener
def start(turn: Turn) -> Say | None:
    if not _news(turn).feeds:
        return None if turn.handed_over else answer(turn.line("news.no_feed"))
    if turn.handed_over:
        return ask(turn.line("news.offer"), then=heard_offer, mine=turn.line("news.mine"))
    return _read(turn, _subject(turn))


@news.step
def heard_offer(turn: Turn, subject: str = "") -> Say | None:
    wish = turn.means("news", at_least=_SURE)
    if turn.no and wish != "next":
        return done(turn.line("news.enough"))
    return _read(turn, subject) if wish in ("next", "more") or turn.yes else None


@news.step
def heard_reaction(turn: Turn, subject: str, summary: str, outlet: str, link: str) -> Say | None:
    wish = turn.means("news", at_least=_SURE)
    if wish == "next" or (turn.no and turn.is_flat and summary and not turn.is_gentle):
        return _read(turn, subject)
    if wish == "more" or (turn.yes and turn.is_brief and summary):
        if not summary:
            return ask(
                turn.line("news.no_more"),
                turn.line("news.ask_next"),
                then=heard_offer,
                subject=subject,
            )
        if _is_grim(turn, summary):
            turn.be_gentle()
        story = Fact(_sentence(summary), Source(outlet, link) if link else None)
        return ask(story, turn.line("news.ask_next"), then=heard_offer, subject=subject)
    if turn.yes or turn.no:
        return heard_offer(turn, subject)
    if turn.is_flat or turn.has(Act.COMMENT, Act.APPRECIATION, Act.OPINION):
        reaction = acknowledge(turn.line("news.sober" if turn.is_gentle else "news.neutral"))
        return ask(reaction, turn.line("news.ask_next"), then=heard_offer, subject=subject)
    return None


def _read(turn: Turn, subject: str) -> Say:
    """The next unread headline. Nothing is ever added to it but its source."""
    items = headlines(_news(turn).feeds, min(_LONGEST_WAIT, turn.seconds_left - _SECONDS_TO_REPLY))
    if not items:
        return answer(turn.line("news.unreachable"))
    fitting = [item for item in items if _stems(subject) <= _stems(_all_of(item))]
    unread = [item for item in fitting if f"read {item.title}" not in turn.notes]
    tried = (item for item in unread[:_MOST_TRIES] if turn.first(f"read {item.title}"))
    if not (item := next((each for each in tried if turn.is_safe(each.title)), None)):
        if not subject:
            return done(turn.line("news.all_read"))
        sayable = subject if turn.is_safe(subject) and not turn.is_dubious else None
        line = turn.line("news.nothing_on", subject=sayable or "that", more=bool(fitting))
        return ask(line, turn.line("news.offer_top"), then=heard_offer)
    if is_grim := _is_grim(turn, _all_of(item)):
        turn.be_gentle()
    line = turn.line("news.headline", outlet=item.outlet, title=_sentence(item.title))
    headline = Fact(line, Source(item.outlet, item.link) if item.link else None)
    summary = item.summary if item.summary and turn.is_safe(item.summary) else ""
    place = {"subject": subject, "summary": summary, "outlet": item.outlet, "link": item.link}
    if turn.is_quiet:
        return tell(headline, then=heard_reaction, **place)
    key = "news.ask_next" if not summary else "news.ask_grim" if is_grim else "news.ask_more"
    return ask(headline, turn.line(key), then=heard_reaction, mine=turn.line("news.mine"), **place)


def _subject(turn: Turn) -> str:
    """The X of "news about X" or of "X news"."""
    said, vocabulary = words(turn.text), _news(turn).words
    starts = [at + 1 for at, word in enumerate(said) if word in vocabulary.before_subject]
    ends = [at for at, word in enumerate(said) if word in vocabulary.signs]
    for part in (
        *(said[at:] for at in starts[:1]),
        *(said[max(at - 2, 0) : at] for at in ends[:1]),
    ):
        skipped = vocabulary.not_subjects | vocabulary.signs | vocabulary.before_subject
        if kept := [word for word in part if word not in skipped]:
            return " ".join(kept[:_LONGEST_SUBJECT])
    return ""


def _all_of(item: Item) -> str:
    return f"{item.title} {item.summary} {item.tags} {item.outlet}"


def _stems(text: str) -> set[str]:
    return {word.removesuffix("'s").removesuffix("s") for word in words(text)}


def _is_grim(turn: Turn, text: str) -> bool:
    return not _news(turn).words.grim.isdisjoint([*words(text), *_stems(text)])


def _sentence(text: str) -> str:
    return text if text.rstrip("\"'”").endswith((".", "!", "?")) else f"{text}."


def _news(turn: Turn) -> _News:
    return cast(_News, turn.module)
