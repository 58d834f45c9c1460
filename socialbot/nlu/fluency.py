"""Blank out fillers, stutters and stretched letters, leaving every other word where it was."""

import re

from socialbot.nlu.lexicon import Grammar, is_everyday, occurrences
from socialbot.nlu.reading import Word, split

_LONGEST_RESTART = 4
_STRETCH = re.compile(r"([a-z])\1{2,}", re.IGNORECASE)
_KEPT = re.compile(r"[^ ]| (?![ ,.!?]|$)")
_PAUSE = re.compile(r"[,.…-]*")


def fluent(text: str, grammar: Grammar) -> str:
    """As long as `text`: "um the uh the dooog" leaves "the" and "dog" among blanks."""
    words = split(text)
    sounds = [re.sub(r"(.)\1+", r"\1", word.text) for word in words]
    meant = {index for span in occurrences(grammar.not_fillers, sounds) for index in span}
    fillers = {i for i, sound in enumerate(sounds) if sound in grammar.fillers} - meant
    kept = [word for index, word in enumerate(words) if index not in fillers]
    if not kept:
        return text
    letters = list(text)
    for word in kept:
        letters[word.start : word.end] = _unstretched(text[word.start : word.end])
    for word in [*(words[index] for index in fillers), *_abandoned(text, kept, grammar)]:
        pause = _PAUSE.match(text, word.end)
        end = pause.end() if pause else word.end
        letters[word.start : end] = " " * (end - word.start)
    return "".join(letters)


def closed_up(text: str) -> tuple[str, list[int]]:
    """Without its blanks, and the place in `text` of each character that is left."""
    kept = [found.start() for found in _KEPT.finditer(text, len(text) - len(text.lstrip()))]
    return "".join(text[at] for at in kept), kept


def _abandoned(text: str, words: list[Word], grammar: Grammar) -> list[Word]:
    """The first try in "he's a he's a beagle". Names and numbers may repeat: "bora bora"."""
    said, found, start = [word.text for word in words], [], 0
    while start < len(words):
        for stop in range(start + 1, min(start + _LONGEST_RESTART + 1, len(words))):
            first = said[start:stop]
            openers = grammar.stuttered if len(first) == 1 else grammar.function_words
            if first[0] in openers and first == said[stop : stop + len(first)]:
                both = text[words[start].start : words[stop + len(first) - 1].start]
                if not set(both) & set(".!?") and grammar.digit_words.isdisjoint(first):
                    found += words[start:stop]
                    start = stop - 1
                    break
        start += 1
    return found


def _unstretched(word: str) -> str:
    for times in (r"\1\1", r"\1"):
        short = _STRETCH.sub(times, word)
        if short == word or (len(set(short.lower())) > 1 and is_everyday(short.lower())):
            return short.ljust(len(word))
    return word
