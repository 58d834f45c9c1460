"""Less common actions: a dynamic form, extraction, a question, and Rasa's own replaced."""

from rasa_sdk import Action, FormValidationAction, ValidationAction
from rasa_sdk.events import ActionExecuted, SessionStarted, SlotSet, UserUtteranceReverted


class ValidateTicket(FormValidationAction):
    def name(self):
        return "validate_ticket"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return [*domain_slots, "desk"] if tracker.get_slot("urgency") == "high" else domain_slots

    async def extract_desk(self, dispatcher, tracker, domain):
        digits = "".join(filter(str.isdigit, tracker.latest_message["text"]))
        return {"desk": digits} if digits else {}


class ValidateMappings(ValidationAction):
    def validate_team(self, value, dispatcher, tracker, domain):
        return {"team": value.upper()}


class AskDesk(Action):
    def name(self):
        return "action_ask_desk"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Which desk?", buttons=[{"title": "12", "payload": "12"}])
        return []


class NoteIntent(Action):
    def name(self):
        return "action_note_intent"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("last", tracker.get_intent_of_latest_message())]


class StartSession(Action):
    def name(self):
        return "action_session_start"

    def run(self, dispatcher, tracker, domain):
        known = SlotSet("caller", tracker.sender_id)
        return [SessionStarted(), known, ActionExecuted("action_listen")]


class FallBack(Action):
    def name(self):
        return "action_default_fallback"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="Ask me about tickets.")
        return [UserUtteranceReverted()]
