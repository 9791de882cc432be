"""Leaderboards of those who are still in the server, as far as Discord will say."""

from bot.records.store.leaderboards import Leaderboards
from bot.records.views import Leaderboard, Query
from cogs.services import Services

_LEAVERS_LOOKED_UP = 3  # with each board, in case they have come back without a word


class MemberBoards:
    def __init__(self, services: Services) -> None:
        self._leaderboards = Leaderboards(services.store.database, services.store.servers)
        self._players = services.store.players
        self._membership = services.membership
        self._now = services.tables.now

    async def board(self, query: Query, caller: int = 0) -> Leaderboard:
        """Return one page of a leaderboard, and the row of the caller, if there is one."""
        board = await self._leaderboards.rank(query, caller, self._now())
        leavers = await self._players.departed_from(query.guild_id, _LEAVERS_LOOKED_UP)
        # Each who drops off the page brings on another, who may have left too.
        while await self._membership.recheck_members(query.guild_id, [*_others(board), *leavers]):
            board = await self._leaderboards.rank(query, caller, self._now())
        return board


def _others(board: Leaderboard) -> list[int]:
    return [row.discord_id for row in board.standings if not row.own]
