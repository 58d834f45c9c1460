"""The bodies of the REST API and of the web page's, as OpenAPI shows them."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field

from socialbot.nlu import Act, Entity

Id = Annotated[str, Field(min_length=1, max_length=1000)]
Last = Annotated[int, Query(ge=1, le=200, description="How many of the latest turns to return.")]


class Problem(BaseModel):
    detail: str


class Message(BaseModel, extra="forbid"):
    text: str = Field(examples=["book a table for two"])
    message_id: Id | None = Field(
        None, description="Sending the same id again returns the same reply and does nothing."
    )
    timezone: str | None = Field(
        None, description="An IANA name. The default is the server's.", examples=["Europe/London"]
    )


class UserMessage(Message):
    user: Id


class Thumb(BaseModel, extra="forbid"):
    message_id: Id
    liked: bool | None = Field(description="Null takes the thumb back.", strict=True)


class UserThumb(Thumb):
    user: Id


class Utterance(BaseModel, extra="forbid"):
    text: str = Field(examples=["i saw the godfather who directed it"])
    previous: str | None = Field(None, description="The bot's line that `text` answers.")


class HeardSegment(BaseModel, from_attributes=True):
    text: str
    start: int
    end: int
    acts: list[Act]


class Heard(BaseModel, from_attributes=True):
    text: str
    segments: list[HeardSegment]
    entities: list[Entity]
    intent: str | None
    confidence: float
    sentiment: float
    abusive: bool
