"""Games over days, and someone who walks off, played through the bot on a virtual clock.

A family of four plays by tapping the panels in their DMs, as `normal` would. Two live in Berlin,
one in New York and one in Singapore, and Berlin's clocks go forward on the fifth day. Each looks
four times a day, within 45 minutes of 08:45, 12:30, 17:30 and 21:00, and plays whatever waits for
them. One, a different one in each game, does not look for five days from the second.

A ring is a DM that is not sent silently. A night is 22:00 to 08:00 by the person's own clock. A
game is on time if it ends within one of its own average rounds of what the lobby said.

Then five friends play for 30 minutes, 20 seconds a turn, and one walks off in their second turn.
That costs the others the time in which the table waits for that person alone.
"""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from itertools import count, takewhile
from multiprocessing import Pool
from random import Random
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch
from zoneinfo import ZoneInfo

from benchmarks import size_asked_for
from bot.model.timing import DAY, HOUR, MINUTE
from bot.tables import hosting
from tests.support import shortcuts
from tests.support.club import Club, Person, buttons, words_of
from tests.support.rings import Requests
from tests.support.virtual_time import estimate_in, finish_turn, new_club, tap

ZONES = tuple(
    map(ZoneInfo, ("Europe/Berlin", "America/New_York", "Europe/Berlin", "Asia/Singapore"))
)
LOOKS, LEEWAY = (time(8, 45), time(12, 30), time(17, 30), time(21)), 45 * MINUTE
BEGINS = datetime(2026, 3, 25, 12, 50, tzinfo=UTC)  # when all four are up
FRIENDS, TURN_SECONDS = 5, 20


class Row(NamedTuple):
    name: str
    options: dict[str, str]  # of `/game new`
    games: int


class Size(NamedTuple):
    rows: tuple[Row, ...]
    walks_off: tuple[tuple[str, bool], ...]  # how turns are taken, and whether they have drawn
    days_away: int


FULL = Size(
    (
        Row("1w, at-once", {"length": "1w", "turns": "at-once"}, 30),
        Row("1w, in-turn", {"length": "1w"}, 30),
        Row("quick, at-once", {"edition": "quick", "timer": "12h", "turns": "at-once"}, 10),
        Row("quick, in-turn", {"edition": "quick", "timer": "12h"}, 4),
    ),
    (("in-turn", False), ("in-turn", True), ("at-once", False), ("at-once", True)),
    days_away=5,
)
TINY = Size(
    (Row("3d, at-once", {"length": "3d", "turns": "at-once"}, 1),), (("in-turn", False),), 1
)


class Played(NamedTuple):
    seconds: int
    estimate: int  # the lobby's
    rounds: int
    rings: int
    rings_at_night: int
    timeouts_at_night: int
    tables: int  # how often the table was posted in the channel


def is_night(moment: int, zone: ZoneInfo) -> bool:
    return not 8 <= datetime.fromtimestamp(moment, zone).hour < 22


def looks(zone: ZoneInfo, random: Random) -> Iterator[int]:
    """Return the moments at which someone looks, from the start of the game on."""
    for days in count():
        for hour in LOOKS:
            usual = datetime.combine(BEGINS.date() + timedelta(days), hour, zone).timestamp()
            if (moment := int(usual) + random.randint(-LEEWAY, LEEWAY)) > BEGINS.timestamp():
                yield moment


async def deal(club: Club, people: list[Person], seed: str, **options: str) -> int:
    """Start a game, and return the seconds that its lobby said it would take."""
    await club.lobby(*people, **options)
    await club.wait(minutes=1)
    estimate = estimate_in(words_of(club.table))
    with patch.object(hosting, "new_seed", lambda: seed):
        await people[0].run("game start")
    await club.env.advance_time(3)
    return estimate


async def look(person: Person, seat: int) -> None:
    """Come back if need be, and play for as long as the game waits on this person."""
    club = person.club
    if not (await club.game()).places and "I’m back" in buttons(person.panel):
        await person.tap("I’m back")
    while not (game := await club.game()).places and seat in game.seats_to_play:
        await person.run_in_dm("hand")
        await finish_turn(person, game, seat)
        await club.env.advance_time(3)


async def family_game(options: dict[str, str], number: int, days_away: int) -> Played:
    async with new_club() as club:
        await club.env.advance_time(BEGINS.timestamp() - club.now)
        people = [club.person(f"Player{seat}") for seat in range(len(ZONES))]
        for person, zone in zip(people, ZONES, strict=True):
            await person.run("settings", **{"time-zone": zone.key})
        estimate = await deal(club, people, f"family {number}", **options)
        began, rings, tables = club.now, [], set()
        away = range(began + DAY, began + (1 + days_away) * DAY)
        plans = [
            (moment, seat)
            for seat, zone in enumerate(ZONES)
            for moment in takewhile(
                lambda moment: moment < began + 60 * DAY, looks(zone, Random(f"{number}:{seat}"))
            )
            if seat != number % len(ZONES) or moment not in away
        ]
        # Stopping just before each hour puts every ring in an hour, and so in a night or a day.
        hours = [(m, -1) for m in range(began - began % HOUR + HOUR - 1, began + 60 * DAY, HOUR)]
        for moment, seat in sorted(plans + hours):
            requests = Requests(club)
            await club.env.advance_time(max(0, moment - club.now))
            if seat >= 0:
                await look(people[seat], seat)
            for person, zone in zip(people, ZONES, strict=True):
                rings += [is_night(moment, zone)] * requests.rings(person)
            if (game := await club.game()).places:
                break
            tables.add(club.table.id)
        assert game.places
        [(ended,)] = club.query("SELECT closed_at FROM games")
        timeouts = club.query("SELECT made_at, seat FROM moves WHERE made_by = 'timeout'")
        at_night = sum(is_night(moment, ZONES[seat]) for moment, seat in timeouts)
        rounds = len(game.results)
        return Played(
            ended - began, estimate, rounds, len(rings), sum(rings), at_night, len(tables)
        )


async def seconds_lost(turns: str, has_drawn: bool) -> int:
    async with new_club() as club:
        *others, walker = people = [club.person(f"Friend{seat}") for seat in range(FRIENDS)]
        await deal(club, people, "friends", length="30m", turns=turns)
        own_turns = lost = 0
        while not club.query("SELECT 1 FROM occupants WHERE timeouts >= 2"):
            game = await club.game()
            playing = [seat for seat in game.seats_to_play if people[seat] in others]
            if len(others) in game.seats_to_play and (own_turns := own_turns + 1) == 1:
                playing.append(len(others))
            await club.env.advance_time(TURN_SECONDS if playing else 1)
            lost += not playing
            if own_turns == 2 and has_drawn and len(others) in game.seats_to_play:
                await tap(walker, game, len(others))
            for seat in playing:
                await finish_turn(people[seat], await club.game(), seat)
        return lost


def play_one(options: dict[str, str], number: int, days_away: int) -> Played:
    shortcuts.copy_payloads_quickly()
    return asyncio.run(family_game(options, number, days_away))


def report(name: str, played: list[Played]) -> str:
    days = [each.seconds / DAY for each in played]
    on_time = sum(abs(p.seconds - p.estimate) <= p.seconds / p.rounds for p in played)
    return (
        f"{name}: {mean(days):.1f} days ({min(days):.1f} to {max(days):.1f}); "
        f"the lobby said {played[0].estimate / DAY:.0f}; {on_time} of {len(played)} on time\n"
        f"  a game has {mean(p.rounds for p in played):.1f} rounds, "
        f"{mean(p.rings for p in played):.0f} rings "
        f"and {mean(p.tables for p in played):.1f} posts of the table\n"
        f"  at night in all: {sum(p.rings_at_night for p in played)} rings, "
        f"{sum(p.timeouts_at_night for p in played)} timeouts"
    )


def main(size: Size) -> None:
    with Pool() as pool:
        for name, options, games in size.rows:
            played = pool.starmap(play_one, [(options, n, size.days_away) for n in range(games)], 1)
            print(report(name, played), flush=True)
    print("Someone who walks off costs the others")
    for turns, has_drawn in size.walks_off:
        when = "after" if has_drawn else "before"
        print(f"{turns}, {when} drawing: {asyncio.run(seconds_lost(turns, has_drawn))} s")


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
