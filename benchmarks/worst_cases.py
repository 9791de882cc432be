"""What the worst allowed requests cost, and how long they keep another table waiting.

Three known cases come first, and then the dearest positions that `hard_positions` can find. Each
is played through the real bot on SimCord, with no answer cached. Meanwhile a Classic table's
computer is asked for a turn every 20 ms, and its longest wait is taken. A step of the loop is one
callback, by the wall clock, so that its waits for the GIL count. CPU is the whole process's, so it
includes SimCord's and the other table's.

The baseline is an earlier release, taken from git and run on the three known cases.

    python -m benchmarks.worst_cases [seconds for each climb]
"""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
import simcord
from discord import InteractionType
from msgspec.structs import replace
from simcord.interactions import base_payload

from benchmarks import hard_positions as hard
from benchmarks.baselines import unpack_commit
from bot.app import create_bot
from bot.engine.editions import EDITIONS
from bot.engine.phases import from_notation, to_notation
from bot.engine.rules import MAX_SEATS, PhaseOrder
from bot.model.log import Mover
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.settings import Settings
from bot.tables.autoplay import play_for
from tests.support.club import Club
from tests.support.positions import cards

BASELINE = "5153ab8"
BASELINE_BENCHMARK = "1207bb9"  # this benchmark, as written with that release's internal names
CLIMBS = 4  # for each kind of answer


class Meter:
    """The bot, a table of ten to ask things of, and a Classic table that should not notice."""

    def __init__(self, club):
        self.club, self.services = club, club.env.bot.services
        self.asker = club.person("Ann")

    async def open(self):
        elsewhere = self.club.guild.create_text_channel("elsewhere")
        bystander = self.club.person("Bob")
        await self.club.lobby(bystander, computers=1, where=elsewhere, timer="off")
        await bystander.run("game start", where=elsewhere)
        [self.other] = await self.services.store.games.open_in(elsewhere.id)
        await self.asker.run("game new", computers=MAX_SEATS - 1, timer="off")
        await self.asker.run("game start")
        await self.asker.run("hand")  # fonts and card faces are loaded once

    async def seat(self, game):
        """Put the game on the asker's table, and return the table."""
        setup = Setup("classic", game.rules)
        [before] = await self.services.store.games.open_in(self.club.channel.id)
        game = game.with_seat(0, moves=100 * before.version)  # past those already in the log
        table = replace(before, setup=setup, game=SealedGame(game), version=before.version + 1)
        return await self.services.store.games.save(before, table, ())

    async def burst(self, count, command, typed):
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

    async def measure(self, name, request, answers=1):
        """Print the figures for a request, or for a burst that gets so many answers."""
        hard.forget()
        waits = []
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

    async def _watch(self, waits):
        while True:
            due = time.perf_counter() + 0.02
            await asyncio.sleep(0.02)
            await play_for(Unplayed, self.other, Mover.COMPUTER)
            waits.append(time.perf_counter() - due)


class Unplayed:
    """Takes the place of the tables, so that a turn can be thought out again and again."""

    @staticmethod
    async def play(*_):
        pass


@contextmanager
def timed_steps():
    steps, run = [], asyncio.Handle._run

    def timed(handle):
        began = time.perf_counter()
        run(handle)
        steps.append(time.perf_counter() - began)

    with patch.object(asyncio.Handle, "_run", timed):
        yield steps


async def known_cases(meter):
    run = meter.asker.run
    runs = from_notation(" + ".join(["color-run 2"] * 5))
    rules = replace(EDITIONS["expert"], phases=runs * 20, order=PhaseOrder.FREE)
    hand = cards("R1 R2 B4 B5 G7 G8 Y10 Y11 R14 B17 G20")
    await meter.seat(hard.against_nine(rules, hand, ()))
    await meter.measure(
        "/lay of 10 that miss 20 phases", partial(run, "lay", cards=" ".join(hand[:10]))
    )

    await meter.seat(hard.against_nine(EDITIONS["classic"], cards("R1 R2"), ()))
    phase = " + ".join(f"color-run {size}" for size in range(2, 7))
    typed = {"phase": phase, "cards": "G5 R7 Y7 B5 B6 G6 G7 Y6 Y5 Y5 G5"}
    await meter.measure("20 /checks at once", partial(meter.burst, 20, "check", typed), answers=20)

    hand = cards("R1 B2 G3 Y3 R4 B5 G5 Y6 R7 B7 G8 Y9 R9 B10 G11 Y12 W W W")
    rules = replace(EDITIONS["classic"], phases=from_notation("set 3 + run 4"), draw_twos=4)
    await meter.seat(hard.against_nine(rules, hand, rules.phases[0]))
    await meter.measure("/lay from 19 cards, against nine", partial(run, "lay"))


def search(seconds):
    """Return the dearest position for each kind of answer, in fixed and in free order."""
    kinds = {
        "check": (hard.check, {}),
        "lobby": (hard.lobby, {"free_order": True}),
        "on the loop": (hard.panel, {"published": True}),
    }
    for answer in (hard.typed_lay, hard.panel, hard.computers_turn):
        kinds[answer.__name__] = (answer, {})
        kinds[f"{answer.__name__}, free order"] = (answer, {"free_order": True})
    found = {}
    for name, (answer, how) in kinds.items():
        climbs = (hard.climb(answer, seconds, seed, **how) for seed in range(CLIMBS))
        cost, found[name] = max(climbs, key=lambda climb: climb[0])
        print(
            f"{name}, {1000 * cost:.0f} ms: {to_notation(found[name].phase)};",
            *found[name].hand,
            flush=True,
        )
    return found


async def found_cases(meter, found):
    asker = meter.asker
    for name, position in found.items():
        game = position.game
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
            requests = {"timeout": partial(play_for, Unplayed, table, Mover.TIMEOUT)}
        else:
            requests = {f"/{each}": partial(asker.run, each) for each in ("hand", "hint", "lay")}
            requests["autocomplete"] = partial(asker.suggestions, "lay", "cards")
        if name == "on the loop":
            listed = next(each for each in hard.PHASE_LISTS.values() if position.phase in each)
            game = replace(game, rules=replace(game.rules, phases=listed))
            game = game.with_seat(0, completed=listed.index(position.phase))
        for what, request in requests.items():
            await meter.seat(game)
            await meter.measure(f"{name}: {what}", request)


async def type_list(meter, position):
    """Give a lobby the position's twenty phases, as its form does, and wait for it to be shown."""
    where = meter.club.guild.create_text_channel("lobby")
    await meter.asker.run("game new", where=where, edition=position.edition)
    [lobby] = await meter.services.store.games.open_in(where.id)
    rules = replace(lobby.setup.rules, phases=position.rules.phases)
    await meter.services.tables.change(
        lobby.id, lambda table: replace(table, setup=table.setup.with_rules(rules))
    )
    await meter.club.env.settle()


async def play(found):
    with TemporaryDirectory() as folder:
        database = Path(folder, "worst.db")
        # No computer moves unless it is asked to.
        settings = Settings.model_construct(database_path=database, pace_seconds=86_400)
        with patch("cogs.admission.TAPS", 1000):  # or the asker would be turned away as too fast
            bot = create_bot(settings)
            try:
                async with simcord.run(bot) as env:
                    meter = Meter(Club(env, database, pytest.MonkeyPatch()))
                    await meter.open()
                    env.settle_timeout = 300
                    await known_cases(meter)
                    await found_cases(meter, found)
            finally:
                await bot.close()


def baseline():
    """Run the known cases in a copy of the earlier release."""
    with TemporaryDirectory() as folder:
        unpack_commit(BASELINE, folder)
        unpack_commit(BASELINE_BENCHMARK, folder, only="benchmarks")
        command = [sys.executable, "-m", "benchmarks.worst_cases", "0"]
        subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": folder}, check=True)


def main(seconds=5):
    """With no seconds to climb for, play only the known cases."""
    found = search(seconds) if seconds else {}
    print(f"{'Milliseconds':<44}", "loop step", "   answer", "     wait", flush=True)
    asyncio.run(play(found))
    if seconds:
        print(f"Release {BASELINE}", flush=True)
        baseline()


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
