"""Tasks: slots, the repair that every task gets, and `Form` and `Search` on top of them."""

from socialbot.dm.forms.declaring import Name, slot
from socialbot.dm.forms.form import Form, Refusal
from socialbot.dm.forms.kinds import Choice
from socialbot.dm.forms.moments import spoken_moment
from socialbot.dm.forms.search import Search
from socialbot.dm.forms.table import Table

__all__ = [
    "Choice",
    "Form",
    "Name",
    "Refusal",
    "Search",
    "Table",
    "slot",
    "spoken_moment",
]
