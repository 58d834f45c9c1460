"""Read an author's Python without running it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from inspect import signature
from pathlib import Path

from socialbot.dm.say import ask

WAITING = ("ask", "tell")
VERBS = (*WAITING, "answer", "done", "remark", "end")
LINES = ("line", "fresh_line")


@dataclass(frozen=True)
class Call:
    """A call, with the function and the class in which it stands."""

    path: Path
    node: ast.Call
    function: ast.FunctionDef | None = None
    owner: ast.ClassDef | None = None

    @property
    def name(self) -> str | None:
        return name_of(self.node.func)

    @property
    def keywords(self) -> dict[str, ast.expr]:
        return {keyword.arg: keyword.value for keyword in self.node.keywords if keyword.arg}

    @property
    def has_splat(self) -> bool:
        return any(keyword.arg is None for keyword in self.node.keywords)

    @property
    def first_text(self) -> str | None:
        return text_of(self.node.args[0]) if self.node.args else None

    @property
    def is_on_turn(self) -> bool:
        func = self.node.func
        return isinstance(func, ast.Attribute) and name_of(func.value) in self._turns

    @property
    def step_arguments(self) -> dict[str, ast.expr]:
        """The keywords of an `ask` or `tell` that it passes on to the next step."""
        own = signature(ask).parameters
        return {name: value for name, value in self.keywords.items() if name not in own}

    @property
    def _turns(self) -> set[str]:
        given = self.function.args.args if self.function else []
        return {"turn", *(it.arg for it in given if name_of(it.annotation) == "Turn")}


def calls(
    path: Path,
    node: ast.AST,
    function: ast.FunctionDef | None = None,
    owner: ast.ClassDef | None = None,
) -> Iterator[Call]:
    if isinstance(node, ast.Call):
        yield Call(path, node, function, owner)
    function = node if isinstance(node, ast.FunctionDef) else function
    owner = node if isinstance(node, ast.ClassDef) else owner
    for child in ast.iter_child_nodes(node):
        yield from calls(path, child, function, owner)


def name_of(node: ast.AST | None) -> str | None:
    """`b`, from `b` or `a.b`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else None


def text_of(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def wording_of(node: ast.AST) -> str | None:
    """A string or an f-string, the latter in the notation of a template."""
    if isinstance(node, ast.JoinedStr):
        return "".join(
            f"{{{{ {ast.unparse(it.value)} }}}}"
            if isinstance(it, ast.FormattedValue)
            else text_of(it) or ""
            for it in node.values
        )
    return text_of(node)
