"""Remarks that no topic claims get a reply that suits their sort."""

import pytest

from socialbot import sentences
from socialbot.content import Content, read_yaml

TEMPLATES = read_yaml(Content().file("templates/remarks.yml"), dict[str, list[str]])


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        (
            "Lichen is two organisms. The fungus gives shelter and the alga makes the sugar.",
            "explaining",
        ),
        ("The vicar sat down, the chair folded up, and his hat rolled into the pond.", "antics"),
        ("The lift in our block has been out of order again since Tuesday.", "annoyance"),
        ("I've been stuck on the same bar of that piece for weeks.", "struggle"),
    ],
)
def test_the_question_suits_the_sort_of_remark(chat, said, kind):
    assert sentences(chat.say(said).text)[-1] in TEMPLATES[f"{kind}_ask"]


def test_a_subject_that_keeps_coming_up_is_named(chat):
    chat.say("Kilns fire at over a thousand degrees, which turns the glaze to glass.")
    reply = chat.say("The earliest kilns were pits in the ground, and they burned dung or straw.")
    assert "kilns" in reply.text


def test_someone_who_was_asked_for_more_is_not_asked_for_more_again(chat):
    first = chat.say("nobody could tell what that was under my umbrella")
    second = chat.say("well nobody in the queue could, at any rate, not even them")
    assert first.text.endswith("?") and sentences(second.text)[0] in TEMPLATES["heard"]
