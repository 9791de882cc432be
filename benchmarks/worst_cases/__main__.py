"""What the worst allowed requests cost, and how long they keep another table waiting.

An ordinary `/lay` is the baseline. Three known cases follow, and then the dearest positions that
`positions` can find, with up to five groups, 20 phases, 27 cards and nine laid opponents. Each is
played through the real bot on SimCord, with no answer cached. A step of the loop is one callback.
Every time is the CPU time of the whole process, so that a wait for the GIL counts, and a wait for
other programs does not. An answer's therefore includes SimCord's and the other table's.

That other table is of Classic. Its computer is asked for a turn every 20 ms, and its longest wait
is taken, which includes its own thinking. A demanding table (a typed list, a choice of phases or an
outsize hand) can wait longer, since the computers and timeouts of all such tables share one thread.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import pytest
import simcord
from discord import InteractionType
from msgspec.structs import replace
from simcord.interactions import base_payload

from benchmarks import size_asked_for
from benchmarks.worst_cases import positions
from benchmarks.worst_cases.positions import Position
from bot.app import create_bot
from bot.engine.editions import EDITIONS, PHASE_LISTS
from bot.engine.game import Game
from bot.engine.phases import from_notation, to_notation
from bot.engine.rules import MAX_SEATS, PhaseOrder
from bot.model.log import Mover
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Table
from bot.settings import Settings
from bot.tables.autoplay import play_for
from bot.tables.service import SeatMoves, Tables
from cogs.services import Services
from tests.support.club import Club
from tests.support.positions import cards

Request = Callable[[], Awaitable[object]]


class Size(NamedTuple):
    climbs: int  # for each kind of answer
    seconds: float  # of CPU, for each climb
    free_order: bool  # whether to climb with a choice of twenty phases too


FULL = Size(climbs=4, seconds=1.5, free_order=True)
TINY = Size(climbs=1, seconds=0.001, free_order=False)


class Meter:
    """The bot, a table of ten to ask things of, and a Classic table that should not notice."""

    def __init__(self, club: Club, services: Services) -> None:
        self.club, self.services = club, services
        self.asker = club.person("Ann")

    async def open(self) -> None:
        elsewhere = self.club.guild.create_text_channel("elsewhere")
        bystander = self.club.person("Bob")
        await self.club.lobby(bystander, computers=1, where=elsewhere, timer="off")
        await bystander.run("game start", where=elsewhere)
        [self.other] = await self.services.store.games.open_in(elsewhere.id)
        await self.asker.run("game new", computers=MAX_SEATS - 1, timer="off")
        await self.asker.run("game start")
        await self.asker.run("hand")  # fonts and card faces are loaded once

    async def seat(self, game: Game) -> Table:
        """Put the game on the asker's table, and return the table."""
        setup = Setup("classic", game.rules)
        [before] = await self.services.store.games.open_in(self.club.channel.id)
        game = game.with_seat(0, moves=100 * before.version)  # past those already in the log
        table = replace(before, setup=setup, game=SealedGame(game), version=before.version + 1)
        return await self.services.store.games.save(before, table, ())

    async def burst(self, count: int, command: str, typed: dict[str, str]) -> None:
        """Send the command many times at once. SimCord's own `slash` waits for each answer."""
        env = self.club.env
        options = [{"name": name, "type": 3, "value": value} for name, value in typed.items()]
        for _ in range(count):
            _, payload = base_payload(
                env.backend,
                type=InteractionType.application_command.value,
                channel_id=self.club.channel.id,
                guild_id=self.club.guild.id,
                user_id=self.asker.id,
                data={"id": "1", "name": command, "type": 1, "options": options},
            )
            env.backend.emit("INTERACTION_CREATE", payload)
        await env.settle()

    async def measure(self, name: str, request: Request, answers: int = 1) -> None:
        """Print the figures for a request, or for a burst that gets so many answers."""
        positions.forget()
        waits: list[float] = []
        watching = asyncio.create_task(self._watch(waits))
        await asyncio.sleep(0.05)
        began = time.process_time()
        with timed_steps() as steps:
            await request()
            cpu = (time.process_time() - began) / answers
            seen = len(waits)
            while len(waits) == seen:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        watching.cancel()
        figures = (f"{1000 * each:9.0f}" for each in (max(steps), cpu, max(waits)))
        print(f"{name:<44}", *figures, flush=True)

    async def _watch(self, waits: list[float]) -> None:
        while True:
            due = time.process_time() + 0.02
            await asyncio.sleep(0.02)
            due = min(due, time.process_time())  # this clock stands still while the process idles
            await play_for(Unplayed(), self.other, self.other.occupants_to_play, Mover.COMPUTER)
            waits.append(time.process_time() - due)


class Unplayed(Tables):
    """Takes the place of the tables, so that a turn can be thought out again and again."""

    def __init__(self) -> None:
        pass

    async def play_together(self, seen: Table, turns: Sequence[SeatMoves], mover: Mover) -> Table:
        return seen


@contextmanager
def timed_steps() -> Iterator[list[float]]:
    steps, run = [], asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        began = time.process_time()
        run(handle)
        steps.append(time.process_time() - began)

    with patch.object(asyncio.Handle, "_run", timed):
        yield steps


async def known_cases(meter: Meter) -> None:
    run = meter.asker.run
    classic, hand = EDITIONS["classic"], cards("R1 B1 G1 R4 B4 Y4 G6 Y8 R9 B11 G12")
    await meter.seat(positions.against_nine(classic, hand, ()))
    await meter.measure("baseline: an ordinary /lay", partial(run, "lay"))

    runs = from_notation(" + ".join(["color-run 2"] * 5))
    rules = replace(EDITIONS["expert"], phases=runs * 20, order=PhaseOrder.FREE)
    hand = cards("R1 R2 B4 B5 G7 G8 Y10 Y11 R14 B17 G20")
    await meter.seat(positions.against_nine(rules, hand, ()))
    await meter.measure(
        "/lay of 10 that miss 20 phases", partial(run, "lay", cards=" ".join(hand[:10]))
    )

    await meter.seat(positions.against_nine(classic, cards("R1 R2"), ()))
    phase = " + ".join(f"color-run {size}" for size in range(2, 7))
    typed = {"phase": phase, "cards": "G5 R7 Y7 B5 B6 G6 G7 Y6 Y5 Y5 G5"}
    await meter.measure("20 /checks at once", partial(meter.burst, 20, "check", typed), answers=20)

    hand = cards("R1 B2 G3 Y3 R4 B5 G5 Y6 R7 B7 G8 Y9 R9 B10 G11 Y12 W W W")
    rules = replace(classic, phases=from_notation("set 3 + run 4"), draw_twos=4)
    await meter.seat(positions.against_nine(rules, hand, rules.phases[0]))
    await meter.measure("/lay from 19 cards, against nine", partial(run, "lay"))


def search(size: Size) -> dict[str, Position]:
    """Return the dearest position for each kind of answer, in fixed and in free order."""
    climbs = {
        "check": partial(positions.climb, positions.check),
        "lobby": partial(positions.climb, positions.lobby, free_order=True),
        "on the loop": partial(positions.climb, positions.panel, published=True),
    }
    for answer in (positions.typed_lay, positions.panel, positions.computers_turn):
        climb = climbs[answer.__name__] = partial(positions.climb, answer)
        if size.free_order:
            climbs[f"{answer.__name__}, free order"] = partial(climb, free_order=True)
    found = {}
    for name, climb in climbs.items():
        summits = (climb(size.seconds, seed) for seed in range(size.climbs))
        cost, found[name] = max(summits, key=lambda summit: summit[0])
        print(
            f"{name}, {1000 * cost:.0f} ms: {to_notation(found[name].phase)};",
            *found[name].hand,
            flush=True,
        )
    return found


async def found_cases(meter: Meter, found: dict[str, Position]) -> None:
    asker = meter.asker
    for name, position in found.items():
        game = position.game
        requests: dict[str, Request]
        if name == "check":
            typed = " ".join(position.hand[:20])
            requests = {
                "/check": partial(
                    asker.run, "check", phase=to_notation(position.phase), cards=typed
                )
            }
        elif name == "lobby":
            requests = {"typed list": partial(type_list, meter, position)}
        elif name.startswith("typed_lay"):
            requests = {"/lay cards": partial(asker.run, "lay", cards=" ".join(position.typed))}
        elif name.startswith("computers_turn"):
            table = await meter.seat(game)
            requests = {
                "timeout": partial(
                    play_for, Unplayed(), table, table.occupants_to_play, Mover.TIMEOUT
                )
            }
        else:
            requests = {f"/{each}": partial(asker.run, each) for each in ("hand", "hint", "lay")}
            requests["autocomplete"] = partial(asker.suggestions, "lay", "cards")
        if name == "on the loop":
            listed = next(each for each in PHASE_LISTS.values() if position.phase in each)
            game = replace(game, rules=replace(game.rules, phases=listed))
            game = game.with_seat(0, completed=listed.index(position.phase))
        for what, request in requests.items():
            await meter.seat(game)
            await meter.measure(f"{name}: {what}", request)


async def type_list(meter: Meter, position: Position) -> None:
    """Give a lobby the position's twenty phases, as its form does, and wait for it to be shown."""
    where = meter.club.guild.create_text_channel("lobby")
    await meter.asker.run("game new", where=where, edition=position.edition)
    [lobby] = await meter.services.store.games.open_in(where.id)
    rules = replace(lobby.setup.rules, phases=position.rules.phases)
    await meter.services.tables.change(
        lobby.id, lambda table: replace(table, setup=table.setup.with_rules(rules))
    )
    await meter.club.env.settle()


async def play(found: dict[str, Position]) -> None:
    with TemporaryDirectory() as folder:
        database = Path(folder, "worst.db")
        # No computer moves unless it is asked to.
        settings = Settings.model_construct(database_path=database, pace_seconds=86_400)
        with patch("cogs.admission.TAPS", 1000):  # or the asker would be turned away as too fast
            bot = create_bot(settings)
            try:
                async with simcord.run(bot) as env:
                    meter = Meter(Club(env, database, pytest.MonkeyPatch()), bot.services)
                    await meter.open()
                    env.settle_timeout = 300
                    await known_cases(meter)
                    await found_cases(meter, found)
            finally:
                await bot.close()


def main(size: Size) -> None:
    found = search(size)
    print(f"{'Milliseconds':<44}", "loop step", "   answer", "     wait", flush=True)
    asyncio.run(play(found))


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
