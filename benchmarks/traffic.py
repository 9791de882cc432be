"""Requests a turn that count against Discord's 50 a second, for each size of table.

Each way of playing is measured on a quiet bot, and on one with enough tables to be busy, which
merges more edits. Both are below the limit, at which even a turn's end may wait. A turn's first
move takes 2 to 4 seconds, and each later one 1 to 3. The simulated players tap only to move.

The turn alert and the table's edit make two requests. The rest are the messages at each round's
end, and edits that show a lay or a hit before the turn ends, on which a quiet bot spends what it
can spare. A slash move also deletes the alert that its answer replaces. An alert could go
uncounted, as the follow-up to an earlier tap, but follow-ups take no nonce, so a retry could alert
someone twice.
"""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import size_asked_for
from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.crowd import GUILD, Crowd, channel_of, person_at, running, seat_tables, until
from tests.support.standin import StandIn

REAL_PACE, TIMER, MINUTES = 2, 300, 9


class Size(NamedTuple):
    seats: tuple[int, ...]
    ways: tuple[str, ...]  # of making a move
    tables: dict[str, int]  # with each number of seats, by what that makes the bot
    second: float  # how long a second of thinking or waiting really lasts


FULL = Size((2, 4, 6, 10), ("panel", "slash"), {"quiet": 3, "busy": 10}, second=1)
TINY = Size((2,), ("slash",), {"quiet": 1}, second=0.001)


class Totals(NamedTuple):
    requests: int
    turns: int


async def requests_a_turn(database: Path, way: str, tables: int, size: Size) -> list[float]:
    """Return a figure for each number of seats, from a bot with so many tables of each."""
    seats_at, random = dict(enumerate(size.seats * tables, 1)), Random(0)
    games = [new_game(CLASSIC, seats, f"game {game}") for game, seats in seats_at.items()]
    await seat_tables(database, games, TIMER)

    def think(first: bool) -> float:
        return size.second * (random.uniform(1, 3) + first)

    async with (
        StandIn([GUILD]) as discord,
        Crowd(discord, database, think, by_slash=way == "slash", patience=10) as crowd,
        running(discord, database, REAL_PACE),
    ):

        def totals(seats: int) -> Totals:
            ids = [game for game in seats_at if seats_at[game] == seats]
            channels = [channel_of(game) for game in ids]
            channels += [person_at(game, seat) + 1 for game in ids for seat in range(seats)]
            return Totals(sum(discord.counted[each] for each in channels), crowd.turns(ids))

        await asyncio.sleep(80 * size.second)  # the first deal and circuit belong to a game's start
        before = {seats: totals(seats) for seats in size.seats}
        await asyncio.sleep(60 * MINUTES * size.second)
        # However short the run, it has a turn to divide by.
        await until(lambda: all(totals(seats).turns > before[seats].turns for seats in before))
        return [
            (now.requests - then.requests) / (now.turns - then.turns)
            for then, now in zip(before.values(), map(totals, before), strict=True)
        ]


async def main(folder: Path, size: Size) -> None:
    runs = {
        f"{way}, {state}": requests_a_turn(folder / f"{way}-{state}.db", way, tables, size)
        for way in size.ways
        for state, tables in size.tables.items()
    }
    print(f"{'seats':16}", *(f"{seats:5}" for seats in size.seats))
    for name, figures in zip(runs, await asyncio.gather(*runs.values()), strict=True):
        print(f"{name:16}", *(f"{each:5.2f}" for each in figures))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), size_asked_for(FULL, TINY)))
