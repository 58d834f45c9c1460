"""A user's turn as Rasa's parse result, from the NLU or from a button's payload."""

import json
import re
from collections.abc import Iterator

from pydantic import JsonValue

from socialbot.nlu import Entity, Understanding
from socialbot.rasa.domain import Domain
from socialbot.rasa.tracker import Found, Intent, Message

FALLBACK_INTENT = "nlu_fallback"
BUILT_IN_INTENTS = ("back", "restart", "session_start", "out_of_scope", FALLBACK_INTENT)

BUILT_IN_ENTITIES = {
    "number": ("number",),
    "ordinal": ("ordinal",),
    "time": ("date", "time"),
    "CARDINAL": ("number",),
    "DATE": ("date",),
    "TIME": ("time",),
    "PERSON": ("name", "person"),
    "GPE": ("place",),
    "ORG": ("organisation",),
}
"""The entities that Duckling and spaCy give a Rasa bot, and our labels that stand in for them."""

_PAYLOAD = re.compile(r"/(?P<intent>[^\s{@]+) ?(?:@[0-9.]+)? ?(?P<entities>\{.*\})?")


def from_payload(text: str, domain: Domain) -> Message | None:
    """`/inform{"size": "large"}`. As in Rasa, the domain must know the intent and the entities."""
    match = _PAYLOAD.fullmatch(text)
    intent = match["intent"].partition("/")[0] if match else None
    if not match or intent not in (*domain.intents, *BUILT_IN_INTENTS):
        return None
    try:
        given = json.loads(match["entities"] or "{}", parse_constant=str, parse_float=_finite)
        entities = [
            Found(entity=name, value=value)
            for name, values in given.items()
            for value in (values if isinstance(values, list) else [values])
            if name in domain.entities and not isinstance(value, list)
        ]
        message = Message(
            text=text,
            intent=Intent(name=intent, confidence=1.0),
            entities=entities,
            full_intent=match["intent"],
        )
        # Whatever cannot be stored and read back, such as half a character, is refused here.
        return Message.model_validate_json(message.model_dump_json(exclude_unset=True))
    except (ValueError, RecursionError):
        return None


def _finite(figure: str) -> float | str:
    return float(figure) if abs(float(figure)) < float("inf") else figure


def from_speech(heard: Understanding, domain: Domain) -> Message:
    name = heard.intent or FALLBACK_INTENT
    return Message(
        text=heard.text,
        intent=Intent(name=name.partition("/")[0], confidence=heard.confidence),
        entities=[found for entity in heard.entities for found in _declared(entity, domain)],
        full_intent=name,
    )


def _declared(entity: Entity, domain: Domain) -> Iterator[Found]:
    for name in dict.fromkeys(domain.entities):
        if entity.label in (name, *BUILT_IN_ENTITIES.get(name, ())) and not entity.pronoun:
            details = {"entity": name, "value": _value(name, entity), "negated": entity.negated}
            place = {"start": entity.start, "end": entity.end}
            yield Found.model_validate(
                details | place | ({"role": entity.role} if entity.role else {})
            )


def _value(name: str, entity: Entity) -> JsonValue:
    if name.isupper() and name in BUILT_IN_ENTITIES:
        return entity.text
    if name in ("number", "ordinal") and re.fullmatch(r"-?\d+(\.\d+)?", entity.value or ""):
        return float(entity.value or 0) if "." in str(entity.value) else int(entity.value or 0)
    return entity.value or entity.text


def labels(entity: str) -> tuple[str, ...]:
    """What the NLU should expect when the bot asks for this entity."""
    return tuple(dict.fromkeys((entity, *BUILT_IN_ENTITIES.get(entity, ()))))
