from random import Random

import pytest
from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine.editions import EDITIONS
from bot.engine.play import new_game, seat_view
from bot.engine.rules import CLASSIC
from bot.model.people import Level
from bot.parsing.phases import read_phase
from bot.simulation import interval, play_game
from tests.support.positions import after
from tests.support.sweep import redealt


@pytest.mark.parametrize("level", Level)
def test_changing_hidden_cards_never_changes_a_decision(level):
    game, random = new_game(EDITIONS["quick"], 3, "honest"), Random(0)
    while not game.places:
        move = advise(seat_view(game, game.to_play), level).move
        assert advise(seat_view(redealt(game, random), game.to_play), level).move == move
        game = after(game, move)


@pytest.mark.parametrize("level", Level)
def test_every_level_lays_any_list_of_groups(level):
    written = ["color 4 + set 4", "color-run 3 + set 2 + set 2", "parity 7", "set 2 x4"]
    rules = replace(CLASSIC, phases=tuple(read_phase(each, CLASSIC) for each in written))
    game = new_game(rules, 3, "any groups")
    for _ in range(2000):
        if not game.places:
            game = after(game, advise(seat_view(game, game.to_play), level).move)
    assert max(seat.completed for seat in game.seats) == len(written)


@pytest.mark.parametrize("levels", [(Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY)])
def test_each_level_beats_the_one_below(levels):
    wins = sum(play_game(CLASSIC, levels, "test", number).wins[0] for number in range(20))
    assert interval(wins, 20)[0] > 0.5


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
