from random import Random

import pytest
from msgspec.structs import replace

from bot.computer.levels import PLAYERS
from bot.engine.notation import read_phase
from bot.engine.rounds import new_game
from bot.engine.rules import CLASSIC, EDITIONS
from bot.engine.sight import seat_view
from bot.simulation import interval, play_game
from bot.views.people import Level
from tests.support.positions import after


def redealt(game, random):
    """The same game to the seat that is to play, with every card hidden from it moved."""
    others = [seat for seat in game.playing if seat != game.to_play]
    hidden = [*game.deck, *(card for seat in others for card in game.seats[seat].hand)]
    random.shuffle(hidden)
    for seat in others:
        game = game.with_seat(seat, hand=tuple(hidden.pop() for _ in game.seats[seat].hand))
    return replace(game, deck=tuple(hidden), seed="another")


@pytest.mark.parametrize("level", Level)
def test_changing_hidden_cards_never_changes_a_decision(level):
    game, random = new_game(EDITIONS["quick"], 3, "honest"), Random(0)
    while not game.places:
        move = PLAYERS[level](seat_view(game, game.to_play))
        assert PLAYERS[level](seat_view(redealt(game, random), game.to_play)) == move
        game = after(game, move)


@pytest.mark.parametrize("level", Level)
def test_every_level_lays_any_list_of_groups(level):
    written = ["color 4 + set 4", "color-run 3 + set 2 + set 2", "parity 7", "set 2 x4"]
    rules = replace(CLASSIC, phases=tuple(read_phase(each, CLASSIC) for each in written))
    game = new_game(rules, 3, "any groups")
    for _ in range(2000):
        if not game.places:
            game = after(game, PLAYERS[level](seat_view(game, game.to_play)))
    assert max(seat.completed for seat in game.seats) == len(written)


@pytest.mark.parametrize("levels", [(Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY)])
def test_each_level_beats_the_one_below(levels):
    wins = sum(play_game("classic", levels, "test", number).wins[0] for number in range(40))
    assert interval(wins, 40)[0] > 0.5


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
