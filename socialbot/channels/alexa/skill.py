"""One verified request becomes one turn, and its reply becomes Alexa's response."""

import asyncio
import logging

from pydantic import JsonValue

from socialbot.channels.alexa.envelope import Envelope
from socialbot.channels.alexa.package import SLOT
from socialbot.channels.alexa.wording import Wording
from socialbot.channels.server.service import Service
from socialbot.dm.reply import Reply
from socialbot.errors import SocialbotError
from socialbot.nlg.speech import MAX_SSML, Voice

log = logging.getLogger(__name__)

_STOP = "AMAZON.StopIntent"
_MAX_CARD = 7800
_TO_FINISH = 2.0
"""Seconds for a turn to fall back on another module and commit, once its deadline has passed."""


class Skill:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._words = Wording.read(service.bot.content)
        self._voice = Voice(service.bot.content)

    async def answer(self, envelope: Envelope, seconds: float) -> dict[str, JsonValue]:
        """A session's end needs no work: every turn is saved, and the next session starts anew."""
        request, speaker = envelope.request, envelope.speaker
        if request.type not in ("LaunchRequest", "IntentRequest") or not speaker:
            return {"version": "1.0", "response": {}}
        reply, was_taken = await self._take_turn(envelope, speaker, seconds)
        if request.intent and request.intent.name == _STOP and not reply.ended:
            reply = self._own(self._words.goodbye, ended=True)
        return {
            "version": "1.0",
            "sessionAttributes": {"speaker": speaker, "anew": envelope.is_new and not was_taken},
            "response": self._response(reply),
        }

    async def _take_turn(
        self, envelope: Envelope, speaker: str, seconds: float
    ) -> tuple[Reply, bool]:
        try:
            async with asyncio.timeout(seconds):
                return await self._service.say(
                    "alexa",
                    speaker,
                    self._said(envelope),
                    message_id=envelope.request.request_id,
                    seconds=max(seconds - _TO_FINISH, seconds / 2),
                    anew=envelope.is_new,
                ), True
        except TimeoutError:
            log.warning("A turn was not finished within Alexa's time limit.")
            return self._own(self._words.late), False
        except SocialbotError as error:
            log.warning("A turn from Alexa was not taken. %s", error)
            return self._own(self._words.unavailable), False

    def _said(self, envelope: Envelope) -> str:
        """Built-in intents carry no words, so others stand in. The bot asks again after none."""
        said = ""
        if intent := envelope.request.intent:
            slot = (intent.slots or {}).get(SLOT)
            said = (slot and slot.value) or self._words.intents.get(intent.name, "")
        return said or (self._words.launch if envelope.is_new or not intent else "")

    def _own(self, text: str, ended: bool = False) -> Reply:
        return Reply(text, self._voice.ssml([text]), "alexa", ended=ended)

    def _response(self, reply: Reply) -> dict[str, JsonValue]:
        response: dict[str, JsonValue] = {
            "outputSpeech": _speech(reply.ssml if reply.ended else self._with_prompt(reply)),
            "shouldEndSession": reply.ended,
        }
        if not reply.ended:
            again = self._voice.ssml([reply.reprompt or self._words.nudge])
            response["reprompt"] = {"outputSpeech": _speech(again)}
        if reply.sources:
            title = self._service.bot.name
            response["card"] = {"type": "Simple", "title": title, "content": self._card(reply)}
        return response

    def _with_prompt(self, reply: Reply) -> str:
        """The microphone is about to open, so the last words must invite an answer."""
        prompt = reply.reprompt or self._words.nudge
        if reply.text.endswith(("?", prompt)):
            return reply.ssml
        ending = self._voice.ssml([prompt]).removeprefix("<speak>")
        joined = f'{reply.ssml.removesuffix("</speak>")} <break time="600ms"/> {ending}'
        return joined if len(joined) <= MAX_SSML else self._voice.ssml([reply.text, prompt])

    def _card(self, reply: Reply) -> str:
        lines = [self._words.sources, *(f"{s.title} {s.url}".strip() for s in reply.sources)]
        if any(source.is_wikipedia for source in reply.sources):
            lines.append(self._words.wikipedia_licence)
        credit = "\n".join(lines)[:_MAX_CARD]
        return f"{reply.text[: _MAX_CARD - len(credit)]}\n\n{credit}"


def _speech(ssml: str) -> JsonValue:
    return {"type": "SSML", "ssml": ssml}
