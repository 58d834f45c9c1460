"""The client of a rasa-sdk action server."""

import json
import os
from concurrent.futures import Future, wait
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from pydantic import BaseModel, JsonValue, ValidationError

from socialbot.dm import worker
from socialbot.errors import SocialbotError
from socialbot.rasa.documents import Written
from socialbot.rasa.domain import Domain
from socialbot.rasa.tracker import Event, Tracker

if TYPE_CHECKING:
    import httpx2

_PROTOCOL_VERSION = "3.6.21"
_PATIENCE_SECONDS = 300
"""How long a call may go on in the background, after the turn has stopped waiting for it."""
_LATE_CALLS = 1000


class Endpoint(Written):
    url: str
    headers: dict[str, str] = {}
    params: dict[str, str] = {}
    basic_auth: dict[str, str] = {}
    token: str | None = None
    token_name: str = "token"
    cafile: str | None = None
    enable_selective_domain: bool = False


class Result(BaseModel):
    events: list[Event] = []
    responses: list[dict[str, JsonValue]] = []


class Declined(Exception):
    """The action refused to run, so that another may."""


class ActionError(SocialbotError):
    """An action gave no result. It may have had its effects all the same."""


class NotRun(ActionError):
    """The action certainly did not start."""


class StillRunning(ActionError):
    """The turn could wait no longer."""


class ActionServer:
    def __init__(self, endpoint: Endpoint | None, domain: Domain) -> None:
        self._endpoint = endpoint
        self._domain = domain.block
        self._late: dict[tuple[str | None, str], Future[Result]] = {}
        self._lock = Lock()

    def run(
        self, action: str, sender: str, tracker: Tracker, seconds: float, ticket: str | None = None
    ) -> Result:
        """A call that outlasts `seconds` is kept under its `ticket`, and that is not sent again."""
        if seconds <= 0 and not self.is_running(ticket, action):
            raise NotRun(f"The turn had no time left for {action}.")
        with self._lock:
            call = self._late.pop((ticket, action), None)
        if call is None:
            request = {
                "next_action": action,
                "sender_id": sender,
                "tracker": tracker.as_json(sender),
                "domain": self._domain,
                "version": _PROTOCOL_VERSION,
            }
            body = json.dumps(request)
            call = worker.start(lambda: self._post(action, body))
        if wait([call], max(seconds, 0)).done:
            return call.result()
        with self._lock:
            if ticket:
                self._late[ticket, action] = call
            if len(self._late) > _LATE_CALLS:
                del self._late[next(iter(self._late))]
        raise StillRunning(f"{action} did not finish within the setting `deadline`.")

    def is_running(self, ticket: str | None, action: str) -> bool:
        return (ticket, action) in self._late

    def warm(self) -> None:
        if self._endpoint:
            worker.start(lambda: self._client)

    @cached_property
    def _client(self) -> "httpx2.Client":
        import ssl

        import httpx2

        endpoint = self._endpoint
        assert endpoint
        expand = os.path.expandvars
        login = [expand(endpoint.basic_auth.get(key, "")) for key in ("username", "password")]
        params = endpoint.params | ({endpoint.token_name: endpoint.token} if endpoint.token else {})
        cafile = endpoint.cafile and endpoint.block.path.parent / expand(endpoint.cafile)
        return httpx2.Client(
            headers={name: expand(value) for name, value in endpoint.headers.items()},
            params={name: expand(value) for name, value in params.items()},
            auth=(login[0], login[1]) if endpoint.basic_auth else None,
            verify=ssl.create_default_context(cafile=cafile) if cafile else True,
            timeout=httpx2.Timeout(_PATIENCE_SECONDS, connect=2),
            # On a kept connection that the server has closed, nobody knows if the action ran.
            limits=httpx2.Limits(max_keepalive_connections=0),
            trust_env=False,
        )

    def _post(self, action: str, body: str) -> Result:
        import httpx2

        if not self._endpoint:
            raise NotRun(f"{action} cannot run, as endpoints.yml names no action_endpoint.")
        try:
            response = self._client.post(
                os.path.expandvars(self._endpoint.url),
                content=body,
                headers={"Content-Type": "application/json"},
            )
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.InvalidURL, OSError) as error:
            problem = f"The action server in endpoints.yml cannot be reached for {action}"
            raise NotRun(f"{problem} ({error}).") from None
        except httpx2.HTTPError as error:
            problem = f"The action server broke off during {action}"
            raise ActionError(f"{problem} ({type(error).__name__}).") from None
        # The body of an error may repeat the user's words, so it is never logged.
        if response.status_code == 400 and b'"action_name"' in response.content:
            raise Declined
        if not response.is_success:
            failure = ActionError if response.is_server_error else NotRun
            raise failure(f"The action server answered {action} with {response.status_code}.")
        try:
            return Result.model_validate_json(response.content)
        except ValidationError:
            raise ActionError(f"The reply to {action} is not an action server's.") from None
