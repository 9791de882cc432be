"""`/game new` where there is a game already."""

import asyncio

import discord
import pytest

from tests.support.club import answer, refusal, words_of
from tests.support.positions import position
from tests.support.threads import thread_in


async def about_to_end_in_a_thread(club, ann, bob):
    await club.lobby(ann)
    await bob.run("game new", computers=1)
    [thread] = club.channel.threads
    one_card_left = position("R1", phase=10, laid=("R5 B5 G5 Y5 W", "R7 B7 G7"), drawn=True)
    await club.start(one_card_left, bob, thread)
    return thread


async def go_out(bob, thread):
    await bob.run("discard", where=thread, card="R1")


async def test_a_second_lobby_opens_in_a_thread_and_a_third_beside_it(club, ann, bob, cat):
    await club.lobby(ann)
    told = answer(await bob.run("game new", edition="quick"))
    [second] = club.channel.threads
    assert told.ephemeral
    assert second.mention in told.content
    [lobby] = club.public(second)
    assert "Quick" in words_of(lobby)
    assert "**Bob** · host" in words_of(lobby)
    assert bob.id in club.env.backend.get_thread(second.id).thread_members

    await cat.run("game new", where=second)
    assert [each.name for each in club.channel.threads] == [
        "Phase 10 · Table 2",
        "Phase 10 · Table 3",
    ]
    assert len(club.public()) == 1


async def test_two_lobbies_at_once_get_a_thread_each(club, ann, bob, cat):
    await club.lobby(ann, bob)
    side_tables = club.env.bot.get_cog("GameCommands")._side_tables
    lobby = await club.env.bot.services.store.games.load(1)
    parent = club.env.bot.get_channel(club.channel.id)
    await asyncio.gather(side_tables.open(lobby, parent), side_tables.open(lobby, parent))
    assert len({each.name for each in club.channel.threads}) == 2


async def test_the_result_is_posted_back_once_in_the_servers_language(club, ann, bob):
    club.guild_locale = "de"
    thread = await about_to_end_in_a_thread(club, ann, bob)
    await go_out(bob, thread)
    await club.wait(minutes=20)  # by when Discord would no longer drop a repeat
    await club.restart()
    await club.env.bot.services.tables.announce(2)
    await club.wait(minutes=1)
    _lobby, result = club.public()
    assert "**Bob** gewinnt" in result.content
    assert thread.mention in result.content


async def test_a_result_that_was_not_sent_is_sent_after_a_restart(club, ann, bob, caplog):
    thread = await about_to_end_in_a_thread(club, ann, bob)
    club.fail("POST", f"/channels/{club.channel.id}/messages", 0, status=503)
    await go_out(bob, thread)
    assert len(club.public()) == 1
    club.recover()
    await club.restart()
    await club.wait(minutes=1)
    _lobby, result = club.public()
    assert "**Bob** wins" in result.content
    caplog.clear()


async def test_a_thread_is_kept_for_a_rematch_and_then_used_again(club, ann, bob, cat):
    thread = await about_to_end_in_a_thread(club, ann, bob)
    await go_out(bob, thread)
    assert thread.mention not in answer(await cat.run("game new")).content
    await club.wait(minutes=16)
    assert thread.mention in answer(await bob.run("game new")).content


async def test_a_thread_left_empty_by_a_failure_is_used_by_the_next_try(club, ann, bob):
    await club.lobby(ann)
    left_over = thread_in(club, "Phase 10 · Table 2")
    assert left_over.mention in answer(await bob.run("game new")).content
    assert len(club.channel.threads) == 1


async def test_a_closed_lobby_posts_nothing_back(club, ann, bob):
    await club.lobby(ann)
    await bob.run("game new")
    await bob.run("game end", where=club.channel.threads[0])
    assert len(club.public()) == 1


async def test_the_missing_permission_is_named_and_one_game_does_without_it(club, ann, bob):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    plain = club.guild.create_text_channel("plain", overwrites={club.guild.me: denied})
    await club.lobby(ann, where=plain)
    told = refusal(await bob.run("game new", where=plain))
    assert "already has a game" in told
    assert "**Create Public Threads**" in told


@pytest.mark.parametrize(
    ("status", "code", "way_on"), [(400, 160006, "Close an old thread"), (503, 0, "again")]
)
async def test_a_thread_that_fails_opens_no_lobby(club, ann, bob, status, code, way_on):
    await club.lobby(ann)
    club.fail("POST", f"/channels/{club.channel.id}/threads", code, status)
    assert way_on in refusal(await bob.run("game new"))
    assert club.query("SELECT count(*) FROM games") == [(1,)]


async def test_a_place_that_can_have_no_thread_says_what_to_do(club, ann):
    forum = club.guild.create_forum_channel("forum")
    places = {
        "text channel": club.guild.create_voice_channel("call"),
        "new post": thread_in(club, "post", forum),
        "another private thread": thread_in(club, "ours", private_to=[ann]),
    }
    for way_on, place in places.items():
        await club.lobby(ann, where=place)
        assert way_on in refusal(await ann.run("game new", where=place))


async def test_a_host_who_is_alone_in_a_lobby_is_pointed_to_it(club, ann, bob):
    await ann.run("game new")
    assert f"Your lobby in <#{club.channel.id}>" in refusal(await ann.run("game new"))
    assert not club.channel.threads

    await bob.run("game join")
    await ann.run("game new")
    [thread] = club.channel.threads
    assert f"Your lobby in <#{thread.id}>" in refusal(await ann.run("game new"))
    assert len(club.channel.threads) == 1
