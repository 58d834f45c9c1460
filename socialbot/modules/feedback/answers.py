"""Turn an answer to "What should I have said?" into the reply that it describes."""

import re
from dataclasses import dataclass

from socialbot import words
from socialbot.modules.feedback.language import Language

_LONGEST_ANSWER = 400
_QUOTED = re.compile(r"""["“](.+?)["”]|(?<!\w)['‘](.+?)'(?!\w)""")
_LEAD = r"(?:\b(?:<hindsight>|<advice>) |<order>)(?:<adverb> )*"


@dataclass(frozen=True)
class Answer:
    reply: str | None
    """None if it describes no reply, as "say something nicer" does not."""
    is_framed: bool = True
    """Does the wording show that this is a suggestion? A bare one may be just more talk."""


def understand(text: str, language: Language) -> Answer:
    if len(text) > _LONGEST_ANSWER:
        return Answer(None, is_framed=False)
    is_framed, asks = True, False
    if frame := language.search(rf"{_LEAD}(?:<say>|(?P<ask><ask>))\b|<offer>", text):
        rest, asks = text[frame.end() :].lstrip(), bool(frame["ask"])
    elif deed := _deed(text, language):
        return Answer(deed)
    elif language.search(r"\b<hindsight>\b", text):
        return Answer(None)
    else:
        rest = language.compiled("<verdict>").sub("", text)
        is_framed = rest != text
        rest = language.compiled(r"<order>(?=\S)").sub("", rest)
        is_framed |= bool(_QUOTED.fullmatch(rest.rstrip(".")) or language.search("^that you", rest))

    return Answer(_worded(rest, language, asks), is_framed)


def _worded(rest: str, language: Language, asks: bool) -> str | None:
    """The reply, from what follows "you could have said" or "ask me"."""
    if both := language.search("<and_ask>", rest):
        first = _worded(rest[: both.start()], language, asks)
        second = _worded(rest[both.end() :], language, asks=True)
        return " ".join(filter(None, (first, second))) or None
    is_direct = rest.startswith((":", ","))
    rest = language.compiled("<hedge>").sub("", rest.lstrip(":, "))
    if quoted := _QUOTED.match(rest):
        reply: str | None = quoted[1] or quoted[2]
        if reply and asks and reply[-1].isalnum():
            reply += "?"
    else:
        rest = language.compiled("<trailer>").sub("", rest)
        reply = rest if is_direct else (_question if asks else _statement)(rest, language)
    return language.written(reply) if reply and words(reply) else None


def _deed(text: str, language: Language) -> str | None:
    deeds = language.deeds.items()
    return next((it for deed, it in deeds if language.search(rf"{_LEAD}{deed}\b", text)), None)


def _statement(said: str, language: Language) -> str | None:
    if language.search("<vague>", said):
        return None
    if reported := language.search("<reported>", said):
        return _swapped(said[reported.end() :].rstrip("?"), language)
    return said


def _question(asked: str, language: Language) -> str | None:
    """ "how my day was" becomes "how was your day?"."""
    asked = asked.rstrip(".!? ")
    if about := language.search(r"^(?:(?:more|something|a question) )?about (.+)", asked):
        if not language.search("^<wh> ", asked := about[1]):
            return language.about.format(_swapped(asked, language))
    elif language.search("^<vague>", asked) and not language.search("^whether ", asked):
        return None
    if not language.search(r"\b(?:i|im|me|my)\b|^(?:if|whether) ", asked):
        if language.search("<asks>", asked):
            return f"{asked}?"
    else:
        asked = _swapped(asked, language)
    if inverted := _inverted(asked, language):
        return f"{inverted}?"
    wanted = language.search(r"^(?:for )?((?:<wh>|if|whether|your)\b.*)", asked)
    return language.indirectly.format(wanted[1]) if wanted else None


def _inverted(clause: str, language: Language) -> str | None:
    """The direct question, where that takes no change to a verb."""
    opening = r"^(?:if|whether|(?P<wh><wh>(?: (?!(?:<aux>|<subject>)\b)\w+){0,3}))"
    clause = re.sub(r"\byou're\b", "you are", re.sub(r"\byou've\b", "you have", clause))
    if language.search(r"^<wh>(?: (?!<subject>\b)\w+){0,3}(?: <aux>|'s) <subject>\b", clause):
        return clause
    with_verb = rf"{opening} (?P<who><subject>) (?P<verb><inverting>)\b(?P<rest>.*)"
    if it := language.search(with_verb, clause):
        return f"{it['wh'] or ''} {it['verb']} {it['who']}{it['rest']}"
    if it := language.search(rf"{opening} (?P<rest>you (?!<not_present>).+)", clause):
        return f"{it['wh'] or ''} do {it['rest']}"
    return None


def _swapped(text: str, language: Language) -> str:
    """As the other speaker would put it."""

    def other(found: re.Match[str]) -> str:
        swap = language.swaps[found[0].lower()]
        before = text[: found.start()].rstrip().lower()
        is_subject = not before[-1:].isalnum() or before.split()[-1] in language.before_subject
        return "me" if swap == "I" and not is_subject else swap

    phrases = "|".join(map(re.escape, sorted(language.swaps, key=len, reverse=True)))
    return re.sub(rf"(?ai)\b(?:{phrases})\b(?!')", other, text)
