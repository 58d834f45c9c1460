"""Fill slots from a message, as the domain's mappings say."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from socialbot.rasa.domain import Domain, SlotMapping
from socialbot.rasa.tracker import Tracker


@dataclass(frozen=True)
class Extraction:
    domain: Domain
    tracker: Tracker
    is_answer: bool = True
    """False for a digression, whose words must not be taken for the slot that was asked for."""
    is_correction: bool = False
    starting: bool = False
    """Has this message just started the form?"""

    def values(self) -> dict[str, JsonValue]:
        found = {name: value for name in self.domain.slots for value in self._value(name)}
        asked = self.tracker.requested
        if not asked:
            return found
        changes = self._changes()
        takes_text = asked in found and found[asked] == self.tracker.message.text
        if changes and takes_text and not self.is_correction:
            # "Paris Hilton" is the name that was asked for, and no change to the city.
            return {name: value for name, value in found.items() if name not in changes}
        if changes and not list(self._value(asked, only_entities=True)):
            found.pop(asked, None)  # "no, make it four" is no answer to "with a helmet?"
        return found | changes

    def custom_actions(self) -> list[str]:
        named = (
            mapping.action
            for slot in self.domain.slots.values()
            for mapping in slot.mappings
            if mapping.type == "custom" and mapping.action and self._applies(mapping)
        )
        return list(dict.fromkeys(named))

    def _changes(self) -> dict[str, JsonValue]:
        """New values for slots that the form has filled, even if they map only while asked for."""
        changes: dict[str, JsonValue] = {}
        for name in self._required:
            held = self.tracker.slots[name]
            if held is None or name == self.tracker.requested:
                continue
            for mapping in self.domain.slots[name].mappings:
                if mapping.type != "from_entity" or not self._applies(mapping, asked=name):
                    continue
                if self._is_shared(name, mapping):
                    continue
                if given := self._entities(mapping):
                    if not _same(given[-1], held):
                        changes[name] = given if self._is_list(name) else given[-1]
                elif any(_same(value, held) for value in self._entities(mapping, negated=True)):
                    changes[name] = None
        return changes

    def _value(self, name: str, only_entities: bool = False) -> Iterator[JsonValue]:
        """The value from the first mapping that gives one, if any does."""
        for mapping in self.domain.slots[name].mappings:
            wanted = mapping.type == "from_entity" or not only_entities
            if wanted and self._applies(mapping) and (given := self._given(name, mapping)):
                yield given if self._is_list(name) else given[-1]
                return

    def _given(self, name: str, mapping: SlotMapping) -> list[JsonValue]:
        asked = self.tracker.requested
        is_settled = (
            name in self._required and name != asked and self.tracker.slots[name] is not None
        )
        match mapping.type:
            case "from_text" | "from_intent" if (
                asked and is_settled and isinstance(mapping.value, bool | None)
            ):
                return []  # words, or a yes or no, that were meant for another question
            case "from_entity" if name == self.tracker.requested or not self._is_shared(
                name, mapping
            ):
                return self._entities(mapping)
            case "from_intent":
                return [mapping.value]
            case "from_trigger_intent" if self.starting:
                return [mapping.value]
            case "from_text" if self.is_answer or mapping.intent or name != self.tracker.requested:
                return [self.tracker.message.text]
        return []

    def _entities(self, mapping: SlotMapping, negated: bool = False) -> list[JsonValue]:
        """In a form, "not italian" gives no value. Elsewhere the intent says what it means."""
        return [
            found.value
            for found in self.tracker.message.entities
            if (found.entity, found.role, found.group)
            == (mapping.entity, mapping.role, mapping.group)
            and (found.negated and bool(self.tracker.requested)) == negated
        ]

    def _applies(self, mapping: SlotMapping, asked: str | None = None) -> bool:
        loop, intent = self.tracker.loop, self.tracker.message.intent.name
        ignored = self.domain.forms[loop].ignored_intents if loop else []
        is_barred = intent in mapping.not_intent + ignored
        if intent not in mapping.intent and (mapping.intent or is_barred):
            return False
        return not mapping.conditions or any(
            condition.active_loop == loop
            and condition.requested_slot in (None, asked or self.tracker.requested)
            for condition in mapping.conditions
        )

    def _is_shared(self, name: str, mapping: SlotMapping) -> bool:
        """Could this entity be meant for another slot of the form?"""
        return name in self._required and any(
            (rival.type, rival.entity, rival.role) == (mapping.type, mapping.entity, mapping.role)
            and (rival.intent, rival.group) == (mapping.intent, mapping.group)
            for other in self._required
            if other != name
            for rival in self.domain.slots[other].mappings
        )

    def _is_list(self, name: str) -> bool:
        return self.domain.slots[name].type == "list"

    @property
    def _required(self) -> Collection[str]:
        return self.domain.forms[self.tracker.loop].required_slots if self.tracker.loop else ()


def _same(one: JsonValue, other: JsonValue) -> bool:
    return str(one).casefold() == str(other).casefold()
