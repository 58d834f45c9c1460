version: "3.1"

rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: accept thanks
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: answer common questions
    steps:
      - intent: faq
      - action: utter_faq

  - rule: start a hire
    steps:
      - intent: hire_bike
      - action: hire_form
      - active_loop: hire_form

  - rule: finish a hire
    condition:
      - active_loop: hire_form
    steps:
      - action: hire_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_hire
      - slot_was_set:
          - reference: B100
      - action: utter_hired

  - rule: read back a booking
    condition:
      - slot_was_set:
          - reference: B100
    steps:
      - intent: ask_booking
      - action: utter_booking

  - rule: say that there is no booking
    condition:
      - slot_was_set:
          - reference: null
    steps:
      - intent: ask_booking
      - action: utter_no_booking

  - rule: start a callback
    steps:
      - intent: request_callback
      - action: callback_form
      - active_loop: callback_form

  - rule: finish a callback
    condition:
      - active_loop: callback_form
    steps:
      - action: callback_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_callback
