"""The parts of Alexa's request that the skill reads. Its bearer tokens are never among them."""

from pydantic import AwareDatetime, BaseModel, Field
from pydantic.alias_generators import to_camel


class _Json(BaseModel, frozen=True, alias_generator=to_camel):
    pass


class Slot(_Json, frozen=True):
    value: str | None = None


class Intent(_Json, frozen=True):
    name: str
    slots: dict[str, Slot] | None = None


class Request(_Json, frozen=True):
    type: str
    request_id: str
    timestamp: AwareDatetime
    intent: Intent | None = None


class Application(_Json, frozen=True):
    application_id: str


class Account(_Json, frozen=True):
    user_id: str


class Person(_Json, frozen=True):
    person_id: str


class System(_Json, frozen=True):
    application: Application
    user: Account | None = None
    person: Person | None = None


class Context(_Json, frozen=True):
    system: System = Field(alias="System")


class Attributes(_Json, frozen=True):
    """What one reply leaves for the session's next request."""

    speaker: str | None = None
    anew: bool = False
    """No turn of this session has been taken yet."""


class Session(_Json, frozen=True):
    new: bool = False
    attributes: Attributes | None = None


class Envelope(_Json, frozen=True):
    request: Request
    context: Context
    session: Session = Session()

    @property
    def is_new(self) -> bool:
        return self.session.new or bool(self.session.attributes and self.session.attributes.anew)

    @property
    def speaker(self) -> str | None:
        """The recognised voice, or else the household. Whoever opened the session keeps it."""
        system, kept = self.context.system, self.session.attributes
        if kept and kept.speaker:
            return kept.speaker
        if system.person:
            return system.person.person_id
        return system.user.user_id if system.user else None
