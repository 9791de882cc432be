"""Kill the real process during play, or make its requests fail, and count what people receive.

Five editions are played in short games, with turn timers, timed games, computers and one-game
tournaments. Half of the tables play all at once. People begin a turn only once they are alerted or,
at those tables, their panel turns to it. Every new message is counted as it arrives. Each kill
comes within two seconds of connecting. Every other one stands for some minutes down, after which
Discord has forgotten its nonces. A restart gives each turn a minute, so only the run with failing
requests has a turn that runs out.

The script fails if a move that anyone saw is lost or made twice, or a turn's alert or an ending is
missing. It also fails if a message comes twice, unless both of these hold:

- a kill came within half a second of the first copy, or requests were failing;
- the first copy's nonce has expired, or it was a panel sent as a follow-up, which takes none.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from bot.engine.rules import Advancing, Rules
from bot.model.defaults import Defaults
from bot.model.setup import Setup
from tests.support.crowd import GUILD, channel_of, running, seat_tables, sign_up, until
from tests.support.standin import StandIn
from tests.support.witnesses import Kind, Witnesses

EDITIONS_PLAYED = ("quick", "dice", "speed", "cocoa-canyon", "classic")
# A restart gives every turn a minute, so only a timer this short is warned of between kills.
SHORT_TIMER = 20


class Games(NamedTuple):
    """What is kept in play."""

    tables: int
    rounds: int
    entrants: int  # in a tournament; 0 for none


class Size(NamedTuple):
    kills: int
    during_kills: Games
    failing_seconds: int  # at most
    during_failures: Games
    one_turn_runs_out: bool
    think_seconds: float


FULL = Size(250, Games(8, 2, 8), 600, Games(18, 1, 8), one_turn_runs_out=True, think_seconds=0.15)
TINY = Size(1, Games(2, 1, 4), 1, Games(1, 1, 0), one_turn_runs_out=False, think_seconds=0)


def shortened(edition: str, rounds: int) -> Rules:
    rules = EDITIONS[edition]
    if rules.dice:
        return replace(rules, phases=rules.phases[:rounds])
    return replace(rules, phases=rules.phases[:rounds], advancing=Advancing.ALWAYS)


async def fill_up(database: Path, crowd: Witnesses, games: Games, timers: Sequence[int]) -> None:
    """Deal games until so many are open, and begin a tournament unless one is under way."""
    tables, rounds, entrants = games
    while crowd.count("games WHERE closed_at IS NULL") < tables:
        number = crowd.count("games") + 1
        edition, seats = EDITIONS_PLAYED[number % len(EDITIONS_PLAYED)], 2 + number % 3
        is_timed = edition == "classic"  # all ten phases, until the stopwatch calls a last round
        rules = EDITIONS[edition] if is_timed else shortened(edition, rounds)
        game = new_game(replace(rules, at_once=number % 2 == 0), seats, f"crash {number}")
        await seat_tables(
            database,
            [game],
            timer=timers[number // 2 % len(timers)],
            first=number,
            edition=edition,
            computers=[(game.to_play + 1) % seats] if seats > 2 else [],
            length=10 * rounds if is_timed else 0,
        )
    if entrants and not crowd.count("tournaments WHERE closed_at IS NULL"):
        channel = 10**8 + 1000 * crowd.count("tournaments")
        people = [channel + 10 * n for n in range(1, entrants + 1)]
        defaults = Defaults(Setup("quick", shortened("quick", rounds)))
        await sign_up(database, channel, people, defaults, stages=1)


async def kills(database: Path, crowd: Witnesses, size: Size) -> None:
    random = Random(0)
    for number in range(size.kills):
        await fill_up(database, crowd, size.during_kills, timers=(60, SHORT_TIMER, 300))
        await crowd.see_a_crash(database, random.uniform(0, 2), for_long=number % 2 == 0)
    print(f"{size.kills} kills, {progress(crowd)}", flush=True)
    check_repeats(crowd)
    async with running(crowd.discord, database):
        await finish(crowd)


async def failures(database: Path, crowd: Witnesses, size: Size) -> None:
    await fill_up(database, crowd, size.during_failures, timers=(60, 300))
    if size.one_turn_runs_out:
        crowd.sleep_through.add((1, crowd.game(1).to_play, 0))
    async with running(crowd.discord, database):
        # These games had no lobby, and one whose table is never posted gets no ending there.
        await until(lambda: crowd.discord.messages[channel_of(1)])
        crowd.discord.failing, crowd.discord.hang_seconds = 1 / 3, 1
        with suppress(TimeoutError):
            await until(lambda: all_is_over(crowd), size.failing_seconds)
        crowd.discord.failing = 0
        print(f"One request in three failed, {progress(crowd)}", flush=True)
        await finish(crowd)


def progress(crowd: Witnesses) -> str:
    ended = crowd.count("games WHERE closed_at")
    return f"during which {crowd.count('moves')} moves were made and {ended} games ended."


def all_is_over(crowd: Witnesses) -> bool:
    return not crowd.count("tournaments WHERE closed_at IS NULL") and bool(crowd.all_delivered())


async def finish(crowd: Witnesses) -> None:
    """Let the games end. One that stalls will show in the report as an ending that is missing."""
    with suppress(TimeoutError):
        await until(lambda: all_is_over(crowd), 120)
        await until(lambda: not crowd.count("tournaments WHERE corrections"), 10)
    await asyncio.sleep(3)  # a tournament's message rests for two seconds before its podium


def check_repeats(crowd: Witnesses) -> None:
    faults = [repeat.first for repeat in crowd.repeats() if not repeat.excuse]
    if faults:
        kinds = Counter(str(each.kind) for each in faults)
        sys.exit(f"Sent again with no excuse: {dict(kinds)}. The first: {faults[0]}")


def report(crowd: Witnesses) -> None:
    missing, repeats = crowd.missing(), crowd.repeats()
    timed_out = crowd.count("(SELECT DISTINCT game_id, seat FROM moves WHERE made_by = 'timeout')")
    print(
        f"In all: {crowd.count('games')} games, {crowd.count('tournaments')} tournaments, "
        f"{crowd.count('moves')} moves; {timed_out} people timed out."
    )
    for kind in Kind:
        received = sum(each.kind is kind for each in crowd.arrivals)
        again = Counter(str(each.excuse) for each in repeats if each.first.kind is kind)
        print(f"{kind:<20} {received:6} received, {again.total()} repeated", dict(again) or "")
    print(f"Alerts and endings missing: {len(missing)}", *missing[:10])
    check_repeats(crowd)
    assert not missing
    crowd.check_no_move_is_lost()
    crowd.check_nothing_happened_twice()
    print("No move or result was lost or repeated.")


async def main(folder: Path, size: Size) -> None:
    for trouble in (kills, failures):
        database = folder / f"{trouble.__name__}.db"
        await seat_tables(database, [])
        async with (
            StandIn([GUILD], bucket_seconds=1) as discord,
            Witnesses(discord, database, think=lambda first: size.think_seconds) as crowd,
        ):
            await trouble(database, crowd, size)
            report(crowd)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), size_asked_for(FULL, TINY)))
