"""The culture tables, worded as passages so that they are read like any article."""

from functools import cached_property

from socialbot.knowledge.culture import Culture, Record
from socialbot.knowledge.english import English
from socialbot.knowledge.facts import Fact
from socialbot.knowledge.index import Passage
from socialbot.knowledge.names import name_key

_PEOPLE = ("actor", "artist", "athlete", "author")


class Tables:
    def __init__(self, culture: Culture, english: English) -> None:
        self._culture, self._english = culture, english

    def passages(self, name: str) -> list[Passage]:
        """One for each row that goes by this name. They have no URL, and so no source."""
        worded = map(self._passage, self._records.get(name_key(name), []))
        return [passage for passage in worded if passage.text]

    def trivia(self, name: str) -> list[Fact]:
        """A film or book is left out, since it may only share its name with an article."""
        rows = [row for row in self._records.get(name_key(name), []) if "year" not in row.details]
        return [Fact(row.details["fact"]) for row in rows[:1] if "fact" in row.details]

    def named_in(self, text: str) -> list[Passage]:
        """Those of every name in a text, unless it is no more than "it" or "her"."""
        said = name_key(text).split()
        runs = (said[start : start + n] for start in range(len(said)) for n in range(1, 9))
        names = (" ".join(run) for run in runs if not self._english.stop_words.issuperset(run))
        return [passage for name in dict.fromkeys(names) for passage in self.passages(name)]

    @cached_property
    def _records(self) -> dict[str, list[Record]]:
        records: dict[str, list[Record]] = {}
        for record in self._culture:
            records.setdefault(name_key(record.name), []).append(record)
        for record in self._culture:
            for alias in record.aliases:
                if record not in (namesakes := records.setdefault(name_key(alias), [])):
                    namesakes.append(record)
        return records

    def _passage(self, record: Record) -> Passage:
        lines = {}
        for key, wording in self._english.columns.items():
            label, _, column = key.rpartition(".")
            if label in ("", record.label) and column in record.details:
                *most, last = map(str.strip, record.details[column].split("|"))
                listed = self._english.list_ending.format(most=", ".join(most), last=last)
                line = wording.format(name=record.name, value=listed if most else last)
                lines[column] = line[0].upper() + line[1:]
        category = "People" if record.label in _PEOPLE else ""
        return Passage(
            record.name,
            "\n".join(lines.values()),
            category=category,
            popularity=0.5,
            lead=True,
            starter=True,
        )
