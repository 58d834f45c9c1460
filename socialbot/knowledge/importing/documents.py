"""Read the user's own Markdown and text files."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from socialbot.knowledge.importing.records import passages
from socialbot.knowledge.index import Article
from socialbot.knowledge.prose import is_finished
from socialbot.text import clean

_FRONT_MATTER = re.compile(r"---\n(.*?\n)---\n", re.S)
_TITLE = re.compile(r"^title: *[\"']?(.+?)[\"']? *$", re.M | re.I)
_WRAPPED_LINE = 50


def from_text(name: str, text: str) -> Iterator[Article]:
    """A long line runs on into the next, as in text wrapped by hand. A short one ends there."""
    lines = [clean(line) for line in text.splitlines()]
    flowed = "".join(line + (" " if len(line) >= _WRAPPED_LINE else "\n") for line in lines)
    yield Article(_title_from(name), passages(flowed))


def from_markdown(name: str, text: str) -> Iterator[Article]:
    """One part of an article for each section, under the section's heading."""
    title = ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = given[1] if (given := _TITLE.search(front[1])) else ""
    sections: list[tuple[str, list[str]]] = [("", [])]
    columns: list[str] = []
    cells: list[str] = []
    for before, token in pairwise(MarkdownIt().enable("table").parse(text)):
        lines = sections[-1][1]
        if token.type == "thead_open":
            columns = []
        elif token.type == "tr_close" and cells:
            named = (
                f"{column}: {cell}" for column, cell in zip(columns, cells, strict=False) if cell
            )
            lines.append(", ".join(named) + ".")
            cells = []
        elif token.type != "inline":
            continue
        elif before.tag == "h1" and not title:
            title = _words(token)
        elif before.type == "heading_open":
            sections.append((_words(token), []))
        elif before.tag in ("th", "td"):
            (columns if before.tag == "th" else cells).append(_words(token))
        elif before.hidden and lines and lines[-1].endswith((":", ",")):  # a list's lead-in
            lines[-1] += f" {_words(token).rstrip('.,;')},"
        elif line := _words(token):
            lines.append(line)
    for heading, lines in sections:
        finished = (line if is_finished(line) else line.rstrip(",:") + "." for line in lines)
        yield Article(title or _title_from(name), passages("\n".join(finished)), section=heading)


def _words(inline: Token) -> str:
    parts = (
        child.content if child.type in ("text", "code_inline") else " " * ("break" in child.type)
        for child in inline.children or ()
    )
    return clean("".join(parts))


def _title_from(name: str) -> str:
    title = clean(re.sub(r"[-_]+", " ", name))
    return title[:1].upper() + title[1:] or name
