"""How long each query takes among 1,000,000 results, and what the queries cost a move.

One server has 100,000 results among 2,000 players, the keenest in about one game in six. A small
server of 200 is timed both among the others and, as its baseline, in a database of its own.

Meanwhile four of the large server's people play Classic. A move is timed from finding the player's
game to the commit, by the bot's own path. Choosing it, and Discord, are left out.

    python benchmarks/queries.py
"""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.computer.levels import advise
from bot.engine.phases import CLASSIC_PHASES, to_notation
from bot.engine.play import seat_view
from bot.model.calendar import day_of, next_month
from bot.model.people import HandDelivery, Level, Name
from bot.model.results import Placing, PlayedBy
from bot.model.sealed import unseal
from bot.model.setup import Defaults, Setup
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
SERVERS = {SMALL: (200, 8), LARGE: (100_000, 2000), **dict.fromkeys(range(3, 903), (1000, 20))}
EDITIONS = ("classic", "classic", "quick", "twist", "dice")
RULES = {edition: snapshots.encode(Setup.of(edition).rules) for edition in EDITIONS}
PLACINGS = snapshots.encode([Placing(seat, seat + 1, PlayedBy.PLAYER) for seat in range(SEATS)])


def key(guild, player):
    return guild * 10_000 + player


def fill(path, servers):
    """Straight into the tables: the bot's own path would take hours."""
    game = 10_000  # lower ids are left for the games that are played
    with closing(sqlite3.connect(path)) as db, db:
        for guild, (results, players) in servers.items():
            random, keys = Random(guild), [key(guild, n) for n in range(players)]
            keenness = list(accumulate(1 / (n + 4) for n in range(players)))
            db.executemany(
                "INSERT INTO players (id, discord_id, username) VALUES (?1, ?1, ?1)", zip(keys)
            )
            db.executemany(
                f"INSERT INTO nicknames VALUES (?1, {guild}, 'P' || ?1, NULL)", zip(keys)
            )
            for number in range(1, results // SEATS + 1):
                game, edition, people = game + 1, random.choice(EDITIONS), set()
                at = NOW - 2 * YEAR + 2 * YEAR * number * SEATS // results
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
                    row = (guild, number, who, game, at, edition, edition == "dice", "people", seat)
                    row += (
                        seat + 1,
                        seat == 0,
                        "played",
                        1,
                        ROUNDS,
                        random.randrange(600),
                        3,
                        0,
                        90,
                    )
                    row += (0, random.gauss(25, 4), 3, seat + 1, "[]")
                    db.execute(f"INSERT INTO results VALUES ({', '.join('?' * len(row))})", row)
                    rounds = [
                        (
                            game,
                            n + 1,
                            seat,
                            n % 10 + 1,
                            n % 3 > 0,
                            to_notation(CLASSIC_PHASES[n % 10]),
                        )
                        for n in range(ROUNDS * (guild in (SMALL, LARGE)))
                    ]
                    db.executemany(
                        "INSERT INTO rounds VALUES (?, ?, ?, 0, ?, ?, 0, 5, 5, ?)", rounds
                    )


async def two_years_of_seasons(seasons, guild):
    """Turn every month, and leave the last one running."""
    zone = ZoneInfo("UTC")
    await seasons.arrange(guild, 1, next_month(day_of(NOW - 2 * YEAR, zone)), NOW - 2 * YEAR)
    while (season := await seasons.running(guild)).turns_on <= day_of(NOW, zone):
        await seasons.turn_month(season, zone)


def queries(store, guild):
    keenest, rival = key(guild, 0), (key(guild, 1), Name("Rival"))
    boards = {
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
            lambda page=page: Histories(store.database).page(guild, keenest, page)
            for page in (0, 5)
        ],
    }


async def milliseconds(call, clock=time.perf_counter):
    began = clock()
    await call()
    return (clock() - began) * 1000


async def slowest(calls):
    """Of the forms that a query takes, each by its median CPU time of seven."""
    return max(
        [median([await milliseconds(call, time.process_time) for _ in range(7)]) for call in calls]
    )


async def deal(store, tables):
    host, *guests = [
        await store.players.remember(key(LARGE, n), LARGE, Name(f"P{key(LARGE, n)}", f"p{n}"))
        for n in range(SEATS)
    ]
    lobby = hosting.new_table(LARGE, CHANNEL, Defaults(), host)
    for guest in guests:
        lobby = seating.join(lobby, guest, HandDelivery.DM)
    return await tables.open(hosting.deal(lobby))


async def moves_during(store, work):
    """Play until the work is done, and describe how long the moves took."""
    tables = Tables(store.games, lambda: Uptime(NOW), Events())

    async def make(move, who):
        [table] = await store.games.open_for(who)
        await tables.play(table, table.occupant(who), [move])

    task, taken = asyncio.ensure_future(work), []
    while not task.done():
        [table] = await store.games.open_in(CHANNEL) or [await deal(store, tables)]
        move = advise(seat_view(unseal(table.game), table.to_play.seat), Level.NORMAL).move
        taken.append(await milliseconds(partial(make, move, table.to_play.player.discord_id)))
        await asyncio.sleep(0.005)
    await task
    p99 = quantiles(taken, n=100, method="inclusive")[98]
    return (
        f"{len(taken)}, median {median(taken):.1f} ms, 99th percentile {p99:.1f} ms, "
        f"slowest {max(taken):.1f} ms"
    )


async def main(folder):
    stores = []
    for name, servers in (("alone", {SMALL: SERVERS[SMALL]}), ("crowded", SERVERS)):
        stores.append(Store(folder / name))
        await stores[-1].database.open()
        fill(folder / name, servers)
        for guild in servers.keys() & {SMALL, LARGE}:
            await two_years_of_seasons(stores[-1].seasons, guild)
    alone, crowded = stores
    print(f"{'Milliseconds of CPU':<26}   large   small   small, alone")
    cases = [queries(crowded, LARGE), queries(crowded, SMALL), queries(alone, SMALL)]
    for name in cases[0]:
        print(f"{name:<26}", *[f"{await slowest(case[name]):7.1f}" for case in cases])

    async def every_query():
        for calls in cases[0].values():
            await slowest(calls)

    async def downloads():
        for _ in range(10):
            await crowded.histories.csv_rows(LARGE, 0)

    print("Moves, idle:", await moves_during(crowded, asyncio.sleep(3)))
    print("Moves, under queries:", await moves_during(crowded, every_query()))
    print("Moves, under downloads:", await moves_during(crowded, downloads()))
    began = time.perf_counter()
    print("Moves, under a rebuild:", await moves_during(crowded, crowded.ratings.rebuild(LARGE)))
    print(f"Rebuilding the large server's ratings: {time.perf_counter() - began:.0f} s")
    print(
        f"Its CSV rows: {await milliseconds(lambda: crowded.histories.csv_rows(LARGE, 0)):.0f} ms"
    )
    for store in stores:
        await store.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
