"""A knowledge store of your own. This one is a list; yours might query a database."""

from collections.abc import Iterable, Sequence

from socialbot import Document, KnowledgeStore

SHELF = [
    Document(
        "Harbour Light",
        "The Harbour Light is a lighthouse on the north pier. The Harbour Light was built in 1871.",
        "https://example.org/harbour-light",
    ),
]


class Shelf(KnowledgeStore):
    def search(self, words: Sequence[str], limit: int) -> Iterable[Document]:
        return [each for each in SHELF if any(word in each.text.lower() for word in words)][:limit]

    def titles(self) -> Iterable[str]:
        return [each.title for each in SHELF]
