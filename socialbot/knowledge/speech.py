"""Turn written passages into sentences that can be spoken, and understood alone."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from socialbot.knowledge.english import English
from socialbot.knowledge.index import Passage
from socialbot.knowledge.names import unqualified
from socialbot.knowledge.prose import has_hole, is_biography, is_finished
from socialbot.text import clean, sentences, words

_ASIDE = re.compile(r"\s*\(([^()]*)\)")
_NOTE = re.compile(r"\s*\[(?!(?:for|the|of|in|to|and|is|was)\]|\w\]\w)[^\[\]]*\](?::\d[\d–-]*)?")
_PRONUNCIATION = re.compile(r"/[^/\s\d]*[ˈˌəɪʊɛɔæʃʒθðŋː][^/]*/")
_UNSPEAKABLE = re.compile(r"[^\x20-\u024f–—’“”]|\b(?:listen|pronounced|pronunciation)\b|: ")
_LOOSE = re.compile(r"\s+(?=[,.;:!?%)](?!\w)|'s\b|n't\b)|(?<=[($])\s+")
_QUOTED = re.compile(r'"\s*([^"]*?)\s*"')
_RUN_ON = re.compile(r"(?:(?<=[a-z]{3}\.)|(?<=[a-z] \.))(?=[A-Z][a-z]+ )")
_DATE = r"(?:\d{1,2} [A-Z][a-z]+ |[A-Z][a-z]+ \d{1,2}, )?\d{3,4}(?: BCE?)?"
_LIFE = re.compile(rf"[(;,] ?(?:born (?:[^();]*; )?({_DATE})|({_DATE}) ?[–-] ?({_DATE}))\)")
_EMPTY_IT = re.compile(
    r"It (?:\w+ ){1,4}(?:that|whether|if)\b"
    r"|It (?:is|was) (?:\w+ )?\w+(?:ble|ult|ary|ant|on) (?:to|for) "
)
_OPENING_PHRASE = re.compile(r"(?:[^,]|,\d){3,120}, ")
_YEARS = re.compile(r"(?<!c\. )\b(\d{4})[–-](\d{4})\b(?! BC)")
_KIND = re.compile(r"The ([a-z]+)(?= (?:is|was|has|had|won|stars|follows|[a-z]+ed) |'s )")
_DEFINED_AS = re.compile(r" (?:is|was) an? ([^,.;]+)")
_VERB = re.compile(r" (?:is|was|are|were|has|have|had|refers|or) ")


@dataclass(frozen=True)
class Sentence:
    text: str
    full: str
    """With what stood in brackets, for when the answer is there."""
    passage: Passage
    alone: bool = True
    """Whether it makes sense without the sentence before."""
    swap: tuple[str, str] = ("", "")
    """The name that was put in, and the pronoun that it replaced."""
    position: int = 0
    made: bool = False
    """Worded here from a table or from dates, and not taken from an article."""

    def following(self, text: str) -> str:
        """`text` or `full` with its pronoun back, for right after the sentence before."""
        return text.replace(*self.swap, 1)


class Speech:
    def __init__(self, english: English) -> None:
        self._english = english
        self._connective = re.compile(
            rf"(?:{'|'.join(english.connectives)})(?:, |(?<=But|And|Yet) )"
        )
        self._back_reference = re.compile(
            rf"(?:{'|'.join(english.back_references)})\b"
            r"|(?:[^,]|,\d){0,40}\b(?:this|these|the latter)\b"
        )
        self._unit = re.compile(
            rf"(?:(?<=\d) ?|(?<=illion) )({'|'.join(map(re.escape, english.units))})(?![\w/])"
        )
        self._pronouns = english.pronouns
        self.sentences: Callable[[Passage], Sequence[Sentence]] = lru_cache(512)(self._sentences)

    def _sentences(self, passage: Passage) -> list[Sentence]:
        """A passage's whole sentences, with its subject's name in place of opening pronouns."""
        written = list(self._split(passage.text))
        subject, pronouns = self._subject(passage, written[0] if written else "")
        last_name = subject.rpartition(" ")[2].lower()
        spoken: list[Sentence] = []
        on_subject = False
        for raw in written:
            short, full = self._unbracketed(raw)
            if has_hole(short) or short.endswith(":") or short.count(" ") < 2 - is_finished(short):
                on_subject = False
                continue
            if not is_finished(short):
                short, full = f"{short}.", f"{full}."
            text, full = self._tidy(short), self._tidy(full)
            pronoun, swap = self._opening_pronoun(text), ("", "")
            kind = _KIND.match(text)
            if kind and spoken and passage.lead and kind[1] in self._kinds(spoken[0].text, subject):
                name = subject[0].upper() + subject[1:]
                text, full = _replace(text, kind[0], name), _replace(full, kind[0], name)
                swap = (name, kind[0])
            if pronoun and on_subject and pronoun.lower() in pronouns:
                name = subject + pronouns[pronoun.lower()].removesuffix("s" * subject.endswith("s"))
                name = name[0].upper() + name[1:] if pronoun[0].isupper() else name
                text, full = _replace(text, pronoun, name), _replace(full, pronoun, name)
                swap = (name, pronoun)
                pronoun = None
            elif not pronoun:
                person = pronouns is self._english.personal_pronouns
                opening = text.lower() if person else text[: len(subject) + 30].lower()
                on_subject = (passage.lead and not spoken) or last_name in opening
                if passage.url.startswith("file:"):  # its title may be a heading, and no name
                    on_subject = opening.removeprefix("the ").startswith(
                        subject.lower().removeprefix("the ")
                    )
            alone = not pronoun and not self._back_reference.match(text)
            spoken.append(Sentence(text, full, passage, alone, swap, len(spoken), not passage.url))
        return spoken

    def dates(self, passage: Passage) -> list[Sentence]:
        """A sentence for dates that are only given in brackets or in the description."""
        if not passage.lead:
            return []
        if not is_about_person(passage):
            return self._years(passage)
        dates = _LIFE.search(_LOOSE.sub("", passage.text[:250])) or _LIFE.search(
            passage.description
        )
        if not dates:
            return []
        life = self._english.life
        born, died = (
            (life.day if re.search("[a-z]", date) else life.year).format(date=date)
            for date in (dates[1] or dates[2], dates[3] or "")
        )
        if died.endswith(("BC", "BCE")) and "BC" not in born:
            born += " BC"
        wording = life.died if dates[3] else life.born
        text = wording.format(name=unqualified(passage.title), born=born, died=died)
        return [Sentence(text, text, passage, made=True)]

    def _years(self, passage: Passage) -> list[Sentence]:
        years = _YEARS.search(passage.description)
        if not years or self._english.lasting.isdisjoint(words(passage.description)):
            return []
        name = self._subject(passage, passage.text[:200])[0]
        text = self._english.life.lasted.format(name=name, start=years[1], end=years[2])
        text = text[0].upper() + text[1:]
        return [Sentence(text, text, passage, made=True)]

    def _kinds(self, definition: str, subject: str) -> list[str]:
        """The words of "X is a 1999 film", one of which a later "The film" would mean X by."""
        said = _DEFINED_AS.search(definition)
        kinds = takewhile(
            lambda w: w not in self._english.stop_words, said[1].split() if said else ()
        )
        return [kind for kind in kinds if kind not in subject.lower()]

    def _split(self, text: str) -> Iterator[str]:
        for line in _RUN_ON.sub(" ", text).splitlines():
            held = ""
            for part in sentences(clean(line)):
                held = f"{held} {part}" if held else part
                last = held.rpartition(" ")[2].lstrip("(").removesuffix(".").lower()
                unclosed = held.count("(") > held.count(")") and len(held) < 400
                if not unclosed and last not in self._english.abbreviations:
                    yield held
                    held = ""
            if held:
                yield held

    def _unbracketed(self, sentence: str) -> tuple[str, str]:
        short = full = _PRONUNCIATION.sub("", _NOTE.sub("", sentence))
        for _ in range(2):
            short, full = _ASIDE.sub("", short), _ASIDE.sub(_spoken_aside, full)
        return short.strip(), full.strip()

    def _tidy(self, sentence: str) -> str:
        text = (
            " ".join(sentence.split()).replace("`` ", '"').replace(" ''", '"').replace(" -- ", ", ")
        )
        text = _QUOTED.sub(r'"\1"', _LOOSE.sub("", re.sub(r"[()\[\]]", "", text)))
        text = re.sub(r",+(?=[,.;:!?])", "", text)
        text = self._unit.sub(lambda unit: " " + self._english.units[unit[1]], text)
        if connective := self._connective.match(text):
            text = text[connective.end() :]
            return text[:1].upper() + text[1:]
        return text

    def _subject(self, passage: Passage, first: str) -> tuple[str, dict[str, str]]:
        """What the article calls its subject, and the pronouns that can stand for it."""
        name = unqualified(passage.title)
        if is_about_person(passage):
            return name, self._english.personal_pronouns
        opening = _ASIDE.sub("", first)
        called = re.search(rf"\b(?:(the|an?) )?({re.escape(name)}(?:e?s)?)\b", opening, re.I)
        verb = re.search(r" (?:(are|were)|is|was) ", opening)
        plural = verb and verb[1]
        if called:
            name = f"{called[1].lower()} {called[2]}" if called[1] else called[2]
        return name, self._english.plural_pronouns if plural else self._english.singular_pronouns

    def _opening_pronoun(self, text: str) -> str | None:
        """The pronoun that is the sentence's subject, also after a phrase like "In 1905,"."""
        if _EMPTY_IT.match(text):
            return None
        phrase = _OPENING_PHRASE.match(text)
        for start in (0, phrase.end() if phrase and not _VERB.search(phrase[0][:-2]) else 0):
            if (word := text[start:].partition(" ")[0]).lower() in self._pronouns:
                return word
        return None


def is_about_person(passage: Passage) -> bool:
    if passage.category:
        return passage.category == "People"
    return passage.lead and is_biography(passage.text, passage.description)


def _replace(text: str, pronoun: str, name: str) -> str:
    if pronoun[0].isupper():
        return name + text[len(pronoun) :]
    return text.replace(f", {pronoun} ", f", {name} ", 1)


def _spoken_aside(aside: re.Match[str]) -> str:
    parts = [part.strip(" ,") for part in aside[1].split(";") if not _UNSPEAKABLE.search(part)]
    kept = ", ".join(filter(None, parts))
    return f", {kept}," if kept else ""
