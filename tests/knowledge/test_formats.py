import bz2
import gzip
import json
import lzma
from xml.sax.saxutils import escape

import pyarrow
import pyarrow.parquet
import pytest
from typer.testing import CliRunner

from socialbot import Content, ContentError, SocialbotError
from socialbot.channels.cli.knowledge import app
from socialbot.errors import StorageError
from socialbot.knowledge.importing import Importer
from socialbot.knowledge.importing.markup import Markup
from socialbot.knowledge.prose import whole_sentences

TARN = json.dumps({"title": "Tarnwick", "text": "Tarnwick is a town."})


@pytest.fixture
def knowledge(open_knowledge):
    return open_knowledge()


@pytest.fixture
def load(knowledge, tmp_path):
    def run(name, data, **options):
        (path := tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return Importer(knowledge.store.imported, Content(), **options).run(path)

    return run


def texts(knowledge, title):
    return [fact.text for fact in knowledge.facts(title)]


def dump(*pages):
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><siteinfo>'
        "<base>https://simple.wikipedia.org/wiki/Main_Page</base></siteinfo>\n"
        f"{''.join(pages)}</mediawiki>"
    )


def page(title, text="", redirect=None, namespace=0):
    pointer = f'<redirect title="{redirect}"/>' if redirect else ""
    revision = f"<revision><text>{escape(text)}</text></revision>"
    return f"<page><title>{title}</title><ns>{namespace}</ns>{pointer}{revision}</page>\n"


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_json_lines_are_read_as_windows_saves_them_however_packed(load, knowledge, pack):
    load("export", pack(b'\xef\xbb\xbf\r\n{"Title": "Tarnwick", "Text": "It opens at 9"}\r\n\r\n'))
    assert knowledge.store.article("Tarnwick")[0].text == "It opens at 9"


def test_mediawiki_xml_keeps_articles_and_redirects_only(load, knowledge):
    pages = dump(
        page("Eel Town", redirect="Tarnwick"),
        page("Nowhere Town", redirect="Missing"),
        page("Tarnwick", "{{Infobox town|a=b}}\n'''Tarnwick''' is a [[town|fishing town]]."),
        page("Varn", "'''Varn''' is a name.\n{{disambiguation}}"),
        page("Talk:Tarnwick", "I disagree with this.", namespace=1),
    )
    assert load("dump.xml.bz2", bz2.compress(pages.encode())).collection.articles == 1
    assert list(knowledge.store.headings(["eel town", "nowhere town", "varn"])) == ["eel town"]
    [fact] = knowledge.facts("eel town")
    assert fact.text == "Tarnwick is a fishing town."
    assert fact.source.url == "https://simple.wikipedia.org/wiki/Tarnwick"


@pytest.mark.parametrize(
    ("wikitext", "prose"),
    [
        ("It is {{convert|12|km|mi}} long.", "It is 12 km long."),
        ("It is {{convert|6|ft|2|in|m}} tall. It is red.", "It is red."),
        ("It is red. It has {{Population|x}} people. It is old.", "It is red. It is old."),
        ("It is red. {{Mayor|x}} runs it.", "It is red."),
        ("Varn ({{IPA|va:n}}; born 1901) sang.", "Varn (born 1901) sang."),
        ("It is red.<ref>{{cite web|url=x}}</ref>{{cn}} It is old.", "It is red. It is old."),
        ("Its area is <math>x^2</math> here. It is old.", "It is old."),
        ("[[File:A.jpg|thumb|A [[view]] of it.]]It is old.<!-- Or not. -->", "It is old."),
        ("== Past ==\nIt is old.\n* An item.\n{|\n| A cell.\n|}", "It is old."),
        ("It is old.\n== References ==\nA book about it.", "It is old."),
        ("{{As of|2020}}, it is&nbsp;red.", "As of 2020, it is red."),
    ],
)
def test_markup_goes_and_no_sentence_keeps_a_hole(wikitext, prose):
    assert whole_sentences(Markup.load(Content()).prose(wikitext)) == prose


def test_cirrus_gives_aliases_and_popularity_but_no_footnotes(load, knowledge):
    lead = "Tarnwick is a town."
    pages = [
        {
            "namespace": 0,
            "wiki": "simplewiki",
            "title": "Tarnwick",
            "opening_text": lead,
            "text": f'For the ship, see Tarn. {lead} It has a pier. "Piers". Retrieved 2 May 2020.',
            "redirect": [{"namespace": 0, "title": "Eel Town"}, {"namespace": 2, "title": "Me"}],
            "popularity_score": 1e-5,
        },
        {"namespace": 0, "title": "Varn", "text": "A name.", "template": ["Template:Disambig"]},
        {"namespace": 4, "title": "Rules", "text": "Be kind to all."},
    ]
    lines = (json.dumps(row) + "\n" for each in pages for row in ({"index": {"_id": "1"}}, each))
    assert load("cirrus.json", "".join(lines)).collection.articles == 1
    assert knowledge.store.headings(["eel town"])["eel town"][0].popularity == 0.8
    passages = knowledge.store.article("Tarnwick")
    assert [each.text for each in passages] == [lead, "It has a pier."]
    assert passages[0].url == "https://simple.wikipedia.org/wiki/Tarnwick"


STRIPPED = "Tarnwick (; ) is a town. It lies  from the sea. It has an area of .\n\nHistory\n"


def test_wikiextractor_documents_lose_their_holes_and_empty_pages(load, knowledge):
    url = "https://en.wikipedia.org/wiki?curid=1"
    text = f'<doc id="1" url="{url}" title="Tarnwick">\nTarnwick\n\n{STRIPPED}</doc>\n'
    text += '<doc id="2" url="?curid=2" title="Varn">\nVarn\n\n</doc>\n'
    assert load("wiki_00", text).collection.articles == 1
    assert knowledge.store.article("Tarnwick")[0].text == "Tarnwick is a town."


def test_parquet_loses_its_holes_and_disambiguation_pages(load, knowledge):
    rows = [
        {"url": "https://en.wikipedia.org/wiki/Tarnwick", "title": "Tarnwick", "text": STRIPPED},
        {
            "url": "https://en.wikipedia.org/wiki/V",
            "title": "V",
            "text": "V may refer to:\nA river.",
        },
    ]
    pyarrow.parquet.write_table(
        pyarrow.Table.from_pylist(rows), sink := pyarrow.BufferOutputStream()
    )
    data = sink.getvalue().to_pybytes()
    assert load("train.parquet", data).collection.articles == 1
    assert knowledge.store.article("Tarnwick")[0].text == "Tarnwick is a town."
    with pytest.raises(ContentError, match="cut short"):
        load("train.parquet", data[:-30])


def test_a_folder_of_markdown_and_text(knowledge, tmp_path):
    (folder := tmp_path / "notes" / "shop").mkdir(parents=True)
    (folder / "faq.md").write_text(
        "# Pelly's Cycles\n\nWe **mend** [bikes](https://example.org).\n\n```\nrm -r\n```\n\n"
        "## Brands\n\nWe stock:\n\n- Arvo\n- Brill\n\n"
        "## Prices\n\n| Job | Price |\n|---|---|\n| Puncture | £8 |\n"
    )
    (folder / "lost_property.txt").write_text(
        "Anything left in the shop is kept behind the counter for ninety\r\ndays.\r\n"
    )
    (folder / "logo.png").write_bytes(b"\x89PNG")
    outcome = Importer(knowledge.store.imported, Content()).run(tmp_path / "notes")
    assert [file.name for file in outcome.other_files] == ["logo.png"]
    assert texts(knowledge, "pellys cycles") == [
        "We mend bikes.",
        "We stock: Arvo, Brill.",
        "Job: Puncture, Price: £8.",
    ]
    assert texts(knowledge, "lost property")[0].endswith("for ninety days.")
    assert knowledge.answer("how much is a puncture").source.url == "file:shop/faq.md"


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("a.jsonl", f'{TARN}\n{{"title": "B"}}\n', 'line 2: "text" is missing'),
        ("a.jsonl", f'{TARN}\n\n{{"title": [], "text": ""}}\n', 'line 3: "title" must be text'),
        ("a.jsonl", f"{TARN}\nnot json\n", "line 2: not one JSON object"),
        ("a.jsonl", f"{TARN}\n{'[' * 100_000}\n", "line 2: not one JSON object"),
        ("a.jsonl", f"{TARN}\n{TARN[:20]}", "line 2: the file ends within a record"),
        ("a.jsonl", f'{TARN}\n{{"index": {{}}}}\n', "line 2: the file ends within a record"),
        ("a.jsonl", TARN.encode() + b'\n{"title": "\xe9"}\n', "line 2: this is not UTF-8"),
        ("a.jsonl", "", "no articles"),
        ("a.xml", dump(page("A", "It is old."))[:-20], "line 2: the XML is damaged or cut short"),
        ("wiki_00", '<doc id="1" url="" title="A">\nIt is', "line 1: the file ends within"),
        ("a.csv", "title,text\n", "unknown format"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_file_is_refused_with_its_place(load, knowledge, name, data, problem):
    with pytest.raises(ContentError, match=problem):
        load(name, data)
    assert knowledge.store.imported.collections() == []


def test_bad_records_can_be_skipped_but_not_a_cut_off_end(load):
    skipped = []
    assert load("a.jsonl", f"[1]\n{TARN}\n", on_bad_record=skipped.append).collection.articles == 1
    assert "line 1" in str(*skipped)
    with pytest.raises(ContentError, match="ends within a record"):
        load("a.jsonl", f"{TARN}\n{TARN[:20]}", on_bad_record=skipped.append)


def test_only_one_import_writes_at_a_time(load, knowledge):
    with knowledge.store.imported.draft("other"), pytest.raises(StorageError, match="Another"):
        load("a.jsonl", TARN)
    assert load("a.jsonl", TARN).changed


def test_the_commands_import_search_list_and_remove(tmp_path, home):
    def run(*words):
        env = {"SOCIALBOT_HOME": str(home)}
        return CliRunner().invoke(app, words, env=env, catch_exceptions=False).stdout

    (path := tmp_path / "towns.jsonl").write_text(TARN)
    assert "as towns" in run("import", str(path), "--base-url", "https://example.org/wiki/")
    assert run("search", "tarnwick").startswith("Tarnwick <https://example.org/wiki/Tarnwick>")
    assert "towns: 1 article, 1 passage" in run("status")
    with pytest.raises(SocialbotError, match="Did you mean 'towns'"):
        run("remove", "town")
    run("remove", "towns")
    assert run("search", "tarnwick") == "Nothing matches.\n"
