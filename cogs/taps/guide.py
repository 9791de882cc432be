"""Taps that explain the game."""

from cogs.taps.base import Tap


class ShowHelp(Tap, frozen=True):
    """Show how to play."""

    action = "help"
    routine = True


class ShowRules(Tap, frozen=True):
    """Show the full rules."""

    action = "rules"
    routine = True
