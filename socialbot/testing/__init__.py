"""Test a bot by talking to it. `conversations` runs YAML tests, and `plugin` serves pytest."""

from socialbot.testing.rehearsal import Clock, Rehearsal, scratch_bot

__all__ = ["Clock", "Rehearsal", "scratch_bot"]
