"""The bike shop's custom actions. They run on rasa-sdk's action server."""

import zlib

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import SlotSet

EUROS_A_DAY = {"city": 12, "mountain": 20, "electric": 28}
MOST_DAYS = 14


class ValidateHireForm(FormValidationAction):
    def name(self):
        return "validate_hire_form"

    def validate_bike(self, value, dispatcher, tracker, domain):
        if value.lower() in EUROS_A_DAY:
            return {"bike": value.lower()}
        dispatcher.utter_message(text="We have city, mountain and electric bikes.")
        return {"bike": None}

    def validate_days(self, value, dispatcher, tracker, domain):
        if str(value).isdecimal() and 1 <= int(value) <= MOST_DAYS:
            return {"days": int(value)}
        dispatcher.utter_message(response="utter_too_long", limit=MOST_DAYS)
        return {"days": None}


class Hire(Action):
    def name(self):
        return "action_hire"

    def run(self, dispatcher, tracker, domain):
        bike, days, rider = (tracker.get_slot(name) for name in ("bike", "days", "rider"))
        extra = " with a helmet" if tracker.get_slot("helmet") else ""
        price = EUROS_A_DAY[bike] * days
        dispatcher.utter_message(text=f"A {days}-day {bike} hire{extra} comes to {price} euros.")
        reference = f"B{zlib.crc32(f'{rider} {bike} {days}'.encode()) % 900 + 100}"
        return [
            SlotSet("reference", reference),
            *(SlotSet(name, None) for name in ("bike", "days", "helmet")),
        ]
