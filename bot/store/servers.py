"""What each server has chosen for itself."""

import asyncio
from sqlite3 import Connection
from typing import Protocol
from zoneinfo import ZoneInfo

from cachetools import LRUCache

from bot.model.defaults import Defaults, LobbyRole
from bot.store import ledger, snapshots
from bot.store.database import Database

WELCOME = "welcome"  # a topic in the ledger

_CACHE_SIZE = 5000
_USUAL_LOCALE = "en-US"  # of a server that has never set one


class Occasion(Protocol):
    """Something that a person has opened in a server, such as a table."""

    @property
    def guild_id(self) -> int: ...

    @property
    def language(self) -> str:
        """That person's language."""


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Every public message asks, so each server's choice and its locale are kept in memory.
        self._languages: LRUCache[int, tuple[str, str]] = LRUCache(_CACHE_SIZE)
        self._cache_lock = asyncio.Lock()

    async def language(self, guild_id: int, otherwise: str = "") -> str:
        """Return the language that a server has chosen, here or in Discord, or else `otherwise`.

        Only a Community server can choose in Discord. Every other is said to be in US English.
        """
        chosen, locale = await self._choice_and_locale(guild_id)
        return chosen or (otherwise if locale == _USUAL_LOCALE else locale)

    async def language_at(self, occasion: Occasion) -> str:
        """Return the language of the public messages about a game or a tournament."""
        return await self.language(occasion.guild_id, otherwise=occasion.language)

    async def note_locale(self, guild_id: int, locale: str) -> None:
        """Store a server's language in Discord, for the messages that answer no interaction."""
        _, stored = await self._choice_and_locale(guild_id)
        if locale != stored:
            await self._set(guild_id, "locale", locale)

    async def _choice_and_locale(self, guild_id: int) -> tuple[str, str]:
        """Return the language that a server has chosen here, if any, and its locale in Discord."""
        if cached := self._languages.get(guild_id):
            return cached
        async with self._cache_lock:
            sql = "SELECT language, locale FROM servers WHERE guild_id = ?"
            rows = await self._database.read(sql, guild_id)
            found = (rows[0][0], rows[0][1]) if rows else ("", _USUAL_LOCALE)
            self._languages[guild_id] = found
            return found

    async def set_language(self, guild_id: int, language: str) -> None:
        await self._set(guild_id, "language", language)

    async def time_zone(self, guild_id: int) -> ZoneInfo:
        """Return the zone whose calendar a server goes by: its choice, or else UTC."""
        sql = "SELECT time_zone FROM servers WHERE guild_id = ?"
        rows = await self._database.read(sql, guild_id)
        return ZoneInfo(rows[0][0] if rows else "UTC")

    async def set_time_zone(self, guild_id: int, zone: ZoneInfo, now: int) -> None:
        await self._database.write(
            """INSERT INTO servers (guild_id, time_zone, time_zone_since) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET time_zone = ?2, time_zone_since = ?3
               WHERE time_zone != ?2""",
            guild_id,
            zone.key,
            now,
        )

    async def defaults(self, guild_id: int) -> Defaults:
        sql = "SELECT defaults FROM servers WHERE guild_id = ?"
        rows = await self._database.read(sql, guild_id)
        return snapshots.decode_defaults(rows[0][0]) if rows else Defaults()

    async def set_defaults(self, guild_id: int, defaults: Defaults) -> None:
        await self._set(guild_id, "defaults", snapshots.encode(defaults))

    async def owe_welcome_once(self, guild_id: int) -> None:
        """Enter a server's welcome in the ledger, unless that has been done before."""

        def owe(connection: Connection) -> None:
            sql = """INSERT INTO servers (guild_id, welcomed) VALUES (?, 1)
                     ON CONFLICT DO UPDATE SET welcomed = 1 WHERE NOT welcomed"""
            if connection.execute(sql, (guild_id,)).rowcount:
                ledger.owe(connection, guild_id, WELCOME, subject=0)

        await self._database.transact(owe)

    async def lobby_role(self, guild_id: int) -> LobbyRole | None:
        sql = "SELECT role_id, every FROM lobby_roles WHERE guild_id = ?"
        rows = await self._database.read(sql, guild_id)
        return LobbyRole(*rows[0]) if rows else None

    async def set_lobby_role(self, guild_id: int, role: LobbyRole) -> None:
        def write(connection: Connection) -> None:
            connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
            connection.execute(
                """INSERT INTO lobby_roles (guild_id, role_id, every) VALUES (?1, ?2, ?3)
                   ON CONFLICT DO UPDATE SET role_id = ?2, every = ?3""",
                (guild_id, role.role_id, role.every),
            )

        await self._database.transact(write)

    async def drop_lobby_role(self, guild_id: int) -> None:
        await self._database.write("DELETE FROM lobby_roles WHERE guild_id = ?", guild_id)

    async def claim_role_mention(self, guild_id: int, now: int) -> bool:
        """Record a mention of the lobby role and return True, unless the last is too recent."""

        def claim(connection: Connection) -> bool:
            cursor = connection.execute(
                """UPDATE lobby_roles SET mentioned_at = ?2
                   WHERE guild_id = ?1 AND mentioned_at + every <= ?2""",
                (guild_id, now),
            )
            return cursor.rowcount > 0

        return await self._database.transact(claim)

    async def drop_from_memory(self, guild_id: int) -> None:
        """Have a server's language read afresh, since its row has changed or gone."""
        async with self._cache_lock:  # so that a read under way cannot put the old value back
            self._languages.pop(guild_id, None)

    async def _set(self, guild_id: int, column: str, value: str) -> None:
        await self._database.write(
            f"""INSERT INTO servers (guild_id, {column}) VALUES (?, ?)
                ON CONFLICT DO UPDATE SET {column} = excluded.{column}""",
            guild_id,
            value,
        )
        await self.drop_from_memory(guild_id)
