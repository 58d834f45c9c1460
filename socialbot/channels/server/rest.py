"""The REST API. Its caller is trusted to say who the user is."""

from typing import Annotated

from fastapi import APIRouter, Query

from socialbot.bot import Chat
from socialbot.channels.server.schemas import Heard, Last, UserMessage, UserThumb, Utterance
from socialbot.channels.server.service import Service
from socialbot.dm.reply import Reply
from socialbot.dm.storage import StoredTurn

CHANNEL = "rest"

User = Annotated[str, Query(min_length=1, max_length=1000)]


def router(service: Service) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["REST"])

    @routes.post("/turns")
    async def take_turn(message: UserMessage) -> Reply:
        """Answer one message. The turn is committed before the reply is sent."""
        return await service.say(
            CHANNEL,
            message.user,
            message.text,
            message_id=message.message_id,
            timezone=message.timezone,
        )

    @routes.get("/turns")
    async def read_transcript(user: User, last: Last = 50) -> list[StoredTurn]:
        """A user's turns, oldest first."""
        return await service.turns(CHANNEL, user, last)

    @routes.delete("/turns", status_code=204)
    async def forget_user(user: User) -> None:
        """Erase all that is stored about a user, their memory and bookings too."""
        await service.visit(CHANNEL, user, Chat.forget)

    @routes.put("/thumbs", status_code=204)
    async def rate_reply(thumb: UserThumb) -> None:
        """Give the reply to a message a thumb, up or down."""
        await service.rate(CHANNEL, thumb.user, thumb.message_id, thumb.liked)

    @routes.post("/understand")
    async def understand(utterance: Utterance) -> Heard:
        """What the NLU makes of a text. Nothing is stored."""
        return Heard.model_validate(await service.understand(utterance.text, utterance.previous))

    return routes
