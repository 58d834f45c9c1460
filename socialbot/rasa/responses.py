"""Choose a response's variant and fill in its `{slots}`. Values stay text, whatever they hold."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from pydantic import JsonValue

from socialbot.rasa.domain import Variant

Utterance: TypeAlias = dict[str, JsonValue]
"""A message from the bot: its text, buttons and media."""

CHANNEL = "rest"
MEDIA = ("image", "attachment", "elements", "custom")

_BRACES = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}")


def render(
    variants: Sequence[Variant],
    slots: Mapping[str, JsonValue],
    values: Mapping[str, JsonValue],
    random: Random,
) -> Utterance:
    """`values` are those that a custom action passed, which win over slots."""
    fitting = [
        variant
        for variant in variants
        if variant.channel in (None, CHANNEL)
        and all(_same(slots.get(c.name), c.value) for c in variant.condition)
    ]
    if not fitting:
        return {}
    best = max(map(_rank, fitting))
    chosen = random.choice([variant for variant in fitting if _rank(variant) == best])
    written = chosen.model_dump(include={"text", "buttons", "quick_replies", *MEDIA})
    return {key: _fill(value, {**slots, **values}) for key, value in written.items() if value}


def _rank(variant: Variant) -> tuple[bool, bool]:
    return variant.channel is not None, bool(variant.condition)


def _same(held: JsonValue, wanted: JsonValue) -> bool:
    if isinstance(held, str) and isinstance(wanted, str):
        return held.casefold() == wanted.casefold()
    return held == wanted


def _fill(written: JsonValue, values: Mapping[str, JsonValue]) -> JsonValue:
    if isinstance(written, list):
        return [_fill(item, values) for item in written]
    if isinstance(written, dict):
        return {key: _fill(item, values) for key, item in written.items()}
    if not isinstance(written, str):
        return written

    def replacement(match: re.Match[str]) -> str:
        if match[1] is None:
            # In plain JSON, such as a button's payload, "}}" closes two objects.
            return match[0][0] if "{{" in match.string else match[0]
        return str(values[match[1]]) if match[1] in values else match[0]

    return _BRACES.sub(replacement, written)
