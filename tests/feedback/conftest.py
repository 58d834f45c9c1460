import pytest
from sqlalchemy import delete

from socialbot import Bot
from socialbot.dm.storage.tables import users


@pytest.fixture(scope="session")
def _learner(tmp_path_factory):
    with Bot.load(home=tmp_path_factory.mktemp("learner"), generator="off", deadline=60) as bot:
        yield bot


@pytest.fixture
def learner(_learner, monkeypatch):
    """A bot with an empty database, which the commands use too."""
    with _learner.database.writing() as connection:
        connection.execute(delete(users))
    (_learner.settings.home / "ranker.npz").unlink(missing_ok=True)
    monkeypatch.setenv("SOCIALBOT_HOME", str(_learner.settings.home))
    return _learner


@pytest.fixture
def teach():
    def teach(bot, answer, said="i am a nurse", user="ada", first=(), **options):
        chat = bot.chat(user, seed=1, **options)
        for text in (*first, said):
            chat.say(text)
        assert chat.say("that makes no sense").module == "feedback"
        return chat.say(answer)

    return teach
