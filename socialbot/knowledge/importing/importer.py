"""One import, from finding the files to the commit that makes it visible."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

from socialbot.content import Content
from socialbot.errors import ContentError
from socialbot.knowledge.importing import formats
from socialbot.knowledge.importing.markup import Markup
from socialbot.knowledge.index import Article, Collection, Index, Redirect, entries
from socialbot.knowledge.names import wikipedia_url

Progress: TypeAlias = Callable[[int, int], None]
"""Is told the bytes read and the bytes in all."""

_RECORDS_BETWEEN_REPORTS = 200


@dataclass(frozen=True)
class Outcome:
    collection: Collection
    changed: bool
    """False if the index already held just these articles, as `collection`."""
    other_files: list[Path]
    """Files in the folder that are of no kind that can be imported."""


@dataclass(frozen=True)
class Importer:
    index: Index
    content: Content
    base_url: str | None = None
    """With a title appended, the link to a record that gives none."""
    on_bad_record: Callable[[ContentError], None] | None = None
    """If given, a bad record is reported to it and skipped. Otherwise it ends the import."""

    def run(
        self, path: Path, name: str | None = None, progress: Progress = lambda done, total: None
    ) -> Outcome:
        """Import a file or folder. It replaces an earlier import of the same path or `name`."""
        files, other_files = _files(path)
        existing = self.index.collections()
        origin = str(path.resolve())
        name = name or _name_for(origin, existing)
        digest, articles, passages = hashlib.sha256(), 0, 0
        with self.index.draft(name) as draft:
            for entry in entries(self._read(path, files, digest.update, progress)):
                draft.add(entry)
                articles += entry.passage.lead
                passages += bool(entry.passage.text)
            if not passages:
                raise ContentError(path, "there are no articles in it.")
            collection = Collection(name, origin, articles, passages, digest.hexdigest())
            for other in existing:
                if other.digest == collection.digest:
                    return Outcome(other, False, other_files)
            draft.commit(collection)
        return Outcome(collection, True, other_files)

    def _read(
        self, root: Path, files: list[Path], note: Callable[[bytes], None], progress: Progress
    ) -> Iterator[Article | Redirect]:
        markup = Markup.load(self.content)
        done, total = 0, sum(path.stat().st_size for path in files)
        note((self.base_url or "").encode())
        for path in files:
            # Not the whole path: sources are shown to whoever talks to the bot.
            link = quote(path.relative_to(root).as_posix() if root.is_dir() else path.name)
            try:
                raw = path.open("rb")
            except OSError as error:
                raise ContentError(path, f"cannot be read ({error.strerror}).") from None
            with raw:
                for number, item in enumerate(formats.read(path, raw, markup)):
                    if number % _RECORDS_BETWEEN_REPORTS == 0:
                        progress(done + raw.tell(), total)
                    if isinstance(item, ContentError):
                        if not self.on_bad_record:
                            raise item
                        self.on_bad_record(item)
                    elif item:
                        note(repr(item).encode())
                        yield self._linked(item, link)
            done += path.stat().st_size
        progress(total, total)

    def _linked(self, item: Article | Redirect, link: str) -> Article | Redirect:
        if isinstance(item, Redirect) or item.url:
            return item
        url = wikipedia_url(item.title, self.base_url) if self.base_url else f"file:{link}"
        return replace(item, url=url)


def _files(path: Path) -> tuple[list[Path], list[Path]]:
    if path.is_file():
        return [path], []
    if not path.is_dir():
        raise ContentError(path, "there is no such file or folder.")
    visible = [
        file
        for file in sorted(path.rglob("*"))
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(path).parts)
    ]
    others = [file for file in visible if not formats.is_importable(file)]
    return list(filter(formats.is_importable, visible)), others


def _name_for(origin: str, existing: list[Collection]) -> str:
    for collection in existing:
        if collection.origin == origin:
            return collection.name
    stem, taken = formats.stem_of(Path(origin)), {collection.name for collection in existing}
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
