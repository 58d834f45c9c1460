"""The last resort, after Weizenbaum's ELIZA: keywords, decomposition, reflection and memory."""

from collections.abc import Iterable, Iterator, Mapping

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

from .nouns import fact, noun, only_noun, with_capitals
from .script import Rule, Script

_QUESTIONS_IN_A_ROW = 2
_TURNS_TO_RIPEN = 4
"""How long a remembered line waits, so that "earlier" is true."""
_EAGERNESS = 0.65
"""What the user said earlier comes before a subject that they never mentioned."""
_STRONG = 0.5
_REMARK = 5
"""More words than this tell of something, and are not just an opinion in passing."""
_MOST_THOUGHTS = 8
_HEARTFELT, _ABOUT_THE_USER = 7, 1
"""The lowest ranks of keyword that suit sad news, and a turn that is not plainly harmless."""

_BRIEF_REACTIONS = {
    Act.COMPLAINT: "complaint",
    Act.OTHER_ANSWER: "unsure",
    Act.NEGATIVE_ANSWER: "no",
    Act.POSITIVE_ANSWER: "yes",
    Act.APPRECIATION: "appreciation",
    Act.COMMAND: "command",
}
_TELLING = frozenset({Act.STATEMENT, Act.OPINION})


class Eliza(Module):
    name = "eliza"

    def setup(self, setup: Setup) -> None:
        self._script = Script.read(setup.content)

    def bids(self, turn: Turn) -> Iterator[Bid]:
        yield Bid(Tier.FALLBACK, self._reply, "the last resort", 0.01)
        yield Bid(Tier.FALLBACK, _move_on, "has words that quote nobody", 0.0)

    def eagerness(self, turn: Turn) -> float:
        return _EAGERNESS if not turn.is_gentle and _memory(turn) else 0.0

    def open(self, turn: Turn) -> Say | None:
        memory = _memory(turn) if turn.handed_over else None
        return ask(memory) if memory else None

    def _reply(self, turn: Turn) -> Say:
        is_sad = self._is_sad_news(turn)
        if turn.is_dubious and not (is_sad or turn.is_gentle or turn.has(Act.COMPLAINT)):
            if turn.question or turn.has(Act.OPINION, Act.COMMAND):
                return done(turn.line("eliza.wary"))
            return _speak(turn, *sentences(turn.line("eliza.guarded")))
        if turn.question:
            return self._admit(turn)
        if is_sad or (turn.is_gentle and (turn.is_dubious or _mood(turn) != "positive")):
            comfort = tell(turn.line("eliza.comfort")) if turn.is_gentle else None
            if is_sad:
                turn.be_gentle()
            return self._by_keyword(turn, _HEARTFELT) or comfort or ask(turn.line("eliza.sad"))
        return self._follow(turn) or self._by_keyword(turn) or self._by_kind(turn)

    def _is_sad_news(self, turn: Turn) -> bool:
        said = self._script.thought(turn.text).split()
        is_personal = not self._script.reflections.keys().isdisjoint(said)
        return is_personal and _mood(turn) == "negative" and turn.surely_means("neural") == "news"

    def _admit(self, turn: Turn) -> Say:
        said = self._script.thought(turn.question.text if turn.question else "").split()
        thing = noun(turn, self._script) if len(turn.segments) == 1 else None
        is_name = thing and not thing.islower()
        key = "_of_me" if "you" in said else "_about" if is_name else ""
        key = "_why" if said in (["why"], ["why", "not"], ["how", "so"]) else key
        if line := turn.fresh_line(f"eliza.unknown{key}", thing=thing):
            return answer(line)
        line = turn.line("eliza.unknown")
        return answer(line) if turn.in_task else done(line)

    def _follow(self, turn: Turn) -> Say | None:
        """Hear the answer to ELIZA's own question, and ask the next or close the thread."""
        thread = turn.notes.pop("thread", None)
        if not (isinstance(thread, dict) and _streak(turn) and turn.history[-1].prompt):
            return None
        starts_afresh = self._script.thought(turn.text).startswith(("i ", "we ", "my "))
        if turn.unsure or (starts_afresh and not turn.is_brief and not (turn.yes or turn.no)):
            return None
        question, subject = thread["next"], thread["subject"]
        if not question and turn.just_yes and _streak(turn) == 1:
            return tell(turn.line("eliza.listening"))
        mood, thing = _mood(turn), noun(turn, self._script)
        if mood == "negative" and not (turn.no and turn.is_brief):
            key = "displeased"
        elif mood == "positive" and turn.is_benign and not turn.just_yes:
            key = "pleased"
        else:
            key = "answered_with" if thing and thing != subject else "answered"
        found = self._match(turn) if key.startswith("answered") else None
        reflection = found and _unsaid(turn, found[0].say, found[1])
        reaction = reflection or turn.line(f"eliza.{key}", thing=thing)
        if isinstance(question, str) and not turn.is_quiet:
            turn.notes["thread"] = {"next": None, "subject": subject}
            return _speak(turn, reaction, question)
        if subject and key == "answered" and not reflection:
            reaction = turn.line("eliza.closing", thing=subject)
        return _speak(turn, reaction)

    def _match(self, turn: Turn, least_rank: int = 0) -> tuple[Rule, dict[str, str]] | None:
        """The best rule, and the phrases that it took out. Later segments count for more."""
        parts = reversed(turn.segments)
        thoughts = [each for part in parts for each in self._script.thoughts(part.text)]
        least_rank = least_rank or (0 if turn.is_benign else _ABOUT_THE_USER)
        for rule, taken in self._script.matches(thoughts[:_MOST_THOUGHTS], least_rank):
            return rule, {name: with_capitals(phrase, turn) for name, phrase in taken.items()}
        return None

    def _by_keyword(self, turn: Turn, least_rank: int = 0) -> Say | None:
        if not (found := self._match(turn, least_rank)):
            return None
        rule, phrases = found
        said, asked, next_up = (
            _unsaid(turn, lines, phrases) for lines in (rule.say, rule.ask, rule.next)
        )
        if not said:
            return None
        for line in rule.later:
            turn.notes.setdefault(line.format_map(phrases), turn.number)
        # A fact about the very thing is more specific than any reflection.
        if turn.understanding.sentiment > 0 and turn.is_benign:
            said = fact(turn, phrases.get("thing")) or said
        if rule.ask and least_rank < _HEARTFELT:
            turn.notes["thread"] = {"next": next_up, "subject": noun(turn, self._script)}
            asked = asked or turn.fresh_line("eliza.noun_ask")
        return _speak(turn, *sentences(said), *filter(None, [asked]))

    def _by_kind(self, turn: Turn) -> Say:
        """With no keyword, go by what kind of turn it is, what it names and how it feels."""
        mood, thing = _mood(turn), noun(turn, self._script)
        is_telling = any(segment.acts[0] in _TELLING for segment in turn.segments)
        if not is_telling and (turn.is_brief or not thing or turn.has(Act.COMMAND, Act.COMPLAINT)):
            return _react(turn)
        if mood != "negative" and (thing := only_noun(turn, self._script) or thing):
            kind = "echo" if only_noun(turn, self._script) else "noun"
            said = fact(turn, thing) or turn.line(f"eliza.{kind}", thing=thing)
        else:
            kind = mood
            said = turn.line("eliza.noun_unhappy" if thing else f"eliza.{mood}", thing=thing)
        turn.notes["thread"] = {"next": None, "subject": thing}
        asked = turn.fresh_line(f"eliza.{kind}_ask", thing=thing)
        return _speak(turn, said, *filter(None, [asked]))


def _react(turn: Turn) -> Say:
    """The user gave nothing to go on, so return to something from before, or move on."""
    acts = (segment.acts[0] for segment in reversed(turn.segments))
    key = next(filter(None, map(_BRIEF_REACTIONS.get, acts)), "go_on")
    if key == "command" and words(turn.text)[:1] in (["don't"], ["dont"]):
        key = "will_not"
    if key == "yes" and _streak(turn) and turn.history[-1].prompt:
        return tell(turn.line("eliza.listening"))
    reaction = turn.line(f"eliza.{key}")
    if _is_interrupting(turn):
        return answer(reaction)
    memory = _memory(turn)
    return ask(reaction, memory) if memory else done(reaction)


def _memory(turn: Turn) -> str | None:
    ripe = (
        line
        for line, when in turn.notes.items()
        if isinstance(when, int) and turn.number - when >= _TURNS_TO_RIPEN
    )
    return _unsaid(turn, ripe, {})


def _speak(turn: Turn, *lines: str) -> Say:
    """Ask the closing question, unless it is time to hand over. Troubles are heard out."""
    statements = [line for line in lines if not line.endswith("?")]
    asks = lines[-1].endswith("?")
    if _mood(turn) == "negative" and len(words(turn.text)) > _REMARK:
        return ask(*lines) if asks else tell(*lines)
    if asks and _streak(turn) < _QUESTIONS_IN_A_ROW and not turn.is_quiet:
        return ask(*lines)
    return answer(*statements) if _is_interrupting(turn) else done(*statements)


def _move_on(turn: Turn) -> Say:
    """The gate refused the first reply, so this one must neither quote nor agree."""
    return done(turn.line("eliza.at_a_loss"))


def _mood(turn: Turn) -> str:
    feeling = turn.understanding.sentiment
    return "positive" if feeling > _STRONG else "negative" if feeling < -_STRONG else "neutral"


def _is_interrupting(turn: Turn) -> bool:
    """Is a task waiting, or a topic that the user was following?"""
    place = turn.active
    return turn.in_task or bool(place and place.step and turn.history[-1].module == place.module)


def _streak(turn: Turn) -> int:
    """For how many turns ELIZA has held the floor."""
    modules = [exchange.module for exchange in reversed(turn.history)] if turn.is_active else []
    return next((n for n, module in enumerate(modules) if module != Eliza.name), len(modules))


def _unsaid(turn: Turn, lines: Iterable[str], phrases: Mapping[str, str]) -> str | None:
    replies = (line.format_map(phrases) if phrases else line for line in lines)
    return next((r for r in replies if not any(map(turn.said, sentences(r)))), None)
