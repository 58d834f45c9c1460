"""An author's own knowledge: the bot's `knowledge/documents/`, or a store written in Python."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol
from urllib.parse import quote

from socialbot.content import Content
from socialbot.errors import StorageError
from socialbot.knowledge.embedded import EmbeddedIndex
from socialbot.knowledge.index import FORMAT, Entry, Passage
from socialbot.knowledge.names import name_key
from socialbot.models import built
from socialbot.text import clean, words


@dataclass(frozen=True)
class Document:
    """A paragraph or a few, in whole sentences. `title` and `url` reach `reply.sources`."""

    title: str
    text: str
    url: str = ""


class KnowledgeStore(Protocol):
    """Takes the place of the imported index. The bot still picks and words the answer."""

    def search(self, words: Sequence[str], limit: int) -> Iterable[Document]:
        """The documents that best match these lower-case words. Threads may share a store."""

    def titles(self) -> Iterable[str]:
        """Titles that users may name, as in "tell me about X". Read once, while the bot loads."""
        return ()


class OwnIndex:
    """A `KnowledgeStore`, read as an index is."""

    def __init__(self, store: KnowledgeStore) -> None:
        self._store = store
        self._titles = {name_key(title): title for title in getattr(store, "titles", tuple)()}

    def search(self, words: Sequence[str], limit: int, title: str | None = None) -> list[Passage]:
        return self._find(words, limit) if title is None else self.article(title, limit)

    def article(self, title: str, limit: int) -> list[Passage]:
        found = self._find(words(title), limit) if name_key(title) in self._titles else []
        return [passage for passage in found if passage.title == title]

    def named(self, keys: Sequence[str]) -> Mapping[str, Sequence[Passage]]:
        return {key: [Passage(self._titles[key])] for key in keys if key in self._titles}

    def near(self, key: str, limit: int) -> list[Entry]:
        return []

    def _find(self, words: Sequence[str], limit: int) -> list[Passage]:
        from socialbot.knowledge.importing.records import passages

        try:
            return [
                Passage(clean(found.title), text, found.url or f"store:{quote(found.title)}")
                for found in (self._store.search(words, limit) if words else ())
                for text in passages(found.text)
            ][:limit]
        except Exception as error:  # its message is left out, as it may quote the user
            name, cause = type(self._store).__name__, type(error).__name__
            raise StorageError(f"The knowledge store {name} failed with {cause}.") from error


def document_files(content: Content) -> list[Path]:
    folder = content.own("knowledge/documents")
    return sorted(filter(Path.is_file, folder.rglob("[!.]*"))) if folder else []


def open_documents(content: Content, cache: Path) -> EmbeddedIndex | None:
    """The index of `knowledge/documents/`, which is built again whenever a file there changes."""
    folder, files = content.own("knowledge/documents"), document_files(content)
    if not folder or not files:
        return None
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            digest.update(bytes(path.relative_to(folder)))
            digest.update(hashlib.file_digest(file, "sha256").digest())

    def build(into: Path) -> None:
        from socialbot.knowledge.importing import Importer

        Importer(EmbeddedIndex(into), content).run(folder)

    return EmbeddedIndex(built(cache / "documents" / f"v{FORMAT}-{digest.hexdigest()[:24]}", build))
