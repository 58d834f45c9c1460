"""The word lists of knowledge/speech.yml, which explains them."""

from typing import Annotated, Self

from pydantic import BaseModel, Field

from socialbot.content import Content, read_yaml, yaml_faults


class Lexicon(BaseModel, frozen=True, extra="forbid", defer_build=True):
    ones: Annotated[list[str], Field(min_length=20)]
    tens: Annotated[list[str], Field(min_length=8)]
    scales: list[str]
    irregular_ordinals: dict[str, str]
    fractions: dict[str, str]
    months: Annotated[list[str], Field(min_length=12)]
    eras: dict[str, str]
    currencies: dict[str, tuple[str, str, str, str]]
    money_scales: dict[str, str]
    units: dict[str, tuple[str, str]]
    counted: frozenset[str]
    titles: dict[str, str]
    streets: dict[str, str]
    before_saints: frozenset[str]
    before_numbers: dict[str, str]
    connectives: dict[str, str]
    abbreviations: dict[str, str]
    symbols: dict[str, str]
    rulers: frozenset[str]
    series: frozenset[str]
    dialling: frozenset[str]
    labels: frozenset[str]
    before_times: frozenset[str]
    domains: list[str]
    address_marks: dict[str, str]
    interjections: list[str]

    @classmethod
    def read(cls, content: Content) -> Self:
        name = "knowledge/speech.yml"
        merged: dict[str, object] = {}
        for path in content.files(name):
            for key, new in read_yaml(path, dict[str, object]).items():
                old = merged.get(key)
                merged[key] = old | new if isinstance(old, dict) and isinstance(new, dict) else new
        with yaml_faults(content.file(name)):
            return cls.model_validate(merged)
