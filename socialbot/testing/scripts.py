"""Read a file of conversation tests. docs/testing.md describes the format."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, model_validator

from socialbot.content import line_of, read_yaml, yaml_faults
from socialbot.errors import ContentError, did_you_mean
from socialbot.testing.rehearsal import NOW, SEED

GIVEN = "given"

_Texts = Annotated[
    list[Annotated[str, Field(min_length=1)]],
    BeforeValidator(lambda it: it if isinstance(it, list) else [it]),
]


class _Strict(BaseModel, frozen=True):
    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"{key!r} is unknown. {did_you_mean(key, cls.model_fields)}")
        return given


class Given(_Strict, frozen=True):
    seed: int = SEED
    now: datetime = NOW
    settings: dict[str, object] = {}


class Step(_Strict, frozen=True):
    """Let time pass, restart, speak and judge the reply, in that order. Each is optional."""

    wait_minutes: float = Field(default=0, ge=0, le=10_000_000)
    restart: bool = False
    user: str | None = None
    bot: _Texts = []
    never: _Texts = []
    module: str | None = None
    slots: dict[str, str] | None = None
    buttons: list[str] | None = None
    source: str | None = None
    event: str | None = None
    ended: bool | None = None

    @property
    def expects(self) -> set[str]:
        return self.model_fields_set - {"wait_minutes", "restart", "user"}

    @model_validator(mode="after")
    def _has_a_turn_to_judge(self) -> Self:
        if self.expects and self.user is None:
            raise ValueError(f"Put `{min(self.expects)}:` under the `- user:` line, with no dash.")
        return self


@dataclass(frozen=True)
class Script:
    path: Path
    name: str
    given: Given
    steps: list[Step]

    def line(self, *keys: str | int) -> int | None:
        return line_of(self.path, self.name, *keys)


def is_script(path: Path) -> bool:
    """A Rasa project's own test stories, which are in another format, are not."""
    return path.suffix in (".yml", ".yaml") and not path.name.startswith((".", "test_stories"))


def script_files(folder: Path) -> list[Path]:
    return sorted(filter(is_script, folder.rglob("*")))


def read_scripts(path: Path) -> list[Script]:
    written = read_yaml(path, dict[str, object])
    with yaml_faults(path):
        conditions = {GIVEN: written.pop(GIVEN, None) or {}}
        given = TypeAdapter(dict[str, Given]).validate_python(conditions)[GIVEN]
        tests = TypeAdapter(dict[str, list[Step]]).validate_python(written)
    for name, steps in tests.items():
        if not any(step.expects for step in steps):
            problem = f"{name}: this test expects nothing. Add `bot:` or `module:` to a turn."
            raise ContentError(path, problem, line_of(path, name))
    return [Script(path, name, given, steps) for name, steps in tests.items()]
