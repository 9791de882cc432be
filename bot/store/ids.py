"""Ids that no other database gives out.

Ids rise by random steps. If they were counted one by one, a restored or a new database would give
them out again. An old button in Discord would then act on another game or tournament, and a
restore, which finds by key those who have deleted their data, would erase the wrong person.
"""

import secrets
from sqlite3 import Connection

# An old id is given out again about once in eight million times. A million games take 13 digits.
_LONGEST_STEP = 2**24


def new_id(connection: Connection, table: str) -> int:
    """Return an id for a new row, higher than any that the table has had."""
    [(highest,)] = connection.execute(
        f"""SELECT max(coalesce((SELECT max(id) FROM {table}), 0),
                       coalesce((SELECT seq FROM sqlite_sequence WHERE name = ?), 0))""",
        (table,),
    )
    return int(highest) + 1 + secrets.randbelow(_LONGEST_STEP)
