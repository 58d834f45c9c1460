"""Text in, `Understanding` out."""

from socialbot.nlu.catalogue import Titles
from socialbot.nlu.classifier import Classifier
from socialbot.nlu.data import TrainingData
from socialbot.nlu.pipeline import Nlu
from socialbot.nlu.rasa import read_rasa_nlu
from socialbot.nlu.understanding import (
    QUESTIONS,
    Act,
    Context,
    Entity,
    Navigation,
    Segment,
    Understanding,
)

__all__ = [
    "QUESTIONS",
    "Act",
    "Classifier",
    "Context",
    "Entity",
    "Navigation",
    "Nlu",
    "Segment",
    "Titles",
    "TrainingData",
    "Understanding",
    "read_rasa_nlu",
]
