"""`socialbot graph` and `socialbot report`."""

import re
import stat
import sys
from html import unescape

import pytest

from socialbot import Bot, SocialbotError
from socialbot.errors import needs_extra
from socialbot.tools.graph import as_mermaid, graph_of, has_steps

QUICK = "home: .data\ndisabled_modules: [samples, small_talk]\n"


def test_graph_draws_a_bots_own_topics_and_forms(run, scaffold, write):
    write({"bot.yml": QUICK})
    drawing = " ".join(run("graph", "--bot", "bot").output.split())
    assert "heard_crop ├─▶ heard_year Ooh, {{ crop }}! Was it a good year?" in drawing
    assert "(start) └─▶ day Which day would you like to come?" in drawing
    assert "└─▶ tour Guided or self-guided? tour └─▶ (confirm)" in drawing
    assert "Did you mean 'garden'" in str(run("graph", "gardn", "--bot", "bot").exception)
    mermaid = run("graph", "garden", "--bot", "bot", "--mermaid").output
    assert mermaid.startswith('flowchart TD\n    n0["start"]')
    assert 'n1 -->|"Lovely. What do you grow?"| n1' in mermaid


def test_every_built_in_topic_and_form_can_be_drawn(bot):
    bot.wait()
    for module in filter(has_steps, bot.modules.values()):
        assert "-->" in as_mermaid(graph_of(module, {})), module.name


def test_the_report_counts_what_happened_and_keeps_users_text_as_text(run, scaffold, write):
    write({"bot.yml": QUICK})
    assert "no conversations" in str(run("report", "--bot", "bot").exception)
    markup = "<script>alert(1)</script> {{ 7 * 7 }} is my band"
    with Bot.load(scaffold) as bot:
        for user in ("secret-id-1", "secret-id-2"):
            chat = bot.chat(user)
            chat.say(markup, message_id="1")
            chat.say("book a visit", message_id="2")
        chat.rate("1", False)
        chat.rate("2", True)
        chat.say("goodbye")
    assert run("report", "--bot", "bot").output == "Wrote report.html. Conversations: 2.\n"

    file = scaffold.parent / "report.html"
    html = file.read_text()
    rows = [
        [unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<td.*?>(.*?)</td>", row)]
        for row in re.findall("<tr>.*?</tr>", html, re.DOTALL)
    ]
    assert ["2", "1", ""] in rows and ["3–5", "1", ""] in rows
    assert ["book_visit", "2", "", "1", "0", "2", "0"] in rows
    assert ["reception", "2", "", "0", "1", "0", "0"] in rows
    assert ["2", "book_visit", "Which day would you like to come?"] in rows
    assert ["2", markup] in [row[:2] for row in rows]
    assert not re.search("<script|secret-id|src=|href=", html)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    with (
        pytest.raises(SocialbotError, match=r'peft.*pip install "\.\[train\]"'),
        needs_extra("train"),
    ):
        import peft  # noqa: F401
