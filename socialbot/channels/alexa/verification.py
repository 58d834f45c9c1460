"""Prove that a request came from Amazon, just now, for this skill."""

import asyncio
import posixpath
import re
import warnings
from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property

import certifi
from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError
from pydantic import ValidationError

from socialbot.channels.alexa.envelope import Envelope
from socialbot.errors import SocialbotError

_CHAIN_URL = re.compile(r"(?i:https://s3\.amazonaws\.com)(?::443)?(/[\w./-]{1,200})", re.ASCII)
_SIGNER = "echo-api.amazon.com"
_TOLERANCE = timedelta(seconds=150)
_MAX_CHAIN_BYTES = 64 * 1024
_KEPT_CHAINS = 16
_FETCHES_AT_ONCE = 4


class Unverified(SocialbotError):
    """The message says which check failed, and repeats nothing from the request."""


async def download(url: str) -> bytes:
    """A small file, following no redirect."""
    import httpx2

    chain = b""
    try:
        async with httpx2.AsyncClient() as client, client.stream("GET", url) as response:
            async for chunk in response.raise_for_status().aiter_bytes():
                chain += chunk
                if len(chain) > _MAX_CHAIN_BYTES:
                    raise Unverified("The certificate chain is too large.")
    except httpx2.HTTPError as error:
        cause = type(error).__name__
        raise Unverified(f"The certificate chain cannot be fetched ({cause}).") from None
    return chain


class Verifier:
    """`roots` default to the public authorities. No argument skips a check."""

    def __init__(
        self,
        skill_id: str | None,
        roots: Sequence[x509.Certificate] | None = None,
        fetch: Callable[[str], Awaitable[bytes]] = download,
    ) -> None:
        self._skill_id = skill_id
        self._roots = roots
        self._fetch = fetch
        self._fetching = asyncio.Semaphore(_FETCHES_AT_ONCE)
        self._chains: dict[str, list[x509.Certificate]] = {}

    async def verify(self, headers: Mapping[str, str], body: bytes, seconds: float) -> Envelope:
        """The cheap checks come first, so that a stranger's request costs no fetch."""
        envelope = self._addressed_to_us(body)
        url = _chain_url(headers.get("signaturecertchainurl", ""))
        try:
            signature = b64decode(headers["signature-256"], validate=True)
        except (KeyError, ValueError):
            raise Unverified("The Signature-256 header is missing or is not Base64.") from None
        try:
            async with asyncio.timeout(seconds):
                key = await self._key(url)
            key.verify(signature, body, PKCS1v15(), SHA256())
        except TimeoutError:
            raise Unverified("The certificate chain did not arrive in time.") from None
        except InvalidSignature:
            raise Unverified("The signature does not match the body.") from None
        return envelope

    def _addressed_to_us(self, body: bytes) -> Envelope:
        if not self._skill_id:
            raise Unverified("No skill is set up: the setting alexa_skill_id is empty.")
        try:
            envelope = Envelope.model_validate_json(body)
        except ValidationError:
            raise Unverified("The body is not an Alexa request.") from None
        if envelope.context.system.application.application_id != self._skill_id:
            raise Unverified("The request is for another skill than alexa_skill_id.")
        if abs(datetime.now(UTC) - envelope.request.timestamp) > _TOLERANCE:
            raise Unverified("The timestamp is more than 150 seconds from this machine's clock.")
        return envelope

    async def _key(self, url: str) -> RSAPublicKey:
        """A kept chain is checked again each time, since it may have expired."""
        chain = self._chains.pop(url, None) or await self._fetched(url)
        try:
            policy = PolicyBuilder().store(self._store).time(datetime.now(UTC))
            policy.build_server_verifier(x509.DNSName(_SIGNER)).verify(chain[0], chain[1:])
        except VerificationError:
            raise Unverified(f"The certificate is not a valid one for {_SIGNER}.") from None
        if not isinstance(key := chain[0].public_key(), RSAPublicKey):
            raise Unverified("The certificate does not hold an RSA key.")
        self._chains[url] = chain
        if len(self._chains) > _KEPT_CHAINS:
            del self._chains[next(iter(self._chains))]
        return key

    async def _fetched(self, url: str) -> list[x509.Certificate]:
        async with self._fetching:
            pem = await self._fetch(url)
        try:
            return x509.load_pem_x509_certificates(pem)
        except ValueError:
            raise Unverified("The certificate chain is not PEM.") from None

    @cached_property
    def _store(self) -> Store:
        return Store(list(self._roots or _public_roots()))


def _public_roots() -> list[x509.Certificate]:
    """Read one by one: cryptography objects to the serial numbers of a few old ones."""
    roots = []
    for pem in re.findall(r"-----BEGIN.+?-----END CERTIFICATE-----", certifi.contents(), re.DOTALL):
        with suppress(ValueError), warnings.catch_warnings(action="ignore"):
            roots.append(x509.load_pem_x509_certificate(pem.encode()))
    return roots


def _chain_url(given: str) -> str:
    match = _CHAIN_URL.fullmatch(given)
    path = posixpath.normpath(match[1]) if match else ""
    if not path.startswith("/echo.api/"):
        raise Unverified("The SignatureCertChainUrl header is missing or is not Amazon's.")
    return f"https://s3.amazonaws.com{path}"
