"""Erasing a person from a database of any format, since a restored backup keeps its own."""

from sqlite3 import Connection

from bot.model.calendar import DATES_AT_ONCE
from bot.model.table import fingerprint
from bot.store.formats import has_column
from bot.store.players import player_key

NO_PERSONAL_DATA = "discord_id = NULL, username = NULL, dm_channel_id = NULL, preferences = '{}'"

_KEY = player_key(":who")
_THEIR_GAMES = f"SELECT game_id FROM occupants WHERE player_id = {_KEY}"
_PERSONAL_TABLES = (
    *("daily_tries", "daily_calendars", "daily_members"),
    *("posts", "invitations", "nicknames"),
)
# Each statement is paired with a table that it needs, and is skipped in a format without that.
_STATEMENTS = (
    # A solo game's channel is their DM, and nobody else has a result in it.
    ("occupants", f"DELETE FROM games WHERE guild_id = 0 AND id IN ({_THEIR_GAMES})"),
    (
        "entrants",
        f"""DELETE FROM entrants WHERE player_id = {_KEY} AND NOT EXISTS (
                SELECT 1 FROM tournament_tables b JOIN tournament_seats s ON table_id = b.id
                WHERE (b.tournament_id, s.player_id) = (entrants.tournament_id, entrants.player_id)
            )""",
    ),
    # The marks of their latest daily tries stay, so that deleting earns no second try in any zone.
    (
        "daily_tries",
        f"""INSERT OR IGNORE INTO daily_spent SELECT day, mark FROM daily_tries
            WHERE player_id = {_KEY}
              AND day > (SELECT date(max(day), '-{DATES_AT_ONCE} days') FROM daily_tries)""",
    ),
    *((table, f"DELETE FROM {table} WHERE player_id = {_KEY}") for table in _PERSONAL_TABLES),
)


def erase_person(connection: Connection, discord_id: int) -> None:
    """Erase a person's id, names, settings and solo games.

    Their key stays, as an anonymous player, so that other people's results are whole. Any seat
    that they still hold is given up when its table is next announced.
    """
    who = {"who": discord_id}
    if has_column(connection, "games", "barred"):
        _bar_from_open_games(connection, discord_id)
    if has_column(connection, "tournaments", "organizer_id"):
        sql = f"UPDATE tournaments SET organizer_id = NULL WHERE organizer_id = {_KEY}"
        connection.execute(sql, who)
    for table, sql in _STATEMENTS:
        if has_column(connection, table, "player_id"):
            connection.execute(sql, who)
    connection.execute(f"UPDATE players SET {NO_PERSONAL_DATA} WHERE discord_id = :who", who)


def _bar_from_open_games(connection: Connection, discord_id: int) -> None:
    """Keep them from sitting down again, as a stranger, where they have seen a hand."""
    dealt = f"""SELECT id FROM games
                WHERE closed_at IS NULL AND snapshot IS NOT NULL AND id IN ({_THEIR_GAMES})"""
    connection.executemany(
        """UPDATE games SET barred = json_insert(barred, '$[#]', ?2)
           WHERE id = ?1 AND json_valid(barred) AND NOT instr(barred, ?2)""",
        [
            (game_id, fingerprint(game_id, discord_id))
            for (game_id,) in connection.execute(dealt, {"who": discord_id}).fetchall()
        ],
    )
