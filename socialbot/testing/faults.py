"""A running bot hides a module's failure from the user. A test must not."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import socialbot

_OURS = str(Path(socialbot.__file__).parent)


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.found: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            theirs = [frame for frame in frames if not frame.filename.startswith(_OURS)]
            lines = [
                *traceback.format_list(theirs or frames),
                *traceback.format_exception_only(error),
            ]
            self.found.append(f"{record.getMessage()}\n{''.join(lines).rstrip()}")


@contextmanager
def failures(quietly: bool = True) -> Iterator[list[str]]:
    """Collect the traceback of each module or annotator that raises. `quietly` logs nothing."""
    logger, collector = logging.getLogger("socialbot"), _Collector()
    before, logger.propagate = logger.propagate, logger.propagate and not quietly
    logger.addHandler(collector)
    try:
        yield collector.found
    finally:
        logger.removeHandler(collector)
        logger.propagate = before
