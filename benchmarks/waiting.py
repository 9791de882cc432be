"""How long Classic takes all at once and taking turns, played through the bot on a virtual clock.

People join a real lobby on SimCord, and play a whole game by tapping the panels in their DMs, as
`normal` would. The bot runs at the pace that it ships with. A turn's time is log-normal, with a
mean of 20 seconds and a sigma of 0.6. It runs from when the panel says "Your turn", whether or not
that rang, and the draw comes half way through it. A ring is a DM that is not sent silently.

Games differ much in length, and one through the bot costs a minute or more of CPU. So the last
column plays many more deals with the same turn times in the engine alone, where a lap lasts as long
as its slowest seat. The column before it does that for just the deals that the bot played.
"""

import asyncio
from collections.abc import Iterator
from itertools import count
from math import log, sqrt
from random import Random
from statistics import mean, pstdev
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from benchmarks import size_asked_for
from bot.engine.play import AnyGame, new_game, play
from bot.engine.rules import CLASSIC
from bot.model.people import Level
from bot.model.timing import MINUTE
from bot.tables import hosting
from bot.tables.autoplay import rest_of_turn
from tests.support import shortcuts
from tests.support.club import Club, Person, words_of
from tests.support.positions import house
from tests.support.standin import SILENT
from tests.support.virtual_time import estimate_in, finish_turn, new_club, tap

MEAN_SECONDS, SIGMA = 20, 0.6
GLANCE_SECONDS = 0.1  # between looks at a panel that is yet to say "Your turn"


class Row(NamedTuple):
    seats: int
    turns: str  # a value of the house rule
    games: int  # through the bot


class Size(NamedTuple):
    rows: tuple[Row, ...]
    phases: int
    engine_games: int  # for each row


FULL = Size((Row(5, "at-once", 3), Row(10, "at-once", 3), Row(5, "in-turn", 1)), 10, 40)
TINY = Size((Row(2, "at-once", 1),), phases=1, engine_games=1)


class Evening(NamedTuple):
    minutes: float
    estimate: int  # the lobby's, in minutes
    rings: float  # for each player


def turn_times(game: AnyGame, seat: int) -> Iterator[float]:
    """Return the seconds that this seat takes over each of its turns."""
    random = Random(f"{game.seed}, seat {seat}")
    return (random.lognormvariate(log(MEAN_SECONDS) - SIGMA**2 / 2, SIGMA) for _ in count())


def minutes_in_the_engine(game: AnyGame) -> float:
    times, seconds = [turn_times(game, seat) for seat in range(len(game.seats))], 0.0
    while not game.places:
        seats = game.seats_to_play
        seconds += max(next(times[seat]) for seat in seats)
        for seat in seats:
            for move in rest_of_turn(game, seat, Level.NORMAL):
                game = play(game, seat, move)
    return seconds / MINUTE


async def evening(game: AnyGame, turns: str) -> Evening:
    async with new_club() as club:
        people = [club.person(f"Player{seat}") for seat in range(len(game.seats))]
        await club.lobby(*people, turns=turns)
        await club.wait(minutes=1)
        estimate = estimate_in(words_of(club.table)) // MINUTE
        with patch.object(hosting, "new_game", lambda *_: game):
            await people[0].run("game start")
        began, first_request = club.now, len(club.env.http_requests)
        await play_out(club, people, game)
        dms = {f"/channels/{each.user.dm_channel.id}/messages" for each in people}
        sent = (
            each.json
            for each in club.env.http_requests[first_request:]
            if each.method == "POST" and each.path in dms
        )
        rings = sum(not each.get("flags", 0) & SILENT for each in sent)
        assert not club.query("SELECT 1 FROM moves WHERE made_by != 'person'")
        return Evening((club.now - began) / MINUTE, estimate, rings / len(people))


async def play_out(club: Club, people: list[Person], game: AnyGame) -> None:
    times = [turn_times(game, seat) for seat in range(len(people))]
    plans: dict[int, list[float]] = {}  # by seat, when it is to draw and then to finish its turn
    while not (game := await club.game()).places:
        now = club.env.now().timestamp()
        for seat in game.seats_to_play:
            if seat not in plans and is_called(people[seat]):
                seconds = next(times[seat])
                plans[seat] = [now + seconds / 2, now + seconds]
        soonest = min(plans, key=lambda seat: plans[seat], default=0)
        wait = plans[soonest][0] - now if plans else GLANCE_SECONDS
        if len(plans) < len(game.seats_to_play) and wait >= GLANCE_SECONDS:
            await club.env.advance_time(GLANCE_SECONDS)
            continue
        await club.env.advance_time(max(0, wait))
        del plans[soonest][0]
        if plans[soonest]:
            await tap(people[soonest], game, soonest)
        else:
            del plans[soonest]
            await finish_turn(people[soonest], game, soonest)


def is_called(person: Person) -> bool:
    return any(each.content.startswith("Your turn") for each in person.dms[-1:])


def main(size: Size) -> None:
    shortcuts.copy_payloads_quickly()
    print("Seats Turns    Games Minutes  Lobby  Rings each  The engine alone: these, and all")
    for seats, turns, games in size.rows:
        rules = replace(house(turns=turns), phases=CLASSIC.phases[: size.phases])
        deals = [new_game(rules, seats, f"evening {n}") for n in range(size.engine_games)]
        played = [asyncio.run(evening(game, turns)) for game in deals[:games]]
        minutes, estimate, rings = map(mean, zip(*played, strict=True))
        alone = [minutes_in_the_engine(game) for game in deals]
        print(
            f"{seats:5} {turns:8} {games:5} {minutes:7.1f} {estimate:6.0f} {rings:11.1f} "
            f"{mean(alone[:games]):7.1f}, and {mean(alone):.1f} "
            f"± {pstdev(alone) / sqrt(len(alone)):.1f} in {len(alone)} games",
            flush=True,
        )


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
