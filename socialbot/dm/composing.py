"""Turn the parts that won the floor into the `Reply`."""

from collections.abc import Sequence
from random import Random

from socialbot.dm.floor import Floor
from socialbot.dm.reply import Event, Reply, Trace
from socialbot.dm.say import Part, Role
from socialbot.dm.services import Services
from socialbot.dm.state import Conversation, Exchange
from socialbot.dm.system import System

_ENTITIES = 8


def exchange_from(floor: Floor, module: str | None) -> Exchange:
    """If every module declined, failed or was blocked, a fixed line stands in."""
    heard = floor.situation.understanding
    if module and floor.parts:
        return Exchange(
            heard.text, module, tuple(floor.parts), floor.buttons, heard.entities[-_ENTITIES:]
        )
    return notice(floor.situation.services, heard.text, "system.lost")


def notice(services: Services, said: str, key: str, **values: int) -> Exchange:
    return Exchange(said, System.name, (Part(Role.BODY, _line(services, key, **values)),))


def reply_from(
    services: Services,
    exchange: Exchange,
    conversation: Conversation,
    trace: Trace,
    events: Sequence[Event] = (),
) -> Reply:
    waiting = conversation.active.prompt if conversation.active else None
    reprompt = exchange.prompt or waiting
    if not reprompt or not services.gate.allows(reprompt):
        reprompt = _line(services, "system.reprompt", conversation.turn)
    return Reply(
        text=exchange.bot,
        ssml=services.voice.ssml(
            [part.text for part in exchange.parts],
            earlier=[past.bot for past in conversation.history if past is not exchange],
            gentle=conversation.turn <= conversation.gentle_until,
        ),
        module=exchange.module,
        reprompt=None if conversation.ended else reprompt,
        ended=conversation.ended,
        sources=exchange.sources,
        buttons=list(exchange.buttons),
        events=list(events),
        slots=dict(conversation.slots),
        trace=trace,
    )


def _line(services: Services, key: str, seed: int = 0, /, **values: int) -> str:
    return services.templates.choose(key, values, {}, Random(seed))[1]
