"""One turn from text to `Understanding`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from socialbot.content import Content, read_text
from socialbot.knowledge.culture import Culture
from socialbot.nlu import acts, pronouns, wishes
from socialbot.nlu.catalogue import THING, Catalogue, Titles
from socialbot.nlu.classifier import THRESHOLD, Classifier
from socialbot.nlu.data import TrainingData
from socialbot.nlu.data import parse as parse_markup
from socialbot.nlu.evidence import Hints
from socialbot.nlu.language import is_english
from socialbot.nlu.lexicon import Lexicon, dictionary
from socialbot.nlu.linking import Linker, Mention
from socialbot.nlu.parsing import Parse, parse
from socialbot.nlu.reading import encode
from socialbot.nlu.slots import Slots, overlap
from socialbot.nlu.topics import cued_labels, topic_of
from socialbot.nlu.understanding import Act, Context, Entity, Segment, Understanding
from socialbot.nlu.values import Values
from socialbot.settings import Settings

_NO_CONTEXT = Context()
_AMONG_CHAT = 0.5
"""The threshold for a bot that lists what is out of scope, and so expects a lot of it."""


class Nlu:
    """Building it trains on `data`, or loads what an earlier run trained on the same data."""

    def __init__(
        self,
        content: Content,
        settings: Settings,
        titles: Titles,
        culture: Culture,
        data: TrainingData,
    ) -> None:
        self.data = data
        self._cache, self._threshold = settings.cache, settings.intent_threshold
        self._lexicon = Lexicon.read(content)
        self._grammar = self._lexicon.grammar
        dictionary()
        self._background = read_text(content.file("knowledge/language/background.txt")).splitlines()
        self._catalogue = Catalogue(titles, culture, self._lexicon)
        self._values = Values(self._lexicon.calendar)
        examples = {name: list(map(parse_markup, texts)) for name, texts in data.intents.items()}
        everything = [example for group in examples.values() for example in group]
        self._slots = Slots(data, everything, self._background, self._grammar, self._cache)
        self.intents = self.learn_intents(
            {name: [example.text for example in group] for name, group in examples.items()}
        )
        kinds = {kind: [row.name for row in culture.table(kind)] for kind in ("animal", "food")}
        nouns = Classifier.learn(
            kinds, sorted(self._grammar.vague_nouns), self._background, self._cache
        )
        self._kind_of = lru_cache(maxsize=2048)(nouns.predict)
        self._own_line = lru_cache(maxsize=1024)(self._read_own_line)

    def learn_intents(self, texts: Mapping[str, Sequence[str]]) -> Classifier:
        """An intent's name counts as one more example of it."""
        negative = self.data.negative
        named = {
            name: [*group, re.sub(r"[\W_]+", " ", name)]
            for name, group in texts.items()
            if group and name != negative
        }
        usual = _AMONG_CHAT if negative and texts.get(negative) else THRESHOLD
        threshold = usual if self._threshold is None else self._threshold
        negatives = texts.get(negative, ()) if negative else ()
        return Classifier.learn(named, negatives, self._background, self._cache, threshold)

    def classifier(self, examples: Mapping[str, Sequence[str]]) -> Classifier:
        """A classifier for some other choice. Examples labelled "other" are out of scope."""
        labelled = {label: texts for label, texts in examples.items() if label != "other"}
        return Classifier.learn(labelled, examples.get("other", ()), self._background, self._cache)

    def entities_in(self, text: str) -> tuple[Entity, ...]:
        """The names and noun phrases in one of the bot's own lines."""
        return self._own_line(text)[0]

    def understand(self, text: str, context: Context = _NO_CONTEXT) -> Understanding:
        mentioned, question = self._own_line(context.previous)
        turn = parse(text, self._grammar)
        vector = encode(text).vector
        intent, confidence = self.intents.predict(text)
        if not turn.words:
            wordless = Segment(text, 0, len(text), (Act.NONSENSE,), intent, confidence, 0.0, vector)
            only = (wordless,) if text.strip() else ()
            return Understanding(text, only, (), intent, confidence, 0.0, vector)

        given = list(wishes.names(turn, context.expecting, self._grammar))
        now = context.now or datetime.now().astimezone()
        cued = cued_labels(turn.words, context.previous, self._lexicon.kinds)
        taken = {index for span, _ in given for index in span}
        hints = Hints(context.expecting, cued, wishes.subjects(turn), taken)
        mentions = Linker(turn, hints, self._catalogue, self._lexicon, self._kind_of).mentions()
        entities = _merge(
            self._slots.find(turn, context.expecting),
            [_name(turn, span) for span, _ in given] + [_entity(turn, m) for m in mentions],
            list(self._values.find(text, context.expecting, now)),
            self._slots,
        )
        entities = [replace(e, negated=turn.is_denied(e.start, e.end)) for e in entities]
        recent = context.entities or mentioned
        entities += pronouns.resolve(turn, entities, recent, self._grammar)
        entities.sort(key=lambda entity: entity.start)

        titles = [m.span for m in mentions if m.sense.tabled or m.sense.title]
        segments = self._segments(turn, titles, question)
        if intent is None and len(segments) > 1:
            surest = max(segments, key=lambda each: (bool(each.intent), each.confidence))
            if surest.intent:
                intent, confidence = surest.intent, surest.confidence
        navigation = tuple(dict.fromkeys(wishes.navigation(turn, entities, self._grammar)))
        in_title = {index for span in titles if len(span) > 1 for index in span}
        return Understanding(
            text=text,
            segments=segments,
            entities=tuple(entities),
            intent=intent,
            confidence=confidence,
            sentiment=max((segment.sentiment for segment in reversed(segments)), key=abs),
            vector=vector,
            navigation=navigation,
            topic=topic_of(turn, mentions, self._lexicon.kinds),
            user_name=next((_name(turn, span).name for span, own in reversed(given) if own), None),
            english=is_english(
                [word for index, word in enumerate(turn.words) if index not in in_title],
                self._grammar,
            ),
        )

    def _segments(
        self, turn: Parse, titles: Sequence[range], question: Sequence[str]
    ) -> tuple[Segment, ...]:
        segments = []
        for span in acts.segment(turn, titles):
            start, end = turn.extent(span)
            text = turn.reading.text[start:end]
            done = acts.acts_of(turn, span, titles)
            done = acts.in_reply(done, turn, span, question, self._grammar)
            if done[0] not in acts.PRELUDES:
                question = ()
            vector = encode(text).vector
            intent, confidence = self.intents.predict(text)
            feeling = acts.sentiment_of(turn, span)
            segments.append(
                Segment(text, start, end, tuple(done), intent, confidence, feeling, vector)
            )
        return tuple(segments)

    def _read_own_line(self, text: str) -> tuple[tuple[Entity, ...], Sequence[str]]:
        """Its entities, and the words of the yes-or-no question that it ends with, if it does."""
        if not (line := parse(text, self._grammar) if text else None) or not line.words:
            return (), ()
        hints = Hints(cued=cued_labels(line.words, "", self._lexicon.kinds))
        mentions = Linker(line, hints, self._catalogue, self._lexicon).mentions()
        last = acts.segment(line, [mention.span for mention in mentions])[-1]
        # "Anything else?" and "Ready?" want a yes or a no as much as "Are you ready?" does.
        open_ended = not self._grammar.question_words.isdisjoint(line.words[last.start :])
        closed = Act.YES_NO_QUESTION in acts.acts_of(line, last) or (
            text.endswith("?") and not open_ended
        )
        question = line.words[last.start :] if closed else ()
        return tuple(_entity(line, mention) for mention in mentions), question


def _name(turn: Parse, span: range) -> Entity:
    name = wishes.capitalised(turn.reading.written(span))
    return replace(turn.entity(span, "name"), name=name, value=name)


def _entity(turn: Parse, mention: Mention) -> Entity:
    sense = mention.sense
    return replace(turn.entity(mention.span, sense.label), name=sense.name, title=sense.title)


def _merge(
    own: Sequence[Entity], named: Sequence[Entity], values: Sequence[Entity], slots: Slots
) -> list[Entity]:
    """The author's entities, then the built-in ones that add something to them."""

    def is_sure(entity: Entity) -> bool:
        return entity.label != THING and (" " in entity.text or entity.text.isdecimal())

    titles = [e for e in named if is_sure(e) and e.label not in ("person", "place", "name")]
    kept = [
        v for v in values if not any(overlap(v, t) and len(t.text) > len(v.text) for t in titles)
    ]
    kept += [e for e in named if not any(overlap(e, value) for value in kept) or e in titles]
    merged = []
    for entity in own:
        twin = next((b for b in kept if overlap(b, entity) and b.label == entity.label), None)
        if twin and twin.value:
            entity = replace(entity, value=twin.value, alternatives=twin.alternatives)
        merged.append(replace(entity, title=twin.title) if twin else entity)
    for entity in kept:
        rivals = {other.label for other in own if overlap(entity, other)}
        bare = entity.label == THING and not entity.title
        if entity.label not in slots.labels | rivals and not (bare and rivals):
            merged.append(entity)
    return sorted(merged, key=lambda entity: entity.start)
