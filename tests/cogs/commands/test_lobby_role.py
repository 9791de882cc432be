"""The role that is mentioned when a lobby opens."""

import discord
import pytest

from tests.support.club import answer, refusal
from tests.support.threads import thread_in


@pytest.fixture
def manager(club):
    role = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    return club.person("Max", roles=[role])


@pytest.fixture
def players(club):
    return club.guild.create_role("Players", mentionable=True)


def role_mentions(club):
    """What each message that names a role allowed Discord to notify."""
    sent = (each.json for each in club.env.http_requests if each.path.endswith("/messages"))
    return [
        each["allowed_mentions"] for each in sent if "<@&" in ((each or {}).get("content") or "")
    ]


async def test_the_role_alone_is_mentioned_once_in_its_time(club, manager, players, ann, bob, cat):
    chosen = answer(await manager.run("server lobby-role", role=players, every="15m"))
    assert "at most once in 15 minutes" in chosen.content
    assert "⚠️" not in chosen.content
    await ann.run("game new")
    assert role_mentions(club) == [{"parse": [], "roles": [players.id]}]

    await club.restart()
    await club.wait(minutes=14)
    await manager.run("server lobby-role", role=players)
    await bob.run("game new")
    assert len(role_mentions(club)) == 1
    await club.wait(minutes=1)
    await cat.run("game new")
    assert len(role_mentions(club)) == 2
    assert club.channel.threads[-1].mention in club.public()[-1].content


async def test_a_private_table_mentions_nobody_nor_does_any_once_stopped(
    club, manager, players, ann
):
    chosen = answer(await manager.run("server lobby-role", role=players)).message
    await ann.run("game new", **{"invite-only": True})
    await ann.run("game new", where=thread_in(club, "ours", private_to=[ann]))
    await manager.tap("Stop mentioning it", chosen)
    await ann.run("game new")
    assert role_mentions(club) == []


async def test_everyone_is_refused_and_so_is_whoever_is_no_manager(club, manager, players, ann):
    everyone = club.guild.default_role
    assert "never" in refusal(await manager.run("server lobby-role", role=everyone))
    assert "Manage Server" in refusal(await ann.run("server lobby-role", role=players))
    assert club.query("SELECT * FROM lobby_roles") == []


async def test_a_role_that_cannot_be_mentioned_is_warned_of(club, manager, ann):
    denied = discord.PermissionOverwrite(mention_everyone=False)
    plain = club.guild.create_text_channel("plain", overwrites={club.guild.me: denied})
    role = club.guild.create_role("Quiet")
    told = answer(await manager.run("server lobby-role", where=plain, role=role))
    assert "Allow anyone to @mention this role" in told.content
    await ann.run("game new", where=plain)
    assert role_mentions(club) == []


async def test_a_lobby_in_someone_s_thread_calls_the_role_in_the_parent(
    club, manager, players, ann
):
    await manager.run("server lobby-role", role=players)
    thread = thread_in(club, "chat")
    await ann.run("game new", where=thread)
    assert not any("<@&" in each.content for each in club.public(thread))
    assert players.mention in club.public()[-1].content
    assert thread.mention in club.public()[-1].content
