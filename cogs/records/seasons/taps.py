"""These taps look up a server's past seasons, or let a moderator run its present one."""

from cogs.taps.base import Count, Id, Tap


class ShowPastSeasons(Tap, frozen=True):
    """Show a page of past seasons and their champions."""

    action = "seasons"
    guild_id: Id
    page: Count = 0


class ShowSeasonBoard(Tap, frozen=True):
    """Show the leaderboard of one season."""

    action = "season-board"
    guild_id: Id
    number: Count


class ShowSeasonControls(Tap, frozen=True):
    """Show how the season stands, and what a moderator can do about it."""

    action = "season"


class ArrangeSeasons(Tap, frozen=True):
    """Have seasons turn each month or only by hand, with their podiums in this channel."""

    action = "season-turns"
    monthly: bool


class AskToEndSeason(Tap, frozen=True):
    """Ask whether the season should really end."""

    action = "season-ask"
    go_on: bool  # with a new season


class EndSeason(Tap, frozen=True):
    """End a season. The number keeps a second tap from ending the next one too."""

    action = "season-end"
    number: Count
    go_on: bool
