"""Cut a turn into segments, and say what each one does and how it feels."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from socialbot.encoder import Vectors
from socialbot.nlu.lexicon import Grammar, is_known, occurrences
from socialbot.nlu.parsing import Parse
from socialbot.nlu.parsing import parse as parse_text
from socialbot.nlu.understanding import QUESTIONS, Act
from socialbot.text import sentences, words

PRELUDES = frozenset({Act.BACK_CHANNEL, Act.HOLD, Act.APPRECIATION, Act.ABANDON, Act.OPENING})
"""Acts after which the answer to the bot's question may still come."""

_SENTENCE = 0.42
_LIKELY = 0.4
_LONGEST_ING_VERB = len("bring")
_SURE_CLOSING = 0.6
"""A false goodbye costs more than any other mistake."""
_REMARKS = (Act.STATEMENT, Act.OPINION, Act.APPRECIATION, Act.COMMENT)
_ANSWERS = frozenset({Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER, Act.OTHER_ANSWER})


def segment(parse: Parse, whole: Collection[range]) -> list[range]:
    """Sentences, with a question apart from what leads up to it. No span in `whole` is split."""
    count = len(parse.words)
    sentence = parse.tags["start"].chance("sentence") + 0.3 * parse.tags["start"].chance("clause")
    starts = {index for index in range(count) if index == 0 or sentence[index] > _SENTENCE}
    for before, clause in pairwise(parse.clauses):
        if len(before) > 1 and _asks(parse, clause) and not _asks(parse, before):
            starts.add(clause.start)
    starts -= {index for span in whole for index in span[1:]}
    return [range(*pair) for pair in pairwise([*sorted(starts), count])]


def question_openings(parse: Parse, grammar: Grammar) -> Iterator[range]:
    """Such as "whereabouts do", within which no question can begin."""
    for index, (first, second) in enumerate(pairwise(parse.words), 1):
        opens = first in grammar.question_words and second in grammar.auxiliaries
        if opens and parse.reading.gap(index) == " ":
            yield range(index - 1, index + 1)


def acts_of(parse: Parse, span: range, whole: Collection[range] = ()) -> list[Act]:
    """The acts of a segment's clauses. Those of the longest clause come first."""
    inner = {index for name in whole for index in name[1:]}
    starts = [c.start for c in parse.clauses if c.start in span[1:] and c.start not in inner]
    clauses = [range(*pair) for pair in pairwise([span.start, *starts, span.stop])]
    found = [
        act for clause in sorted(clauses, key=len, reverse=True) for act in _own(parse, clause)
    ]
    if len(set(found)) > 1:
        found = [act for act in found if act not in (Act.NONSENSE, Act.ABANDON)] or found
    return list(dict.fromkeys(found))


def mended(acts: list[Act], said: Sequence[str], grammar: Grammar) -> list[Act]:
    """Without two slips of the tagger: "no doubt" is no answer, and "walking helps" no order."""
    idioms = sum(1 for _ in occurrences(grammar.emphatic, said))
    is_idiom = idioms and idioms == sum(word in grammar.negators | grammar.no for word in said)
    is_gerund = len(said) > 2 and len(said[0]) > _LONGEST_ING_VERB and said[0].endswith("ing")
    is_gerund = is_gerund and said[0] not in grammar.vague_nouns  # "something cheaper instead"
    slips = {Act.NEGATIVE_ANSWER: is_idiom, Act.COMMAND: is_gerund and "please" not in said}
    return [act for act in acts if not slips.get(act)] or [Act.STATEMENT]


def closed_question(line: str, grammar: Grammar) -> Sequence[str]:
    """The words of the yes-or-no question that the bot's line ends with, if it ends with one."""
    last = "".join(sentences(line)[-1:])
    said = words(last)
    openings = (words(clause)[:1] for clause in last.split(","))
    inverted = any(not grammar.auxiliaries.isdisjoint(opening) for opening in openings)
    if "or" in said or last.endswith((".", "!")):
        return ()
    bare = last.endswith("?") and grammar.question_words.isdisjoint(said)  # "Anything else?"
    return said if inverted or bare else ()


def in_reply(
    acts: Sequence[Act], parse: Parse, span: range, question: Sequence[str], grammar: Grammar
) -> list[Act]:
    """A segment's acts, given the words of the yes-or-no question that it answers, if any.

    After such a question "okay" is a yes, and so is "I love them". Elsewhere "okay" only shows
    that the user is listening, unless it is all that they say.
    """
    first, *rest = parse.words[span.start : span.stop]
    if _ANSWERS.isdisjoint(acts) and not grammar.subjects.isdisjoint(rest[:1]):
        for answer, leads in (
            (Act.POSITIVE_ANSWER, grammar.yes),
            (Act.NEGATIVE_ANSWER, grammar.no),
        ):
            if first in leads:
                return [*acts, answer]
    if Act.BACK_CHANNEL in acts and Act.POSITIVE_ANSWER in acts:
        if question and Act.NEGATIVE_ANSWER not in acts:
            return sorted(acts, key=lambda act: act is Act.BACK_CHANNEL)
        says_yes = not grammar.yes.isdisjoint(parse.words[span.start : span.stop])
        if not says_yes and (len(acts) > 2 or len(span) < len(parse.words)):
            return [act for act in acts if act is not Act.POSITIVE_ANSWER]
    if question and _ANSWERS.isdisjoint(acts) and acts[0] in _REMARKS:
        implied = _implied(parse, span, question, grammar, acts[0] is not Act.STATEMENT)
        return [*acts, implied] if implied else list(acts)
    return list(acts)


def _implied(
    parse: Parse, span: range, question: Sequence[str], grammar: Grammar, opines: bool
) -> Act | None:
    """The answer in a remark that takes up the question's words, or points back at them."""
    said = set(parse.words[span.start : span.stop])
    echoes = bool(said & set(question) - (grammar.function_words - {"have"}) - grammar.liking)
    points = not said.isdisjoint(grammar.pronouns["it"] | grammar.pronouns["they"])
    feeling, denies = sentiment_of(parse, span, grammar), not parse.denied.isdisjoint(span)
    if not echoes and not points:
        return None
    if opines and feeling > 0.5:
        return Act.POSITIVE_ANSWER
    if opines:
        of_liking = not grammar.liking.isdisjoint(question)
        return Act.NEGATIVE_ANSWER if feeling < -0.5 and of_liking else None
    if denies:
        return Act.NEGATIVE_ANSWER
    return Act.POSITIVE_ANSWER if echoes else None


def sentiment_of(parse: Parse, span: range, grammar: Grammar) -> float:
    said = parse.reading.spoken(span)
    plain = said
    for idiom, meaning in grammar.plainly.items():
        plain = plain.replace(idiom, meaning)
    if plain != said:
        parse = parse_text(plain, grammar)
        span = range(len(parse.words))
    chances = parse.tags["sentiment"].mean(span)
    return round(chances["positive"] - chances["negative"], 2)


def _chances(parse: Parse, clause: range) -> dict[Act, float]:
    """The tagger's labels are sets of acts, joined by a plus sign."""
    tags = parse.tags["act"]
    totals = tags.chances[clause.start : clause.stop].mean(axis=0) @ _members(tuple(tags.labels))
    chances = dict(zip(Act, totals.tolist(), strict=True))
    if all(map(is_known, parse.words[clause.start : clause.stop])) and len(clause) < 3:
        chances[Act.NONSENSE] /= 2
    if chances[Act.CLOSING] < _SURE_CLOSING:
        chances[Act.CLOSING] = 0
    return chances


@cache
def _members(labels: tuple[str, ...]) -> Vectors:
    return np.array([[act in label.split("+") for act in Act] for label in labels], np.float32)


def _own(parse: Parse, clause: range) -> list[Act]:
    chances = _chances(parse, clause)
    ranked = sorted(chances, key=lambda act: -chances[act])
    acts = [ranked[0], *(act for act in ranked[1:] if chances[act] > _LIKELY)]
    # A question mark turns any remark into a question, though not "really?" or "hello?".
    marked = "?" in parse.reading.gap(clause.stop) and acts[0] in (*_REMARKS, Act.COMMAND)
    if QUESTIONS.isdisjoint(acts) and (marked or _asks(parse, clause)):
        acts.insert(0, next(act for act in ranked if act in QUESTIONS))
    return acts


def _asks(parse: Parse, clause: range) -> bool:
    chances = parse.tags["act"].mean(clause)
    asking = sum(chance for label, chance in chances.items() if "question" in label)
    return asking > (0.15 if "?" in parse.reading.gap(clause.stop) else 0.5)
