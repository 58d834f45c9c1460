"""A server's log, which holds no request's address, headers or words."""

import logging
import traceback
from types import TracebackType

from socialbot.errors import SocialbotError


class _Discreet(logging.Formatter):
    """Shows where an error arose and its type, but not its message, which may quote a user."""

    def formatException(
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        kind, error, frames = ei
        last = (
            f"{kind and kind.__name__}{f': {error}' if isinstance(error, SocialbotError) else ''}"
        )
        return "".join(["Traceback:\n", *traceback.format_tb(frames), last])


def configure(developing: bool) -> None:
    handler = logging.StreamHandler()
    formatter = logging.Formatter if developing else _Discreet
    handler.setFormatter(formatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
