"""Measure learning from feedback: python benchmarks/feedback.py DATA [--only PART]

growth        hits@1 on held-out Persona-Chat, against the number of simulated examples
satisfaction  the estimate against the thumbs of convai2_wild, and what it costs
training      how long `socialbot train ranker` takes at its limit of examples
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
from generation_quality import embed
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score
from threadpoolctl import threadpool_limits

from socialbot import Bot, Content, Exchange, Reply, Trace, User
from socialbot.dm.state import Conversation, State
from socialbot.dm.storage import Users
from socialbot.modules.feedback.answers import understand
from socialbot.modules.feedback.language import Language
from socialbot.nlg.ranking.adapting import Examiner, Lesson, hits
from socialbot.nlg.ranking.fitting import Choice, Weights, fit
from socialbot.nlg.ranking.ranker import judge
from socialbot.nlg.ranking.training import Dialogue, split
from socialbot.nlu.training.corpora import rows

STARTING_DIALOGUES = 40
SIZES = (100, 300, 1000, 3000, 8000)
CONTEXT = 4
ANSWERS = ('you could have said "{}"', "you should have said: {}", 'maybe something like "{}"')


def lessons(dialogues: list[Dialogue], language: Language) -> Iterator[tuple[str, Lesson]]:
    """Each turn but the first, with its speaker. All text is punctuated as examples are."""
    for dialogue in dialogues:
        said = [language.written(turn.text) for turn in dialogue.turns]
        for at, turn in list(enumerate(dialogue.turns))[1:]:
            persona = dialogue.persona or [] if turn.speaker == "bot" else []
            rivals = [language.written(text) for text in turn.candidates if text != turn.text]
            yield turn.speaker, Lesson(said[:at], said[at], persona, rivals=rivals)


def simulated(
    dialogues: list[Dialogue], start: Weights, examiner: Examiner, language: Language
) -> Iterator[Lesson]:
    """Users' own replies, and a correction wherever the starting ranker picks a wrong reply.

    The ranker picks among replies of these dialogues, since a turn's own candidates may come
    from held-out ones.
    """
    turns = list(lessons(dialogues, language))
    plain = [Lesson(it.turns[-CONTEXT:], it.reply, it.persona) for _, it in turns]
    random = Random(0)
    for (speaker, _), lesson, choice in zip(turns, plain, examiner.choices(plain), strict=True):
        if speaker == "user":
            yield lesson
        elif picked := int(judge(start, choice.context, choice.replies, choice.features).argmax()):
            answer = random.choice(ANSWERS).format(lesson.reply)
            if reply := understand(answer, language).reply:
                wrong = choice.replies[picked].text
                yield Lesson(lesson.turns, reply, lesson.persona, rivals=[wrong])


def exam(dialogues: list[Dialogue], examiner: Examiner, language: Language) -> list[Choice]:
    return examiner.choices([it for _, it in lessons(dialogues, language) if it.rivals])


def growth(data: Path) -> None:
    path = data / "chat" / "personachat.jsonl.gz"
    language, examiner = Language.read(Content()), Examiner(embed)
    seen = split(path, Dialogue, held_out=False)
    test = exam(split(path, Dialogue, held_out=True), examiner, language)
    first = [
        Lesson(it.turns, it.reply, it.persona)
        for _, it in lessons(seen[:STARTING_DIALOGUES], language)
    ]
    start = fit(examiner.choices(first))
    print(f"hits@1 of 20 on {len(test):,} held-out turns, starting from {len(first)} replies")
    print(f"{0:>6} examples  {hits(start, test):.1%}")
    examples = list(simulated(seen[STARTING_DIALOGUES:], start, examiner, language))
    for size in SIZES:
        taught = sum(bool(example.rivals) for example in examples[:size])
        score = hits(fit(examiner.choices(examples[:size]), start), test)
        print(f"{len(examples[:size]):>6} examples  {score:.1%}  ({taught} taught)", flush=True)


def satisfaction(data: Path) -> None:
    """A thumb is judged by the user's next turn, so thumbs that no turn follows are left out."""
    talks = [row["turns"] for row in rows(data, "chat/convai2_wild")]
    rated = [
        (turn, following["text"][:2000])
        for turns in talks
        for turn, following in pairwise(turns)
        if turn.get("liked") is not None and following["speaker"] == "user"
    ]
    estimates, seconds = [], []
    with tempfile.TemporaryDirectory() as home, Bot.load(home=home, generator="off") as bot:
        for turn, text in rated:
            heard = bot.understand(text, previous=turn["text"])
            begun = time.perf_counter()  # the meanings are cached by now, as they are for manners
            estimates.append(bot._services.satisfaction.estimate(heard))
            seconds.append(time.perf_counter() - begun)
    disliked = np.array([not turn["liked"] for turn, _ in rated])
    print(f"{len(rated)} rated replies, {disliked.mean():.0%} disliked")
    low = np.array(estimates) < 0.5
    for name, truth, guess in (
        ("disliked", disliked, low),
        ("disliked, always guessing so", disliked, np.ones_like(low)),
        ("liked", ~disliked, ~low),
        ("liked, always guessing so", ~disliked, np.ones_like(low)),
    ):
        precision, recall, f1, _ = precision_recall_fscore_support(truth, guess, average="binary")
        print(f"{name}: F1 {f1:.2f}, precision {precision:.2f}, recall {recall:.2f}")
    print(f"area under the ROC curve: {roc_auc_score(~disliked, estimates):.2f}")
    print(f"median cost: {median(seconds) * 1000:.3f} ms")


def training(data: Path) -> None:
    """Topical-Chat's turns are long, which is the costly case. They are stored as transcripts."""
    talks = split(data / "chat" / "topical_chat.jsonl.gz", Dialogue, held_out=True)
    talks += split(data / "chat" / "personachat.jsonl.gz", Dialogue, held_out=True)
    with tempfile.TemporaryDirectory() as home:
        with Bot.load(home=home, generator="off") as bot:
            for talk in talks:
                _store(bot, talk)
        begun, used = time.perf_counter(), os.times()
        command = [Path(sys.executable).with_name("socialbot"), "train", "ranker"]
        subprocess.run(command, env={**os.environ, "SOCIALBOT_HOME": home}, cwd=home, check=True)
        cpu = sum(os.times()[2:4]) - sum(used[2:4])
    print(f"It took {time.perf_counter() - begun:.0f} s, and {cpu:.0f} s of CPU.")


def _store(bot: Bot, talk: Dialogue) -> None:
    state = State(User(talk.id), Conversation(1, datetime.now(UTC)))
    with Users(bot.database).session(talk.id) as session:
        for heard, said in pairwise(talk.turns):
            if heard.speaker == "user":
                state.conversation.history = (Exchange(heard.text, "neural", ()),)
                session.commit(state, Reply(said.text, "", "neural", trace=Trace(satisfaction=0.8)))


def main() -> None:
    parts = {part.__name__: part for part in (growth, satisfaction, training)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds chat/")
    parser.add_argument("--only", choices=parts)
    given = parser.parse_args()
    with threadpool_limits(1):
        for name, part in parts.items():
            if given.only in (None, name):
                part(given.data)


if __name__ == "__main__":
    main()
