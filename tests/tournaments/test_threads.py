"""Tables keep their threads between stages, and a wait for a new one holds up nothing else."""

import discord
import pytest

from tests.support.club import refusal
from tests.support.tournament import Evening

pytestmark = pytest.mark.real_pace(pause=3)
HELD = 280  # seconds, which is the longest wait that has been reported


@pytest.fixture
def evening(club):
    return Evening(club)


@pytest.fixture
def ration_threads(club, monkeypatch):
    """Allow so many threads, and then none for a while, as discord.py reports that."""
    create = discord.TextChannel.create_thread

    def ration(allowed, seconds=HELD):
        until = club.now + seconds

        async def rationed(channel, **options):
            if len(club.channel.threads) >= allowed and club.now < until:
                raise discord.RateLimited(until - club.now)
            return await create(channel, **options)

        monkeypatch.setattr(discord.TextChannel, "create_thread", rationed)

    return ration


async def test_a_later_stage_is_played_in_the_same_threads(club, evening):
    await evening.start(8, games=2)
    first = [table.channel_id for table in await evening.tables()]
    await evening.finish_in_order()
    await club.restart()
    await club.wait(minutes=3)
    assert [table.channel_id for table in await evening.tables()] == first
    assert [each.name for each in club.channel.threads] == [
        "Table 1 · Tournament 1",
        "Table 2 · Tournament 1",
    ]


async def test_a_table_whose_thread_is_locked_gets_a_new_one(club, evening):
    await evening.start(4, games=2)
    [first] = await evening.tables()
    await evening.finish_in_order()
    club.fail("POST", f"/channels/{first.channel_id}/messages", 160005)
    await club.wait(minutes=3)
    [second] = await evening.tables()
    assert second.channel_id != first.channel_id


async def test_while_a_thread_is_held_back_the_wait_is_shown_and_the_rest_goes_on(
    club, evening, ration_threads
):
    await evening.open(8, games=2)
    ration_threads(1)
    await evening.moderator.run("tournament start")
    [playing] = await evening.tables()
    assert "making me wait before I open more threads. The next table starts <t:" in evening.text

    await evening.finish(playing, dict.fromkeys(evening.at(playing)[1:], 10))
    assert "· 100" in evening.text
    await club.restart()
    await club.env.advance_time(HELD)
    assert len(await evening.tables()) == 1
    assert len(club.channel.threads) == 2
    assert "making me wait" not in evening.text


async def test_a_table_that_would_wait_over_an_hour_is_called_off(club, evening, ration_threads):
    await evening.open(8, games=2)
    ration_threads(1, seconds=2 * 3600)
    await evening.moderator.run("tournament start")
    await evening.finish_in_order()
    assert "The next game starts" in evening.text


async def test_a_second_table_is_told_how_long_to_wait(club, ann, bob, ration_threads):
    await club.lobby(ann)
    ration_threads(0)
    until = club.now + HELD
    assert f"Try again <t:{until}:R>" in refusal(await bob.run("game new"))


async def test_a_game_that_others_play_in_an_earlier_thread_is_left_alone(club, evening, ann):
    await evening.start(4, games=3)
    [first] = await evening.tables()
    await evening.finish_in_order()
    await club.lobby(ann, where=evening.thread(first))
    await evening.moderator.run("tournament start")
    theirs, second = await evening.tables()
    await evening.finish(second, dict.fromkeys(evening.people[1:], 10))
    club.env.backend.delete_channel(second.channel_id)
    await evening.moderator.run("tournament start")
    still_theirs, third = await evening.tables()
    assert still_theirs.id == theirs.id
    assert third.channel_id not in (first.channel_id, second.channel_id)
