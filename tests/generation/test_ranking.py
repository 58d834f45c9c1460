import gzip
import json

import pytest

from socialbot.encoder import load_encoder
from socialbot.nlg.ranking import Ranker, Vocabulary, load_ranker, load_vocabulary, training


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        (
            "I spent the morning planting tomatoes.",
            "Nice! Do you grow anything else in the garden?",
        ),
        ("What do you do for a living?", "I teach at a primary school."),
        ("My grandfather passed away.", "I'm so sorry for your loss."),
    ],
)
def test_the_ranker_prefers_the_reply_that_follows(said, reply):
    replies = [reply, "That's cool.", "The goalkeeper had a poor season.", "Hello, how are you?"]
    scores = load_ranker().scores(["Hi.", "Hello.", said], [], replies, load_encoder().embed)
    assert max(scores) == scores[0]


def test_words_carry_politeness_and_specificity():
    known = load_vocabulary()
    assert known.politeness("Thanks, could you take a look?") > 0
    assert known.politeness("Why did you not do it?") < 0
    assert known.specificity("Penguins huddle for warmth.") > known.specificity("That is so good.")


def test_training_writes_weights_that_load(tmp_path):
    turns = [{"speaker": "bot", "text": "do you like tea?"}, {"speaker": "user", "text": "i do."}]
    talks = [{"id": str(n), "turns": [*turns, {**turns[1], "text": f"{n}"}]} for n in range(200)]
    requests = [{"id": str(n), "text": "tea", "label": "polite"} for n in range(5)]
    requests += [{"id": str(n), "text": "you", "label": "impolite"} for n in range(5)]
    files = {
        "chat/personachat": talks,
        "chat/topical_chat": talks[:20],
        "style/politeness": requests,
    }
    for name, rows in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        lines = "\n".join(map(json.dumps, rows)).encode()
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines))

    training.train(tmp_path, tmp_path)
    known = Vocabulary(tmp_path / "vocabulary.npz")
    assert known.politeness("tea") > 0 > known.politeness("you")
    ranker, embed = Ranker(tmp_path / "ranker.npz", known), load_encoder().embed
    answer, echo = ranker.scores(["do you like tea?"], [], ["i do.", "do you like tea?"], embed)
    assert answer > echo
