"""Near misses that fool both networks: the sentence has the question's words, in another sense."""

import re
from itertools import pairwise

from socialbot.knowledge.english import English
from socialbot.knowledge.index import Passage
from socialbot.knowledge.speech import Sentence, is_about_person
from socialbot.text import words

_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_NUMBER = re.compile(r"\b\d{2,4}(?=(?:st|nd|rd|th)?\b)")


def is_near_miss(question: str, sentence: Sentence, english: English) -> bool:
    asked, said = words(question), words(sentence.full)
    return (
        _of_something_else(asked, said, sentence.full, english)
        or _not_the_top(asked, said, english)
        or _holds_no_record(question, sentence, english)
        or _no_longer_in_office(asked, said, sentence.passage, english)
        or _names_a_critic(asked, said, english)
        or _another_number(question, sentence)
        or _draws_no_contrast(asked, said, sentence.passage, english)
    )


def lacks_amount(question: str, answer: str, english: English) -> bool:
    """Asked how hot the Sun is, it only says that it is hot."""
    asks = any(a == "how" and b in english.measures for a, b in pairwise(words(question)))
    return asks and not re.search(r"\d", answer) and english.amounts.isdisjoint(words(answer))


def _of_something_else(asked: list[str], said: list[str], text: str, english: English) -> bool:
    """Asked for the capital of Australia, it gives the capital of an Australian state."""
    asked, said = ([word for word in each if word != "the"] for each in (asked, said))
    for thing, of, owner in zip(asked, asked[1:], asked[2:], strict=False):
        if of != "of" or thing not in english.one_of_a_kind or f"{owner}'s" in said:
            continue
        if re.search(rf"\b{re.escape(owner)}\b", text):  # in lower case, so not a name
            continue
        tails = (said[place + 1 : place + 12] for place, word in enumerate(said) if word == thing)
        owners = [tail[tail.index("of") :][:5] for tail in tails if "of" in tail[:7]]
        if owners and owner in said and not any(("of", owner) in pairwise(each) for each in owners):
            return True
    return False


def _not_the_top(asked: list[str], said: list[str], english: English) -> bool:
    """Asked for the largest, it gives the fourth-largest."""
    ranks = {word: before for before, word in pairwise(["", *asked]) if _is_superlative(word)}

    def rank(word: str) -> str:
        return word if word in english.ordinals or word[:1].isdigit() else ""

    for top, wanted in ranks.items():
        given = [rank(before) for before, word in pairwise(["", *said]) if word == top]
        if given and rank(wanted) not in given:
            return True
    return False


def record_asked_for(question: str, english: English) -> str | None:
    """The "deepest" of "what is the deepest lake", with or without "in the world"."""
    empty = english.stop_words | english.question_words
    rest = [word for word in words(question) if word not in empty]
    named = [word for word in rest if word not in english.everywhere]
    return (
        named[0] if len(named) == 2 and (_is_superlative(named[0]) or named[0] == "first") else None
    )


def _holds_no_record(question: str, sentence: Sentence, english: English) -> bool:
    """Asked for the deepest lake, it gives the deepest in Ohio, or a lake's deepest point."""
    top, source = record_asked_for(question, english), sentence.passage.source
    if not top or not source or not source.is_wikipedia:
        return False
    claim = re.search(
        rf"(?<!one of )\b(?:[Tt]he|(\w+)'s) (?:\w+ and )?{top}\b"
        r"(?:[^,;]{0,50}? (?:in|of|on|among|within) (?:the )?(?:[a-z]+ (?=[A-Z]))?(\w+))?",
        sentence.full,
    )
    if not claim:
        return True
    scope = (claim[1] or claim[2] or "").lower()
    return scope not in english.everywhere if scope else top == "first"


def _no_longer_in_office(
    asked: list[str], said: list[str], passage: Passage, english: English
) -> bool:
    """Asked who the president is, it says who once was."""
    now = asked[:2] == ["who", "is"] or asked[:1] in (["who's"], ["whos"])
    if not now or english.offices.isdisjoint(asked[1:5]) or any(map(_NUMBER.match, asked)):
        return False
    if is_about_person(passage) and re.match(r"(?:(?! is ).)* was ", passage.text[:200]):
        return True
    for place, word in enumerate(said):
        if word in english.offices and word in asked:
            beside = said[max(place - 4, 0) : place + 6]
            holds = not english.in_office.isdisjoint(beside)
            if holds and not any(map(_ORDINAL.match, beside)):
                return False
    return english.in_office.isdisjoint(set(said) - {"is"})


def _names_a_critic(asked: list[str], said: list[str], english: English) -> bool:
    """Asked who wrote a book, it says by whom the book was praised."""
    verb = next((b for a, b in pairwise(asked) if a == "who" and b in english.making), None)
    judged = (a in ("was", "been") and b in english.judging for a, b in pairwise(said))
    return verb is not None and verb not in said and "by" in said and any(judged)


def _another_number(question: str, sentence: Sentence) -> bool:
    """Asked about 2014, its whole passage speaks of other years."""
    passage = sentence.passage
    present = _NUMBER.findall(f"{passage.title} {passage.searchable}")
    lacking = (n for n in _NUMBER.findall(question) if n not in present and n[2:] not in present)
    return any(len(number) in map(len, _NUMBER.findall(sentence.full)) for number in lacking)


def _draws_no_contrast(
    asked: list[str], said: list[str], passage: Passage, english: English
) -> bool:
    """Asked for the difference between two things, it only names them both."""
    compares = ("difference", "between") in pairwise(asked)
    return compares and passage.starter and english.contrasts.isdisjoint(said)


def _is_superlative(word: str) -> bool:
    return word == "most" or (len(word) > 5 and word.endswith("est"))
