"""Find what a project relies on that does not work here, or that it never defines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import InstanceOf

from socialbot.nlu import TrainingData
from socialbot.nlu.data import parse
from socialbot.rasa.documents import Block, Finding, Written
from socialbot.rasa.domain import BUILT_IN_ACTIONS, REQUESTED_SLOT, Domain, Slot
from socialbot.rasa.messages import BUILT_IN_ENTITIES, BUILT_IN_INTENTS
from socialbot.rasa.responses import CHANNEL, MEDIA
from socialbot.rasa.stories import Rule, Step, Story, pairs

_SLOT_TYPES = ("text", "bool", "categorical", "float", "list", "any")
_REPLACED = re.compile(
    r"\w+(Tokenizer|Featurizer|IntentClassifier)|(CRF|Regex)EntityExtractor|DIETClassifier"
    r"|EntitySynonymMapper|ResponseSelector|FallbackClassifier|RulePolicy|\w*MemoizationPolicy"
)
"""Components whose job the built-in NLU and policy do."""
_FALLBACK_KEYS = ("core_fallback_action_name", "enable_fallback_prediction")
_GROUP = re.compile(r"""\{[^{}]*"group"\s*:""")
_REMINDER = re.compile(r"\bReminderScheduled\(")


class Config(Written):
    version: object = None
    recipe: str | None = None
    assistant_id: str | None = None
    language: str = "en"
    pipeline: list[InstanceOf[Block]] = []
    policies: list[InstanceOf[Block]] = []


def of_config(config: Config) -> Iterator[Finding]:
    if not config.language.lower().startswith("en"):
        yield config.block.finding("language", "only English is understood.")
    for item in (*config.pipeline, *config.policies):
        name = str(item.get("name"))
        if name == "TEDPolicy":
            yield item.finding("name", "TEDPolicy is not run: stories are followed as written.")
        elif not _REPLACED.fullmatch(name):
            yield item.finding("name", f"the component {name} is not run.")
        elif name == "FallbackClassifier" and "threshold" in item:
            problem = "this threshold is not used. The setting `intent_threshold` does its job."
            yield item.finding("threshold", problem)
        for key in _FALLBACK_KEYS:
            if item.get(key, True) not in (True, "action_default_fallback"):
                yield item.finding(key, "the fallback is always action_default_fallback.")


def of_channels(credentials: Block) -> Iterator[Finding]:
    for name in credentials.keys() - {CHANNEL}:
        yield credentials.finding(name, f"the channel {name!r} is not supported.")


def of_examples(items: Iterable[Block]) -> Iterator[Finding]:
    for path in {item.path for item in items}:
        yield from _lines(path, _GROUP, "entity groups are not learned.")


def of_actions(sources: Iterable[Path]) -> Iterator[Finding]:
    for path in sources:
        yield from _lines(path, _REMINDER, "reminders are never delivered.")


def _lines(path: Path, pattern: re.Pattern[str], problem: str) -> Iterator[Finding]:
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    return (Finding(path, n, problem) for n, line in enumerate(lines, 1) if pattern.search(line))


def of_domain(
    parts: Iterable[Domain], whole: Domain, nlu: TrainingData, has_server: bool
) -> Iterator[Finding]:
    marked = {m.label for texts in nlu.intents.values() for t in texts for m in parse(t).marks}
    learned = marked | nlu.lookups.keys() | nlu.regexes.keys() | BUILT_IN_ENTITIES.keys()
    for part in parts:
        if whole.custom_actions.intersection(part.actions) and not has_server:
            problem = "custom actions cannot run: endpoints.yml names no action_endpoint."
            yield part.block.finding("actions", problem)
        intents = part.block.get("intents")
        for item in intents if isinstance(intents, list) else ():
            for name, options in item.items() if isinstance(item, Block) else ():
                if isinstance(options, Block) and "triggers" in options:
                    yield item.finding(name, "`triggers` is not supported. Write a rule.")
        for slot in part.slots.values():
            yield from _of_slot(slot, whole, learned)
        for name, form in part.forms.items():
            for wanted in form.required_slots:
                if wanted not in whole.slots:
                    problem = f"the form {name!r} requires {wanted!r}, which is not under `slots`."
                    raise form.block.error("required_slots", problem)
                if not whole.question(name, wanted):
                    problem = f"nothing asks for {wanted!r}. Add the response utter_ask_{wanted}."
                    yield form.block.finding("required_slots", problem)
    for variant in (variant for variants in whole.responses.values() for variant in variants):
        if variant.channel not in (None, CHANNEL):
            yield variant.block.finding(
                "channel", f"variants for {variant.channel} are never used."
            )
        for key in MEDIA:
            if getattr(variant, key):
                problem = f"`{key}` is not shown in chat. It reaches the host as an event."
                yield variant.block.finding(key, problem)


def _of_slot(slot: Slot, domain: Domain, learned: set[str]) -> Iterator[Finding]:
    if slot.type not in _SLOT_TYPES:
        yield slot.block.finding("type", f"the slot type {slot.type!r} is treated as `any`.")
    for mapping in slot.mappings:
        if mapping.type == "from_entity" and mapping.entity not in learned:
            problem = f"no example marks the entity {mapping.entity!r}, so only a button gives it."
            yield mapping.block.finding("entity", problem)
        if mapping.group:
            yield mapping.block.finding("group", "entity groups are not learned.")
        for condition in mapping.conditions:
            if condition.active_loop and condition.active_loop not in domain.forms:
                problem = f"there is no form {condition.active_loop!r}."
                yield condition.block.finding("active_loop", problem)


def of_paths(paths: Sequence[Rule | Story], domain: Domain) -> Iterator[Finding]:
    actions = {*BUILT_IN_ACTIONS, *domain.custom_actions, *domain.forms}
    actions |= {name.partition("/")[0] for name in domain.responses}
    intents = {*BUILT_IN_INTENTS, *domain.intents}
    reached = {step.checkpoint for path in paths for step in path.steps[1:]}
    for path in paths:
        for step in (*path.steps, *(path.condition if isinstance(path, Rule) else ())):
            for option in (step, *step.either):
                yield from _of_step(option, domain, actions, intents)
            if step.checkpoint and step.checkpoint not in reached:
                yield step.block.finding("checkpoint", "no story leads to this checkpoint.")


def _of_step(step: Step, domain: Domain, actions: set[str], intents: set[str]) -> Iterator[Finding]:
    if step.action == "action_two_stage_fallback":
        yield step.block.finding("action", f"{step.action} acts as action_default_fallback.")
    elif step.action and step.action not in actions:
        yield step.block.finding("action", f"the action {step.action} is unknown, and is skipped.")
    if step.intent and step.intent.partition("/")[0] not in intents:
        yield step.block.finding("intent", f"the intent {step.intent!r} is unknown.")
    if step.user and not step.intent:
        yield step.block.finding("user", "end-to-end steps are not supported. Name an intent.")
    if step.active_loop and step.active_loop not in domain.forms:
        yield step.block.finding("active_loop", f"there is no form {step.active_loop!r}.")
    for name, _ in pairs(step.slot_was_set):
        if name not in domain.slots and name != REQUESTED_SLOT:
            yield step.block.finding("slot_was_set", f"there is no slot {name!r}.")
