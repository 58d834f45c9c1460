"""Decide what the bot may say, and whether a user is being abusive."""

from socialbot.content import Content
from socialbot.encoder import Encoder, Vectors
from socialbot.nlg.safety.lexicon import Lexicon


class Gate:
    def __init__(self, content: Content, encoder: Encoder) -> None:
        self._lexicon = Lexicon(
            content, lambda word: encoder.tokenizer.token_to_id(word) is not None
        )

    def allows(self, *parts: str, after: str = "") -> bool:
        return not any(self._lexicon.read(text).rude for text in (*parts, " ".join(parts)))

    def is_abusive(self, text: str, vector: Vectors, previous: str = "") -> bool:
        reading = self._lexicon.read(text)
        return reading.rude and reading.about_you
