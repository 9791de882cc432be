"""`status` and the daily backups, with the real process against a stand-in on loopback."""

import asyncio
import logging
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp import web

from bot import cli
from bot.cli.heartbeat import FaultLog
from bot.engine.play import new_game
from bot.engine.rules import Rules
from bot.store.files import beside
from bot.store.formats import migrations
from bot.store.inspection import examine
from tests.support.crowd import GUILD, Crowd, command, running, seat_tables, until
from tests.support.standin import Problem, StandIn


class ClosableStandIn(StandIn):
    """Its gateway turns the bot away while `closed` is set."""

    closed = False

    async def _gateway(self, request):
        if self.closed:
            return web.Response(status=503)
        return await super()._gateway(request)


@pytest.fixture
async def discord():
    async with ClosableStandIn([GUILD]) as standin:
        yield standin


@pytest.fixture
def status(capsys):
    """Return a function that runs the command, and gives its exit status and what it printed."""
    return lambda: (cli.main(["status"]), capsys.readouterr().out)


async def once_it_says(words, status):
    async with asyncio.timeout(60):
        while words not in (answer := status())[1]:  # noqa: ASYNC110
            await asyncio.sleep(0.3)
    return answer


async def test_status_passes_only_while_the_bot_is_connected_and_turning(
    discord, database, status, monkeypatch
):
    monkeypatch.setattr("bot.cli.status._LONGEST_SILENCE_SECONDS", 4)
    await seat_tables(database, [new_game(Rules(), 2, "one"), new_game(Rules(), 2, "two")])
    await seat_tables(database, [new_game(Rules(), 2, "three")], paused=True, first=3)
    async with running(discord, database) as process:
        code, said = await once_it_says("Connected to Discord for", status)
        assert code == 0
        assert "Games: 2 in play, 1 paused, 0 in the lobby" in said
        assert "Faults since the last start: 0" in said
        assert "none is taken, since BACKUPS_KEPT is 0" in said

        process.send_signal(signal.SIGSTOP)
        assert (await once_it_says("Not responding: the bot has been silent", status))[0] == 1
        process.send_signal(signal.SIGCONT)
        assert (await once_it_says("Connected to Discord for", status))[0] == 0

        discord.closed = True
        await discord.drop_gateway()
        assert (await once_it_says("Not connected", status))[0] == 1
        discord.closed = False
        assert (await once_it_says("Connected to Discord for", status))[0] == 0

    code, said = status()  # killed a moment ago, so its last report is fresh and says "connected"
    assert (code, said.startswith("Not running: the bot was last alive")) == (1, True)


async def test_a_failed_backup_shows_and_stops_no_game_and_a_later_one_is_listed(
    discord, database, status, monkeypatch, tmp_path
):
    folder = tmp_path / "backups"
    folder.write_text("a file is in the way")
    monkeypatch.setenv("BACKUP_DIR", str(folder))
    monkeypatch.delenv("BACKUPS_KEPT")
    await seat_tables(database, [new_game(Rules(), 2, "one")])
    async with Crowd(discord, database, lambda first: 0.5) as crowd, running(discord, database):
        await once_it_says("Backup FAILED: Cannot copy", status)
        code, said = await once_it_says("Connected to Discord for", status)
        assert code == 0
        assert "UTC  The daily backup failed" in said
        moves = crowd.count("moves")
        await until(lambda: crowd.count("moves") > moves)
    assert "The daily backup failed" in database.with_name("log.txt").read_text()

    folder.unlink()
    async with running(discord, database):
        monkeypatch.delenv("BACKUP_DIR")  # as under cron
        _, said = await once_it_says(f" ago, {folder}", status)
    [backup] = folder.iterdir()
    assert str(backup) in said
    assert "FAILED" not in said
    assert examine(backup) == (len(migrations()), 1, 0)


def test_status_of_a_bot_that_never_ran_makes_no_file_and_loads_no_discord_py(database, tmp_path):
    check = (
        "import sys, bot.cli; print(bot.cli.main(['status']), {'discord', 'PIL'} & {*sys.modules})"
    )
    lines = subprocess.check_output([sys.executable, "-c", check], text=True).splitlines()
    assert lines[0] == "Not running: no bot has reported on this database yet."
    assert lines[-1] == "1 set()"
    assert not list(tmp_path.iterdir())


def test_status_gives_1_for_a_bad_setting_since_docker_reserves_2(status):
    Path(".env").write_text("BACKUPS_KEPT=some")
    code, said = status()
    assert (code, "BACKUPS_KEPT should be a valid integer" in said) == (1, True)


def test_status_explains_a_damaged_database_and_passes_over_a_torn_report(database, status):
    database.write_text("This is not a database, whatever its name says." * 9)
    beside(database, ".status").touch()
    code, said = status()
    assert (code, "Games: unknown" in said, "restore a backup" in said) == (1, True, True)


def test_every_fault_is_counted_and_the_latest_are_kept_in_one_line():
    log, faults = logging.Logger("apart"), FaultLog()
    log.addHandler(faults)
    log.warning("not a fault")
    for number in range(8):
        log.error("Fault\n%s", number)
    assert faults.count == 8
    assert [each.summary for each in faults.latest] == [f"Fault {n}" for n in range(3, 8)]


async def test_a_quarantine_shows_in_status_and_in_the_log(discord, database, status):
    def quarantine(method, path, body):
        if path == ["users", "@me", "channels"]:
            raise Problem(403, 20026)

    discord.refuse = quarantine
    async with running(discord, database):
        await discord.interact(5, 9, command("game", "new"), GUILD)
        _, said = await once_it_says("QUARANTINED", status)
    assert "Appeal at" in said
    assert "Discord quarantined the bot" in database.with_name("log.txt").read_text()
