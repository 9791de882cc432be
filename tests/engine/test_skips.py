import pytest

from bot.engine.events import LostTurn
from bot.engine.moves import Draw
from bot.engine.play import new_game
from bot.engine.refusal import Reason
from bot.engine.rules import CLASSIC
from tests.support.positions import JUNK, after, discard, position, refused

THREE = position("S S R1", others=("S R1 R1", JUNK), drawn=True)


def test_the_target_loses_their_next_turn_and_only_that():
    game = after(THREE, discard("S", target=2), Draw(), discard("R1"))
    assert game.to_play == 0
    assert after(game, Draw(), discard("R1"), Draw(), discard("R1")).to_play == 2


def test_a_skip_may_name_nobody():
    game = after(THREE, discard("S"))
    assert game.to_play == 1
    assert not any(seat.skipped for seat in game.seats)


@pytest.mark.parametrize("target", [0, 3])
def test_a_skip_names_another_player(target):
    with refused(Reason.BAD_TARGET):
        after(THREE, discard("S", target))


def test_only_a_skip_names_anyone():
    with refused(Reason.ONLY_SKIPS_TARGET):
        after(THREE, discard("R1", target=1))


def test_one_skip_waits_at_a_time():
    with refused(Reason.ALREADY_SKIPPED):
        after(THREE, discard("S", target=2), Draw(), discard("S", target=2))


def test_with_two_players_the_discarder_plays_again():
    game = after(position("S R1", drawn=True), discard("S", target=1))
    assert (game.to_play, game.drawn) == (0, None)


def test_as_the_last_card_it_goes_out_and_skips_nobody():
    game = after(position("S", laid=["R5 B5 W"], drawn=True), discard("S", target=1))
    assert game.results[0].went_out == (0,)
    assert not any(seat.skipped for seat in game.seats)


def test_a_waiting_skip_does_not_outlast_the_round():
    game = position("R1", others=(JUNK, JUNK), laid=["R5 B5 W"], drawn=True)
    game = after(game.with_seat(2, skipped=True), discard("R1"))
    assert not any(seat.skipped for seat in game.seats)


def test_one_turned_up_costs_the_first_player_their_turn():
    deals = (new_game(CLASSIC, 3, str(seed)) for seed in range(500))
    game = next(each for each in deals if each.piles[0] == ("S",))
    assert game.events[-1] == LostTurn((game.dealer + 1) % 3)
    assert game.to_play == (game.dealer + 2) % 3
