version: "3.1"

intents:
  - greet
  - goodbye
  - thank
  - affirm
  - deny
  - hire_bike
  - inform
  - ask_booking
  - report_fault
  - request_callback
  - faq

entities:
  - bike
  - days
  - time_of_day
  - branch

slots:
  bike:
    type: categorical
    values: [city, mountain, electric]
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: bike
  days:
    type: float
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: days
  helmet:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - active_loop: hire_form
            requested_slot: helmet
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - active_loop: hire_form
            requested_slot: helmet
  rider:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - active_loop: hire_form
            requested_slot: rider
  reference:
    type: text
    influence_conversation: true
    mappings:
      - type: custom
  branch:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: branch
  time_of_day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: time_of_day

forms:
  hire_form:
    required_slots: [bike, days, helmet, rider]
  callback_form:
    required_slots: [branch, time_of_day]

responses:
  utter_greet:
    - text: Hello, this is Spoke and Saddle. How can I help?
      buttons:
        - title: Hire a bike
          payload: /hire_bike
        - title: Report a fault
          payload: /report_fault
  utter_goodbye:
    - text: Goodbye, and ride safely.
  utter_welcome:
    - text: You're welcome.
  utter_default:
    - text: Sorry, I can only help with hiring bikes.
  utter_ask_bike:
    - text: Which kind of bike would you like?
      buttons:
        - title: City
          payload: /inform{{"bike":"city"}}
        - title: Mountain
          payload: /inform{{"bike":"mountain"}}
        - title: Electric
          payload: /inform{{"bike":"electric"}}
  utter_ask_days:
    - text: For how many days?
  utter_ask_helmet:
    - condition:
        - type: slot
          name: bike
          value: mountain
      text: The trails are rough. Shall I add a full-face helmet?
    - text: Shall I add a helmet?
  utter_ask_rider:
    - text: What name shall I put it under?
  utter_too_long:
    - text: We hire bikes for 1 to {limit} days.
  utter_hired:
    - text: Thank you, {rider}. Your reference is {reference}.
  utter_booking:
    - text: You have booking {reference}.
  utter_no_booking:
    - text: You have no booking yet.
  utter_ask_rideable:
    - text: I'm sorry about that. Can you still ride it?
  utter_come_in:
    - text: Then bring it to either branch and we'll swap it.
  utter_van:
    - text: Then stay where you are and ring the number on the frame. Our van will come.
  utter_ask_callback_form_branch:
    - text: Should the harbour or the station branch call you?
  utter_ask_callback_form_time_of_day:
    - text: In the morning, afternoon or evening?
  utter_callback:
    - text: The {branch} branch will call you in the {time_of_day}.
  utter_faq/hours:
    - text: We're open from eight until seven, every day.
  utter_faq/deposit:
    - text: The deposit is 50 euros, which you get back with the bike's return.

actions:
  - validate_hire_form
  - action_hire

session_config:
  session_expiration_time: 30
  carry_over_slots_to_new_session: true
