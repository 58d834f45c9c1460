import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from socialbot import Bot, SocialbotError
from socialbot.modules.news.feeds import MAX_BYTES, Feed, headlines

RSS = b"""<?xml version="1.0"?><rss version="2.0"><channel><title>Harbour Post</title>
<item><title>Library &lt;b&gt;extends&lt;/b&gt; its hours</title><link>https://example.org/1</link>
<description><![CDATA[<p>It now opens on Sundays.</p><script>alert(1)</script>]]></description>
</item>
<item><title>Twelve dead after earthquake</title><link>javascript:alert(1)</link>
<description>Rescuers are still searching.</description></item>
</channel></rss>"""
ATOM = b"""<feed xmlns="http://www.w3.org/2005/Atom"><title>Sky Notes</title>
<entry><title>New comet visible this week</title><link href="http://example.org/comet"/>
<category term="space"/></entry></feed>"""
PAGES = {"/rss": RSS, "/atom": ATOM, "/junk": b"\x00\xff<html>", "/huge": RSS + b" " * MAX_BYTES}


@pytest.fixture(scope="module")
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            running.asked.append(f"{self.path} {self.headers}")
            if self.path == "/slow":
                running.release.wait(30)
            body = RSS if self.path == "/slow" else PAGES.get(self.path, b"")
            self.send_response(200 if body else 500)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    running = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    running.asked, running.release = [], threading.Event()
    running.url = f"http://127.0.0.1:{running.server_port}"
    threading.Thread(target=running.serve_forever, daemon=True).start()
    yield running
    running.release.set()
    running.shutdown()
    running.server_close()


@pytest.fixture(scope="module")
def reader(server, tmp_path_factory):
    feeds = [server.url + path for path in ("/rss", "/broken", "/atom")]
    home = tmp_path_factory.mktemp("news")
    with Bot.load(home=home, generator="off", deadline=60, news_feeds=feeds) as bot:
        # On a busy machine the first request may be answered before the feeds are in.
        assert any(bot.chat().say("news about space").sources for _ in range(200))
        assert any(bot.chat().say("news about the library").sources for _ in range(200))
        yield bot


def test_a_headline_is_plain_text_with_its_source(reader):
    chat = reader.chat()
    reply = chat.say("what's in the news")
    assert "Library extends its hours." in reply.text
    assert "Harbour Post" in reply.text
    assert [source.url for source in reply.sources] == ["https://example.org/1"]
    assert chat.say("yes").text.startswith("It now opens on Sundays. ")
    assert "comet" in chat.say("next").text


def test_news_about_something_is_filtered(reader):
    assert "comet" in reader.chat().say("any space news?").text
    assert "nothing about tennis" in reader.chat().say("is there any news about tennis").text


def test_grim_news_is_not_followed_by_cheer_and_only_web_links_are_kept(reader):
    chat = reader.chat()
    reply = chat.say("news about the earthquake")
    assert "Twelve dead" in reply.text
    assert not reply.sources
    assert "!" not in chat.say("oh wow").text
    assert chat.say("no").text == "We'll leave the news there."


def test_users_share_one_fetch_and_their_words_are_not_sent(reader, server):
    reader.chat().say("news about marmalade")
    assert sum(asked.startswith("/atom") for asked in server.asked) == 1
    assert "marmalade" not in " ".join(server.asked)


@pytest.mark.parametrize("path", ["/junk", "/huge", "/broken"])
def test_a_bad_feed_gives_nothing_and_is_logged(server, path, caplog):
    assert headlines([Feed(server.url + path)], 30) == []
    assert "could not be read" in caplog.text


def test_a_slow_feed_is_not_waited_for_and_arrives_later(server):
    feed = Feed(server.url + "/slow")
    fetch = feed.refresh()
    assert headlines([feed], 30) == []
    server.release.set()
    fetch.join(30)
    assert headlines([feed], 0)


def test_with_no_feed_it_says_so(chat):
    assert "no news feed" in chat.say("tell me the news").text


def test_good_news_of_ones_own_is_no_request(reader):
    assert reader.chat().say("i have some good news").module != "news"


def test_a_feed_must_be_a_web_address(load_bot):
    with pytest.raises(SocialbotError, match="news_feeds"):
        load_bot(news_feeds=["feeds/local.xml"])
