"""A module's steps and the ways between them, read from its source, as a tree or as Mermaid."""

import ast
import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from textwrap import dedent, shorten
from typing import TypeAlias

from socialbot.dm.forms.filling import Filling
from socialbot.dm.module import Module
from socialbot.dm.topic import Topic
from socialbot.errors import SocialbotError
from socialbot.tools.code import LINES, VERBS, WAITING, Call, calls, name_of, text_of, wording_of

_LONGEST_LABEL = 60


@dataclass(frozen=True)
class Way:
    to: str
    """A step or, in brackets, a way out or a stage that every form has."""
    words: str = ""
    """What the bot says on the way, which that step hears the answer to."""


Graph: TypeAlias = Mapping[str, list[Way]]
"""The ways on from each step. The first step is where the module starts."""


def has_steps(module: Module) -> bool:
    return isinstance(module, Topic | Filling)


def graph_of(module: Module, templates: Mapping[str, str]) -> Graph:
    """`templates` has the first variant of each key."""
    if isinstance(module, Filling):
        asked = [field.slot for field in module._fields.values() if field.slot.question]
        ways = [Way(slot.name, templates.get(slot.question, slot.question)) for slot in asked]
        ways = [Way("(start)"), *ways, Way("(confirm)"), Way("(submit)"), Way("(done)")]
        return {before.to: [way] for before, way in pairwise(ways)}
    if not isinstance(module, Topic):
        raise SocialbotError(f"{module.name!r} is neither a topic nor a form, so it has no steps.")
    hooks = {it.__name__: it for it in vars(module).values() if inspect.isfunction(it)}
    return {
        name: list(dict.fromkeys(_ways(step, templates, {step}, is_step=True)))
        for name, step in (hooks | module.steps).items()
    }


def _ways(
    function: Callable[..., object], templates: Mapping[str, str], seen: set[object], is_step: bool
) -> Iterator[Way]:
    """Helpers that the function calls are followed, if they stand in its folder."""
    function = inspect.unwrap(function)
    path, tree = Path(inspect.getfile(function)), ast.parse(dedent(inspect.getsource(function)))
    for call in calls(path, tree):
        helper = function.__globals__.get(call.name or "")
        if call.name in VERBS and not call.is_on_turn:
            yield from _ways_of(call, templates)
        elif inspect.isfunction(helper) and helper not in seen:
            seen.add(helper)
            if Path(inspect.getfile(helper)).is_relative_to(path.parent):
                yield from _ways(helper, templates, seen, is_step=False)
    returned = (it.value for it in ast.walk(tree) if isinstance(it, ast.Return))
    if is_step and any(map(_may_be_none, returned)):
        yield Way("(declines)")


def _ways_of(call: Call, templates: Mapping[str, str]) -> Iterator[Way]:
    last = call.node.args[-1] if call.node.args else None
    words = wording_of(last) if last else None
    if isinstance(last, ast.Call) and name_of(last.func) in LINES and last.args:
        words = templates.get(text_of(last.args[0]) or "")
    label = shorten(words or "", _LONGEST_LABEL, placeholder="...")
    then = call.keywords.get("then") if call.name in WAITING else None
    for each in (then.body, then.orelse) if isinstance(then, ast.IfExp) else (then,):
        yield Way(name_of(each) or text_of(each) or f"({call.name})", label)


def _may_be_none(node: ast.expr | None) -> bool:
    if isinstance(node, ast.IfExp):
        return _may_be_none(node.body) or _may_be_none(node.orelse)
    return node is None or (isinstance(node, ast.Constant) and node.value is None)


def as_tree(graph: Graph) -> str:
    lines = []
    width = max((len(way.to) for ways in graph.values() for way in ways), default=0)
    for step, ways in graph.items():
        lines.append(step)
        for number, way in enumerate(ways, 1):
            branch = "└─▶" if number == len(ways) else "├─▶"
            lines.append(f"  {branch} {way.to:<{width}}  {way.words}".rstrip())
    return "\n".join(lines)


def as_mermaid(graph: Graph) -> str:
    names = dict.fromkeys([*graph, *(way.to for ways in graph.values() for way in ways)])
    ids = {name: f"n{number}" for number, name in enumerate(names)}
    lines = [
        f'{ids[name]}["{_escaped(name)}"]'
        if name in graph
        else f'{ids[name]}(["{_escaped(name.strip("()"))}"])'
        for name in names
    ]
    for step, ways in graph.items():
        for way in ways:
            label = f'|"{_escaped(way.words)}"|' if way.words else ""
            lines.append(f"{ids[step]} -->{label} {ids[way.to]}")
    return "\n    ".join(["flowchart TD", *lines])


def _escaped(text: str) -> str:
    return "".join(f"#{ord(char)};" if char in '"#&<>`' else char for char in text)
