"""Rasa's REST channel and parser, for clients that were written against them."""

from collections.abc import Iterator

from fastapi import APIRouter
from fastapi.routing import APIRoute
from pydantic import BaseModel, JsonValue
from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send

from socialbot.channels.server.schemas import Id
from socialbot.channels.server.service import Service
from socialbot.dm.reply import Button, Reply
from socialbot.nlu import Understanding
from socialbot.rasa.messages import FALLBACK_INTENT
from socialbot.rasa.module import Rasa
from socialbot.rasa.responses import MEDIA
from socialbot.rasa.tracker import Found, Intent, Message

CHANNEL = "rasa"


class Incoming(BaseModel, coerce_numbers_to_str=True):
    """`message_id` and `timezone` are additions to Rasa's format. `metadata` is ignored."""

    sender: Id | None = None
    message: str
    message_id: Id | None = None
    timezone: str | None = None


class Outgoing(BaseModel):
    recipient_id: str
    text: str | None = None
    buttons: list[Button] | None = None
    image: JsonValue = None
    attachment: JsonValue = None
    elements: JsonValue = None
    custom: JsonValue = None


class Text(BaseModel):
    text: str


class Parsed(BaseModel):
    text: str
    intent: Intent
    intent_ranking: list[Intent]
    entities: list[dict[str, JsonValue]]


class _AnyContentType(APIRoute):
    """Rasa reads a body as JSON whatever it claims to be, and `curl -d` relies on that."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        await super().handle(scope, receive, send)


def router(service: Service) -> APIRouter:
    routes = APIRouter(tags=["Rasa"], route_class=_AnyContentType)

    @routes.get("/webhooks/rest/")
    async def rasa_status() -> dict[str, str]:
        return {"status": "ok"}

    @routes.post("/webhooks/rest/webhook", response_model_exclude_unset=True)
    async def rasa_webhook(sent: Incoming) -> list[Outgoing]:
        sender = sent.sender or "default"
        reply = await service.say(
            CHANNEL, sender, sent.message, message_id=sent.message_id, timezone=sent.timezone
        )
        return list(_messages(sender, reply))

    @routes.post("/model/parse")
    async def rasa_parse(sent: Text) -> Parsed:
        heard = await service.understand(sent.text)
        project = service.bot.modules.get(Rasa.name)
        message = project.parse(heard) if isinstance(project, Rasa) else _parse(heard)
        entities = [
            found.model_dump(exclude={"negated"}, exclude_none=True) for found in message.entities
        ]
        intent = message.intent
        return Parsed(text=heard.text, intent=intent, intent_ranking=[intent], entities=entities)

    return routes


def _messages(sender: str, reply: Reply) -> Iterator[Outgoing]:
    if reply.buttons:
        yield Outgoing(recipient_id=sender, text=reply.text, buttons=reply.buttons)
    elif reply.text:
        yield Outgoing(recipient_id=sender, text=reply.text)
    for event in reply.events:
        if event.name in MEDIA:
            medium = {event.name: event.data.get("value")}
            yield Outgoing.model_validate({"recipient_id": sender, **medium})


def _parse(heard: Understanding) -> Message:
    """For a bot that is no Rasa project, and so declares no entities of its own."""
    entities = [
        {"entity": e.label, "value": e.value or e.name, "start": e.start, "end": e.end}
        for e in heard.entities
    ]
    return Message(
        intent=Intent(name=heard.intent or FALLBACK_INTENT, confidence=heard.confidence),
        entities=[Found.model_validate(entity) for entity in entities],
    )
