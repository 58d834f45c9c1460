"""The words of knowledge/alexa.yml, which explains them."""

from typing import Annotated, Self

from pydantic import BaseModel, Field

from socialbot.content import Content, read_yaml, yaml_faults


class Wording(BaseModel, frozen=True, extra="forbid"):
    launch: str
    intents: dict[str, str]
    goodbye: str
    nudge: str
    late: str
    unavailable: str
    sources: str
    wikipedia_licence: str
    summary: str
    description: str
    examples: Annotated[list[str], Field(min_length=1, max_length=3)]
    seeds: Annotated[list[Annotated[str, Field(min_length=1, max_length=140)]], Field(min_length=1)]

    @classmethod
    def read(cls, content: Content) -> Self:
        name = "knowledge/alexa.yml"
        merged: dict[str, object] = {}
        for path in content.files(name):
            merged |= read_yaml(path, dict[str, object])
        with yaml_faults(content.file(name)):
            return cls.model_validate(merged)
