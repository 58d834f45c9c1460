"""Rules and stories as written, and the graph of steps that they are compiled to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from pydantic import Field, JsonValue

from socialbot.rasa.documents import Written
from socialbot.rasa.domain import Domain

Named = str | dict[str, JsonValue]
"""A name alone, or a name with a value."""


class Step(Written):
    intent: str | None = None
    user: str | None = None
    entities: list[Named] = []
    action: str | None = None
    slot_was_set: list[Named] = []
    active_loop: str | None = None
    checkpoint: str | None = None
    either: list["Step"] = Field(default=[], alias="or")


class Story(Written):
    story: str | None = None
    steps: list[Step] = []
    metadata: JsonValue = None


class Rule(Written):
    rule: str | None = None
    steps: list[Step] = []
    condition: list[Step] = []
    conversation_start: bool = False
    wait_for_user_input: bool = True
    metadata: JsonValue = None


@dataclass(eq=False)
class Node:
    """A user's message or an action, with what must hold after it. A checkpoint has no `names`."""

    names: dict[str, frozenset[str]] = field(default_factory=dict)
    """An action's name, or each `/intent` with the entities that are written beside it."""
    slots: list[dict[str, JsonValue]] = field(default_factory=lambda: [{}])
    """The features of slots. One of these alternatives must hold."""
    loops: tuple[str | None, ...] = ()
    """The form that must be active, if that is stated."""
    following: list["Node"] = field(default_factory=list)
    opens: bool = False
    """Is this the first step of a rule or story?"""
    first_turn: bool = False
    listens: bool = False
    """Is it the user's turn after this, if nothing follows?"""

    @property
    def action(self) -> str | None:
        return next((name for name in self.names if not name.startswith("/")), None)


def compile_rules(rules: Iterable[Rule], domain: Domain) -> list[Node]:
    nodes = []
    for rule in rules:
        steps = rule.steps
        first = next((n for n, step in enumerate(steps) if _names(step)), None)
        if first is None:
            continue
        # As in Rasa, conditions are tested after the first step, which may overrule them.
        steps = [steps[first], *rule.condition, *steps[:first], *steps[first + 1 :]]
        chain = _chain(steps, domain, {})
        chain[0].opens, chain[0].first_turn = True, rule.conversation_start
        chain[-1].listens = rule.wait_for_user_input
        nodes += chain
    return nodes


def compile_stories(stories: Iterable[Story], domain: Domain) -> list[Node]:
    nodes: list[Node] = []
    checkpoints: dict[str, Node] = {}
    for story in stories:
        if chain := _chain(story.steps, domain, checkpoints):
            if not story.steps[0].checkpoint:
                opening = next((node for node in chain if node.names), chain[0])
                opening.opens = True
                if opening is not chain[0] and opening.slots == [{}]:
                    opening.slots = chain[0].slots
            chain[-1].listens = not story.steps[-1].checkpoint
            nodes += chain
    return nodes


def _chain(steps: Iterable[Step], domain: Domain, checkpoints: dict[str, Node]) -> list[Node]:
    chain: list[Node] = []
    for step in steps:
        if step.checkpoint:
            # Stories share the checkpoint, so each keeps its own conditions on a node after it.
            chain += [checkpoints.setdefault(step.checkpoint, Node()), Node()]
        elif step.action and step.action in domain.forms and _goes_on(chain, step.action):
            if not chain[-1].action:
                chain.pop()
        elif names := _names(step):
            chain.append(Node(names))
        elif not chain:
            chain.append(Node())
        if chain:
            _constrain(chain[-1], step, domain)
    for node, following in pairwise(chain):
        node.following.append(following)
    return chain


def _names(step: Step) -> dict[str, frozenset[str]]:
    if step.action:
        return {} if step.action == "action_listen" else {step.action: frozenset()}
    names = {}
    for option in step.either or [step]:
        if option.intent:
            entities = (name for name, _ in pairs(option.entities) if name not in ("role", "group"))
            names["/" + option.intent.partition("/")[0]] = frozenset(entities)
        elif option.user:
            names["/"] = frozenset()  # an end-to-end step, which no message matches
    return names


def _goes_on(chain: list[Node], form: str) -> bool:
    """A form is one step, however many of its turns a story spells out."""
    last = [node for node in chain[-2:] if node.action][-1:]
    return bool(last) and last[0].action == form and last[0].loops == (form,)


def _constrain(node: Node, step: Step, domain: Domain) -> None:
    if "active_loop" in step.block:
        node.loops = (step.active_loop,)
    options = [_features(option, domain) for option in step.either or [step]]
    combined = (held | option for held in node.slots for option in options)
    node.slots = list({repr(features): features for features in combined}.values())


def _features(step: Step, domain: Domain) -> dict[str, JsonValue]:
    return {
        name: slot.feature(value)
        for name, value in pairs(step.slot_was_set)
        if (slot := domain.slots.get(name)) and slot.steers
    }


def pairs(items: Iterable[Named]) -> Iterator[tuple[str, JsonValue]]:
    """A name alone stands for any value."""
    for item in items:
        yield from [(item, True)] if isinstance(item, str) else item.items()
