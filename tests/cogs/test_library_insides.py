"""These fail if discord.py or aiohttp changes something that the bot reaches into."""

import asyncio
import gc
import weakref
from io import BytesIO

import aiohttp
import discord
import pytest
import simcord
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs import library_insides
from tests.support.crowd import until
from tests.support.standin import TOKEN, StandIn


@pytest.fixture
async def standin(monkeypatch):
    # Setting each to itself fails if the name is gone, and restores it after the test.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(aiohttp.client, "DEFAULT_TIMEOUT", aiohttp.client.DEFAULT_TIMEOUT)
    async with StandIn(shards=3) as server:
        urls = server.urls
        library_insides.reach_discord_at(f"{urls['DISCORD_API_URL']}/", urls["DISCORD_GATEWAY_URL"])
        assert Route("GET", "/users").url == f"{urls['DISCORD_API_URL']}/users"
        yield server


@pytest.fixture
async def client(standin):
    async with discord.AutoShardedClient(intents=discord.Intents.none(), shard_count=1) as client:
        await client.login(TOKEN)
        yield client


def test_the_api_is_discord_s_own_until_it_is_redirected(monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    library_insides.reach_discord_at(None, None)
    assert not library_insides.is_api_redirected()
    library_insides.reach_discord_at("http://127.0.0.1/api", None)
    assert library_insides.is_api_redirected()


async def test_a_client_connects_to_the_addresses_that_it_is_given(standin, client):
    connection = asyncio.create_task(client.connect())
    await client.wait_for("shard_connect", timeout=30)
    assert list(standin.sockets) == [0]
    await client.close()
    await connection


async def test_a_line_that_goes_dead_shows_before_discord_py_gives_up_on_it(
    standin, client, monkeypatch
):
    monkeypatch.setattr(library_insides, "_LATE_HEARTBEAT_SECONDS", 1)
    standin.heartbeat_seconds = 0.1
    connection = asyncio.create_task(client.connect())
    await client.wait_for("shard_connect", timeout=30)
    await asyncio.sleep(1.3)
    assert library_insides.seconds_of_gateway_silence(client) == 0
    standin.line_is_dead = True
    await until(lambda: library_insides.seconds_of_gateway_silence(client), seconds=10)
    await client.close()
    await connection


async def test_a_request_that_hangs_is_given_up(standin):
    library_insides.limit_request_time(0.05)
    standin.delay = 5
    async with discord.Client(intents=discord.Intents.none()) as client:
        with pytest.raises(TimeoutError):
            await client.login(TOKEN)


async def test_the_shard_count_is_discord_s(client):
    assert await library_insides.recommended_shard_count(client) == 3


async def test_registered_commands_keep_every_context_and_ask_for_translations(standin):
    queries, trace = [], aiohttp.TraceConfig()

    async def note(_session, _context, request):
        queries.append(dict(request.url.query))

    trace.on_request_start.append(note)
    client = discord.Client(intents=discord.Intents.none(), http_trace=trace)
    tree = app_commands.CommandTree(client)

    @tree.command(description="Shows your hand")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def hand(interaction): ...

    async with client:
        await client.login(TOKEN)
        await tree.sync()
        [command] = await library_insides.registered_commands(client)
    assert queries[-1] == {"with_localizations": "true"}
    assert (command["name"], command["contexts"]) == ("hand", [0, 1])


async def test_an_interaction_lets_go_of_its_message_and_can_still_edit_it():
    bot = commands.Bot(command_prefix="!", intents=discord.Intents(guilds=True))
    taps = []

    @bot.listen()
    async def on_interaction(interaction):
        await interaction.response.defer()
        taps.append(interaction)

    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        member = guild.add_member(env.create_user("ann"))
        await env.settle()
        view = discord.ui.View().add_item(discord.ui.Button(label="Draw", custom_id="draw"))
        view.stop()
        sent = await bot.get_channel(channel.id).send("before", view=view)
        await member.click(sent, custom_id="draw")

        [tap] = taps
        tapped = tap.message
        assert tap in gc.get_referrers(tapped)
        response = tap.response
        for _ in range(2):
            library_insides.lighten(tap)
        assert tap not in gc.get_referrers(tapped)
        assert tap not in gc.get_referrers(response)
        edited = await tap.edit_original_response(content="after")
        assert (edited.id, edited.content) == (sent.id, "after")


def test_a_file_that_has_been_sent_is_freed_with_no_garbage_collection():
    file = library_insides.FileInMemory(BytesIO(b"picture"), "hand.png")
    buffer = weakref.ref(file.fp)
    with discord.http.handle_message_parameters(file=file):
        pass
    del file
    assert buffer() is None


def test_a_plain_view_and_a_kept_attachment_reach_the_request():
    rows = [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "draw"}]}]
    kept = library_insides.KeptAttachment(5, "hand.png")
    view = library_insides.PlainView(rows)
    payload = discord.http.handle_message_parameters(view=view, attachments=[kept]).payload
    assert payload["components"] == rows
    assert payload["attachments"] == [{"id": "5", "filename": "hand.png"}]


def test_a_redacted_channel_is_known_by_its_flag():
    client = discord.Client(intents=discord.Intents.none())
    redacted, update = library_insides.redacted_channels(client), client._connection.parsers
    update["CHANNEL_UPDATE"]({"id": "5", "type": 0, "flags": 1 << 17})
    assert 5 in redacted
    update["CHANNEL_UPDATE"]({"id": "5", "type": 0, "name": "___hidden___"})
    assert 5 not in redacted


async def test_what_is_left_of_a_limit_that_resets_late_can_be_used(standin):
    library_insides.use_up_long_limits()
    standin.guilds, standin.threads_allowed = [1], (3, 300)
    async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as client:
        await client.login(TOKEN)
        channel = await client.fetch_channel(9)
        for _ in range(3):
            await channel.create_thread(name="Table")
        with pytest.raises(discord.RateLimited):
            await channel.create_thread(name="Table")
