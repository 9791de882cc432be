import discord
import pytest

from tests.support.club import answer, buttons, pictures, refusal, words_of
from tests.support.lobby import more, tap_under_more
from tests.support.positions import position


async def test_a_new_game_is_a_public_lobby_with_its_host_seated(club, ann):
    result = await ann.run("game new")
    assert not result.response.ephemeral
    assert [message.id for message in club.public()] == [result.response.id]
    assert "1. **Ann** · host" in words_of(club.table)


async def test_the_lobby_shows_little_and_the_rest_is_one_tap_away(club, ann, bob):
    await club.lobby(ann)
    assert "Add computer" in buttons(club.table)
    await bob.tap("Join", club.table)
    assert list(buttons(club.table)) == [
        *("Join", "Start"),
        *("✓ In turn", "All at once"),
        *("✓ Classic", "Quick", "More…"),
    ]
    await ann.pick("Twist", await more(ann))
    assert club.table.embeds[0].title == ann.ephemerals[-1].embeds[0].title == "Phase 10 · Twist"
    for _ in range(2):
        await ann.tap("Add computer", ann.ephemerals[-1])
    assert words_of(club.table).count("🤖") == 2


async def test_joining_sends_the_phases_by_dm(club, ann, bob):
    await club.lobby(ann)
    assert "by DM" in answer(await bob.tap("Join", club.table)).content
    [welcome] = bob.dms
    assert pictures(welcome) == ["phases"]
    assert "10: set of 5 + set of 3." in words_of(welcome)
    assert "2. **Bob**" in words_of(club.table)


async def test_closed_dms_show_up_in_the_lobby(club, ann, bob):
    ann.close_dms()
    bob.close_dms()
    assert "can’t DM you" in refusal(await ann.run("game new"))
    assert "can’t DM you" in refusal(await bob.tap("Join", club.table))
    assert words_of(club.table).count("DMs closed") == 2

    club.recover()
    await tap_under_more(bob, "Play by DM")
    assert words_of(club.table).count("DMs closed") == 1
    assert len(bob.dms) == 1


async def test_choosing_the_channel_takes_a_seat_and_sends_no_dm(club, ann, bob):
    await club.lobby(ann)
    await tap_under_more(bob, "Play in channel")
    assert "**Bob** · in the channel" in words_of(club.table)
    await ann.run("game start")
    assert bob.dms == []


async def test_other_channels_have_their_own_games(club, ann, bob):
    await club.lobby(ann)
    await club.lobby(bob, where=club.guild.create_text_channel("more-cards"))
    assert club.query("SELECT count(*) FROM games") == [(2,)]


async def test_a_second_join_is_refused(club, ann):
    await club.lobby(ann)
    assert "already have a seat" in refusal(await ann.tap("Join", club.table))


async def test_only_the_host_or_a_moderator_runs_the_lobby(club, ann, bob):
    await club.lobby(ann, bob, computers=1)
    controls = buttons(club.table) | buttons(await more(ann))
    for label in ("Start", "Quick", "Add computer", "Remove one", "Play in teams", "Close lobby"):
        assert "Only the host, **Ann**," in refusal(await bob.press(controls[label], club.table))
    assert "Close lobby" not in buttons(await more(bob))
    assert "Only the host" in refusal(await bob.run("game end"))

    role = club.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    await club.person("Mod", roles=[role]).run("game end")
    [closed] = club.public()
    assert closed.content.startswith("The lobby was closed. Open another with </game new:")
    await club.lobby(bob)
    assert "1. **Bob** · host" in words_of(club.table)


async def test_one_player_cannot_start(club, ann):
    await club.lobby(ann)
    assert "needs two seats" in refusal(await ann.tap("Start", club.table))


async def test_a_double_tap_adds_or_removes_one_computer(club, ann):
    await club.lobby(ann, computers=2)
    for label, computers in (("Add computer", 3), ("Remove one", 2)):
        menu = await more(ann)
        await ann.tap(label, menu)
        await ann.tap(label, menu)
        assert words_of(club.table).count("🤖") == computers


async def test_quick_is_suggested_from_seven_seats_and_ten_is_full(club, ann, bob):
    await club.lobby(ann, computers=5)
    assert "**Quick**" not in words_of(club.table)
    await ann.run("game add-computer")
    assert "**Quick**" in words_of(club.table)
    await ann.tap("Quick", club.table)
    assert club.table.embeds[0].title == "Phase 10 · Quick"
    assert "**Quick**" not in words_of(club.table)

    for _ in range(3):
        await ann.run("game add-computer")
    assert "All 10 seats" in refusal(await bob.run("game join"))
    await ann.run("game start")
    assert len((await club.game()).rules.phases) == 5


async def test_the_host_passes_on_and_the_last_to_leave_closes_the_lobby(club, ann, bob):
    await club.lobby(ann, bob, computers=1)
    await tap_under_more(ann, "Leave")
    assert "1. **Bob** · host" in words_of(club.table)
    await bob.run("game leave")
    assert club.query("SELECT status FROM games") == [("abandoned",)]


async def test_lobby_buttons_do_nothing_to_a_game_that_has_started(club, ann, bob):
    await club.lobby(ann, bob)
    late = buttons(club.table) | buttons(await more(ann))
    await club.start(position(), ann)
    for label in ("Leave", "Start", "More…", "Add computer", "Close lobby"):
        assert "already started" in refusal(await ann.press(late[label], club.table))
    assert "already started" in refusal(await ann.press("edition:1::0:quick", club.table))
    assert await club.game() == position()


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ({"send_messages": False}, "Send Messages"),
        ({"attach_files": False, "embed_links": False}, "Embed Links and Attach Files"),
        ({"view_channel": False}, "View Channel"),
    ],
)
async def test_a_missing_permission_is_named_when_the_lobby_opens(club, ann, denied, named):
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(**denied)}
    channel = club.guild.create_text_channel("locked", overwrites=overwrites)
    assert named in refusal(await ann.run("game new", where=channel))
    assert club.query("SELECT * FROM games") == []


async def test_commands_with_no_game_say_how_to_open_one(club, ann):
    for command in ("game join", "game start", "game leave", "draw", "hand", "table", "scores"):
        assert "</game new:" in refusal(await ann.run(command))
        assert "</game new:" in refusal(await ann.run_in_dm(command))


async def test_moves_before_the_deal_are_refused(club, ann):
    await club.lobby(ann)
    for command in ("draw", "lay", "hit", "hand", "scores"):
        assert "hasn’t started" in refusal(await ann.run(command))
