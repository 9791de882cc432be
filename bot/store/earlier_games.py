"""Finding a person's earlier games in a server, which a new lobby can go on from."""

from bot.store.database import Database
from bot.store.players import player_key

_SEATED_IN = f"""SELECT game_id FROM occupants
                 WHERE player_id = {player_key("?1")} AND left_round IS NULL"""
# The `+` keeps SQLite from reading all of the server's games.
_OWN_GAMES = f"""SELECT id FROM games own
                 WHERE id IN ({_SEATED_IN}) AND +guild_id = ?2 AND snapshot IS NOT NULL
                   AND NOT EXISTS (SELECT 1 FROM tournament_tables WHERE game_id = own.id)"""
# More than one, since SQL cannot tell whether a called last round also brought the game's true end.
_MOST_CANDIDATES = 3


class EarlierGames:
    """Each method returns games' ids, the latest first. Tournaments' games are left out."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, discord_id: int, guild_id: int) -> list[int]:
        """Return the last game that this person was dealt into, if there is one."""
        return await self._ids(f"{_OWN_GAMES} ORDER BY id DESC LIMIT 1", discord_id, guild_id)

    async def ended_by_a_last_round(self, discord_id: int, guild_id: int, since: int) -> list[int]:
        """Return a few games whose last round was called, and that this person never continued."""
        sql = f"""{_OWN_GAMES} AND status = 'finished' AND closed_at > ?3
                  AND iif(json_valid(snapshot), json_extract(snapshot, '$.last_round'), 0)
                  AND NOT EXISTS (SELECT 1 FROM games next WHERE next.continues = own.id
                                  AND next.status != 'abandoned' AND next.id IN ({_SEATED_IN}))
                  ORDER BY id DESC LIMIT {_MOST_CANDIDATES}"""
        return await self._ids(sql, discord_id, guild_id, since)

    async def lobbies_continuing(self, discord_id: int) -> list[int]:
        """Return the lobbies that go on from one of this person's games, and so may name them."""
        sql = f"""SELECT id FROM games WHERE continues IN ({_SEATED_IN}) AND status = 'lobby'
                  ORDER BY id DESC"""
        return await self._ids(sql, discord_id)

    async def _ids(self, sql: str, *parameters: int) -> list[int]:
        return [game_id for (game_id,) in await self._database.read(sql, *parameters)]
