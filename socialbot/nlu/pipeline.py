"""One turn from text to `Understanding`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain

from socialbot.content import Content, read_text
from socialbot.knowledge.culture import Culture
from socialbot.nlu import acts, wishes
from socialbot.nlu.annotators import Annotator, annotated
from socialbot.nlu.asking import Asking
from socialbot.nlu.catalogue import THING, Catalogue, Titles
from socialbot.nlu.classifier import THRESHOLD, Classifier
from socialbot.nlu.data import TrainingData
from socialbot.nlu.data import parse as parse_markup
from socialbot.nlu.entities import Entities, Found
from socialbot.nlu.fluency import closed_up, fluent
from socialbot.nlu.language import is_english
from socialbot.nlu.lexicon import Lexicon, dictionary
from socialbot.nlu.parsing import Parse, parse
from socialbot.nlu.reading import encode
from socialbot.nlu.slots import Slots
from socialbot.nlu.topics import topic_of
from socialbot.nlu.understanding import Act, Context, Entity, Segment, Understanding
from socialbot.nlu.values import Values
from socialbot.settings import Settings

_NO_CONTEXT = Context()
_AMONG_CHAT = 0.5
"""What a mere remark must score for an intent, in a bot that lists what is out of scope."""
_REQUESTS = frozenset({Act.COMMAND, Act.FACTUAL_QUESTION})


class Nlu:
    """Building it trains on `data`, or loads what an earlier run trained on the same data."""

    def __init__(
        self,
        content: Content,
        settings: Settings,
        titles: Titles,
        culture: Culture,
        data: TrainingData,
        annotators: Sequence[Annotator] = (),
    ) -> None:
        self.data, self._annotators = data, annotators
        self._cache, self._threshold = settings.cache, settings.intent_threshold
        chatty = data.negative in data.intents and self._threshold is None
        self._remark_threshold = _AMONG_CHAT if chatty else 0.0
        self._lexicon = Lexicon.read(content)
        self._grammar = self._lexicon.grammar
        self._fluent = lru_cache(maxsize=64)(partial(fluent, grammar=self._grammar))
        self._background = read_text(content.file("knowledge/language/background.txt")).splitlines()
        examples = {name: list(map(parse_markup, texts)) for name, texts in data.intents.items()}
        self.intents = self.learn_intents(
            {name: [example.text for example in group] for name, group in examples.items()}
        )
        everything = [example for group in examples.values() for example in group]
        nouns = self.classifier(
            {
                kind: [*sorted(listed), *(row.name for row in culture.table(kind))]
                for kind, listed in self._lexicon.kinds.nouns.items()
            }
        )
        self._entities = Entities(
            self._lexicon,
            Catalogue(titles, culture, self._lexicon),
            Values(self._lexicon.calendar),
            Slots(data, everything, self._background, self._grammar, self._cache),
            kind_of=lru_cache(maxsize=2048)(nouns.predict),
        )
        self._own_line = lru_cache(maxsize=1024)(self._read_own_line)
        dictionary()  # loaded now, so that the first turn does not wait for it

    def learn_intents(self, texts: Mapping[str, Sequence[str]]) -> Classifier:
        """An intent's name counts as one more example of it."""
        negative = self.data.negative
        named = {
            name: [*group, re.sub(r"[\W_]+", " ", name)]
            for name, group in texts.items()
            if group and name != negative
        }
        threshold = THRESHOLD if self._threshold is None else self._threshold
        negatives = texts.get(negative, ()) if negative else ()
        return Classifier.learn(
            named, negatives, self._background, self._cache, threshold, self._fluent
        )

    def classifier(self, examples: Mapping[str, Sequence[str]]) -> Classifier:
        """A classifier for some other choice. Examples labelled "other" are out of scope."""
        labelled = {label: texts for label, texts in examples.items() if label != "other"}
        other = examples.get("other", ())
        return Classifier.learn(labelled, other, self._background, self._cache, tidy=self._fluent)

    def entities_in(self, text: str) -> tuple[Entity, ...]:
        """The names and noun phrases in one of the bot's own lines."""
        return self._own_line(text)

    def understand(self, text: str, context: Context = _NO_CONTEXT) -> Understanding:
        return annotated(self._understand(text, context), context, self._annotators)

    def _understand(self, text: str, context: Context) -> Understanding:
        turn = parse(self._fluent(text), self._grammar)
        vector = encode(turn.reading.text).vector
        intent, confidence = self.intents.predict(text)
        if not turn.words:
            wordless = Segment(
                text, 0, len(text), (Act.NONSENSE,), intent, confidence, 0.0, vector, text
            )
            only = (wordless,) if text.strip() else ()
            return Understanding(text, only, (), intent, confidence, 0.0, vector)

        found = self._entities.in_turn(turn, replace(context, entities=self._recent(context)))
        segments = tuple(self._segments(text, turn, found, context))
        if not self._counts(confidence, [act for segment in segments for act in segment.acts]):
            intent = None
        if intent is None and (claimed := [segment for segment in segments if segment.intent]):
            surest = max(claimed, key=lambda segment: segment.confidence)
            intent, confidence = surest.intent, surest.confidence
        english = is_english(turn.words, found.titles, self._grammar)
        senseless = not english or all(Act.NONSENSE in segment.acts for segment in segments)
        return Understanding(
            text=text,
            segments=segments,
            entities=tuple(
                replace(
                    entity, text=text[entity.start : entity.end], name=closed_up(entity.name)[0]
                )
                for entity in found.entities
                if not (senseless and entity.label == THING)
            ),
            intent=intent,
            confidence=confidence,
            sentiment=max((segment.sentiment for segment in reversed(segments)), key=abs),
            vector=vector,
            navigation=tuple(
                dict.fromkeys(wishes.navigation(turn, found.entities, segments, self._grammar))
            ),
            topic=topic_of(turn, found.mentions, self._lexicon.kinds),
            user_name=found.user_name,
            english=english,
            parting=wishes.is_parting(turn, found.titles, self._grammar),
        )

    def _segments(
        self, text: str, turn: Parse, found: Found, context: Context
    ) -> Iterator[Segment]:
        """Fillers go with the segment that follows them."""
        end = 0
        for span, done in self._acts(turn, found, context):
            start = len(text) - len(text[end:].lstrip())
            end = len(text.rstrip()) if span.stop == len(turn.words) else turn.extent(span)[1]
            while text[end - 1 : end + 1].isalpha() and end < len(text):  # a stretched word
                end += 1
            said, plain = text[start:end], turn.reading.text[start:end]
            vector, feeling = encode(plain).vector, acts.sentiment_of(turn, span, self._grammar)
            intent, confidence = self.intents.predict(said)
            intent = intent if self._counts(confidence, done) else None
            yield Segment(
                said,
                start,
                end,
                tuple(done),
                intent,
                confidence,
                feeling,
                vector,
                closed_up(plain)[0],
            )

    def _acts(
        self, turn: Parse, found: Found, context: Context
    ) -> Iterator[tuple[range, list[Act]]]:
        grammar = self._grammar
        asking = Asking(turn, context.previous, grammar)
        whole = [*found.titles, *acts.question_openings(turn, grammar)]
        # Said alone, "up" or "will" is no command or question if it is what the bot asked for.
        answers = {
            turn.reading.covering(entity.start, entity.end)
            for entity in found.entities
            if not entity.pronoun and (entity.label in context.expecting or entity.label == "date")
        }

        def tagged(span: range) -> list[Act]:
            if span in answers and "?" not in turn.reading.gap(span.stop):
                return [Act.STATEMENT]
            done = acts.acts_of(turn, asking.without_tag(span) or span, whole)
            return acts.mended(done, turn.words[span.start : span.stop], grammar)

        spans = asking.joined(acts.segment(turn, whole))
        question = acts.closed_question(context.previous, grammar)
        for span, done in zip(spans, asking.settle(spans, list(map(tagged, spans))), strict=True):
            if span not in answers or done != [Act.STATEMENT]:
                done = acts.in_reply(done, turn, span, question, grammar)
            if done[0] not in acts.PRELUDES:
                question = ()
            yield span, done

    def _counts(self, confidence: float, done: Sequence[Act]) -> bool:
        return confidence >= self._remark_threshold or not _REQUESTS.isdisjoint(done)

    def _recent(self, context: Context) -> Iterator[Entity]:
        """Lazily, as most turns have no pronoun and each line of the bot's costs a pass."""
        given = iter(context.entities)
        if (first := next(given, None)) is None:
            yield from self.entities_in(context.previous)
        else:
            yield from chain([first], given)

    def _read_own_line(self, text: str) -> tuple[Entity, ...]:
        line = parse(text, self._grammar)
        return tuple(self._entities.in_own_line(line)) if line.words else ()
