"""The web page and the API behind it. A visitor cannot choose an id, only show a signed one."""

import secrets
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Header
from fastapi.responses import FileResponse
from itsdangerous import BadSignature, Signer
from pydantic import BaseModel

from socialbot.bot import Chat
from socialbot.channels.server.admission import Refused
from socialbot.channels.server.schemas import Last, Message, Thumb
from socialbot.channels.server.service import Service
from socialbot.dm.reply import Reply
from socialbot.dm.storage import StoredTurn

CHANNEL = "web"
FILES = Path(__file__).parent.with_name("web")


class Welcome(BaseModel):
    visitor: str
    bot: str


class Transcript(BaseModel):
    bot: str
    turns: list[StoredTurn]


def router(service: Service) -> APIRouter:
    routes = APIRouter(tags=["Web page"])
    signer = Signer(service.bot.database.key("web visitors"), digest_method=sha256)

    async def visitor(x_visitor: Annotated[str, Header()] = "") -> str:
        try:
            return signer.unsign(x_visitor).decode()
        except BadSignature:
            raise Refused(403, "X-Visitor must hold an id from POST /web/visitors.") from None

    signed = Depends(visitor)

    @routes.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(FILES / "index.html")

    @routes.post("/web/visitors")
    async def welcome_visitor() -> Welcome:
        """A new id, to send as `X-Visitor`. Nothing is stored until its first turn."""
        return Welcome(visitor=signer.sign(secrets.token_hex(16)).decode(), bot=service.bot.name)

    @routes.post("/web/turns")
    async def take_visitors_turn(message: Message, user: Annotated[str, signed]) -> Reply:
        return await service.say(
            CHANNEL, user, message.text, message_id=message.message_id, timezone=message.timezone
        )

    @routes.get("/web/turns")
    async def read_own_transcript(user: Annotated[str, signed], last: Last = 50) -> Transcript:
        return Transcript(bot=service.bot.name, turns=await service.turns(CHANNEL, user, last))

    @routes.delete("/web/turns", status_code=204)
    async def forget_visitor(user: Annotated[str, signed]) -> None:
        await service.visit(CHANNEL, user, Chat.forget)

    @routes.put("/web/thumbs", status_code=204)
    async def rate_own_reply(thumb: Thumb, user: Annotated[str, signed]) -> None:
        await service.rate(CHANNEL, user, thumb.message_id, thumb.liked)

    return routes
