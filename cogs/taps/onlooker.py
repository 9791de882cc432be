"""Taps that need no seat: on the table, the scores, the rules and the list of games."""

from cogs.taps.base import Count, GameTap, Tap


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


class StartGame(Tap, frozen=True):
    """Open a lobby here, or join the one that is open. In a DM, deal a solo game."""

    action = "new"


class ShowHelp(Tap, frozen=True):
    """Show how to play."""

    action = "help"
    routine = True


class ShowRules(Tap, frozen=True):
    """Show the full rules."""

    action = "rules"
    routine = True


class TurnGameList(Tap, frozen=True):
    """Turn to another page of the list of games."""

    action = "games-page"
    page: Count


class JoinListed(GameTap, frozen=True):
    """Join a lobby, if the caller can still see its channel."""

    action = "games-join"


class WatchListed(GameTap, frozen=True):
    """Show a table, if the caller can still see its channel."""

    action = "games-watch"
    routine = True
