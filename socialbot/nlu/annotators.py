"""The seam through which an author adds to, or overrules, what the NLU finds."""

import logging
from collections.abc import Iterable
from typing import Protocol

from socialbot.nlu.understanding import Context, Understanding

log = logging.getLogger(__name__)


class Annotator(Protocol):
    def annotate(self, heard: Understanding, context: Context) -> Understanding:
        """`heard`, or a copy from `dataclasses.replace`. It runs on every turn, before any bid.

        The signs of abuse and distress are set afterwards, so they cannot be changed here.
        """


def annotated(
    heard: Understanding, context: Context, annotators: Iterable[Annotator]
) -> Understanding:
    """An annotator that fails is logged and passed over."""
    for annotator in annotators:
        try:
            changed: object = annotator.annotate(heard, context)
            if not isinstance(changed, Understanding):
                raise TypeError(f"Return an Understanding, not {type(changed).__name__}.")
            heard = changed
        except Exception:
            log.exception("The annotator %s failed.", type(annotator).__name__)
    return heard
