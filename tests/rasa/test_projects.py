"""Projects in the styles that people write, and what `check` says of them."""

import pytest
from typer.testing import CliRunner

from socialbot import Button, ContentError
from socialbot.channels.cli import app

NLU = """
nlu:
  - intent: order
    examples: |
      - i want to order soup
      - can i get some soup
  - intent: stop
    examples: |
      - stop
      - cancel that
  - intent: other
    examples: |
      - what is the wifi password
      - how do i get online here
"""

CAFE = {
    "data/nlu/all.yml": NLU,
    "domain/intents.yml": """
    intents: [order, reorder, affirm, deny, bill, {inform: {use_entities: [size, member]}}]
    entities: [size, member]
    """,
    "domain/forms.yml": """
    slots:
      size:
        type: text
        influence_conversation: false
        mappings:
          - type: from_entity
            entity: size
            conditions: [{active_loop: soup, requested_slot: size}]
      note:
        type: text
        influence_conversation: false
        mappings: [{type: from_text, conditions: [{active_loop: soup, requested_slot: note}]}]
      again: {type: bool, mappings: [{type: from_trigger_intent, intent: reorder, value: true}]}
      member: {type: bool, mappings: [{type: from_entity, entity: member}]}
    forms:
      soup: {required_slots: [size, note]}
    """,
    "data/responses.yml": """
    responses:
      utter_ask_size:
        - text: What size?
          buttons: [{title: Yes, payload: '/inform{"size": "big"}'}]
      utter_ask_note: [{text: "Any note for the cook?"}]
      utter_sure: [{text: "Really stop?"}]
      utter_stopped: [{text: No soup then.}]
      utter_coming: [{text: "A {size} soup: {note}."}]
      utter_free: [{text: It is free.}]
      utter_price: [{text: That is five euros.}]
      utter_pardon: [{text: "Come again?"}]
    """,
    "data/rules.yml": """
    rules:
      - rule: start
        steps:
          - or: [{intent: order}, {intent: reorder}]
          - action: soup
          - active_loop: soup
      - rule: fall back
        steps: [{intent: nlu_fallback}, {action: utter_pardon}]
    """,
    "data/stories.yml": """
    stories:
      - story: as interactive learning writes it
        steps:
          - intent: order
          - action: soup
          - active_loop: soup
          - slot_was_set: [{requested_slot: size}]
          - intent: inform
          - action: soup
          - slot_was_set: [{requested_slot: null}]
          - active_loop: null
          - action: utter_coming
      - story: asked to stop
        steps:
          - {intent: order}
          - {action: soup}
          - {active_loop: soup}
          - {intent: stop}
          - {action: utter_sure}
          - {checkpoint: sure}
      - story: stops
        steps:
          - {checkpoint: sure}
          - {intent: affirm}
          - {action: action_deactivate_loop}
          - {active_loop: null}
          - {action: utter_stopped}
      - story: goes on
        steps: [{checkpoint: sure}, {intent: deny}, {action: soup}]
      - story: members pay nothing
        steps: [{intent: bill}, {slot_was_set: [{member: true}]}, {action: utter_free}]
      - story: others pay
        steps: [{intent: bill}, {action: utter_price}]
    """,
}
BIG = '/inform{"size": "big"}'


def said(chat, *texts):
    return [chat.say(text) for text in texts][-1]


@pytest.mark.parametrize("name", ["nlu.yml", "data/nlu.yml"])
def test_nlu_data_alone_is_a_project(load_bot, name):
    bot = load_bot({name: NLU})
    assert bot.understand("i'd like to order some soup").intent == "order"
    assert bot.understand("what's the wifi password").intent == "other"
    assert bot.understand("let's talk about movies").intent is None


def test_rules_and_stories_in_a_split_project(load_bot):
    bot = load_bot(CAFE)
    chat = bot.chat()
    reply = chat.say("/reorder")
    assert (reply.slots, reply.buttons) == ({"again": True}, [Button("Yes", BIG)])
    assert said(chat, BIG, "no onions").text == "A big soup: no onions."
    assert chat.say("/bill").text == "That is five euros."
    assert chat.say('/bill{"member": true}').text == "It is free."
    assert chat.say("my hovercraft is full of eels").text == "Come again?"


def test_the_projects_own_stop_wins_over_the_managers(load_bot):
    chat = load_bot(CAFE).chat()
    assert said(chat, "/order", BIG, "stop").text == "Really stop?"
    assert chat.say("/deny").text == "Any note for the cook?"
    reply = said(chat, "cancel that", "/affirm")
    assert (reply.text, reply.ended, reply.slots) == ("No soup then.", False, {"size": "big"})


def test_a_slot_that_maps_only_while_asked_for_can_be_corrected(load_bot):
    reply = said(load_bot(CAFE).chat(), "/order", BIG, '/inform{"size": "small"}')
    assert reply.slots == {"size": "small"}


def test_stories_that_go_round_in_a_circle_are_stopped(load_bot, caplog):
    stories = """
    stories:
      - {story: in, steps: [{intent: bill}, {checkpoint: round}]}
      - {story: round, steps: [{checkpoint: round}, {action: utter_free}, {checkpoint: round}]}
    """
    assert "free" in load_bot(CAFE | {"data/stories.yml": stories}).chat().say("/bill").text
    assert "was stopped" in caplog.text


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("domain", "problem"),
    [
        ("intents: [a\nslots:", "line 2: not valid YAML"),
        ("slots:\n  a:\n    mappings:\n      - type: from_nowhere", "line 4: slots.a.mappings"),
        ("forms:\n  f:\n    required_slots: [ghost]", "line 3: the form 'f' requires 'ghost'"),
        ("intents: []\nintents: []", "line 2: the key 'intents' appears twice"),
        ("[" * 100_000, "nesting"),
        (BOMB, "1,000,000 values"),
    ],
    ids=["syntax", "mapping", "slot", "twice", "deep", "aliases"],
)
def test_a_malformed_domain_is_refused_with_its_line(load_bot, domain, problem):
    with pytest.raises(ContentError, match=f"domain.yml.*{problem}"):
        load_bot({"domain.yml": domain})


def test_check_lists_what_is_not_supported_by_file_and_line(tmp_path):
    files = {
        "domain.yml": "\ufeffintents: [hi]\r\nactions: [action_x]\r\ne2e_actions: [Hi]\r\n",
        "config.yml": "language: en\npipeline:\n  - name: DIETClassifier\n  - name: my.Thing\n",
        "endpoints.yml": "tracker_store:\n  type: redis\n",
        "data/stories.yml": "stories:\n- story: s\n  steps:\n  - user: hi\n  - action: utter_no\n",
    }
    (tmp_path / "data").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    result = CliRunner().invoke(app, ["check", "--bot", str(tmp_path)])
    places = [
        line.removeprefix(f"{tmp_path}/").partition(":")[0] for line in result.stdout.splitlines()
    ]
    assert result.exit_code == 0
    assert places[:-1] == [
        "config.yml, line 4",
        "data/stories.yml, line 4",
        "data/stories.yml, line 5",
        "domain.yml, line 2",
        "domain.yml, line 3",
        "endpoints.yml, line 1",
    ]
    assert CliRunner().invoke(app, ["check", "--bot", str(tmp_path), "--strict"]).exit_code == 1


def test_a_load_points_to_check_but_check_does_not(load_bot, tmp_path, caplog):
    files = {"domain.yml": "intents: [hi]\n", "endpoints.yml": "tracker_store:\n  type: redis\n"}
    load_bot(files)
    assert CliRunner().invoke(app, ["check", "--bot", str(tmp_path / "bot")]).exit_code == 0
    assert caplog.text.count("`socialbot check` lists them") == 1
    load_bot()
    assert caplog.text.count("`socialbot check` lists them") == 2


def test_check_fails_on_a_fault_in_any_bot(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/own.yml").write_text("line: '{{ open'\n")
    result = CliRunner().invoke(app, ["check", "--bot", str(tmp_path)])
    assert result.exit_code == 1
    assert "own.yml, line 1" in result.output
