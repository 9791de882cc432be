"""The real process with hundreds of live tables and 10,000 paused games, beside an older release.

Four people sit at each live table and play from their panels, a turn about every 20 seconds. Times
are taken at the stand-in, which shares the machine. CPU and memory are read from Linux's /proc.
The baseline's code is taken from git, and plays the first number of tables.

    python -m benchmarks.load [--minutes 10] [--baseline COMMIT] [live tables ...]
"""

import asyncio
import gc
import os
import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.baselines import PROJECT, unpack_commit
from tests.support.crowd import GUILD, Crowd, command, running, until
from tests.support.standin import StandIn

PAUSED, SEATS, REAL_PACE = 10_000, 4, 2
# Run by the release that is measured, so that its games are stored in its own format.
DEAL = """
import asyncio, pathlib
from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.crowd import seat_tables
games = (new_game(CLASSIC, {seats}, f"game {{n}}") for n in range({first}, {first} + {count}))
asyncio.run(seat_tables(pathlib.Path({database!r}), games, 300, {paused}, {first}))
"""
random = Random(0)


def think(first):
    return random.uniform(8, 26) if first else random.uniform(1, 3)


def deal(source, database, count, first=1, paused=False):
    facts = {"seats": SEATS, "count": count, "first": first, "paused": paused}
    script = DEAL.format(database=str(database), **facts)
    subprocess.run([sys.executable, "-c", script], cwd=source, check=True)
    return database


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return round(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6)


def spread(seconds):
    """Describe these times. One that never came counts as endless."""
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
                f"{discord.counted.total()} messages in the next 10 s",
                flush=True,
            )


async def load(name, source, paused, tables, minutes):
    """Play at so many tables beside the paused ones, and return the CPU time of a move."""
    database = shutil.copy(paused, paused.with_stem(f"{paused.stem}-{tables}"))
    deal(source, database, tables, first=PAUSED + 1)
    live = range(PAUSED + 1, PAUSED + 1 + tables)
    async with (
        StandIn([GUILD]) as discord,
        Crowd(discord, database, think, patience=10) as crowd,
        running(discord, database, REAL_PACE, source) as process,
    ):

        def totals():
            sent = discord.counted.total(), discord.uploaded, crowd.waiting_redraws
            return cpu_seconds(process), crowd.count("moves"), crowd.turns(live), *sent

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
        cpu, moves, turns, counted, uploaded, redraws = (
            now - then for now, then in zip(totals(), before, strict=True)
        )
        crowd.check_nothing_is_lost()
    seconds = 60 * minutes + 4
    print(
        f"{name}, {tables} tables: {moves} moves, "
        f"a turn every {seconds * tables / turns:.1f} s at each\n"
        f"  acknowledged: {spread(tap.acknowledged_after for tap in taps)}\n"
        f"  new panel: {spread(tap.shown_after for tap in taps)}\n"
        f"  counted requests: {counted / turns:.2f} a turn, {counted / seconds:.1f} a second; "
        f"429s: {discord.refused['global']} global, {discord.refused['channel']} by channel\n"
        f"  a turn: {uploaded / turns / 1024:.0f} KiB uploaded, "
        f"{redraws / turns:.2f} waiting panels redrawn\n"
        f"  CPU: {cpu / moves * 1000:.1f} ms a move, {cpu / seconds:.0%} of a core\n"
        f"  MB, by the minute: {memory}",
        flush=True,
    )
    return cpu / moves


async def main(folder, tables, minutes, baseline):
    paused = deal(PROJECT, folder / "paused.db", PAUSED, paused=True)
    await start("no games", folder / "empty.db")
    await start(f"{PAUSED} paused games", paused)
    first, *others = tables
    cost = await load("This version", PROJECT, paused, first, minutes)
    if baseline:
        source = folder / "baseline"
        unpack_commit(baseline, source)
        older = deal(source, folder / "older.db", PAUSED, paused=True)
        older_cost = await load(baseline, source, older, first, minutes)
        print(f"CPU for a move: {cost / older_cost:.2f} times the baseline's", flush=True)
    for count in others:
        await load("This version", PROJECT, paused, count, minutes)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("tables", nargs="*", type=int, default=[250, 500, 750])
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--baseline", metavar="COMMIT")
    gc.set_threshold(700, 10, 10**6)  # a full collection here would be timed as the bot's delay
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), **vars(parser.parse_args())))
