"""Invite-only tables, as their hosts, guests and passers-by see them."""

import discord

from tests.support.club import answer, buttons, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import position


async def test_a_lobby_turns_away_a_passer_by_and_seats_a_guest(club, ann, bob, cat):
    await club.lobby(ann)
    open_lobby = club.table
    assert "invit" not in words_of(open_lobby).lower()
    await tap_under_more(ann, "Make invite-only")
    [lobby] = club.public()
    assert "Invite-only" in words_of(lobby)
    assert "Join" not in buttons(lobby)
    assert "Play by DM" not in buttons(answer(await cat.tap("More…", lobby)).message)

    await ann.run("game invite", player=bob.member)
    assert "invited already" in refusal(await ann.run("game invite", player=bob.member))
    await club.restart()
    lobby, invitation = club.public()
    assert [user.id for user in invitation.mentions] == [bob.id]
    assert "invite-only" in refusal(await cat.tap("Accept invitation", lobby))
    assert "playing by DM" in answer(await bob.tap("Join", invitation)).content
    assert "Accept invitation" not in buttons(club.public()[0])


async def test_the_options_close_and_open_a_game_in_play(club, ann, bob, cat):
    await club.deal(position(), ann, bob)
    options = answer(await ann.run("game options")).message
    options = answer(await ann.tap("Make invite-only", options)).message
    assert "invite-only" in refusal(await cat.run("game join"))
    [table] = club.public()
    assert "invite-only" in words_of(table)
    assert "Join" not in buttons(table)
    await ann.tap("Let anyone join", options)
    assert "dealt into the next round" in answer(await cat.run("game join")).content


async def test_nothing_is_kept_of_a_guest_whose_invitation_is_refused(club, ann, bob, cat):
    hidden = discord.PermissionOverwrite(view_channel=False)
    family = club.guild.create_text_channel("family", overwrites={cat.member: hidden})
    await club.lobby(ann, where=family)
    assert "can’t see" in refusal(await ann.run("game invite", where=family, player=cat.member))
    assert "Only the host" in refusal(await bob.run("game invite", where=family, player=cat.member))
    assert club.query("SELECT discord_id FROM players") == [(ann.id,)]


async def test_an_invitation_stands_even_if_it_cannot_be_posted(club, ann, bob):
    await club.lobby(ann, **{"invite-only": True})
    club.fail("POST", f"/channels/{club.channel.id}/messages", 50013, times=1)
    assert "couldn’t post" in answer(await ann.run("game invite", player=bob.member)).content
    assert "playing by DM" in answer(await bob.run("game join")).content


async def test_an_invitation_is_exported_and_erased(club, ann, bob):
    await club.lobby(ann, **{"invite-only": True})
    await ann.run("game invite", player=bob.member)
    kept = await club.env.bot.services.store.privacy.export(bob.id)
    assert [each["game_id"] for each in kept["invitations"]] == [1]
    await bob.tap("Delete my data", answer(await bob.run("privacy delete")).message)
    assert club.query("SELECT * FROM invitations") == []
    assert "invite-only" in refusal(await bob.run("game join"))
