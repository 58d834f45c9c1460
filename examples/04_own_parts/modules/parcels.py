"""An annotator that finds parcel codes, and a module that acts on them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from socialbot import Annotator, Bid, Context, Entity, Module, Tier, Turn, Understanding, answer


class ParcelCodes(Annotator):
    def annotate(self, heard: Understanding, context: Context) -> Understanding:
        codes = (
            Entity(found[0], found.start(), found.end(), "parcel", found[0].upper())
            for found in re.finditer(r"\bpx-\d{4}\b", heard.text, re.IGNORECASE)
        )
        return replace(heard, entities=(*heard.entities, *codes))


class Parcels(Module):
    name = "parcels"

    def bids(self, turn: Turn) -> Iterator[Bid]:
        if code := turn.entity("parcel"):
            yield Bid(Tier.REQUEST, lambda turn: answer(f"{code} is on its way."), "a code", 1.0)
