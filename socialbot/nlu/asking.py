"""Tell a question that wants an answer from a guess, an echo, a tag or a remark."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from socialbot.nlu.lexicon import Grammar, occurrences
from socialbot.nlu.parsing import Parse
from socialbot.nlu.understanding import QUESTIONS, Act
from socialbot.text import sentences, words

_LONGEST_GUESS = 4
_LONGEST_TAG = 3
_ECHOED = 0.6
_TURNED = {"i": "you", "me": "you", "my": "your", "am": "are", "i'm": "you're", "was": "were"}
_REMARKS = frozenset({Act.STATEMENT, Act.OPINION, Act.COMMENT, Act.APPRECIATION, Act.COMPLAINT})


@dataclass(frozen=True)
class Asking:
    """One turn, heard after the bot's line `previous`."""

    parse: Parse
    previous: str
    grammar: Grammar

    def without_tag(self, span: range) -> range:
        """Up to the "isn't it" or "you know" that ends a remark."""
        for start in range(max(span.start, span.stop - _LONGEST_TAG, 2), span.stop):
            if " ".join(self.parse.words[start : span.stop]) in self.grammar.tags:
                gap = self.parse.reading.gap(start)
                if "," in gap or (gap.isspace() and start in (c.start for c in self.parse.clauses)):
                    return range(span.start, start)
        return span

    def joined(self, spans: Sequence[range]) -> list[range]:
        """The segments, with each tag joined to the remark before it."""
        starts = [span.start for span in spans if self.without_tag(span)]
        return [range(*pair) for pair in pairwise([*starts, spans[-1].stop])]

    def settle(self, spans: Sequence[range], acts: Sequence[list[Act]]) -> list[list[Act]]:
        """Each segment's acts, without the questions that are none."""
        settled: list[list[Act]] = []
        goes_on, following = False, range(0)
        for span, own in zip(reversed(spans), reversed(acts), strict=True):
            is_teaser = goes_on and self._is_teaser(span, following)
            settled.append([Act.BACK_CHANNEL] if is_teaser else self._settled(span, own, goes_on))
            goes_on, following = goes_on or QUESTIONS.isdisjoint(settled[-1]), span
        return settled[::-1]

    def _is_teaser(self, span: range, following: range) -> bool:
        """ "You know what I miss? Snow.", which the user answers at once."""
        said, answer = self._core(span), self._core(following)
        is_bare = 0 < len(answer) <= _LONGEST_GUESS and answer[0] not in self.grammar.subjects
        return is_bare and any(s.start == 0 for s in occurrences(self.grammar.teasers, said))

    def _settled(self, span: range, acts: list[Act], goes_on: bool) -> list[Act]:
        """`goes_on` is whether a remark comes later in the turn."""
        said = self._core(span)
        if self._question and len(said) == 1 and (len(said[0]) == 1 or said[0].isdecimal()):
            return acts if self._is_closed and not said[0].isdecimal() else [Act.STATEMENT]
        if QUESTIONS.isdisjoint(acts) or not said:
            is_unmarked = said and not goes_on and self._opens_a_question(span, said)
            return [Act.FACTUAL_QUESTION] if is_unmarked and acts[0] is Act.STATEMENT else acts
        marks = self.parse.reading.gap(span.stop)
        others = [act for act in acts if act not in QUESTIONS]
        remark = sorted(others, key=lambda act: act not in _REMARKS) or [Act.STATEMENT]
        is_alone = len(span) == len(self.parse.words)
        plain, but_last = " ".join(said).removeprefix("and "), " ".join([*said[:-1], "*"])
        if not is_alone and not self.grammar.rhetorical.isdisjoint((plain, but_last)):
            return [Act.BACK_CHANNEL]
        if self._is_reported(span):
            return [Act.STATEMENT]
        if "?" not in marks:
            if said[0] == "what's" and "is" in said[2:]:
                return [Act.STATEMENT]
            is_last = span.stop == len(self.parse.words)
            may_ask = not (self.grammar.addressee | self.grammar.question_words).isdisjoint(said)
            is_sure = acts[0] in QUESTIONS and (is_last or not others) and may_ask
            has_stop = "." in marks or "!" in marks
            return remark if self._is_told(span, said) and (has_stop or not is_sure) else acts
        if goes_on and self._is_echo(span, said):
            return [Act.BACK_CHANNEL]
        is_inverted = said[0] not in self.grammar.subjects and self._has_question_form(said)
        if goes_on and ("??" in marks or "!" in marks) and not is_inverted:
            return [Act.COMMENT]  # "You can't do sums?! Never mind."
        is_noun = len(said) <= _LONGEST_TAG and not self._has_question_form(said)
        if goes_on and is_noun and span.start < 2 and self._question and "of" not in said:
            return [Act.STATEMENT]  # "A bee? One or two, yes."
        return [Act.STATEMENT] if self._is_guess(said, others) else acts

    def _core(self, span: range) -> list[str]:
        """Its words from the first that is not "oh", "well" or the like."""
        said = self.parse.words[span.start : span.stop]
        start = next((i for i, w in enumerate(said) if w not in self.grammar.lead_ins), len(said))
        return list(said[start:])

    def _opens_a_question(self, span: range, said: Sequence[str]) -> bool:
        """As "whats" does in "ok whats nine times nine"."""
        grammar = self.grammar
        is_open = said[0] in grammar.contracted_questions and len(said) > 2
        has_stop = not set(self.parse.reading.gap(span.stop)).isdisjoint(".!")
        return is_open and not has_stop and grammar.auxiliaries.isdisjoint(said)

    def _is_reported(self, span: range) -> bool:
        before = self.parse.words[max(0, span.start - 3) : span.start]
        leads_in = any(s.stop == len(before) for s in occurrences(self.grammar.reporting, before))
        return leads_in and not set(self.parse.reading.gap(span.start)) & set(".!?")

    def _is_told(self, span: range, said: Sequence[str]) -> bool:
        """Whether it opens as a statement does, and no question begins within it."""
        grammar = self.grammar
        inner = (self._core(c)[:1] for c in self.parse.clauses if c.start in span[1:])
        openers = grammar.auxiliaries | grammar.question_words
        wonders = any(occurrences(grammar.wondering, said))
        subject = next((word for word in said if word != "and"), None)
        return subject in grammar.subjects and not wonders and all(map(openers.isdisjoint, inner))

    def _is_echo(self, span: range, said: Sequence[str]) -> bool:
        """ "Where do I stand?", "A hike?" or "Me?", which say the bot's words back to it."""
        grammar, heard = self.grammar, set(words(self.previous))
        turned = [_TURNED.get(word, word) for word in said]
        telling = set(said) - grammar.function_words
        if not self._has_question_form(said):
            return bool(heard) and telling <= heard and not self._offers(telling)
        asked = set(words(self._question))
        shared = sum(word in asked or old in asked for word, old in zip(turned, said, strict=True))
        is_turned = span.start < 2 and not {"i", "me", "my"}.isdisjoint(said)
        is_same = shared >= _ECHOED * len(said) and bool(telling & asked or not telling)
        return is_turned and is_same

    def _is_guess(self, said: Sequence[str], others: Sequence[Act]) -> bool:
        """ "Maybe France?" in answer to a question."""
        grammar = self.grammar
        if any(occurrences(grammar.invites_guess, words(self._question))):
            for opening in occurrences(grammar.guessing, said[:3]):
                if opening.start == 0 and 0 < len(said) - opening.stop <= _LONGEST_GUESS:
                    return True
        telling = set(said) - grammar.function_words - grammar.hedges
        is_repeated = telling <= set(words(self.previous)) and not self._offers(telling)
        return (
            bool(self._question)
            and not (self._is_closed or is_repeated or self._has_question_form(said))
            and len([word for word in said if word not in grammar.hedges]) <= _LONGEST_GUESS
            and (Act.STATEMENT in others or Act.OPINION in others)
        )

    def _has_question_form(self, said: Sequence[str]) -> bool:
        grammar = self.grammar
        is_inverted = said[0] in grammar.auxiliaries and said[0] not in grammar.negators
        return (
            is_inverted
            or said[0] in grammar.clipped_questions
            or not (grammar.question_words | grammar.addressee).isdisjoint(said)
        )

    def _offers(self, telling: set[str]) -> bool:
        """Whether these words are among the choices that the bot gave."""
        asked = words(self._question)
        has_choices = "or" in asked or not self._question.endswith("?")
        return has_choices and bool(telling) and telling <= set(asked)

    @cached_property
    def _question(self) -> str:
        """The bot's last question, with any choices that follow it."""
        lines = sentences(self.previous)
        last = next((n for n in reversed(range(len(lines))) if "?" in lines[n]), len(lines))
        return " ".join(lines[last:])

    @cached_property
    def _is_closed(self) -> bool:
        asked = words(self._question)
        return "or" not in asked and self.grammar.question_words.isdisjoint(asked)
