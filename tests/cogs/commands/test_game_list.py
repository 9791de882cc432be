"""`/games`."""

import discord

from tests.support.club import answer, buttons, refusal, words_of
from tests.support.positions import position
from tests.support.threads import thread_in


async def listing(person):
    shown = answer(await person.run("games"))
    assert shown.ephemeral
    return shown.message


async def test_a_lobby_is_joined_and_a_game_watched_from_another_channel(club, ann, bob, cat):
    assert "No lobby or game" in (await listing(cat)).content
    here, there, closed = (club.guild.create_text_channel(name) for name in "abc")
    await club.lobby(ann, where=closed, **{"invite-only": True})
    await club.lobby(ann, where=there)
    await club.deal(position(), ann, bob, where=here)
    games = await listing(cat)
    assert list(buttons(games)) == ["1 · Join", "2 · Watch", "3 · Watch"]
    assert "invite-only" in words_of(games)

    assert there.mention in answer(await cat.tap("1 · Join", games)).content
    assert "**Cat**" in words_of(club.public(there)[0])
    watched = answer(await cat.tap("3 · Watch", games))
    assert watched.ephemeral
    assert "**Ann**’s turn" in watched.content


async def test_hidden_channels_and_private_threads_are_left_out(club, ann, bob):
    hidden = discord.PermissionOverwrite(view_channel=False)
    staff = club.guild.create_text_channel("staff", overwrites={bob.member: hidden})
    places = [staff, thread_in(club, "aside", staff), thread_in(club, "ours", private_to=[ann])]
    for place in places:
        await club.lobby(ann, where=place)
    for_ann = words_of(await listing(ann))
    assert all(place.mention in for_ann for place in places)
    assert "No lobby or game" in (await listing(bob)).content


async def test_an_old_list_seats_nobody_who_has_since_been_shut_out(club, ann, bob):
    ours = thread_in(club, "ours", private_to=[ann, bob])
    await club.lobby(ann, where=ours)
    games = await listing(bob)
    club.env.backend.remove_thread_member(ours.id, bob.id)
    assert "can’t see" in refusal(await bob.tap("1 · Join", games))


async def test_a_game_in_an_archived_thread_is_listed(club, ann, bob):
    slow = thread_in(club, "slow")
    await club.lobby(ann, where=slow)
    await club.env.bot.get_channel(slow.id).edit(archived=True)
    await club.env.settle()
    assert club.env.bot.get_channel(slow.id) is None
    assert slow.mention in words_of(await listing(bob))


async def test_a_long_list_has_pages_and_a_dm_only_ones_own(club, bob):
    await club.lobby(bob)
    for number in range(9):
        await club.person(f"Host{number}").run("game new")
    first = await listing(bob)
    assert list(buttons(first)) == [*(f"{number} · Join" for number in range(1, 10)), "Next"]
    second = answer(await bob.tap("Next", first)).message
    assert list(buttons(second)) == ["10 · Show", "Previous"]
    assert list(buttons(answer(await bob.run_in_dm("games")).message)) == ["1 · Show"]
