"""What Discord is reported to do and does not document, with the real process on a stand-in."""

import pytest

from bot.engine.play import new_game
from bot.engine.rules import Rules
from bot.model.defaults import Defaults
from tests.support.crowd import (
    GUILD,
    Crowd,
    channel_of,
    command,
    running,
    seat_tables,
    sign_up,
    until,
)
from tests.support.standin import StandIn

CHANNEL = 9


@pytest.fixture
async def discord():
    async with StandIn([GUILD]) as standin:
        yield standin


def texts_in(discord, channel):
    return [message["content"] for message in discord.messages[channel].values()]


async def answer_to(discord, who, data):
    interaction = await discord.interact(who, CHANNEL, data, GUILD)
    await until(interaction.answered.is_set, 20)
    return interaction.replies[0]["content"]


async def test_told_that_dms_are_opened_too_fast_it_tries_once_and_mentions_people(
    discord, database
):
    discord.dms_allowed = 0
    async with running(discord, database):
        await answer_to(discord, 10, command("game", "new"))
        await until(lambda: "playing in the channel" in str(texts_in(discord, CHANNEL)), 20)
        for who in (20, 30, 40):
            assert "playing in the channel" in await answer_to(
                discord, who, command("game", "join")
            )
        await answer_to(discord, 10, command("game", "start"))
        await until(lambda: any("Your turn, <@" in t for t in texts_in(discord, CHANNEL)), 20)
    assert discord.refused["dm"] == 1
    log = database.with_name("log.txt").read_text()
    assert "DMs are being opened too fast. This is logged only once. 400" in log


async def test_alerts_keep_the_name_of_a_channel_that_is_hidden_and_after_a_restart(
    discord, database
):
    channel, alerts = channel_of(1), []

    async def after_more_alerts():
        seen = len(alerts)
        await until(lambda: len(alerts) >= seen + 3, 30)
        return alerts[-1]

    def note_alert(method, path, body):
        if method == "POST" and (body.get("content") or "").startswith("Your turn"):
            alerts.append(body["content"].splitlines()[0])

    discord.refuse = note_alert
    await seat_tables(database, [new_game(Rules(), 2, "hidden")])
    await discord.rename_channel(channel, "cards")
    async with Crowd(discord, database, lambda first: 0.2):
        async with running(discord, database):
            assert await after_more_alerts() == "Your turn in #cards"
            await discord.hide_channel(channel)
            assert await after_more_alerts() == "Your turn in #cards"
        async with running(discord, database):
            assert await after_more_alerts() == "Your turn in #cards"
            await discord.rename_channel(channel, "back")
            assert await after_more_alerts() == "Your turn in #back"


async def test_a_long_wait_for_a_thread_is_shown_and_logged_with_its_headers(discord, database):
    discord.threads_allowed = 2, 280
    await sign_up(database, CHANNEL, range(100, 220, 10), Defaults(), stages=1)
    async with running(discord, database):
        await until(lambda: "making me wait" in str(discord.messages[CHANNEL]), 20)
    assert len(discord.threads) == 2
    log = database.with_name("log.txt").read_text()
    assert "held back a new thread. This is logged only once. 429 Limit=2 Remaining=0" in log
