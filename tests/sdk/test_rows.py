"""A form that keeps rows, and the conversation tests of one."""

from datetime import timedelta

import pytest

from socialbot import Entry, Records
from socialbot.testing.conversations import Stage
from socialbot.testing.scripts import read_scripts

FILES = {
    "bot.yml": "disabled_modules: [small_talk, samples]",
    "modules/hire.py": """
        from datetime import datetime, timedelta
        from socialbot import Entry, Form, Records, Refusal, done, slot

        class Hire(Form):
            examples = ["hire the punt"]
            when: datetime = slot("When?")
            hours: float = slot("For how many hours?")
            cushions: bool = slot("With cushions?")

            def setup(self, setup):
                self.rows = Records(setup.database, "hires")

            def submit(self, turn):
                hour = timedelta(hours=1)
                with self.rows.transaction():
                    if self.rows.between("punt", self.when - hour, self.when + hour):
                        raise Refusal("when", "It is out then.")
                    self.rows.put(Entry(self.idempotency_key, turn.user.id, "punt", self.when, {}))
                return done(turn.line("hire.done", when=self.when))
    """,
    "templates/hire.yml": "done: It is yours on {{ when }}.",
    "tests/hire.yml": """
        hired:
          - user: hire the punt tomorrow at 3pm
          - user: "2"
          - user: yes
            slots: {cushions: yes, hours: 2.0, when: 2027-03-10 15:00}
          - user: yes
            bot: It is yours on Wednesday 10 March at 3 pm.
        wrong:
          - user: hire the punt with cushions
            slots: {cushions: no}
    """,
}


def test_each_test_starts_with_no_rows_and_slots_are_compared_by_meaning(write):
    folder = write(FILES)
    hired, wrong = read_scripts(folder / "tests/hire.yml")
    with Stage() as stage:
        assert [stage.run(folder, hired), stage.run(folder, hired)] == [None, None]
        assert "+ {'cushions': 'true'}" in stage.run(folder, wrong)


def test_a_database_that_a_test_names_is_never_emptied(write, tmp_path):
    folder, settings = write(FILES), {"home": str(tmp_path / "real")}
    with Stage() as stage:
        stage.bot(folder, settings).chat("ada").say("hello")
        assert stage.bot(folder, settings).chat("ada").transcript()


def test_all_records_in_a_transaction_stand_or_fall_together(chat, bot, clock):
    chat.say("hello")
    punts, poles = Records(bot.database, "punts"), Records(bot.database, "poles")
    entry, hour = Entry("key", chat.user, "river", clock.now, {}), timedelta(hours=1)
    with pytest.raises(ZeroDivisionError), punts.transaction():
        punts.put(entry)
        with poles.transaction():
            poles.put(entry)
        assert poles.between("river", clock.now - hour, clock.now + hour) == [entry]
        raise ZeroDivisionError
    assert punts.of(chat.user) == poles.of(chat.user) == []
