"""A seed gives the deals that it gave in every release, or stored games would not replay."""

from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.moves import Roll
from bot.engine.phases import to_notation
from bot.engine.play import new_game, play
from bot.engine.rules import CLASSIC
from bot.engine.variants import card_referee
from tests.support.positions import cards

SEED = "pinned"


def test_each_round_has_its_own_deal():
    first = new_game(CLASSIC, 3, SEED)
    second = card_referee(CLASSIC).end_round(first, out=())
    assert first.seats[0].hand == cards("R12 R1 G5 G7 B5 W Y12 G5 G2 Y2")
    assert second.seats[0].hand == cards("Y5 G4 Y7 R11 W B7 G11 R7 B5 G10")


def test_a_reshuffle():
    game = replace(new_game(CLASSIC, 3, SEED), reshuffles=1)
    assert game.shuffled(game.seats[0].hand) == cards("Y2 G2 R12 W Y12 G5 G5 B5 G7 R1")


def test_the_cut_for_the_first_dealer():
    dealers = [new_game(CLASSIC, seats, f"cut {seats}").dealer for seats in range(2, 11)]
    assert dealers == [0, 0, 3, 2, 1, 2, 6, 4, 3]


def test_a_roll():
    game = play(new_game(EDITIONS["dice"], 2, SEED), 0, Roll())
    assert (
        " ".join(f"{face.color}{face.number}" for face in game.faces)
        == "G4 B2 R3 Y2 G10 R10 G9 B8 R9 B5"
    )


def test_a_twist_card():
    game = new_game(EDITIONS["twist"], 2, SEED)
    assert to_notation(card_referee(game.rules).chosen_goal(game, 0).phase) == "set 3 + run 6"
