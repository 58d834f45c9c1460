"""Faults in how an author's code passes a conversation from one step to the next."""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from socialbot.errors import did_you_mean
from socialbot.tools.checking.faults import Fault
from socialbot.tools.code import WAITING, Call, name_of, text_of

_MARKS = ("opener", "step", "onward")


class Steps:
    """Each topic's steps, by the variable that holds the topic."""

    def __init__(self, trees: Mapping[Path, ast.Module], registered: Collection[str]) -> None:
        self._trees = trees
        self._functions: dict[tuple[Path, str], ast.FunctionDef] = {}
        self._marked: dict[str, dict[str, dict[str, ast.FunctionDef]]] = defaultdict(dict)
        for path, tree in trees.items():
            for function in (it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)):
                self._functions[path, function.name] = function
                for topic, mark in _marks(function):
                    self._marked[topic].setdefault(mark, {})[function.name] = function
        decorated = {name for topic in self._marked for name in self._steps_of(topic)}
        self._undecorated = set(registered) - decorated

    def faults(self, calls: Sequence[Call]) -> Iterator[Fault]:
        for call in calls:
            if call.name in WAITING and "then" in call.keywords and not call.owner:
                for then in _branches(call.keywords["then"]):
                    if problem := self._problem(call, then):
                        yield Fault(call.path, then.lineno, problem)
        for path in self._trees:
            for topic, line in self._topics_in(path).items():
                by_call = any(ast.unparse(it.node.func) == f"{topic}.opener" for it in calls)
                if "opener" not in self._marked.get(topic, {}) and not by_call:
                    problem = (
                        f"the topic cannot start. Mark its first function with @{topic}.opener."
                    )
                    yield Fault(path, line, problem)

    def _topics_in(self, path: Path) -> dict[str, int]:
        return {
            name: node.lineno
            for node in self._trees[path].body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
            if name_of(node.value.func) == "Topic" and (name := name_of(node.targets[0]))
        }

    def _steps_of(self, topic: str) -> dict[str, ast.FunctionDef]:
        marked = self._marked.get(topic, {})
        return marked.get("opener", {}) | marked.get("step", {})

    def _problem(self, call: Call, then: ast.expr) -> str | None:
        name = name_of(then) or text_of(then)
        topics = [topic for topic, _ in _marks(call.function)] or list(self._topics_in(call.path))
        if not name or not topics or name in self._undecorated or _is_local(then, call.function):
            return None
        steps = {name: it for topic in topics for name, it in self._steps_of(topic).items()}
        here = self._functions.get((call.path, name))
        if name in steps and (not here or _marks(here)):
            return _mismatch(call, here or steps[name])
        if here:
            return f"{name!r} is not a step of this topic. Put @{topics[0]}.step above its `def`."
        return f"there is no step {name!r}. {did_you_mean(name, steps)}"


def _marks(function: ast.FunctionDef | None) -> list[tuple[str, str]]:
    """("garden", "step") for `@garden.step` and `@garden.step(formerly=...)`."""
    given = function.decorator_list if function else []
    bare = (it.func if isinstance(it, ast.Call) else it for it in given)
    return [
        (name_of(it.value) or "", it.attr)
        for it in bare
        if isinstance(it, ast.Attribute) and it.attr in _MARKS
    ]


def _branches(node: ast.expr) -> list[ast.expr]:
    return (
        [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]
    )


def _is_local(node: ast.expr, function: ast.FunctionDef | None) -> bool:
    names = {
        it.arg if isinstance(it, ast.arg) else it.id
        for it in (ast.walk(function) if function else ())
        if isinstance(it, ast.arg) or (isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
    }
    root = node.value if isinstance(node, ast.Attribute) else node
    return isinstance(root, ast.Name) and root.id in names


def _mismatch(call: Call, step: ast.FunctionDef) -> str | None:
    declared, given = step.args, call.step_arguments
    positional = [it.arg for it in (*declared.posonlyargs, *declared.args)]
    if not positional:
        return f"the step {step.name!r} must take the turn: def {step.name}(turn: Turn)."
    keywords = dict(zip((it.arg for it in declared.kwonlyargs), declared.kw_defaults, strict=True))
    needed = positional[1 : len(positional) - len(declared.defaults)]
    needed += [name for name, default in keywords.items() if default is None]
    taken = [*positional[1:], *keywords]
    for name in (name for name in given if name not in taken and not declared.kwarg):
        hint = did_you_mean(name, taken) if taken else "Add it after `turn`."
        return f"the step {step.name!r} takes no argument {name!r}. {hint}"
    for name in (name for name in needed if name not in given and not call.has_splat):
        return f"the step {step.name!r} needs {name!r}. Add {name}=... to this {call.name}()."
    return None
