"""What decides the outcome of a training run, apart from its data."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

_Weight = Annotated[float, Field(ge=0, le=100)]


class Recipe(BaseModel):
    """docs/training.md explains each field. A weight of 0 turns its loss off."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    base: Annotated[str, Field(min_length=1)] = "auto"
    steps: Annotated[int, Field(ge=1)] | None = None
    batch: Annotated[int, Field(ge=1, le=1024)] = 2
    learning_rate: Annotated[float, Field(gt=0, le=1)] = 1e-3
    rank: Annotated[int, Field(ge=1, le=256)] = 16
    distractors: Annotated[int, Field(ge=0, le=19)] = 1
    token_unlikelihood: _Weight = 0
    ngram_unlikelihood: _Weight = 0
    contradiction_unlikelihood: _Weight = 1
    controls: bool = False
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
