import pytest

from tests.support.club import buttons, refusal, words_of
from tests.support.lobby import tap_under_more
from tests.support.positions import (
    cards,
    house,
    position,
)


@pytest.fixture
async def teams(club, ann, bob, cat):
    """Ann and Bob against Cat, in the lobby."""
    await club.lobby(ann, bob)
    await ann.pick("Teams: on", (await ann.run("game rules")).response.message)
    await cat.run("game join")


async def test_people_pair_up_as_they_join_and_can_change_teams(club, teams, ann, bob, cat):
    assert "1. **Ann** · host & **Bob**\n2. **Cat**" in words_of(club.table)
    asked = (await bob.tap("Pick a partner", club.table)).response.message
    assert list(buttons(asked)) == ["Cat", "On my own"]
    late = (await ann.run("game team")).response.message
    await bob.tap("Cat", asked)
    assert "1. **Ann** · host · no partner yet\n2. **Bob** & **Cat**" in words_of(club.table)
    assert "no room" in refusal(await ann.tap("Cat", late))
    await ann.pick("Teams: off", (await ann.run("game rules")).response.message)
    assert "Seats: 3" in words_of(club.table)
    assert "no teams" in refusal(await ann.run("game team"))


async def test_picking_someone_who_has_a_partner_changes_places_with_it(club, ann, bob, cat):
    await club.lobby(ann, bob, cat, club.person("Dan"))
    await tap_under_more(ann, "Play in teams")
    await bob.tap("Cat", (await bob.tap("Pick a partner", club.table)).response.message)
    assert "1. **Ann** · host & **Dan**\n2. **Bob** & **Cat**" in words_of(club.table)


async def test_both_partners_see_the_hand_and_either_moves(club, teams, ann, bob, cat):
    await club.start(position("R1 R2", others=("B9",), rules=house(teams="on")), ann)
    assert all(each.panel.content.startswith("Your turn") for each in (ann, bob))
    assert (ann.hand, bob.hand, cat.hand) == (cards("R1 R2"), cards("R1 R2"), cards("B9"))
    stale = ann.panel
    await bob.tap("Draw")
    await ann.press(buttons(stale)["Draw"], stale)
    await ann.tap("R1")
    assert club.query("SELECT player_id FROM moves ORDER BY number") == [(2,), (1,)]
    assert bob.panel.content.startswith("Waiting for **Cat**")


async def test_a_partner_sees_the_draw_that_the_other_made(club, teams, ann, bob):
    await club.start(position("R1 R2", rules=house(teams="on")), ann)
    await bob.tap("Draw")
    assert ann.hand == cards("R1 Y1 R2")


async def test_both_partners_win_and_a_rematch_keeps_the_teams(club, teams, ann, bob, cat):
    game = position("R1", phase=10, laid=["R5 B5 W"], drawn=True, rules=house(teams="on"))
    await club.start(game, ann)
    await club.restart()
    await bob.run("discard", card="R1")
    assert club.public()[-1].content.startswith("🏆 **Ann & Bob** win in")
    assert club.query("SELECT player_id, place, won FROM results") == [
        (1, 1, 1),
        (2, 1, 1),
        (3, 2, 0),
    ]
    await cat.tap("Rematch", club.public()[-1])
    assert club.query("SELECT seat FROM occupants WHERE game_id = 2") == [(0,), (0,), (1,)]


async def test_a_partner_plays_on_alone_and_no_latecomer_is_shown_the_hand(club, teams, ann, bob):
    await club.start(position(rules=house(teams="on")), ann)
    await ann.run("game leave")
    assert "**Ann** left, and **Bob** has the seat." in words_of(club.table)
    await club.person("Dan").run("game join")
    await bob.take_a_turn()
    assert club.query("SELECT seat FROM occupants WHERE left_round IS NULL") == [(0,), (1,), (2,)]
    assert club.movers() == ["person", "person"]


async def test_one_partner_takes_the_seat_back_for_both(club, teams, ann, bob, cat):
    await club.start(position(rules=house(teams="on")), ann)
    await club.wait(minutes=5.1)
    await cat.take_a_turn()
    await club.wait(minutes=5.1)
    assert "**Ann & Bob** are away" in words_of(club.table)
    await bob.tap("I’m back")
    await cat.take_a_turn()
    assert bob.panel.content.startswith("Your turn")
    assert club.movers() == ["timeout"] * 4


async def test_a_partner_stands_in_for_the_host_and_may_come_back(club, teams, ann, bob):
    await club.start(position(rules=house(teams="on")), ann)
    assert "1 hour" in words_of((await bob.run("game timer", timer="1h")).response)
    await bob.run("game leave")
    await bob.run("game join")
    assert "**Ann & Bob**’s turn" in words_of(club.table)
