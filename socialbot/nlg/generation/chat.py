"""How a conversation is spelled in a model's tokens. Training and sampling share this one rule."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeVar

from jinja2 import TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from socialbot.errors import ModelError
from socialbot.nlg.generation.prompt import Controls, Prompt

if TYPE_CHECKING:
    from torch import Tensor

Score = TypeVar("Score", float, "Tensor")

CONTROL_TOKENS = {
    "specificity": ("<|generic|>", "<|specific|>"),
    "politeness": ("<|blunt|>", "<|polite|>"),
    "questions": ("<|statement|>", "<|question|>"),
}
"""The low and high token of each control, in the order in which they stand before a reply."""

FITS = "<|fits|>"
"""Never an input. Its logit after the end of a reply is the head that judges the reply."""


def fit(logit: Score, mean_log_prob: Score) -> Score:
    """How well a reply fits. The head need only learn what the reply's likelihood misses."""
    return logit + 2 * mean_log_prob


class ChatFormat:
    def __init__(self, tokenizer: Tokenizer, chat: Mapping[str, str]) -> None:
        """`chat` has the `template`, the `bos_token` and the `eos_token`."""
        self.tokenizer = tokenizer
        added = tokenizer.get_added_tokens_decoder()
        self.special = {id_: token.content for id_, token in added.items() if token.special}
        self.end: int | None = tokenizer.token_to_id(chat["eos_token"])
        self.fits: int | None = tokenizer.token_to_id(FITS)
        jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = jinja.from_string(chat["template"], globals=dict(chat))

    def prompt(self, prompt: Prompt) -> list[int]:
        """All that comes before the reply and its control tokens."""
        messages = [{**said, "content": self._plain(said["content"])} for said in prompt.chat()]
        try:
            text = self._template.render(messages=messages, add_generation_prompt=True)
        except TemplateError as error:
            raise ModelError(f"The model's chat template refuses the prompt: {error}") from error
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def words(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(self._plain(text), add_special_tokens=False).ids)

    def reply(self, text: str) -> list[int]:
        return self.words(text) + ([] if self.end is None else [self.end])

    def controls(self, controls: Controls) -> list[int]:
        """The token of each control that weighs 1 or more either way, if the model has it."""
        weights = {pair: getattr(controls, name) for name, pair in CONTROL_TOKENS.items()}
        return self.known(pair[weight > 0] for pair, weight in weights.items() if abs(weight) >= 1)

    def known(self, tokens: Iterable[str]) -> list[int]:
        return [id_ for id_ in map(self.tokenizer.token_to_id, tokens) if id_ is not None]

    def _plain(self, text: str) -> str:
        for marker in self.special.values():  # typed by a user, it would end their turn
            text = text.replace(marker, " ")
        return text
