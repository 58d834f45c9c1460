"""Every setting, with its default. Keywords beat `SOCIALBOT_*` variables, which beat bot.yml."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from socialbot.content import Content, read_yaml
from socialbot.errors import SettingsError, did_you_mean

Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
Names = Annotated[
    tuple[str, ...],
    NoDecode,
    BeforeValidator(
        lambda given: given.replace(",", " ").split() if isinstance(given, str) else given
    ),
]

_PATHS = ("home", "cache", "elasticsearch_ca_file")
"""In bot.yml, these are relative to the bot's folder."""


class Settings(BaseSettings):
    """docs/settings.md explains each field."""

    model_config = SettingsConfigDict(env_prefix="SOCIALBOT_", env_ignore_empty=True, frozen=True)

    home: Folder = Field(default_factory=lambda: platformdirs.user_data_path("socialbot"))
    cache: Folder = Field(default_factory=lambda: platformdirs.user_cache_path("socialbot"))
    deadline: float = Field(default=3.0, gt=0, le=3600)
    intent_threshold: float | None = Field(default=None, ge=0, le=1)

    generator: str = Field(default="auto", min_length=1)
    generator_device: Literal["auto", "cpu", "cuda"] = "auto"
    generator_model: str | None = None
    generator_api_key: SecretStr | None = None

    elasticsearch_url: Names = ()
    elasticsearch_index: str = "socialbot"
    elasticsearch_api_key: SecretStr | None = None
    elasticsearch_user: str | None = None
    elasticsearch_password: SecretStr | None = None
    elasticsearch_ca_file: Path | None = None
    wikipedia_live: bool = False
    wikipedia_contact: str | None = None
    wikipedia_api: str = "https://en.wikipedia.org/w/api.php"

    country: str | None = Field(default=None, pattern="^[A-Za-z]{2}$")
    retention_days: float | None = Field(default=None, gt=0, le=36500)

    handoff_url: str | None = None
    small_talk: bool = False
    disabled_modules: Names = ()
    reload: bool = False
    news_feeds: Names = ()

    database_url: SecretStr | None = None
    token: SecretStr | None = None
    alexa_skill_id: str | None = None
    wyoming_port: int | None = Field(default=None, ge=1, le=65535)

    @classmethod
    def load(cls, content: Content, overrides: Mapping[str, object]) -> Self:
        path = content.own("bot.yml")
        written = read_yaml(path, dict[str, object]) if path else {}
        for name in _PATHS:
            if path and (given := written.get(name)) and isinstance(given, str):
                written[name] = path.parent / Path(given).expanduser()
        layers: dict[str, Mapping[str, object]] = {
            str(path): {name: value for name, value in written.items() if value != ""},
            "the environment": EnvSettingsSource(cls)(),
            "the arguments": overrides,
        }
        origin = {name: source for source, layer in layers.items() for name in layer}
        for name in origin.keys() - cls.model_fields.keys():
            hint = did_you_mean(name, cls.model_fields)
            raise SettingsError(f"Unknown setting {name!r} in {origin[name]}. {hint}")
        try:
            return cls.model_validate({name: layers[origin[name]][name] for name in origin})
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][0])
            raise SettingsError(
                f"Bad setting {name!r} in {origin[name]}: {first['msg']}."
            ) from None
