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
    """Every writer asks after its post at every move, so the answers are kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[Address, Post | None] = {}

    async def get(self, at: Address) -> Post | None:
        if at not in self._known:
            rows = await self._database.read(
                f"SELECT {', '.join(Post.__struct_fields__)} FROM posts WHERE {_AT}",
                *_key(at),
            )
            self._remember(at, Post(*rows[0]) if rows else None)
        return self._known[at]

    async def put(self, at: Address, post: Post) -> None:
        await self._database.write(
            "REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *_key(at), *astuple(post)
        )
        self._remember(at, post)

    async def drop(self, at: Address) -> None:
        await self._database.write(f"DELETE FROM posts WHERE {_AT}", *_key(at))
        self._remember(at, None)

    def _remember(self, at: Address, post: Post | None) -> None:
        if len(self._known) >= _REMEMBERED:
            self._known.clear()
        self._known[at] = post


_REMEMBERED = 20_000
_AT = "game_id = ? AND slot = ? AND player_id = ?"


def _key(at: Address) -> tuple[int, str, int]:
    return at.game_id, at.slot, at.player_key
