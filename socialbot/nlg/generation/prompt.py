"""What a generator is asked, and what it promises."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, Protocol

from pydantic import ConfigDict, Field
from pydantic.dataclasses import dataclass as checked

_Weight = Annotated[float, Field(ge=-100, le=100)]


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str


@checked(frozen=True, config=ConfigDict(extra="forbid"))
class Decoding:
    """How each token is chosen. `greedy` gives one reply, and `beam` the likeliest few."""

    method: Literal["greedy", "beam", "top_k", "nucleus"] = "nucleus"
    temperature: Annotated[float, Field(gt=0, le=2)] = 0.5
    top_k: Annotated[int, Field(ge=1)] = 40
    top_p: Annotated[float, Field(gt=0, le=1)] = 0.9


@checked(frozen=True, config=ConfigDict(extra="forbid"))
class Controls:
    """Weights on kinds of word. 0 leaves the model alone, and a negative one does the opposite.

    From 1 either way, a model that was trained with a token for the control is also sent that.
    """

    repetition: _Weight = 1.5
    """Against words that the reply has already, and pairs of words from the bot's earlier turns."""
    specificity: _Weight = 0.5
    """For rare words."""
    relatedness: _Weight = 1
    """For words that are close in meaning to the last message."""
    questions: _Weight = 0
    """For opening a sentence as questions open."""
    politeness: _Weight = 0.2
    """For the words of polite requests, and against those of rude ones."""


@dataclass(frozen=True)
class Prompt:
    """Put what never changes first: a local model reads only what differs from the last prompt."""

    system: str
    messages: Sequence[Message]
    sentences: int = 2
    """The most that a reply may have."""
    openings: Sequence[Sequence[str]] = ()
    """For each sentence in turn, the words that it may begin with; if none, it is free.

    This steers a small model better than any instruction. A server cannot be held to it.
    """
    decoding: Decoding = field(default_factory=Decoding)
    controls: Controls = field(default_factory=Controls)

    def chat(self) -> list[dict[str, str]]:
        """The form that chat templates and servers take."""
        system = [{"role": "system", "content": self.system}] if self.system else []
        return system + [{"role": said.role, "content": said.text} for said in self.messages]


class Generator(Protocol):
    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        """Up to `count` different replies, each of whole sentences, and the best first.

        The work stops when `seconds` have passed. If it ends sooner, the same seed gives the same
        replies. Raises `ModelError` if a server or GPU fails. Threads may share a generator.
        """
