# ruff: noqa: E402
import gc
import logging
import os
import shutil
import sys
from contextlib import closing
from math import ceil

import pytest
from hypothesis import settings

# With this and `gc.freeze`, the collector does not keep going over what was imported.
gc.set_threshold(50_000)

pytest.register_assert_rewrite("tests.support")
from tests.support.caches import guard_caches

guard_caches()  # before any of them is made


import discord
import pytest

from bot.app import create_bot
from bot.settings import Settings
from bot.store import ids
from tests.support import command, shortcuts
from tests.support.club import Club
from tests.support.embedded_files import give_embeds_their_addresses
from tests.support.forking import Forker
from tests.support.pace import pause_after_each_action, stop_the_clock
from tests.support.schema import SCHEMA_PATH, schema_errors

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
give_embeds_their_addresses()
shortcuts.copy_payloads_quickly()
shortcuts.import_filelock_without_its_hook()


def pytest_configure(config):
    config.addinivalue_line(
        "markers",
        "real_pace(pause=0): run the bot with its pauses, merged edits and limits, on a clock "
        "that moves only when the test moves it, and by `pause` seconds after each action",
    )
    config.addinivalue_line("markers", "benchmark: a tiny run of a benchmark, left out by default")
    config.addinivalue_line("markers", "real_ids: give games and players ids as the bot ships")
    config.addinivalue_line(
        "markers", "real_start: start each process from nothing, with a hash seed of its own"
    )


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Begin each worker's share with some of the tests that wait on a real process.

    Otherwise those come last, and leave the cores idle.
    """
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    waiting = [each for each in items if {"operating", "benchmarks"} & set(each.nodeid.split("/"))]
    others = [each for each in items if each not in waiting]
    share = ceil(len(others) / workers)  # of neighbours, which warm the same caches
    items[:] = [
        item for n in range(workers) for item in waiting[n::workers] + others[n * share :][:share]
    ]


def pytest_collection_finish():
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    if not SCHEMA_PATH:
        terminalreporter.line(
            "DISCORD_OPENAPI is not set: requests were not checked against the schema."
        )


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path, monkeypatch):
    """No test sees the developer's token, `.env` or database."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def _ids_from_one(monkeypatch, request):
    """A test can speak of game 1, unless it is marked `real_ids`."""
    if not request.node.get_closest_marker("real_ids"):
        monkeypatch.setattr(ids, "_LONGEST_STEP", 1)


@pytest.fixture(scope="session")
def forker():
    with closing(Forker()) as forker:
        yield forker


@pytest.fixture(autouse=True)
def _quick_starts(forker, monkeypatch, request):
    """The bot's process is a fork, unless the test is marked `real_start`."""
    if sys.platform == "linux" and not request.node.get_closest_marker("real_start"):
        monkeypatch.setattr(command, "forker", forker)


@pytest.fixture
def database(tmp_path, monkeypatch):
    path = tmp_path / "test.db"
    monkeypatch.setenv("DATABASE_PATH", str(path))
    monkeypatch.setenv("PACE_SECONDS", "0")
    monkeypatch.setenv("BACKUPS_KEPT", "0")
    return path


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "empty.db"
    shortcuts.create_empty_database(path)
    return path


@pytest.fixture
def simcord_bot(database, empty_database, monkeypatch, request):
    if not database.exists():
        shutil.copy(empty_database, database)
    # Waiting for the disk changes nothing unless the power is cut.
    monkeypatch.setattr("bot.store.database.FLUSH_TO_DISK", "PRAGMA synchronous = OFF")
    if marker := request.node.get_closest_marker("real_pace"):
        monkeypatch.delenv("PACE_SECONDS")
        stop_the_clock(monkeypatch)
        if pause := marker.kwargs.get("pause"):
            pause_after_each_action(monkeypatch, pause)
    bot = create_bot()
    shortcuts.register_translated_commands(bot)
    return bot


@pytest.fixture
async def club(simcord_env, database, monkeypatch, caplog, request):
    """A test that uses this fails on a logged fault, or a request that breaks Discord's schema."""
    # Unless the clock is stopped, a longer one would wait out turn timers in real time.
    simcord_env.settle_timeout = 120 if request.node.get_closest_marker("real_pace") else 10

    yield Club(simcord_env, database, monkeypatch)
    await simcord_env.bot.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
    if SCHEMA_PATH:
        assert schema_errors(simcord_env.http_requests) == []


@pytest.fixture
def ann(club):
    return club.person("Ann")


@pytest.fixture
def bob(club):
    return club.person("Bob")


@pytest.fixture
def cat(club):
    return club.person("Cat")


@pytest.fixture
def mod(club):
    """Someone with Manage Server."""
    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
    return club.person("Mod", roles=[role])
