"""Dialogues to learn from or measure on, and the files that hold them."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import from_json

from socialbot.errors import ContentError
from socialbot.text import words

MAX_LINE_BYTES = 1_000_000

_any_case = BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name)
_Texts = Annotated[tuple[str, ...], BeforeValidator(lambda texts: () if texts is None else texts)]
Label = Literal["reply", "context", "contradiction"]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Line(_Record):
    speaker: Annotated[Literal["user", "bot"], _any_case]
    text: str
    candidates: _Texts = ()
    """Wrong replies to tell this one from. The line's own text may be among them."""
    label: Annotated[Label, _any_case] = "reply"
    """A bot's `reply` is learned, a `contradiction` is unlearned, and `context` is only read."""

    @property
    def is_lesson(self) -> bool:
        return self.speaker == "bot" and self.label != "context" and bool(words(self.text))


class Dialogue(_Record):
    turns: tuple[Line, ...]
    persona: _Texts = ()
    id: str | None = None

    @classmethod
    def of_reply(
        cls,
        context: Sequence[str],
        reply: str,
        *,
        persona: Sequence[str] = (),
        label: Label = "reply",
        id: str | None = None,
    ) -> Self:
        """One reply to learn from. The turns of `context` alternate, and the last is the user's."""
        turns = [
            Line(speaker="user" if (len(context) - at) % 2 else "bot", text=text, label="context")
            for at, text in enumerate(context)
        ]
        last = Line(speaker="bot", text=reply, label=label)
        return cls(turns=(*turns, last), persona=tuple(persona), id=id)

    @property
    def is_held_out(self) -> bool:
        """True of a fixed fifth of all dialogues, which is never trained on."""
        key = self.id or " ".join(line.text for line in self.turns)
        return zlib.crc32(key.encode()) % 5 == 0


class _Labelled(_Record):
    text: str
    context: _Texts
    label: Annotated[Literal["consistent", "contradiction"], _any_case]
    persona: _Texts = ()
    id: str | None = None

    def dialogue(self) -> Dialogue:
        label: Label = "reply" if self.label == "consistent" else "contradiction"
        return Dialogue.of_reply(
            self.context, self.text, persona=self.persona, label=label, id=self.id
        )


@dataclass(frozen=True)
class DataSet:
    name: str
    dialogues: Sequence[Dialogue]
    weight: float = 1
    """How often it is drawn from, relative to the other sets and whatever their sizes."""


def read_dialogues(path: Path) -> list[Dialogue]:
    """Read JSON Lines, gzipped if the name ends in .gz. A fault anywhere refuses the whole file."""
    dialogues = [_parse(text, path, number) for number, text in _lines(path) if text.strip()]
    if not any(line.is_lesson for dialogue in dialogues for line in dialogue.turns):
        raise ContentError(path, "it holds no reply by the speaker `bot`.")
    return dialogues


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    number = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            for number, raw in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), 1):
                if len(raw) > MAX_LINE_BYTES:
                    problem = f"longer than {MAX_LINE_BYTES:,} bytes. Put one dialogue on a line."
                    raise ContentError(path, problem, number)
                yield number, raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ContentError(path, "this is not UTF-8 text. Save it as UTF-8.", number) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ContentError(path, f"not a whole gzip file ({error}).", number + 1) from None
    except OSError as error:
        raise ContentError(path, f"cannot be read ({error.strerror}).") from None


def _parse(text: str, path: Path, number: int) -> Dialogue:
    try:
        row = from_json(text.strip())
    except ValueError as error:
        cause = str(error).replace("line 1 ", "")
        problem = f"not valid JSON ({cause}). Put one whole dialogue on each line."
        raise ContentError(path, problem, number) from None
    if not isinstance(row, dict):
        raise ContentError(path, "each line should be one JSON object, with `turns`.", number)
    try:
        if "turns" not in row and "label" in row:
            return _Labelled.model_validate(row).dialogue()
        return Dialogue.model_validate(row)
    except ValidationError as error:
        first = error.errors()[0]
        plainer = {"tuple_type": "it should be a list", "model_type": "it should be an object"}
        where, problem = ".".join(map(str, first["loc"])), plainer.get(first["type"], first["msg"])
        raise ContentError(path, f"{where}: {problem}.", number) from None
