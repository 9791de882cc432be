"""Where each kept message is and how far it has got, so that a restart repeats nothing."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

from bot.store.database import Database


class Slot(StrEnum):
    TABLE = "table"
    MENTION = "mention"
    PANEL = "panel"


class Address(Struct, frozen=True):
    game_id: int
    slot: Slot
    player_key: int = 0  # 0 for a public message


class Post(Struct, frozen=True):
    message_id: int = 0  # 0 until one is sent
    version: int = 0  # of the table; for a partner's panel, the moves of their seat
    round: int = 0  # the game's `openings` when it was sent
    call: int = 0  # that it makes, if it is an alert
    deadline: int = 0  # that it shows
    summaries: int = 0  # how many rounds have been summed up above it


class Posts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, at: Address) -> Post | None:
        rows = await self._database.read(
            f"SELECT message_id, version, round, call, deadline, summaries FROM posts WHERE {_AT}",
            *_key(at),
        )
        return Post(*rows[0]) if rows else None

    async def put(self, at: Address, post: Post) -> None:
        await self._database.write(
            "REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *_key(at), *astuple(post)
        )

    async def drop(self, at: Address) -> None:
        await self._database.write(f"DELETE FROM posts WHERE {_AT}", *_key(at))


_AT = "game_id = ? AND slot = ? AND player_id = ?"


def _key(at: Address) -> tuple[int, str, int]:
    return at.game_id, at.slot, at.player_key
