"""Fetch the newest CirrusSearch dump of a wiki, carrying on from where a broken download ended."""

import re
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

import httpx2

from socialbot.errors import SocialbotError

DUMPS = "https://dumps.wikimedia.org/other/cirrus_search_index/"

_TIMEOUT = 60
_TRIES_WITHOUT_PROGRESS = 4
_DATES_TO_TRY = 4


class DownloadError(SocialbotError):
    """A dump cannot be found or fetched."""


@dataclass(frozen=True)
class Downloader:
    user_agent: str
    mirror: str = DUMPS
    on_progress: Callable[[str, int, int], None] = lambda name, done, total: None
    pause: float = 2.0
    """Seconds before another try."""

    def fetch(self, wiki: str, downloads: Path) -> Path:
        """A folder under `downloads` that holds every shard of the dump."""
        try:
            date, url, shards = self._newest(wiki)
            for older in downloads.glob(f"{wiki}-*"):
                if older.name != f"{wiki}-{date}":
                    shutil.rmtree(older)
            folder = downloads / f"{wiki}-{date}"
            folder.mkdir(parents=True, exist_ok=True)
            for shard in shards:
                if not (folder / shard).exists():
                    self._shard(url + shard, folder / shard)
        except (OSError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise DownloadError(
                f"Cannot download {wiki}: {error}. Run the command again to resume."
            ) from error
        return folder

    def _newest(self, wiki: str) -> tuple[str, str, list[str]]:
        root = self.mirror.rstrip("/") + "/"
        dates = {name for name in self._links(root) if re.fullmatch(r"\d{8}", name)}
        for date in sorted(dates, reverse=True)[:_DATES_TO_TRY]:
            url = f"{root}{date}/index_name={wiki}_content/"
            names = self._links(url)
            shards = sorted(name for name in names if re.fullmatch(r"\w[\w-]*\.json\.bz2", name))
            if "_SUCCESS" in names and shards:
                return date, url, shards
        raise DownloadError(f"There is no finished dump of {wiki} at {root}")

    def _links(self, url: str) -> set[str]:
        headers = {"User-Agent": self.user_agent}
        reply = httpx2.get(url, headers=headers, timeout=_TIMEOUT, follow_redirects=True)
        if reply.status_code == 404:
            return set()
        reply.raise_for_status()
        links = re.findall(r'href="([^"]+)"', reply.text)
        return {unquote(link).rstrip("/").rpartition("/")[2] for link in links}

    def _shard(self, url: str, target: Path) -> None:
        part = target.with_name(f".{target.name}.part")
        part.touch()
        failures, furthest = 0, part.stat().st_size
        while True:
            try:
                self._append(url, part, target.name)
                break
            except httpx2.HTTPError:
                size = part.stat().st_size
                failures, furthest = 0 if size > furthest else failures + 1, max(size, furthest)
                if failures == _TRIES_WITHOUT_PROGRESS:
                    raise
                time.sleep(self.pause * failures)
        part.rename(target)

    def _append(self, url: str, part: Path, name: str) -> None:
        """A dated shard never changes, so whatever has arrived is still good."""
        done = part.stat().st_size
        headers = {
            "User-Agent": self.user_agent,
            "Range": f"bytes={done}-",
            "Accept-Encoding": "identity",
        }
        with httpx2.stream(
            "GET", url, headers=headers, timeout=_TIMEOUT, follow_redirects=True
        ) as reply:
            if reply.status_code == 416 and done:
                return
            reply.raise_for_status()
            done = done if reply.status_code == 206 else 0
            total = done + int(reply.headers.get("Content-Length", 0))
            with part.open("ab" if done else "wb") as file:
                for chunk in reply.iter_raw():
                    done += file.write(chunk)
                    self.on_progress(name, done, total)
