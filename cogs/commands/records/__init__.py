"""A server's finished games: its leaderboard and seasons, each player's stats, and the history.

They are one cog, because a leaderboard and the season commands share one `SeasonKeeper`.
"""

from cogs.commands.records.reports import ReportCommands
from cogs.commands.records.seasons import SeasonCommands


class RecordCommands(ReportCommands, SeasonCommands):
    pass
