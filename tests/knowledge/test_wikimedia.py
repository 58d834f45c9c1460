"""Downloads and live look-ups, against local stand-ins for Wikimedia's servers."""

import bz2
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from typer.testing import CliRunner

from socialbot.channels.cli.knowledge import app
from socialbot.errors import SettingsError
from socialbot.knowledge.download import Downloader, DownloadError

SHARD = "simplewiki_content-20270101-00000.json.bz2"
PAGE = {"namespace": 0, "wiki": "simplewiki", "title": "Tarnwick", "text": "Tarnwick is a town."}


class Mirror:
    """The newest dump is unfinished. `cuts` says after how many bytes each reply dies."""

    def __init__(self, data, cuts=(), ranges=True):
        self.data, self.cuts, self.ranges, self.starts = data, list(cuts), ranges, []

    def __call__(self, request):
        links = {
            "/": ["../", "20270101/", "20270108/"],
            "/20270101/index_name=simplewiki_content/": [SHARD, "_SUCCESS"],
            "/20270108/index_name=simplewiki_content/": [SHARD],
        }
        if request.path in links:
            return 200, {}, "".join(f'<a href="{to}">' for to in links[request.path]).encode()
        if request.path != f"/20270101/index_name=simplewiki_content/{SHARD}":
            return 404, {}, b""
        start = int(request.headers["Range"][6:-1]) if self.ranges else 0
        self.starts.append(start)
        rest = self.data[start:]
        sent = rest[: self.cuts.pop(0)] if self.cuts else rest
        return 206 if self.ranges else 200, {"Content-Length": len(rest)}, sent


def test_get_downloads_the_newest_finished_dump_and_imports_it(serve, home, open_knowledge):
    url = serve(Mirror(bz2.compress(f'{{"index": {{}}}}\n{json.dumps(PAGE)}\n'.encode())))
    words = ["get", "simplewiki", "--mirror", url]
    result = CliRunner().invoke(app, words, env={"SOCIALBOT_HOME": str(home)})
    assert "as simplewiki" in result.stdout
    assert open_knowledge().facts("tarnwick")[0].source.is_wikipedia
    assert not list((home / "downloads").iterdir())


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_download_resumes_in_the_next_run(serve, tmp_path, ranges):
    mirror = Mirror(bytes(range(256)) * 1024, cuts=[131_072, 0, 0, 0, 0], ranges=ranges)
    downloader = Downloader("test", serve(mirror), pause=0)
    with pytest.raises(DownloadError, match="again to resume"):
        downloader.fetch("simplewiki", tmp_path)
    assert (downloader.fetch("simplewiki", tmp_path) / SHARD).read_bytes() == mirror.data
    assert mirror.starts[-1] == (131_072 if ranges else 0)


def test_a_wiki_with_no_dump_is_reported(serve, tmp_path):
    with pytest.raises(DownloadError, match="no finished dump of enwiki"):
        Downloader("test", serve(Mirror(b""))).fetch("enwiki", tmp_path)


@pytest.fixture
def api(serve):
    class Api:
        def __init__(self):
            self.asked, self.refusal = [], None
            self.settings = {"wikipedia_api": serve(self), "wikipedia_contact": "op@example.org"}

        def __call__(self, request):
            titles = parse_qs(urlsplit(request.path).query)["titles"][0].split("|")
            self.asked.append((titles[-1], request.headers["User-Agent"]))
            pages = {
                "Tarnwick": {
                    "extract": "Tarnwick is a fishing town. It was founded in 1204.",
                    "fullurl": "https://en.wikipedia.org/wiki/Tarnwick",
                },
                "Varnish Bay": {
                    "extract": "It has two senses.",
                    "pageprops": {"disambiguation": ""},
                },
            }
            found = [{"title": title, **pages.get(title, {"missing": True})} for title in titles]
            return self.refusal or (200, {}, json.dumps({"query": {"pages": found}}).encode())

    return Api()


def test_nothing_is_sent_unless_live_look_up_is_on(open_knowledge, api):
    assert open_knowledge(**api.settings).define("tarnwick") is None
    assert api.asked == []


def test_an_unknown_title_is_looked_up_once(load_bot, api):
    chat = load_bot(wikipedia_live=True, **api.settings).chat(seed=1)
    assert chat.say("tell me about tarnwick").sources[0].title == "Tarnwick"
    assert "1204" in chat.say("when was it founded").text
    assert chat.say("tell me about isaac newton").sources
    restarted = load_bot(wikipedia_live=True, **api.settings).chat(seed=1)
    assert "fishing town" in restarted.say("tell me about tarnwick").text
    [(title, agent)] = api.asked
    assert title == "Tarnwick"
    assert agent.endswith("(op@example.org)")


def test_missing_and_disambiguation_pages_are_remembered_as_nothing(open_knowledge, api):
    knowledge = open_knowledge(wikipedia_live=True, **api.settings)
    assert not any(knowledge.define(name) for name in ["varnish bay", "flurbington"] * 2)
    assert len(api.asked) == 2


@pytest.mark.parametrize(
    "refusal", [(429, {"Retry-After": 60}, b""), (200, {}, b'{"error": {"code": "maxlag"}}')]
)
def test_after_a_refusal_wikipedia_is_left_alone(open_knowledge, api, refusal):
    knowledge = open_knowledge(wikipedia_live=True, **api.settings)
    api.refusal = refusal
    assert not any(knowledge.define(name) for name in ["tarnwick", "flurbington"])
    assert len(api.asked) == 1


def test_live_look_up_needs_the_operators_contact(open_knowledge, api):
    with pytest.raises(SettingsError, match="wikipedia_contact"):
        open_knowledge(wikipedia_live=True, wikipedia_api=api.settings["wikipedia_api"])
