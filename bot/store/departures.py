"""The players who have left a server. Their results stay, but its leaderboards leave them out."""

from bot.store.database import Database
from bot.store.players import player_key

_DEPARTED = "FROM nicknames JOIN players ON id = player_id WHERE missed_at IS NOT NULL"


class Departures:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def everyone(self) -> set[tuple[int, int]]:
        """Return each departure as the server's id and the person's."""
        rows = await self._database.read_report(f"SELECT guild_id, discord_id {_DEPARTED}")
        return {(guild_id, discord_id) for guild_id, discord_id in rows}

    async def due_for_a_lookup(self, guild_id: int, most: int) -> list[int]:
        """Return the Discord ids of those who have left, the least recently looked up first."""
        sql = f"SELECT discord_id {_DEPARTED} AND guild_id = :guild ORDER BY missed_at LIMIT :most"
        rows = await self._database.read_report(sql, guild=guild_id, most=most)
        return [discord_id for (discord_id,) in rows]

    async def note_missing(self, guild_id: int, discord_id: int, now: int) -> None:
        await self._set_missed_at(guild_id, discord_id, now)

    async def note_return(self, guild_id: int, discord_id: int) -> None:
        await self._set_missed_at(guild_id, discord_id, None)

    async def _set_missed_at(self, guild_id: int, discord_id: int, missed_at: int | None) -> None:
        sql = f"""UPDATE nicknames SET missed_at = ?
                  WHERE guild_id = ? AND player_id = {player_key("?")}"""
        await self._database.write(sql, missed_at, guild_id, discord_id)
