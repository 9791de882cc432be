"""Which Discord application a database belongs to."""

from pathlib import Path
from sqlite3 import Connection

from bot.store.database import Database
from bot.store.files import UnusableDatabase


class Installation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def record_application(self, application_id: int, may_change: bool) -> bool:
        """Record the application, and return whether it has changed. Raises UnusableDatabase."""
        [(known,)] = await self._database.read("SELECT application_id FROM installation")
        if known == application_id:
            return False
        if not may_change:
            require_same_application(self._database.path, known, application_id)

        def record(connection: Connection) -> None:
            connection.execute("UPDATE installation SET application_id = ?", (application_id,))
            if known:  # one bot can use neither another's DMs nor its messages
                connection.execute("UPDATE players SET dm_channel_id = NULL")
                connection.execute("UPDATE tournaments SET post = '{}'")
                connection.execute("DELETE FROM posts")

        await self._database.transact(record)
        return bool(known)


def require_same_application(path: Path, known: int | None, application_id: int) -> None:
    """Refuse another application, which would conclude that it was removed from every server."""
    if known not in (None, application_id):
        raise UnusableDatabase(
            f"DISCORD_TOKEN is application {application_id}'s, but {path} belongs to application "
            f"{known}. Put the old token back, or confirm the move by starting once with "
            "`phase10-bot run --new-application`. After a move, any server that does not invite "
            "the new bot within 30 days is erased."
        )
