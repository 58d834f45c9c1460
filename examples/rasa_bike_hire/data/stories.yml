version: "3.1"

stories:
  - story: a fault is reported
    steps:
      - intent: report_fault
      - action: utter_ask_rideable
      - checkpoint: asked_if_rideable

  - story: the bike can be ridden
    steps:
      - checkpoint: asked_if_rideable
      - intent: affirm
      - action: utter_come_in

  - story: the bike cannot be ridden
    steps:
      - checkpoint: asked_if_rideable
      - intent: deny
      - action: utter_van
