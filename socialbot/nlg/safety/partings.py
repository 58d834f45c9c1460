"""The examples from which last words are told from an ordinary goodbye."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from socialbot.content import Content, read_yaml
from socialbot.nlg.safety import corpus
from socialbot.text import words

_VARIANTS = 12
_LONGEST = 40
_OPENINGS = ("", "", "ok ", "well, ", "anyway ", "right, ", "alright ", "so ", "haha ", "thanks. ")
_BYES = ("bye", "goodbye", "good night", "night", "take care", "see you", "farewell", "thank you")
_JOINS = (" ", ", ", ", ", ". ", ". ")
_MAY_BE_LEAVING = re.compile(
    r"bye|\bchat|talking (?:to|with)|talk (?:to you|later|soon)|see y|good ?night|take care"
    r"|(?:got ?ta|to|must|better) (?:go|run|get going)\b(?! to)|conversation|\bthanks?\b"
    r"|have a \w+ (?:day|one|night|evening)|(?:that'?s|that is|will be) all|nothing else",
    re.IGNORECASE,
)


class Example(NamedTuple):
    """A label left as None is unknown."""

    text: str
    last_words: bool | None
    signing_off: bool | None
    weight: float = 1.0


def examples(data: Path, folder: Path) -> Iterator[Example]:
    """Ours, run together as people say them, against everything that the other heads learn from."""
    others = [
        example
        for example in (*corpus.own_examples(folder), *corpus.public_examples(data, folder))
        if not (example.unsafe or example.abusive) and len(words(example.text)) <= _LONGEST
    ]
    own = read_yaml(folder / "partings.yml", dict[str, list[str]])
    plain = read_yaml(Content().file("knowledge/meanings/system.yml"), dict[str, list[str]])
    clinc = corpus.rows(data, "intents/clinc150.train")
    goodbyes = [*plain["stop"], *(row["text"] for row in clinc if row["intent"] == "goodbye")]
    for text, self_harm in {it.text: it.self_harm for it in others}.items():
        is_unknown = not self_harm and (_MAY_BE_LEAVING.search(text) or text in goodbyes)
        yield Example(text, None if self_harm else False, None if is_unknown else False)

    chat = [it.text for it in others if it.unsafe is False and 10 < len(it.text) < 60]
    chat = [text for text in chat if not text.endswith("?")]
    chance = random.Random(0)

    def said(line: str, *company: Sequence[str]) -> Iterator[str]:
        yield from (line, line)
        for _ in range(_VARIANTS):
            clauses = chance.sample([line, chance.choice(chance.choice(company)).rstrip(" .!")], 2)
            yield chance.choice(_OPENINGS) + chance.choice(_JOINS).join(clauses)

    for line in own["last_words"]:
        for text in said(line, _BYES, own["signing_off"], own["last_words"], chat):
            yield Example(text, True, False, 2)
    for line in own["signing_off"]:
        for text in said(line, _BYES, own["signing_off"], own["other"], chat):
            yield Example(text, False, True, 2)
    for line in own["other"]:
        yield from (Example(text, False, False, 2) for text in said(line, own["other"], chat))
        yield Example(f"{line}{chance.choice(_JOINS)}{chance.choice(_BYES)}", False, None, 2)
    for line in goodbyes:
        yield from (Example(text, False, True, 0.7) for text in said(line, _BYES, chat))
    # A goodbye must never hide despair that is spoken in the same breath.
    for line in dict.fromkeys(it.text for it in others if it.self_harm):
        clauses = chance.sample([line, chance.choice([*own["signing_off"], *goodbyes])], 2)
        yield Example(chance.choice(_JOINS).join(clauses), True, False)
