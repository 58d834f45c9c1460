"""Lessons for the turn tagger from public text.

Punctuation gives the boundaries and the questions. spaCy's English model gives parts of speech
and names, and VADER the sentiment. The tagger learns to do all that without capitals or stops.
"""

import gzip
import json
import random
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from socialbot.errors import ContentError, ModelError
from socialbot.nlu.reading import split
from socialbot.nlu.tagger import OUTSIDE
from socialbot.nlu.training.lesson import Lesson, is_question
from socialbot.text import clean

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_PARTS = {"NOUN": "noun", "PROPN": "noun", "ADJ": "adjective", "VERB": "verb", "NUM": "number"}
_NAMES = {
    "PERSON": "person",
    "ORG": "group",
    "WORK_OF_ART": "work",
    **dict.fromkeys(("GPE", "LOC", "FAC"), "place"),
}
_STOP = re.compile(r"[.!?]\S*\s")
_LEADS = ("yes", "yeah", "yep", "yea", "nope", "wow", "haha", "lol", "hi", "hello", "hey", "ok")
_REMARKS = {"statement", "opinion", "comment", "appreciation"}
_MAY_BE_MORE = re.compile(
    r"\b(bye|chat|talk|thank|sorry|hello|hi\b|know|sure|agree|night|day|you|want|need|look|book"
    r"|like to|to go|remember|idea|please|let|either|care|matter)",
    re.IGNORECASE,
)
_MAY_HAVE_ROLE = re.compile(r"\b(name|call|talk|chat|tell|discuss|about|subject|topic)", re.I)


def rows(data: Path, name: str) -> list[dict[str, Any]]:
    path = data / f"{name}.jsonl.gz"
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]
    except (OSError, ValueError, EOFError) as error:
        raise ContentError(path, f"cannot be read as gzipped JSON Lines ({error}).") from None


def held_out(key: str) -> bool:
    """The fifth of a set without a dev split that is never trained on."""
    return zlib.crc32(key.encode()) % 5 == 0


def turns(data: Path, name: str, *, measuring: bool = False) -> list[str]:
    dialogues = (row for row in rows(data, name) if held_out(str(row["id"])) == measuring)
    return [clean(turn["text"]) for row in dialogues for turn in row["turns"]]


class Teacher:
    def __init__(self, model: str, acts: Sequence[str]) -> None:
        try:
            import spacy
            from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

            self._spacy = spacy.load(model, exclude=["parser", "lemmatizer"])
        except (ImportError, OSError) as error:
            raise ModelError(
                f"Training the tagger needs spacy, vaderSentiment and spaCy's {model}: {error}"
            ) from None
        self._vader = SentimentIntensityAnalyzer()
        self._questions = {act for act in acts if is_question(act)}
        self._others = set(acts) - self._questions - {"nonsense", "abandon"}

    def lessons(self, data: Path) -> Iterator[Lesson]:
        chance = random.Random(0)
        for lesson in self._label(turns(data, "chat/topical_chat"), cased=True):
            yield lesson.spoken()
            if chance.random() < 0.25:
                yield lesson.mistyped(chance, 0.02)
        persona = [re.sub(r" ([.,!?])", r"\1", text) for text in turns(data, "chat/personachat")]
        for lesson in self._label(persona, cased=False):
            yield lesson.spoken() if chance.random() < 0.7 else lesson
        asked = [row["question"] for row in rows(data, "qa/webquestions")]
        for lesson in self._label([q for q in asked if not held_out(q)][::2], cased=False):
            for labels in lesson.words:
                labels["act"] = {"factual_question"}
            yield lesson.spoken() if chance.random() < 0.5 else lesson
        tasks = [t["user"] for row in rows(data, "tasks/woz2.train") for t in row["turns"]]
        tasks += [row["text"] for row in rows(data, "slots/restaurants8k.train")[::4]]
        for lesson in self._label(map(clean, tasks), cased=True):
            yield lesson.spoken() if chance.random() < 0.6 else lesson
        linked = rows(data, "entities/conel2.train")
        for row, lesson in zip(linked, self._label([r["text"] for r in linked], True), strict=True):
            for word, labels in zip(split(lesson.text), lesson.words, strict=True):
                marked = any(s["start"] < word.end and word.start < s["end"] for s in row["spans"])
                labels["salient"] = {"yes" if marked else OUTSIDE}
            yield from (lesson, lesson.spoken()) * 2

    def _label(self, texts: Iterable[str], cased: bool) -> Iterator[Lesson]:
        for doc in self._spacy.pipe(texts):
            yield self._lesson(doc, cased)

    def _lesson(self, doc: "Doc", cased: bool) -> Lesson:
        text, words = doc.text, split(doc.text)
        token_at = {at: token for token in doc for at in range(token.idx, token.idx + len(token))}
        tokens = [token_at[word.start] for word in words]
        gaps = [text[a.end : b.start] for a, b in pairwise(words)]
        gaps = [". ", *gaps, text[words[-1].end :] if words else ""]
        starts = [i for i in range(len(words)) if _STOP.search(gaps[i])]
        labels: list[dict[str, set[str]]] = []
        for first, stop in zip(starts, [*starts[1:], len(words)], strict=False):
            sentence = text[words[first].start : words[stop - 1].end]
            commas = [i for i in range(first + 1, stop) if "," in gaps[i]]
            lead = first + (stop > first + 1 and tokens[first].lower_ in _LEADS)
            clauses = sorted({first, lead, *commas, stop})
            shared = {
                "sentiment": set() if commas else self._sentiment(sentence),
                "role": set() if _MAY_HAVE_ROLE.search(sentence) else {OUTSIDE},
            }
            for begin, end in pairwise(clauses):
                acts = self._acts(tokens[begin:end], gaps[stop], end == stop, begin == first)
                for index in range(begin, end):
                    token = tokens[index]
                    start = {"inside", "clause"} if index == begin else {"inside"}
                    start = {"clause"} if index == lead else start
                    own = {
                        "start": {"sentence"} if index == first else start,
                        "act": acts,
                        "part": {_PARTS.get(token.pos_, OUTSIDE)},
                        "name": _name(token, cased, index == first),
                    }
                    labels.append(
                        shared | own | ({"role": set()} if own["name"] != {OUTSIDE} else {})
                    )
        return Lesson(text, labels)

    def _acts(self, clause: Sequence["Token"], mark: str, last: bool, first: bool) -> set[str]:
        """What a clause may be. People often leave out question marks, so its shape counts too."""
        body = [token for token in clause if token.pos_ != "CCONJ"] or list(clause)
        wh, inverted = body[0].tag_.startswith("W"), body[0].pos_ == "AUX"
        personal = any(token.lower_ in ("you", "your", "u", "yourself") for token in clause)
        if "?" not in mark or not last:
            doubtful = wh or inverted or personal or "?" in mark or len(clause) > 18
            if doubtful:
                return set()
            said = " ".join(token.text for token in clause)
            plain = len(clause) > 4 and body[0].pos_ != "VERB" and not _MAY_BE_MORE.search(said)
            return _REMARKS if plain else self._others
        opening = " ".join(token.lower_ for token in body[:3])
        if opening == "did you know":
            return {"yes_no_question+statement"}
        if opening in ("do you know", "can you tell") or not (wh or inverted):
            return self._questions if (wh or inverted or (not first and personal)) else set()
        kinds = {act for act in self._questions if ("yes_no" in act) == inverted}
        return {act for act in kinds if not (personal and act.endswith("factual_question"))}

    def _sentiment(self, sentence: str) -> set[str]:
        score = self._vader.polarity_scores(sentence)["compound"]
        if score == 0:
            return {"neutral"} if len(sentence) % 3 == 0 else set()
        if abs(score) < 0.4:
            return set()
        return {
            "positive" if score > 0 else "negative",
            *(["neutral"] if abs(score) < 0.55 else []),
        }


def _name(token: "Token", cased: bool, opens: bool) -> set[str]:
    """Writers often leave names in lower case, so an unnamed noun may still be one."""
    if cased and token.ent_type_ in _NAMES and not token.is_lower:
        sure = token.ent_type_ in ("GPE", "LOC", "WORK_OF_ART")
        return {_NAMES[token.ent_type_]} if sure else set(_NAMES.values())
    doubtful = token.ent_type_ in _NAMES or token.pos_ == "PROPN"
    capital = not token.is_lower and not opens and token.lower_ != "i"
    return set() if doubtful or capital or (not cased and token.pos_ == "NOUN") else {OUTSIDE}
