"""`POST /alexa`."""

import logging
from time import monotonic

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import JSONResponse

from socialbot.channels.alexa.skill import Skill
from socialbot.channels.alexa.verification import Unverified, Verifier
from socialbot.channels.server.service import Service

log = logging.getLogger(__name__)

_SECONDS = 7.0
"""Alexa waits about 8 s, and the network needs some of that."""


def router(
    service: Service, verifier: Verifier | None = None, seconds: float = _SECONDS
) -> APIRouter:
    """Fetching the certificate may use half of `seconds`, and the turn gets what is left."""
    routes, skill = APIRouter(), Skill(service)
    verify = (verifier or Verifier(service.bot.settings.alexa_skill_id)).verify
    logged: set[str] = set()

    @routes.post("/alexa", include_in_schema=False)
    async def alexa(request: Request) -> JSONResponse:
        deadline = monotonic() + seconds
        body = await request.body()
        try:
            envelope = await verify(request.headers, body, seconds / 2)
        except Unverified as error:
            if str(error) not in logged:  # anyone can send these, so each cause is logged once
                logged.add(str(error))
                log.warning("A request to /alexa was refused. %s", error)
            raise HTTPException(400, str(error)) from None
        return JSONResponse(await skill.answer(envelope, deadline - monotonic()))

    return routes
