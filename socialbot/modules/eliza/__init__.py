"""The last resort, after Weizenbaum's ELIZA: keywords, decomposition, reflection and memory."""

from collections.abc import Iterable, Iterator

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Setup,
    Tier,
    Turn,
    answer,
    ask,
    done,
    sentences,
    tell,
    words,
)

from .script import Script

_QUESTIONS_IN_A_ROW = 2
_TURNS_TO_RIPEN = 4
"""How long a remembered line waits, so that "earlier" is true."""
_STRONG = 0.5
_REMARK = 5
"""More words than this tell of something, and are not just an opinion in passing."""
_HEARTFELT, _SERIOUS = 7, 2
"""The lowest ranks of keyword that suit sad or happy news, and an unhappy remark."""

_BRIEF_REACTIONS = {
    Act.COMPLAINT: "complaint",
    Act.OTHER_ANSWER: "unsure",
    Act.NEGATIVE_ANSWER: "no",
    Act.POSITIVE_ANSWER: "yes",
    Act.APPRECIATION: "appreciation",
    Act.COMMAND: "command",
}
_WORTH_ASKING_ABOUT = (
    "place",
    "show",
    "book",
    "game",
    "artist",
    "team",
    "sport",
    "holiday",
    "food",
)
_TELLING = frozenset({Act.STATEMENT, Act.OPINION})


class Eliza(Module):
    name = "eliza"

    def setup(self, setup: Setup) -> None:
        self._script = Script.read(setup.content)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield Bid(Tier.FALLBACK, self._reply, "the last resort", 0.01)
        yield Bid(Tier.FALLBACK, _move_on, "has words that quote nobody", 0.0)

    def _reply(self, turn: Turn) -> Say:
        news = self._news(turn)
        if turn.is_dubious and news != "sad" and not (turn.is_gentle or turn.has(Act.COMPLAINT)):
            if turn.question or turn.has(Act.OPINION, Act.COMMAND):
                return done(turn.line("eliza.wary"))
            return _speak(turn, turn.line("eliza.guarded"))
        if turn.question:
            line = turn.line("eliza.unknown")
            return done(line) if turn.said(line) and not turn.in_task else answer(line)
        is_grieving = turn.is_gentle
        if news == "sad":
            turn.be_gentle()
        least_rank = _HEARTFELT if news or is_grieving else _SERIOUS if _is_unhappy(turn) else 0
        if say := self._by_keyword(turn, least_rank):
            return say
        if is_grieving:
            return tell(turn.line("eliza.comfort"))
        return ask(turn.line(f"eliza.{news}")) if news else self._by_kind(turn)

    def _is_personal(self, turn: Turn) -> bool:
        return not self._script.reflections.keys().isdisjoint(
            self._script.thought(turn.text).split()
        )

    def _news(self, turn: Turn) -> str | None:
        """Something sad or happy that has befallen the user."""
        feeling = turn.understanding.sentiment
        if not self._is_personal(turn) or turn.surely_means("neural") != "news":
            return None
        if feeling < -_STRONG:
            return "sad"
        has_befallen = turn.segments[-1].acts == (Act.STATEMENT,)
        return "happy" if has_befallen and feeling > _STRONG and not turn.is_gentle else None

    def _by_keyword(self, turn: Turn, least_rank: int) -> Say | None:
        thoughts = [self._script.thought(segment.text) for segment in reversed(turn.segments)]
        for rule, taken in self._script.matches(thoughts, least_rank):
            phrases = {name: _with_capitals(phrase, turn) for name, phrase in taken.items()}
            if reply := _unsaid(turn, (line.format_map(phrases) for line in rule.say)):
                for line in rule.later:
                    turn.notes.setdefault(line.format_map(phrases), turn.number)
                # A fact about the very thing is more specific than any stock comment.
                fact = turn.understanding.sentiment > 0 and _fact(turn, phrases.get("thing"))
                return _speak(turn, f"{fact} {sentences(reply)[-1]}" if fact else reply)
        return None

    def _by_kind(self, turn: Turn) -> Say:
        """With no keyword, go by what kind of turn it is, what it names and how it feels."""
        if not any(segment.acts[0] in _TELLING for segment in turn.segments):
            acts = (segment.acts[0] for segment in reversed(turn.segments))
            key = next(filter(None, map(_BRIEF_REACTIONS.get, acts)), "go_on")
            if key == "command" and words(turn.text)[:1] in (["don't"], ["dont"]):
                key = "will_not"
            if key == "yes" and _streak(turn) and turn.history[-1].prompt:
                return tell(turn.line("eliza.listening"))
            return _recall(turn, turn.line(f"eliza.{key}"))
        feeling = turn.understanding.sentiment
        mood = "positive" if feeling > _STRONG else "negative" if feeling < -_STRONG else "neutral"
        if mood != "negative" and (phrase := self._noun_phrase(turn)):
            if fact := _fact(turn, phrase):
                return _speak(turn, f"{fact} {turn.line('eliza.ask_about', thing=phrase)}")
            return _speak(turn, turn.line("eliza.echo", thing=phrase))
        # What is not about the user most likely answers a question, and needs only a nod.
        if not self._is_personal(turn) or (_streak(turn) and mood != "negative"):
            return _speak(turn, turn.line(f"eliza.nod_{mood}"))
        subject = _subject(turn) if mood != "negative" else None
        return _speak(turn, turn.line(f"eliza.{'about_' if subject else ''}{mood}", thing=subject))

    def _noun_phrase(self, turn: Turn) -> str | None:
        """The whole turn, if it only names something: "my bike"."""
        phrase = self._script.reflect(self._script.thought(turn.text))
        for entity in turn.understanding.entities:
            noun = words(entity.text)
            is_head = not entity.value and phrase.split()[-len(noun) :] == noun
            if is_head and len(phrase.split()) <= len(noun) + 1:
                return _with_capitals(phrase, turn)
        return None


def _subject(turn: Turn) -> str | None:
    """A name that the user dropped, which is safe to ask about whatever was said of it."""
    entity = turn.entity(*_WORTH_ASKING_ABOUT)
    is_plainly_a_name = entity and (len(entity.text.split()) > 1 or not entity.text.islower())
    return entity.name if entity and is_plainly_a_name and len(entity.name) > 2 else None


def _fact(turn: Turn, phrase: str | None) -> str | None:
    """What the culture tables say of the thing that this phrase names."""
    for entity in turn.understanding.entities:
        if phrase and words(phrase) in (words(entity.text), words(entity.name)):
            record = turn.knowledge.culture.find(entity.label, entity.name)
            if record and (fact := record.details.get("fact")) and not turn.said(fact):
                return turn.line("eliza.fact", name=phrase, fact=fact)
    return None


def _recall(turn: Turn, reaction: str) -> Say:
    """The user gave nothing to go on, so return to something from before, or move on."""
    ripe = (
        line
        for line, when in turn.notes.items()
        if isinstance(when, int) and turn.number - when >= _TURNS_TO_RIPEN
    )
    if _is_interrupting(turn):
        return answer(reaction)
    memory = _unsaid(turn, ripe)
    return ask(reaction, memory) if memory else done(reaction)


def _speak(turn: Turn, reply: str) -> Say:
    """Ask the reply's question, unless it is time to hand over. Troubles are heard out."""
    statements = [line for line in sentences(reply) if not line.endswith("?")]
    if _is_unhappy(turn) and len(words(turn.text)) > _REMARK:
        return ask(reply) if reply.endswith("?") else tell(reply)
    if reply.endswith("?") and _streak(turn) < _QUESTIONS_IN_A_ROW:
        return ask(reply)
    return answer(*statements) if _is_interrupting(turn) else done(*statements)


def _move_on(turn: Turn) -> Say:
    """The gate refused the first reply, so this one must neither quote nor agree."""
    return done(turn.line("eliza.at_a_loss"))


def _is_unhappy(turn: Turn) -> bool:
    return turn.understanding.sentiment < -_STRONG


def _is_interrupting(turn: Turn) -> bool:
    """Is a task waiting, or a topic that the user was following?"""
    place = turn.active
    return turn.in_task or bool(place and place.step and turn.history[-1].module == place.module)


def _streak(turn: Turn) -> int:
    """For how many turns ELIZA has held the floor."""
    modules = [exchange.module for exchange in reversed(turn.history)] if turn.is_active else []
    return next((n for n, module in enumerate(modules) if module != Eliza.name), len(modules))


def _unsaid(turn: Turn, replies: Iterable[str]) -> str | None:
    return next((r for r in replies if not any(map(turn.said, sentences(r)))), None)


def _with_capitals(phrase: str, turn: Turn) -> str:
    for entity in turn.understanding.entities:
        if (plain := " ".join(words(entity.text))) and plain == " ".join(words(entity.name)):
            phrase = f" {phrase} ".replace(f" {plain} ", f" {entity.name} ").strip()
    return phrase
