"""Turn one record of any format into an article, cut into passages."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from socialbot.knowledge.importing.markup import Markup
from socialbot.knowledge.index import Article
from socialbot.knowledge.names import wikipedia_url
from socialbot.knowledge.prose import is_finished, whole_sentences
from socialbot.text import clean, sentences

PASSAGE_LENGTH = 1500
_MAX_TITLE_LENGTH = 500

_LISTS_NAMESAKES = re.compile(
    r"\b(?:may|can|could|might|commonly|often|usually) (?:also )?(?:refers? to|mean|stand for)"
    r"(?:[^.]{0,40}:)?\s*$"
)
_CITATION = re.compile(
    r"↑|\b(?:Retrieved (?:on )?[\dA-Z]|Archived from the original|ISBN \d|doi:10\.)"
)
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadRecord(ValueError):
    """Says what is wrong with a record. The reader adds where it is."""


def from_fields(fields: Mapping[str, object], stripped: bool = False) -> Article | None:
    """A row of JSON Lines, WikiExtractor or parquet. `stripped` text has lost its templates."""
    title, text = _title(fields), _text(fields, "text", required=True)
    url = _text(fields, "url").strip()
    if is_disambiguation(title, text):
        return None
    if url.startswith("?curid="):  # WikiExtractor, given a dump with no site information
        url, stripped = wikipedia_url(title), True
    if stripped or "?curid=" in url:
        text = whole_sentences(text.lstrip().removeprefix(f"{title}\n"))
    aliases = fields.get("aliases") or []
    if not isinstance(aliases, list) or not all(isinstance(alias, str) for alias in aliases):
        raise BadRecord('"aliases" must be a list of names')
    popularity = fields.get("popularity") or 0.0
    if not isinstance(popularity, int | float) or not 0 <= popularity <= 1:
        raise BadRecord('"popularity" must be a number from 0 to 1')
    description = clean(_text(fields, "description"))
    return Article(title, passages(text), url, aliases, description, popularity=float(popularity))


def from_cirrus(page: Mapping[str, object], markup: Markup) -> Article | None:
    """A page of a CirrusSearch dump. Its text is one line, with the footnotes at the end."""
    title, text, lead = _title(page), _text(page, "text"), _text(page, "opening_text")
    templates = [str(name) for name in _list(page, "template")]
    if page["namespace"] != 0 or is_disambiguation(title, lead or text):
        return None
    if any(map(markup.disambiguates, templates)):
        return None
    if citation := _CITATION.search(text):
        kept = sentences(text[: citation.end()])[:-1]
        while kept and kept[-1].endswith(('".', ").")):  # the footnote's title, author and date
            kept.pop()
        text = " ".join(kept)
    body = text.partition(lead[-80:])[2] if lead and lead[-80:] in text else text
    aliases = [
        str(redirect.get("title", ""))
        for redirect in _list(page, "redirect")
        if isinstance(redirect, dict) and redirect.get("namespace") == 0
    ]
    views, wiki = page.get("popularity_score"), _text(page, "wiki").removesuffix("wiki") or "en"
    return Article(
        title,
        [*passages(whole_sentences(lead)), *passages(whole_sentences(body))],
        wikipedia_url(title, f"https://{wiki}.wikipedia.org/wiki/"),
        aliases,
        popularity=_popularity(views) if isinstance(views, float) and views > 0 else 0.0,
    )


def is_disambiguation(title: str, text: str) -> bool:
    opening = text.lstrip().removeprefix(f"{title}\n").lstrip()[:300].partition("\n")[0]
    lists = len(opening) < 300 and not is_finished(opening) and _LISTS_NAMESAKES.search(opening)
    return title.endswith("(disambiguation)") or bool(lists)


def passages(text: str) -> list[str]:
    """Pieces short enough to rank, cut between lines, or failing that between sentences."""
    text = text.strip()
    if len(text) <= PASSAGE_LENGTH:
        return [text] if text else []
    packed = [""]
    for piece in _pieces(text):
        if len(packed[-1]) + len(piece) > PASSAGE_LENGTH:
            packed.append("")
        packed[-1] += piece
    return list(filter(None, map(str.strip, packed)))


def _pieces(text: str) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        if len(line) <= PASSAGE_LENGTH:
            yield line
            continue
        for sentence in sentences(line):
            fits = len(sentence) < PASSAGE_LENGTH
            yield from (f"{part} " for part in ([sentence] if fits else wrap(sentence, 1000)))
        yield "\n"


def _popularity(share_of_views: float) -> float:
    """0 for one view in a billion, 1 for one in ten thousand."""
    return round(min(max((math.log10(share_of_views) + 9) / 5, 0.0), 1.0), 3)


def _title(fields: Mapping[str, object]) -> str:
    title = clean(_text(fields, "title", required=True))
    if not 0 < len(title) <= _MAX_TITLE_LENGTH:
        raise BadRecord(f'"title" must have from 1 to {_MAX_TITLE_LENGTH} characters')
    return title


def _text(fields: Mapping[str, object], name: str, required: bool = False) -> str:
    value = fields.get(name)
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATE.sub("", value)
    if name == "title" and type(value) is int:
        return str(value)
    if value is not None:
        raise BadRecord(f'"{name}" must be text')
    if required:
        raise BadRecord(f'"{name}" is missing')
    return ""


def _list(fields: Mapping[str, object], name: str) -> Sequence[object]:
    value = fields.get(name)
    return value if isinstance(value, list) else []
