"""Straight answers to talk about the conversation itself: help, thanks, complaints, the time."""

from collections.abc import Callable, Iterator
from functools import partial

from socialbot import (
    Act,
    Bid,
    Module,
    Say,
    Segment,
    Setup,
    Tier,
    Topic,
    Turn,
    acknowledge,
    answer,
    ask,
    done,
    remark,
    tell,
    words,
)

from . import audience, clock, jokes, reminders, riddles

_REACTIONS = frozenset({"thanks", "sorry", "praise", "laughter", "forgiving"})
"""These may also be answers to a question, so the module that asked it goes first."""
_ERRANDS = frozenset({"cannot", "cannot_play", "cannot_reach", "cannot_buy"})
_AMUSEMENTS = frozenset({"joke", "knock_joke", "riddle"})
_REQUESTS = _ERRANDS | {"voice", *_AMUSEMENTS}
_QUERIES = _ERRANDS | {"time", "date", "live", "weather", "suggest"}
_COMPLAINTS = frozenset(
    {"bored", "repeating", "told_you", "misheard", "unanswered", "unclear", "wrong", "off_topic"}
    | {"too_many_questions", "too_long", "hurtful", "poor", "bad_reply"}
)
_NAMED_TOPICS = 3
_SLIGHT = 3
"""Words. A segment this short neither asks for much nor tells much."""
_QUOTABLE = 12
_PLEASED = 0.4
_AT_THE_BOT = frozenset({"you", "you're", "youre", "your", "u", "ur", "this"})


class Manners(Module):
    """A label of `knowledge/meanings/manners.yml` is answered by the template of the same name."""

    name = "manners"

    def setup(self, setup: Setup) -> None:
        self._modules = setup.modules
        self._tasks = {name for name, module in setup.modules.items() if module.is_task}
        self._has_samples = "restaurants" in setup.modules and not setup.content.own(
            "knowledge/restaurants.csv"
        )
        self._patter = patter = audience.Patter.read(setup.content)
        self._steps: dict[str, Callable[..., Say | None]] = jokes.STEPS | {
            "hear_joke": patter.hear_joke,
            "hear_answer": patter.hear_answer,
            "hear_guess": partial(riddles.hear_guess, patter),
            "hear_wish": riddles.hear_wish,
        }

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.is_active and turn.active and (step := self._steps.get(turn.active.step or "")):
            yield Bid(Tier.REQUEST, partial(step, **turn.active.args), "in a joke", 0.99)
        if " ".join(words(turn.text)).endswith("knock knock"):
            yield Bid(Tier.REQUEST, jokes.answer_door, "a knock", 1.0)
        elif not turn.in_task and self._patter.tells_a_joke(turn):
            yield Bid(Tier.REQUEST, self._patter.hear_joke, "the user's joke", 0.985)
        if not turn.in_task and reminders.restated(turn) and not _asks_for_more(turn):
            yield Bid(Tier.REQUEST, reminders.own_up, "told_you", 1.0)
        if turn.understanding.user_name:
            return  # "call me Ishmael" asks for no phone call
        for segment, meaning, confidence in _meant(turn):
            speak = partial(self._reply, meaning)
            if meaning in _REACTIONS:
                if turn.surely_means("manners") == meaning:
                    yield Bid(Tier.FALLBACK, speak, meaning, 0.9)
            elif meaning in _COMPLAINTS:
                if not _request_beside(segment, turn):
                    # A complaint that names a subject is no wish to talk about that subject.
                    yield Bid(Tier.REQUEST, speak, meaning, max(confidence, 0.9))
            elif meaning == "again":
                if jokes.has_joked(turn):
                    more = riddles.riddle if turn.notes["joke"] == "riddle" else jokes.another
                    yield Bid(Tier.REQUEST, more, "joke", 1.0)
            elif not _request_beside(segment, turn, after=segment.start):
                yield Bid(Tier.REQUEST, speak, meaning, confidence)

    def aside(self, turn: Turn) -> Say | None:
        """A complaint that comes with a request gets a word, and the request gets the reply."""
        if len(turn.segments) == 1:
            return None
        for segment, meaning, _ in _meant(turn):
            if meaning in _COMPLAINTS - {"unclear"} and _request_beside(segment, turn):
                if meaning == "too_many_questions":
                    turn.ask_less()
                return answer(acknowledge(turn.line("manners.sorry_in_passing")))
        return None

    def _reply(self, meaning: str, turn: Turn) -> Say | None:
        key = f"manners.{meaning}"
        if turn.is_gentle and meaning in _COMPLAINTS - {"bored"}:
            turn.be_gentle()  # a slip of ours does not end their story
        elif meaning in _AMUSEMENTS:
            turn.lighten()
        match meaning:
            case "told_you" | "repeating" if turn.is_gentle:
                return remark(turn.line(key), turn.line("manners.still_listening"))
            case "time":
                return clock.tell_time(turn)
            case "date":
                return clock.tell_date(turn)
            case "joke":
                return jokes.joke(turn)
            case "knock_joke":
                return jokes.knock(turn)
            case "riddle":
                return riddles.riddle(turn)
            case "offers_joke":
                return audience.invite(turn)
            case "weather" if not turn.in_task:
                return ask(turn.line(key), turn.line("manners.ask_weather"))
            case "sample":
                was_said = any(it.module in self._tasks for it in turn.history)
                return remark(turn.line(key)) if self._has_samples and was_said else None
            case "unclear" if jokes.has_joked(turn):
                return remark(turn.line("manners.explain_joke"))
            case "help":
                return _over_to_user(turn, *self._abilities(turn), turn.line("manners.help"))
            case "too_many_questions":
                turn.ask_less()
                return remark(turn.line(key)) if turn.in_task else tell(turn.line(key))
            case "misheard" if "listen" in turn.text and (owned := reminders.own_up(turn)):
                return owned
            case "unanswered" if owned := _unanswered(turn):
                return owned
            case "misheard" | "unanswered":
                return _try_again(turn, meaning)
            case "unclear":
                return _explain(turn)
            case "wrong":
                sources = turn.previous.sources if turn.previous else []
                title = sources[0].title if sources else None
                return _over_to_user(
                    turn, turn.line(f"{key}_source" if title else key, title=title)
                )
            case "off_topic" | "poor" | "bad_reply":
                return _over_to_user(turn, turn.line(key))
            case "bored" | "repeating" | "hurtful":
                turn.drop_topic()
                return done(acknowledge(turn.line(key)))
            case "told_you" if not turn.in_task and (owned := reminders.own_up(turn)):
                return owned
            case "suggest" | "told_you":
                turn.lighten()
                return done(acknowledge(turn.line(key)))
            case _ if meaning in _REACTIONS:
                return answer(acknowledge(turn.line(key)))
        return answer(turn.line(key))

    def _abilities(self, turn: Turn) -> Iterator[str]:
        """A module is described by the template `manners.can_<name>`, or else by an example."""
        topics, skills, examples = [], [], []
        for name, module in self._modules.items():
            if turn.has_line(f"manners.can_{name}"):
                skills.append(turn.line(f"manners.can_{name}"))
            elif isinstance(module, Topic) and module.examples:
                topics.append(name.replace("_", " "))
            elif module.examples and module.is_own:
                examples.append(module.examples[0])
        if topics:
            more = len(topics) > _NAMED_TOPICS
            skills.insert(0, turn.line("manners.chat", topics=topics[:_NAMED_TOPICS], more=more))
        if skills:
            yield turn.line("manners.skills", skills=skills)
        if examples:
            yield turn.line("manners.examples", examples=[f'"{it}"' for it in examples[:2]])


def _meant(turn: Turn) -> Iterator[tuple[Segment, str, float]]:
    """The segments that are surely talk about the conversation, the last first."""
    before = f" {' '.join(words(turn.previous.bot))} " if turn.previous else ""
    for segment in reversed(turn.segments):
        meaning, confidence = turn.meaning("manners", segment)
        if not meaning or confidence < _needed(meaning, segment):
            continue
        said, is_alone = words(segment.text), len(turn.segments) == 1
        is_passed_by = len(words(turn.text[segment.end :])) > _SLIGHT
        is_echo = f" {' '.join(said)} " in before
        if meaning in _ERRANDS and (is_echo or (is_passed_by and segment.acts[0] is Act.STATEMENT)):
            continue
        if meaning == "unclear" and not is_alone and (len(said) == 1 or is_passed_by):
            continue  # as in "small world, huh?"
        if meaning == "help" and turn.is_gentle and not {"i", "me"}.isdisjoint(said):
            continue  # it is help with their trouble that they want
        if _steers(meaning, segment, turn) or _is_no_complaint(meaning, segment, turn):
            continue
        yield segment, meaning, confidence


def _steers(meaning: str, segment: Segment, turn: Turn) -> bool:
    """ "Enough music" and "change the subject" only ask for another subject."""
    is_away = any(wish.direction == "away" for wish in turn.understanding.navigation)
    is_reproach = meaning == "off_topic" and not _AT_THE_BOT.isdisjoint(words(segment.text))
    return is_away and meaning in (*_ERRANDS, "off_topic") and not is_reproach


def _is_no_complaint(meaning: str, segment: Segment, turn: Turn) -> bool:
    """Praise is worded much like a complaint, and "boring" may be how the user's day was."""
    if meaning not in _COMPLAINTS:
        return False
    if meaning == "bored" and _AT_THE_BOT.isdisjoint(words(segment.text)):
        asked = words(turn.previous.prompt or "") if turn.previous else []
        return turn.is_gentle or not {"how", "how's"}.isdisjoint(asked[:1])
    is_judgement = meaning in ("bad_reply", "poor", "hurtful", "wrong")
    return is_judgement and segment.sentiment > _PLEASED and Act.COMPLAINT not in segment.acts


def _request_beside(segment: Segment, turn: Turn, after: int = -1) -> bool:
    """Does another segment ask for something, other than by way of complaint?"""
    return any(
        (other.is_question or other.acts[0] is Act.COMMAND)
        and len(words(other.text)) >= _SLIGHT
        and turn.means("manners", other, 0.7) not in {*_COMPLAINTS, turn.means("manners", segment)}
        for other in turn.segments
        if other is not segment and other.start > after
    )


def _asks_for_more(turn: Turn) -> bool:
    """Is there a question that is no complaint, as "you don't listen, do you?" is?"""
    asked = (segment for segment in turn.segments if segment.is_direct_question)
    return any(turn.means("manners", segment, 0.5) not in _COMPLAINTS for segment in asked)


def _needed(meaning: str, segment: Segment) -> float:
    """The confidence to ask for. Less will do where the dialogue act points the same way."""
    if meaning in _QUERIES and not (segment.is_question or Act.COMMAND in segment.acts):
        return 0.98
    is_named = not {"joke", "jokes", "riddle", "riddles"}.isdisjoint(words(segment.text))
    agrees = (
        (meaning in _AMUSEMENTS and is_named and segment.is_question)
        or (meaning in _COMPLAINTS and Act.COMPLAINT in segment.acts)
        or (meaning in _REQUESTS and Act.COMMAND in segment.acts)
        or (meaning in ("live", "weather") and Act.FACTUAL_QUESTION in segment.acts)
    )
    return 0.7 if agrees else 0.88


def _over_to_user(turn: Turn, *lines: str) -> Say:
    return remark(*lines) if turn.in_task else ask(*lines)


def _unanswered(turn: Turn) -> Say | None:
    """Asked again, the question would fare no better, so the bot owns up to having no answer."""
    before = turn.previous.user if turn.previous else ""
    asked = reminders.question_in(before)
    if not asked or not turn.is_safe(asked):
        return None
    line = turn.line("manners.unanswered_question", asked=asked)
    return remark(line) if turn.is_brief else answer(acknowledge(line))


def _try_again(turn: Turn, meaning: str) -> Say:
    """Saying what was heard lets someone who speaks their turns see where it went wrong."""
    if meaning == "misheard" and len(turn.segments) > 1 and not turn.is_brief:
        return remark(turn.line("manners.put_right"))  # they have just said it again
    said = turn.previous.user.rstrip(".!?") if turn.previous else ""
    is_quotable = 1 < len(words(said)) <= _QUOTABLE and turn.is_safe(said)
    if is_quotable and turn.previous and turn.previous.module not in ("safety", Manners.name):
        return _over_to_user(turn, turn.line(f"manners.{meaning}_quoted", said=said))
    return _over_to_user(turn, turn.line(f"manners.{meaning}"))


def _explain(turn: Turn) -> Say | None:
    is_puzzled = turn.question or not turn.has(Act.COMPLAINT) or turn.in_task
    asked = turn.previous.prompt if turn.previous else None
    is_first_time = turn.in_task or turn.notes.get("explained") != turn.number - 1
    if is_puzzled and asked and is_first_time and turn.active and turn.active.step:
        turn.notes["explained"] = turn.number
        return remark(turn.line("manners.i_asked"), asked)
    return done(acknowledge(turn.line("manners.unclear"))) if turn.previous else None
