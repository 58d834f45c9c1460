"""What the bot knows: the one object through which the other stages reach it."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

from socialbot.content import Content
from socialbot.knowledge.culture import Culture
from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English, load_english
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.index import Passage
from socialbot.knowledge.reading import load_reader, prepare_reader
from socialbot.knowledge.speech import Speech
from socialbot.knowledge.store import Store
from socialbot.knowledge.tables import Tables
from socialbot.settings import Settings

_LONGEST_FACT = 45


class Knowledge:
    def __init__(
        self, store: Store, culture: Culture, english: English, models: tuple[Path, Path]
    ) -> None:
        self.store, self.culture = store, culture
        self._english, self._models = english, models
        self._tables = Tables(culture, english)
        self._speech = Speech(english)
        self._sentences = lru_cache(512)(self._speech.sentences)

    @classmethod
    def open(cls, content: Content, settings: Settings) -> Self:
        """Does any first-run set-up, with progress on stderr."""
        english = load_english(content)
        store = Store.open(settings, english.stop_words)
        return cls(store, Culture(content), english, prepare_reader(settings.cache))

    def warm(self) -> None:
        """Load the models now, so that the first question need not wait."""
        load_reader(self._models)

    def answer(self, question: str, about: Sequence[str] = ()) -> Fact | None:
        reader = load_reader(self._models)
        passages = self.store.search(" ".join([question, *about]), 3)
        passages += [p for name in about for p in self._tables.passages(name)]
        found = [s for p in passages for s in self._sentences(p) + self._speech.life(p)]
        if not found:
            return None
        best = max(found, key=lambda s: reader.relevance(question, s.text))
        if reader.relevance(question, best.text) < 3 or reader.find(question, best.text).margin < 0:
            return None
        return Fact(best.text, best.passage.source)

    def facts(self, title: str) -> list[Fact]:
        """The sentences about something that can stand alone, starting with its definition."""
        facts = {
            sentence.text: Fact(sentence.text, passage.source)
            for passage in self._passages(title)
            for sentence in self._sentences(passage)
            if sentence.alone
        }
        return list(facts.values())

    def interesting(self, title: str, said: str = "") -> list[Fact]:
        """Facts other than the definition, those that suit a chat and what was `said` first."""
        wanted = self.store.weights(said)

        def appeal(fact: Fact) -> float:
            words = fact.text.lower().split()
            fit = sum(wanted.get(stem, 0) for stem in dict.fromkeys(stems(fact.text)))
            striking = len(self._english.striking_words.intersection(words))
            return fit / 4 + min(striking, 2) - abs(len(words) - 16) / 8

        short = [fact for fact in self.facts(title)[1:] if len(fact.text.split()) <= _LONGEST_FACT]
        return sorted(short, key=appeal, reverse=True)

    def _passages(self, name: str) -> list[Passage]:
        if passages := self.store.article(name) or self._tables.passages(name)[:1]:
            return passages
        headings = self.store.headings([name]).get(name)
        return self.store.article(headings[0].title) if headings else []
