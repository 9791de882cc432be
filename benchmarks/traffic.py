"""Requests a turn that count against Discord's 50 a second, for each size of table.

Beside them are the notifications and the taps (or commands) a turn. The simulated players tap only
to move.

Each way of playing is measured on a quiet bot, and on one with enough tables to be busy, which
merges more edits. Both are below the limit, at which even a turn's end may wait. A turn's first
move takes 2 to 4 seconds, and each later one 1 to 3.

    python -m benchmarks.traffic [minutes]
"""

import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.crowd import GUILD, Crowd, channel_of, person_at, running, seat_tables
from tests.support.standin import StandIn

SIZES, REAL_PACE = (2, 4, 6, 10), 2
QUIET, BUSY = 3, 10  # tables of each size
random = Random(0)


def think(first):
    return random.uniform(1, 3) + first


async def measure(database, minutes, by_slash, tables_of_each):
    sizes = dict(enumerate(SIZES * tables_of_each, 1))  # by game
    await seat_tables(database, [new_game(CLASSIC, n, f"game {i}") for i, n in sizes.items()], 300)
    async with (
        StandIn([GUILD]) as discord,
        Crowd(discord, database, think, by_slash, patience=10) as crowd,
        running(discord, database, REAL_PACE),
    ):

        def totals(size):
            games = [game for game, seats in sizes.items() if seats == size]
            channels = [channel_of(game) for game in games]
            channels += [person_at(game, seat) + 1 for game in games for seat in range(size)]
            return sum(discord.counted[each] for each in channels), crowd.turns(games)

        def effort():
            return crowd.alerts.total(), len(crowd.taps), crowd.turns(sizes)

        await asyncio.sleep(80)  # the first deal and circuit belong to the start of a game
        before = [*map(totals, SIZES), effort()]
        await asyncio.sleep(60 * minutes)
        after = [*map(totals, SIZES), effort()]
    return [rate for then, now in zip(before, after, strict=True) for rate in per_turn(then, now)]


def per_turn(then, now):
    """Return how much each count has grown for each turn. The last count is of the turns."""
    *counts, turns = (later - earlier for earlier, later in zip(then, now, strict=True))
    return [count / turns for count in counts]


async def main(folder, minutes=10):
    ways = {
        "panel, quiet": (False, QUIET),
        "panel, busy": (False, BUSY),
        "slash, quiet": (True, QUIET),
        "slash, busy": (True, BUSY),
    }
    runs = [measure(folder / f"{name}.db", minutes, *how) for name, how in ways.items()]
    print(f"{'seats':16}", *(f"{size:5}" for size in SIZES), "aloud", " taps")
    for name, costs in zip(ways, await asyncio.gather(*runs), strict=True):
        print(f"{name:16}", *(f"{cost:5.2f}" for cost in costs))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), *map(int, sys.argv[1:])))
