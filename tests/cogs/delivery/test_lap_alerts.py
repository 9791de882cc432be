"""Playing all at once: who is notified, what it costs, and the one timer that serves a lap."""

import asyncio

import pytest

from tests.support.club import buttons, words_of
from tests.support.outages import killed
from tests.support.positions import JUNK, house, lap
from tests.support.rings import Requests

pytestmark = pytest.mark.real_pace

THREE = lap(JUNK, JUNK, JUNK)
UNTIL_NOON = 12 * 60  # SimCord starts at midnight


async def seconds(club, count):
    await club.env.advance_time(count)


async def play(*people):
    """Each draws, and discards the lowest card."""
    for person in people:
        await person.tap("Draw")
        await person.tap(next(label for label in buttons(person.panel) if label[-1].isdigit()))
        await seconds(person.club, 2)


async def dealt(club, *people, game=THREE, in_channel=(), **options):
    for person in in_channel:
        await person.tap("Channel only", (await person.run("settings")).response.message)
    await club.deal(game, *people, **options)
    await seconds(club, 3)
    for person in in_channel:
        await person.tap("My hand", club.table)


def mentions(club):
    return [each for each in club.public() if each.content.startswith("Your turn")]


async def test_a_lap_of_prompt_players_costs_one_edit_and_rings_nobody(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, in_channel=[cat])
    await play(ann, bob, cat)
    panels, requests = [each.panel.id for each in (ann, bob, cat)], Requests(club)
    await play(cat, ann, bob)
    assert [(each.method, each.path) for each in requests.made()] == [
        ("PATCH", f"/channels/{club.channel.id}/messages/{club.table.id}")
    ]
    assert [each.panel.id for each in (ann, bob, cat)] == panels
    assert all(each.panel.content == "Your turn in #cards" for each in (ann, bob, cat))


@pytest.mark.parametrize("by_dm", [True, False], ids=["by DM", "in the channel"])
async def test_only_someone_who_has_not_moved_is_notified_and_only_once(club, ann, bob, cat, by_dm):
    await dealt(club, ann, bob, cat, in_channel=[] if by_dm else [ann, bob, cat])
    await play(ann, bob, cat)
    requests = Requests(club)
    await play(ann)
    await bob.tap("Draw")
    await seconds(club, 24)
    assert requests.rings(cat) == 0
    await seconds(club, 4)
    assert requests.rings(cat) == 1
    await club.restart()
    await seconds(club, 150)
    assert [requests.rings(each) for each in (ann, bob, cat)] == [0, 0, 1]


async def test_someone_whose_command_closes_the_lap_is_notified_if_they_then_leave(club, ann, bob):
    await dealt(club, ann, bob, game=lap(JUNK, JUNK))
    await play(ann)
    await bob.run_in_dm("draw")
    await bob.run_in_dm("discard", card="R1")
    requests = Requests(club)
    await seconds(club, 32)
    assert requests.rings(bob) == 1


async def test_one_mention_names_those_still_to_play(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, in_channel=[ann, bob])
    [first] = mentions(club)
    assert first.content == f"Your turn, <@{ann.id}> <@{bob.id}>."
    await play(ann)
    assert [(m.id, m.content) for m in mentions(club)] == [(first.id, f"Your turn, <@{bob.id}>.")]
    await play(bob)
    assert mentions(club) == []


async def test_over_days_everyone_is_notified_as_a_lap_opens(club, ann, bob, cat):
    await club.wait(minutes=UNTIL_NOON)
    await dealt(club, ann, bob, cat, in_channel=[cat], timer="24h")
    await play(ann, cat)
    requests = Requests(club)
    await play(bob)
    await seconds(club, 60)
    assert [requests.rings(each) for each in (ann, bob, cat)] == [1, 1, 1]


async def test_someone_whose_panel_can_no_longer_change_is_notified_at_once(club, ann, bob):
    await dealt(club, ann, bob, game=lap(JUNK, JUNK), timer="off")
    await play(ann)
    await club.wait(minutes=15)
    requests = Requests(club)
    await play(bob)
    assert (requests.rings(ann), requests.rings(bob)) == (1, 0)
    assert [panel.content for panel in ann.panels] == ["Your turn in #cards"]


async def test_a_new_deal_rings_nobody_who_is_at_their_panel(club, ann, bob):
    await dealt(club, ann, bob, game=lap("R5", JUNK, laid={0: ["R5 B5 W"]}))
    await play(bob)
    requests = Requests(club)
    await ann.tap("Draw")
    await ann.tap("Go out")
    await seconds(club, 5)
    assert all("Round 1 is over" in words_of(each.panel) for each in (ann, bob))
    await ann.tap("Draw")
    assert (requests.rings(ann), requests.rings(bob)) == (0, 0)
    await seconds(club, 30)
    assert (requests.rings(ann), requests.rings(bob)) == (0, 1)


async def test_one_timer_serves_the_lap_and_only_the_late_are_played_for(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, timer="1m")
    await cat.tap("Draw")
    await seconds(club, 30)
    await play(ann)
    await seconds(club, 23)
    assert (await club.game()).turn == 1
    await seconds(club, 3)
    assert [club.movers(seat) for seat in range(3)] == [
        ["person"] * 2,
        ["timeout"] * 2,
        ["person", "timeout"],
    ]
    assert (await club.game()).turn == 2
    assert "For you, **🤖 A computer** discarded" in words_of(cat.panel)
    assert "For you" not in words_of(ann.panel)


async def test_the_warning_rings_only_the_late_who_want_reminders(club, ann, bob, cat):
    await cat.tap("No reminders", (await cat.run("settings")).response.message)
    await dealt(club, ann, bob, cat, timer="1m")
    await play(ann)
    requests = Requests(club)
    await seconds(club, 45)
    assert [requests.rings(each) for each in (ann, bob, cat)] == [0, 1, 0]


async def test_nobody_is_timed_out_while_one_of_the_lap_cannot_be_told(club, ann, bob, caplog):
    await club.lobby(ann, bob, timer="1m", turns="at-once")
    club.fail("POST", f"/channels/{bob.user.dm_channel.id}/messages", code=0, status=429)
    await club.start(lap(JUNK, JUNK), ann)
    await club.wait(minutes=2)
    assert club.movers(seat=1) == []
    caplog.clear()


async def test_an_outage_in_mid_lap_costs_nobody_their_turn(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, timer="1m")
    await play(ann)
    await bob.tap("Draw")
    await killed(club, minutes=10)
    await seconds(club, 5)
    await bob.tap("R1")
    await play(cat)
    assert [club.movers(seat) for seat in range(3)] == [["person"] * 2] * 3
    assert [panel.content for panel in ann.panels] == ["Your turn in #cards"]


async def test_computers_and_stand_ins_have_finished_before_anyone_could(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, game=lap(*[JUNK] * 5))
    club.query("UPDATE occupants SET timeouts = 2 WHERE seat = 2")
    await play(ann, bob)
    await ann.tap("Draw")
    await ann.tap("B2")
    await bob.tap("Draw")
    await bob.tap("B2")
    await seconds(club, 0.1)
    game = await club.game()
    assert (game.turn, sorted(game.seats_done)) == (3, [2, 3, 4])


async def test_the_table_shows_who_has_finished_when_it_is_drawn_anyway(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, game=lap(*[JUNK] * 4))
    await play(ann, cat)
    assert "played" not in words_of(club.table)
    await club.wait(minutes=4)  # the warning
    assert "✓ **Ann** and **Cat** have played." in words_of(club.table)


async def test_a_partners_turn_ends_both_their_alerts(club, ann, bob, cat):
    dan = club.person("Dan")
    await club.lobby(ann, bob, cat, dan, turns="at-once")
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await club.start(lap(JUNK, JUNK, rules=house(teams="on")), ann)
    await seconds(club, 3)
    await play(ann)
    assert bob.panel.content.startswith("Waiting for **Cat & Dan** in #cards")
    await play(cat)
    assert {each.panel.content for each in (ann, bob, cat, dan)} == {"Your turn in #cards"}


async def test_ten_people_who_tap_twice_at_the_same_instant_each_move_once(club):
    people = [club.person(f"Player{seat}") for seat in range(10)]
    await dealt(club, *people, game=lap(*[JUNK] * 10, deck="Y1 " * 30))
    await seconds(club, 50)  # in which the last five DMs are opened

    for label in ("Draw", "R1"):
        taps = [(person, buttons(person.panel)[label], person.panel) for person in people]
        await asyncio.gather(*(person.press(*tap) for person, *tap in taps * 2))
    await seconds(club, 2)
    game = await club.game()
    assert (game.turn, len(game.seats_to_play)) == (2, 10)
    assert [club.movers(seat) for seat in range(10)] == [["person"] * 2] * 10
    assert all("Draw" in buttons(person.panel) for person in people)


async def test_a_lap_that_closed_just_before_a_kill_is_shown_once_after_it(club, ann, bob, cat):
    await dealt(club, ann, bob, cat)
    await play(ann, bob)
    await cat.tap("Draw")
    club.env.bot.events.table_changed.listeners.clear()  # it dies before anyone else is told
    await cat.tap("R1")
    assert ann.panel.content.startswith("Waiting")
    requests = Requests(club)
    await killed(club, minutes=1)
    await seconds(club, 40)
    assert (await club.game()).turn == 2
    assert [requests.rings(each) for each in (ann, bob, cat)] == [1, 1, 1]
    assert [[panel.content for panel in each.panels] for each in (ann, bob, cat)] == [
        ["Your turn in #cards"]
    ] * 3


async def test_someone_whose_dms_close_in_mid_lap_is_added_to_the_mention(
    club, ann, bob, cat, caplog
):
    await club.wait(minutes=UNTIL_NOON)
    await dealt(club, ann, bob, cat, in_channel=[ann], timer="24h")
    await play(ann, bob)
    club.fail("POST", f"/channels/{bob.user.dm_channel.id}/messages", code=0, status=500)
    await play(cat)
    club.recover()
    bob.close_dms()
    requests = Requests(club)
    await club.wait(minutes=60)
    [mention] = mentions(club)
    assert mention.content.startswith(f"Your turn, <@{ann.id}> <@{bob.id}>.")
    assert (requests.rings(ann), requests.rings(bob)) == (0, 2)  # one is the DM that was refused
    caplog.clear()


async def test_a_mention_rings_at_once_only_those_who_are_not_at_a_panel(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, in_channel=[ann, bob], timer="off")
    await play(ann, cat)
    await club.wait(minutes=15)
    await bob.tap("My hand", club.table)
    requests = Requests(club)
    await play(bob)
    assert (requests.rings(ann), requests.rings(bob)) == (1, 0)
    await seconds(club, 90)
    assert (requests.rings(ann), requests.rings(bob)) == (1, 1)


async def test_a_reminder_for_others_leaves_a_players_panel_where_it_is(club, ann, bob, cat):
    await cat.tap("No reminders", (await cat.run("settings")).response.message)
    await dealt(club, ann, bob, cat, timer="1m")
    await cat.tap("Draw")
    panel = cat.panel.id
    await seconds(club, 45)
    assert cat.panel.id == panel
    await seconds(club, 20)
    assert club.movers(seat=2) == ["person", "timeout"]


async def test_when_all_miss_the_timer_all_are_away(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, timer="1m")
    await club.wait(minutes=3)
    assert "Everyone is away" in club.table.content
    assert "now the host" not in words_of(club.table)


async def test_over_days_the_table_shows_each_finish(club, ann, bob, cat):
    await dealt(club, ann, bob, cat, timer="24h")
    await play(ann)
    assert "✓ **Ann** has played." in words_of(club.table)


@pytest.mark.parametrize("comes_back", [True, False])
async def test_over_days_a_stand_in_goes_last(club, ann, bob, cat, comes_back):
    await dealt(club, ann, bob, cat, timer="24h")
    club.query("UPDATE occupants SET timeouts = 2 WHERE seat = 2")
    await club.restart()
    await play(ann)
    assert ann.panel.content == "Waiting for **Bob** in #cards"
    if comes_back:
        await cat.tap("I’m back")
        await play(cat)
    await play(bob)
    assert (await club.game()).turn == 2
    assert set(club.movers(seat=2)) == {"person" if comes_back else "computer"}
