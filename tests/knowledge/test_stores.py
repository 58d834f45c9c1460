"""One suite for both stores. The Elasticsearch half runs where a server is given."""

import gzip
import json

import pytest

from socialbot import Content, ContentError
from socialbot.knowledge.importing import Importer

QUILLON = {
    "title": "Quillon Bridge",
    "text": "Quillon Bridge is a stone bridge over the Varn. It was designed by Odile Marchetti.",
    "url": "https://example.org/quillon",
    "aliases": ["Old Stone Span"],
    "popularity": 0.4,
}
TARN = {"title": "Tarnwick", "text": "Tarnwick is a fishing town known for smoked eels."}


@pytest.fixture
def store(open_knowledge, either_store):
    """Opened before anything is imported, as a running bot's is."""
    return open_knowledge(**either_store).store


@pytest.fixture
def add(import_rows, either_store):
    return lambda *rows, **options: import_rows(rows, **options, **either_store)


def titles(found):
    return [each.title for each in found]


def test_a_running_store_finds_what_is_imported(store, add):
    assert "Tarnwick" not in titles(store.search("tarnwick eels"))
    add(QUILLON, TARN)
    best = store.search("who designs quillon's bridges?")[0]
    assert (best.title, best.url) == ("Quillon Bridge", "https://example.org/quillon")
    assert not store.failing


def test_the_starter_articles_stay_beside_an_import(store, add):
    add(TARN)
    assert "Photosynthesis" in titles(store.search("photosynthesis"))


def test_headings_are_found_by_title_bare_title_or_alias_in_any_case(store, add):
    add(QUILLON, {"title": "Zéphyrin (ship)", "text": "Zéphyrin was a clipper."})
    found = store.headings(["quillon bridge", "OLD STONE-SPAN", "zephyrin", "quillon", "?"])
    assert {name: titles(headings) for name, headings in found.items()} == {
        "quillon bridge": ["Quillon Bridge"],
        "OLD STONE-SPAN": ["Quillon Bridge"],
        "zephyrin": ["Zéphyrin (ship)"],
    }
    assert found["quillon bridge"][0].popularity == 0.4


def test_of_many_namesakes_the_plain_title_and_then_the_popular_come_first(store, add):
    others = [{"title": f"Varn ({n})", "text": "A thing.", "popularity": n / 30} for n in range(30)]
    add(*others, {"title": "Varn", "text": "The Varn is a river."})
    assert titles(store.headings(["varn"])["varn"])[:3] == ["Varn", "Varn (29)", "Varn (28)"]


def test_a_misheard_or_misspelt_name_finds_its_article(store, add):
    add(QUILLON, TARN)
    assert titles(store.similar("tarn wik", 1)) == ["Tarnwick"]
    assert titles(store.similar("quilon bridge", 1)) == ["Quillon Bridge"]
    assert not store.similar("xqzzyv plumbus", 1)


def test_rows_with_one_title_are_one_article_in_order(store, add):
    parts = [{"title": "Tarnwick", "text": f"This is part {n}."} for n in range(12)]
    assert add(*parts).collection.articles == 1
    assert [each.text for each in store.article("Tarnwick", 3)] == [p["text"] for p in parts[:3]]


def test_a_search_can_keep_to_one_article(store, add):
    add(QUILLON, TARN)
    assert titles(store.search("stone bridge", title="Tarnwick")) == ["Tarnwick"]


def test_query_syntax_in_a_question_is_only_text(store, add):
    add(TARN)
    assert store.search('title:(tarnwick AND "eels~ [* TO *] \\')[0].title == "Tarnwick"
    assert store.search("") == []
    assert not store.failing


def test_importing_twice_adds_nothing_even_from_a_copy(store, add):
    assert add(QUILLON, TARN).changed
    assert not add(QUILLON, TARN).changed
    assert not add(QUILLON, TARN, file="copy.jsonl").changed
    assert [each.passages for each in store.imported.collections()] == [2]


def test_a_changed_file_replaces_its_earlier_import(store, add):
    add(QUILLON, TARN)
    add(TARN | {"text": "Tarnwick is a spa."})
    assert [each.text for each in store.article("Tarnwick")] == ["Tarnwick is a spa."]
    assert not store.headings(["quillon bridge"])


def test_another_file_of_the_same_name_replaces_nothing(store, add):
    add(QUILLON)
    assert add(TARN, file="elsewhere/articles.jsonl").collection.name == "articles-2"
    assert len(store.headings(["quillon bridge", "tarnwick"])) == 2


def test_removing_a_collection_leaves_the_others(store, add):
    add(QUILLON, file="bridges.jsonl")
    add(TARN, file="towns.jsonl")
    store.imported.remove("bridges")
    assert list(store.headings(["quillon bridge", "tarnwick"])) == ["tarnwick"]


def test_a_truncated_file_leaves_the_old_index_whole(store, add, tmp_path):
    add(TARN)
    rows = "".join(
        json.dumps({"title": f"Croft {n}", "text": "A farm."}) + "\n" for n in range(999)
    )
    (path := tmp_path / "articles.jsonl").write_bytes(gzip.compress(rows.encode())[:-200])
    with pytest.raises(ContentError, match="cut short"):
        Importer(store.imported, Content()).run(path)
    assert list(store.headings(["tarnwick", "croft 1"])) == ["tarnwick"]


def test_nothing_of_an_import_shows_until_all_of_it_does(store, add, tmp_path):
    add(TARN)
    (path := tmp_path / "articles.jsonl").write_text(json.dumps(QUILLON))
    seen = []

    def look(*_):
        seen.append(list(store.headings(["tarnwick", "quillon bridge"])))

    Importer(store.imported, Content()).run(path, progress=look)
    look()
    assert seen == [["tarnwick"], ["tarnwick"], ["quillon bridge"]]


def test_the_bot_answers_from_either_store(load_bot, add, either_store):
    chat = load_bot(**either_store).chat(seed=1)
    add(QUILLON, TARN)
    reply = chat.say("who designed quillon bridge")
    assert "Quillon Bridge was designed by Odile Marchetti." in reply.text
    assert [source.url for source in reply.sources] == ["https://example.org/quillon"]
    assert "Wikipedia" not in reply.text
