"""The other places where Rasa calls the action server."""

import pytest

DOMAIN = """
intents: [report, inform]
entities: [urgency, team]
slots:
  urgency: {type: any, mappings: [{type: from_entity, entity: urgency}]}
  team: {type: any, mappings: [{type: from_entity, entity: team}]}
  problem:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: ticket, requested_slot: problem}]}]
  desk: {type: any, mappings: [{type: custom}]}
  caller: {type: any, mappings: [{type: custom}]}
  last: {type: any, mappings: [{type: custom, action: action_note_intent}]}
forms:
  ticket: {required_slots: [urgency, problem]}
responses:
  utter_ask_urgency: [{text: "How urgent?"}]
  utter_ask_problem: [{text: "What is wrong?"}]
  utter_filed: [{text: "Filed for {caller}."}]
actions:
  - validate_ticket
  - action_ask_desk
  - action_note_intent
  - action_session_start
  - action_default_fallback
  - action_validate_slot_mappings
"""
RULES = """
rules:
  - {rule: start, steps: [{intent: report}, {action: ticket}, {active_loop: ticket}]}
  - rule: submit
    condition: [{active_loop: ticket}]
    steps: [{action: ticket}, {active_loop: null}, {action: utter_filed}]
"""


@pytest.fixture
def desk(load_bot, action_url, monkeypatch):
    monkeypatch.setenv("DESK_ACTIONS", action_url)
    endpoints = "action_endpoint:\n  url: ${DESK_ACTIONS}\n  token: abc\n"
    return load_bot({"domain.yml": DOMAIN, "data/rules.yml": RULES, "endpoints.yml": endpoints})


def test_a_dynamic_form_asks_for_and_extracts_an_extra_slot(desk):
    chat = desk.chat("ada")
    reply = chat.say('/report{"urgency": "high", "team": "ops"}')
    assert reply.slots == {"urgency": "high", "team": "OPS", "caller": "ada", "last": "report"}
    reply = chat.say("the printer is jammed")
    assert (reply.text, reply.buttons[0].title) == ("Which desk?", "12")
    reply = chat.say("desk 14")
    assert (reply.text, reply.slots["desk"]) == ("Filed for ada.", "14")


def test_a_projects_own_fallback_action_speaks(desk):
    assert desk.chat().say("bananas are yellow").text == "Ask me about tickets."


def test_free_text_of_many_kinds_is_stored(desk):
    for text in (
        "my laptop won't turn on",
        "I can't log in and I don't know why",
        "it stopped working",
        "please reset my password",
        "no internet",
        "the screen goes back to the start every time",
        "I need to cancel my software licence",
        "nothing works",
    ):
        chat = desk.chat()
        chat.say('/report{"urgency": "low"}')
        assert chat.say(text).slots.get("problem") == text
