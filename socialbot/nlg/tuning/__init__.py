"""Fine-tune the generator on dialogues, and measure any generator on them.

Importing this package does not import torch. `socialbot.nlg.tuning.trainer`, with `train`, does.
"""

from socialbot.nlg.tuning.dialogues import DataSet, Dialogue, Line, read_dialogues
from socialbot.nlg.tuning.recipe import Recipe

__all__ = ["DataSet", "Dialogue", "Line", "Recipe", "read_dialogues"]
