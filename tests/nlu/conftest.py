from datetime import UTC, datetime

import pytest

from socialbot.content import Content
from socialbot.knowledge import Knowledge
from socialbot.nlu import Context, Nlu, TrainingData
from socialbot.settings import Settings

TUESDAY_NOON = datetime(2027, 3, 9, 12, 0, tzinfo=UTC)


@pytest.fixture(scope="session")
def make_nlu(_own_settings):
    content = Content()
    knowledge = Knowledge.open(content, Settings.load(content, {}))

    def make(data, **settings):
        chosen = Settings.load(content, settings)
        return Nlu(content, chosen, knowledge.store, knowledge.culture, data)

    return make


@pytest.fixture(scope="session")
def nlu(make_nlu):
    intents = {
        "pets": ["let's talk about pets", "i have a dog"],
        "book_table": ["book a table", "reserve a table for two tonight"],
    }
    return make_nlu(TrainingData(intents))


@pytest.fixture(scope="session")
def hear(nlu):
    """`hear("up", "Seen any good films?", expecting="film")`, on a Tuesday in March."""

    def understand(text, previous="", expecting=""):
        return nlu.understand(text, Context(previous, (), expecting.split(), TUESDAY_NOON))

    return understand
