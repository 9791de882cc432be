"""Taps that show what anyone may see of one game."""

from cogs.taps.base import Count, GameTap


class ShowTable(GameTap, frozen=True):
    """Show the table."""

    action = "table"
    routine = True


class ShowScores(GameTap, frozen=True):
    """Show the score sheet."""

    action = "scores"
    routine = True


class TurnScores(GameTap, frozen=True):
    """Turn to another page of the score sheet."""

    action = "scores-page"
    routine = True
    page: Count
