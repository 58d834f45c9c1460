"""Narrow a table down to a row, with no steps to write."""

from socialbot import Search

walks = Search(
    "walks",
    "knowledge/walks.csv",
    slots=["difficulty", "scenery"],
    details=["length"],
    examples=["find me a walk", "suggest a walking route", "i want an easy walk by the river"],
)
