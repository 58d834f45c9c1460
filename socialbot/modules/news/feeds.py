"""Fetch the operator's RSS and Atom feeds, for all users at once and never with their words."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser
from io import BytesIO
from itertools import chain, zip_longest
from threading import Lock, Thread
from time import monotonic
from urllib.parse import urlsplit

from socialbot import sentences

log = logging.getLogger(__name__)

MAX_BYTES = 2_000_000
_FRESH_SECONDS = 600
_RETRY_SECONDS = 60
_STALE_SECONDS = 6 * 3600
"""While a feed is down, its last headlines are used for this long."""
_FETCH_SECONDS = 10
_MOST_ITEMS = 100
_LONGEST_MARKUP = 5000
_LONGEST_TITLE, _LONGEST_SUMMARY, _LONGEST_OUTLET = 35, 55, 8


@dataclass(frozen=True)
class Item:
    title: str
    summary: str
    outlet: str
    link: str
    """Empty unless it is http or https."""
    tags: str


class Feed:
    def __init__(self, url: str) -> None:
        self._url = url
        self._items: list[Item] = []
        self._expires = self._due = float("-inf")
        self._lock = Lock()
        self._fetching: Thread | None = None

    @property
    def items(self) -> list[Item]:
        return self._items if monotonic() < self._expires else []

    def refresh(self) -> Thread | None:
        """Start a fetch if one is due, and return it. One that is slow fills the cache later."""
        with self._lock:
            if monotonic() < self._due or (self._fetching and self._fetching.is_alive()):
                return None
            self._fetching = Thread(target=self._fetch, name="news feed", daemon=True)
            self._fetching.start()
            return self._fetching

    def _fetch(self) -> None:
        host = urlsplit(self._url).hostname or ""
        try:
            self._items = list(parse(_download(self._url), host))
            self._expires, self._due = monotonic() + _STALE_SECONDS, monotonic() + _FRESH_SECONDS
        except Exception as error:  # a feed may hold anything, and its address may hold a key
            cause = error if isinstance(error, _BadFeed) else type(error).__name__
            log.warning("The news feed at %s could not be read (%s).", host, cause)
            self._due = monotonic() + _RETRY_SECONDS


def headlines(feeds: Sequence[Feed], seconds: float) -> list[Item]:
    """The feeds take turns. This waits only for a feed with nothing cached, and only `seconds`."""
    until = monotonic() + seconds
    for feed, fetch in [(feed, feed.refresh()) for feed in feeds]:
        if fetch and not feed.items:
            fetch.join(max(0, until - monotonic()))
    return [item for item in chain(*zip_longest(*(feed.items for feed in feeds))) if item]


def parse(body: bytes, host: str) -> Iterator[Item]:
    import feedparser

    # Given bytes instead of a stream, feedparser would first try them as the name of a file.
    parsed = feedparser.parse(BytesIO(body), sanitize_html=False, resolve_relative_uris=False)
    if not parsed.entries:
        raise _BadFeed("it has no RSS or Atom entries")
    outlet = _text(parsed.feed, "title")
    outlet = outlet if 0 < len(outlet.split()) <= _LONGEST_OUTLET else host
    for entry in parsed.entries[:_MOST_ITEMS]:
        title, link = _text(entry, "title"), entry.get("link", "").strip()
        if 0 < len(title.split()) <= _LONGEST_TITLE:
            is_web = link.lower().startswith(("http://", "https://")) and link.isprintable()
            tags = " ".join(tag.get("term") or "" for tag in entry.get("tags", ()))
            summary = _opening(_text(entry, "summary"))
            yield Item(title, "" if summary == title else summary, outlet, link * is_web, tags)


class _BadFeed(ValueError):
    pass


def _download(url: str) -> bytes:
    import httpx2

    body, until = bytearray(), monotonic() + _FETCH_SECONDS
    # Uncompressed, so that the limit on size is also one on memory.
    headers = {"User-Agent": "socialbot", "Accept-Encoding": "identity"}
    with httpx2.stream(
        "GET", url, headers=headers, timeout=_FETCH_SECONDS, follow_redirects=True
    ) as reply:
        if not reply.is_success:
            raise _BadFeed(f"status {reply.status_code}")
        for chunk in reply.iter_raw():
            body += chunk
            if len(body) > MAX_BYTES:
                raise _BadFeed(f"it is over {MAX_BYTES:,} bytes")
            if monotonic() > until:
                raise _BadFeed(f"it took over {_FETCH_SECONDS} seconds")
    return bytes(body)


class _Text(HTMLParser):
    _INLINE = frozenset({"a", "b", "i", "em", "strong", "span"})

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append("" if tag in self._INLINE else " ")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:  # not within a script or a style
            self.pieces.append(data)


def _text(entry: Mapping[str, str], field: str) -> str:
    parser = _Text()
    parser.feed(entry.get(field, "")[:_LONGEST_MARKUP])
    parser.close()
    return "".join(filter(str.isprintable, " ".join("".join(parser.pieces).split())))


def _opening(text: str) -> str:
    """As many of the first two sentences as are short enough to say."""
    for count in (2, 1):
        if len((opening := " ".join(sentences(text)[:count])).split()) <= _LONGEST_SUMMARY:
            return opening
    return ""
