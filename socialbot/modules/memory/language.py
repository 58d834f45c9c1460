"""Cut a turn into plain clauses, and match them with the patterns of `knowledge/memory.yml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from socialbot import Content, ContentError, Entity, Segment, Turn, read_yaml, sentences, words

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,.;!?]")
_STUTTER = re.compile(r"(?<!\S)((?:[a-z]+ ){1,3})\1")
_BEFORE_A_NAME = re.compile(r"(?:(?:my|our) (?:\w+ )?~\w+|have \w+ ~\w+ ,)(?: \^\w+ (?:and|,))*$")
_MARKS = {"animal": "~", "name": "^", "person": "^", "date": "@"}
_UNMARKED = frozenset({"thing", "number", "ordinal", "time"})
_LONGEST_CLAUSE = 200
_LONGEST_ANSWER = 5


@dataclass(frozen=True)
class Language:
    spellings: dict[str, str]
    personal: set[str]
    relatives: dict[str, str]
    acquaintances: set[str]
    not_him: set[str]
    not_her: set[str]
    groups: dict[str, str]
    counts: dict[str, int]
    kinds: dict[str, str]
    related_kinds: dict[str, list[str]]
    unclear: set[str]
    asking: set[str]
    synonyms: dict[str, str]
    unsaying: set[str]
    fillers: set[str]
    bare_verbs: set[str]
    general_nouns: set[str]
    vague_times: dict[str, int]
    prompts: dict[str, str]
    trades: dict[str, str]
    parts: dict[str, str]
    patterns: dict[str, list[str] | str]
    plan_names: dict[str, str]
    reflections: dict[str, str]

    @classmethod
    def read(cls, content: Content) -> Self:
        path = content.file("knowledge/memory.yml")
        language = read_yaml(path, cls)
        try:
            for name in language.patterns if content.own("knowledge/memory.yml") else ():
                language.compiled(name)
        except (re.error, KeyError, RecursionError) as error:
            raise ContentError(path, f"the pattern {name!r} is not valid: {error}.") from None
        return language

    @cached_property
    def singulars(self) -> dict[str, str]:
        return {form: one for one, many in self.relatives.items() for form in (one, many)}

    @cached_property
    def _compiled(self) -> dict[str, list[re.Pattern[str]]]:
        return {}

    def compiled(self, name: str) -> list[re.Pattern[str]]:
        if name not in self._compiled:
            written = self.patterns[name]
            listed = [written] if isinstance(written, str) else written
            self._compiled[name] = [re.compile(self._expand(pattern)) for pattern in listed]
        return self._compiled[name]

    def pattern(self, name: str) -> re.Pattern[str]:
        return self.compiled(name)[0]

    def match(self, name: str, clause: str) -> dict[str, str] | None:
        """The filled blanks of the first pattern of that name to fit the whole clause."""
        for pattern in self.compiled(name):
            if found := pattern.fullmatch(clause):
                return {blank: text for blank, text in found.groupdict().items() if text}
        return None

    def blank(self, name: str, clause: str) -> str | None:
        """For a pattern with one blank in each alternative."""
        return next(iter((self.match(name, clause) or {}).values()), None)

    def _expand(self, pattern: str) -> str:
        return re.sub(r"(?<!\(\?P)<(\w+)>", lambda part: self._expand(self.parts[part[1]]), pattern)


class Heard:
    """One turn in the form that the patterns are written for."""

    def __init__(self, turn: Turn, language: Language) -> None:
        self.turn, self.language = turn, language
        self.entities: dict[str, Entity] = {}
        """By the token that stands for each."""
        self._segments = [(segment, self._spell(segment)) for segment in turn.segments]
        self.text = " ".join(text for _, text in self._segments)

    @property
    def questions(self) -> list[str]:
        """Each segment and, as the NLU may have split one wrongly, the last two and the whole."""
        spelled = [text for _, text in self._segments]
        texts = dict.fromkeys([*reversed(spelled), " ".join(spelled[-2:]), self.text])
        return [self._trim(text.replace(" .", "")) for text in texts if len(text) < _LONGEST_CLAUSE]

    def claims(self) -> Iterator[tuple[str, bool]]:
        """Each clause that the user asserts, and whether they ask for it to be forgotten."""
        pattern = self.language.pattern
        told = " | ".join("." if s.is_question else text for s, text in self._segments)
        if pattern("joking").search(told):
            return
        for sentence in told.split("."):
            before = last = ""
            for piece in pattern("joint").split(sentence):
                clause = self._trim(piece)
                if last.startswith("i ") and pattern("elided").fullmatch(clause):
                    clause = f"i {clause}"
                if pattern("only_time").fullmatch(last):
                    clause = f"{clause} {last}"
                if pattern("supposed").search(before):
                    break
                if 0 < len(clause) < _LONGEST_CLAUSE and not pattern("reported").search(before):
                    yield clause, bool(pattern("retracted").search(before))
                before, last = f"{before[-_LONGEST_CLAUSE:]} {piece.strip()}", clause

    def in_full(self, statement: str) -> str:
        """A bare answer as a statement: "blue" becomes "my favourite colour is blue"."""
        said = next((text for s, text in self._segments if not s.is_question), "")
        return f"{statement} {self._trim(said.removesuffix(' .')).removeprefix('it is ')}"

    def spoken(self, tokens: str) -> str:
        """Tokens as the bot would say them, with names spelled properly."""
        return " ".join(map(self._spoken, tokens.split())).replace(" 's", "'s")

    def _spoken(self, token: str) -> str:
        entity = self.entities.get(token)
        if entity and not entity.name.islower():
            return entity.name
        return self.language.reflections.get(token, token.lstrip("~^@").replace("_", " "))

    def _trim(self, clause: str) -> str:
        return self.language.pattern("padding").sub("", clause.strip())

    def _is_a_relatives_name(self, written: str, before: list[str]) -> bool:
        """The capital tells in "my husband Vern", whatever the NLU made of the word."""
        is_owned = _BEFORE_A_NAME.search(" ".join(before[-8:])) is not None
        is_name = written.isalpha() and written.istitle() and len(written) > 1
        return is_owned and is_name and not self.turn.text.istitle()

    def _spell(self, segment: Segment) -> str:
        heard = self.turn.understanding
        named = {e.start: e for e in heard.entities if not (e.pronoun or e.label in _UNMARKED)}
        tokens: list[str] = []
        done = 0
        for found in _TOKEN.finditer(heard.text, segment.start, segment.end):
            word = found[0].lower()
            if found.start() < done or word in self.language.fillers:
                continue
            entity = named.get(found.start())
            if self._is_a_relatives_name(found[0], tokens) and not (entity and " " in entity.text):
                entity = Entity(found[0], found.start(), found.end(), "name", found[0])
            if (spelled := self.language.spellings.get(word)) in self.language.singulars:
                tokens.append(f"~{spelled}")
            elif word.removesuffix("'s") in self.language.singulars and not (
                entity and " " in entity.text
            ):
                tokens.append("~" + word.replace("'s", " 's"))
            elif entity and word not in self.language.personal:
                done = entity.end
                token = _MARKS.get(entity.label, "") + "_".join(words(entity.text))
                token = token.removesuffix("'s").replace("'", "")
                self.entities[token] = entity
                is_owner = entity.label in _MARKS and word.endswith("'s")
                tokens.append(f"{token} 's" if is_owner else token)
            elif word in ".;!?":
                tokens.append(".")
            else:
                tokens.append(self.language.spellings.get(word) or word.replace("'s", " 's"))
        return self.language.pattern("me_for_my").sub("my ", _STUTTER.sub(r"\1", " ".join(tokens)))


def prompted(turn: Turn, language: Language) -> str | None:
    """The start of the statement that a brief answer to the bot's last question completes."""
    prompt = turn.previous.prompt if turn.previous else None
    if not prompt or turn.no or turn.unsure or turn.understanding.navigation:
        return None
    if sum(len(words(s.text)) for s in turn.segments if not s.is_question) > _LONGEST_ANSWER:
        return None
    asked = " ".join(language.spellings.get(word, word) for word in words(sentences(prompt)[-1]))
    for question, statement in language.prompts.items():
        if found := re.search(question, asked):
            return found.expand(statement)
    return None
