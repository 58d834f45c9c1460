"""The bot as an Alexa skill. docs/alexa.md sets one up."""

from socialbot.channels.alexa.webhook import router

__all__ = ["router"]
