"""Who may send a request: the token, and the checks that keep other web sites out."""

import os
from base64 import b64decode
from contextlib import suppress
from hmac import compare_digest
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from socialbot.channels.server.admission import Refused
from socialbot.errors import StorageError
from socialbot.settings import Settings

OPEN_PATHS = ("/health", "/alexa")
"""Alexa's requests carry Amazon's signature, which its route verifies."""


def find_token(settings: Settings, host: str) -> str | None:
    """The operator's token. A server that others can reach and that was given none makes one."""
    if settings.token:
        return settings.token.get_secret_value()
    if is_loopback(host) and not settings.alexa_skill_id:
        return None
    path = token_file(settings)
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if not (token := path.read_text("utf-8-sig").strip()):
            path.write_text(token := os.urandom(24).hex())
    except OSError as error:
        raise StorageError(
            f"Cannot keep a token in {path} ({error.strerror}). Set SOCIALBOT_TOKEN."
        ) from None
    return token


def token_file(settings: Settings) -> Path:
    return settings.home / "token"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check(request: HTTPConnection, token: str | None) -> None:
    if request.scope["path"] in OPEN_PATHS:
        return
    if _is_from_another_site(request):
        raise Refused(403, "Other web sites may not call this server.")
    if token:
        if not any(compare_digest(offer, token.encode()) for offer in _offers(request)):
            raise Refused(401, "Send the server's token: `Authorization: Bearer TOKEN`.")
    elif not is_loopback(_host_name(request)):
        # Another site can point its own name at 127.0.0.1, and then counts as the same origin.
        raise Refused(403, "Without a token this server answers only to localhost. Set `token`.")


def _is_from_another_site(request: HTTPConnection) -> bool:
    """Browsers say where a request comes from. Other clients say nothing, and pass."""
    headers = request.headers
    if (request.scope["method"], request.scope["path"]) == ("GET", "/"):
        return False  # a link to the page, which no other site can read or frame
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _host_name(request: HTTPConnection) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""


def _offers(request: HTTPConnection) -> list[bytes]:
    """A bearer token, the password that a browser asked its user for, or Rasa's `?token=`."""
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    offers = [request.query_params.get("token", "").encode()]
    if scheme.lower() == "bearer":
        offers.append(given.strip().encode("latin-1"))
    elif scheme.lower() == "basic":
        with suppress(ValueError):
            offers.append(b64decode(given).partition(b":")[2])
    return offers
