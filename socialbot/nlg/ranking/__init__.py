"""Trained judges of wording: a ranker of replies, and a table of words that steers decoding."""

from socialbot.nlg.ranking.ranker import Ranker, load_ranker
from socialbot.nlg.ranking.vocabulary import Vocabulary, load_vocabulary

__all__ = ["Ranker", "Vocabulary", "load_ranker", "load_vocabulary"]
