"""The real process with 500 live tables and 10,000 paused games, beside 50 live tables.

Four people sit at each live table and play from their panels, a turn about every 20 seconds. Times
are taken at the stand-in, which shares the machine. CPU and memory are read from Linux's /proc.

    python -m benchmarks.load [minutes] [live tables ...]
"""

import asyncio
import gc
import os
import re
import shutil
import sys
import time
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.crowd import GUILD, Crowd, command, running, seat_tables, until
from tests.support.standin import StandIn

PAUSED, SEATS, REAL_PACE = 10_000, 4, 2
random = Random(0)


def think(first):
    return random.uniform(8, 26) if first else random.uniform(1, 3)


def deals(name, count):
    return (new_game(CLASSIC, SEATS, f"{name} {number}") for number in range(count))


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return round(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6)


def spread(seconds):
    """One that never came counts as endless."""
    ordered = sorted(inf if each is None else each * 1000 for each in seconds)
    median, p99 = (ordered[int(len(ordered) * share)] for share in (0.5, 0.99))
    return f"median {median:.0f} ms, p99 {p99:.0f}, slowest {ordered[-1]:.0f}"


async def start(name, database):
    async with StandIn([GUILD]) as discord:
        began = time.monotonic()
        async with running(discord, database, REAL_PACE):
            asked = await discord.interact(5, 5, command("help"), GUILD)
            await asked.answered.wait()
            ready = time.monotonic() - began
            await asyncio.sleep(10)
            print(
                f"Start with {name}: first answer after {ready:.2f} s; "
                f"{discord.counted.total()} messages in the next 10 s"
            )


async def load(database, tables, minutes):
    """Returns the CPU time of a move."""
    await seat_tables(database, deals("live", tables), timer=300, first=PAUSED + 1)
    live = range(PAUSED + 1, PAUSED + 1 + tables)
    async with (
        StandIn([GUILD]) as discord,
        Crowd(discord, database, think, patience=10) as crowd,
        running(discord, database, REAL_PACE) as process,
    ):

        def totals():
            counted = discord.counted.total()
            return cpu_seconds(process), crowd.count("moves"), crowd.turns(live), counted

        # Real tables do not all deal in the same second, so that rush is left out of the times.
        await until(lambda: len(crowd.seen) == tables * SEATS or len(crowd.taps) > 8 * tables, 600)
        await asyncio.sleep(80)  # once round each table
        before, memory = totals(), [megabytes(process)]
        await asyncio.sleep(1)  # counting the turns held up the stand-in
        first_tap = len(crowd.taps)
        for _ in range(minutes):
            await asyncio.sleep(60)
            memory.append(megabytes(process))
        taps = crowd.taps[first_tap:]
        await asyncio.sleep(3)
        cpu, moves, turns, counted = (
            now - then for now, then in zip(totals(), before, strict=True)
        )
        crowd.check_nothing_is_lost()
    seconds = 60 * minutes + 4
    print(
        f"{tables} tables: {moves} moves, a turn every {seconds * tables / turns:.1f} s at each\n"
        f"  acknowledged: {spread(tap.acknowledged_after for tap in taps)}\n"
        f"  new panel: {spread(tap.shown_after for tap in taps)}\n"
        f"  counted requests: {counted / turns:.2f} a turn, {counted / seconds:.1f} a second; "
        f"429s: {discord.refused['global']} global, {discord.refused['channel']} by channel\n"
        f"  CPU: {cpu / moves * 1000:.1f} ms a move, {cpu / seconds:.0%} of a core\n"
        f"  MB, by the minute: {memory}",
        flush=True,
    )
    return cpu / moves


async def main(folder, minutes=10, *sizes):
    paused = folder / "paused.db"
    await seat_tables(paused, deals("paused", PAUSED), timer=300, paused=True)
    await start("no games", folder / "empty.db")
    await start(f"{PAUSED} paused games", paused)
    costs = [
        await load(shutil.copy(paused, folder / f"{tables}.db"), tables, minutes)
        for tables in sizes or (50, 500)
    ]
    print(f"CPU for a move, last size over first: {costs[-1] / costs[0]:.2f}")


gc.set_threshold(700, 10, 10**6)  # a full collection here would be timed as the bot's delay
with TemporaryDirectory() as temporary:
    asyncio.run(main(Path(temporary), *map(int, sys.argv[1:])))
