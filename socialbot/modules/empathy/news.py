"""Tell whether a turn brings sad or happy news, of what kind, and about whom."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from socialbot import Act, Content, ContentError, Segment, Turn, read_yaml, words

_LIKELY = 0.6
_SURE = 0.9
_FELT = 0.3
_AGAINST = 0.3
_MOST_SEGMENTS = 4
_WORKS = ("film", "show", "book", "game", "song")
VAGUE = ("sad", "happy", "low", "glad")
_OF_ANOTHER = ("death", "strayed", "missing")
_SELF = r"(?:i|im|ive|we|were|weve)(?: (?:am|are|have|just|finally|recently|actually|also))*"


@dataclass(frozen=True)
class News:
    kind: str
    is_sad: bool
    who: str | None = None
    """Such as "grandma" or "best friend". None when it is about the user."""
    is_plain: bool = False


@dataclass(frozen=True)
class _Kind:
    cues: str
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
        said = plain(turn.text)
        if not has(self.personal, said) or has(self.supposed, said):
            return None
        told = [s for s in turn.segments[-_MOST_SEGMENTS:] if not s.is_question]
        statements = " ".join(plain(segment.text) for segment in told)
        found = self.plain_news(statements)
        if not (only_plain or has(self.playful, said) or any(news.is_sad for news in found)):
            found += filter(None, (self._by_meaning(turn, segment) for segment in told))
            felt = self._felt.search(statements)
            if felt and not self._may_be_fiction(turn, said):
                kind = str(felt.lastgroup)
                if kind in self.sad or not has(self.bygone, statements):
                    found.append(News(kind, kind in self.sad))
        if has(self.wishing, said) or any(segment.sentiment < -_AGAINST for segment in told):
            # Congratulations must not meet a story that went wrong.
            found = [news for news in found if news.is_sad or news.is_plain]
        if has(self.long_ago, statements) and not has(self.lately, statements):
            found = [replace(n, kind="old_loss") if n.kind == "death" else n for n in found]
        return min(found, key=lambda n: (not n.is_sad, n.kind in VAGUE), default=None)

    def plain_news(self, said: str) -> list[News]:
        return [
            self._about(str(match.lastgroup), said[match.start() :], is_plain=True)
            for match in self._plainly.finditer(said)
        ]

    def _by_meaning(self, turn: Turn, segment: Segment) -> News | None:
        kind, confidence = turn.meaning("empathy", segment)
        said, is_sad = plain(segment.text), kind in self.sad
        if not kind or segment.acts[0] in (Act.COMMAND, Act.CLOSING):
            return None
        feeling = -segment.sentiment if is_sad else segment.sentiment
        is_cued, is_sure = self.is_cued(kind, said), confidence >= _SURE
        if feeling < -_AGAINST and not (is_sad and is_cued and is_sure):
            return None
        if self._may_be_fiction(turn, said):
            is_news = is_cued and is_sure and has(self.personal, said)
        else:
            # It takes two signs out of three, as each alone is common in everyday talk.
            is_news = confidence >= _LIKELY and is_cued + is_sure + (feeling >= _FELT) >= 2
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
        return re.compile(rf"\b(?:{options})\b".replace("<who>", someone).replace("<i>", _SELF))

    @cached_property
    def _felt(self) -> re.Pattern[str]:
        kinds = (f"(?P<{kind}>{it.replace(', ', '|')})" for kind, it in self.feelings.items())
        feels = self.feels.replace("<i>", _SELF)
        return re.compile(rf"\b{feels}(?:{'|'.join(kinds)})\b(?!{self.not_news})")


def plain(text: str) -> str:
    return " ".join(words(text)).replace("'", "")


def has(listed: str, said: str) -> bool:
    """Is one of these comma-separated phrases in the plain text?"""
    padded = f" {said} "
    return any(
        (f" {phrase[:-1]}" if phrase.endswith("*") else f" {phrase} ") in padded
        for phrase in listed.split(", ")
    )
