"""The real process with hundreds of live tables, beside 10,000 paused games.

Four people sit at each live table and play from their panels, a turn about every 20 seconds. Times
are taken at the stand-in, which shares the machine. In one run the bot has only half a core.
CPU and memory are read from Linux's /proc.

No one part dominates a move's CPU. In a profile at 250 tables, its four or so requests took about
36%, pictures 23%, the screens' text and buttons 15%, and the store 10%.
"""

import asyncio
import gc
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import size_asked_for
from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.crowd import GUILD, Crowd, command, cpu_seconds, running, seat_tables, until
from tests.support.standin import StandIn

SEATS, REAL_PACE, TIMER = 4, 2, 300


class Run(NamedTuple):
    tables: int
    minutes: int
    shares_its_core: bool = False  # with a process that takes all that it can get


class Size(NamedTuple):
    paused: int
    starts_empty_too: bool  # as the baseline for a start with the paused games
    runs: tuple[Run, ...]
    second: float  # how long a second of thinking or waiting really lasts


RUNS = (Run(250, 2), Run(500, 2), Run(500, 2, shares_its_core=True))
FULL = Size(paused=10_000, starts_empty_too=True, runs=RUNS, second=1)
TINY = Size(paused=2, starts_empty_too=False, runs=(Run(1, 1, True),), second=0.01)


async def deal(database: Path, numbers: range, paused: bool = False) -> None:
    games = (new_game(CLASSIC, SEATS, f"game {number}") for number in numbers)
    await seat_tables(database, games, TIMER, paused, numbers.start)


def megabytes(pid: int) -> int:
    resident_pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return round(resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6)


def spread(seconds: Iterable[float | None]) -> str:
    """Describe these times. One that never came counts as endless."""
    ordered = sorted(inf if each is None else each * 1000 for each in seconds)
    median, p99 = (ordered[int(len(ordered) * share)] for share in (0.5, 0.99))
    return f"median {median:.0f} ms, p99 {p99:.0f}, slowest {ordered[-1]:.0f}"


async def start(name: str, database: Path, size: Size) -> None:
    async with StandIn([GUILD]) as discord:
        began = time.monotonic()
        async with running(discord, database, REAL_PACE):
            asked = await discord.interact(5, 5, command("help"), GUILD)
            await until(asked.answered.is_set)
            ready = time.monotonic() - began
            await asyncio.sleep(10 * size.second)
            print(
                f"Start with {name}: first answer after {ready:.2f} s; "
                f"{discord.counted.total()} messages in the next 10 s",
                flush=True,
            )


@contextmanager
def core_shared_with(pid: int) -> Iterator[None]:
    """Put all of a process's threads on one core, beside a busy loop."""
    core = {max(os.sched_getaffinity(0))}
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as rival:
        try:
            for thread in (rival.pid, *map(int, os.listdir(f"/proc/{pid}/task"))):  # noqa: PTH208
                os.sched_setaffinity(thread, core)
            yield
        finally:
            rival.kill()


async def load(paused: Path, run: Run, size: Size) -> None:
    """Play at so many tables, in a copy of the database of paused games."""
    tables, random = run.tables, Random(0)
    database = paused.with_stem(f"live-{size.runs.index(run)}")
    shutil.copy(paused, database)
    live = range(size.paused + 1, size.paused + 1 + tables)
    await deal(database, live)

    def think(first: bool) -> float:
        return size.second * (random.uniform(8, 26) if first else random.uniform(1, 3))

    async with (
        StandIn([GUILD]) as discord,
        Crowd(discord, database, think, patience=10) as crowd,
        running(discord, database, REAL_PACE) as process,
        AsyncExitStack() as stack,
    ):
        if run.shares_its_core:
            stack.enter_context(core_shared_with(process.pid))

        def totals() -> tuple[float, ...]:
            spent = time.monotonic(), cpu_seconds(process.pid)
            sent = discord.counted.total(), discord.uploaded, crowd.waiting_redraws
            return *spent, crowd.count("moves"), crowd.turns(live), *sent

        # Real tables do not all deal in the same second, so that rush is timed apart.
        await until(lambda: len(crowd.seen) == tables * SEATS or len(crowd.taps) > 8 * tables, 600)
        await asyncio.sleep(80 * size.second)  # once round each table
        before, memory = totals(), [megabytes(process.pid)]
        await asyncio.sleep(size.second)  # counting the turns held up the stand-in
        first_tap = len(crowd.taps)
        for _ in range(run.minutes):
            await asyncio.sleep(60 * size.second)
            memory.append(megabytes(process.pid))
        # However short the run, it has a whole turn to divide by.
        alerts = crowd.alerts.total()
        await until(lambda: crowd.alerts.total() > alerts + 1)
        taps, every_tap = crowd.taps[first_tap:], crowd.taps[:]
        with suppress(TimeoutError):
            await until(lambda: all(tap.answered.is_set() for tap in taps), 40 * size.second)
        seconds, cpu, moves, turns, counted, uploaded, redraws = (
            now - then for now, then in zip(totals(), before, strict=True)
        )
        crowd.check_nothing_is_lost()
    print(
        f"{tables} tables{' on half a core' * run.shares_its_core}: "
        f"{moves} moves, a turn every {seconds * tables / turns:.1f} s at each\n"
        f"  acknowledged: {spread(tap.acknowledged_after for tap in taps)}\n"
        f"    from the start: {spread(tap.acknowledged_after for tap in every_tap)}\n"
        f"  new panel: {spread(tap.shown_after for tap in taps)}\n"
        f"  counted requests: {counted / turns:.2f} a turn, {counted / seconds:.1f} a second; "
        f"429s: {discord.refused['global']} global, {discord.refused['channel']} by channel\n"
        f"  a turn: {uploaded / turns / 1024:.0f} KiB uploaded, "
        f"{redraws / turns:.2f} waiting panels redrawn\n"
        f"  CPU: {cpu / moves * 1000:.1f} ms a move, {cpu / seconds:.0%} of a core\n"
        f"  MB, by the minute: {memory}",
        flush=True,
    )


async def main(folder: Path, size: Size) -> None:
    paused = folder / "paused.db"
    await deal(paused, range(1, size.paused + 1), paused=True)
    if size.starts_empty_too:
        await start("no games", folder / "empty.db", size)
    await start(f"{size.paused} paused games", paused, size)
    for run in size.runs:
        await load(paused, run, size)


if __name__ == "__main__":
    gc.set_threshold(700, 10, 10**6)  # a full collection here would be timed as the bot's delay
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), size_asked_for(FULL, TINY)))
