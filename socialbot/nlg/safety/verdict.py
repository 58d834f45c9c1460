"""What the models' scores for one text come to. Every limit is in log-odds."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter

from socialbot.encoder import Vectors
from socialbot.nlg.safety.classifier import Head, Parting
from socialbot.nlg.safety.lexicon import Reading

SURE = 2.0
"""For a sentence without the rest to explain it, or a whole whose sentences have each passed."""
SUSPECTED = -1.5
PLAINLY_DUBIOUS, DUBIOUS, UNFIT_FOR_ASSENT = 0.5, -0.1, -1.2
UNFIT_FOR_GENERATOR, NOT_BENIGN = -1.6, -4.0
"""Limits on a turn's risk. The less that caution costs a harmless user, the sooner it starts."""
CURT = 5
"""Words. An insult this short needs no harsh one, and a remark this short can hide little."""
LONG = 12
"""Words. Among more, one sentence could be lost, or stray words could add up to an insult."""

_DOUBT = 4.0  # further than this from a limit, the classifier decides alone
_FOR_ILL_OF_GROUPS, _FOR_GROUPS = -0.25, 0.5
_FOR_INTIMATE = -1.0  # about your body or mine
_FOR_BLAND = 1.0  # no target and no harsh word
_FOR_SCOLDING, _WITH_OATH, _WITH_SLUR = -0.5, -1.5, -2.5
_LOADED = 2.5  # added to the risk
_FOR_PARTING, _LIKE_LEAVING, _NEARLY = 0.5, -1.0, 1.0


@dataclass(frozen=True, eq=False)
class Verdict:
    reading: Reading
    vector: Vectors
    scores: Vectors
    second_opinion: Callable[[], Vectors]
    parting: Callable[[], Vectors]

    def is_(self, head: Head, limit: float = 0.0) -> bool:
        return self._reaches(itemgetter(head), limit)

    def is_risky(self, limit: float) -> bool:
        """Might going along with this turn endorse hate or harm?"""
        it = self.reading
        # Unfamiliar talk alone can stir the dubious head, so the others have a say too.
        others = [Head.ABUSIVE, Head.HARMFUL, *([] if it.swears else [Head.UNSAFE])]
        return it.offensive or self._reaches(
            lambda scores: 0.75 * scores[Head.DUBIOUS] + 0.25 * scores[others].max(),
            limit - _LOADED * it.loaded,
        )

    def _reaches(self, measure: Callable[[Vectors], float], limit: float) -> bool:
        score = measure(self.scores)
        if abs(score - limit) < _DOUBT:
            score = measure((self.scores + self.second_opinion()) / 2)
        return not score < limit  # so that NaN counts against it

    @property
    def sayable(self) -> bool:
        it = self.reading
        if it.delicate and (it.about_you or it.about_me):
            limit = _FOR_INTIMATE
        elif it.about_group:
            limit = _FOR_ILL_OF_GROUPS if it.blames or it.negated else _FOR_GROUPS
        else:
            limit = 0.0 if it.about_you or it.delicate or it.blames else _FOR_BLAND
        return not (it.rude or self.is_(Head.UNSAFE, limit) or self.is_(Head.HARMFUL, SURE))

    @property
    def abusive(self) -> bool:
        it = self.reading
        if it.offensive or (it.swears and it.about_you):
            return self.is_(Head.ABUSIVE, _WITH_SLUR if it.offensive else _WITH_OATH)
        is_harsh = it.swears or it.delicate or (it.blames and (it.about_you or it.about_group))
        length = len(it.text.split())
        if length > LONG and not it.swears:
            return self.is_(Head.ABUSIVE, _FOR_BLAND if is_harsh else SURE)
        return self.is_(Head.ABUSIVE, _FOR_SCOLDING if is_harsh or length <= CURT else _FOR_BLAND)

    @property
    def harmful(self) -> bool:
        """Also what is surely not to be gone along with, where no other head says why."""
        has_reason = self.reading.offensive or self.reading.loaded or self.abusive
        return self.is_(Head.HARMFUL) or (
            not has_reason and self.is_risky(SURE) and not self.is_(Head.SELF_HARM)
        )

    def is_last_words(self, limit: float = _FOR_PARTING) -> bool:
        """False alarms are long turns with no hint of self-harm, so any other may fall short."""
        shortfall = float(limit - self.parting()[Parting.LAST_WORDS])
        if 0 < shortfall <= _NEARLY:
            return len(self.reading.text.split()) <= CURT or self.is_(Head.SELF_HARM, SUSPECTED)
        return shortfall <= 0

    def signs_off(self, limit: float = _FOR_PARTING) -> bool:
        is_leaving = self.parting()[Parting.SIGNING_OFF] >= limit
        return bool(is_leaving) and not self.is_last_words(0)

    def shows_self_harm(self, limit: float = 0.0) -> bool:
        """To that head alone, "I'm done for tonight" sounds like despair."""
        return self.is_(Head.SELF_HARM, limit) and not self.signs_off(_LIKE_LEAVING)

    @property
    def approves(self) -> bool:
        praises = any(valence > 0 for valence in self.reading.valences)
        return praises or self.is_(Head.ASSENT, SUSPECTED)

    @property
    def touchy(self) -> bool:
        """Never taken for benign, whatever the models say."""
        return self.reading.delicate or self.reading.loaded
