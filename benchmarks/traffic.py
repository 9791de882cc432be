"""Requests a turn that count against Discord's 50 a second, and the CPU time of a move.

The real process plays Classic against the stand-in. A turn's first move takes 2 to 4 seconds, and
each later one 1 to 3. The simulated players tap only to move. A turn is one seat's, even in a lap.

First, four seats play all at once and take turns, side by side. Each way has a process of its own,
with enough tables for about as many moves as the others. Its CPU time is read from Linux's /proc.

Then turns are taken at each size of table, on a quiet bot, and on one with enough tables to be
busy, which merges more edits. Both are below the limit, at which even a turn's end may wait.

The turn alert and the table's edit make two requests. The rest are the messages at each round's
end, and edits that show a lay or a hit before the turn ends, on which a quiet bot spends what it
can spare. A slash move also deletes the alert that its answer replaces. An alert could go
uncounted, as the follow-up to an earlier tap, but follow-ups take no nonce, so a retry could alert
someone twice. All at once, a prompt player needs no alert, and a lap shares one edit.
"""

import asyncio
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import size_asked_for
from bot.engine.play import new_game
from bot.model.people import HandDelivery
from tests.support.crowd import (
    GUILD,
    Crowd,
    channel_of,
    command,
    cpu_seconds,
    person_at,
    running,
    seat_tables,
    until,
)
from tests.support.positions import house
from tests.support.standin import StandIn

REAL_PACE, TIMER, COMPARED_SEATS = 2, 300, 4
SECONDS_A_SEAT = 54  # for which tables are watched, so that the largest has about ten circuits
_SEATING = asyncio.Lock()  # `seat_tables` patches how ids are given out, so two must not overlap


class Size(NamedTuple):
    compared_ways: tuple[str, ...]  # of making a move
    compared_tables: dict[str, int]  # by how their turns are taken
    seats: tuple[int, ...]
    ways: tuple[str, ...]
    tables: dict[str, int]  # with each number of seats, by what that makes the bot
    second: float  # how long a second of thinking or waiting really lasts


FULL = Size(
    ("panel", "slash", "channel"),
    {"at-once": 3, "in-turn": 9},
    (2, 4, 6, 10),
    ("panel", "slash"),
    {"quiet": 3, "busy": 10},
    second=1,
)
TINY = Size(("channel",), {"at-once": 1}, (2,), ("slash",), {"quiet": 1}, second=0.001)


class Totals(NamedTuple):
    requests: int
    turns: int


class Cost(NamedTuple):
    requests_a_turn: dict[int, float]  # by the number of seats
    cpu_a_move: float  # in seconds


async def cost_of(way: str, turns: str, tables: Sequence[int], second: float) -> Cost:
    """Measure a bot whose tables have these numbers of seats."""
    seats_at, random, rules = dict(enumerate(tables, 1)), Random(0), house(turns=turns)
    games = [new_game(rules, seats, f"game {game}") for game, seats in seats_at.items()]
    reach = HandDelivery.CHANNEL if way == "channel" else HandDelivery.DM

    def think(first: bool) -> float:
        return second * (random.uniform(1, 3) + first)

    def totals(seats: int) -> Totals:
        ids = [game for game in seats_at if seats_at[game] == seats]
        channels = [channel_of(game) for game in ids]
        channels += [person_at(game, seat) + 1 for game in ids for seat in range(seats)]
        return Totals(sum(discord.counted[each] for each in channels), crowd.turns(ids))

    with TemporaryDirectory() as folder:
        async with _SEATING:
            await seat_tables(database := Path(folder, "traffic.db"), games, TIMER, reach=reach)
        async with (
            StandIn([GUILD]) as discord,
            Crowd(discord, database, think, by_slash=way == "slash", patience=10) as crowd,
            running(discord, database, REAL_PACE) as process,
        ):
            if reach is HandDelivery.CHANNEL:
                await ask_for_hands(discord, seats_at)
            await asyncio.sleep(8 * max(tables) * second)  # the first circuit belongs to the start
            before = {seats: totals(seats) for seats in tables}
            cpu, moves = cpu_seconds(process.pid), crowd.count("moves")
            await asyncio.sleep(SECONDS_A_SEAT * max(tables) * second)
            # However short the run, it has a turn to divide by.
            await until(lambda: all(totals(seats).turns > before[seats].turns for seats in before))
            return Cost(
                {
                    seats: (now.requests - then.requests) / (now.turns - then.turns)
                    for seats, then in before.items()
                    for now in [totals(seats)]
                },
                (cpu_seconds(process.pid) - cpu) / (crowd.count("moves") - moves),
            )


async def ask_for_hands(discord: StandIn, seats_at: dict[int, int]) -> None:
    """Have everyone open a panel in their table's channel, once the table is there."""
    await until(lambda: all(discord.messages[channel_of(game)] for game in seats_at))
    for game, seats in seats_at.items():
        for seat in range(seats):
            await discord.interact(person_at(game, seat), channel_of(game), command("hand"), GUILD)


async def at_once_and_in_turn(size: Size) -> None:
    runs = {
        f"{way}, {turns}": cost_of(way, turns, [COMPARED_SEATS] * tables, size.second)
        for way, (turns, tables) in product(size.compared_ways, size.compared_tables.items())
    }
    print(f"{f'{COMPARED_SEATS} seats':16} requests a turn  CPU for a move")
    for name, cost in zip(runs, await asyncio.gather(*runs.values()), strict=True):
        requests, cpu = cost.requests_a_turn[COMPARED_SEATS], 1000 * cost.cpu_a_move
        print(f"{name:16} {requests:15.2f} {cpu:12.1f} ms", flush=True)


async def by_size_of_table(size: Size) -> None:
    runs = {
        f"{way}, {state}": cost_of(way, "in-turn", size.seats * tables, size.second)
        for way, (state, tables) in product(size.ways, size.tables.items())
    }
    print(f"{'seats, in turn':16}", *(f"{seats:5}" for seats in size.seats))
    for name, cost in zip(runs, await asyncio.gather(*runs.values()), strict=True):
        print(f"{name:16}", *(f"{each:5.2f}" for each in cost.requests_a_turn.values()))


async def main(size: Size) -> None:
    await at_once_and_in_turn(size)
    await by_size_of_table(size)


if __name__ == "__main__":
    asyncio.run(main(size_asked_for(FULL, TINY)))
