from pathlib import Path

import pytest

from tests.support.command import finished, read_until, started
from tests.support.standin import TOKEN, StandIn


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
def discord_urls(discord):
    return discord.urls


async def test_run_without_a_token_says_so_in_one_line(discord_urls):
    status, [line] = await finished("run", **discord_urls)
    assert status == 2
    assert line.startswith("DISCORD_TOKEN is not set")


async def test_run_with_a_rejected_token_says_so_in_one_line(discord_urls):
    status, [line] = await finished("run", DISCORD_TOKEN="s3cret", **discord_urls)
    assert status == 2
    assert line.startswith("Discord rejected DISCORD_TOKEN")
    assert "s3cret" not in line


async def test_run_with_an_unusable_database_says_so_in_one_line(discord_urls, database):
    database.write_text("This is not a database, whatever its name says." * 9)
    status, [line] = await finished("run", DISCORD_TOKEN=TOKEN, **discord_urls)
    assert status == 2
    assert str(database) in line


@pytest.mark.parametrize("command", ["run", "run-or-demo"])
async def test_a_start_prints_the_database_and_the_invite_link(discord_urls, database, command):
    Path(".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}", encoding="utf-16")  # noqa: ASYNC240
    async with started(command, **discord_urls) as process:
        lines = await read_until(process, "Invite")
    assert lines[0] == f"Database: {database}"
    assert "https://discord.com/oauth2/authorize?client_id=7" in lines[1]
    assert process.returncode == 0


async def test_with_no_token_the_script_explains_and_starts_the_demo(discord_urls, database):
    async with started("run-or-demo", **discord_urls) as process:
        lines = await read_until(process, "http://127.0.0.1")
    assert lines[0].startswith("DISCORD_TOKEN is not set")
    assert "Reset Token" in lines[1]
    assert not database.exists()


async def test_simulate_reports_wins_rounds_and_turns():
    status, lines = await finished(
        "simulate", "--edition", "quick", "--games", "6", "--players", "hard", "easy"
    )
    assert status == 0
    assert sum(float(line.split()[2]) for line in lines[1:3]) == 6
    assert lines[3].startswith("Games: 6, of 5.0 rounds and")
    assert any("0/6" in line for line in lines)  # the progress bar


@pytest.mark.parametrize("arguments", [["--games", "0"], ["--players", "hard"]])
async def test_simulate_refuses_what_cannot_be_played(arguments):
    status, lines = await finished("simulate", *arguments)
    assert status == 2
    assert "error:" in lines[-1]


async def examined(discord, **changes):
    sound = {"DISCORD_TOKEN": TOKEN, "PACE_SECONDS": "2", **discord.urls}
    return await finished("doctor", **sound | changes)


async def test_the_doctor_passes_a_sound_set_up_and_changes_nothing(discord, database):
    status, lines = await examined(discord)
    checks = [line.split(":")[0] for line in lines]
    assert (status, checks) == (0, ["ok   settings", "ok   font", "ok   database", "ok   token"])
    assert not database.exists()


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"DISCORD_TOKEN": ""}, "token: DISCORD_TOKEN is not set: put the line"),
        ({"DISCORD_TOKEN": "wrong"}, "token: Discord rejected"),
        ({"PACE_SECONDS": "slow"}, "settings: PACE_SECONDS should be a valid number"),
        ({"PACE_SECONDS": "0"}, "settings: PACE_SECONDS=0 is for tests"),
        ({"DATABASE_PATH": "games/"}, "settings: DATABASE_PATH names a folder"),
        ({"DATABASE_PATH": __file__}, "or restore a backup"),
        ({"DATABASE_PATH": f"{__file__}/x.db"}, "is not a folder"),
    ],
)
async def test_the_doctor_states_the_fix(discord, database, settings, fix):
    status, lines = await examined(discord, **settings)
    [problem] = [line for line in lines if not line.startswith("ok")]
    assert status == 2
    assert problem.startswith("FIX")
    assert fix in problem


async def test_the_doctor_notices_an_interactions_endpoint(discord, database):
    discord.application["interactions_endpoint_url"] = discord.urls["DISCORD_API_URL"]
    _, lines = await examined(discord)
    assert "Interactions Endpoint URL" in lines[-1]


async def test_the_doctor_notices_a_misspelt_setting(discord, database):
    Path(".env").write_text("DATABSE_PATH=x.db\nEDITOR=vi")  # noqa: ASYNC240
    _, lines = await examined(discord)
    assert "DATABSE_PATH in .env is not a setting. Rename it DATABASE_PATH" in lines[0]


async def test_a_backup_makes_the_folder_that_it_is_given(database):
    database.touch()
    status, [line] = await finished("backup", "backups/")
    assert (status, Path(line).parent.name, Path(line).suffix) == (0, "backups", ".db")


async def test_a_backup_needs_a_database_and_overwrites_nothing(database):
    status, [line] = await finished("backup")
    assert (status, line.startswith("There is no database")) == (2, True)
    database.touch()
    status, [line] = await finished("backup", str(database))
    assert (status, "exists already" in line) == (2, True)
