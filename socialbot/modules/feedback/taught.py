"""The replies that the operator has approved, and which of them fit a turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic

from socialbot import Entry, Records, Setup, Turn, read_yaml, sentences, words
from socialbot.modules.feedback.language import Language
from socialbot.modules.subject.matching import Stance

SPOKEN = "spoken"
"""The subject of the records that may be spoken."""
EVER = datetime(1, 1, 2, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
REASON = "a taught reply"

_SECONDS_STALE = 1.0
_SECONDS_PER_REPLY = 0.002
"""A long list is read less often, so that reading it never takes much of the bot's time."""
_SHARED = 0.5
_CANDIDATES = 5
_SAME_TURN, _SAME_WORDS, _SAME_QUESTION = 0.87, 0.75, 0.8  # cosines
_STANDS_ALONE = 3


@dataclass(frozen=True)
class _Grammar:
    function_words: str


@dataclass(frozen=True, eq=False)
class Taught:
    entry: Entry
    asked: str
    """The bot's last sentence before `heard`."""
    heard: str
    reply: str
    keys: frozenset[str]


class Repertoire:
    """Replies are found by their words, so a turn that fits none costs no encoder pass."""

    def __init__(self, setup: Setup, language: Language) -> None:
        self._records = Records(setup.database, "feedback")
        self._language = language
        content = setup.content
        self._stance = read_yaml(content.file("knowledge/language/stance.yml"), Stance)
        grammar = read_yaml(content.file("knowledge/language/grammar.yml"), _Grammar)
        self._common = frozenset(words(grammar.function_words))
        self._by_key: dict[str, list[Taught]] = {}
        self._entries: list[Entry] = []
        self._read_at = float("-inf")

    def near(self, turn: Turn) -> list[Taught]:
        """Those whose turn shares the most words with this one. This is cheap enough for a bid."""
        self._refresh(is_urgent=turn.number == 1)
        if not (by_key := self._by_key):
            return []
        keys = self.keys(turn.text)
        shares = {
            it: len(keys & it.keys) / len(keys | it.keys)
            for key in sorted(keys)
            for it in by_key.get(key, ())
        }
        return sorted((it for it in shares if shares[it] >= _SHARED), key=lambda it: -shares[it])

    def fitting(self, turn: Turn, near: list[Taught]) -> Iterator[str]:
        """The database has the last word, so a rejection or a "forget me" counts at once."""
        asked = _last_sentence(turn.previous.bot if turn.previous else "")
        # Many replies may have been taught for a plain "yes", each after its own question.
        for it in sorted(near, key=lambda it: it.asked != asked)[:_CANDIDATES]:
            fits = self._is_same_turn(turn, it) and self._has_same_lead(turn, it, asked)
            if fits and not turn.said(it.reply) and it.entry in self._records.of(it.entry.user):
                yield it.reply

    def _is_same_turn(self, turn: Turn, it: Taught) -> bool:
        if words(turn.text) == words(it.heard):
            return True
        keys = self.keys(turn.text)
        echoed = it.keys & self.keys(it.reply)
        if self._stance.of(turn.text) != self._stance.of(it.heard) or not echoed <= keys:
            return False
        likeness = float(turn.embed([it.heard])[0] @ turn.understanding.vector)
        return likeness >= (_SAME_WORDS if keys == it.keys else _SAME_TURN)

    def _has_same_lead(self, turn: Turn, it: Taught, asked: str) -> bool:
        """What follows "yes" or "i loved it" depends on what the bot had asked."""
        is_answer = turn.yes or turn.no or turn.unsure or len(words(turn.text)) < _STANDS_ALONE
        leans = is_answer or self._language.search("<leaning>", turn.text)
        if not leans or asked == it.asked:
            return True
        if not it.asked:
            return not is_answer
        now, then = turn.embed([asked, it.asked])
        return float(now @ then) >= _SAME_QUESTION

    def _refresh(self, is_urgent: bool) -> None:
        patience = _SECONDS_PER_REPLY * len(self._entries) + (0 if is_urgent else _SECONDS_STALE)
        if monotonic() - self._read_at < patience:
            return
        self._read_at = monotonic()
        if (entries := self._records.between(SPOKEN, *EVER)) == self._entries:
            return
        by_key: dict[str, list[Taught]] = {}
        for entry in entries:
            context = entry.data["context"]
            *_, before, heard = ["", *map(str, context if isinstance(context, list) else [""])]
            reply = str(entry.data["reply"])
            taught = Taught(entry, _last_sentence(before), heard, reply, self.keys(heard))
            for key in taught.keys:
                by_key.setdefault(key, []).append(taught)
        self._entries, self._by_key = entries, by_key

    def keys(self, text: str) -> frozenset[str]:
        """The words that tell what it is about, or all of them if none does."""
        said = words(text)
        telling = (word.removesuffix("s") for word in said if word not in self._common)
        return frozenset(telling) or frozenset(said)


def _last_sentence(text: str) -> str:
    return "".join(sentences(text)[-1:])
