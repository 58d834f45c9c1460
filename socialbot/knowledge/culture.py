"""The bot's own tables of films, books, breeds and the like: `knowledge/culture/<label>.csv`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from socialbot.content import Content, read_table


@dataclass(frozen=True)
class Record:
    """One row. `details` holds its filled cells by column, such as year, director and fact."""

    label: str
    name: str
    aliases: tuple[str, ...]
    details: Mapping[str, str]


class Culture:
    def __init__(self, content: Content) -> None:
        self._tables: dict[str, dict[str, Record]] = {}
        for path in content.files("knowledge/culture/*.csv"):
            table = self._tables.setdefault(path.stem, {})
            for row in read_table(path, ["name"]):
                name, aliases = row.pop("name"), row.pop("aliases", "").split("|")
                if name:
                    table[name.casefold()] = Record(
                        path.stem,
                        name,
                        tuple(filter(None, map(str.strip, aliases))),
                        {column: cell for column, cell in row.items() if cell},
                    )

    def __iter__(self) -> Iterator[Record]:
        return (record for table in self._tables.values() for record in table.values())

    def table(self, label: str) -> list[Record]:
        return list(self._tables.get(label, {}).values())

    def find(self, label: str, name: str) -> Record | None:
        return self._tables.get(label, {}).get(name.casefold())
