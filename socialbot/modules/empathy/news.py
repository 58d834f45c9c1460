"""Tell whether a turn brings sad or happy news, of what kind, and about whom."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from socialbot import Act, Content, ContentError, Segment, Turn, read_yaml, words

_LIKELY = 0.6
_SURE = 0.9
_CERTAIN = 0.91
_FELT = 0.3
_AGAINST = 0.3
_MOST_SEGMENTS = 4
_REACH = 2
"""Words, from a "not" to the event that it denies."""
_WORKS = ("film", "show", "book", "game", "song")
_FRAGMENT = 3
_EXPLAINED = 18
"""Words. A turn this long has said what happened."""
_CHEERFUL = 0.6
VAGUE = ("sad", "happy", "low", "glad", "saddened")
_BLOWS = ("breakup", "job_loss", "strayed", "money")
_OUTGROWN = ("job_loss", "failure", "job", "passed", "fright", "ashamed", "worry", "angry")
_OF_ANOTHER = ("death", "strayed", "missing")
_SELF = r"(?:i|im|ive|we|were|weve)(?: (?:am|are|have|just|finally|recently|actually|also))*"


@dataclass(frozen=True)
class News:
    kind: str
    is_sad: bool
    who: str | None = None
    """Such as "grandma" or "best friend". None when it is about the user."""
    is_plain: bool = False
    is_explained: bool = False
    """The user has said what happened, so must not be asked."""


@dataclass(frozen=True)
class _Kind:
    cues: str
    events: str = ""
    plainly: str = ""


@dataclass(frozen=True)
class Signs:
    sad: dict[str, _Kind]
    happy: dict[str, _Kind]
    feelings: dict[str, str]
    feels: str
    not_news: str
    people: str
    pets: str
    personal: str
    elided: str
    unowned: str
    denying: str
    lookalikes: str
    hearsay: str
    fiction: str
    supposed: str
    wishing: str
    bygone: str
    long_ago: str
    lately: str
    playful: str
    referring: str
    dwelling: str
    burdens: str
    figures: str
    trifles: str
    making_light: str
    remembering: str
    ahead: str
    nobody: str
    unable: str
    minor: str
    serious: str
    explaining: str
    wistful: str

    @classmethod
    def read(cls, content: Content) -> Self:
        path = content.file("knowledge/empathy.yml")
        signs = read_yaml(path, cls)
        try:
            if content.own("knowledge/empathy.yml"):
                signs._plainly.search("") or signs._felt.search("")
        except re.error as error:
            raise ContentError(path, f"a pattern is not valid: {error.msg}.") from None
        return signs

    def news(self, turn: Turn, only_plain: bool = False) -> News | None:
        """Sad news comes ahead of happy news in the same turn."""
        told = [s for s in turn.segments[-_MOST_SEGMENTS:] if _tells(s)]
        told = [s for s in told if not self._is_figurative(s, turn)]
        said, statements = plain(turn.text), " ".join(map(self._in_full, told))
        if not has(self.personal, statements) or has(self.supposed, said):
            return None
        found = self.plain_news(statements)
        only_plain |= has(self.lookalikes, statements)
        if not (only_plain or found or self._may_be_fiction(turn, said)):
            found += self._by_event(turn, told, statements)
        if not (only_plain or has(self.playful, said) or any(news.is_sad for news in found)):
            meant = ((segment, self._by_meaning(turn, segment)) for segment in told)
            found += [news for it, news in meant if news and not _is_passed_by(it, news, told)]
            felt = self._felt.search(statements)
            if felt and not self._may_be_fiction(turn, said):
                kind = str(felt.lastgroup)
                if kind in self.sad or not has(self.bygone, statements):
                    found.append(News(kind, kind in self.sad))
        if has(self.wishing, said) or any(segment.sentiment < -_AGAINST for segment in told):
            # Congratulations must not meet a story that went wrong.
            found = [news for news in found if news.is_sad or news.is_plain]
        found = [news for news in found if not self._is_small_talk(news, statements)]
        news = min(found, key=lambda n: (not n.is_sad, n.kind in VAGUE), default=None)
        return news and self._sized(news, list(map(self._in_full, told)))

    def _is_figurative(self, segment: Segment, turn: Turn) -> bool:
        """The figure of speech may run on into the next segment."""
        figure = find(self.figures, plain(turn.text[segment.start :]))
        return figure is not None and figure.start() < len(plain(segment.text))

    def _is_small_talk(self, news: News, said: str) -> bool:
        """An anecdote: from long ago, over a trifle, or with a cheerful end."""
        if news.kind == "death" or (news.kind == "ill" and news.is_plain):
            return False
        if (
            news.kind in _OUTGROWN
            and has(self.long_ago, said)
            and not has(f"{self.lately}, still, since", said)
        ):
            return True
        if not news.is_sad or (news.is_plain and news.kind in _BLOWS):
            return False
        is_trifle = has(self.trifles, said) and not self._plainly.search(said)
        return is_trifle or find(self.making_light, said) is not None

    def _sized(self, news: News, told: list[str]) -> News:
        """A cold is no grave illness, and a death long ago is no fresh grief."""
        said, kind = " ".join(told), news.kind
        cued = " ".join(it for it in told if self.is_cued(kind, it)) or said
        if kind == "death" and self.is_cued("baby_loss", said):
            return replace(news, kind="baby_loss", who=None if news.who == "baby" else news.who)
        if kind == "fright" and not news.is_plain and has(self.ahead, said):
            kind = "worry"
        elif kind == "death" and has(self.long_ago, said) and not has(self.lately, cued):
            kind = "old_loss"
        elif kind == "ill" and has(self.minor, said) and not has(self.serious, said):
            kind = "ailment"
        elif kind == "low" and has(self.wistful, said):
            kind = "saddened"
        is_explained = len(said.split()) >= _EXPLAINED or has(self.explaining, said)
        return replace(news, kind=kind, is_explained=is_explained)

    def plain_news(self, said: str) -> list[News]:
        return [
            self._about(str(match.lastgroup), said[match.start() :], is_plain=True)
            for match in self._plainly.finditer(said)
        ]

    def _in_full(self, segment: Segment) -> str:
        """With the "I" or "my" that "got sacked", "Dad's ill" and "me nan" go without."""
        said = plain(segment.plain)
        for pattern, whole in self._shortcuts:
            said = pattern.sub(whole, said)
        return said

    def _by_event(self, turn: Turn, told: list[Segment], said: str) -> Iterator[News]:
        if has(self.wishing, said) or not self._is_own(said):
            return
        for found in self._events.finditer(said):
            kind, before = str(found.lastgroup), said[: found.start()].split()
            is_past = kind != "death" and has(self.bygone, said)
            if is_past or has(self.denying, " ".join(before[-_REACH:])):
                continue
            # The whole turn counts too, as it may have been split in the middle of the news.
            holding = [s for s in told if found[0] in self._in_full(s)]
            meant = (turn.meaning("empathy", each)[0] for each in (*holding, None))
            if holding and self._is_beside_the_point(kind, self._in_full(holding[0])):
                continue
            is_spoilt = has("but", said[found.end() :]) or any(
                s.sentiment < -_AGAINST for s in told if s not in holding
            )
            if is_spoilt and kind in self.happy:
                continue
            is_akin = any(it and it not in VAGUE and self._same_mood(it, kind) for it in meant)
            news = self._about(kind, self._in_full(holding[0]) if holding else said, is_plain=True)
            if is_akin and (news.who or kind not in _OF_ANOTHER):
                yield news

    def _is_own(self, said: str) -> bool:
        """The "I" of "I heard he was sacked" does not make it the user's news."""
        return has(self.personal, re.sub(rf"\b(?:{_either(self.hearsay)})\b", "", said))

    def _is_beside_the_point(self, kind: str, said: str) -> bool:
        """As are a bare "full marks", and the break-up in "she was splitting up with him"."""
        if self._is_own(said) and not re.match(r"(?:he|she|they)\b", said):
            return False
        if len(said.split()) <= _FRAGMENT:
            return kind in self.happy and not self._is_own(said)
        is_theirs = re.search(r"\b(?:with|from|lost) (?:his|her|their)\b", said)
        return bool(is_theirs) and kind in ("breakup", "job_loss") and not self._who.search(said)

    def _same_mood(self, kind: str, other: str) -> bool:
        return (kind in self.sad) == (other in self.sad)

    def _by_meaning(self, turn: Turn, segment: Segment) -> News | None:
        kind, confidence = turn.meaning("empathy", segment)
        said, is_sad = self._in_full(segment), kind in self.sad
        if not kind or segment.acts[0] in (Act.COMMAND, Act.CLOSING):
            return None
        if has(self.hearsay, said) and not self._is_own(said):
            return None
        if self._is_beside_the_point(kind, said):
            return None
        feeling = -segment.sentiment if is_sad else segment.sentiment
        is_cued, is_sure = self.is_cued(kind, said), confidence >= _SURE
        is_own = self._is_own(said)
        is_certain = confidence >= _CERTAIN and is_own and kind != "death"
        if feeling < -_AGAINST and not (is_sad and (is_certain or (is_cued and is_sure))):
            return None
        if self._may_be_fiction(turn, said):
            is_news = is_cued and is_sure and has(self.personal, said)
        else:
            # Short of certainty it takes two signs of three, as each is common in everyday talk.
            signs = is_cued + is_sure + (feeling >= _FELT)
            is_news = is_certain or (confidence >= _LIKELY and signs >= 2)
        news = self._about(kind, said)
        if kind == "death":
            return news if is_news and (news.who or is_sure) else None
        return news if is_news and not has(self.bygone, said) else None

    def is_cued(self, kind: str, said: str) -> bool:
        signs = self.sad.get(kind) or self.happy.get(kind)
        return signs is not None and has(signs.cues, said)

    def person(self, said: str) -> str | None:
        """The first of the user's people to be named, such as "wife"."""
        return next(
            (m["who"] for m in self._who.finditer(said) if has(self.people, m["who"])), None
        )

    def _may_be_fiction(self, turn: Turn, said: str) -> bool:
        asked = plain(turn.previous.prompt or "") if turn.previous else ""
        is_named = turn.entity(*_WORKS, pronouns=True) is not None
        return is_named or has(self.fiction, f"{said} {asked}")

    def _about(self, kind: str, said: str, is_plain: bool = False) -> News:
        """In "my wife left me" and "I fell out with my dad", the news is still the user's own."""
        who = self._who.search(said)
        if who and kind not in _OF_ANOTHER:
            is_subject = not re.search(
                r"\b(?:i|im|ive|we)\b(?! (?:\w+ )?(?:heard|found|think))", said[: who.start()]
            )
            if not is_subject or re.search(
                r"^ and (?:i|me)\b|^(?: \w+){1,4} (?:me|us)\b", said[who.end() :]
            ):
                who = None
        return News(kind, kind == "sad" or kind in self.sad, who["who"] if who else None, is_plain)

    @cached_property
    def _anyone(self) -> str:
        kinds = sorted(re.split(r",\s*", f"{self.people}, {self.pets}"), key=len, reverse=True)
        return "|".join(map(re.escape, kinds))

    @cached_property
    def _who(self) -> re.Pattern[str]:
        return re.compile(
            rf"\b(?:my|our) (?:\w+ ){{0,2}}?(?P<who>(?:best )?(?:{self._anyone}))s?\b"
        )

    @cached_property
    def _plainly(self) -> re.Pattern[str]:
        kinds = (self.sad | self.happy).items()
        options = "|".join(f"(?P<{name}>{it.plainly})" for name, it in kinds if it.plainly)
        someone = rf"(?:my|our) (?:\w+ )?(?:{self._anyone})s?"
        options = options.replace("<pet>", rf"(?:my|our) (?:\w+ )?(?:{_either(self.pets)})s?")
        return re.compile(rf"\b(?:{options})\b".replace("<who>", someone).replace("<i>", _SELF))

    @cached_property
    def _events(self) -> re.Pattern[str]:
        kinds = (self.sad | self.happy).items()
        options = (f"(?P<{name}>{_either(it.events)})" for name, it in kinds if it.events)
        return re.compile(rf"\b(?:{'|'.join(options)})\b")

    @cached_property
    def _shortcuts(self) -> list[tuple[re.Pattern[str], str]]:
        return [
            (re.compile(rf"^(?=(?:just |finally )?(?:{_either(self.elided)}) )"), "i "),
            (re.compile(rf"^(?:me )?(?=(?:{_either(self.unowned)})s? )"), "my "),
            (re.compile(rf"\bme (?=(?:{self._anyone})s?\b)"), "my "),
        ]

    @cached_property
    def _felt(self) -> re.Pattern[str]:
        kinds = (f"(?P<{kind}>{_either(it)})" for kind, it in self.feelings.items())
        feels = self.feels.replace("<i>", _SELF)
        return re.compile(rf"\b{feels}(?:{'|'.join(kinds)})\b(?!{self.not_news})")


def _is_passed_by(segment: Segment, news: News, told: list[Segment]) -> bool:
    """A hint of trouble is a mere detail if the turn goes on cheerfully to something else."""
    later = [s for s in told if s.start > segment.start and len(s.text.split()) > _FRAGMENT]
    return (
        news.is_sad
        and news.kind != "death"
        and bool(later)
        and later[-1].sentiment > _CHEERFUL
        and segment.sentiment > -_CHEERFUL
    )


def _tells(segment: Segment) -> bool:
    return not segment.is_question or (segment.acts[0] is Act.STATEMENT and "?" not in segment.text)


def _either(listed: str) -> str:
    return "|".join(re.escape(it).replace(r"\*", r"\w*") for it in listed.split(", "))


def plain(text: str) -> str:
    return " ".join(words(text)).replace("'", "")


def find(pattern: str, said: str) -> re.Match[str] | None:
    """Where a regular expression matches whole words of the plain text."""
    return re.search(rf"\b(?:{pattern})\b", said)


def has(listed: str, said: str) -> bool:
    """Is one of these comma-separated phrases in the plain text?"""
    padded = f" {said} "
    return any(
        (f" {phrase[:-1]}" if phrase.endswith("*") else f" {phrase} ") in padded
        for phrase in listed.split(", ")
    )
