"""An action server that is down, slow or failing loses nothing, and runs nothing twice."""

import pytest

from socialbot.dm.storage import Session

RULES = """
rules:
  - rule: pay
    steps: [{intent: pay}, {action: action_pay}]
"""


@pytest.fixture
def ledger(tmp_path):
    (path := tmp_path / "ledger").touch()
    return path


@pytest.fixture
def bank(load_bot, ledger):
    domain = f"""
    intents: [pay]
    entities: [mode]
    slots:
      ledger: {{type: any, initial_value: '{ledger}'}}
      paid: {{type: bool}}
      mode: {{type: any, mappings: [{{type: from_entity, entity: mode}}]}}
    responses:
      utter_receipt: [{{text: Here is your receipt.}}]
    actions: [action_pay]
    """

    def load(url, **settings):
        endpoints = f"action_endpoint: {{url: '{url}'}}" if url else ""
        files = {"domain.yml": domain, "data/rules.yml": RULES, "endpoints.yml": endpoints}
        return load_bot(files, **settings).chat("ada", seed=1)

    return load


def test_an_actions_words_stay_text_and_its_events_apply(bank, action_url):
    reply = bank(action_url).say('/pay{"mode": "now"}')
    assert reply.text == "Paid {mode} {{ 7 * 7 }}. Here is your receipt."
    assert reply.slots["paid"] is True
    assert [event.name for event in reply.events] == ["image"]


def test_an_action_waits_for_a_server_that_is_down(bank, dead_url, action_url, ledger):
    assert "hasn't been done" in bank(dead_url).say("/pay").text
    assert "receipt" in bank(action_url).say("try again").text
    assert ledger.read_text() == "paid\n"


def test_no_server_is_called_unless_one_is_named(bank, caplog):
    assert "hasn't been done" in bank(None).say("/pay").text
    assert "names no action_endpoint" in caplog.text


def test_a_slow_action_is_waited_for_and_not_sent_again(bank, action_url, ledger):
    chat = bank(action_url, deadline=2)
    chat.say("hello")
    assert "still working" in chat.say('/pay{"mode": "slow"}').text
    ledger.with_suffix(".go").touch()
    assert "receipt" in chat.say("yes").text
    assert ledger.read_text() == "paid\n"


def test_an_action_that_failed_is_sent_again_only_after_a_yes(bank, action_url, ledger):
    chat = bank(action_url)
    for _ in range(2):
        assert "may or may not" in chat.say('/pay{"mode": "crash"}').text
    assert ledger.read_text() == "paid\n"
    chat.say("yes")
    assert ledger.read_text() == "paid\n" * 2


def test_a_retry_after_a_crash_does_not_run_the_action_again(bank, action_url, ledger, monkeypatch):
    commit = Session.commit

    def crash(self, state, reply=None, *rest):
        if reply:
            raise SystemExit
        commit(self, state)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Session, "commit", crash)
        bank(action_url).say("/pay", message_id="1")
    assert "may or may not" in bank(action_url).say("/pay", message_id="1").text
    assert ledger.read_text() == "paid\n"


def test_an_action_that_declines_gives_the_fallback(bank, action_url, ledger):
    reply = bank(action_url).say('/pay{"mode": "decline"}')
    assert reply.text != "Okay."
    assert "paid" not in reply.slots
    assert ledger.read_text() == ""


def test_a_form_keeps_its_answers_while_its_validator_is_down(load_example, shop, dead_url):
    shop.chat("grace").say("rent me a city bike")
    reply = load_example(dead_url).chat("grace").say("3 days")
    assert "can't reach" in reply.text
    assert reply.text.endswith("For how many days?")
    assert shop.chat("grace").say("3 days").slots == {"bike": "city", "days": 3}
