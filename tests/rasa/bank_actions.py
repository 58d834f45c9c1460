"""Actions that misbehave on request. Each run is noted in the file that the slot `ledger` names."""

import asyncio
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.interfaces import ActionExecutionRejection


class Pay(Action):
    def name(self):
        return "action_pay"

    async def run(self, dispatcher, tracker, domain):
        ledger, mode = Path(tracker.get_slot("ledger")), tracker.get_slot("mode")
        if mode == "decline":
            raise ActionExecutionRejection(self.name())
        with ledger.open("a") as file:
            file.write("paid\n")
        if mode == "crash":
            raise RuntimeError("the bank fell over")
        while mode == "slow" and not ledger.with_suffix(".go").exists():
            await asyncio.sleep(0.05)
        dispatcher.utter_message(text="Paid {mode} {{ 7 * 7 }}.", image="https://example.org/a.png")
        return [SlotSet("paid", True), FollowupAction("utter_receipt")]
