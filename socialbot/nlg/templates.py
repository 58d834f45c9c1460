"""The bot's wording: `templates/<file>.yml` maps each key to one line or a list of variants."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, time
from enum import Enum
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Annotated

from jinja2 import (
    Environment,
    StrictUndefined,
    Template,
    TemplateSyntaxError,
    UndefinedError,
    pass_context,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BeforeValidator

from socialbot.content import Content, line_of, read_yaml
from socialbot.errors import ContentError, SocialbotError, did_you_mean

_Variants = Annotated[list[str], BeforeValidator(lambda it: it if isinstance(it, list) else [it])]


def read_templates(path: Path) -> dict[str, list[str]]:
    """The variants under each key of one file."""
    return read_yaml(path, dict[str, _Variants])


def environment() -> Environment:
    jinja = ImmutableSandboxedEnvironment(undefined=StrictUndefined, finalize=_printed)
    jinja.filters.update(a=with_article, cap=capitalised, listed=listed)
    return jinja


class Templates:
    def __init__(self, content: Content) -> None:
        self._compile = lru_cache(maxsize=None)(environment().from_string)
        self._variants: dict[str, list[str]] = {}
        for path in content.files("templates/*.yml"):
            is_own = path == content.own(f"templates/{path.name}")
            for key, variants in read_templates(path).items():
                self._variants[f"{path.stem}.{key}"] = variants
                # Ours are checked by the tests; compiling them all would slow every start.
                for number, variant in enumerate(variants if is_own else ()):
                    try:
                        self._compile(variant)
                    except TemplateSyntaxError as error:
                        line = line_of(path, key, number)
                        raise ContentError(path, f"{key}: {error}", line) from None

    def __contains__(self, key: str) -> bool:
        return key in self._variants

    def __iter__(self) -> Iterator[tuple[str, Template]]:
        for key, variants in self._variants.items():
            yield from ((key, self._compile(variant)) for variant in variants)

    def choose(
        self, key: str, values: Mapping[str, object], used: Mapping[str, int], rng: Random
    ) -> tuple[str, str]:
        """The variant that has gone unused for longest, as (its id in `used`, its text).

        A variant that needs a value which is None is passed over.
        """
        if key not in self._variants:
            hint = did_you_mean(key, self._variants)
            raise SocialbotError(f"There is no template {key!r}. {hint}")
        variants = [(f"{key}#{n}", variant) for n, variant in enumerate(self._variants[key])]
        rng.shuffle(variants)
        variants.sort(key=lambda variant: used.get(variant[0], 0))
        known = {name: value for name, value in values.items() if value is not None}
        problem = "it has no lines"
        for variant_id, variant in variants:
            try:
                text = self._compile(variant).render(known) if "{" in variant else variant
                return variant_id, text
            except UndefinedError as error:
                problem = str(error)
        raise SocialbotError(f"The template {key!r} cannot be filled: {problem}.")


@pass_context
def _printed(context: Context, value: object) -> str:
    return value if type(value) is str else _spoken(value, context.get("now"))


def _spoken(value: object, now: object = None) -> str:
    """A value as a person would say it. Given the user's `now`, a time is on their clock."""
    match value:
        case datetime():
            if value.tzinfo and isinstance(now, datetime):
                value = value.astimezone(now.tzinfo)
            return f"{_spoken(value.date(), now)} at {spoken_time(value.time())}"
        case date():
            year = "" if isinstance(now, date) and now.year == value.year else f" {value.year}"
            return f"{value:%A} {value.day} {value:%B}{year}"
        case time():
            return spoken_time(value)
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"
        case Enum():
            is_text = isinstance(value.value, str)
            return str(value.value) if is_text else value.name.lower().replace("_", " ")
        case list() | tuple():
            return listed([_spoken(item, now) for item in value])
    return str(value)


def spoken_time(clock: time) -> str:
    minutes = f":{clock.minute:02}" if clock.minute else ""
    return f"{clock.hour % 12 or 12}{minutes} {'am' if clock.hour < 12 else 'pm'}"


def with_article(noun: object) -> str:
    """ "an otter", "a unicorn"."""
    text = _spoken(noun)
    sound = text.lower()
    vowel = sound.startswith((*"aeiou", "hour", "hon")) and not sound.startswith(
        ("eu", "uni", "uk")
    )
    return f"{'an' if vowel else 'a'} {text}"


def capitalised(text: object) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the rest alone."""
    said = _spoken(text)
    return said[:1].upper() + said[1:]


def listed(items: list[object], conjunction: str = "and") -> str:
    """ "a, b and c"."""
    *rest, last = [_spoken(item) for item in items] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
