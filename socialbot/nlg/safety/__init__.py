"""The safety gate: what the bot may say, and whether a user's turn is abuse."""

from socialbot.nlg.safety.gate import Gate

__all__ = ["Gate"]
