"""Who stood on the podium of each contest.

A new kind of contest needs a member of `Contest`, its wording in `text.stats`, and a call to
`award` in the transaction that ends it. Stats, exports and erasure then cover it.
"""

from collections.abc import Mapping
from sqlite3 import Connection

from bot.records.model import Contest, Title
from bot.store.database import Database


def award(
    connection: Connection,
    guild_id: int,
    contest: Contest,
    number: int,
    places: Mapping[int, int],
    won_at: int,
) -> None:
    """Give these places, by the players' keys, instead of any that the contest gave before."""
    which = (guild_id, contest, number)
    connection.execute("INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,))
    connection.execute("DELETE FROM titles WHERE (guild_id, contest, number) = (?, ?, ?)", which)
    connection.executemany(
        """INSERT INTO titles (guild_id, contest, number, player_id, place, won_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [(*which, key, place, won_at) for key, place in places.items()],
    )


async def titles_of(database: Database, guild_id: int, key: int) -> tuple[Title, ...]:
    """Return a player's titles in one server: the best places first, and of those the latest."""
    rows = await database.read_report(
        """SELECT contest, number, place FROM titles
           WHERE player_id = :player AND guild_id = :guild
           ORDER BY place, won_at DESC, number DESC""",
        player=key,
        guild=guild_id,
    )
    return tuple(Title(Contest(contest), *rest) for contest, *rest in rows)
