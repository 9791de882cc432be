"""Running the bot on a database that an earlier release left."""

import shutil
from pathlib import Path

from bot.store.formats import migrations

FIXTURES = Path(__file__).parent.parent / "fixtures"


async def moved_in(club, fixture, people):
    """Restart the bot on a fixture, with this server's ids in place of the old one's."""
    await club.env.bot.close()
    name = f"format-{fixture}.db" if isinstance(fixture, int) else fixture
    shutil.copy(FIXTURES / name, club.database)
    tables = club.query(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%guild_id%'"
    )
    for (table,) in tables:
        club.query(f"UPDATE {table} SET guild_id = ? WHERE guild_id", club.guild.id)
    # SimCord made the old ids too, so one of them may be another person's new id.
    keys = [key for (key,) in club.query("SELECT id FROM players ORDER BY id")]
    people = dict(zip(keys, people, strict=False))
    club.query("UPDATE players SET discord_id = -discord_id WHERE id <= ?", max(people))
    for key, person in people.items():
        sql = "UPDATE players SET discord_id = ?, dm_channel_id = ? WHERE id = ?"
        club.query(sql, person.id, person.user.dm_channel.id, key)
    club.query("UPDATE games SET channel_id = -id")
    channels = {}
    for game_id, guild_id, host in club.query("SELECT id, guild_id, host_id FROM games"):
        home = people[host].user.dm_channel
        channels[game_id] = club.guild.create_text_channel(f"g{game_id}") if guild_id else home
        club.query("UPDATE games SET channel_id = ? WHERE id = ?", channels[game_id].id, game_id)
    if any(table == "tournaments" for (table,) in tables):
        club.query("UPDATE tournaments SET channel_id = ?", club.channel.id)
    await club.restart()
    assert club.query("PRAGMA user_version") == [(len(migrations()),)]
    return channels
