"""Whether a turn asks for a task, or only happens to hold some of its words."""

from collections import Counter

from socialbot.dm.forms import choosing
from socialbot.dm.forms.answering import Answering
from socialbot.dm.forms.english import plain
from socialbot.dm.forms.kinds import Choice
from socialbot.dm.forms.slots import Progress, Stage
from socialbot.dm.forms.utterance import Utterance
from socialbot.dm.module import Setup
from socialbot.dm.turn import Turn
from socialbot.nlu import Act

_REMOTELY_LIKE = 0.3
_MARGIN = 0.08
_LIKE_AN_EXAMPLE = 0.5
_LIKE_ENOUGH_TO_INTERRUPT = 0.7
_WISH_REACH = 5


class Requesting(Answering):
    is_task = True
    starts_on_values = True
    """May a request that is unlike the examples start it, on the strength of its values?"""

    def setup(self, setup: Setup) -> None:
        super().setup(setup)
        self._tasks = {
            n: m for n, m in setup.modules.items() if isinstance(m, Requesting) and m.examples
        }
        self._modules = setup.modules
        english = self.listener.english
        examples = [plain(example) for example in self.examples]
        counts = Counter(word for example in examples for word in set(example))
        self.subject = counts.keys() - english.common
        commands = (e for e in examples if english.determiners.words.intersection(e[1:2]))
        self._verbs = {*self.verb, *(command[0] for command in commands)}
        nouns = {*plain(self.title), *(word for word in counts if counts[word] > 1)}
        self._objects = nouns - english.common - self._verbs

    @property
    def title(self) -> str:
        return self.purpose or next(iter(self.examples), self.name)

    @property
    def verb(self) -> tuple[str, ...]:
        return plain(self.title)[:1]

    def is_intended(self, turn: Turn) -> bool:
        needed = _LIKE_ENOUGH_TO_INTERRUPT if turn.in_task else _LIKE_AN_EXAMPLE
        return turn.requested == self.name and turn.likeness(self.name) >= needed

    def is_for_another(self, turn: Turn) -> bool:
        """Does the turn ask for some other task, or for a topic?"""
        if not turn.requested or turn.likeness(turn.requested) <= turn.likeness(self.name):
            return False
        other = self._tasks.get(turn.requested)
        if other:
            return other.is_intended(turn)
        said = self.read(turn, Progress())
        return not (said.is_wish and self.outweighs_topic(said))

    def outweighs_topic(self, said: Utterance) -> bool:
        """Is this wish for the task, although it is more like a topic's: "i want to book"?"""
        return said.words[-1] in self.verb and not said.strange(said.everything)

    def is_answer(self, turn: Turn) -> bool:
        """Is a topic, or any module of the author's, waiting for this turn as its answer?"""
        if not turn.active or turn.in_task or turn.question:
            return False
        if self.is_authors_turn(turn):
            return True
        waiting = self._modules.get(turn.active.module)
        after_task = turn.previous and turn.previous.module in self._tasks
        return bool(waiting and waiting.examples and turn.active.prompt) and not after_task

    def is_authors_turn(self, turn: Turn) -> bool:
        waiting = turn.active and self._modules.get(turn.active.module)
        return bool(waiting and waiting.is_own)

    def is_commanded(self, turn: Turn) -> bool:
        """Does some clause, in however long a turn, hold the task's verb and its object?"""
        is_busy = (
            turn.in_task and turn.active and turn.active.step not in (Stage.SHOWING, Stage.WAVERING)
        )
        if is_busy or self._verbs.isdisjoint(plain(turn.text)):
            return False
        said = self.read(turn, Progress())
        verbs = (n for n, word in enumerate(said.words) if word in self._verbs)
        return any(_is_imperative(said, n) and self._has_object(said, n) for n in verbs)

    def is_called_off(self, said: Utterance) -> bool:
        """ "Cancel my tickets", while this task is open and no other is meant by it."""
        english = said.english
        for match in said.find(english.cancelling):
            rest = range(match.span.stop, said.clause(match.span.start).stop)
            nouns = {said.words[n] for n in rest} - english.common
            is_named = bool(nouns) and nouns <= self.subject | english.requests.words
            is_own_verb = said.words[match.span.start] in self.verb
            if is_named and not is_own_verb and _is_imperative(said, match.span.start):
                is_ours = self.is_own and not nouns <= english.requests.words
                return is_ours or not self.is_for_another(said.turn)
        return False

    def _has_object(self, said: Utterance, verb: int) -> bool:
        """ "that reservation", one of the task's options, or an "it" that was just spoken of."""
        turn, english = said.turn, said.english
        rest = range(verb + 1, said.clause(verb).stop)
        first = next((n for n in rest if said.words[n] not in english.common), None)
        if first is not None and said.words[first] in self._objects:
            return True
        if said.words[verb] not in self.verb:
            return False
        if rest and said.words[rest.start] in english.referring.words and not said.strange(rest):
            return bool(turn.previous and self._objects.intersection(plain(turn.previous.bot)))
        kinds = [s.kind for s in self.slots(turn, Progress()) if isinstance(s.kind, Choice)]
        searches = (self._tasks.get(name) for kind in kinds for name in kind.expecting)
        if first is not None and any(it._is_described(turn, first) for it in searches if it):
            return True
        options = [found.span for kind in kinds for found in kind.find(said, False, None)]
        return any(
            s.start in rest and len(said.strange(range(verb, s.start))) <= 1 for s in options
        )

    def _is_described(self, turn: Turn, word: int) -> bool:
        """Does one of this search's values start here, as in "a sushi place", and nothing else?"""
        said = self.read(turn, Progress())
        explained = self.hear(said, Progress(), request=True).explained
        return word in explained and not said.strange(said.everything[word : word + 2], explained)

    def is_requested(self, turn: Turn) -> bool:
        """Values make a long request unlike any example, so they count as evidence themselves."""
        subject = self.subject.intersection(plain(turn.text))
        active = self._tasks.get(turn.active.module) if turn.active else None
        if active and active.name != self.name and subject and subject <= active.subject:
            return False  # "book it", in a form that books something else
        if turn.active and "text" in turn.active.expecting and not turn.has(Act.COMMAND):
            return False  # "my parcel never came" answers "what's wrong?"
        if self.is_commanded(turn):
            return True
        if not subject and turn.requested != self.name:
            return False
        is_intended, likeness = self.is_intended(turn), turn.likeness(self.name)
        if not (is_intended or (subject and likeness >= _REMOTELY_LIKE and self.starts_on_values)):
            return False
        if not is_intended and self.is_for_another(turn):
            return False
        said = self.read(turn, Progress())
        if said.has(said.english.personal) or self._misuses_verb(said, subject):
            return False
        is_close = likeness >= _LIKE_ENOUGH_TO_INTERRUPT
        is_answer = self.is_answer(turn) and not (said.is_wish or turn.has(Act.COMMAND))
        if is_answer and (self.is_authors_turn(turn) or not is_close):
            return False
        if is_intended:
            return True
        closest = max(map(turn.likeness, self._tasks), default=0)
        commands = tuple(said.words[:1]) == self.verb
        least = _REMOTELY_LIKE if commands else max(_REMOTELY_LIKE, closest - _MARGIN)
        if likeness < least:
            return False
        heard = self.hear(said, Progress(), request=True)
        evidence = len(heard.values) + (turn.requested == self.name) + (likeness > _LIKE_AN_EXAMPLE)
        strange = len(said.strange(said.everything, heard.explained))
        evidence += likeness > _LIKE_AN_EXAMPLE and self._rival(turn) is not None
        return (
            not said.is_remark
            and evidence >= 2
            and strange <= evidence * (said.is_wish or commands)
        )

    def _misuses_verb(self, said: Utterance, subject: set[str]) -> bool:
        """To the form that cancels a booking: "don't cancel it", or "cancel my order"."""
        if not self.verb or self.verb[0] not in said.words:
            return False
        at = said.words.index(self.verb[0])
        if said.is_remark and said.words[max(at - 2, 0) : at] in (["had", "to"], ["used", "to"]):
            return True
        if any(
            at - 2 <= match.span[-1] < at and match.span[-1] in said.clause(at)
            for match in said.find(said.english.negations)
        ):
            return True
        articled = any(match.span.start == at + 1 for match in said.find(said.english.determiners))
        foreign = (
            articled
            and said.strange(said.everything[at + 2 : at + 3])
            and subject <= set(self.verb)
        )
        return bool(foreign) and said.turn.likeness(self.name) < _LIKE_ENOUGH_TO_INTERRUPT

    def _rival(self, turn: Turn) -> str | None:
        if self.name not in self._tasks:
            return None
        titles = {name: task.title for name, task in self._tasks.items()}
        return choosing.rival(turn, self.name, titles, self.listener.english)


def _is_imperative(said: Utterance, verb: int) -> bool:
    english = said.english
    start = max(said.clause(verb).start, verb - _WISH_REACH)
    ahead = said.words[start:verb]
    if any(next(phrases.find(ahead), None) for phrases in (english.negations, english.personal)):
        return False
    wishes = list(english.wishes.find(ahead))
    between = ahead[wishes[-1].span.stop :] if wishes else ahead
    return english.leads.words.issuperset(between) and between[-2:] != ["had", "to"]
