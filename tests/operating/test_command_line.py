import ssl
from pathlib import Path

import aiohttp
import pytest

from bot.cli.discord_errors import explaining_discord_errors
from bot.cli.exits import Unreachable
from tests.support.command import finished, read_until, started
from tests.support.refusing import RefusingStandIn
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


async def test_run_with_an_unreadable_line_says_so_in_one_line(discord_urls):
    Path(".env").write_text('# mine\nDISCORD_TOKEN="unclosed')  # noqa: ASYNC240
    status, [line] = await finished("run", **discord_urls)
    assert status == 2
    assert line.startswith("Line 2 of .env is not NAME=value")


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
@pytest.mark.real_start
async def test_a_start_prints_the_database_and_the_invite_link(discord_urls, database, command):
    Path(".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}", encoding="utf-16")  # noqa: ASYNC240
    async with started(command, **discord_urls) as process:
        lines = await read_until(process, "Invite")
    assert lines[0] == f"Database: {database}"
    assert "https://discord.com/oauth2/authorize?client_id=7" in lines[1]
    assert process.returncode == 0


async def test_only_the_start_that_creates_the_database_says_so(discord_urls, database):
    logs = []
    for _ in range(2):
        async with started("run", DISCORD_TOKEN=TOKEN, **discord_urls) as process:
            await read_until(process, "Invite")
            process.terminate()
            logs.append((await process.communicate())[1].decode())
    assert f"Created a new, empty database at {database}" in logs[0]
    assert "Created" not in logs[1]


async def test_a_start_warns_of_a_misspelt_setting_and_goes_on(discord_urls):
    async with started("run", DISCORD_TOKEN=TOKEN, DATABASE_PTH="a.db", **discord_urls) as process:
        await read_until(process, "Invite")
        assert (await process.stderr.readline()).startswith(b"Warning: DATABASE_PTH in the env")


@pytest.mark.parametrize(
    ("request_", "answer", "status", "said"),
    [
        ("PUT applications", 400, 2, "Discord refused the slash commands"),
        ("GET applications", 403, 2, "Discord refused the slash commands"),
        ("GET gateway", 401, 2, "Discord rejected DISCORD_TOKEN"),
        ("GET users", 503, 1, "Discord is having trouble (503)"),
        ("PUT applications", 503, 1, "Discord is having trouble (503)"),
        ("GET users", 429, 1, "Discord is blocking this machine's address"),
        ("GET users", 404, 1, "A request to Discord was refused"),
    ],
)
async def test_a_refused_start_names_its_cause(database, request_, answer, status, said):
    async with (
        RefusingStandIn(request_, answer) as discord,
        started("run", DISCORD_TOKEN=TOKEN, **discord.urls) as process,
    ):
        _, errors = await process.communicate()
    line = errors.decode().splitlines()[-1]
    assert process.returncode == status
    assert line.startswith(said)
    if "refused" in said:
        assert "The reason, on two lines" in line


def test_a_certificate_failure_names_the_cure_for_macos():
    unverified = ssl.SSLCertVerificationError(1, "unable to get local issuer certificate")
    with (
        pytest.raises(Unreachable, match=r"local issuer.*Install Certificates"),
        explaining_discord_errors(),
    ):
        raise aiohttp.ClientConnectorCertificateError(None, unverified)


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
    sound = {"DISCORD_TOKEN": TOKEN, "PACE_SECONDS": "2", "BACKUPS_KEPT": "", **discord.urls}
    return await finished("doctor", **sound | changes)


@pytest.mark.real_start
async def test_the_doctor_passes_a_sound_set_up_and_changes_nothing(discord, database):
    status, lines = await examined(discord)
    checks = [line.split(":")[0] for line in lines]
    assert status == 0
    wanted = ("settings", "font", "database", "backups", "token", "portal")
    assert checks == [f"ok   {each}" for each in wanted]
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
        ({"BACKUP_DIR": __file__}, "is not a folder. Change BACKUP_DIR"),
    ],
)
async def test_the_doctor_states_the_fix(discord, database, settings, fix):
    status, lines = await examined(discord, **settings)
    [problem] = [line for line in lines if not line.startswith("ok")]
    assert status == 2
    assert problem.startswith("FIX")
    assert fix in problem


def installed_with(*scopes, context="0", public=True):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    return {"bot_public": public, "integration_types_config": {context: install}}


@pytest.mark.parametrize(
    ("portal", "status", "said"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, 2, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, 2, "Requires OAuth2 Code Grant is on"),
        (installed_with("applications.commands"), 2, "add bot to the scopes"),
        (installed_with("applications.commands", context="1"), 2, "Tick Guild Install"),
        (installed_with("applications.commands", "bot"), 0, "anyone can invite"),
        (installed_with("applications.commands", public=False), 0, "only you can invite"),
    ],
)
async def test_the_doctor_checks_the_portal(discord, database, portal, status, said):
    discord.application |= portal
    exited, lines = await examined(discord)
    assert exited == status
    assert said in lines[-1]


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
