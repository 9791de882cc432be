"""Turn timers, absences and outages, on SimCord's clock."""

import pytest

from bot.engine.refusal import Refusal
from bot.model.log import Mover
from bot.tables.autoplay import play_for
from tests.support.club import buttons, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import JUNK, position

pytestmark = pytest.mark.real_pace

THREE = position(others=(JUNK, JUNK), deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9 " * 5)


async def go_away(club, *others):
    """Seat 0 lets two turns run out while the others play theirs."""
    await club.wait(5)
    for person in others:
        await person.take_a_turn()
    await club.wait(5)


async def test_the_deadline_shows_as_relative_time(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(1)
    for message in (ann.panel, club.table):
        assert f"<t:{club.now + 240}:R>" in words_of(message)


async def test_there_is_one_reminder(club, ann, bob):
    await club.deal(position(), ann, bob)
    alerts = {ann.panel.id}
    for _ in range(9):
        await club.wait(0.5)
        alerts.add(ann.panel.id)
    assert len(alerts) == 2
    assert "running out" in ann.panel.content
    assert not ann.panel.flags.silent


async def test_a_reminder_in_the_channel_replaces_the_mention(club, ann, bob):
    ann.close_dms()
    await club.deal(position(), ann, bob)
    await club.wait(4)
    _, mention = club.public()
    assert mention.content == f"Your turn, <@{ann.id}>. Time is running out ⏰"


async def test_a_timeout_before_the_draw(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(4.9)
    assert club.movers() == []
    await club.wait(0.1)
    assert club.movers() == ["timeout"] * 2
    assert bob.panel.content.startswith("Your turn")
    assert "Your last turn ran out" in words_of(ann.panel)
    assert "**Ann**’s last turn ran out" in words_of(club.table)


async def test_a_timeout_after_the_draw_lays_what_is_there(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 G9 Y2 Y3"), ann, bob)
    await ann.tap("Draw")
    await club.wait(5)
    assert club.movers() == ["person", "timeout", "timeout"]
    assert (await club.game()).owners == (0, 0)


async def test_a_timeout_while_choosing_a_skips_target(club, ann, bob, cat):
    await club.deal(position("S R1", others=(JUNK, JUNK), drawn=True), ann, bob, cat)
    await ann.tap("Skip")
    asking = ann.panel
    await club.wait(5)
    game = await club.game()
    assert game.piles[0][-1] == "S"
    await ann.press(buttons(asking)["Cat"], ann.panel)
    assert await club.game() == game


async def test_a_move_at_the_last_second_is_not_also_timed_out(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.env.advance_time(280)
    overdue = await club.env.bot.services.store.games.load(1)
    await club.env.advance_time(19)
    await ann.tap("Draw")
    with pytest.raises(Refusal, match="STALE"):
        await play_for(
            club.env.bot.services.tables, overdue, overdue.occupants_to_play, Mover.TIMEOUT
        )
    await club.env.advance_time(5)
    await ann.tap("R1")
    assert club.movers() == ["person"] * 2


async def test_laying_and_undoing_cannot_hold_a_turn(club, ann, bob):
    await club.deal(position("R5 B5 G5 R9 B9 G9 Y2 Y3", drawn=True), ann, bob)
    await club.env.advance_time(288)
    for command in ["lay", "undo"] * 4:
        await ann.run(command)
        await club.env.advance_time(8)
    await club.env.advance_time(8)
    assert club.movers()[-1] == "timeout"


async def test_a_silent_host_loses_the_seat_and_the_role_but_stalls_nothing(club, ann, bob, cat):
    await club.deal(THREE, ann, bob, cat)
    await go_away(club, bob, cat)
    assert "**Ann** is away" in words_of(club.table)
    assert "**Host:** **Bob**" in words_of((await cat.run("game options")).response)
    await bob.take_a_turn()
    await cat.take_a_turn()
    await club.wait(0.1)
    assert club.movers() == ["timeout"] * 4 + ["computer"] * 2
    assert bob.panel.content.startswith("Your turn")


async def test_a_turn_played_in_between_starts_the_count_again(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(5)
    for person in (bob, ann, bob):
        await person.take_a_turn()
    await club.wait(5)
    assert "away" not in words_of(club.table)


@pytest.mark.parametrize("how", ["tap", "command", "command in the DM"])
async def test_one_tap_or_any_command_takes_the_seat_back(club, ann, bob, cat, how):
    await club.deal(THREE, ann, bob, cat)
    await go_away(club, bob, cat)
    await {"tap": ann.tap, "command": ann.run}.get(how, ann.run_in_dm)(
        "I’m back" if how == "tap" else "help"
    )
    await bob.take_a_turn()
    await cat.take_a_turn()
    await club.wait(0.1)
    assert ann.panel.content.startswith("Your turn")
    assert "away" not in words_of(club.table)


async def test_down_to_one_person_it_pauses_once_and_tells_them_all(club, ann, bob):
    await club.lobby(ann)
    await tap_under_more(bob, "Play in channel")
    await club.start(position(deck="Y1 Y2 Y3 Y4 Y5 Y7 Y8 Y9 " * 5), ann)
    await go_away(club, bob)
    for message in (ann.panel, club.public()[-1]):
        assert "is paused. Only **Bob** is still here" in message.content
        assert not message.flags.silent
    assert f"<@{bob.id}>" in club.public()[-1].content
    assert "is paused" in refusal(await bob.run("draw"))

    await bob.tap("Resume", club.table)
    for _ in range(2):
        await bob.take_a_turn()
        await club.wait(0.1)
    assert club.movers()[4:] == ["computer"] * 4


async def test_the_pause_ends_when_the_other_comes_back(club, ann, bob):
    await club.deal(position(), ann, bob)
    await go_away(club, bob)
    await ann.tap("I’m back")
    assert bob.panel.content.startswith("Your turn")


async def test_with_everyone_away_it_pauses_rather_than_playing_itself_out(club, ann):
    await club.deal(position(), ann)
    await club.wait(days=1)
    assert club.movers() == ["timeout"] * 4
    assert "Everyone is away" in club.table.content
    await ann.tap("I’m back")
    await club.wait(0.1)
    assert ann.panel.content.startswith("Your turn")


async def test_a_weeks_outage_counts_against_nobody(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(2)
    await ann.tap("Draw")
    panel = ann.panel
    await club.outage(days=7)
    assert ann.panel.id == panel.id
    for message in (ann.panel, club.table):
        assert f"<t:{club.now + 180}:R>" in words_of(message)
    await club.wait(2.5)
    assert club.movers() == ["person"]
    await club.wait(0.5)
    assert club.movers() == ["person", "timeout"]


async def test_an_orderly_restart_keeps_the_time_that_was_left(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(3)
    await club.env.bot.close()
    await club.restart()
    await club.wait(2)
    assert club.movers() == ["timeout"] * 2


async def test_time_cut_off_from_discord_counts_against_nobody(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.env.bot.on_shard_disconnect(0)
    await club.wait(30)
    club.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await club.env.settle()
    await club.wait(4)
    assert club.movers() == []
    await club.wait(1)
    assert club.movers() == ["timeout"] * 2


async def test_the_host_changes_the_timer_during_play(club, ann, bob):
    await club.deal(position(), ann, bob)
    await club.wait(0.2)  # for the lobby to give way to the table
    menu = (await bob.tap("Options", club.table)).response.message
    assert "Only the host" in refusal(await bob.tap("1m", menu))
    await ann.run("game timer", timer="1m")
    assert f"<t:{club.now + 60}:R>" in words_of(ann.panel)
    await club.wait(1)
    assert club.movers() == ["timeout"] * 2


async def test_with_no_timer_the_others_can_set_one_on_a_silent_host(club, ann, bob):
    await club.lobby(ann, bob, timer="off")
    await club.start(position(), ann)
    assert "After 5 minutes" in refusal(await bob.run("game timer", timer="1m"))
    await club.wait(days=1)
    assert club.movers() == []
    await bob.run("game timer", timer="5m")
    await club.wait(5)
    assert club.movers() == ["timeout"] * 2


async def test_a_lobby_can_be_started_without_its_silent_host(club, ann, bob, cat):
    await club.lobby(ann, bob)
    await club.wait(5)
    assert "Only the host" in refusal(await cat.run("game start"))
    await bob.run("game start")
    assert len(bob.hand) == 10


@pytest.mark.parametrize(("timer", "minutes"), [("5m", 60), ("12h", 3 * 24 * 60)])
async def test_a_forgotten_lobby_closes_when_it_said_it_would(club, ann, timer, minutes):
    await club.lobby(ann, timer=timer)
    assert f"closes <t:{club.now + minutes * 60}:R>" in words_of(club.table)
    await club.wait(minutes)
    [notice] = club.public()
    assert "nobody started" in notice.content


async def test_a_game_pauses_for_days_and_resumes_with_a_full_turn(club, ann, bob):
    await club.deal(position(), ann, bob)
    before = ann.panel
    await bob.run("game pause")
    await club.wait(days=10)
    await ann.press(buttons(before)["Draw"], ann.panel)
    assert club.movers() == []
    await bob.tap("Resume")
    assert bob.panel.content.startswith("Waiting")
    assert ann.panel.content.startswith("Your turn")
    assert f"<t:{club.now + 300}:R>" in words_of(ann.panel)


async def test_a_paused_game_closes_after_30_days_and_a_warning(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("game pause")
    await club.wait(days=27)
    assert f"will be closed <t:{club.now + 3 * 86400}:R>" in bob.panel.content
    await club.wait(days=3)
    assert "closed after 30 days" in bob.dms[-1].content


async def test_an_outage_is_no_part_of_a_pause_s_30_days(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("game pause")
    await club.outage(days=40)
    await club.wait(days=26.9)
    assert "will be closed" not in bob.panel.content
    await club.wait(days=0.1)
    assert f"will be closed <t:{club.now + 3 * 86400}:R>" in bob.panel.content


async def test_an_untimed_game_that_is_forgotten_frees_its_channel(club, ann, bob):
    await club.lobby(ann, bob, timer="off")
    await ann.run("game start")
    await club.wait(days=7)
    assert "Nobody has moved for a week" in club.table.content
    await club.wait(days=30)
    assert club.query("SELECT status FROM games") == [("abandoned",)]


async def test_pausing_again_and_again_cannot_stall_a_table(club, ann, bob):
    await club.deal(position(), ann, bob)
    await ann.run("game pause")
    await bob.run("game resume")
    assert "paused once already" in refusal(await ann.run("game pause"))
    await club.wait(minutes=5.1)
    assert club.movers() == ["timeout"] * 2


async def test_a_guest_sets_a_timer_only_on_someone_else_s_delay(club, ann, bob):
    await club.lobby(ann, bob, timer="off")
    await club.start(position(), ann)
    await club.wait(minutes=6)
    assert "Only the host" in refusal(await bob.run("game timer", timer="1m"))
    await ann.take_a_turn()
    await club.wait(minutes=6)
    assert "Only the host" in refusal(await bob.run("game timer", timer="5m"))


async def test_a_timeout_is_dropped_if_the_clock_was_reset_while_it_thought(club, ann, bob):
    await club.deal(position(), ann, bob)
    overdue = await club.env.bot.services.store.games.load(1)
    await ann.run("game timer", timer="1h")
    with pytest.raises(Refusal, match="STALE"):
        await play_for(
            club.env.bot.services.tables, overdue, overdue.occupants_to_play, Mover.TIMEOUT
        )
    assert club.movers() == []
