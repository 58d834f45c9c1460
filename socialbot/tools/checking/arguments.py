"""Values that are stored between turns, and plainly are not JSON."""

import ast
from collections.abc import Iterable, Iterator

from socialbot.tools.checking.faults import Fault
from socialbot.tools.code import WAITING, Call, name_of

_MOMENT = "a date or time", "Pass its .isoformat()."
_COLLECTION = "a set or tuple", "Pass list(...) of it."
_ENTITY = "an Entity", "Pass str(...) of it."
_OBJECT = "an object", "Pass text, numbers, lists or dicts."

_TYPES = {
    **dict.fromkeys(("datetime", "date", "time", "timedelta"), _MOMENT),
    **dict.fromkeys(("set", "frozenset", "tuple", "range"), _COLLECTION),
    **dict.fromkeys(("Decimal", "Path", "UUID", "uuid4", "bytes", "object", "Fact"), _OBJECT),
    "Entity": _ENTITY,
}
_MAKING_MOMENTS = ("now", "today", "fromisoformat", "combine", "date", "time", "replace")
_OF_TURN = {
    "now": _MOMENT,
    "entity": _ENTITY,
    **dict.fromkeys(("user", "understanding", "question", "previous", "segments"), _OBJECT),
}


def not_json(calls: Iterable[Call], classes: set[str]) -> Iterator[Fault]:
    """`classes` names those that the author defined."""
    for call in calls:
        stored = call.keywords if call.name in ("remember", "with_event") else {}
        for name, value in (call.step_arguments if call.name in WAITING else stored).items():
            if kind := _Guess(call, classes).kind(value):
                problem = f"{name} is {kind[0]}, which cannot be stored as JSON. {kind[1]}"
                yield Fault(call.path, value.lineno, problem)


class _Guess:
    def __init__(self, call: Call, classes: set[str]) -> None:
        self._call, self._classes = call, classes

    def kind(self, node: ast.expr | None) -> tuple[str, str] | None:
        match node:
            case ast.Set() | ast.SetComp() | ast.Tuple() | ast.GeneratorExp():
                return _COLLECTION
            case ast.Lambda() | ast.Constant(value=bytes()) | ast.Name(id="turn"):
                return _OBJECT
            case ast.List(elts=parts) | ast.BoolOp(values=parts) | ast.Dict(values=parts):
                return next(filter(None, map(self.kind, parts)), None)
            case ast.BinOp(left=left):
                return _MOMENT if self.kind(left) is _MOMENT else None
            case ast.Attribute(value=ast.Name(id="turn"), attr=attr):
                return _OF_TURN.get(attr)
            case ast.Attribute(value=ast.Name(id="self"), attr=attr) if self._call.owner:
                slots = (it for it in self._call.owner.body if isinstance(it, ast.AnnAssign))
                return _of_type(
                    next((s.annotation for s in slots if name_of(s.target) == attr), None)
                )
            case ast.Call(func=ast.Name(id=name)):
                return _OBJECT if name in self._classes else _TYPES.get(name)
            case ast.Call(func=ast.Attribute(value=ast.Name(id="turn")) as method):
                return self.kind(method)
            case ast.Call(func=ast.Attribute(value=owner, attr=attr)) if attr in _MAKING_MOMENTS:
                is_moment = name_of(owner) in ("datetime", "date") or self.kind(owner) is _MOMENT
                return _MOMENT if is_moment else None
            case ast.Name() if self._call.function:
                return self._of_variable(node, self._call.function)
        return None

    def _of_variable(self, name: ast.Name, function: ast.FunctionDef) -> tuple[str, str] | None:
        """By the last value that it was given above, or else by its annotation."""
        values = [
            it.value
            for it in ast.walk(function)
            if isinstance(it, ast.Assign | ast.AnnAssign | ast.NamedExpr) and it.value
            if name_of(it.targets[0] if isinstance(it, ast.Assign) else it.target) == name.id
            if (it.end_lineno, it.end_col_offset) <= (name.lineno, name.col_offset)
        ]
        if values:
            return self.kind(max(values, key=lambda value: value.lineno))
        return _of_type(next((a.annotation for a in function.args.args if a.arg == name.id), None))


def _of_type(annotation: ast.expr | None) -> tuple[str, str] | None:
    match annotation:
        case ast.BinOp(left=inner) | ast.Subscript(value=inner):
            return _of_type(inner)
    return _TYPES.get(name_of(annotation) or "")
