"""What people are told, and may do, as they leave a table or a server and come back."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.club import answer, buttons, refusal, words_of
from tests.support.lobby import more, tap_under_more
from tests.support.positions import JUNK, house, last_card, position, win

GONE = "seat in this game is gone"


async def delete_data(person):
    await person.tap("Delete my data", (await person.run("privacy delete")).response.message)


async def take_a_computers_seat(person):
    offer = answer(await person.run("game join")).message
    await person.tap(next(label for label in buttons(offer) if "🤖" in label), offer)


async def test_latecomers_who_come_and_go_leave_the_game_as_it_was(club, ann, bob, cat):
    dan = club.person("Dan")
    await club.deal(position(), ann, bob)
    for person, command in ((cat, "join"), (dan, "join"), (cat, "leave"), (dan, "leave")):
        await person.run(f"game {command}")
    assert await club.game() == position()
    assert cat.panels == dan.panels == []
    await cat.run("game join")
    assert "Cat: phase 1, 0 points, joins next round." in words_of(club.table)


async def test_a_leaver_does_not_come_back_as_a_strangers_partner(club, ann, bob, cat):
    await club.lobby(ann, bob)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await cat.run("game join")
    await club.start(position(rules=house(teams="on")), ann)
    await cat.run("game leave")
    await take_a_computers_seat(club.person("Dan"))
    assert GONE in refusal(await cat.run("game join"))


@pytest.mark.parametrize("how", ["kicked", "left", "seated"])
async def test_deleting_ones_data_opens_no_second_hand(club, ann, bob, how):
    await club.deal(position(others=(JUNK, JUNK)), ann, bob)
    if how == "kicked":
        await ann.run("game kick", player=bob.member)
    elif how == "left":
        await bob.run("game leave")
    await delete_data(bob)
    assert "Bob" not in words_of(club.table)
    await club.restart()
    assert GONE in refusal(await bob.run("game join"))
    assert club.query("SELECT count(*) FROM players WHERE discord_id = ?", bob.id) == [(0,)]
    await ann.tap("End now, no result", (await ann.run("game end")).response.message)
    assert club.query("SELECT barred FROM games") == [("[]",)]


async def test_a_kick_holds_from_the_lobby_to_the_end_of_that_game(club, ann, bob):
    await club.lobby(ann, bob, computers=1)
    await ann.run("game kick", player=bob.member)
    assert GONE in refusal(await bob.run("game join"))
    await club.start(last_card(), ann)
    assert GONE in refusal(await bob.run("game join"))
    await ann.tap("Go out")
    await club.lobby(ann, bob)
    assert "2. **Bob**" in words_of(club.table)


async def test_someone_who_has_left_the_server_gets_no_rematch(club, ann, bob):
    await win(club, ann, bob)
    club.guild.remove_member(bob.member)
    assert "no longer in that game’s server" in refusal(await bob.tap("Rematch", bob.dms[-1]))
    assert club.query("SELECT count(*) FROM games") == [(1,)]


@pytest.mark.parametrize("how", ["Draw", "draw", "game pause", "game end"])
async def test_a_dm_does_nothing_in_a_server_that_its_owner_has_left(club, ann, bob, how):
    await club.deal(position(), ann, bob)
    panel = ann.panel
    club.guild.remove_member(ann.member)
    assert refusal(await (ann.tap(how, panel) if how == "Draw" else ann.run_in_dm(how)))
    assert "**Ann** left" in words_of(club.table)
    assert "person" not in club.movers()
    assert bob.panel.content.startswith("Your turn")


async def test_running_a_table_from_a_dm_is_checked_even_just_after_a_move(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("Draw")
    club.guild.remove_member(ann.member)
    assert "no longer in" in refusal(await ann.run_in_dm("game kick", player=bob.user))
    assert "**Bob** is now the host." in words_of(club.table)


@pytest.mark.parametrize(("status", "code"), [(503, 0), (404, 10004)])
async def test_play_goes_on_when_discord_will_not_say_who_is_a_member(club, ann, bob, status, code):
    await club.deal(position(), ann, bob)
    club.fail("GET", f"/guilds/{club.guild.id}/members/{ann.id}", code, status=status)
    await ann.tap("Draw")
    assert club.movers() == ["person"]
    assert "can’t reach" in refusal(await ann.run_in_dm("game pause"))


async def test_the_last_person_is_asked_before_the_game_ends(club, ann):
    await club.deal(position(), ann)
    asked = answer(await ann.run("game leave"))
    assert "it ends now, with no result" in asked.content
    await ann.tap("Stay", asked.message)
    for label in ("More", "Leave game"):
        await ann.tap(label)
    assert "it ends now, with no result" in words_of(ann.panel)
    assert club.query("SELECT status FROM games") == [("playing",)]
    await ann.tap("End the game")
    assert club.query("SELECT status FROM games") == [("abandoned",)]


async def test_a_leave_button_from_before_the_others_left_asks_again(club, ann, bob):
    await club.deal(position(), ann, bob)
    for label in ("More", "Leave game"):
        await ann.tap(label)
    leave = buttons(ann.panel)["Leave game"]
    await bob.run("game leave")
    assert "ends now" in refusal(await ann.press(leave, ann.panel))


async def test_a_leaver_is_told_the_way_back_and_returns_as_they_played(club, ann, bob):
    await club.lobby(ann)
    await tap_under_more(bob, "Play in channel")
    await club.start(position(), ann)
    settings = words_of((await bob.run("settings")).response)
    assert f"In <#{club.channel.id}> your hand comes in the channel." in settings
    assert "Hand by DM" not in settings

    assert "You can come back" in answer(await bob.run("game leave")).content
    assert "playing in the channel" in answer(await bob.run_in_dm("game join")).content
    assert "**Bob** is back." in words_of(club.table)
    assert "left" not in club.table.embeds[0].description


async def test_the_second_to_tap_rematch_joins_its_lobby(club, ann, bob):
    await win(club, ann, bob)
    ending = club.public()[-1]
    await club.wait(days=1)
    await ann.tap("Rematch", ending)
    assert "Join it there" in refusal(await bob.tap("Rematch", bob.dms[-1]))
    await bob.tap("Rematch", ending)
    assert "2. **Bob**" in words_of(club.table)


async def test_the_kick_menu_lists_a_full_table_of_teams(club, ann):
    await club.lobby(ann)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    for number in range(19):
        await tap_under_more(club.person(f"Guest{number}"), "Play in channel")
    menu = (await ann.run("game options")).response
    await ann.tap("Remove a player", menu.message)
    assert len(buttons(menu.message)) == 19 + 1


async def test_someone_who_never_moved_gets_no_result_and_is_no_rival(club, ann, bob):
    await club.deal(last_card(), ann, bob)
    club.query("UPDATE occupants SET has_moved = 0")
    await bob.run("game leave")
    await ann.tap("Go out")
    assert club.query("SELECT player_id, against, mu FROM results") == [(1, "computers", None)]


async def test_browsing_the_editions_keeps_the_teams(club, ann, bob, cat):
    await club.lobby(ann, bob, cat)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await bob.tap("Cat", (await bob.run("game team")).response.message)
    await ann.pick("Dice", await more(ann))
    await club.restart()
    await ann.pick("Classic", await more(ann))
    assert "1. **Ann** · host · no partner yet\n2. **Bob** & **Cat**" in words_of(club.table)


async def test_game_rules_in_a_dm_leaves_a_lobby_alone_until_asked(club, ann):
    await club.lobby(ann)
    asked = await ann.run_in_dm("game rules", phases="run 5 / set 4")
    assert "next solo game" in words_of(asked.response)
    assert "run" not in words_of(club.table).split("Seats")[0]
    menus = await ann.tap("1. #cards", asked.followups[0].message)
    assert "This table’s rules" in words_of(menus.response)


async def test_a_new_nickname_is_picked_up(club, ann, bob):
    await win(club, ann, bob)
    for person, nick in ((ann, "Annie"), (bob, "Bobby")):
        club.env.backend.guilds[club.guild.id].members[person.id].nick = nick
    assert "**Annie** · 1 win" in words_of((await ann.run("leaderboard")).response)
    await bob.tap("Rematch", bob.dms[-1])
    assert "Bobby" in words_of(club.table)
    await club.person("Onlooker").run("leaderboard")
    assert club.query("SELECT count(*) FROM players") == [(2,)]


async def test_a_notification_follows_a_renamed_channel(club, ann, bob):
    await club.deal(position(), ann, bob)
    club.env.backend.edit_channel(club.channel.id, {"name": "game_night"})
    await club.env.settle()
    await ann.take_a_turn()
    assert bob.panel.content == "Your turn in #game\\_night"


async def test_a_channel_that_is_hidden_from_the_bot_keeps_its_last_real_name(club, ann, bob):
    await club.deal(position(), ann, bob)
    channel = {"id": str(club.channel.id), "guild_id": str(club.guild.id), "type": 0, "position": 0}
    club.env.backend.emit("CHANNEL_UPDATE", channel | {"name": "___hidden___", "flags": 1 << 17})
    await club.env.settle()
    await ann.tap("Draw")
    await ann.tap("R1")
    assert bob.panel.content == "Your turn in #cards"

    club.env.backend.emit("CHANNEL_UPDATE", channel | {"name": "back", "flags": 0})
    await club.env.settle()
    await bob.tap("Draw")
    assert bob.panel.content == "Your turn in #back"


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(club, ann):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    for command in ("game new", "draw"):
        assert "discord.com/oauth2/authorize" in refusal(await ann.run(command))
    assert club.query("SELECT * FROM games") == []


@pytest.mark.parametrize(
    ("command", "option", "count"), [("check", "phase", 10), ("discard", "card", 0)]
)
async def test_autocomplete_is_answered_without_the_bot_too(club, ann, command, option, count):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert len(await ann.suggestions(command, option)) == count


async def test_a_voice_channels_chat_needs_connect(club, ann):
    voice, connect = club.guild.create_voice_channel("lounge"), discord.Permissions(connect=True)
    denied = Overwrite(club.env.bot.user.id, type=1, allow=0, deny=connect.value)
    club.env.backend.set_overwrite(voice.id, denied)
    assert "**Connect**" in refusal(await ann.run("game new", where=voice))


async def test_a_private_thread_needs_the_bot_in_it(club, ann):
    backend, private = club.env.backend, discord.ChannelType.private_thread.value
    manage = discord.Permissions(manage_threads=True).value
    backend.set_overwrite(club.channel.id, Overwrite(club.env.bot.user.id, 1, allow=0, deny=manage))
    created = backend.create_thread(club.channel.id, "secret", ann.id, type=private)
    [thread] = club.channel.threads
    assert "Mention me here" in refusal(await ann.run("game new", where=thread))
    backend.add_thread_member(created.id, club.env.bot.user.id)
    assert "Seats: 1" in words_of((await ann.run("game new", where=thread)).response)
