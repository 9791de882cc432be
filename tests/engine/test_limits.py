"""The counts that bound a game: seats, cards, reshuffles and rolls."""

import pytest

from bot.engine.editions import EDITIONS
from bot.engine.events import Reshuffled
from bot.engine.moves import Discard, Draw, Roll
from bot.engine.play import new_game, play, seat_view
from tests.support.positions import position


def test_only_dice_can_be_played_alone():
    assert [name for name, rules in EDITIONS.items() if rules.min_seats < 2] == ["dice"]


def test_a_round_is_a_stalemate_when_the_deck_runs_out_a_third_time():
    game, reshuffles = position(deck="", discards="G12 G11"), []
    for _ in range(3):
        game = play(game, game.to_play, Draw())
        if game.round == 1:
            reshuffles.append(sum(isinstance(event, Reshuffled) for event in game.events))
            game = play(game, game.to_play, Discard(game.drawn))
    assert reshuffles == [1, 2]
    assert [result.went_out for result in game.results] == [()]


def test_the_rolls_left_count_down_from_three():
    game = new_game(EDITIONS["dice"], 2, "seed")
    for left in (2, 1, 0):
        game = play(game, 0, Roll())
        assert seat_view(game, 0).board.rolls_left == left


@pytest.mark.parametrize(
    ("edition", "size", "wilds", "skips", "draw_twos"),
    [("classic", 108, 8, 4, 0), ("ultimate", 116, 12, 4, 4), ("expert", 180, 14, 6, 0)],
)
def test_an_editions_deck(edition, size, wilds, skips, draw_twos):
    deck = EDITIONS[edition].deck(seats=2)
    assert (len(deck), *map(deck.count, "WSD")) == (size, wilds, skips, draw_twos)
