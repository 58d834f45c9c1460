"""The application: every channel's routes, behind one guard."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST

from socialbot.bot import Bot
from socialbot.channels import alexa
from socialbot.channels.server import page, rasa, rest
from socialbot.channels.server.access import OPEN_PATHS, find_token
from socialbot.channels.server.admission import Refused
from socialbot.channels.server.guard import Guard, refusal
from socialbot.channels.server.schemas import Problem
from socialbot.channels.server.service import Service


def create_app(bot: Bot, host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address that it will listen on, which decides whether it needs a token."""
    bot.wait()
    service, wyoming = Service(bot), None
    if port := bot.settings.wyoming_port:
        from socialbot.channels.wyoming import serving

        wyoming = serving(service, host, port)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with wyoming or nullcontext():
            yield
        await asyncio.to_thread(service.close)

    app = FastAPI(
        title="socialbot",
        version=version("socialbot"),
        lifespan=lifespan,
        docs_url=None,  # both viewers load their scripts from other hosts
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Problem, "description": "Refused. Only 429 is worth a retry."},
            503: {"model": Problem, "description": "Retry with the same message id."},
        },
        exception_handlers={Refused: _refuse, RequestValidationError: _refuse_invalid},
    )
    for router in (rasa.router, rest.router, page.router, alexa.router, _operations):
        app.include_router(router(service))
    app.mount("/static", StaticFiles(directory=page.FILES))
    app.add_middleware(Guard, token=find_token(bot.settings, host), metrics=service.metrics)
    _describe_token(app)
    return app


def _operations(service: Service) -> APIRouter:
    routes = APIRouter(tags=["Operations"])

    @routes.head("/health", include_in_schema=False)
    @routes.get("/health")
    async def health() -> dict[str, str]:
        """200 while a turn can be taken and committed."""
        if not await service.is_healthy():
            raise Refused(503, "The bot cannot use its database.")
        return {"status": "ok"}

    @routes.get("/metrics", response_class=Response)
    async def metrics() -> Response:
        """Prometheus's text format."""
        return Response(service.metrics.page(), media_type=CONTENT_TYPE_LATEST)

    return routes


def _describe_token(app: FastAPI) -> None:
    """The guard checks the token, so no route tells OpenAPI of it."""
    plain = app.openapi

    def openapi() -> dict[str, object]:
        schema = plain()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        for path, operations in schema["paths"].items():
            for operation in operations.values():
                operation["security"] = [] if path in OPEN_PATHS else [{"token": []}, {}]
        return schema

    app.openapi = openapi  # type: ignore[method-assign]


async def _refuse(_: Request, refused: Refused) -> Response:
    return refusal(refused)


async def _refuse_invalid(_: Request, invalid: RequestValidationError) -> Response:
    """FastAPI's own answer repeats the input, and fails on any that cannot be encoded."""
    first = invalid.errors()[0]
    if first["type"] == "json_invalid" or isinstance(invalid.body, bytes):
        return refusal(Refused(400, "The body must be JSON, with Content-Type: application/json."))
    where = ascii(".".join(map(str, first["loc"]))[:80])
    return refusal(Refused(422, f"Bad {where}: {first['msg']}."))
