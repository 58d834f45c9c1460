"""The word lists in `knowledge/answering/english.yml`."""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from socialbot.content import Content, read_yaml

Words = Annotated[frozenset[str], BeforeValidator(lambda text: str(text).split())]


class Life(BaseModel):
    born: str
    died: str
    lasted: str
    day: str
    year: str


class English(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    stop_words: Words
    abbreviations: Words
    connectives: list[str]
    back_references: list[str]
    personal_pronouns: dict[str, str]
    singular_pronouns: dict[str, str]
    plural_pronouns: dict[str, str]
    units: dict[str, str]
    definition_questions: list[str]
    requests: list[str]
    acquaintance: list[str]
    knowing: list[str]
    telling: list[str]
    articles: Words
    contractions: dict[str, str]
    prepositions: Words
    predicates: Words
    verbs: dict[str, str]
    measures: Words
    amounts: Words
    contrasts: Words
    idioms: list[str]
    attributes: list[str]
    of_places: list[str]
    proper_nouns: Words
    pointing_words: Words
    fact_words: Words
    punchlines: Words
    making: Words
    judging: Words
    capital_questions: list[str]
    preambles: list[str]
    postscripts: list[str]
    question_words: Words
    auxiliaries: Words
    vague_words: Words
    talking_words: Words
    personal_words: Words
    taste_words: Words
    recent_times: list[str]
    plurals: dict[str, str]
    rewordings: dict[str, str]
    one_of_a_kind: Words
    offices: Words
    in_office: Words
    lasting: Words
    afterthoughts: list[str]
    dating_words: Words
    person_questions: dict[str, str]
    everywhere: Words
    leaning_words: Words
    ordinals: Words
    ellipses: list[str]
    synonyms: dict[str, str]
    striking_words: Words
    life: Life
    columns: dict[str, str]
    list_ending: str
    context: str

    @cached_property
    def pronouns(self) -> dict[str, str]:
        return self.personal_pronouns | self.singular_pronouns | self.plural_pronouns


def load_english(content: Content) -> English:
    return _read(content.file("knowledge/answering/english.yml"))


@cache
def _read(path: Path) -> English:
    return read_yaml(path, English)
