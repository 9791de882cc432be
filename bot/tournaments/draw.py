"""Who sits with whom. No I/O."""

from itertools import islice
from random import Random

from bot.tournaments.model import Tournament
from bot.tournaments.scoring import standings

_MOST_AT_A_LONE_TABLE = 6
_BEST_SIZE = 4


def table_sizes(people: int) -> list[int]:
    """Return sizes as near to four as they can be, which differ by at most one, largest first."""
    if people <= _MOST_AT_A_LONE_TABLE:
        return [people]
    tables = (people + 1) // _BEST_SIZE
    size, left_over = divmod(people, tables)
    return [size + 1] * left_over + [size] * (tables - left_over)


def next_tables(tournament: Tournament, random: Random) -> list[list[int]]:
    """Return the players' keys for each table of the next stage, with the leaders at the first.

    Equals are drawn by lot, and before the first stage everyone is equal.
    """
    rows = [row for row in standings(tournament) if row.playing_on]
    random.shuffle(rows)
    queue = (row.player for row in sorted(rows, key=lambda row: row.place))
    return [list(islice(queue, size)) for size in table_sizes(len(rows))]
