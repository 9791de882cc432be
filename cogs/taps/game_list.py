"""Taps on the list of games, which may be shown outside the games' own channels."""

from cogs.taps.base import Count, GameTap, Tap


class TurnGameList(Tap, frozen=True):
    """Turn to another page of the list."""

    action = "games-page"
    page: Count


class JoinListed(GameTap, frozen=True):
    """Join a lobby, if the caller can still see its channel."""

    action = "games-join"


class WatchListed(GameTap, frozen=True):
    """Show a table, if the caller can still see its channel."""

    action = "games-watch"
    routine = True
