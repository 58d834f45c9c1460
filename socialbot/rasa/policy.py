"""Choose the next action: the rule, or else the story, that the talk has followed longest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import JsonValue

from socialbot.rasa.domain import Domain
from socialbot.rasa.stories import Node
from socialbot.rasa.tracker import Moment


class _Match(NamedTuple):
    """How well the conversation has followed one path so far. A greater match is a better one."""

    steps: int = 0
    from_start: bool = False
    details: int = 0
    in_form: bool = False


@dataclass(frozen=True)
class Prediction:
    action: str | None
    """None is to wait for the user."""
    in_form: bool
    """Was this written for a form that is under way?"""
    leaves_form: bool = False


class Policy:
    def __init__(self, domain: Domain, rules: Iterable[Node], stories: Iterable[Node]) -> None:
        self._domain = domain
        self._rules = _by_name(rules)
        self._stories = _by_name(stories)

    def predict(self, path: Sequence[Moment], anywhere: bool = True) -> Prediction | None:
        """With `anywhere`, a lone message may enter a story in the middle. A "yes" should not."""
        rule = _best(self._follow(self._rules, path, is_rule=True))
        if rule and (rule.in_form or not path[-1].loop):
            return rule
        ends = self._follow(self._stories, self._without_asides(path), is_rule=False)
        if not anywhere and path[-1].is_message:
            ends = {node: m for node, m in ends.items() if m.from_start or m.steps > 1}
        story = _best(ends)
        return story if story and story.in_form else rule or story

    def _without_asides(self, path: Sequence[Moment]) -> list[Moment]:
        """Past turns that no story knows of, such as a question that a rule answered, drop out."""
        kept: list[Moment] = []
        turn: list[Moment] = []
        for moment in path:
            if moment.is_message:
                kept += turn if any(each.name in self._stories for each in turn) else []
                turn = []
            turn.append(moment)
        return kept + turn

    def _follow(
        self, index: dict[str, list[Node]], path: Sequence[Moment], is_rule: bool
    ) -> dict[Node | None, _Match]:
        """The nodes that could come next. None is the end of a path."""
        waiting: dict[Node | None, _Match] = {}
        for moment in path:
            before, waiting = waiting, {}
            for node in index.get(moment.name, ()):
                if node in before:
                    match = before[node]
                elif not is_rule or (node.opens and (moment.is_first or not node.first_turn)):
                    match = _Match(from_start=node.opens, details=node.first_turn)
                else:
                    continue
                wanted = node.names[moment.name]
                missing = len(wanted - moment.entities)
                if missing and is_rule:
                    continue
                details = match.details + len(wanted) - 2 * missing
                match = match._replace(steps=match.steps + 1, details=details)
                for end, reached in self._beyond(node, match, moment, set()):
                    waiting[end] = max(reached, waiting.get(end, reached))
        return waiting

    def _beyond(
        self, node: Node, match: _Match, moment: Moment, seen: set[Node]
    ) -> Iterator[tuple[Node | None, _Match]]:
        """If the conditions of `node` hold, what follows it, looking through checkpoints."""
        held = [len(features) for features in node.slots if self._holds(features, moment)]
        if node in seen or not held or any(loop != moment.loop for loop in node.loops):
            return
        seen.add(node)
        match = match._replace(
            details=match.details + max(held) + len(node.loops),
            in_form=bool(moment.loop) and (match.in_form or bool(node.loops)),
        )
        if node.listens:
            yield None, match
        for following in node.following:
            if following.names:
                yield following, match
            else:
                yield from self._beyond(following, match, moment, seen)

    def _holds(self, features: Mapping[str, JsonValue], moment: Moment) -> bool:
        slots = self._domain.slots
        return all(slots[s].feature(moment.slots.get(s)) == f for s, f in features.items())


def _by_name(nodes: Iterable[Node]) -> dict[str, list[Node]]:
    index = defaultdict(list)
    for node in nodes:
        for name in node.names:
            index[name].append(node)
    return dict(index)


def _best(ends: dict[Node | None, _Match]) -> Prediction | None:
    if not ends:
        return None
    node = max(ends, key=lambda end: (ends[end], bool(end and end.action)))
    return Prediction(node.action if node else None, ends[node].in_form, _leaves_form(node))


def _leaves_form(node: Node | None) -> bool:
    while node and node.action:
        if node.action in ("action_deactivate_loop", "action_restart") or None in node.loops:
            return True
        node = node.following[0] if node.following else None
    return False
