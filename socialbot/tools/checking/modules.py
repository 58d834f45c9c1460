"""Faults that show only once a bot's modules stand side by side."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from socialbot.errors import did_you_mean
from socialbot.loading import Loaded
from socialbot.text import words
from socialbot.tools.checking.faults import Fault
from socialbot.tools.code import Call, name_of

_ALIKE = 0.9


def shared_examples(loaded: Loaded, trees: Mapping[Path, ast.Module]) -> Iterator[Fault]:
    embed, files = loaded.services.result().encoder.embed, loaded.own.files

    def line(module: str, example: str) -> int | None:
        nodes = ast.walk(trees[files[module]]) if files[module] in trees else ()
        found = (it.lineno for it in nodes if isinstance(it, ast.Constant) and it.value == example)
        return next(found, None)

    claims = [(name, text) for name, module in loaded.modules.items() for text in module.examples]
    own = [(name, text) for name, text in claims if name in files]
    builtin = {tuple(words(text)): name for name, text in claims if name not in loaded.own.modules}
    vectors = embed([text for _, text in own])
    for number, (name, text) in enumerate(own):
        if rival := builtin.get(tuple(words(text))):
            problem = (
                f"the built-in module {rival!r} also claims {text!r}. Yours takes it. "
                f"To switch the other off, add {rival} to disabled_modules."
            )
            yield Fault(files[name], line(name, text), problem, is_warning=True)
        likeness = vectors[:number] @ vectors[number]
        for (rival, theirs), alike in zip(own, likeness, strict=False):
            is_same = words(theirs) == words(text)
            if rival != name and (is_same or alike >= _ALIKE):
                where = f"{files[rival].name}, line {line(rival, theirs)}"
                problem = (
                    f"{name!r} and {rival!r} ({where}) both claim {text!r}. Keep it in one."
                    if is_same
                    else f"{text!r} is much like {theirs!r} of {rival!r} ({where}). Reword one."
                )
                yield Fault(files[name], line(name, text), problem, is_warning=not is_same)


def unknown_meanings(loaded: Loaded, calls: Sequence[Call]) -> Iterator[Fault]:
    broken = (path.stem for path in loaded.recipe.hidden if path.parent.name == "meanings")
    known = {*loaded.services.result().meanings, *broken}
    for call in calls:
        is_asked = call.is_on_turn and call.name in ("means", "surely_means", "meaning")
        if is_asked and (group := call.first_text) and group not in known:
            close = get_close_matches(group, sorted(known), 1)
            fix = f"Did you mean {close[0]!r}?" if close else "Add it, with examples by label."
            problem = f"there is no knowledge/meanings/{group}.yml. {fix}"
            yield Fault(call.path, call.node.lineno, problem)


def stray_hooks(trees: Mapping[Path, ast.Module]) -> Iterator[Fault]:
    """A form's `check_<slot>` that names no slot would silently never run."""
    for path, tree in trees.items():
        for form in (it for it in ast.walk(tree) if isinstance(it, ast.ClassDef)):
            if list(map(name_of, form.bases)) != ["Form"] or form.name.startswith("_"):
                continue
            slots = [name_of(it.target) or "" for it in form.body if isinstance(it, ast.AnnAssign)]
            used = {it.attr for it in ast.walk(form) if isinstance(it, ast.Attribute)}
            for method in (it for it in form.body if isinstance(it, ast.FunctionDef)):
                hook, _, slot = method.name.partition("_")
                if hook in ("check", "options") and slot not in slots and method.name not in used:
                    problem = f"{form.name} has no slot {slot!r}. {did_you_mean(slot, slots)}"
                    yield Fault(path, method.lineno, problem)
