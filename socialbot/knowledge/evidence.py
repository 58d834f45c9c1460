"""Find the few sentences that may answer a question, and measure how well each one does."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from socialbot.knowledge.embedded import stems
from socialbot.knowledge.english import English
from socialbot.knowledge.index import Passage
from socialbot.knowledge.names import name_key, unqualified
from socialbot.knowledge.question import cased_like
from socialbot.knowledge.reading import Reader
from socialbot.knowledge.speech import Sentence
from socialbot.knowledge.store import Store

_RANKED = 16
_READ = 4


@dataclass(frozen=True)
class Evidence:
    sentence: Sentence
    before: Sentence | None
    answer: str
    """The words in the sentence that the reader takes for the answer."""
    signs: Mapping[str, float]
    """What `confidence.json` weighs."""


@dataclass
class _Candidate:
    sentence: Sentence
    before: Sentence | None
    signs: dict[str, float]


@dataclass(frozen=True)
class Examiner:
    store: Store
    english: English
    sentences: Callable[[Passage], Sequence[Sentence]]

    def evidence(
        self, question: str, passages: Sequence[Passage], reader: Reader
    ) -> list[Evidence]:
        candidates = self._candidates(question, passages)
        candidates.sort(key=lambda c: -_promise(c.signs))
        candidates = candidates[:_RANKED]
        for c in candidates:
            c.signs["relevance"] = reader.relevance(
                question, f"{_topic(c.sentence)} {c.sentence.full}"
            )
        candidates.sort(key=lambda c: -(c.signs["relevance"] + 8 * _promise(c.signs)))
        return [self._read(question, c, reader) for c in candidates[:_READ]]

    def _candidates(self, question: str, passages: Sequence[Passage]) -> list[_Candidate]:
        wanted = self.store.weights(question)
        if not wanted or not passages:
            return []
        total = sum(wanted.values())
        kin = {
            stem: set(stems(f"{word} {self.english.synonyms.get(word, '')}"))
            for word in self.store.keywords(question)
            for stem in stems(word)
        }

        def held(present: set[str]) -> float:
            return (
                sum(
                    w for stem, w in wanted.items() if not kin.get(stem, {stem}).isdisjoint(present)
                )
                / total
            )

        matches = [self.store.match(wanted, passage) for passage in passages]
        asked = stems(question)
        pairs = set(zip(asked, asked[1:], strict=False))
        candidates = []
        for passage, match in zip(passages, matches, strict=True):
            title = set(stems(unqualified(passage.title)))
            whole = title.union(stems(f"{passage.text} {passage.description}"))
            shared = {
                "passage_match": match / (max(matches) or 1),
                "passage_holds": held(whole),
                "passage_lacks": (1 - held(whole)) * total / 10,
                "title_asked": len(title.intersection(asked)) / (len(title) or 1),
                "title_holds": held(title),
                "question_weight": min(total, 50) / 25,
            }
            before, earlier = None, set[str]()
            for position, sentence in enumerate(self.sentences(passage)):
                ordered = stems(sentence.full)
                own = set(ordered)
                signs = shared | {
                    "sentence_holds": held(own | title),
                    "own_holds": held(own),
                    "window_holds": held(own | title | earlier),
                    "phrases": len(pairs.intersection(zip(ordered, ordered[1:], strict=False)))
                    / (len(pairs) or 1),
                    "opens": float(passage.lead and position == 0),
                    "length": min(len(ordered), 40) / 20,
                }
                candidates.append(_Candidate(sentence, before, signs))
                before, earlier = sentence, own
        return candidates

    def _read(self, question: str, c: _Candidate, reader: Reader) -> Evidence:
        lead_in = f"{_topic(c.sentence)} " + (f"{c.before.text} " if c.before else "")
        text = lead_in + c.sentence.full
        span = reader.find(cased_like(question, text, self.english), text, len(lead_in))
        answer = text[span.start : span.end]
        echo = set(stems(answer)) <= set(stems(question))
        return Evidence(
            c.sentence, c.before, answer, c.signs | {"margin": span.margin, "echo": float(echo)}
        )


def _promise(signs: Mapping[str, float]) -> float:
    return signs["passage_match"] + 0.7 * signs["sentence_holds"] + 0.1 * signs["opens"]


def _topic(sentence: Sentence) -> str:
    return f"{sentence.passage.title}."
