"""The safety gate: what the bot may say, and what a user's turn shows."""

from socialbot.nlg.safety.gate import Gate, Signs

__all__ = ["Gate", "Signs"]
