"""What a bot would silently pass over in its `knowledge/`: persona keys, and documents."""

import re
from collections.abc import Collection, Iterator
from dataclasses import fields
from pathlib import Path

import yaml

from socialbot.content import Content
from socialbot.errors import did_you_mean
from socialbot.knowledge.importing.formats import is_importable
from socialbot.knowledge.own import document_files
from socialbot.modules.persona.character import Character, Favourite, Question
from socialbot.tools.checking.faults import Fault
from socialbot.tools.checking.files import Yaml, line

_DOCUMENTS = (".md", ".markdown", ".txt", ".pdf", ".doc", ".docx", ".html")
_PLACEHOLDER = re.compile(r"{+([^{}]+)}+")


def unread_documents(folder: Path) -> Iterator[Fault]:
    ours = Content().file("knowledge")
    for path in document_files(Content(folder)):
        if not is_importable(path):
            problem = "this kind of file is not read. Save it as Markdown (.md) or text (.txt)."
            yield Fault(path, None, problem, is_warning=True)
    for path in sorted([*folder.glob("knowledge/*"), *folder.glob("documents")]):
        if path.is_dir():
            is_stray = path.name.lower() in ("documents", "document", "docs")
            is_stray = is_stray and path != folder / "knowledge/documents"
            problem = "this is not read. Make it knowledge/documents/."
        else:
            is_stray = path.suffix.lower() in _DOCUMENTS and path.stem.lower() != "readme"
            problem = "this is not read here. Move it to knowledge/documents/."
        if is_stray and not (ours / path.name).exists():
            yield Fault(path, None, problem, is_warning=True)


def persona_faults(folder: Path, packages: Collection[Path]) -> Iterator[Fault]:
    path = folder / "knowledge/persona.yml"
    if not path.is_file():
        return
    files = [
        Yaml.read(it) for it in Content(folder, tuple(packages)).files("knowledge/persona.yml")
    ]
    own = files[-1]
    keys = ["about", "style", *(field.name for field in fields(Character))]
    kinds = [key.value for file in files for key, _ in _pairs(file, "favourites")]
    for name, (number, node) in own.entries.items():
        if name not in keys:
            yield Fault(path, number, f"unknown key {name!r}. {did_you_mean(name, keys)}")
        elif name in ("questions", "opinions", "leanings"):
            given = ["name", *kinds, *["thing"] * (name == "leanings")]
            yield from _unknown_placeholders(path, node, given)
    for name, shape in (("favourites", Favourite), ("questions", Question)):
        keys = [field.name for field in fields(shape)]
        for _, entry in _pairs(own, name):
            for key, _ in entry.value if isinstance(entry, yaml.MappingNode) else ():
                if key.value not in keys:
                    problem = f"unknown key {key.value!r}. {did_you_mean(str(key.value), keys)}"
                    yield Fault(path, line(key), problem)


def _pairs(file: Yaml, name: str) -> list[tuple[yaml.Node, yaml.Node]]:
    _, node = file.entries.get(name, (0, None))
    return node.value if isinstance(node, yaml.MappingNode) else []


def _unknown_placeholders(path: Path, root: yaml.Node, given: list[str]) -> Iterator[Fault]:
    nodes, seen = [root], set[int]()
    while nodes:
        if id(node := nodes.pop()) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            nodes += [value for _, value in node.value]
        elif isinstance(node, yaml.SequenceNode):
            nodes += node.value
        else:
            for found in _PLACEHOLDER.finditer(node.value):
                if found[0][1:-1] not in given:
                    problem = (
                        f"{found[0]} would be spoken as it stands. "
                        "Write {name}, or a key of `favourites` in single braces."
                    )
                    yield Fault(path, line(node), problem)
