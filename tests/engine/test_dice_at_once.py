"""The rules of playing Dice all at once."""

from msgspec.structs import replace

from bot.engine.amendments import AddSeat
from bot.engine.editions import EDITIONS
from bot.engine.moves import Roll, Stop
from bot.engine.play import amend, board, new_game, seat_view
from bot.engine.refusal import Reason
from tests.support.positions import dice_lap, house, refused, stopped_on, turn

DICE = house(EDITIONS["dice"], turns="at-once")
SETS = "B1 G3 R2 Y2 G10 R10 Y10 R9 R9 Y9"
TEN = "WR G3 R3 B3 G10 R10 Y10 B10 G10 Y9"
MISS = "B1 B2 R3 R4 R5 R6 R7 B10 Y8 Y10"


def test_a_lap_is_one_turn_each_in_any_order():
    game = turn(turn(new_game(DICE, 3, "seed"), 2, Roll(), Stop()), 0, Roll(), Roll(), Stop())
    with refused(Reason.TURN_IS_OVER):
        turn(game, 2, Roll())
    assert (game.round, game.seats_to_play) == (1, (1,))
    game = turn(game, 1, Roll(), Stop())
    assert (game.round, game.seats_to_play) == (2, (0, 1, 2))
    assert [own.seat for own in game.results[0].seats] == [0, 1, 2]


def test_each_seat_has_its_own_dice_and_its_own_three_rolls():
    game = turn(turn(new_game(DICE, 2, "seed"), 0, Roll()), 1, Roll())
    assert seat_view(game, 0).board.faces != seat_view(game, 1).board.faces
    game = turn(game, 0, Roll(), Roll())
    assert seat_view(game, 1).board.rolls_left == 2
    with refused(Reason.NO_ROLLS_LEFT):
        turn(game, 0, Roll())


def test_the_next_lap_has_new_rolls():
    first = turn(new_game(DICE, 1, "seed"), 0, Roll())
    second = turn(first, 0, Stop(), Roll())
    assert seat_view(first, 0).board.faces != seat_view(second, 0).board.faces


def test_until_the_lap_closes_only_the_seat_itself_sees_its_dice_and_its_score():
    opened = new_game(DICE, 2, "seed")
    game = turn(opened, 1, Roll(), Stop())
    assert board(game) == replace(board(opened), seats_to_play=(0,), seats_done=(1,))
    assert [len(seat_view(game, seat).board.turns) for seat in (0, 1)] == [0, 1]


def test_a_phase_scores_and_a_miss_repeats_it():
    game = stopped_on(dice_lap(1, 1), MISS, SETS)
    assert [(seat.score, seat.completed) for seat in game.seats] == [(0, 0), (57, 1)]


def test_everyone_who_finishes_in_the_first_such_lap_gets_the_bonus():
    game = stopped_on(dice_lap(10, 10, 10), TEN, MISS, TEN)
    assert [seat.score for seat in stopped_on(game, TEN).seats] == [99, 59, 99]


def test_a_miss_ends_a_seats_game_only_in_a_lap_after_someone_has_finished():
    game = stopped_on(dice_lap(1, 10, 1), MISS, TEN, MISS)
    assert game.seats_to_play == (0, 2)
    game = stopped_on(game, SETS, MISS)
    assert game.seats_to_play == (0,)
    assert stopped_on(game, SETS).places == (2, 1, 3)


def test_a_late_seat_plays_from_the_next_lap():
    game = amend(turn(new_game(DICE, 2, "seed"), 0, Roll(), Stop()), AddSeat())
    with refused(Reason.NOT_YOUR_TURN):
        turn(game, 2, Roll())
    assert turn(game, 1, Roll(), Stop()).seats_to_play == (0, 1, 2)
