"""The last stage: the parts of a reply become one text and one SSML document."""

from socialbot.nlg.speech.voice import MAX_SSML, Voice
from socialbot.nlg.speech.writing import tidy, to_text

__all__ = ["MAX_SSML", "Voice", "tidy", "to_text"]
