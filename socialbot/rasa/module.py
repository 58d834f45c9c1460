"""The module that speaks for a Rasa project."""

from collections.abc import Callable, Iterator
from itertools import chain

from socialbot.dm.forms.english import read_english
from socialbot.dm.forms.listener import Listener
from socialbot.dm.module import Bid, Module, Setup, Speak, Tier
from socialbot.dm.say import Say
from socialbot.dm.turn import Turn
from socialbot.nlu import Act, Understanding
from socialbot.nlu.data import parse
from socialbot.rasa.messages import from_payload, from_speech
from socialbot.rasa.project import Project
from socialbot.rasa.server import ActionServer
from socialbot.rasa.tracker import Message
from socialbot.rasa.turns import SURE, RasaTurn
from socialbot.text import words

_OVER_THE_MANAGER = 0.41
"""Above the manager's stop and repeat. Safety and the user's wish to be forgotten score more."""
_SHORT = 2
"""In a form, this many words are a failed answer. More may be small talk."""


class Rasa(Module):
    name = "rasa"

    def __init__(self, project: Project) -> None:
        self._project = project
        self._server = ActionServer(project.endpoint, project.domain)

    def setup(self, setup: Setup) -> None:
        examples = (parse(t).text for texts in self._project.nlu.intents.values() for t in texts)
        texts = chain(examples, self._project.domain.slots)
        self._listener = Listener(setup, read_english(setup.content), texts)
        self._server.warm()

    def bids(self, turn: Turn) -> Iterator[Bid]:
        """The first bid declines if the project has no use for the message."""
        heard, small_talk = turn.understanding, turn.settings.small_talk
        reply = self._speech(RasaTurn.reply)
        in_form = bool(turn.place and turn.place.is_task)
        is_waiting = in_form or bool(turn.place and turn.place.step)
        is_own = heard.intent is not None and heard.confidence >= SURE
        is_leaving = turn.means("system") == "stop" and (in_form or heard.intent is not None)
        if from_payload(turn.text, self._project.domain):
            yield Bid(Tier.SYSTEM, reply, "a payload", _OVER_THE_MANAGER)
        elif not words(turn.text):
            return
        elif turn.active and not turn.is_active and self._answers_another(turn):
            yield Bid(Tier.START, reply, "another module is waiting", heard.confidence)
        elif small_talk and heard.intent in (None, "out_of_scope") and not is_waiting:
            yield Bid(Tier.FALLBACK, reply, "out of scope", 0.05)
        elif (is_own and turn.means("system")) or is_leaving:
            yield Bid(Tier.SYSTEM, reply, "the project's own", _OVER_THE_MANAGER)
        elif not heard.english:
            yield Bid(Tier.SYSTEM, reply, "a name may look foreign", 0.25)
        else:
            score = 0.99 if in_form or not small_talk else heard.confidence
            yield Bid(Tier.REQUEST, reply, heard.intent or "no intent", score)

        is_attempt = not turn.question and len(words(turn.text)) <= _SHORT
        tier = Tier.FALLBACK if small_talk else Tier.START
        if in_form and (is_attempt or not small_talk):
            tier = Tier.CONTINUE
        yield Bid(tier, self._speech(RasaTurn.fall_back), "not understood", 0.0)

    def resume(self, turn: Turn) -> Say | None:
        return self._speech(RasaTurn.resume)(turn)

    def parse(self, heard: Understanding) -> Message:
        """What Rasa's `/model/parse` would give."""
        domain = self._project.domain
        return from_payload(heard.text, domain) or from_speech(heard, domain)

    def _answers_another(self, turn: Turn) -> bool:
        is_yes_or_no = turn.has(Act.POSITIVE_ANSWER, Act.NEGATIVE_ANSWER)
        return turn.may_answer and (is_yes_or_no or turn.understanding.confidence < SURE)

    def _speech(self, act: Callable[[RasaTurn], Say | None]) -> Speak:
        return lambda turn: RasaTurn(turn, self._project, self._server, self._listener).take(act)
