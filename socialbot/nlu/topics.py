"""Which of the broad topics a turn is on."""

from collections import Counter
from collections.abc import Sequence

from socialbot.nlu.lexicon import Kinds, occurrences
from socialbot.nlu.linking import Mention
from socialbot.nlu.parsing import Parse
from socialbot.text import words


def cued_labels(said: Sequence[str], previous: str, kinds: Kinds) -> list[str]:
    """The labels that the turn's words point to or, failing that, the bot's last line."""
    for line in (said, words(previous)):
        if labels := [label for label, cues in kinds.cues.items() if not cues.isdisjoint(line)]:
            return labels
    return []


def topic_of(parse: Parse, mentions: Sequence[Mention], kinds: Kinds) -> str | None:
    """What the user refuses or denies does not count, and what they ask for counts most."""
    roles = parse.tags["role"].best()
    named = {index for m in mentions if len(m.span) > 1 and m.sense.tabled for index in m.span}
    votes: Counter[str] = Counter()
    for topic, signs in kinds.topics.items():
        spans = [span for span in occurrences(signs.words, parse.words) if span.start not in named]
        spans += [
            mention.span
            for mention in mentions
            if mention.sense.label in signs.labels
            or (mention.sense.title and mention.sense.category in signs.categories)
        ]
        for span in spans:
            if roles[span[-1]] != "away" and span.start not in parse.denied:
                votes[topic] += 3 if roles[span[-1]] == "to" else 1
    return votes.most_common(1)[0][0] if votes else None
