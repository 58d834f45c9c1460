"""What can be told about a question from its words, before anything is looked up."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from socialbot.knowledge.english import English
from socialbot.knowledge.names import name_key, unqualified
from socialbot.knowledge.restating import as_clause
from socialbot.text import words

_WORD = re.compile(r"[^\W_]+")
_WITHIN_SENTENCE = re.compile(r"(?<![.!?:] )(?<!^)\b[^\W_]+")
_MAX_NAME_WORDS = 6
_ECHO_WORDS = 6
_VAGUE_OPENINGS = (
    "something",
    "anything",
    "that more",
    "that in ",
    "that to ",
    "it more",
    "it in ",
)
_LONGEST_PUNCHLINE = 9


class Questions:
    def __init__(self, english: English) -> None:
        self._english = english
        self._preamble = re.compile(rf"(?:{_either(english.preambles)})(?:[\s,.!:]+|$)", re.I)
        self._postscript = re.compile(rf"[\s,]+(?:{_either(english.postscripts)})\W*$", re.I)
        self._reworded = re.compile(rf"\b(?:{_either(english.rewordings)})\b", re.I | re.A)
        asking = _either(english.question_words)
        self._knowing = re.compile(rf"\b(?:{_either(english.knowing)}) (?:{asking}) ", re.I)
        self._now = re.compile(rf"\b(?:{_either(english.recent_times)})\b", re.I)

    def bare(self, text: str) -> str:
        """Without the "ok, do you know" and the "please" around it, and in an article's words."""
        rewordings = self._english.rewordings
        rest = self._reworded.sub(lambda said: rewordings[said[0].lower()], text)
        while preamble := self._preamble.match(rest):
            rest = rest[preamble.end() :]
        return self._postscript.sub("", rest) or text

    def looks_like_one(self, text: str) -> bool:
        opening = words(self.bare(text))[:1]
        return text.endswith("?") or not self._english.question_words.isdisjoint(opening)

    def is_whole(self, question: str) -> bool:
        """Is it more than an echo or a fragment, such as "what movie?" or "he was married?"."""
        said = words(self.bare(question))
        empty = self._english.stop_words.issuperset(said) and not self.refers_back(question)
        is_idiom = self.defined_name(self.bare(question)) in self._english.idioms
        if len(said) < 2 or empty or is_idiom or said[0] in self._english.pointing_words:
            return False
        asks = self.is_open(question) or said[0] in self._english.auxiliaries
        return asks and (len(said) > 2 or said[0].endswith("s") or said[1].endswith("ed"))

    def is_open(self, question: str) -> bool:
        """Does it ask who, what, when or the like, and not for a yes or no?"""
        said = words(self.bare(question))
        places = [n for n, word in enumerate(said) if word in self._english.question_words]
        return bool(places) and (places[0] < 2 or len(said) > _ECHO_WORDS)

    def is_personal(self, text: str) -> bool:
        """Does it speak of the user or the bot?"""
        said = words(re.sub(r"(?<=[a-z] )(?:US|[A-Z][a-z]+ I)\b|war i\b", "", self.bare(text)))
        return any(word.partition("'")[0] in self._english.personal_words for word in said)

    def asks_a_taste(self, question: str) -> bool:
        return not self._english.taste_words.isdisjoint(words(question))

    def wants_a_fact(self, request: str) -> bool:
        """As "a fun fact about Rome" does, unlike "tell me about Rome"."""
        return not self._english.fact_words.isdisjoint(words(request.partition(" about ")[0]))

    def is_a_joke(self, question: str, after: str) -> bool:
        """Is it followed by its own punchline?"""
        asked, rest = words(self.bare(question)), words(after)
        is_set_up = asked[:1] == ["why"] or asked[1:3] in (["do", "you"], ["did", "the"])
        is_short = 0 < len(rest) <= _LONGEST_PUNCHLINE and not self.is_personal(after)
        return is_set_up and is_short and rest[0] in self._english.punchlines

    def lacks_owner(self, question: str) -> bool:
        """Such as "what's the capital?", which does not say of what."""
        article, _, noun = (self.defined_name(self.bare(question)) or "").partition(" ")
        return article == "the" and self.is_attribute(noun)

    def is_attribute(self, noun: str) -> bool:
        return noun.lower() in (*self._english.attributes, *self._english.of_places)

    def needs_a_place(self, question: str) -> bool:
        name = self.defined_name(self.bare(question)) or ""
        return name.removeprefix("the ") in self._english.of_places

    def with_capitals(self, text: str) -> str:
        proper = self._english.proper_nouns
        return _WORD.sub(lambda word: word[0].title() if word[0] in proper else word[0], text)

    def is_empty(self, question: str) -> bool:
        """Such as "what is it?", which has no word to search for."""
        empty = self._english.stop_words | self._english.question_words
        return empty.issuperset(words(self.bare(question)))

    def is_about_now(self, question: str) -> bool:
        """No encyclopedia knows what happened last night."""
        return bool(self._now.search(question))

    def refers_back(self, question: str) -> bool:
        """Has it a pronoun with nothing but a word or two before it that it could stand for?"""
        said = [word.partition("'")[0] for word in words(self.bare(question))]
        place = next((n for n, word in enumerate(said) if word in self._english.pronouns), None)
        return place is not None and len(set(said[:place]) - self._english.stop_words) < 2

    def refers_to_person(self, question: str) -> bool:
        said = (word.partition("'")[0] for word in words(question))
        return not self._english.personal_pronouns.keys().isdisjoint(said)

    def self_contained(self, question: str, about: Sequence[str]) -> str:
        """The bare question, its first pronoun replaced by whatever in `about` it does not name."""
        question = self.bare(question)
        said = set(name_key(question).split()) - self._english.stop_words
        said |= {word.removesuffix("s") for word in said}
        unnamed = [n for n in map(unqualified, about) if said.isdisjoint(name_key(n).split())]
        for word in _WORD.finditer(question) if unnamed else ():
            if (ending := self._english.pronouns.get(word[0].lower())) is not None:
                return question[: word.start()] + unnamed[0] + ending + question[word.end() :]
        return question

    def requested_name(self, text: str) -> str | None:
        """The X of "tell me about X" and its like."""
        return self._name_in(text, self._english.requests)

    def heard_of(self, text: str) -> str | None:
        """The X of "have you heard of X"."""
        return self._name_in(text, self._english.acquaintance)

    def embedded(self, text: str) -> str | None:
        """The text from "do you know who" or its like onwards."""
        found = self._knowing.search(text)
        return text[found.start() :] if found else None

    def as_clause(self, question: str) -> str | None:
        """Its words as they would follow "I don't know", where they can be put that way."""
        return None if self.is_personal(question) else as_clause(self.bare(question), self._english)

    def supplied(self, text: str) -> str:
        """The X of "it's X, I think", as a name key."""
        key = name_key(text)
        while inner := _filling(key, [frame.replace("'", "") for frame in self._english.telling]):
            key = inner
        return key

    def _name_in(self, text: str, frames: Sequence[str]) -> str | None:
        text = self._postscript.sub("", text)
        while not (name := _filling(text, frames)):
            if not (preamble := self._preamble.match(text)):
                break
            text = text[preamble.end() :]
        return name

    def invites_talk(self, text: str) -> bool:
        """Tells "let's get back to talking about work" from "I must get back to work"."""
        return not self._english.talking_words.isdisjoint(words(text)) and not self.is_open(text)

    def stand_in(self, text: str) -> str | None:
        """The X of "what about X", which asks the last question again."""
        return _filling(text, self._english.ellipses)

    def defined_name(self, question: str) -> str | None:
        """The X of "who is X" and its like."""
        return _filling(question, self._english.definition_questions)

    def capital_of(self, question: str) -> str | None:
        """The X of "what is the capital of X"."""
        return _filling(self.bare(question), self._english.capital_questions)

    def about_a_person(self, question: str) -> str:
        """The question as a biography would answer it: "how old is X" asks when X was born."""
        for frame, wording in self._english.person_questions.items():
            if name := _filling(question, [frame]):
                return wording.replace("*", name)
        return question

    def name_forms(self, name: str) -> list[str]:
        """The keys that a spoken name may be filed under, the likeliest first."""
        key = name_key(self._english.rewordings.get(name, name))
        plain = re.sub(r"^(?:the|an?) ", "", key)
        if set(plain.split()) <= self._english.pronouns.keys() | self._english.vague_words:
            return []
        singular = [re.sub(ending, stem, plain) for ending, stem in self._english.plurals.items()]
        return list(dict.fromkeys([key, plain, *singular, f"the {plain}"]))

    def is_vague(self, name: str) -> bool:
        """Such as "that" or "something fun"."""
        return not self.name_forms(name) or name.startswith(_VAGUE_OPENINGS)

    def could_be_name(self, text: str) -> bool:
        said = words(text)
        inside = set(said[1:]) & self._english.stop_words
        return len(said) <= _MAX_NAME_WORDS and inside <= {"a", "and", "of", "the"}


def cased_like(question: str, text: str, english: English) -> str:
    """The reader takes "everest" and "Everest" for different things, and speech has no capitals."""
    forms = {word.lower(): word for word in _WORD.findall(text)}
    forms |= {word.lower(): word for word in _WITHIN_SENTENCE.findall(text)}

    def recased(word: re.Match[str]) -> str:
        lower = word[0].lower()
        return lower if lower in english.stop_words else forms.get(lower, word[0])

    cased = _WORD.sub(recased, question).rstrip("?.! ")
    return f"{cased[:1].upper()}{cased[1:]}?"


def _either(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


def _filling(text: str, frames: Sequence[str]) -> str | None:
    """What stands at the star of the longest frame that fits, as a name key."""
    fit = _any_frame(tuple(frames)).fullmatch(name_key(text))
    return fit[fit.lastindex] if fit and fit.lastindex else None


@cache
def _any_frame(frames: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(_either(frames).replace(r"\*", "(.+)"))
