"""How long each query takes among 1,000,000 results, and what the queries cost a move.

One server has 100,000 results among 2,000 players, the keenest in about one game in six. The
baseline is a server of 200 results beside it. Each figure is for the query's slowest form.

Meanwhile four of the large server's people play Classic. A move is timed from finding the player's
game to the commit, by the bot's own path. Choosing it, and Discord, are left out.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zoneinfo import ZoneInfo

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.engine.moves import Move
from bot.engine.phases import CLASSIC_PHASES, to_notation
from bot.engine.play import seat_view
from bot.model.calendar import day_of, next_month
from bot.model.defaults import Defaults
from bot.model.people import HandDelivery, Level, Name
from bot.model.results import Placing, PlayedBy
from bot.model.sealed import unseal
from bot.model.setup import Setup
from bot.model.table import Table
from bot.model.uptime import Uptime
from bot.records.seasons.store import Seasons
from bot.records.store.history import Histories
from bot.records.store.leaderboards import Leaderboards
from bot.records.store.stats import StatsStore
from bot.records.text.history import edition_names
from bot.records.views import Measure, Period, Query
from bot.runtime.events import Events
from bot.store import Store, snapshots
from bot.tables import hosting, seating
from bot.tables.service import Tables

NOW, YEAR, SEATS, ROUNDS = 1_797_000_000, 365 * 86400, 4, 13
SMALL, LARGE = 1, 2
CHANNEL = 5
EDITIONS = ("classic", "classic", "quick", "twist", "dice")
RULES = {edition: snapshots.encode(Setup.of(edition).rules) for edition in EDITIONS}
PLACINGS = snapshots.encode([Placing(seat, seat + 1, PlayedBy.PLAYER) for seat in range(SEATS)])


Call = Callable[[], Awaitable[object]]


class Server(NamedTuple):
    results: int
    players: int


class Size(NamedTuple):
    servers: dict[int, Server]
    repeats: int  # of each query and download
    idle_seconds: float


OTHER_SERVERS = dict.fromkeys(range(3, 903), Server(1000, 20))
FULL = Size({SMALL: Server(200, 8), LARGE: Server(100_000, 2000), **OTHER_SERVERS}, 7, 3)
TINY = Size({SMALL: Server(8, 8), LARGE: Server(40, 8)}, 1, 0)


def key(guild: int, player: int) -> int:
    return guild * 10_000 + player


def insert(db: sqlite3.Connection, table: str, **row: object) -> None:
    places = ", ".join("?" * len(row))
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({places})", tuple(row.values()))


def fill(path: Path, servers: dict[int, Server]) -> None:
    """Write the results straight into the tables, since the bot's own path would take hours."""
    game = 10_000  # lower ids are left for the games that are played
    with closing(sqlite3.connect(path)) as db, db:
        for guild, (results, players) in servers.items():
            random, keys = Random(guild), [key(guild, n) for n in range(players)]
            keenness = list(accumulate(1 / (n + 4) for n in range(players)))
            for who in keys:
                insert(db, "players", id=who, discord_id=who, username=who)
                insert(db, "nicknames", player_id=who, guild_id=guild, name=f"P{who}")
            for number in range(1, results // SEATS + 1):
                game, edition = game + 1, random.choice(EDITIONS)
                at = NOW - 2 * YEAR + 2 * YEAR * number * SEATS // results
                people: set[int] = set()
                while len(people) < SEATS:
                    people |= {*random.choices(keys, cum_weights=keenness)}
                db.execute(
                    """INSERT INTO games (id, guild_id, channel_id, edition, rules, placings,
                                          host_id, status, timing, opened_at, changed_at,
                                          closed_at)
                       VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6, 'finished', '{}', ?7, ?7, ?7)""",
                    (game, guild, edition, RULES[edition], PLACINGS, keys[0], at),
                )
                for seat, who in enumerate(random.sample(sorted(people), SEATS)):
                    insert(
                        db,
                        "results",
                        guild_id=guild, number=number, player_id=who, game_id=game, finished_at=at,
                        edition=edition, dice=edition == "dice", against="people", seat=seat,
                        place=seat + 1, counted_place=seat + 1, won=seat == 0, part="played",
                        first_round=1, rounds=ROUNDS, points=random.randrange(600), went_out=3,
                        least=0, most=90, mu=random.gauss(25, 4), sigma=3,
                    )  # fmt: skip
                    if guild in (SMALL, LARGE):
                        fill_rounds(db, game, seat)


def fill_rounds(db: sqlite3.Connection, game: int, seat: int) -> None:
    db.executemany(
        """INSERT INTO rounds (game_id, seat, round, phase, laid, goal, tie_break, went_out,
                               points, score)
           VALUES (?, ?, ?, ?, ?, ?, 0, 0, 5, 5)""",
        (
            (game, seat, n + 1, n % 10 + 1, n % 3 > 0, to_notation(CLASSIC_PHASES[n % 10]))
            for n in range(ROUNDS)
        ),
    )


async def two_years_of_seasons(seasons: Seasons, guild: int) -> None:
    """Turn every month, and leave the last one running."""
    zone = ZoneInfo("UTC")
    await seasons.arrange(guild, 1, next_month(day_of(NOW - 2 * YEAR, zone)), NOW - 2 * YEAR)
    while season := await seasons.running(guild):
        if not season.turns_on or season.turns_on > day_of(NOW, zone):
            break
        await seasons.turn_month(season, zone)


def queries(store: Store, guild: int) -> dict[str, list[Call]]:
    keenest, rival = key(guild, 0), (key(guild, 1), Name("Rival"))
    boards: dict[str, list[Call]] = {
        f"leaderboard by {by}": [
            partial(
                Leaderboards(store.database, store.servers).rank,
                Query(guild, by, period, edition),
                keenest,
                NOW,
            )
            for period in Period
            for edition in ("all", "classic")
        ]
        for by in Measure
    }
    return boards | {
        "stats, head to head": [
            lambda: StatsStore(store.database).stats(guild, keenest, None, rival)
        ],
        "past seasons": [lambda: Seasons(store.database).past(guild, 0)],
        "finding a game to void": [
            partial(Histories(store.database).search, guild, typed, edition_names(), only_void, 25)
            for typed in ("", "7", "dice", f"p{key(guild, 7)} p{key(guild, 1999)}", "nobody")
            for only_void in (False, True)
        ],
        "history": [
            partial(Histories(store.database).page, guild, keenest, page) for page in (0, 5)
        ],
    }


async def milliseconds(call: Call, clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    await call()
    return (clock() - began) * 1000


async def slowest(calls: list[Call], repeats: int) -> float:
    """Return the median CPU time of whichever of a query's forms is slowest."""
    taken = [
        [await milliseconds(call, time.process_time) for _ in range(repeats)] for call in calls
    ]
    return max(map(median, taken))


async def deal(store: Store, tables: Tables) -> Table:
    host, *guests = [
        await store.players.remember(key(LARGE, n), LARGE, Name(f"P{key(LARGE, n)}", f"p{n}"))
        for n in range(SEATS)
    ]
    lobby = hosting.new_table(LARGE, CHANNEL, Defaults(), host)
    for guest in guests:
        lobby = seating.join(lobby, guest, HandDelivery.DM)
    return await tables.open(hosting.deal(lobby))


async def moves_during(store: Store, work: Awaitable[object]) -> str:
    """Play until the work is done, and describe how long the moves took."""
    tables = Tables(store.games, lambda: Uptime(NOW), Events())

    async def make(move: Move, who: int) -> None:
        [table] = await store.games.open_for(who)
        occupant = table.occupant(who)
        assert occupant
        await tables.play(table, occupant, [move])

    task = asyncio.ensure_future(work)
    taken: list[float] = []
    while not task.done() or len(taken) < 2:  # a percentile needs two
        [table] = await store.games.open_in(CHANNEL) or [await deal(store, tables)]
        assert table.game
        [to_play] = table.occupants_to_play
        assert to_play.player
        move = advise(seat_view(unseal(table.game), to_play.seat), Level.NORMAL).move
        taken.append(await milliseconds(partial(make, move, to_play.player.discord_id)))
        await asyncio.sleep(0.005)
    await task
    p99 = quantiles(taken, n=100, method="inclusive")[98]
    return f"{len(taken)}, median {median(taken):.1f} ms, 99th percentile {p99:.1f} ms"


async def measure(store: Store, size: Size) -> None:
    for guild in (SMALL, LARGE):
        await two_years_of_seasons(Seasons(store.database), guild)
    large, small = queries(store, LARGE), queries(store, SMALL)
    download = partial(Histories(store.database).csv_rows, LARGE, 0)
    print(f"{'Milliseconds of CPU':<26}   large   small")
    for name in large:
        figures = [await slowest(server[name], size.repeats) for server in (large, small)]
        print(f"{name:<26}", *(f"{each:7.1f}" for each in figures))
    print(f"Reading the large server's CSV: {await milliseconds(download):.0f} ms")

    every_query = [call for calls in large.values() for call in calls]
    print("Moves, idle:", await moves_during(store, asyncio.sleep(size.idle_seconds)))
    print("Moves, under queries:", await moves_during(store, slowest(every_query, size.repeats)))
    print("Moves, under downloads:", await moves_during(store, slowest([download], size.repeats)))
    began = time.perf_counter()
    print("Moves, under a rebuild:", await moves_during(store, store.ratings.rebuild(LARGE)))
    print(f"Rebuilding the large server's ratings: {time.perf_counter() - began:.0f} s")


async def main(path: Path, size: Size) -> None:
    store = Store(path)
    await store.database.open()
    try:
        fill(path, size.servers)
        await measure(store, size)
    finally:
        await store.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary, "queries.db"), size_asked_for(FULL, TINY)))
