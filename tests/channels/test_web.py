"""The web page in a real browser, against a real server."""

import re
import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from socialbot.channels.server.app import create_app

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=30_000)

# A test machine has no microphone or voices, so these record what the page asks of them.
SPEECH = """
    window.spoken = [];
    speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
    window.SpeechRecognition = class { start() { window.listening = this; } };
"""


@pytest.fixture(scope="module")
def url(bot):
    server = uvicorn.Server(uvicorn.Config(create_app(bot), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def page(browser, url):
    """A new visitor's page. It must raise no error, break no policy and call no other host."""
    faults = []
    with browser.new_context(viewport={"width": 1200, "height": 800}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda log: "Security Policy" in log.text and faults.append(log.text))
        page.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        page.add_init_script(SPEECH)
        page.goto(url)
        expect(page.get_by_text("Start a conversation")).to_be_visible()
        yield page
    assert faults == []


def say(page, text):
    """Type a message, and return the reply to it."""
    before = page.locator(".bot").count()
    page.get_by_role("textbox", name="Your message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".bot")).to_have_count(before + 1)
    return page.locator(".bot").nth(before)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def test_an_answer_with_its_source_and_thumb_outlives_a_reload_until_forgotten(page):
    expect(page).to_have_title("Juniper")
    reply = say(page, "who wrote hamlet?")
    press(reply, "Good reply")
    for _ in range(2):
        expect(reply).to_contain_text("Shakespeare")
        expect(reply.get_by_role("link")).to_have_attribute("href", re.compile("wiki/Hamlet"))
        expect(reply.get_by_role("button", pressed=True)).to_have_accessible_name("Good reply")
        page.reload()

    press(page, "Forget me")
    press(page, "Erase")
    expect(page.get_by_role("status")).to_contain_text("erased")
    page.reload()
    expect(page.get_by_text("Start a conversation")).to_be_visible()


def test_the_inspector_explains_any_reply(page):
    inspector = page.get_by_role("complementary")
    first = say(page, "who was Marie Curie?")
    say(page, "find me a cheap thai restaurant")
    for shown in (r"restaurants.*spoke", r"food\s*thai", r"understand\s*[\d.]+ ms"):
        expect(inspector).to_contain_text(re.compile(shown))
    press(first, "Inspect this reply")
    expect(inspector).to_contain_text(re.compile(r"factual question.*Marie Curie\s*person"))


def test_a_phone_fits_it_and_a_keyboard_alone_works_it(page):
    page.set_viewport_size({"width": 320, "height": 600})
    expect(page.get_by_role("complementary")).to_be_hidden()
    say(page, "a" * 300)
    expect(say(page, "forget me").get_by_role("button", name="No")).to_be_in_viewport()
    for box in ("html", "#scroller"):
        assert page.locator(box).evaluate("box => box.scrollWidth <= box.clientWidth")

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("complementary")).to_be_focused()
    page.keyboard.press("Escape")
    while page.evaluate("document.activeElement.textContent") != "No":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".bot").last).to_contain_text("erased nothing")
    expect(page.get_by_role("textbox")).to_be_focused()
    expect(page.get_by_role("button", name="Yes")).to_have_count(0)


def test_markup_stays_text_and_only_web_addresses_become_links(page):
    markup = "<img src=x><b>bold</b>"

    def with_markup(route):
        reply = route.fetch().json()
        reply["text"], reply["slots"] = markup, {markup: markup}
        reply["sources"] = [{"title": markup, "url": "javascript:void(0)"}]
        reply["buttons"] = [{"title": markup, "payload": "yes"}]
        route.fulfill(json=reply)

    page.route("**/web/turns", with_markup)
    expect(say(page, markup).get_by_text(markup)).to_have_count(3)
    expect(page.locator("img, a, #log b")).to_have_count(0)


def test_a_turn_whose_reply_was_lost_is_retried_and_taken_once(page):
    ids = []

    def lose_reply(route):
        ids.append(route.request.post_data_json["message_id"])
        route.fetch()
        route.abort() if len(ids) <= 4 else route.continue_()

    page.route("**/web/turns", lose_reply)
    page.evaluate("() => { const later = setTimeout; window.setTimeout = (run) => later(run) }")
    press(page, "Hello")
    press(page, "Try again")
    expect(page.locator(".bot")).to_contain_text("Juniper")
    assert ids == [ids[0]] * 5
    page.reload()
    expect(page.locator(".bot")).to_have_count(1)


def test_an_id_that_the_server_did_not_sign_is_replaced(page):
    page.evaluate("localStorage.setItem('socialbot.visitor', 'mine.forged')")
    expect(say(page, "hello")).to_contain_text("Juniper")


def test_speech_is_off_until_asked_for_and_warns_where_audio_goes(page):
    say(page, "hello")
    press(page, "Speak a message")
    expect(page.get_by_role("dialog")).to_contain_text("may send the audio to its maker")
    press(page, "Cancel")
    assert page.evaluate("[spoken, window.listening]") == [[], None]

    press(page, "Read aloud")
    press(page, "Speak a message")
    press(page, "Use the microphone")
    expect(page.get_by_role("status")).to_contain_text("Listening")
    heard = "Object.assign([{transcript: 'how tall is kilimanjaro'}], {isFinal: true})"
    page.evaluate(f"listening.onresult({{results: [{heard}]}})")
    expect(page.locator(".bot").last).to_contain_text("5,895")
    assert "five thousand eight hundred ninety-five" in page.evaluate("spoken.join()")
