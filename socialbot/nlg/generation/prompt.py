"""What a generator is asked, and what it promises."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str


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

    def chat(self) -> list[dict[str, str]]:
        """The form that chat templates and servers take."""
        system = [{"role": "system", "content": self.system}] if self.system else []
        return system + [{"role": said.role, "content": said.text} for said in self.messages]


class Generator(Protocol):
    def sample(self, prompt: Prompt, *, count: int, seed: int, seconds: float) -> list[str]:
        """Up to `count` different replies, each of whole sentences. Threads may share a generator.

        The work stops when `seconds` have passed. If it ends sooner, the same seed gives the same
        replies. Raises `ModelError` if a server fails.
        """
