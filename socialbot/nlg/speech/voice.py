"""A reply as it is spoken. The SSML keeps the written words, and `<sub>` says how to read them."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from socialbot.content import Content
from socialbot.nlg.speech.figures import Figures
from socialbot.nlg.speech.lexicon import Lexicon
from socialbot.nlg.speech.rules import any_of
from socialbot.nlg.speech.shorthand import Shorthand
from socialbot.nlg.speech.writing import to_text
from socialbot.text import clean, sentences

MAX_SSML = 8000
"""Alexa's limit, in characters with the markup."""

_PAUSE = '<break time="250ms"/> '
_PAUSE_TO_ASK = '<break time="400ms"/> '
_TURNS_BETWEEN_INTERJECTIONS = 5
_LONGEST_KEPT_ENDING = 300

# Most words are plain, and no rule is tried on them.
_NOT_PLAIN = re.compile(
    r"(?<![A-Za-z\d])(?![A-Z]?[a-z]{3,}(?:[,?!']| (?![\d]))|[a-uw-z][a-z]? |[ ,.?!])."
)
_NOISE = re.compile(
    r"[\u2300-\u23ff\u2500-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0e\ufe0f\u20e3©®™•`]"
    r"|(?<!\S)(?:[:;]-?[()DP]|<3)(?![^\s.!?])|(?<![\d ])\*+|\*+(?![\d ])"
)
_MAY_BE_NOISE = re.compile(r"[^ -)+-9=-_a-~]")


class Voice:
    def __init__(self, content: Content) -> None:
        lexicon = Lexicon.read(content)
        rules = [*Shorthand(lexicon).rules(), *Figures(lexicon).rules()]
        self._rules = [(re.compile(pattern).match, say) for pattern, say in rules]
        self._interjection = re.compile(rf"{any_of(lexicon.interjections)}(?=[!,])", re.IGNORECASE)

    def ssml(
        self, parts: Sequence[str], *, earlier: Sequence[str] = (), gentle: bool = False
    ) -> str:
        """Valid SSML for any text, of at most `MAX_SSML` characters.

        An interjection that opens the reply is voiced with feeling, unless the moment is `gentle`
        or one of the last few `earlier` replies opened with one too.
        """
        lines = [line for part in parts if (line := _without_noise(part))]
        recent = earlier[-_TURNS_BETWEEN_INTERJECTIONS:]
        lively = not gentle and not any(map(self._interjection.match, recent))
        while len(ssml := self._document(lines, lively)) > MAX_SSML:
            lines = _shortened(to_text(lines), 0.9 * MAX_SSML / len(ssml))
        return ssml

    def _document(self, lines: Sequence[str], lively: bool) -> str:
        said: list[str] = []
        asked = False
        for line in lines:
            question = None if asked else _question_start(line)
            asked = asked or question is not None
            if said:
                said.append(_PAUSE_TO_ASK if question == 0 else _PAUSE)
            elif lively and (cry := self._interjection.match(line)):
                said.append(f'<say-as interpret-as="interjection">{escape(cry[0])}</say-as>')
                line, question = line[cry.end() :], question and question - cry.end()
            said += [*self._markup(line, question), " "]
        return f"<speak>{''.join(said[:-1])}</speak>"

    def _markup(self, line: str, question: int | None) -> Iterator[str]:
        done = 0
        for start, end, alias in [*self._readings(line), (len(line), len(line), None)]:
            # A full stop inside a reading, as in "e.g. Monet?", ended no sentence.
            if question and done < question - 1 < start:
                yield escape(line[done:question], quote=False) + _PAUSE_TO_ASK
                done = question
            yield escape(line[done:start], quote=False)
            if alias:
                yield f'<sub alias="{escape(alias)}">{escape(line[start:end], quote=False)}</sub>'
            done = end

    def _readings(self, line: str) -> Iterator[tuple[int, int, str]]:
        position = 0
        while found := _NOT_PLAIN.search(line, position):
            start, position = found.span()
            for match_at, say in self._rules:
                if (match := match_at(line, start)) and match[0] and (alias := say(match)):
                    position = match.end()
                    yield start, position, alias
                    break


def _without_noise(part: str) -> str:
    """No emoji, emoticons or Markdown marks, which a voice would spell out.

    Each leaves a gap, so that no word is formed that the gate has not seen.
    """
    line = clean(part)
    return " ".join(_NOISE.sub(" ", line).split()) if _MAY_BE_NOISE.search(line) else line


def _question_start(line: str) -> int | None:
    if "?" not in line:
        return None
    start = 0
    for sentence in sentences(line):
        if sentence.endswith("?"):
            return start
        start += len(sentence) + 1
    return None


def _shortened(text: str, share: float) -> list[str]:
    """Cut from the middle, since the last sentence may be the question that awaits an answer."""
    last = sentences(text)[-1]
    ending = last if len(last) <= min(_LONGEST_KEPT_ENDING, share * len(text) / 2) else ""
    start = text[: int(share * len(text)) - len(ending)]
    whole = to_text(sentences(start)[:-1]) or start.rpartition(" ")[0] or start
    return [line for line in (whole, ending) if line]
