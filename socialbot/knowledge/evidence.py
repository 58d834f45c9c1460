"""Find the few sentences that may answer a question, and weigh how well each one does.

Each step is dearer than the one before and sees fewer sentences: shared words, the ranker, the
reader. docs/knowledge.md says how the weights were set.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from socialbot.knowledge.doubts import is_near_miss, record_asked_for
from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English
from socialbot.knowledge.index import Passage
from socialbot.knowledge.question import cased_like
from socialbot.knowledge.reading import Reader
from socialbot.knowledge.speech import Sentence, Speech
from socialbot.knowledge.store import Store
from socialbot.text import words

_RANKED = 16
_HOPELESS, _PLAINLY_RIGHT = -5.0, 9.0
"""If the best relevance is beyond these halfway through ranking, the rest cannot matter."""

_WIDEST_MARGIN = 14.0
_READ = 3
_OUT_OF_REACH = 4.0
"""A sentence this far behind the best so far is not worth reading."""


@dataclass(frozen=True)
class Evidence:
    sentence: Sentence
    before: Sentence | None
    promise: float
    """From the words that the sentence and its passage share with the question."""
    lacking: float
    """The share of the question's words, by rarity, that the whole passage lacks."""
    claims_record: bool
    """The question asks for the largest or the like, and the sentence says just that."""
    relevance: float = 0.0
    margin: float = -_WIDEST_MARGIN
    """Until the reader has seen it, it is taken to hold no answer."""
    answer: str = ""
    """The words in the sentence that the reader takes for the answer."""

    @property
    def confidence(self) -> float:
        return self.relevance + 0.07 * self.margin + 0.35 * max(self.margin, 0) - 3 * self.lacking

    @property
    def merit(self) -> float:
        """Which of two sentences to speak. Unlike confidence, it is relative to the others."""
        passage = self.sentence.passage
        standing = 6 * self.promise - 6 * passage.starter - 2 * (not passage.url)
        return self.relevance + 0.15 * max(self.margin, 0) + standing


@dataclass(frozen=True)
class Examiner:
    store: Store
    speech: Speech
    english: English

    def evidence(
        self, question: str, passages: Sequence[Passage], reader: Reader
    ) -> list[Evidence]:
        """The best first."""
        promising = sorted(self._candidates(question, passages), key=lambda e: -e.promise)
        trusted = (e for e in promising if not is_near_miss(question, e.sentence, self.english))
        ranked: list[Evidence] = []
        for e in islice(trusted, _RANKED):
            ranked.append(
                replace(e, relevance=reader.relevance(question, _topic(e) + e.sentence.full))
            )
            best = max(each.relevance for each in ranked)
            if len(ranked) >= _RANKED // 2 and not _HOPELESS < best < _PLAINLY_RIGHT:
                break
        ranked.sort(key=lambda e: -e.merit)
        for place, e in enumerate(ranked[:_READ]):
            if e.merit + _OUT_OF_REACH > max(each.merit for each in ranked):
                ranked[place] = self._read(question, e, reader)
        return sorted(ranked, key=lambda e: -e.merit)

    def _candidates(self, question: str, passages: Sequence[Passage]) -> Iterator[Evidence]:
        query = self.store.query(question)
        kin = {
            stem: set(stems(self.english.synonyms.get(word, "")))
            for word in query.words
            for stem in stems(word)
        }
        total = sum(query.weights.values())

        def held(present: set[str]) -> float:
            weights = query.weights.items()
            return sum(w for stem, w in weights if stem in present or kin[stem] & present) / total

        record = record_asked_for(question, self.english)
        dating = not self.english.dating_words.isdisjoint(words(question))
        matches = [self.store.match(query, passage) for passage in passages]
        best = max([*matches, 1.0])
        for passage, match in zip(passages, matches, strict=True) if total else ():
            topic = set(stems(f"{passage.title} {passage.section}"))
            sentences = self.speech.sentences(passage)
            dates = self.speech.dates(passage) if dating else []
            lacking = 1 - held(topic.union(*(stems(each.full) for each in [*sentences, *dates])))
            befores = [None, *sentences][: len(sentences)] + [None] * len(dates)
            for before, sentence in zip(befores, [*sentences, *dates], strict=True):
                own = stems(sentence.full)
                promise = (
                    match / best
                    + 0.55 * held(topic.union(own))
                    + 0.04 * len(query.pairs.intersection(pairwise(own)))
                    + 0.08 * (passage.lead and before is None)
                )
                yield Evidence(
                    sentence, before, promise, lacking, bool(record and record in sentence.full)
                )

    def _read(self, question: str, evidence: Evidence, reader: Reader) -> Evidence:
        context = _topic(evidence) + (f"{evidence.before.text} " if evidence.before else "")
        text = context + evidence.sentence.full
        span = reader.find(cased_like(question, text, self.english), text, len(context))
        margin = min(max(span.margin, -_WIDEST_MARGIN), _WIDEST_MARGIN)
        return replace(evidence, margin=margin, answer=text[span.start : span.end])


def _topic(evidence: Evidence) -> str:
    passage = evidence.sentence.passage
    return "".join(f"{part}. " for part in (passage.title, passage.section) if part)
