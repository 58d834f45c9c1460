"""Keep the conversation's state up to date, before and after the reply is planned."""

from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import islice

from socialbot.dm.mentions import Mentions
from socialbot.dm.services import Services
from socialbot.dm.state import Conversation, Exchange, State, User
from socialbot.nlu import Context, Nlu, Understanding

IDLE_LIMIT = timedelta(minutes=30)

# These bound the state, so that turn 500 costs what turn 5 does.
_HISTORY = 8
_USED = 600


def begin_turn(saved: State | None, user: str, now: datetime, modules: Collection[str]) -> State:
    """Carry on the saved conversation or, if that has closed, start the user's next one."""
    state = saved or State(User(user), Conversation(1, now))
    conversation = state.conversation
    if conversation.ended or now - conversation.updated >= IDLE_LIMIT:
        conversation = state.conversation = Conversation(conversation.number + 1, now)
    conversation.turn += 1
    conversation.updated = now
    conversation.stack = tuple(place for place in conversation.stack if place.module in modules)
    return state


def context(
    conversation: Conversation, now: datetime, nlu: Nlu, user: User | None = None
) -> Context:
    pets = user.recall("pets").values() if user else ()
    return Context(
        previous=conversation.history[-1].bot if conversation.history else "",
        entities=Mentions(conversation.history, nlu),
        expecting=conversation.active.expecting if conversation.active else (),
        now=now,
        pets=sorted(
            {name for each in pets if isinstance(each, str) for name in each.split(" and ")}
        ),
    )


def steer(conversation: Conversation, heard: Understanding, services: Services) -> str | None:
    """Note the topics that the user refuses or asks for. Returns the module asked for, if any."""
    if not heard.navigation:
        return services.route(heard)
    conversation.gentle_until = 0  # the user is ready to move on
    requested = None
    rejected = dict.fromkeys(conversation.rejected)
    for wish in heard.navigation:
        module = None
        if wish.subject:
            is_pet = any(e.label == "pet" and e.text == wish.subject for e in heard.entities)
            subject = "my pet" if is_pet else wish.subject
            plainly = services.nlu.understand(f"let's talk about {subject}", Context())
            module = services.route(plainly)
        elif wish.direction == "away" and conversation.active:
            module = conversation.active.module
        if module and wish.direction == "away":
            rejected[module] = None
        elif module:
            rejected.pop(module, None)
            requested = module
    conversation.rejected = tuple(rejected)
    return requested


def end_turn(conversation: Conversation, exchange: Exchange) -> None:
    conversation.history = (*conversation.history, exchange)[-_HISTORY:]
    for oldest in list(islice(conversation.used, max(0, len(conversation.used) - _USED))):
        del conversation.used[oldest]
