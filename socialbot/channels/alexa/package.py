"""The skill's manifest and interaction model, laid out as Amazon's `skill-package` folder."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from pydantic import JsonValue

from socialbot.channels.alexa.wording import Wording
from socialbot.errors import SocialbotError, did_you_mean

SLOT = "text"
LOCALES = ("en-US", "en-GB", "en-CA", "en-AU", "en-IN")

# Yes and No stay undeclared, so that the user's exact words arrive.
_BUILT_IN = ("Stop", "Cancel", "Help", "NavigateHome", "Repeat")
_INVOCATION = re.compile(r"[a-z][a-z.']*(?: [a-z][a-z.']*)+")


def skill_package(
    words: Wording, *, name: str, url: str, invocation: str, locales: Sequence[str], wildcard: bool
) -> dict[str, JsonValue]:
    """Each file's JSON, by its path in the folder."""
    if not _INVOCATION.fullmatch(invocation):
        raise SocialbotError(
            f"{invocation!r} cannot be an invocation name. Give --invocation two or more words "
            "of lower-case letters, with numbers spelt out."
        )
    for locale in locales:
        if locale not in LOCALES:
            raise SocialbotError(f"Unknown locale {locale!r}. {did_you_mean(locale, LOCALES)}")

    def fill(line: str) -> str:
        return line.replace("{name}", name).replace("{invocation}", invocation)

    listing: JsonValue = {
        "name": name,
        "summary": fill(words.summary),
        "description": fill(words.description),
        "examplePhrases": [fill(example) for example in words.examples],
    }
    endpoint: JsonValue = {
        "uri": _endpoint(url),
        "sslCertificateType": "Wildcard" if wildcard else "Trusted",
    }
    manifest: JsonValue = {
        "manifestVersion": "1.0",
        "publishingInformation": {
            "locales": dict.fromkeys(locales, listing),
            "category": "KNOWLEDGE_AND_TRIVIA",
            "isAvailableWorldwide": True,
        },
        "apis": {"custom": {"endpoint": endpoint}},
    }
    model = _interaction_model(words, invocation)
    return {
        "skill.json": {"manifest": manifest},
        **{f"interactionModels/custom/{locale}.json": model for locale in locales},
    }


def _interaction_model(words: Wording, invocation: str) -> JsonValue:
    """One intent takes all speech, through a custom slot type seeded with varied phrases."""
    intents: list[JsonValue] = [{"name": f"AMAZON.{n}Intent", "samples": []} for n in _BUILT_IN]
    intents.append(
        {
            "name": "SpeechIntent",
            "slots": [{"name": SLOT, "type": "Speech"}],
            "samples": [f"{{{SLOT}}}"],
        }
    )
    values: list[JsonValue] = [{"name": {"value": seed}} for seed in dict.fromkeys(words.seeds)]
    return {
        "interactionModel": {
            "languageModel": {
                "invocationName": invocation,
                "intents": intents,
                "types": [{"name": "Speech", "values": values}],
            }
        }
    }


def _endpoint(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme == "https" and parts.hostname and parts.port in (None, 443):
            path = parts.path.rstrip("/").removesuffix("/alexa")
            return parts._replace(path=f"{path}/alexa").geturl()
    except ValueError:
        pass
    raise SocialbotError(
        f"Alexa cannot call {url!r}. It needs HTTPS on port 443, such as https://bot.example.org."
    )
