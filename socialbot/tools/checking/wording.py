"""Faults in an author's templates, and in the code that asks for them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import yaml
from jinja2 import TemplateSyntaxError, meta, nodes

from socialbot.content import Content
from socialbot.errors import did_you_mean
from socialbot.nlg.templates import environment, read_templates
from socialbot.tools.checking.faults import Fault
from socialbot.tools.checking.files import Yaml, line
from socialbot.tools.code import LINES, VERBS, Call, wording_of

_ALWAYS_GIVEN = frozenset({"user", "bot", "now"})
_OF_TASKS = ("form", "search")
_KEY = re.compile(r"[a-z]\w+\.[a-z]\w+")


@dataclass(frozen=True)
class _Variant:
    path: Path
    line: int
    text: str


class Wording:
    def __init__(self, files: Sequence[Yaml], packages: Sequence[Path]) -> None:
        self._jinja = environment()
        self._unreadable = {file.path.stem for file in files if not file.is_readable}
        self._ours = {
            f"{path.stem}.{key}": variants
            for path in Content(packages=tuple(packages)).files("templates/*.yml")
            for key, variants in read_templates(path).items()
        }
        self._own: dict[str, list[_Variant]] = {}
        self._malformed: list[Fault] = []
        for file in files:
            for key, (_, node) in file.entries.items():
                items = node.value if isinstance(node, yaml.SequenceNode) else [node]
                variants = [self._variant(file.path, key, item) for item in items]
                self._own[f"{file.path.stem}.{key}"] = list(filter(None, variants))

    def faults(self, calls: Sequence[Call], tasks: Iterable[str]) -> Iterator[Fault]:
        yield from self._malformed
        asked: dict[str, list[Call]] = {}
        for call in calls:
            key = call.first_text or ""
            if (call.name in LINES and call.is_on_turn and key) or (
                call.name == "slot" and _KEY.fullmatch(key)
            ):
                asked.setdefault(key, []).append(call)
        for key, users in asked.items():
            if key in self._own or key in self._ours:
                yield from self._unfilled(key, [call for call in users if call.name in LINES])
            elif key.partition(".")[0] not in self._unreadable:
                yield from (Fault(it.path, it.node.lineno, self._missing(key)) for it in users)
        for key in self._own.keys() - asked.keys():
            yield from self._bad_override(key, is_task=key.partition(".")[0] in tasks)

    def refused(self, calls: Sequence[Call], allows: Callable[[str], bool]) -> Iterator[Fault]:
        lines = [variant for variants in self._own.values() for variant in variants]
        for call in (call for call in calls if call.name in (*VERBS, "slot", "acknowledge")):
            written = ((arg.lineno, wording_of(arg)) for arg in call.node.args)
            lines += [_Variant(call.path, number, text) for number, text in written if text]
        for each in lines:
            named = re.sub(r"{{\s*(?:user|bot)\s*}}", "Sam", each.text)
            text = re.sub(r"{%.*?%}", "", re.sub(r"{{.*?}}", "that", named))
            if text.strip() and not allows(text):
                problem = (
                    "the safety gate refuses this line, so it would never be spoken. Reword it, "
                    "or list an innocent phrase in knowledge/safety/words.yml."
                )
                yield Fault(each.path, each.line, problem, is_warning=True)

    def _variant(self, path: Path, key: str, node: yaml.Node) -> _Variant | None:
        problem = "YAML does not read this as text. Put all of it in double quotes"
        if isinstance(node, yaml.ScalarNode):
            try:
                self._jinja.from_string(node.value)
                return _Variant(path, line(node), node.value)
            except TemplateSyntaxError as error:
                problem = f"{str(error).rstrip('.')}. A value is written {{{{ name }}}}"
        self._malformed.append(Fault(path, line(node), f"{key}: {problem}."))
        return None

    def _needs(self, text: str) -> set[str]:
        tree = self._jinja.parse(text)
        guards = (it for it in tree.find_all((nodes.Filter, nodes.Test)))
        optional = {
            it.node.name
            for it in guards
            if isinstance(it, nodes.Filter | nodes.Test) and isinstance(it.node, nodes.Name)
            if it.name in ("default", "d", "defined", "undefined")
        }
        return meta.find_undeclared_variables(tree) - optional

    def _missing(self, key: str) -> str:
        if close := get_close_matches(key, [*self._own, *self._ours], 1, 0.85):
            return f"there is no template {key!r}. Did you mean {close[0]!r}?"
        file, _, name = key.rpartition(".")
        if not file:
            return f"there is no template {key!r}. Name its file too, as in 'garden.{key}'."
        return f"there is no template {key!r}. Add `{name}:` to templates/{file}.yml."

    def _unfilled(self, key: str, users: Sequence[Call]) -> Iterator[Fault]:
        """A variant may need what only some callers give, but each caller must fill one."""
        if not users or any(call.has_splat for call in users):
            return
        own = self._own.get(key)
        needs = [
            self._needs(it) for it in ([v.text for v in own] if own else self._ours.get(key, ()))
        ]
        ever_given = _ALWAYS_GIVEN.union(*(call.keywords for call in users))
        for variant, needed in zip(own or (), needs, strict=False):
            for name in sorted(needed - ever_given):
                close = get_close_matches(name, ever_given, 1)
                where = f"{users[0].path.name}, line {users[0].node.lineno}"
                fix = f"Did you mean {close[0]!r}?" if close else f"Pass {name}=... in {where}."
                yield Fault(variant.path, variant.line, f"{key} is never given {name!r}. {fix}")
        for call in users if needs else ():
            lacking = min((it - _ALWAYS_GIVEN - call.keywords.keys() for it in needs), key=len)
            for name in sorted(lacking & ever_given if own else lacking):
                problem = f"the template {key!r} needs {name!r}. Add {name}=... to this call."
                yield Fault(call.path, call.node.lineno, problem)
        is_given = all("user" in call.keywords for call in users)
        if own and not is_given and all("user" in needed for needed in needs):
            problem = f"{key} fails until the user gives a name. Add a variant without `user`."
            yield Fault(own[0].path, own[0].line, problem, is_warning=True)

    def _bad_override(self, key: str, is_task: bool) -> Iterator[Fault]:
        """What our code gives to one of our templates is judged by what that file's lines use."""
        stem, _, name = key.partition(".")
        files = (stem, *_OF_TASKS) if is_task else (stem,)
        ours = {k: lines for k, lines in self._ours.items() if k.partition(".")[0] in files}
        names = {k.partition(".")[2] for k in ours}
        variants = self._own[key]
        if name not in names:
            if variants and (close := get_close_matches(name, names, 1, 0.85)):
                problem = f"nothing asks for {key}. Did you mean {close[0]!r}?"
                yield Fault(variants[0].path, variants[0].line, problem, is_warning=True)
            return
        given = _ALWAYS_GIVEN.union(*(self._needs(it) for lines in ours.values() for it in lines))
        for variant in variants:
            for unknown in sorted(self._needs(variant.text) - given):
                problem = f"{key} is never given {unknown!r}. {did_you_mean(unknown, given)}"
                yield Fault(variant.path, variant.line, problem)
