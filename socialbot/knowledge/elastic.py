"""An index on an Elasticsearch or OpenSearch cluster, through the REST calls that they share.

Each collection is an index of its own. One alias names those that are complete.
"""

import json
import re
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict

from socialbot.errors import SettingsError, StorageError
from socialbot.knowledge.cluster import Cluster
from socialbot.knowledge.index import (
    ENTRIES_A_NAME,
    FORMAT,
    TITLE_BOOST,
    Collection,
    Draft,
    Entry,
    Passage,
    slips,
)
from socialbot.knowledge.names import sound_key
from socialbot.settings import Settings

_BULK_BYTES = 5_000_000
_ABANDONED_AFTER_SECONDS = 7 * 24 * 3600
_WORDS = {"type": "text", "analyzer": "english", "index_options": "freqs"}
_NEW_INDEX = {
    "settings": {"auto_expand_replicas": "0-1", "refresh_interval": "-1"},
    "mappings": {
        "dynamic": False,
        "_source": {"includes": ["stored", "names"]},
        "properties": {
            "text": _WORDS,
            "title_words": _WORDS,
            "title": {"type": "keyword"},
            "names": {"type": "keyword"},
            "sounds": {"type": "keyword"},
            "position": {"type": "long"},
            "standing": {"type": "float"},
        },
    },
}


class ElasticIndex:
    def __init__(self, settings: Settings) -> None:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,99}", settings.elasticsearch_index):
            raise SettingsError("elasticsearch_index may hold only a-z, 0-9, '-', '_' and '.'.")
        self._cluster = Cluster(settings)
        self._alias = f"{settings.elasticsearch_index}-v{FORMAT}"

    def __str__(self) -> str:
        return f"{self._alias} on {self._cluster.where}"

    def search(self, words: Sequence[str], limit: int, title: str | None = None) -> list[Passage]:
        text = " ".join(words)
        query: dict[str, object] = {
            "should": [
                {"match": {"text": text}},
                {"match": {"title_words": {"query": text, "boost": TITLE_BOOST}}},
            ]
        }
        if title is not None:
            query["filter"] = {"term": {"title": title}}
        return [entry.passage for entry in self._find({"bool": query}, limit)]

    def article(self, title: str, limit: int) -> list[Passage]:
        found = self._find({"term": {"title": title}}, limit, {"position": "asc"})
        return [entry.passage for entry in found]

    def named(self, keys: Sequence[str]) -> Mapping[str, Sequence[Passage]]:
        named: dict[str, list[Passage]] = {}
        limit, wanted = min(ENTRIES_A_NAME * len(keys), 10_000), set(keys)
        for entry in self._find({"terms": {"names": list(keys)}}, limit, {"standing": "desc"}):
            for name in entry.names:
                if name in wanted and len(named.setdefault(name, [])) < ENTRIES_A_NAME:
                    named[name].append(entry.passage)
        return named

    def near(self, key: str, limit: int) -> list[Entry]:
        sound = sound_key(key)
        should = [
            {"fuzzy": {"names": {"value": key, "fuzziness": slips(key), "boost": 2}}},
            {"fuzzy": {"sounds": {"value": sound, "fuzziness": slips(sound)}}},
        ]
        return self._find({"bool": {"should": should}}, limit)

    def collections(self) -> list[Collection]:
        return list(self._live().values())

    @contextmanager
    def draft(self, name: str) -> Iterator[Draft]:
        self._delete_abandoned()
        index = f"{self._alias}-{int(time.time())}-{uuid.uuid4().hex[:8]}"
        self._cluster.write("PUT", f"/{index}", _NEW_INDEX)
        draft = _Draft(self, self._cluster, index)
        try:
            yield draft
        finally:
            if not draft.offered:
                with suppress(StorageError):
                    self._cluster.write("DELETE", f"/{index}")

    def remove(self, name: str) -> None:
        self.swap(name, None)

    def swap(self, name: str, index: str | None) -> None:
        """In one step, drop the collection of that name and put `index` in its place."""
        actions: list[object] = [{"add": {"index": index, "alias": self._alias}}] if index else []
        for old, collection in self._live().items():
            if collection.name == name:
                actions.append({"remove_index": {"index": old}})
        if actions:
            self._cluster.write("POST", "/_aliases", {"actions": actions})

    def _live(self) -> dict[str, Collection]:
        indexes = self._cluster.write("GET", f"/{self._alias}/_mapping?ignore_unavailable=true")
        return {name: Collection(**about["mappings"]["_meta"]) for name, about in indexes.items()}

    def _delete_abandoned(self) -> None:
        """Indexes that a killed import left. A younger one may still be being written."""
        for index, about in self._cluster.write("GET", f"/{self._alias}-*/_alias").items():
            started = index.removeprefix(f"{self._alias}-").partition("-")[0]
            old = started.isdigit() and time.time() - int(started) > _ABANDONED_AFTER_SECONDS
            if old and not about["aliases"]:
                self._cluster.write("DELETE", f"/{index}")

    def _find(self, query: object, limit: int, order: object = "_score") -> list[Entry]:
        body = {"query": query, "size": limit, "sort": [order], "track_total_hits": False}
        # Without shared term statistics, a small collection's passages would always lose.
        options = "ignore_unavailable=true&search_type=dfs_query_then_fetch"
        hits = self._cluster.read(f"/{self._alias}/_search?{options}", body)["hits"]["hits"]
        sources = (hit["_source"] for hit in hits)
        return [Entry(Passage(*json.loads(s["stored"])), s.get("names", ())) for s in sources]


class _Draft:
    def __init__(self, owner: ElasticIndex, cluster: Cluster, index: str) -> None:
        self._owner, self._cluster, self._index = owner, cluster, index
        self._batch = bytearray()
        self._position = 0
        self.offered = False
        """Once true the index may be live, even if the reply to the swap was lost."""

    def add(self, entry: Entry) -> None:
        passage = entry.passage
        self._position += 1
        document: dict[str, object] = {"stored": json.dumps(passage)}
        if passage.text:
            document |= {"title": passage.title, "title_words": passage.title}
            document |= {"text": passage.searchable, "position": self._position}
        if entry.names:
            document |= {"names": entry.names, "sounds": entry.sounds, "standing": entry.standing}
        # With its own id, a document is stored once even if its batch is sent twice.
        action = {"index": {"_id": str(self._position)}}
        self._batch += f"{json.dumps(action)}\n{json.dumps(document)}\n".encode()
        if len(self._batch) > _BULK_BYTES:
            self._flush()

    def commit(self, collection: Collection) -> None:
        self._flush()
        self._cluster.write("PUT", f"/{self._index}/_mapping", {"_meta": asdict(collection)})
        self._cluster.write("POST", f"/{self._index}/_refresh")
        self.offered = True
        self._owner.swap(collection.name, self._index)

    def _flush(self) -> None:
        if not self._batch:
            return
        path = f"/{self._index}/_bulk?filter_path=items.*.error"
        if failed := self._cluster.write("POST", path, bytes(self._batch)).get("items"):
            reason = failed[0]["index"]["error"].get("reason")
            raise StorageError(f"The cluster refused {len(failed)} passages: {reason}")
        self._batch.clear()
