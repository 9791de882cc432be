"""People: the one place that knows their Discord ids and names."""

from sqlite3 import Connection, Row
from typing import Literal

from msgspec.structs import replace

from bot.model.people import ANONYMOUS, Name, Player, Preferences
from bot.store import snapshots
from bot.store.database import Database
from bot.store.ids import new_id

# Joins that give a row `r`, with a `player_id` and a `guild_id`, the columns that `name_in` reads.
JOIN_NAMES = """JOIN players p ON p.id = r.player_id
           LEFT JOIN nicknames n ON n.player_id = r.player_id AND n.guild_id = r.guild_id"""
_DEPARTED = "FROM nicknames JOIN players ON id = player_id WHERE missed_at IS NOT NULL"
# Settings that have been damaged read as the defaults, so that they lock nobody out.
READABLE_PREFERENCES = "iif(json_valid(preferences), preferences, '{}')"
_SET_LOCALE = f"""UPDATE players SET preferences = json_set({READABLE_PREFERENCES}, '$.locale', ?)
                  WHERE discord_id = ?"""


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def remember(
        self, discord_id: int, guild_id: int, name: Name, locale: str = ""
    ) -> Player:
        """Record what this person is now called in this server, and their Discord language."""

        def upsert(connection: Connection) -> Player:
            connection.execute(
                """INSERT INTO players (id, discord_id, username) VALUES (?, ?, ?)
                   ON CONFLICT (discord_id) DO UPDATE SET username = excluded.username""",
                (new_id(connection, "players"), discord_id, name.username),
            )
            if locale:
                connection.execute(_SET_LOCALE, (locale, discord_id))
            [(key, preferences)] = connection.execute(
                "SELECT id, preferences FROM players WHERE discord_id = ?", (discord_id,)
            )
            connection.execute(
                "REPLACE INTO nicknames (player_id, guild_id, name) VALUES (?, ?, ?)",
                (key, guild_id, name.display),
            )
            return Player(key, discord_id, name, snapshots.decode_preferences(preferences))

        return await self._database.transact(upsert)

    async def rename(self, discord_id: int, guild_id: int, name: Name) -> None:
        """Correct the name of someone who has played in this server. Nobody else's is kept."""

        def update(connection: Connection) -> None:
            sql = "UPDATE players SET username = ? WHERE discord_id = ?"
            connection.execute(sql, (name.username, discord_id))
            connection.execute(
                f"""UPDATE nicknames SET name = ?, missed_at = NULL
                    WHERE guild_id = ? AND player_id = {player_key("?")}""",
                (name.display, guild_id, discord_id),
            )

        if self.name(discord_id, guild_id) not in (name, ANONYMOUS):
            await self._database.transact(update)

    def name(self, discord_id: int, guild_id: int) -> Name:
        """Return a person's name in this server, or ANONYMOUS if none is kept."""
        sql = """SELECT name, username FROM players JOIN nicknames ON player_id = id
                 WHERE discord_id = ? AND guild_id = ?"""
        rows = self._database.look_up(sql, discord_id, guild_id)
        return name_in(rows[0]) if rows else ANONYMOUS

    async def preferences(self, discord_id: int, locale: str) -> Preferences:
        """Return a person's settings with this Discord language. Store it if they are known."""
        stored = self._find_preferences(discord_id)
        if stored and stored.locale != locale:
            await self._database.write(_SET_LOCALE, locale, discord_id)
        return replace(stored or Preferences(), locale=locale)

    def stored_preferences(self, discord_id: int) -> Preferences:
        """Return a person's settings as they were last seen, or the defaults for a stranger."""
        return self._find_preferences(discord_id) or Preferences()

    async def mark(
        self, discord_id: int, field: Literal["signposted_at", "was_asked_the_time"], value: int
    ) -> None:
        """Set one of a person's `Preferences`, and no other. Nothing is kept of a stranger."""
        await self._database.write(
            f"""UPDATE players
                SET preferences = json_set({READABLE_PREFERENCES}, '$.{field}', json(?))
                WHERE discord_id = ?""",
            snapshots.encode(value),
            discord_id,
        )

    async def set_preferences(self, discord_id: int, preferences: Preferences) -> None:
        """Store a person's settings. Their experience stays, as a move may have added to it."""

        def upsert(connection: Connection) -> None:
            sql = "SELECT preferences FROM players WHERE discord_id = ?"
            [stored] = connection.execute(sql, (discord_id,)).fetchone() or ["{}"]
            new = replace(preferences, experience=snapshots.decode_preferences(stored).experience)
            connection.execute(
                """INSERT INTO players (id, discord_id, preferences) VALUES (?, ?, ?)
                   ON CONFLICT (discord_id) DO UPDATE SET preferences = excluded.preferences""",
                (new_id(connection, "players"), discord_id, snapshots.encode(new)),
            )

        await self._database.transact(upsert)

    async def departed(self) -> set[tuple[int, int]]:
        """Return each person who has left a server, as the server's id and their own."""
        rows = await self._database.read_report(f"SELECT guild_id, discord_id {_DEPARTED}")
        return {(guild_id, discord_id) for guild_id, discord_id in rows}

    async def departed_from(self, guild_id: int, most: int) -> list[int]:
        """Return the Discord ids of those who have left, the least recently looked up first."""
        sql = f"SELECT discord_id {_DEPARTED} AND guild_id = :guild ORDER BY missed_at LIMIT :most"
        rows = await self._database.read_report(sql, guild=guild_id, most=most)
        return [discord_id for (discord_id,) in rows]

    async def set_missed_at(self, guild_id: int, discord_id: int, moment: int | None) -> None:
        """Record when someone was found to have left a server or, with None, that they are back."""
        sql = f"""UPDATE nicknames SET missed_at = ?
                  WHERE guild_id = ? AND player_id = {player_key("?")}"""
        await self._database.write(sql, moment, guild_id, discord_id)

    def dm_channel(self, player: Player) -> int | None:
        rows = self._database.look_up("SELECT dm_channel_id FROM players WHERE id = ?", player.key)
        channel_id: int | None = rows[0][0]
        return channel_id

    async def set_dm_channel(self, discord_id: int, channel_id: int) -> None:
        """Store the id of a person's DM, if it is new. Nothing is kept of a stranger."""
        sql = "SELECT 1 FROM players WHERE discord_id = ? AND dm_channel_id IS NOT ?"
        if self._database.look_up(sql, discord_id, channel_id):
            sql = "UPDATE players SET dm_channel_id = ? WHERE discord_id = ?"
            await self._database.write(sql, channel_id, discord_id)

    def _find_preferences(self, discord_id: int) -> Preferences | None:
        sql = "SELECT preferences FROM players WHERE discord_id = ?"
        rows = self._database.look_up(sql, discord_id)
        return snapshots.decode_preferences(rows[0][0]) if rows else None


def write_experience(connection: Connection, before: list[Player], after: list[Player]) -> None:
    """Store what a change to a table has added to its players' experience, and no setting."""
    known = {player.key: player.preferences.experience for player in before}
    for player in after:
        if (experience := player.preferences.experience) != known.get(player.key, experience):
            connection.execute(
                f"""UPDATE players
                    SET preferences = json_set({READABLE_PREFERENCES}, '$.experience', json(?))
                    WHERE id = ? AND discord_id IS NOT NULL""",
                (snapshots.encode(experience), player.key),
            )


def name_in(row: Row) -> Name:
    """Return the name in a row that has the columns `name` and `username`."""
    return Name(row["name"], row["username"]) if row["name"] is not None else ANONYMOUS


def player_key(parameter: str) -> str:
    """Return a subquery for the key of the player whose Discord id is in this parameter."""
    return f"(SELECT id FROM players WHERE discord_id = {parameter})"
