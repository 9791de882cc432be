"""For benchmarks: the bot at the pace that it ships with, on a clock that only they move."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import simcord
from discord import app_commands

from bot.app import create_bot
from bot.engine.play import AnyGame, own_copy
from bot.model.timing import DAY, HOUR, MINUTE, WEEK
from bot.settings import Settings
from bot.store import ids
from tests.support.club import Club, Person, buttons
from tests.support.pace import stop_the_clock
from tests.support.positions import greedy_move, label_for

_UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE}


@asynccontextmanager
async def new_club() -> AsyncIterator[Club]:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        stop_the_clock(monkeypatch)
        monkeypatch.setattr(ids, "_LONGEST_STEP", 1)
        monkeypatch.setattr("bot.store.database.FLUSH_TO_DISK", "PRAGMA synchronous = OFF")
        # One that translates nothing, since the real one is slow and everyone speaks English.
        monkeypatch.setattr("bot.app.Translator", app_commands.Translator)
        database = Path(folder, "virtual.db")
        bot = create_bot(Settings.model_construct(database_path=database, backups_kept=0))
        try:
            async with simcord.run(bot) as env:
                env.settle_timeout = 300
                yield Club(env, database, monkeypatch)
        finally:
            await bot.close()


def estimate_in(lobby: str) -> int:
    """Return the seconds that a lobby says its game will take."""
    said = re.search(r"(?:About|about) ((?:\d+ \w+ ?)+)", lobby)
    assert said, lobby
    return sum(
        int(n) * _UNITS[unit] for n, unit in re.findall(rf"(\d+) ({'|'.join(_UNITS)})", said[1])
    )


async def tap(person: Person, game: AnyGame, seat: int) -> None:
    panel = person.dms[-1]
    await person.tap(label_for(greedy_move(own_copy(game, seat)), buttons(panel)), panel)


async def finish_turn(person: Person, game: AnyGame, seat: int) -> None:
    turn = game.turn
    while game.turn == turn and seat in game.seats_to_play and not game.places:
        await tap(person, game, seat)
        game = await person.club.game()
