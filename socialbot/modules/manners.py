"""Straight answers to talk about the conversation itself: help, thanks, complaints, the time."""

from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from zoneinfo import ZoneInfo, available_timezones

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
    spoken_time,
    tell,
    words,
)

_REACTIONS = frozenset({"thanks", "sorry", "praise", "laughter"})
"""These may also be answers to a question, so the module that asked it goes first."""
_REQUESTS = frozenset({"cannot", "cannot_play", "cannot_reach", "cannot_buy", "voice", "joke"})
_QUERIES = frozenset({"time", "date", "live", "suggest"}) | _REQUESTS - {"joke", "voice"}
_COMPLAINTS = frozenset(
    {"bored", "repeating", "told_you", "misheard", "unanswered", "unclear", "wrong", "off_topic"}
    | {"too_many_questions", "too_long", "hurtful", "poor", "bad_reply"}
)
_NAMED_TOPICS = 4
_QUOTABLE = 12


class Manners(Module):
    """A label of `knowledge/meanings/manners.yml` is answered by the template of the same name."""

    name = "manners"

    def setup(self, setup: Setup) -> None:
        self._modules = setup.modules

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if turn.understanding.user_name:
            return  # "call me Ishmael" asks for no phone call
        if turn.notes.get("joked") == turn.number - 1 and turn.surely_means("manners") == "again":
            yield Bid(Tier.REQUEST, partial(self._reply, "joke"), "joke", 1.0)
        for segment in reversed(turn.segments):
            meaning, confidence = turn.meaning("manners", segment)
            if not meaning or meaning == "again" or confidence < _needed(meaning, segment):
                continue
            if meaning == "unclear" and len(words(segment.text)) == 1 < len(turn.segments):
                continue  # a tag, as in "small world, huh?"
            if meaning not in _REACTIONS:
                # A complaint that names a subject is no wish to talk about that subject.
                score = max(confidence, 0.9) if meaning in _COMPLAINTS else confidence
                yield Bid(Tier.REQUEST, partial(self._reply, meaning), meaning, score)
            elif turn.surely_means("manners") == meaning:
                yield Bid(Tier.FALLBACK, partial(self._reply, meaning), meaning, 0.9)

    def _reply(self, meaning: str, turn: Turn) -> Say | None:
        key = f"manners.{meaning}"
        match meaning:
            case "time":
                return _time(turn)
            case "date":
                return _date(turn)
            case "joke":
                turn.notes["joked"] = turn.number
                return remark(turn.fresh_line(key) or turn.line("manners.no_more_jokes"))
            case "help":
                return _over_to_user(turn, *self._abilities(turn), turn.line("manners.help"))
            case "too_many_questions":
                turn.ask_less()
                return remark(turn.line(key)) if turn.in_task else tell(turn.line(key))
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
            case "suggest" | "told_you":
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
            elif module.examples:
                examples.append(module.examples[0])
        if topics:
            more = len(topics) > _NAMED_TOPICS
            skills.insert(0, turn.line("manners.chat", topics=topics[:_NAMED_TOPICS], more=more))
        if skills:
            yield turn.line("manners.skills", skills=skills)
        if examples:
            yield turn.line("manners.examples", examples=[f'"{it}"' for it in examples[:3]])


def _needed(meaning: str, segment: Segment) -> float:
    """The confidence to ask for. Less will do where the dialogue act points the same way."""
    if meaning in _QUERIES and not (segment.is_question or Act.COMMAND in segment.acts):
        return 0.98
    agrees = (
        (meaning in _COMPLAINTS and Act.COMPLAINT in segment.acts)
        or (meaning in _REQUESTS and Act.COMMAND in segment.acts)
        or (meaning == "live" and Act.FACTUAL_QUESTION in segment.acts)
    )
    return 0.7 if agrees else 0.88


def _over_to_user(turn: Turn, *lines: str) -> Say:
    return remark(*lines) if turn.in_task else ask(*lines)


def _try_again(turn: Turn, meaning: str) -> Say:
    """Saying what was heard lets someone who speaks their turns see where it went wrong."""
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


def _time(turn: Turn) -> Say:
    if not (place := turn.entity("place")):
        return answer(turn.line("manners.time", time=spoken_time(turn.now.time())))
    if not (zone := _zones().get(place.name.removesuffix(" City").lower())):
        return answer(turn.line("manners.no_zone", place=place, time=spoken_time(turn.now.time())))
    there = turn.now.astimezone(ZoneInfo(zone)).time()
    return answer(turn.line("manners.time_there", place=place, time=spoken_time(there)))


@cache
def _zones() -> dict[str, str]:
    """By the city that each is named after."""
    names = sorted(available_timezones())
    return {name.rpartition("/")[2].replace("_", " ").lower(): name for name in names}


def _date(turn: Turn) -> Say | None:
    if turn.entity("holiday"):
        return None
    asked, today = turn.entity("date"), turn.now.date()
    day = date.fromisoformat(asked.value) if asked and asked.value else today
    key = "date" if day == today else "other_date"
    return answer(turn.line(f"manners.{key}", date=f"{day:%A, %B} {day.day}, {day.year}"))
