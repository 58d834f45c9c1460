"""The front desk of a bot without small talk: hello, what it can do, and its own documents."""

from collections.abc import Iterator
from functools import partial

from socialbot import Act, Bid, Module, Say, Setup, Tier, Turn, answer, ask, end, read_yaml

_MOST_SUGGESTIONS = 4
_STANDS_IN_FOR = {
    "hello": "greeting",
    "identity": "persona",
    "help": "manners",
    "thanks": "manners",
}


class Reception(Module):
    """It is loaded in ELIZA's place, and covers for whichever other modules are switched off."""

    name = "reception"

    def setup(self, setup: Setup) -> None:
        path = setup.content.file("knowledge/reception.yml")
        setup.meanings[self.name] = read_yaml(path, dict[str, list[str]])
        self._others = setup.modules.keys()
        askable = [module for module in setup.modules.values() if module.examples]
        own = [module for module in askable if module.is_own]
        self._suggestions = [module.examples[0] for module in own or askable][:_MOST_SUGGESTIONS]

    def bids(self, turn: Turn) -> Iterator[Bid]:
        meanings = [turn.surely_means(self.name, segment) for segment in turn.segments]
        if turn.segments and all(segment.acts[0] is Act.OPENING for segment in turn.segments):
            meanings.append("hello")
        meaning = turn.surely_means(self.name) or (meanings[-1] if meanings else None)
        if turn.is_active and turn.active and turn.active.step and turn.is_brief:
            if meaning == "nothing" or (turn.no and not turn.question and not turn.entity()):
                yield Bid(Tier.CONTINUE, _goodbye, "needs nothing more")
            elif turn.just_yes:
                yield Bid(Tier.CONTINUE, partial(self._reply, "more"), "needs something more")
        if meaning in _STANDS_IN_FOR and _STANDS_IN_FOR[meaning] not in self._others:
            tier = Tier.FALLBACK if meaning == "thanks" else Tier.REQUEST
            yield Bid(tier, partial(self._reply, meaning), meaning, 0.6)
        if "wikipedia" not in self._others and not meaning and turn.segments:
            if turn.question:
                yield Bid(Tier.REQUEST, _look_up, "the bot's documents may say", 0.3)
            elif turn.has(Act.COMMAND):
                yield Bid(Tier.START, _look_up, "the bot's documents may say", 0.3)
        if turn.in_task and turn.question:
            yield Bid(Tier.FALLBACK, partial(self._reply, "unknown"), "the last resort", 0.11)
        yield Bid(Tier.FALLBACK, partial(self._reply, "cannot"), "the last resort", 0.01)

    def eagerness(self, turn: Turn) -> float:
        return 0.0 if "starters" in self._others else 0.7 if turn.after_task else 0.3

    def open(self, turn: Turn) -> Say:
        return ask(turn.line("reception.anything_else"), then="anything_else")

    def _reply(self, key: str, turn: Turn) -> Say:
        if key == "cannot" and turn.question:
            key = "unknown"
        line = turn.line(f"reception.{key}")
        if turn.in_task or key == "thanks":
            return answer(line)
        if key == "help" or not turn.previous or not turn.previous.buttons:
            quoted = [f'"{example}"' for example in self._suggestions]
            line += f" {turn.line('reception.suggest', examples=quoted)}" if quoted else ""
        say = ask(line, turn.line("reception.invite"), then="anything_else")
        return say.with_buttons(*self._suggestions)


def _look_up(turn: Turn) -> Say | None:
    question = turn.question.text if turn.question else turn.text
    about = [entity.title for entity in turn.understanding.entities if entity.title]
    found = turn.knowledge.answer(question, about, documents_only=True)
    if not found or (turn.in_task and not found.sure):
        return None
    return answer(None if found.sure else turn.line("reception.unsure"), found)


def _goodbye(turn: Turn) -> Say:
    return end(turn.line("reception.goodbye"))
