"""Ask Wikipedia itself about a title that the store lacks. Off unless the operator turns it on."""

import hashlib
import json
import logging
import time
from pathlib import Path
from threading import Lock

from pydantic import BaseModel

from socialbot.errors import SettingsError
from socialbot.knowledge.index import Passage
from socialbot.knowledge.names import MAX_LENGTH, name_key
from socialbot.knowledge.prose import whole_sentences
from socialbot.settings import Settings

_TIMEOUT = 2.0
_KEPT_SECONDS = 30 * 24 * 3600
_SECONDS_BETWEEN_CALLS = 0.35  # Wikimedia allows 200 a minute
_REST_SECONDS = 30.0
_QUERY = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "prop": "extracts|pageprops|info",
    "exintro": "1",
    "explaintext": "1",
    "ppprop": "disambiguation",
    "inprop": "url",
    "redirects": "1",
}

log = logging.getLogger(__name__)


def user_agent(settings: Settings) -> str:
    from importlib.metadata import version

    contact = f" ({settings.wikipedia_contact})" if settings.wikipedia_contact else ""
    return f"socialbot/{version('socialbot')}{contact}"


class _Page(BaseModel):
    title: str
    extract: str = ""
    fullurl: str = ""
    pageprops: dict[str, str] = {}


class _Query(BaseModel):
    pages: list[_Page] = []


class _Reply(BaseModel):
    query: _Query


class LiveWikipedia:
    """Only a name is ever sent. Replies, also "no such page", are kept for 30 days."""

    def __init__(self, settings: Settings) -> None:
        if not settings.wikipedia_contact:
            raise SettingsError(
                "wikipedia_live needs wikipedia_contact: Wikimedia asks for the e-mail address "
                "or web site of whoever runs the bot."
            )
        self._settings = settings
        self._calling = Lock()
        self._next_call = 0.0

    def cached(self, name: str) -> list[Passage] | None:
        """None if Wikipedia has not been asked lately."""
        path = self._path(name)
        try:
            if time.time() - path.stat().st_mtime < _KEPT_SECONDS:
                return [Passage(*fields) for fields in json.loads(path.read_bytes())]
        except (OSError, ValueError):
            pass
        return None

    def look_up(self, name: str) -> list[Passage]:
        from httpx2 import HTTPError

        if (known := self.cached(name)) is not None:
            return known
        if not self._calling.acquire(timeout=_TIMEOUT):
            return []
        try:
            if (wait := self._next_call - time.monotonic()) > _SECONDS_BETWEEN_CALLS:
                return []
            time.sleep(max(wait, 0))
            passages = self._ask(name[:MAX_LENGTH].replace("|", " "))
            for key in {name, *(passage.title for passage in passages)}:
                self._path(key).parent.mkdir(parents=True, exist_ok=True)
                self._path(key).write_text(json.dumps(passages))
            return passages
        except (HTTPError, OSError, ValueError) as error:  # their text may hold the user's words
            log.warning("Live Wikipedia look-up failed (%s).", type(error).__name__)
            self._next_call = max(self._next_call, time.monotonic() + _REST_SECONDS)
            return []
        finally:
            self._calling.release()

    def _ask(self, name: str) -> list[Passage]:
        import httpx2

        # Titles are case-sensitive and speech is not.
        spellings = dict.fromkeys([name, " ".join(w[:1].upper() + w[1:] for w in name.split())])
        reply = httpx2.get(
            self._settings.wikipedia_api,
            params=_QUERY | {"titles": "|".join(spellings)},
            headers={"User-Agent": user_agent(self._settings)},
            timeout=_TIMEOUT,
        )
        asked_wait = reply.headers.get("Retry-After", "")
        wait = float(asked_wait) if asked_wait.isdigit() else _SECONDS_BETWEEN_CALLS
        self._next_call = time.monotonic() + wait
        reply.raise_for_status()
        for page in _Reply.model_validate_json(reply.content).query.pages:
            text = whole_sentences(page.extract)
            if text and "disambiguation" not in page.pageprops:
                return [Passage(page.title, text, page.fullurl, lead=True)]
        return []

    def _path(self, name: str) -> Path:
        key = f"{self._settings.wikipedia_api} {name_key(name)}"
        digest = hashlib.sha256(key.encode()).hexdigest()
        return self._settings.home / "knowledge" / "live" / f"{digest[:32]}.json"
