"""A server's finished games: its leaderboard and seasons, each player's stats, and the history.

They are one cog, because a leaderboard and the season commands share one `SeasonKeeper`.
"""

from cogs.records.commands import ReportCommands
from cogs.records.seasons.commands import SeasonCommands


class RecordCommands(ReportCommands, SeasonCommands):
    pass
