"""Tell English from other languages, giving short turns and names the benefit of the doubt."""

from collections.abc import Sequence

from socialbot.nlu.lexicon import Grammar, is_known

_LAST_LATIN = "\u1eff"
_FIRST_OTHER, _VIETNAMESE = "\u0370", "\u1e00"


def is_english(said: Sequence[str], titles: Sequence[range], grammar: Grammar) -> bool:
    in_title = {index for span in titles if len(span) > 1 for index in span}
    words = [word for index, word in enumerate(said) if index not in in_title]
    english = sum(word in grammar.function_words and len(word) > 2 for word in words)
    english += "i" in words
    letters = [letter for word in words for letter in word if letter.isalpha()]
    other_script = sum(c > _LAST_LATIN or _FIRST_OTHER <= c < _VIETNAMESE for c in letters)
    if 2 * other_script > len(letters):
        return english > 1
    foreign = len(grammar.foreign.intersection(words))
    unknown = sum(not is_known(word) and word not in grammar.foreign for word in words)
    if foreign > 1 or (foreign and unknown > 1):
        return 2 * english >= foreign + unknown / 2 and english > 0
    accented = sum(not word.isascii() for word in words)
    return bool(english) or len(words) < 4 or not (accented > 1 and 2 * unknown > len(words))
