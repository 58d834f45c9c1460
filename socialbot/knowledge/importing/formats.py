"""Recognise a file by what it holds, and stream its articles."""

import bz2
import gzip
import html
import io
import json
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, TypeAlias, cast
from xml.etree import ElementTree

from mwparserfromhell.parser import ParserError

from socialbot.errors import ContentError
from socialbot.knowledge.importing import documents, records
from socialbot.knowledge.importing.markup import Markup
from socialbot.knowledge.importing.records import BadRecord
from socialbot.knowledge.index import Article, Redirect
from socialbot.knowledge.names import wikipedia_url
from socialbot.knowledge.prose import whole_sentences

Item: TypeAlias = Article | Redirect | ContentError | None
"""An error stands for one bad record, and None for a page that is not an article."""

MAX_RECORD_BYTES = 32_000_000

_COMPRESSED: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": lambda raw: gzip.GzipFile(fileobj=raw),
    b"BZh": bz2.BZ2File,
    b"\xfd7zXZ": lzma.LZMAFile,
}
_IMPORTABLE = re.compile(
    r"(?:.+\.(?:md|markdown|txt|jsonl|ndjson|parquet)|wiki_\d+)(?:\.(?:gz|bz2|xz))?"
    r"|.+\.(?:json|xml)[^.]*\.(?:gz|bz2|xz)",
    re.I,
)
_DOCUMENT = re.compile(r"(.+)\.(md|markdown|txt)(?:\.(?:gz|bz2|xz))?", re.I)
_DOC_TAG = re.compile(r'<doc [^>]*?url="(?P<url>[^"]*)" title="(?P<title>.*)">')
_LEFT_TAG = re.compile(r"</?[a-z]+\b[^<>]*>")
_BOM = b"\xef\xbb\xbf"


def is_importable(path: Path) -> bool:
    """Whether a file met in a folder is worth opening."""
    return bool(_IMPORTABLE.fullmatch(path.name))


def stem_of(path: Path) -> str:
    return re.sub(r"(?:\.[A-Za-z][A-Za-z0-9]{1,7}){1,2}$", "", path.name) or path.name


def read(path: Path, raw: io.BufferedReader, markup: Markup) -> Iterator[Item]:
    """Raises ContentError if the file as a whole is unknown, damaged or cut short."""
    try:
        magic = raw.peek(8)
        if magic.startswith(b"PAR1"):
            yield from _parquet(path, raw)
            return
        unpack = next((how for start, how in _COMPRESSED.items() if magic.startswith(start)), None)
        stream = io.BufferedReader(cast(io.RawIOBase, unpack(raw))) if unpack else raw
        start = stream.peek(200).removeprefix(_BOM).lstrip()
        document = _DOCUMENT.fullmatch(path.name)
        if start.startswith(b"<doc "):
            yield from _extracted(path, stream)
        elif start.startswith((b"<mediawiki", b"<?xml")):
            yield from _mediawiki(path, stream, markup)
        elif document and not start.startswith(b'{"'):
            parse = documents.from_text if document[2].lower() == "txt" else documents.from_markdown
            yield from parse(document[1], _whole(path, stream))
        elif start.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise ContentError(path, "this is not UTF-8 text. Save it as UTF-8.")
        elif start.startswith(b"{") or not start or re.search(r"\.(jsonl|ndjson)", path.name):
            yield from _json_lines(path, stream, markup)
        else:
            raise ContentError(
                path,
                "unknown format. Give JSON Lines (one object a line), a CirrusSearch or MediaWiki "
                "XML dump, parquet, WikiExtractor output, Markdown or text.",
            )
    except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
        raise ContentError(path, f"the file is damaged or cut short ({error}).") from error


def _whole(path: Path, stream: IO[bytes]) -> str:
    lines, size = [], 0
    for number, line in _lines(path, stream):
        if (size := size + len(line)) > MAX_RECORD_BYTES:
            raise _too_long(path, number)
        lines.append(line.rstrip("\r\n") + "\n")
    return "".join(lines)


def _too_long(path: Path, line: int) -> ContentError:
    return ContentError(path, f"a record may have {MAX_RECORD_BYTES // 10**6} MB at most.", line)


def _lines(path: Path, stream: IO[bytes]) -> Iterator[tuple[int, str]]:
    for number in count(1):
        if not (line := stream.readline(MAX_RECORD_BYTES)):
            return
        if len(line) == MAX_RECORD_BYTES:
            raise _too_long(path, number)
        try:
            yield number, line.removeprefix(_BOM).decode()
        except UnicodeDecodeError:
            raise ContentError(path, "this is not UTF-8 text. Save it as UTF-8.", number) from None


def _json_lines(path: Path, stream: IO[bytes], markup: Markup) -> Iterator[Item]:
    page_due = None
    for number, line in _lines(path, stream):
        if line.isspace():
            continue
        page_due = None
        try:
            row = json.loads(line)
            if not isinstance(row, dict):
                raise BadRecord("each line must be one object, with a title and a text")
            if row.keys() == {"index"}:
                page_due = number
            elif isinstance(row.get("namespace"), int):
                yield records.from_cirrus(row, markup)
            else:
                yield records.from_fields({key.strip().lower(): cell for key, cell in row.items()})
        except BadRecord as error:
            yield ContentError(path, f"{error}.", number)
        except (ValueError, RecursionError) as error:
            if not line.endswith("\n") and "Extra data" not in str(error):
                raise ContentError(path, "the file ends within a record.", number) from None
            cause = (
                f"{error.msg}, column {error.colno}"
                if isinstance(error, json.JSONDecodeError)
                else error
            )
            yield ContentError(path, f"not one JSON object on one line ({cause}).", number)
    if page_due:
        raise ContentError(path, "the file ends within a record.", page_due)


def _extracted(path: Path, stream: IO[bytes]) -> Iterator[Item]:
    opened, fields, body = 0, dict[str, str](), list[str]()
    for number, line in _lines(path, stream):
        if tag := _DOC_TAG.match(line):
            if opened:
                yield ContentError(path, "this <doc> is never closed.", opened)
            opened, fields, body = number, tag.groupdict(), []
        elif not line.startswith("</doc>"):
            body.append(_LEFT_TAG.sub("", html.unescape(line.rstrip("\r\n"))))
        elif opened:
            fields |= {"title": html.unescape(fields["title"]), "text": "\n".join([*body, ""])}
            try:
                yield records.from_fields(fields, stripped=True)
            except BadRecord as error:
                yield ContentError(path, f"{error}.", opened)
            opened = 0
    if opened:
        raise ContentError(path, "the file ends within a record.", opened)


def _mediawiki(path: Path, stream: IO[bytes], markup: Markup) -> Iterator[Item]:
    base = "https://en.wikipedia.org/wiki/"
    try:
        events = ElementTree.iterparse(stream, ("start", "end"))
        _, root = next(events)
        if not root.tag.endswith("mediawiki"):
            raise ContentError(path, "this XML is not a MediaWiki export.")
        for event, element in events:
            tag = element.tag.rpartition("}")[2] if event == "end" else ""
            if tag == "base" and element.text:
                base = element.text.rpartition("/")[0] + "/"
            elif tag == "page":
                try:
                    yield _page(element, base, markup)
                except (ParserError, RecursionError):
                    title = element.findtext("{*}title")
                    yield ContentError(path, f"the markup of the page {title!r} cannot be read.")
                root.clear()
    except ElementTree.ParseError as error:
        problem = f"the XML is damaged or cut short ({str(error).partition(':')[0]})."
        raise ContentError(path, problem, error.position[0]) from None


def _page(page: ElementTree.Element, base: str, markup: Markup) -> Item:
    title, revisions = page.findtext("{*}title"), page.findall("{*}revision")
    if not title or not revisions or page.findtext("{*}ns", "0") != "0":
        return None
    if (redirect := page.find("{*}redirect")) is not None:
        return Redirect(title, redirect.get("title", ""))
    text = markup.prose(revisions[-1].findtext("{*}text", ""))
    if records.is_disambiguation(title, text):
        return None
    return Article(title, records.passages(whole_sentences(text)), wikipedia_url(title, base))


def _parquet(path: Path, raw: IO[bytes]) -> Iterator[Item]:
    import pyarrow  # type: ignore[import-untyped]
    from pyarrow.parquet import ParquetFile  # type: ignore[import-untyped]

    try:
        batches = ParquetFile(raw, pre_buffer=False).iter_batches(256, use_threads=False)
        rows = (row for batch in batches for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            try:
                yield records.from_fields(row, ".wikipedia.org/" in str(row.get("url")))
            except BadRecord as error:
                yield ContentError(path, f"row {number}: {error}.")
    except pyarrow.ArrowException as error:
        raise ContentError(path, f"the file is damaged or cut short ({error}).") from error
