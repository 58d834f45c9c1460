"""What the bot knows: the one object through which the other stages reach it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

from socialbot.content import Content, read_yaml
from socialbot.knowledge.answering import MAX_WORDS, Answer, compose, shortened
from socialbot.knowledge.culture import Culture
from socialbot.knowledge.doubts import lacks_amount
from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English, load_english
from socialbot.knowledge.evidence import Examiner
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.index import Passage
from socialbot.knowledge.library import Library
from socialbot.knowledge.live import LiveWikipedia
from socialbot.knowledge.names import name_key, unqualified
from socialbot.knowledge.own import KnowledgeStore
from socialbot.knowledge.question import Questions
from socialbot.knowledge.reading import load_reader, prepare_reader
from socialbot.knowledge.speech import Speech, is_about_person
from socialbot.knowledge.store import Store
from socialbot.knowledge.tables import Tables
from socialbot.settings import Settings
from socialbot.text import words

_PASSAGES = 10
_NAMES = 3
_MISHEARD_LENGTH = 7
_SPECIFIC = 6.0
"""With less rarity than this in its words, a question could be about anything."""
_TELLING = 4.0
"""The rarity of a word that one starter article in fifty holds."""
_LONGEST_CHAT_FACT = 40
_SHORT_DEFINITION = 14


class Knowledge:
    def __init__(
        self,
        store: Store,
        culture: Culture,
        english: English,
        models: tuple[Path, Path],
        live: LiveWikipedia | None = None,
        kin: Sequence[str] = (),
    ) -> None:
        self.store, self.culture = store, culture
        self.questions = Questions(english)
        self.library = Library(store, english, kin, partial(load_reader, models))
        self._english, self._models, self._live = english, models, live
        self._tables = Tables(culture, english)
        self._speech = Speech(english)
        self._examiner = Examiner(store, self._speech, english)

    @classmethod
    def open(cls, content: Content, settings: Settings, own: KnowledgeStore | None = None) -> Self:
        """Does any first-run set-up, with progress on stderr."""
        live = LiveWikipedia(settings) if settings.wikipedia_live else None
        english = load_english(content)
        store = Store.open(settings, english.stop_words, content, own)
        everyday = content.file("knowledge/answering/everyday.yml")
        kin = read_yaml(everyday, list[str]) if store.documents else []
        return cls(store, Culture(content), english, prepare_reader(settings.cache), live, kin)

    def warm(self) -> None:
        """Load the models now, so that the first question need not wait."""
        load_reader(self._models)

    def answer(
        self,
        question: str,
        about: Sequence[str] = (),
        *,
        told: str = "",
        documents_only: bool = False,
    ) -> Answer | None:
        """A sentence or two that answer the question, or None if nothing known does.

        `about` has the titles or names that the question mentions or its pronouns stand for.
        `told` is what the user has just heard. `documents_only` omits Wikipedia and the tables.
        """
        referent = about[0] if about and self.questions.refers_back(question) else ""
        meant = set(stems(unqualified(referent))) - set(stems(question))
        question = self.questions.self_contained(question, about)
        if about and self.is_person(about[0]):
            question = self.questions.about_a_person(question)
        if not documents_only:
            name = self.questions.defined_name(question)
            if name and (definition := self.define(name, about)):
                is_a_thing = definition.text.startswith(("A ", "An "))
                return None if is_a_thing and question[:3].lower() == "who" else definition
        if (
            not about
            and not documents_only
            and sum(self.store.query(question).weights.values()) < _SPECIFIC
        ):
            return None
        passages = self.store.search(question, _PASSAGES)
        if documents_only or self.questions.is_about_now(question):
            passages = [p for p in passages if p.source and not p.source.is_wikipedia]
        else:
            for name in about[:_NAMES]:
                passages += self.store.search(question, 2, name) or self._look_up(name)
            passages += self._tables.named_in(question)
        if meant:  # an article that never names what "it" stands for is about something else
            passages = [p for p in passages if meant.intersection(stems(f"{p.title} {p.text}"))]
        if not passages:
            return None
        reader = load_reader(self._models)
        evidence = self._examiner.evidence(question, list(dict.fromkeys(passages)), reader)
        if evidence and lacks_amount(question, evidence[0].answer, self._english):
            evidence = [each for each in evidence if not each.sentence.passage.starter]
        return compose(evidence, self._english, told)

    def define(self, name: str, about: Sequence[str] = ()) -> Answer | None:
        """What something is, given its name as a user says it. `about` settles namesakes."""
        title = self.find(name, about)
        passages = self._passages(title) if title else []
        opening = self._speech.sentences(passages[0])[:2] if passages else []
        if not title or not opening or not opening[0].alone:
            return None
        if not (passages[0].starter or self._defines(opening[0].text, title)):
            return None
        text = opening[0].text
        longer = " ".join([text, *(each.following(each.text) for each in opening[1:])])
        if len(text.split()) < _SHORT_DEFINITION and len(longer.split()) <= MAX_WORDS:
            text = longer
        return Answer(shortened(text), passages[0].source, title)

    def find(self, name: str, about: Sequence[str] = ()) -> str | None:
        """The article's title, or the name in the tables, that a user means by these words."""
        forms = self.questions.name_forms(name)
        for title in about:
            if name_key(unqualified(title)) in forms and self._passages(title):
                return title
        known = self.store.headings(forms)
        for form in forms:
            titles = [heading.title for heading in known.get(form, ())]
            exact = [title for title in titles if name_key(title) == form]
            if found := exact + [row.title for row in self._tables.passages(form)] + titles:
                return found[0]
        if forms and self.questions.could_be_name(name):
            live = self._look_up(name)
            near = self.store.similar(forms[0], 1, 0.83) if len(name) >= _MISHEARD_LENGTH else ()
            misheard = live or near
            return misheard[0].title if misheard else None
        return None

    def facts(self, title: str) -> list[Fact]:
        """The sentences about something that can stand alone, starting with its definition."""
        facts = {
            sentence.text: Fact(sentence.text, passage.source)
            for passage in self._passages(title)
            for sentence in self._speech.sentences(passage)
            if sentence.alone
        }
        return list(facts.values())

    def interesting(
        self, title: str, said: str = "", *, fitting_only: bool = False, or_striking: bool = False
    ) -> list[Fact]:
        """Facts other than the definition, those that suit a chat and what was `said` first.

        `fitting_only` keeps just those that share a telling word with it, `or_striking` ones too.
        """
        wanted, name = self.store.query(said).weights, set(stems(unqualified(title)))

        trivia = self._tables.trivia(title)

        def fit(fact: Fact) -> float:
            return sum(wanted.get(s, 0) for s in dict.fromkeys(stems(fact.text)) if s not in name)

        def striking(fact: Fact) -> int:
            found = len(self._english.striking_words.intersection(words(fact.text)))
            return 2 if fact in trivia else min(found, 2) * (not name.isdisjoint(stems(fact.text)))

        def appeal(fact: Fact) -> float:
            spoken = words(fact.text)
            jargon = sum(len(word) > 11 for word in spoken) + fact.text.count(",") / 2
            on_subject = not name.isdisjoint(stems(fact.text))
            ease = -jargon / 3 - abs(len(spoken) - 16) / 10
            return fit(fact) / 3 + striking(fact) + 2 * on_subject + ease

        facts = [
            fact
            for fact in self.facts(title)[1:]
            if len(spoken := words(fact.text)) <= _LONGEST_CHAT_FACT
            and self._english.leaning_words.isdisjoint(spoken)
        ]
        facts += [fact for fact in trivia if fact not in facts]
        if fitting_only:
            facts = [f for f in facts if fit(f) > _TELLING or (or_striking and striking(f))]
        return sorted(facts, key=appeal, reverse=True)

    def is_person(self, title: str) -> bool:
        return any(is_about_person(passage) for passage in self._passages(title))

    def _passages(self, name: str) -> list[Passage]:
        passages = self.store.article(name) or self._tables.passages(name)[:1]
        if not passages and (headings := self.store.headings([name]).get(name)):
            passages = self.store.article(headings[0].title)
        if not passages and self._live:
            return self._live.cached(name) or []
        if passages and not self._defines(passages[0].text, name):  # only excerpts were imported
            passages.sort(key=lambda passage: not passage.starter)
        elif len(passages) > 1 and not passages[0].starter and passages[-1].starter:
            passages.pop()  # two versions of one lead would say everything twice
        return passages

    def _defines(self, text: str, title: str) -> bool:
        return not set(stems(unqualified(title))).isdisjoint(stems(text[:200])) or not stems(title)

    def _look_up(self, name: str) -> list[Passage]:
        if self._live and not self._tables.passages(name) and not self.store.headings([name]):
            return self._live.look_up(name)
        return []
