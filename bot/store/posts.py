"""Where each kept message is and what it shows, so that a restart knows what has been sent.

All kinds share one table. A field that is stored under another name says so with `field`.
"""

from collections.abc import Iterable
from functools import partial
from sqlite3 import Connection
from typing import Generic, TypeVar, cast

import msgspec
from cachetools import LRUCache
from msgspec import Struct, field

from bot.store.database import Database


class TablePost(Struct, frozen=True):
    """The lobby or the table, in the channel."""

    message_id: int = 0  # 0 until one is sent
    table_version: int = field(default=0, name="version")
    deal_marker: int = field(default=0, name="round")  # the game's, when it was sent
    summaries: int = 0  # how many rounds have been summed up above it


class MentionPost(Struct, frozen=True):
    """The mention of those who play in the channel, when the table waits on them."""

    message_id: int  # 0 while it is held back, because they are at their panels
    alert_number: int = field(name="call")
    aloud_at: int = 0  # when it is to be sent with a notification, if it was silent or held back
    named: int = field(default=0, name="version")  # the `bits` of the seats that it is for
    # The `bits` of the people whom it has rung. Each seat has two places, one for each partner.
    notified: int = field(default=0, name="round")

    def names(self, seat: int) -> bool:
        return bool(self.named >> seat & 1)

    def has_notified(self, place: int) -> bool:
        return bool(self.notified >> place & 1)


def bits(numbers: Iterable[int]) -> int:
    """Return a set of small numbers as one, with a bit for each, which fits in a column."""
    return sum(1 << number for number in set(numbers))


class WelcomePost(Struct, frozen=True):
    """A player's first DM, which lists the phases. It is kept track of until the deal."""

    message_id: int
    checksum: int = field(name="version")  # of the list that it shows


class PanelPost(Struct, frozen=True):
    """The panel in a player's DM."""

    message_id: int = 0  # 0 while there is none
    checksum: int = field(default=0, name="version")  # of what others may change during a turn
    deal_marker: int = field(default=0, name="round")  # the game's, when it was sent
    alert_number: int = field(default=0, name="call")  # 0 unless it alerts them
    deadline: int = 0  # that it shows
    summaries: int = 0  # how many rounds have been summed up above it
    aloud_at: int = 0  # when it is to be sent again with a notification, if its alert was silent


Post = TablePost | MentionPost | WelcomePost | PanelPost
P = TypeVar("P", bound=Post)

_SLOTS: dict[type, str] = {
    TablePost: "table",
    MentionPost: "mention",
    WelcomePost: "welcome",
    PanelPost: "panel",
}
_COLUMNS = ("message_id", "version", "round", "call", "deadline", "summaries", "aloud_at")
_COLUMN_NAMES, _PLACEHOLDERS = ", ".join(_COLUMNS), ", ".join("?" for _ in _COLUMNS)
_WHERE = "game_id = ? AND slot = ? AND player_id = ?"
_CACHE_SIZE = 20_000

_Key = tuple[int, str, int]


class Address(Struct, Generic[P], frozen=True):
    """Which message of which game."""

    game_id: int
    kind: type[P]
    player_key: int = 0  # 0 for a public message

    @property
    def key(self) -> _Key:
        return self.game_id, _SLOTS[self.kind], self.player_key


class Posts:
    """The records of the bot's messages, kept in memory too because every move asks for them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[_Key, Post | None] = LRUCache(_CACHE_SIZE)
        self._unstored_edits: dict[_Key, Post] = {}

    def get(self, at: Address[P]) -> P | None:
        key = at.key
        if key not in self._cache:
            rows = self._database.look_up(f"SELECT {_COLUMN_NAMES} FROM posts WHERE {_WHERE}", *key)
            stored = msgspec.convert(dict(rows[0]), at.kind) if rows else None
            self._cache[key] = self._unstored_edits.get(key, stored)
        return cast("P | None", self._cache[key])

    async def put(self, at: Address[P], post: P) -> None:
        """Store the record of a message that has been sent, so that no restart sends it again."""
        # The game may have been erased while the message was on its way.
        sql = f"""REPLACE INTO posts ({_COLUMN_NAMES}, game_id, slot, player_id)
                  SELECT {_PLACEHOLDERS}, ?, ?, ? FROM games WHERE id = ?"""
        await self._write(sql, *_values(post), *at.key, at.game_id)
        self._cache[at.key] = post

    def note_edit(self, at: Address[P], post: P) -> None:
        """Record an edit, and store it with the next write. If lost, the edit is made again."""
        self._cache[at.key] = self._unstored_edits[at.key] = post

    async def drop(self, at: Address[P]) -> None:
        await self._write(f"DELETE FROM posts WHERE {_WHERE}", *at.key)
        self._cache[at.key] = None

    async def store_edits(self) -> None:
        """Store the edits that have been noted since the last write."""
        if edits := self._take_edits():
            await self._database.transact(partial(_write_edits, edits))

    async def drop_strays(self, game_id: int) -> None:
        """Forget a closed game's messages to those who left before they were dealt in."""
        await self._database.write(
            """DELETE FROM posts WHERE game_id = ?1 AND player_id AND player_id NOT IN (
                   SELECT player_id FROM occupants WHERE game_id = ?1 AND player_id)""",
            game_id,
        )

    async def _write(self, sql: str, *parameters: object) -> None:
        edits = self._take_edits()

        def write(connection: Connection) -> None:
            _write_edits(edits, connection)
            connection.execute(sql, parameters)

        await self._database.transact(write)

    def _take_edits(self) -> dict[_Key, Post]:
        edits, self._unstored_edits = self._unstored_edits, {}
        return edits


def _write_edits(edits: dict[_Key, Post], connection: Connection) -> None:
    # UPDATE, not REPLACE, so that a record that was deleted meanwhile does not come back.
    connection.executemany(
        f"UPDATE posts SET ({_COLUMN_NAMES}) = ({_PLACEHOLDERS}) WHERE {_WHERE}",
        [(*_values(post), *key) for key, post in edits.items()],
    )


def _values(post: Post) -> list[int]:
    stored = msgspec.to_builtins(post)
    return [stored.get(column, 0) for column in _COLUMNS]
