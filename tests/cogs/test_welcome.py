"""A server's first minute: the welcome, a mention, and the commands that its members see."""

import re

import discord
import pytest
import simcord

from bot.model.defaults import Defaults
from bot.model.people import Name
from bot.tables import hosting
from bot.text.language import languages
from cogs.message import Screen
from scripts import catalogs
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.positions import position

WAYS_IN = ["Start a game", "Learn to play", "Today’s deal"]


async def join(club, **settings):
    """Discord says that the bot has joined the server, whose system channel is the club's."""
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id, **settings})
    await club.env.settle()
    with club.env._bot_scope():
        club.env.bot.dispatch("guild_join", club.env.bot.get_guild(club.guild.id))
    await club.env.settle()


async def mention(person, where=None):
    words = f"<@{person.club.env.bot.user.id}> how do I play?"
    await person.member.send(where or person.club.channel, words)


def overwrite(club, target, **permissions):
    allowed = {target: discord.PermissionOverwrite(**permissions)}
    return club.guild.create_text_channel("notices", overwrites=allowed)


async def test_a_server_is_welcomed_once_and_three_taps_start_a_game(club, ann, bob):
    await join(club)
    await join(club)
    await club.restart()
    [welcome] = club.public()
    assert list(buttons(welcome)) == WAYS_IN
    assert not welcome.embeds

    await ann.tap("Start a game", welcome)
    await bob.tap("Start a game", welcome)  # as good as Join
    assert "you have a seat" in answer(await ann.tap("Start a game", welcome)).content
    await ann.tap("Start", club.table)
    assert len((await club.game()).seats) == 2


async def test_the_welcome_is_in_the_servers_language_and_leads_to_the_daily_deal(club, ann):
    await join(club, preferred_locale="de")
    [welcome] = club.public()
    assert "Turn 1 of 15" in answer(await ann.tap("Tagesrätsel", welcome)).content


@pytest.mark.parametrize(("days", "welcomes"), [(0, 1), (2, 0)])
async def test_a_server_that_added_the_bot_while_it_was_down(club, days, welcomes):
    await club.wait(days=days)
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id})
    await club.restart()
    assert len(club.public()) == welcomes


async def test_nothing_is_tried_where_the_bot_may_not_write(club, ann):
    closed = overwrite(club, club.guild.default_role, send_messages=False)
    await join(club, system_channel_id=closed.id)
    assert not [each for each in club.env.http_requests if each.path.endswith("/messages")]
    assert club.query("SELECT * FROM servers") == []


async def test_a_read_only_channel_gets_no_game(club, ann):
    closed = overwrite(club, ann.member, send_messages=False)
    await join(club, system_channel_id=closed.id)
    assert "isn’t for playing" in refusal(await ann.tap("Start a game", club.public(closed)[0]))
    assert club.query("SELECT * FROM games") == []


async def test_a_mention_is_answered_but_not_again_and_again(club, ann, bob, cat):
    await ann.member.send(club.channel, "anyone for cards?")
    assert club.public() == []
    for person in (ann, ann, bob):
        await mention(person)
    [reply] = club.public()
    assert list(buttons(reply)) == WAYS_IN
    await club.wait(2)
    await mention(ann)
    assert len(club.public()) == 1
    await mention(cat)
    assert len(club.public()) == 2


async def test_a_reply_to_the_table_is_no_question_for_the_bot(club, ann, bob):
    await club.deal(position(), ann, bob)
    await bob.member.send(club.channel, f"<@{club.env.bot.user.id}> ha", reply_to=club.table)
    assert club.public() == [club.table]


async def test_help_has_the_same_buttons_and_the_status_names_it(club, ann):
    assert list(buttons(answer(await ann.run("help")).message))[:3] == WAYS_IN
    assert "/help" in club.env.bot.activity.name


async def test_only_those_who_manage_the_server_see_its_commands(club, ann, mod):
    club.show_server_commands({})
    with pytest.raises(simcord.SetupError, match="default-member-permissions"):
        await ann.run("server defaults")
    assert "New games here" in answer(await mod.run("server defaults")).content


async def test_a_command_in_a_sentence_is_tappable_after_a_restart_too(club, ann):
    await club.restart()
    ids = {each.name: each.id for each in await club.env.bot.tree.fetch_commands()}
    help_ = words_of(answer(await ann.run("help")).message)
    assert f"run </game new:{ids['game']}> in a channel" in help_
    assert f"</privacy export:{ids['privacy']}>" in help_
    assert "`/" not in help_


@pytest.mark.parametrize("language", languages()[1:])
async def test_every_command_that_a_sentence_names_can_be_linked(club, language):
    for message in catalogs.read(language):
        for text in (message.id, message.string):
            linked = club.env.bot.sender.command_links.applied_to(Screen(str(text))).content
            assert not re.search("`/[a-z]", linked), linked


async def test_no_link_spoils_a_notification_a_full_message_or_a_nickname(club):
    def linked(content, **how):
        return club.env.bot.sender.command_links.applied_to(Screen(content), **how).content

    assert re.fullmatch(r"`/hand`\n</hand:\d+>", linked("`/hand`\n`/hand`", notifies=True))
    assert re.fullmatch(r"</settings:\d+> `time-zone:`", linked("`/settings time-zone:`"))
    for unchanged in ("`/hand`".ljust(2000), r"\`/hand\`"):
        assert linked(unchanged) == unchanged


async def test_friends_share_a_side_table_and_a_player_is_pointed_to_their_own(club, ann, bob, cat):
    await join(club)
    welcome, dan = club.public()[0], club.person("Dan")
    await club.deal(position(), ann, bob)
    for person in (cat, dan):
        await person.tap("Start a game", welcome)
    assert "you have a seat" in answer(await ann.tap("Start a game", welcome)).content
    assert club.query("SELECT count(*) FROM occupants GROUP BY game_id") == [(2,), (2,)]


async def test_someone_whose_friend_tapped_an_instant_sooner_is_offered_a_seat(
    club, ann, bob, monkeypatch
):
    await join(club)
    welcome, tables = club.public()[0], club.env.bot.services.tables
    player = await club.env.bot.services.store.players.remember(ann.id, club.guild.id, Name("Ann"))
    open_table = tables.open

    async def after_anns(table):
        await open_table(hosting.new_table(club.guild.id, club.channel.id, Defaults(), player))
        return await open_table(table)

    monkeypatch.setattr(tables, "open", after_anns)
    told = answer(await bob.tap("Start a game", welcome))
    assert told.ephemeral
    await bob.tap("Join", told.message)
    assert "Seats: 2 of 10" in words_of(club.table)


async def test_a_first_mention_is_answered_in_the_servers_language(club, ann):
    club.env.backend.edit_guild(club.guild.id, {"preferred_locale": "de"})
    await mention(ann)
    assert "Spiel starten" in buttons(club.public()[0])
