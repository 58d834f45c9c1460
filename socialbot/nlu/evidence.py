"""Decide whether some words of a turn mean a thing that goes by that name."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from socialbot.knowledge.names import name_key
from socialbot.nlu.catalogue import GROUPS, PEOPLE, PROPER, THING, WORKS, Sense
from socialbot.nlu.lexicon import Grammar, is_everyday, is_known
from socialbot.nlu.parsing import Parse

_SALIENT = 0.3


@dataclass(frozen=True)
class Hints:
    """What, beside its words, says how to take a turn."""

    expecting: Collection[str] = ()
    cued: Collection[str] = ()
    """Labels that the turn or the bot's line point to, as "watched" does to film."""
    subjects: Sequence[range] = ()
    """What the user asks to talk about, or not to."""
    taken: Collection[int] = ()
    """Words that already have a meaning, such as the user's name."""


class Evidence:
    def __init__(self, parse: Parse, hints: Hints, grammar: Grammar) -> None:
        self._parse, self._hints, self._grammar = parse, hints, grammar
        self.noun: list[float] = parse.tags["part"].chance("noun").tolist()
        self.is_function = [word in grammar.function_words for word in parse.words]
        core = [index for index, word in enumerate(parse.words) if word not in grammar.hedges]
        self.answer = range(core[0], core[-1] + 1) if core else range(0)
        """The turn without the "um" before it and the "i guess" after it."""
        self._wholes = {
            part
            for whole in filter(None, (self.answer, *hints.subjects))
            for part in (whole, whole[parse.words[whole.start] in grammar.articles :])
        }

    def stands_alone(self, span: range) -> bool:
        """Whether it is all of the answer, or all of what the user asks to talk about."""
        return span in self._wholes

    def fit(self, span: range, sense: Sense) -> tuple[bool, ...]:
        """Which of several senses is likelier. A tie goes to the tables, then the store's order."""
        as_name = self._parse.namelike(span) > 0.5
        return (
            sense.label in self._hints.expecting,
            sense.label in self._hints.cued,
            (sense.label in PROPER) == as_name or (sense.tabled and sense.label not in PROPER),
            sense.label not in PROPER or name_key(sense.name) == self._parse.key(span),
        )

    def means(self, span: range, sense: Sense) -> bool:
        if sense.label not in self._hints.expecting and self._is_within_name(span):
            return False
        return (
            self._means_name(span, sense)
            if sense.label in PROPER
            else self._means_kind(span, sense)
        )

    def deserves_article(self, span: range, sense: Sense) -> bool:
        """Most nouns have an article, but few are what the speaker is talking about."""
        if self.stands_alone(span) or sense.label != THING or len(span) > 1:
            return True
        in_compound = any(
            0 <= index < len(self.noun)
            and self.noun[index] > 0.5
            and not self.is_function[index]
            and self._parse.reading.gap(max(index, span.start)) == " "
            for index in (span.start - 1, span.stop)
        )
        technical = bool(sense.title and sense.title.endswith(")"))
        rare = not is_everyday(self._parse.words[span.start]) and not is_everyday(
            sense.name.lower()
        )
        salience = self._parse.chance("salient", "yes", span)
        return not in_compound and not technical and salience > (_SALIENT / 2 if rare else _SALIENT)

    def _is_within_name(self, span: range) -> bool:
        """As "Red" is in "Red Bull"."""
        parse = self._parse
        for inner, outer in ((span.start, span.start - 1), (span[-1], span.stop)):
            if not 0 <= outer < len(parse.words) or self.is_function[outer]:
                continue
            pair = range(inner, inner + 1), range(outer, outer + 1)
            if (
                parse.reading.gap(max(inner, outer)) == " "
                and len(span) == 1
                and (all(map(parse.is_capitalised, pair)) or min(map(parse.namelike, pair)) > 0.7)
            ):
                return True
        return False

    def _means_kind(self, span: range, sense: Sense) -> bool:
        parse = self._parse
        namelike, said = parse.namelike(span), parse.reading.spoken(span)
        if self.is_function[span[0]] or self.is_function[span[-1]]:
            content = sum(not self.is_function[index] for index in span)
            return content > 1 and (namelike > 0.5 or self.noun[span[-1]] > 0.5)
        if said in self._grammar.vague_nouns:
            return span in self._hints.subjects
        if len(span) == 1 and namelike > 0.8 and is_known(said) and not self.stands_alone(span):
            return sense.tabled or parse.chance("name", "work", span) < 0.3
        salient = parse.chance("salient", "yes", span) > 0.5 > parse.chance("part", "verb", span)
        nominal = self.noun[span[-1]] > 0.4 or namelike > 0.5 or not is_known(said)
        return nominal or salient or self.stands_alone(span)

    def _means_name(self, span: range, sense: Sense) -> bool:
        """The more everyday a name's words are, the more must show that they are that name."""
        parse, said = self._parse, self._parse.reading.spoken(span)
        content = [parse.words[index] for index in span if not self.is_function[index]]
        namelike, alone = parse.namelike(span), self.stands_alone(span)
        asked = sense.label in self._hints.expecting
        is_title = sense.label in WORKS | GROUPS
        announced = parse.is_capitalised(span) or self._is_announced(span, sense.label)
        if not content:
            pronoun = any(said in forms for forms in self._grammar.pronouns.values())
            clear = announced or (alone and asked) or (namelike > 0.8 and not pronoun)
            return is_title and clear and said != "i"
        if len(span) == 1 and not sense.tabled and name_key(sense.name) != parse.key(span):
            # One word of a longer title, such as a surname: it must at least be of the right sort.
            sort = "person" if sense.label in PEOPLE else "place"
            if not is_title or sense.label in PEOPLE:
                return alone or not is_everyday(said) or parse.chance("name", sort, span) > 0.6
        if announced or (alone and asked) or len(content) > 2 or not all(map(is_known, content)):
            return True
        distinctive = not all(map(is_everyday, content)) or len(content) > 1
        if not is_title:
            return distinctive or namelike > 0.2 or self.noun[span[-1]] > 0.6
        if parse.words[span.start - 1 : span.start] == ["the"] and not distinctive:
            return asked
        needed = (0.05 if len(content) > 1 else 0.2) if distinctive else 0.55
        if asked and parse.words[max(0, span.start - 1)] not in self._grammar.determiners:
            needed = 0 if self.noun[span[-1]] > 0.5 else needed / 4
        elif sense.label in self._hints.cued:
            needed /= 2
        return namelike > needed or (distinctive and alone)

    def _is_announced(self, span: range, label: str) -> bool:
        """As in "the movie Up"."""
        words = self._parse.words
        return (
            span.start > 1
            and words[span.start - 2] == "the"
            and self._grammar.stand_ins.get(words[span.start - 1]) == label
            and (span.stop == len(words) or self._parse.namelike(span) > 0.3)
        )
