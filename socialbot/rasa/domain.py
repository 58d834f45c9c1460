"""What domain.yml declares: intents, slots and their mappings, forms, responses and actions."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, JsonValue

from socialbot.rasa.documents import Block, Written

REQUESTED_SLOT = "requested_slot"
BUILT_IN_ACTIONS = (
    "action_back",
    "action_deactivate_loop",
    "action_default_ask_rephrase",
    "action_default_fallback",
    "action_extract_slots",
    "action_listen",
    "action_restart",
    "action_session_start",
)

Names = Annotated[
    list[str], BeforeValidator(lambda given: given if isinstance(given, list) else [given])
]
Declared = Annotated[
    str,
    BeforeValidator(lambda given: next(iter(given), None) if isinstance(given, dict) else given),
]
"""A name, which may be written as the one key of a mapping."""


class LoopCondition(Written):
    active_loop: str | None = None
    requested_slot: str | None = None


class SlotMapping(Written):
    type: Literal["from_entity", "from_text", "from_intent", "from_trigger_intent", "custom"]
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    value: JsonValue = None
    action: str | None = None
    intent: Names = []
    not_intent: Names = []
    conditions: list[LoopCondition] = []


class Slot(Written):
    type: str = "any"
    initial_value: JsonValue = None
    influence_conversation: bool = True
    values: list[JsonValue] = []
    min_value: float = 0.0
    max_value: float = 1.0
    mappings: list[SlotMapping] = []

    @property
    def steers(self) -> bool:
        """Can rules and stories depend on this slot?"""
        kinds = ("text", "bool", "categorical", "float", "list")
        return self.influence_conversation and self.type in kinds

    def feature(self, value: JsonValue) -> JsonValue:
        """All that rules and stories see of a value. Of a text, that is only whether it is set."""
        text = str(value).strip().lower()
        match self.type:
            case _ if value is None:
                return None
            case "bool":
                return {"true": True, "1": True, "false": False, "0": False}.get(text)
            case "categorical":
                return text if text in (str(v).lower() for v in self.values) else "__other__"
            case "float":
                try:
                    return max(self.min_value, min(self.max_value, float(text)))
                except ValueError:
                    return None
            case "list":
                return True if value else None
        return True


class Form(Written):
    required_slots: list[str] = []
    ignored_intents: Names = []


class SlotCondition(Written):
    type: Literal["slot"] = "slot"
    name: str
    value: JsonValue = None


class Variant(Written):
    text: str | None = None
    buttons: list[dict[str, JsonValue]] = []
    quick_replies: list[dict[str, JsonValue]] = []
    image: str | None = None
    attachment: JsonValue = None
    elements: JsonValue = None
    custom: JsonValue = None
    channel: str | None = None
    condition: list[SlotCondition] = []
    id: str | None = None
    metadata: JsonValue = None


class Sessions(Written):
    session_expiration_time: float = 60
    """In minutes. 0 is never."""
    carry_over_slots_to_new_session: bool = True


class Domain(Written):
    version: JsonValue = None
    intents: list[Declared] = []
    entities: list[Declared] = []
    slots: dict[str, Slot] = {}
    forms: dict[str, Annotated[Form, BeforeValidator(lambda given: given or {})]] = {}
    responses: dict[str, list[Variant]] = {}
    actions: list[Declared] = []
    session_config: Sessions = Sessions()
    config: dict[str, JsonValue] = {}

    @cached_property
    def custom_actions(self) -> frozenset[str]:
        """Those that run on the action server."""
        return frozenset(name for name in self.actions if not name.startswith("utter_"))

    def question(self, form: str, slot: str) -> str | None:
        """The action that asks for a slot."""
        names = (
            f"{kind}_ask_{s}" for s in (f"{form}_{slot}", slot) for kind in ("action", "utter")
        )
        return next((n for n in names if n in self.custom_actions or n in self.responses), None)


def merged(parts: Iterable[Domain]) -> Domain:
    """One domain from several files. Its `block` is the whole as written, for the action server."""
    whole = Domain()
    for part in parts:
        whole.intents += part.intents
        whole.entities += part.entities
        whole.actions += part.actions
        whole.slots |= part.slots
        whole.forms |= part.forms
        whole.responses |= part.responses
        if "session_config" in part.model_fields_set:
            whole.session_config = part.session_config
        for key, written in part.block.items():
            match whole.block.get(key), written:
                case list() as earlier, list():
                    whole.block[key] = earlier + written
                case dict() as earlier, Block():
                    whole.block[key] = earlier | written
                case _ if written is not None:
                    whole.block[key] = written
    return whole
