"""Say a question back: "how long does a bee live" becomes "how long a bee lives"."""

import re

from socialbot.knowledge.english import English

_TOKEN = re.compile(r"[^\W_]+(?:['.,-][^\W_]+)*%?")
_LONGEST = 11
_LONGEST_OPENING = 4


def as_clause(question: str, english: English) -> str | None:
    """The question as it would follow "I don't know", or None unless its grammar is plain."""
    said: list[str] = _TOKEN.findall(question.lower() if question.isupper() else question)
    if not said or len(said) > _LONGEST or re.search(r"[,;:.?!] \w", question):
        return None
    said[:1] = english.contractions.get(said[0].lower(), said[0].lower()).split()
    lower = [word.lower() for word in said]
    if len(said) < 3 or "or" in lower or any(word.endswith("n't") for word in lower):
        return None
    if lower[0] in ("do", "does", "did", "can"):
        turned = _after_subject("whether", 1, lower[0], said[1:], english)
        return " ".join(["whether", *turned]) if turned else None
    if lower[0] not in english.question_words:
        return None
    at = next((n for n, word in enumerate(lower) if word in english.auxiliaries), len(said))
    opening, rest = said[:at], said[at + 1 :]
    if not rest or not _is_question_phrase(lower[:at], english) or _is_verb(rest[0], english):
        return " ".join(said)  # it has a statement's order already
    turned = _after_subject(lower[0], len(opening), lower[at], rest, english)
    return " ".join([*opening, *turned]) if turned else None


def _is_question_phrase(opening: list[str], english: English) -> bool:
    """Such as "why", "how long" or "what kind of dog", and not "what the sun"."""
    takes_more = opening[0] in ("how", "what", "which", "whose")
    is_short = len(opening) <= (_LONGEST_OPENING if takes_more else 1)
    return is_short and english.articles.isdisjoint(opening)


def _is_verb(word: str, english: English) -> bool:
    """Does it carry on from "is" or "has", as in "who is winning" and "what is in glass"?"""
    is_participle = word.islower() and word.endswith(("ing", "ed")) and len(word) > 5
    return is_participle or word in english.predicates | english.prepositions or word == "there"


def _after_subject(
    asks: str, length: int, auxiliary: str, rest: list[str], english: English
) -> list[str] | None:
    """The auxiliary moves behind the subject, or melts into the verb."""
    places = [n for n in range(1, len(rest)) if rest[n - 1].lower() not in english.articles]
    if auxiliary == "do":
        return rest if len(rest) > 1 else None
    if auxiliary in ("is", "are", "was", "were"):
        last = len(rest) - 1
        ends = (n for n in places if _opens_predicate(rest[n], n == last, english))
        at = next(ends, len(rest))
        if at < last and rest[at].endswith("ed") and rest[at + 1] not in english.prepositions:
            return None  # "the first steam powered boat"
        if at == len(rest) and length == 1 and asks in ("why", "how"):
            if len([word for word in rest if word not in english.articles]) != 2:
                return None
            at = last
        return [*rest[:at], auxiliary, *rest[at:]]
    if not (at := next((n for n in places if rest[n] in english.verbs), 0)):
        return None
    if rest[at + 1 :] and rest[at + 1] in english.verbs:  # "does the sun rise start"
        at += 1
    verb = rest[at]
    if auxiliary == "did":
        verb = english.verbs[verb]
    elif auxiliary == "does":
        verb = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(o|s|ch|sh|x)$", r"\1e", verb)) + "s"
        verb = "has" if rest[at] == "have" else verb
    else:
        verb = f"{auxiliary} {verb}"
    return [*rest[:at], verb, *rest[at + 1 :]]


def _opens_predicate(word: str, is_last: bool, english: English) -> bool:
    """The "made" of "what is lava made of", or the "from" of "where is tea from"."""
    is_participle = word.islower() and word.endswith("ed") and len(word) > 5
    return is_participle or word in english.predicates or (is_last and word in english.prepositions)
