"""Cut dialogues to a size that a model can read, and spell the bot's lines as it should speak."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from socialbot.nlg.generation import Message
from socialbot.nlg.ranking import load_vocabulary
from socialbot.nlg.tuning.dialogues import Dialogue, Line
from socialbot.text import clean, sentences, words

MAX_BYTES = 400
MAX_PERSONA = 8
STRIDE = 8
"""A reply sees all earlier turns, or at least this many and fewer than twice as many."""

_LOOSE_MARK = re.compile(r" (?=[.,!?;:]+(?: |$))")
_SMALL_LETTER = re.compile(r"(?:^|(?<=[.!?] ))[a-z]|\bi\b(?!\.\w)")


@dataclass(frozen=True)
class Cue:
    """One reply of the bot's, and what led to it."""

    messages: Sequence[Message]
    text: str
    candidates: Sequence[str]
    contradicts: bool

    def distractors(self, count: int, pool: Sequence[str], random: Random) -> list[str]:
        """Up to `count` wrong replies: its own candidates if it has any, or else from `pool`."""
        source = self.candidates or pool
        drawn = map(tidy, random.sample(source, min(count + 1, len(source))))
        return [text for text in dict.fromkeys(drawn) if text and text != self.text][:count]


@dataclass(frozen=True)
class Scene:
    """Replies whose histories begin at the same turn, so that one pass reads them all."""

    persona: Sequence[str]
    cues: Sequence[Cue]


def scenes_of(dialogues: Iterable[Dialogue]) -> list[Scene]:
    return [scene for dialogue in dialogues for scene in _scenes(dialogue)]


def replies_of(scenes: Iterable[Scene]) -> list[str]:
    return [cue.text for scene in scenes for cue in scene.cues if not cue.contradicts]


def tidy(text: str) -> str:
    """A reply with capitals and a final mark, since the generator says only whole sentences."""
    text = _LOOSE_MARK.sub("", clean(text))
    if text.islower():
        text = _SMALL_LETTER.sub(lambda letter: letter[0].upper(), text)
    if len(text.encode()) > MAX_BYTES:
        start = sentences(text.encode()[: MAX_BYTES - 1].decode(errors="ignore"))
        text = " ".join(start[:-1] or start)
    if text[-1:].isalnum():
        known, opening = load_vocabulary(), words(sentences(text)[-1])[0]
        text += "?" if known.asking[known.row(opening)] > 0.5 else "."
    return text


def _scenes(dialogue: Dialogue) -> Iterator[Scene]:
    lines = [line for line in dialogue.turns if clean(line.text)]
    messages = [_message(line) for line in lines]
    cues: dict[int, list[Cue]] = {}
    for at, line in enumerate(lines):
        if line.is_lesson:
            start = max(at // STRIDE - 1, 0) * STRIDE
            wrong = line.label == "contradiction"
            cue = Cue(messages[start:at], messages[at].text, line.candidates, wrong)
            cues.setdefault(start, []).append(cue)
    persona = [tidy(sentence) for sentence in dialogue.persona[:MAX_PERSONA]]
    return (Scene(persona, group) for group in cues.values())


def _message(line: Line) -> Message:
    if line.speaker == "bot":
        return Message("assistant", tidy(line.text))
    return Message("user", clean(line.text).encode()[-MAX_BYTES:].decode(errors="ignore"))
