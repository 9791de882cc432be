import json
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.command import finished, read_until, started

BOT = {"id": "7", "username": "Dealer", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "7",
    "name": "Dealer",
    "description": "",
    "icon": None,
    "verify_key": "",
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": BOT,
}


@pytest.fixture
async def discord_urls():
    """Just enough of Discord, on loopback, to log in with the token `good`."""

    async def api(request):
        if request.headers["Authorization"] != "Bot good":
            return web.Response(status=401)
        body = {"users/@me": BOT, "oauth2/applications/@me": APPLICATION}.get(
            request.match_info["path"], []
        )
        return web.Response(body=json.dumps(body).encode(), content_type="application/json")

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for _ in socket:
            pass
        return socket

    app = web.Application()
    app.add_routes([web.route("*", "/api/{path:.*}", api), web.get("/gateway", gateway)])
    async with TestServer(app, host="127.0.0.1") as server:
        yield {
            "DISCORD_API_URL": str(server.make_url("/api")),
            "DISCORD_GATEWAY_URL": str(server.make_url("/gateway").with_scheme("ws")),
        }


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
    status, [line] = await finished("run", DISCORD_TOKEN="good", **discord_urls)
    assert status == 2
    assert str(database) in line


@pytest.mark.parametrize("command", ["run", "run-or-demo"])
async def test_a_start_prints_the_database_and_the_invite_link(discord_urls, database, command):
    Path(".env").write_text("DISCORD_TOKEN=Bot good", encoding="utf-16")  # noqa: ASYNC240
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
