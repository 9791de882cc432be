from collections import Counter

import pytest
from msgspec.structs import replace

from bot.engine.amendments import AddSeat
from bot.engine.editions import EDITIONS
from bot.engine.moves import Draw, Source
from bot.engine.play import amend, new_game
from bot.engine.refusal import Reason
from bot.engine.rules import CLASSIC
from tests.support.positions import (
    JUNK,
    after,
    cards,
    discard,
    hit,
    lay,
    phase_of,
    position,
    refused,
)

DOWN = {"laid": ["R5 B5 W"], "drawn": True}
BOTH_DOWN = {"theirs": ["R2 B2 W"], **DOWN}


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (6, 1), (7, 2), (10, 2)])
def test_the_deck(seats, decks):
    expected = Counter(
        [f"{c}{n}" for c in "RBGY" for n in range(1, 13)] * 2 + ["W"] * 8 + ["S"] * 4
    )
    assert Counter(CLASSIC.deck(seats)) == {card: n * decks for card, n in expected.items()}


def test_the_deal():
    game = new_game(CLASSIC, 4, "no skip turned up")
    assert [len(seat.hand) for seat in game.seats] == [10] * 4
    assert (len(game.piles[0]), len(game.deck)) == (1, 67)
    assert game.to_play == (game.dealer + 1) % 4


def test_anyone_may_deal_first_and_the_deal_moves_left():
    assert {new_game(CLASSIC, 4, str(seed)).dealer for seed in range(40)} == {0, 1, 2, 3}
    game = position("R1", others=(JUNK, JUNK), **DOWN)
    assert (game.dealer, after(game, discard("R1")).dealer) == (2, 0)


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (position("R1", **DOWN), discard("R1")),
        (position("G5", **DOWN), hit("G5", 0)),
        (position("R5 B5 G5 R9 B9 G9", drawn=True), lay("R5 B5 G5", "R9 B9 G9")),
    ],
)
def test_a_player_goes_out_by_discard_hit_or_lay(game, move):
    game = after(game, move)
    assert (game.results[0].went_out, game.round, game.groups) == ((0,), 2, ())


@pytest.mark.parametrize(
    ("left", "cost"), [("R1", 5), ("R9", 5), ("R10", 10), ("S", 15), ("W", 25), ("R12 W", 35)]
)
def test_cards_left_are_added_to_the_score(left, cost):
    game = after(position("R1", others=(left,), scores=(40, 40), **DOWN), discard("R1"))
    assert [seat.score for seat in game.seats] == [40, 40 + cost]


def test_those_who_laid_move_on_and_the_rest_repeat():
    game = after(position("R1", others=(JUNK, JUNK), phase=3, **BOTH_DOWN), discard("R1"))
    assert [phase_of(game, seat) for seat in range(3)] == [4, 4, 3]


def test_an_empty_deck_is_refilled_from_all_but_the_top_discard():
    game = after(position("R1", deck="", discards="G1 G2 G3 G4"), Draw())
    assert game.piles[0] == cards("G1")
    assert sorted([*game.deck, game.drawn]) == ["G2", "G3", "G4"]


def test_the_deck_is_refilled_only_when_someone_draws_from_it():
    assert after(position(deck="", discards="G1 G2 G3"), Draw(Source.DISCARD)).reshuffles == 0


@pytest.mark.parametrize(
    ("state", "stalemate"),
    [
        ({"discards": "G1 G2", "reshuffles": 1}, False),
        ({"discards": "G1 G2", "reshuffles": 2}, True),
        ({"discards": "G1"}, True),
    ],
)
def test_a_third_empty_deck_or_nothing_to_shuffle_is_a_stalemate(state, stalemate):
    assert bool(after(position(deck="", **state), Draw()).results) == stalemate


def test_five_circuits_of_discards_are_a_stalemate_in_which_everyone_counts():
    turn = (Draw(Source.DISCARD), discard("G12"))
    game = after(position("R1", others=("W",), laid=["R5 B5 W"]), *turn * 9)
    assert after(game, Draw(), discard("W"), *turn[:1]).results == ()
    game = after(game, *turn)
    assert game.results[0].went_out == ()
    assert [(seat.score, seat.completed) for seat in game.seats] == [(5, 1), (25, 0)]


def test_laying_the_last_phase_wins_without_going_out_and_whatever_the_score():
    game = after(position("R1", phase=(9, 10), scores=(0, 500), **BOTH_DOWN), discard("R1"))
    assert game.places == (2, 1)
    with refused(Reason.GAME_OVER):
        after(game, Draw())


def test_among_finishers_the_lowest_score_wins_and_the_rest_go_by_phases_then_score():
    state = {"others": ("R1",) * 4, "phase": (10, 10, 4, 7, 7), "scores": (90, 50, 0, 200, 100)}
    assert after(position("R1", **state, **BOTH_DOWN), discard("R1")).places == (2, 1, 5, 4, 3)


def tied():
    game = position("R1", others=("R1", JUNK), phase=10, scores=(55, 50, 0), **BOTH_DOWN)
    return after(game, discard("R1"))


def test_a_tie_is_replayed_by_those_players_alone():
    game = tied()
    assert (game.tie_break, game.places) == (True, ())
    assert [len(seat.hand) for seat in game.seats] == [10, 10, 0]
    assert phase_of(game, 0) == phase_of(game, 1) == 10
    assert game.left_of(1) == 0


def test_the_first_out_wins_the_replay_which_is_unscored():
    game = replace(tied().with_seat(1, hand=cards("R1")), to_play=1, drawn=cards("R1")[0])
    game = after(game, discard("R1"))
    assert game.places == (2, 1, 3)
    assert [seat.score for seat in game.seats[:2]] == [55, 55]


def test_a_stalemate_in_the_replay_shares_the_win():
    assert after(replace(tied(), deck=()), Draw()).places == (1, 1, 3)


def test_in_quick_everyone_moves_on():
    game = after(position("R1", rules=EDITIONS["quick"], **DOWN), discard("R1"))
    assert phase_of(game, 1) == 2


@pytest.mark.parametrize(("scores", "places"), [((60, 50), (2, 1)), ((55, 50), (1, 1))])
def test_quick_ends_after_five_rounds_on_the_lowest_score(scores, places):
    game = position("R1", others=("R1",), phase=5, scores=scores, rules=EDITIONS["quick"], **DOWN)
    assert after(game, discard("R1")).places == places


def test_a_late_seat_is_dealt_in_at_the_lowest_phase_and_highest_score():
    game = amend(position("R1", phase=(5, 3), scores=(100, 50), **DOWN), AddSeat())
    assert game.left_of(1) == 0
    late = after(game, discard("R1")).seats[2]
    assert (late.completed, late.score, len(late.hand)) == (2, 115, 10)


def test_a_seventh_seat_brings_the_second_deck_at_the_next_deal():
    game = amend(position("R1", others=(JUNK,) * 5, **DOWN), AddSeat())
    assert len(after(game, discard("R1")).deck) == 216 - 71


def test_a_seat_that_was_never_dealt_in_places_last():
    game = amend(position("R1", phase=10, **DOWN), AddSeat())
    assert after(game, discard("R1")).places == (1, 2, 3)


@pytest.mark.parametrize(("scores", "places"), [((90, 0), (2, 1)), ((65, 0), (1, 1))])
def test_an_agreed_last_round_ranks_by_standing(scores, places):
    game = position("R1", phase=3, scores=scores, last_round=True, **BOTH_DOWN)
    assert after(game, discard("R1")).places == places
    with refused(Reason.NO_NEXT_ROUND):
        amend(game, AddSeat())
