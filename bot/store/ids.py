"""Ids that no other database gives out.

Buttons in Discord outlast a restore, a lost database and a downgrade, and they carry the ids of
games and tournaments. A restore finds those who have deleted their data by their keys. If ids were
counted one by one, each of these would go on to mean something else. So they rise by random steps.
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
