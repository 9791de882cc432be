"""Who is told what and where, and the way on when Discord says no."""

import discord
import pytest

from bot.runtime.backlog import Backlog
from tests.support.club import buttons, menu_choices, pictures, refusal, words_of
from tests.support.lobby import more, tap_under_more
from tests.support.positions import JUNK, position

pytestmark = pytest.mark.real_pace(pause=3)


def sends_to(club, channel):
    path = f"/channels/{channel.id}/messages"
    return [r for r in club.env.http_requests if (r.method, r.path) == ("POST", path)]


async def test_the_deal_is_silent_and_a_turn_is_a_new_message(club, ann, bob):
    await club.deal(position(), ann, bob)
    dealt = bob.panel
    assert dealt.flags.silent
    assert not ann.panel.flags.silent

    await ann.take_a_turn()
    [panel] = bob.panels
    assert panel.id != dealt.id
    assert panel.content == "Your turn in #cards"
    assert not panel.flags.silent


async def test_each_deal_comes_under_the_last_summary(club, ann, bob):
    await club.deal(position("R1", laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.tap("Go out")
    for person in (ann, bob):
        assert [pictures(m) for m in person.dms] == [["phases"], ["round"], ["table", "hand"]]
        assert person.dms[1].flags.silent or person.dms[1].edited_at  # neither notifies
    assert [pictures(m) for m in club.public()] == [["round"], ["table"]]


async def test_a_turn_played_in_the_channel_clears_the_alert_from_the_dm(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.take_a_turn()
    assert [pictures(message) for message in ann.dms] == [["phases"]]
    assert ann.panel.content.startswith("Waiting for **Bob**")
    await bob.take_a_turn()
    assert ann.dms[-1].content.startswith("Your turn")


async def test_older_panels_are_cleared_away(club, ann, bob):
    await club.deal(position(), ann, bob)
    for _ in range(2):
        await ann.run_in_dm("hand")
        await ann.run("hand")
    assert [panel.flags.ephemeral for panel in ann.panels] == [False, True]


async def test_a_waiting_panel_follows_the_game(club, ann, bob, cat):
    await club.deal(position(others=(JUNK, JUNK)), ann, bob, cat)
    await ann.tap("Draw")
    await ann.tap("R1")
    await bob.take_a_turn()
    assert ann.panel.content.startswith("Waiting for **Cat**")


async def test_with_closed_dms_a_mention_leads_to_the_same_panel(club, ann, bob):
    await club.lobby(ann, bob)
    ann.close_dms()
    bob.close_dms()
    await club.start(position(), ann)

    for person in (ann, bob, ann):
        _, mention = club.public()
        assert mention.content == f"Your turn, <@{person.id}>."
        assert sends_to(club, club.channel)[-1].json["allowed_mentions"]["users"] == [person.id]
        assert (await person.tap("My hand", mention)).response.ephemeral
        await person.tap("Draw")
        await person.tap(str((await club.game()).drawn))
    assert len(sends_to(club, ann.user.dm_channel)) == 2  # the welcome, and one refused


async def test_a_player_can_move_between_dm_and_channel(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.tap("More")
    await ann.tap("Play in channel")
    await ann.tap("My hand", club.public()[-1])
    await ann.tap("More")
    await ann.tap("Play by DM")
    assert len(club.public()) == 1
    await ann.take_a_turn()
    await bob.take_a_turn()
    assert ann.dms[-1].content.startswith("Your turn")


async def test_the_table_is_edited_in_place(club, ann, bob):
    await club.deal(position(), ann, bob)
    before = club.table
    await ann.take_a_turn()
    assert (club.table.id, club.table.content) == (before.id, "**Bob**’s turn")


async def test_a_buried_table_is_reposted_silently(club, ann, bob):
    await club.deal(position(), ann, bob)
    for _ in range(6):
        await bob.member.send(club.channel, "chat")
    await ann.run("draw")
    await club.wait(1)  # a draw alone waits for the discard
    assert club.channel.history()[-1].id == club.table.id
    assert club.table.flags.silent


async def test_between_moves_chat_brings_the_lobby_back_once(club, ann):
    await club.lobby(ann)
    seen = set()
    for _ in range(40):
        await ann.member.send(club.channel, "chat")
        seen.add(club.table.id)
    assert len(seen) == 2


async def test_an_old_table_is_reposted(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("game timer", timer="off")
    before = club.table
    await club.env.advance_time(3600)
    await ann.tap("Draw")
    await club.wait(1)  # a draw alone waits for the discard
    assert club.table.id != before.id


@pytest.mark.parametrize("command", ["draw", "table"])
async def test_a_deleted_table_comes_back(club, ann, bob, command):
    await club.deal(position(), ann, bob)
    club.env.backend.delete_message(club.channel.id, club.table.id)
    await ann.run(command)
    await club.wait(1)  # a draw alone waits for the discard
    assert pictures(club.table) == ["table"]


async def test_a_game_in_an_archived_thread_reopens_it(club, ann, bob):
    parent = club.env.bot.get_channel(club.channel.id)
    await parent.create_thread(name="side table", type=discord.ChannelType.public_thread)
    [thread] = club.channel.threads
    await club.deal(position(), ann, bob, where=thread)
    club.fail("PATCH", f"/channels/{thread.id}/messages/*", 50083, status=400, times=1)
    await ann.tap("Draw")
    await club.wait(1)  # a draw alone waits for the discard
    [table] = club.public(thread)
    assert "**Ann** drew." in words_of(table)
    assert club.public() == []


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 160005), (404, 10003)])
async def test_without_the_channel_the_game_goes_on_by_dm(club, ann, bob, status, code):
    await club.lobby(ann, bob)
    await tap_under_more(bob, "Play in channel")
    await club.start(position(), ann)
    club.fail("*", f"/channels/{club.channel.id}/*", code, status)
    await ann.tap("Draw")
    await ann.tap("R1")
    for person in (ann, bob):
        assert sum("I can’t post in" in message.content for message in person.dms) == 1
    await bob.tap("Draw")

    club.recover()
    await bob.tap("R1")
    await club.wait(1.1)
    assert club.table.content == "**Ann**’s turn"
    assert club.query("SELECT channel_lost FROM games") == [(0,)]


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (403, 400001), (413, 40005)])
async def test_a_refused_upload_goes_out_as_text(club, ann, bob, status, code):
    await club.lobby(ann, bob)
    for channel in (club.channel, ann.user.dm_channel):
        club.fail("POST", f"/channels/{channel.id}/messages", code, status, times=1)
    await club.start(position(), ann)
    assert pictures(ann.panel) == pictures(club.table) == []
    assert len(ann.hand) == 10
    assert "Bob: phase 1, 0 points, 10 cards." in words_of(club.table)


async def test_a_fault_is_answered_with_a_reference_that_is_logged(club, ann, bob, caplog):
    await club.deal(position(), ann, bob)
    club.query("DROP TABLE moves")
    reference = refusal(await ann.tap("Draw")).split("`")[-2]
    assert f"Fault {reference}" in caplog.text
    caplog.clear()
    assert await club.game() == position()
    assert "Draw" in buttons(ann.panel)


async def test_chat_in_a_restored_channel_reaches_a_player_with_closed_dms(club, ann, bob):
    bob.close_dms()
    await club.deal(position(), ann, bob)
    club.fail("*", f"/channels/{club.channel.id}/*", 50001)
    await ann.take_a_turn()
    club.recover()
    await club.env.advance_time(61)
    await ann.member.send(club.channel, "fixed it")
    assert club.public()[-1].content.startswith(f"Your turn, <@{bob.id}>")


@pytest.mark.real_pace(pause=0)
async def test_an_overloaded_bot_leaves_waiting_panels_alone_but_still_alerts(
    club, ann, bob, cat, monkeypatch
):
    await club.deal(position(others=(JUNK, JUNK)), ann, bob, cat)
    await cat.tap("Refresh")
    monkeypatch.setattr(Backlog, "is_overloaded", True)
    await ann.take_a_turn()
    assert bob.panel.content.startswith("Your turn")
    assert cat.panel.content.startswith("Waiting for **Ann**")
    await cat.tap("Refresh")
    assert cat.panel.content.startswith("Waiting for **Bob**")


@pytest.mark.parametrize("edition", ["classic", "quick"])
async def test_the_welcome_follows_the_lobby_s_phases(club, ann, edition):
    await club.lobby(ann, edition="disco-fever")
    disco = words_of(ann.dms[0])
    menu = await more(ann)
    [label] = [each for each in menu_choices(menu) if each.lower().endswith(edition)]
    await ann.pick(label, menu)
    await club.wait(0.2)
    [welcome] = ann.dms
    assert words_of(welcome) != disco
    assert "1: 2 sets of 3" in words_of(welcome)


async def test_a_last_round_reaches_open_panels_and_the_alert(club, ann, bob):
    await club.deal(position(), ann, bob)
    await bob.tap("Refresh")
    asked = (await ann.run("game end")).response.message
    await ann.tap(next(label for label in buttons(asked) if "round" in label), asked)
    for person in (ann, bob):
        assert "Last round" in words_of(person.panel)


async def test_a_winning_command_in_the_dm_shows_the_standings_once(club, ann, bob):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.run_in_dm("discard", card="R1")
    assert [pictures(m) for m in ann.dms] == [["phases"], ["round"], ["standings"]]


async def test_a_late_tap_does_not_show_the_standings_again(club, ann, bob):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    go_out = buttons(ann.panel)["Go out"]
    await ann.tap("Go out")
    await ann.press(go_out, ann.dms[1])
    assert sum("standings" in pictures(message) for message in ann.dms) == 1
