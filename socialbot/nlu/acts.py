"""Cut a turn into segments, and say what each one does and how it feels."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from socialbot.nlu.lexicon import Grammar, is_known
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import QUESTIONS, Act

PRELUDES = frozenset({Act.BACK_CHANNEL, Act.HOLD, Act.APPRECIATION, Act.ABANDON, Act.OPENING})
"""Acts after which the answer to the bot's question may still come."""

_SENTENCE = 0.4
_LIKELY = 0.4
_ANSWERS = frozenset({Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER, Act.OTHER_ANSWER})


def segment(parse: Parse, whole: Collection[range]) -> list[range]:
    """Sentences, with a question apart from what leads up to it. No span in `whole` is split."""
    count = len(parse.words)
    sentence = parse.tags["start"].chance("sentence")
    starts = {index for index in range(count) if index == 0 or sentence[index] > _SENTENCE}
    for before, clause in pairwise(parse.clauses):
        if len(before) > 1 and _asks(parse, clause) and not _asks(parse, before):
            starts.add(clause.start)
    starts -= {index for span in whole for index in span[1:]}
    return [range(*pair) for pair in pairwise([*sorted(starts), count])]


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


def in_reply(
    acts: Sequence[Act], parse: Parse, span: range, question: Sequence[str], grammar: Grammar
) -> list[Act]:
    """The acts of a turn's first segment, given the yes-or-no question it follows, if any.

    "Okay" is a yes only after such a question. So is "I love them" after "Do you like dogs?".
    """
    if Act.BACK_CHANNEL in acts and Act.POSITIVE_ANSWER in acts and question:
        return list(dict.fromkeys([Act.POSITIVE_ANSWER, *acts]))
    if not question or not _ANSWERS.isdisjoint(acts) or acts[0] not in (Act.STATEMENT, Act.OPINION):
        return list(acts)
    said = parse.words[span.start : span.stop]
    echoed = set(said) & set(question) - (grammar.function_words - {"have"})
    pointing = not set(said).isdisjoint(grammar.pronouns["it"] | grammar.pronouns["they"])
    feeling = sentiment_of(parse, span)
    if abs(feeling) > 0.5 and (pointing or echoed - grammar.liking):
        if not grammar.liking.isdisjoint(question):
            return [*acts, Act.POSITIVE_ANSWER if feeling > 0 else Act.NEGATIVE_ANSWER]
    elif not echoed - grammar.liking and not (pointing and acts[0] is Act.STATEMENT):
        return list(acts)
    if acts[0] is Act.OPINION:
        return [*acts, Act.POSITIVE_ANSWER] if feeling > 0.5 else list(acts)
    if not parse.denied.isdisjoint(span):
        return [*acts, Act.NEGATIVE_ANSWER]
    return [*acts, Act.POSITIVE_ANSWER] if echoed else list(acts)


def is_plain(acts: Sequence[Act]) -> bool:
    return QUESTIONS.isdisjoint(acts)


def sentiment_of(parse: Parse, span: range) -> float:
    chances = parse.tags["sentiment"].mean(span)
    return round(chances["positive"] - chances["negative"], 2)


def _chances(parse: Parse, clause: range) -> dict[Act, float]:
    """The tagger's labels are sets of acts, joined by a plus sign."""
    chances: dict[Act, float] = {}
    for label, chance in parse.tags["act"].mean(clause).items():
        for name in label.split("+"):
            chances[Act(name)] = chances.get(Act(name), 0.0) + chance
    if all(map(is_known, parse.words[clause.start : clause.stop])) and len(clause) < 3:
        chances[Act.NONSENSE] /= 2
    return chances


def _own(parse: Parse, clause: range) -> list[Act]:
    chances = _chances(parse, clause)
    ranked = sorted(chances, key=lambda act: -chances[act])
    acts = [ranked[0], *(act for act in ranked[1:] if chances[act] > _LIKELY)]
    if QUESTIONS.isdisjoint(acts) and _asks(parse, clause):
        acts.insert(0, next(act for act in ranked if act in QUESTIONS))
    return acts


def _asks(parse: Parse, clause: range) -> bool:
    chances = parse.tags["act"].mean(clause)
    asking = sum(chance for label, chance in chances.items() if "question" in label)
    return asking > (0.15 if "?" in parse.reading.gap(clause.stop) else 0.5)
