"""Turn wikitext into prose, leaving a mark wherever words could not be recovered."""

import re
from fnmatch import translate
from functools import cached_property
from typing import Self

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode
from pydantic import BaseModel

from socialbot.content import Content, read_yaml
from socialbot.knowledge.prose import HOLE

_QUIET_TAGS = {"ref", "references", "table", "gallery", "timeline", "imagemap", "blockquote"}
_FORMULA_TAGS = {"math", "chem", "ce", "score", "hiero", "syntaxhighlight", "source", "pre"}
_LIST_ITEM = "\x00"
_BLOCK = "\x01"
_BLOCK_AT_EDGE = re.compile(rf"^[\s{_BLOCK}]+(?=[A-Z\"]|$)|(?<=[.!?\"])[{_BLOCK}]+")
_REFERENCE = re.compile(r"<ref\b[^<>]*/>|<ref\b[^<>]*>(?:(?!<ref\b).)*?</ref\s*>", re.S | re.I)
_EMPHASIS = re.compile(r"'{2,5}|__[A-Z]+__")
_NUMBER = re.compile(r"[-−]?[\d,.]+")
_ARGUMENT = re.compile(r"\{(\d)\}")


class Markup(BaseModel):
    """The rules in `knowledge/answering/markup.yml`."""

    silent: list[str]
    inline: dict[str, str]
    measures: list[str]
    range_words: list[str]
    unit_names: dict[str, str]
    disambiguation: list[str]
    hidden_links: list[str]
    back_matter: list[str]

    @classmethod
    def load(cls, content: Content) -> Self:
        return read_yaml(content.file("knowledge/answering/markup.yml"), cls)

    def disambiguates(self, template: str) -> bool:
        return bool(self._disambiguation.match(_plain(template).removeprefix("template:")))

    def prose(self, wikitext: str) -> str:
        """An article's paragraphs, one a line. A disambiguation page has none."""
        code = mwparserfromhell.parse(_REFERENCE.sub("", wikitext), skip_style_tags=True)
        if any(self.disambiguates(str(node.name)) for node in code.ifilter_templates(False)):
            return ""
        lines = [_BLOCK_AT_EDGE.sub("", line) for line in self._render(code).split("\n")]
        kept = ["" if line.startswith((_LIST_ITEM, "|", "!", "{|")) else line for line in lines]
        text = _EMPHASIS.sub("", "\n".join(kept)).replace(_BLOCK, HOLE).replace(_LIST_ITEM, "")
        return "\n".join(" ".join(block.split()) for block in re.split(r"\n\s*\n", text))

    @cached_property
    def _silent(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.silent)))

    @cached_property
    def _disambiguation(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.disambiguation)))

    def _render(self, code: Wikicode) -> str:
        parts = []
        for node in code.nodes:
            if isinstance(node, nodes.Heading) and _plain(str(node.title)) in self.back_matter:
                break
            parts.append(self._node(node))
        return "".join(parts)

    def _node(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                return str(node.value)
            case nodes.Wikilink():
                if _plain(str(node.title)).partition(":")[0] in self.hidden_links:
                    return ""
                return self._render(node.text or node.title).lstrip(":")
            case nodes.ExternalLink():
                return self._render(node.title) if node.title else "" if node.brackets else HOLE
            case nodes.HTMLEntity():
                return str(node.normalize())
            case nodes.Template():
                return self._template(node)
            case nodes.Tag():
                return self._tag(node)
            case nodes.Heading():
                return "\n\n"
        return ""

    def _tag(self, tag: nodes.Tag) -> str:
        name = _plain(str(tag.tag))
        if name in ("li", "dt", "dd"):
            return _LIST_ITEM
        if name in _QUIET_TAGS:
            return ""
        if name in _FORMULA_TAGS or name == "sup":  # flattened, ten to the sixth would read 106
            return "2" if str(tag.contents) == "2" else HOLE
        return self._render(tag.contents) if tag.contents else " "

    def _template(self, template: nodes.Template) -> str:
        name = _plain(str(template.name))
        if name in self.measures or name in self.inline:
            given = [self._render(arg.value).strip() for arg in template.params if not arg.showkey]
            if name in self.measures:
                return self._measure(given)
            wording = self.inline[name]
            if str(template.name)[0].isupper():
                wording = wording.capitalize()
            arguments = dict(enumerate(given, 1))
            return _ARGUMENT.sub(lambda place: arguments.get(int(place[1]), HOLE), wording)
        return "" if self._silent.match(name) else _BLOCK

    def _measure(self, given: list[str]) -> str:
        length = 3 if len(given) > 3 and given[1] in self.range_words else 1
        amount, (unit, *rest) = given[:length], [*given[length:], ""]
        compound = len(rest) > 2 and _NUMBER.fullmatch(rest[0])  # such as 6|ft|2|in
        if compound or unit not in self.unit_names or not _NUMBER.fullmatch(amount[-1]):
            return HOLE
        return " ".join([*amount, self.unit_names[unit]])


def _plain(name: str) -> str:
    return name.strip().lower().replace("_", " ")
