"""People in one server who have the same nickname."""

from collections import Counter
from collections.abc import Callable

from bot.model.people import Name, told_apart
from bot.store.database import Database

Naming = Callable[[Name], Name]


async def naming_in(database: Database, guild_id: int, outsider: Name | None = None) -> Naming:
    """Return a function from a person's name to the one that this server's records show.

    People with the same nickname are told apart by their usernames. Everyone who has played there
    is compared, so that a name is the same on every page. `outsider` is one more name to compare,
    of someone who may not have played. Solo players are not compared with each other.
    """
    rows = await database.read_report(
        """SELECT name, username FROM nicknames JOIN players ON id = player_id
           WHERE guild_id = :guild AND :guild""",
        guild=guild_id,
    )
    nicknames = {username: name for name, username in rows}
    if outsider:
        nicknames.setdefault(outsider.username, outsider.display)
    bearers = Counter(map(str.casefold, nicknames.values()))
    namesakes = [
        Name(name, username) for username, name in nicknames.items() if bearers[name.casefold()] > 1
    ]
    shown = dict(zip(namesakes, told_apart(namesakes), strict=True))
    return lambda name: shown.get(name, name)
