"""What every request passes before it reaches a route, and what every response carries."""

import asyncio

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from socialbot.channels.server import access
from socialbot.channels.server.admission import Refused
from socialbot.channels.server.metrics import Metrics

MAX_BODY_BYTES = 256 * 1024
_BODY_SECONDS = 10

_HEADERS = (
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
)
_ADVICE = {
    401: {"WWW-Authenticate": 'Basic realm="socialbot", charset="UTF-8"'},
    408: {"Connection": "close"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


def refusal(refused: Refused) -> JSONResponse:
    return JSONResponse({"detail": str(refused)}, refused.status, _ADVICE.get(refused.status))


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, token: str | None, metrics: Metrics) -> None:
        self._app = app
        self._token = token
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def respond(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
                self._metrics.responses.labels(message["status"]).inc()
            await send(message)

        request = Request(scope, receive)
        try:
            access.check(request, self._token)
            unread = [{"type": "http.request", "body": await _body(request)}]
        except Refused as refused:
            return await refusal(refused)(scope, receive, respond)
        except ClientDisconnect:
            return None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        try:
            return await self._app(scope, replay, respond)
        except Exception:
            self._metrics.responses.labels(500).inc()
            raise


async def _body(request: Request) -> bytes:
    too_large = Refused(413, f"A request's body may have at most {MAX_BODY_BYTES // 1024} KB.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY_BYTES:
                    raise too_large
    except TimeoutError:
        raise Refused(408, f"A request's body must arrive within {_BODY_SECONDS} s.") from None
    return bytes(body)
