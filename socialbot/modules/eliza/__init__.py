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
    remark,
    sentences,
    tell,
    words,
)
from socialbot.modules.remarks import Remark, remark_in

from .nouns import fact, noun, only_noun, weightiest, with_capitals
from .script import NOUN, Rule, Script

_QUESTIONS_IN_A_ROW = 2
_TURNS_TO_RIPEN = 4
"""How long a remembered line waits, so that "earlier" is true."""
_MOST_REMEMBERED = 20
_EAGERNESS = 0.65
"""What the user said earlier comes before a subject that they never mentioned."""
_STRONG = 0.5
_REMARK = 5
"""More words than this tell of something, and are not just an opinion in passing."""
_TERSE = 4
_MANY = 4
_ONE_THOUGHT = 11
_HEARTFELT = 7
"""The lowest rank of keyword that suits sad news, or a turn that is not plainly harmless."""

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
        told, question = remark_in(turn), _question(turn)
        is_sad = self._is_sad_news(turn) and not (told and told.is_light)
        is_asking = question and turn.segments[-1].is_question
        if told and told.is_about_the_bot and not is_asking and (say := _to_remark(turn, told)):
            return say
        if turn.is_dubious and not (is_sad or turn.is_gentle or turn.has(Act.COMPLAINT)):
            return self._keep_distance(turn, question)
        if question:
            return self._answer(turn, self._script.thought(question))
        if is_sad:
            turn.be_gentle()
        if is_sad or (turn.is_gentle and (turn.is_dubious or _mood(turn) == "negative")):
            comfort = ask(turn.line("eliza.sad")) if is_sad else tell(turn.line("eliza.comfort"))
            return self._by_keyword(turn, _HEARTFELT) or comfort
        if told and (say := self._by_keyword(turn, _HEARTFELT) or self._by_remark(turn, told)):
            return say
        return self._follow(turn) or self._by_keyword(turn) or self._by_kind(turn)

    def _by_remark(self, turn: Turn, told: Remark) -> Say | None:
        """A reflection is more specific than the remark's own reaction, if it is of that part."""
        if told.kind == "person" and (say := self._by_keyword(turn)):
            return say
        found = None if told.wants_own_words else self._match(turn)
        said = set(words(told.said))
        if not found or any(said.isdisjoint(words(phrase)) for phrase in found[1].values()):
            return _to_remark(turn, told)
        rule, phrases = found
        _remember(turn, rule, phrases)
        return _to_remark(turn, told, _unsaid(turn, rule.say, phrases))

    def _is_sad_news(self, turn: Turn) -> bool:
        said = self._script.thought(turn.text).split()
        is_personal = not self._script.reflections.keys().isdisjoint(said)
        return is_personal and _mood(turn) == "negative" and turn.surely_means("neural") == "news"

    def _keep_distance(self, turn: Turn, question: str | None) -> Say:
        """Most such turns are harmless, so ask, and refuse only to advise or to join in."""
        if heartfelt := self._by_keyword(turn, _HEARTFELT):
            return heartfelt
        thoughts = weightiest(turn, self._script)
        is_tale = len(thoughts) >= _MANY and not (turn.question or turn.has(Act.COMMAND))
        solicits = not is_tale and any(map(self._script.solicits, thoughts))
        if turn.understanding.abusive or solicits:
            return done(turn.line("eliza.wary"))
        if question:
            return remark(turn.line("eliza.unknown"))
        return ask(turn.line("eliza.guarded" if len(thoughts) < _MANY else "eliza.guarded_long"))

    def _answer(self, turn: Turn, thought: str) -> Say:
        """No rule knows the answer, but each knows what kind of thing is wanted."""
        said, asked = self._by_shape(turn, self._script.questions, thought)
        said = said or turn.line("eliza.unknown")
        if turn.in_task:
            return answer(said)
        return ask(said, asked) if asked else remark(said)

    def _by_shape(
        self, turn: Turn, rules: list[Rule], thought: str
    ) -> tuple[str | None, str | None]:
        """What the first rule that fits, and has not run out of lines, says and asks."""
        for rule, taken in self._script.fitting(rules, thought):
            if taken.keys() - self._script.classes.keys() and not turn.is_benign:
                continue
            phrases = self._phrases(turn, taken, thought)
            thing = phrases.get(NOUN, "")
            is_common = thing.islower() and not thing.startswith("your ")
            if is_common or (thing and len(words(turn.text)) > _ONE_THOUGHT):
                del phrases[NOUN]  # a noun plucked from among others is seldom the point
            if said := _unsaid(turn, rule.say, phrases):
                # Once is enough to name it.
                unnamed = {k: v for k, v in phrases.items() if k != NOUN or v not in said}
                return said, _unsaid(turn, rule.ask, unnamed)
        return None, None

    def _phrases(self, turn: Turn, taken: dict[str, str], thought: str) -> dict[str, str]:
        phrases = {name: with_capitals(phrase, turn) for name, phrase in taken.items()}
        thing = noun(turn, self._script, thought)
        return {**phrases, NOUN: thing} if thing else phrases

    def _follow(self, turn: Turn) -> Say | None:
        """Hear the answer to ELIZA's own question, and ask the next or close the thread."""
        thread = turn.notes.pop("thread", None)
        if not (isinstance(thread, dict) and _streak(turn) and turn.history[-1].prompt):
            return None
        if turn.unsure or len(words(turn.text)) > _TERSE:
            return None
        question, subject = thread["next"], thread["subject"]
        if not question and turn.just_yes and turn.is_flat and _streak(turn) == 1:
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
        """The best rule and its phrases: for any grave thought, or else for the weightiest."""
        thoughts = weightiest(turn, self._script)
        tries = [(thoughts, _HEARTFELT)]
        if turn.is_benign and least_rank < _HEARTFELT:
            named = [each for each in thoughts[1:2] if noun(turn, self._script, each)]
            tries += [([each], 0) for each in (*thoughts[:1], *named)]
        for some, rank in tries:
            for rule, taken in self._script.matches(some, rank):
                return rule, self._phrases(turn, taken, some[0])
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
        _remember(turn, rule, phrases)
        # A fact about the very thing is more specific than any reflection.
        if turn.understanding.sentiment > 0 and turn.is_benign:
            said = fact(turn, phrases.get("thing")) or said
        if rule.ask and least_rank < _HEARTFELT:
            turn.notes["thread"] = {"next": next_up, "subject": noun(turn, self._script)}
            asked = asked or turn.fresh_line("eliza.neutral_ask")
        return _speak(turn, *sentences(said), *filter(None, [asked]))

    def _by_kind(self, turn: Turn) -> Say:
        """With no keyword, go by what kind of turn it is, what it names and how it feels."""
        mood, thing = _mood(turn), noun(turn, self._script)
        is_telling = any(segment.acts[0] in _TELLING for segment in turn.segments)
        if not is_telling and (turn.is_brief or not thing or turn.has(Act.COMMAND, Act.COMPLAINT)):
            return _react(turn)
        turn.notes["thread"] = {"next": None, "subject": thing}
        if mood != "negative" and (name := only_noun(turn, self._script)):
            said = fact(turn, name) or turn.line("eliza.echo", thing=name)
            return _speak(turn, said, turn.line("eliza.echo_ask", thing=name))
        if not _may_ask_more(turn):
            return _react(turn)  # these lines invite more, so none may lead into a new subject
        has_told_more = _streak(turn) and turn.history[-1].prompt
        if (has_told_more or (turn.is_brief and not thing)) and not turn.is_gentle:
            heard = turn.fresh_line("remarks.heard")
            return _speak(turn, heard) if heard else _react(turn)
        for thought in weightiest(turn, self._script)[:1]:
            reaction, asked = self._by_shape(turn, self._script.shapes, thought)
            if reaction and asked:
                return _speak(turn, reaction, asked)
        return _speak(turn, turn.line(f"eliza.{mood}"), turn.line(f"eliza.{mood}_ask"))


def _to_remark(turn: Turn, told: Remark, reflection: str | None = None) -> Say | None:
    if not (reaction := reflection or told.reaction(turn)):
        return None
    if told.kind == "correction":
        return remark(reaction)
    turn.notes["thread"] = {"next": None, "subject": None}
    return _speak(turn, *sentences(reaction), *filter(None, [told.question(turn)]))


def _question(turn: Turn) -> str | None:
    """The last question, unless it only sounds like one or the user has talked on past it."""
    questions = turn.knowledge.questions
    for segment in reversed(turn.segments):
        is_passed = len(words(turn.text[segment.end :])) > _REMARK
        if is_passed and len(words(segment.text)) <= _TERSE:
            continue
        asked = questions.embedded(segment.plain) or segment.plain
        is_plain = segment.text.endswith("?") or questions.is_whole(asked)
        if segment.is_question and (is_plain or questions.is_open(asked)):
            return asked
    was_asked = turn.previous and turn.previous.prompt  # then "two?" is a guess
    is_marked = turn.text.endswith("?") and turn.segments[-1].acts[0] is not Act.BACK_CHANNEL
    return turn.segments[-1].plain if is_marked and not was_asked else None


def _react(turn: Turn) -> Say:
    """The user gave nothing to go on, so return to something from before, or move on."""
    acts = (segment.acts[0] for segment in reversed(turn.segments))
    key = next(filter(None, map(_BRIEF_REACTIONS.get, acts)), "go_on")
    if key == "command" and words(turn.text)[:1] in (["don't"], ["dont"]):
        key = "will_not"
    if key == "yes" and _streak(turn) and turn.history[-1].prompt:
        return tell(turn.line("eliza.listening"))
    reaction = turn.line(f"eliza.{key}")
    memory = None if _is_interrupting(turn) else _memory(turn)
    return ask(reaction, memory) if memory else done(reaction)


def _remember(turn: Turn, rule: Rule, phrases: Mapping[str, str]) -> None:
    for line in rule.later:
        turn.notes.setdefault(line.format_map(phrases), turn.number)
    lines = [each for each, when in turn.notes.items() if isinstance(when, int)]
    for oldest in lines[:-_MOST_REMEMBERED]:
        del turn.notes[oldest]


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
    if asks and _may_ask_more(turn):
        return ask(*lines)
    return answer(*statements) if _is_interrupting(turn) else done(*statements)


def _may_ask_more(turn: Turn) -> bool:
    is_telling = len(words(turn.text)) > _TERSE or turn.is_gentle
    return not turn.is_quiet and (is_telling or _streak(turn) < _QUESTIONS_IN_A_ROW)


def _move_on(turn: Turn) -> Say:
    """The gate refused the first reply, so this one must neither quote nor agree."""
    return ask(turn.line("eliza.at_a_loss"))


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
    usable = (line for line in lines if NOUN in phrases or f"{{{NOUN}}}" not in line)
    replies = (line.format_map(phrases) if phrases else line for line in usable)
    return next((r for r in replies if not any(map(turn.said, sentences(r)))), None)
