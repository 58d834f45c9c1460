"""The default index: tantivy, in a folder. One commit makes a whole import visible."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from pathlib import Path

import tantivy
from filelock import FileLock, Timeout
from tantivy import Document, Occur, Query

from socialbot.errors import StorageError
from socialbot.knowledge.index import (
    ENTRIES_A_NAME,
    TITLE_BOOST,
    Collection,
    Draft,
    Entry,
    Passage,
    slips,
)
from socialbot.knowledge.names import sound_key

_WRITER_BYTES = 256_000_000
_MAX_COLLECTIONS = 10_000


def stems(text: str) -> list[str]:
    """The words of a text as the index holds them."""
    return _analyzer().analyze(text)


@cache
def _analyzer() -> tantivy.TextAnalyzer:
    builder = tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple())
    for step in (
        tantivy.Filter.remove_long(40),
        tantivy.Filter.lowercase(),
        tantivy.Filter.ascii_fold(),
        tantivy.Filter.stopword("english"),
        tantivy.Filter.stemmer("english"),
    ):
        builder = builder.filter(step)
    return builder.build()


@cache
def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for field in ("text", "title_words"):
        builder.add_text_field(field, tokenizer_name="english", index_option="freq")
    for field in ("title", "names", "sounds", "collection", "kind"):
        builder.add_text_field(
            field, stored=field == "names", tokenizer_name="raw", index_option="basic"
        )
    builder.add_bytes_field("stored", stored=True)
    builder.add_unsigned_field("position", fast=True)
    builder.add_float_field("standing", fast=True)
    return builder.build()


class EmbeddedIndex:
    """Reads whatever was last committed, by this process or another. The folder need not exist."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._commit_file = folder / "meta.json"
        self._opened: tuple[tuple[int, int], tantivy.Searcher] | None = None

    def __str__(self) -> str:
        return str(self.folder)

    def search(self, words: Sequence[str], limit: int, title: str | None = None) -> list[Passage]:
        terms = list(dict.fromkeys(stems(" ".join(words))))
        # Only a flat union of terms lets tantivy skip the blocks that cannot reach the top.
        query = _any(
            *(_term("text", term) for term in terms),
            *(Query.boost_query(_term("title_words", term), TITLE_BOOST) for term in terms),
        )
        if title is not None:
            query = Query.boolean_query(
                [(Occur.Must, _term("title", title)), (Occur.Should, query)]
            )
        return [_passage(document) for document in self._find(query, limit)]

    def article(self, title: str, limit: int) -> list[Passage]:
        found = self._find(_term("title", title), limit, "position", tantivy.Order.Asc)
        return [_passage(document) for document in found]

    def passages(self, limit: int) -> list[Passage]:
        """The first passages of an index that holds one collection, in order."""
        found = self._find(Query.exists_query("position"), limit, "position", tantivy.Order.Asc)
        return [_passage(document) for document in found]

    def named(self, keys: Sequence[str]) -> Mapping[str, Sequence[Passage]]:
        if not (searcher := self._searcher()):
            return {}
        found = {
            key: self._find(_term("names", key), ENTRIES_A_NAME, "standing")
            for key in keys
            if searcher.doc_freq("names", key)
        }
        return {
            key: list(map(_passage, documents)) for key, documents in found.items() if documents
        }

    def near(self, key: str, limit: int) -> list[Entry]:
        sound = sound_key(key)
        query = _any(
            Query.boost_query(Query.fuzzy_term_query(_schema(), "names", key, slips(key)), 2),
            Query.fuzzy_term_query(_schema(), "sounds", sound, slips(sound)),
            Query.const_score_query(_term("sounds", sound), 1),
        )
        return [Entry(_passage(found), found["names"]) for found in self._find(query, limit)]

    def share(self, stem: str) -> float:
        """The fraction of passages that hold this stem."""
        searcher = self._searcher()
        return searcher.doc_freq("text", stem) / searcher.num_docs if searcher else 0.0

    def collections(self) -> list[Collection]:
        found = self._find(_term("kind", "collection"), _MAX_COLLECTIONS)
        return [Collection(**json.loads(document["stored"][0])) for document in found]

    @contextmanager
    def draft(self, name: str) -> Iterator[Draft]:
        with self._writer() as writer:
            writer.delete_documents_by_term("collection", name)
            yield _Draft(writer, name)

    def remove(self, name: str) -> None:
        with self._writer() as writer:
            writer.delete_documents_by_term("collection", name)
            writer.commit()

    @contextmanager
    def _writer(self) -> Iterator[tantivy.IndexWriter]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "writing.lock", timeout=0):
                index = tantivy.Index(_schema(), str(self.folder))
                index.register_tokenizer("english", _analyzer())
                writer = index.writer(_WRITER_BYTES, num_threads=2)
                try:
                    yield writer
                finally:
                    writer.rollback()
                    writer.garbage_collect_files()
                    writer.wait_merging_threads()
        except Timeout:
            raise StorageError(f"Another import is writing to {self.folder}.") from None
        except (OSError, ValueError) as error:  # tantivy raises ValueError for everything
            raise StorageError(f"Cannot write the index in {self.folder}: {error}") from error

    def _searcher(self) -> tantivy.Searcher | None:
        try:
            status = self._commit_file.stat()
        except FileNotFoundError:
            return None
        version = (status.st_ino, status.st_mtime_ns)
        if not self._opened or self._opened[0] != version:
            try:
                self._opened = version, tantivy.Index.open(str(self.folder)).searcher()
            except ValueError as error:
                raise StorageError(
                    f"The index in {self.folder} is damaged ({error}). Delete it and import again."
                ) from error
        return self._opened[1]

    def _find(
        self,
        query: Query,
        limit: int,
        by: str | None = None,
        order: tantivy.Order = tantivy.Order.Desc,
    ) -> list[Document]:
        if not (searcher := self._searcher()):
            return []
        found = searcher.search(query, limit, count=False, order_by_field=by, order=order)
        return [searcher.doc(address) for _, address in found.hits]


class _Draft:
    def __init__(self, writer: tantivy.IndexWriter, name: str) -> None:
        self._writer, self._name, self._position = writer, name, 0

    def add(self, entry: Entry) -> None:
        passage = entry.passage
        document = self._document(passage)
        if passage.text:
            self._position += 1
            document.add_unsigned("position", self._position)
            document.add_text("title", passage.title)
            document.add_text("title_words", passage.title)
            document.add_text("text", passage.searchable)
        if entry.names:
            document.add_float("standing", entry.standing)
            for name in entry.names:
                document.add_text("names", name)
            for sound in entry.sounds:
                document.add_text("sounds", sound)
        self._writer.add_document(document)

    def commit(self, collection: Collection) -> None:
        document = self._document(asdict(collection))
        document.add_text("kind", "collection")
        self._writer.add_document(document)
        self._writer.commit()

    def _document(self, stored: object) -> Document:
        document = Document()
        document.add_text("collection", self._name)
        document.add_bytes("stored", json.dumps(stored).encode())
        return document


def _term(field: str, value: str) -> Query:
    return Query.term_query(_schema(), field, value, "freq")


def _any(*queries: Query) -> Query:
    return Query.boolean_query([(Occur.Should, query) for query in queries])


def _passage(document: Document) -> Passage:
    return Passage(*json.loads(document["stored"][0]))
