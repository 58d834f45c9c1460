"""Where places are: `knowledge/places.csv`."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from math import asin, atan2, cos, degrees, radians, sin, sqrt

from socialbot import Content, ContentError, read_table, words

_EARTH_RADIUS_KM = 6371
_LONGEST_NAME = 5
_COLUMNS = ("name", "kind", "within", "latitude", "longitude")


@dataclass(frozen=True)
class Spot:
    name: str
    kind: str
    """One of continent, region, country, state, city and sight."""
    within: str
    latitude: float
    longitude: float
    highlight: str
    capital: str = ""

    def __str__(self) -> str:
        return self.name

    @property
    def is_point(self) -> bool:
        return self.kind in ("city", "sight")

    def km_to(self, other: "Spot") -> float:
        """Along the great circle."""
        here, there, across = self._angles(other)
        half = sin((there - here) / 2) ** 2 + cos(here) * cos(there) * sin(across / 2) ** 2
        return 2 * _EARTH_RADIUS_KM * asin(min(1, sqrt(half)))

    def point_towards(self, other: "Spot") -> int:
        """As it looks on a map: 0 is north, 1 north-east, and so on to 7."""
        here, there, across = self._angles(other)
        return round(degrees(atan2(across * cos((here + there) / 2), there - here)) / 45) % 8

    def _angles(self, other: "Spot") -> tuple[float, float, float]:
        across = (other.longitude - self.longitude + 180) % 360 - 180
        return radians(self.latitude), radians(other.latitude), radians(across)


class Atlas:
    def __init__(self, content: Content) -> None:
        self.spots: dict[str, Spot] = {}
        self._by_key: dict[str, Spot] = {}
        for path in content.files("knowledge/places.csv"):
            for row in read_table(path, _COLUMNS):
                try:
                    position = float(row["latitude"]), float(row["longitude"])
                except ValueError:
                    problem = f"{row['name']}: latitude and longitude must be numbers."
                    raise ContentError(path, problem) from None
                name, highlight = row["name"], row.get("highlight", "")
                spot = self.spots[name] = Spot(
                    name, row["kind"], row["within"], *position, highlight, row.get("capital", "")
                )
                for each in (name, name.removeprefix("the "), *row.get("aliases", "").split("|")):
                    self._by_key[" ".join(plain_words(each))] = spot

    def named_in(self, text: str) -> Iterator[tuple[Spot, str, str]]:
        """Each place, with the words for it and the word before them. Longer names win."""
        said, at = plain_words(text), 0
        while at < len(said):
            for length in range(min(_LONGEST_NAME, len(said) - at), 0, -1):
                if spot := self._by_key.get(key := " ".join(said[at : at + length])):
                    yield spot, key, said[at - 1] if at else ""
                    break
            at += length

    def around(self, spot: Spot) -> list[str]:
        """What a place lies in, from the smallest to its continent."""
        outer: list[str] = []
        name = spot.within
        while name and name not in outer:
            outer.append(name)
            name = self.spots[name].within if name in self.spots else ""
        return outer

    def holds(self, outer: Spot, inner: Spot) -> bool:
        return outer.name in self.around(inner)

    def inside(self, spot: Spot) -> list[Spot]:
        return [each for each in self.spots.values() if each.is_point and self.holds(spot, each)]

    def near(self, spot: Spot) -> list[Spot]:
        """Other places of its own scale, the nearest first."""
        others = (
            each
            for each in self.spots.values()
            if (each.is_point if spot.is_point else each.kind == spot.kind)
            and each.highlight
            and each != spot
            and not (self.holds(each, spot) or self.holds(spot, each))
        )
        return sorted(others, key=spot.km_to)


def plain_words(text: str) -> list[str]:
    """Without accents, which few people type."""
    return words(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())
