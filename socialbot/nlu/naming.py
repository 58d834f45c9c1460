"""Who is called what: the user, a pet, or the bot."""

from collections.abc import Collection, Iterator
from itertools import groupby

from socialbot.nlu.lexicon import Grammar, dictionary, is_everyday, occurrences
from socialbot.nlu.parsing import Parse

_LONGEST_NAME = 3
_PERSON = 0.25
_SURE_ACT = 0.8
_NICKNAME = 3
_LEAD = 3
_NAMING = frozenset({"name", "pet_name"})


def addresses(parse: Parse, grammar: Grammar) -> Iterator[int]:
    """Each word that is only what the user calls the bot: "Honey, I've baked for years"."""
    for index, word in enumerate(parse.words):
        if word in grammar.endearments:
            before, after = parse.reading.gap(index), parse.reading.gap(index + 1)
            is_apart = index == 0 or before.strip() or parse.words[index - 1] in grammar.lead_ins
            leads = "," in after and not grammar.subjects.isdisjoint(parse.words[index + 1 :][:1])
            trails = "," in before and after.strip() != "," and after != " "
            if trails or (is_apart and leads):
                yield index


def names(
    parse: Parse, expecting: Collection[str], grammar: Grammar
) -> Iterator[tuple[range, bool]]:
    """Each name given in the turn, and whether it is the user's own."""
    of_pet, asked = "pet_name" in expecting, not _NAMING.isdisjoint(expecting)
    roles = parse.tags["role"]
    own, any_name = roles.chance("user_name"), roles.chance("user_name", "name")
    # That a word looks like a name backs up the weaker sign that it stands where names do.
    person = parse.tags["name"].chance("person")
    likely = any_name * (1 + person) > (0.4 if asked else 0.8)
    for lead in occurrences(grammar.before_own_name, parse.words[:-1]):
        at = lead.stop
        ends = at + 1 == len(parse.words) or parse.reading.gap(at + 1).strip()
        if ends and person[at] > _PERSON and "'" not in parse.words[at]:
            likely[at], own[at] = True, 1
    marked = False
    for is_name, run in groupby(range(len(parse.words)), likely.__getitem__):
        first, *rest = run
        if is_name and _could_be_name(parse, span := range(first, first + 1 + len(rest)), grammar):
            marked = True
            is_own = not (of_pet or parse.words[span[-1]].endswith("'s"))
            around = parse.words[max(0, first - _LEAD) : span.stop + 1]
            is_introduced = asked or first < _LEAD or not grammar.introducing.isdisjoint(around)
            yield span, is_own and is_introduced and bool(2 * own[first] > any_name[first])
    if asked and not marked and (bare := _bare_name(parse, of_pet, grammar)):
        yield bare, not of_pet


def _bare_name(parse: Parse, of_pet: bool, grammar: Grammar) -> range | None:
    """A clause that is nothing but a name. Almost any noun can be a pet's."""
    for clause in parse.clauses:
        core = [index for index in clause if parse.words[index] not in grammar.hedges]
        if not core or not _could_be_name(parse, span := range(core[0], core[-1] + 1), grammar):
            continue
        words, acts = parse.words[span.start : span.stop], parse.tags["act"].mean(span)
        plain = acts["statement"] > 0.4
        is_rare = len(parse.words) == 1 and not is_everyday(words[0])
        is_odd = is_rare and (len(words[0]) <= _NICKNAME or dictionary().isdisjoint(words))
        if not grammar.not_names.isdisjoint(words):
            continue
        if acts["nonsense"] < 0.7 and (
            parse.chance("name", "person", span) > 0.4
            or grammar.also_names.issuperset(words)
            or (is_odd and (plain or max(acts.values()) < _SURE_ACT))
            or (plain and dictionary().isdisjoint(words))
            or (plain and of_pet and (len(span) == 1 or parse.chance("part", "noun", span) > 0.5))
        ):
            return span
    return None


def _could_be_name(parse: Parse, span: range, grammar: Grammar) -> bool:
    words = parse.words[span.start : span.stop]
    plain = set(words) & (grammar.function_words | grammar.vague_nouns) - grammar.also_names
    spelt = all(word.replace("'", "").isalpha() and len(word) < 25 for word in words)
    return len(span) <= _LONGEST_NAME and spelt and not plain


def capitalised(name: str) -> str:
    return name.title() if name.islower() or (name.isupper() and len(name) > 2) else name
