from bot.engine.editions import EDITIONS
from bot.engine.extras import Chosen
from bot.engine.moves import Choose, Draw, Source
from bot.engine.phases import Goal
from bot.engine.play import new_game, seat_view
from bot.engine.refusal import Reason
from tests.support.positions import JUNK, after, cards, discard, phase_of, position, refused

TWIST = EDITIONS["twist"]
SETS = ["R5 B5 W"]


def on_track(hand="R1", spaces=(1, 1, 1), discards="G1|G2 B2|G3", **state):
    others = (JUNK,) * (len(spaces) - 1)
    return position(hand, others=others, phase=spaces, discards=discards, rules=TWIST, **state)


def spaces(game):
    return [seat.completed + 1 for seat in game.seats]


def ending(**state):
    """Seat 0 is about to go out, seat 1 has laid and seat 2 has not."""
    return on_track(laid=SETS, theirs=SETS, drawn=True, **state)


def test_pawns_move_three_two_and_one():
    assert spaces(after(ending(spaces=(2, 5, 9)), discard("R1"))) == [5, 7, 10]


def test_a_twist_card_pays_six_and_four_and_costs_one():
    game = ending(spaces=(4, 4, 4))
    for seat in range(3):
        game = game.with_extra(seat, Chosen(Goal(0, TWIST.twist_cards[seat])))
    assert spaces(after(game, discard("R1"))) == [10, 8, 3]


def test_on_a_twist_space_the_choice_comes_before_the_deal():
    game = after(ending(spaces=(1, 2, 1)), discard("R1"))
    assert (game.to_play, game.hand, game.piles) == (1, (), ())
    assert seat_view(game, 1).offers == (Choose(2), Choose(3), Choose(0))
    game = after(game, Choose(3), Choose(0))
    assert seat_view(game, 0).me.goal.phase in TWIST.twist_cards
    assert [phase_of(game, seat) for seat in range(3)] == [0, 3, 1]
    assert (len(game.hand), [len(pile) for pile in game.piles]) == (10, [1, 1, 1])


def test_ten_players_draw_ten_different_twist_cards():
    game = after(on_track(spaces=(1,) + (3,) * 9, laid=SETS, drawn=True), discard("R1"))
    game = after(game, *[Choose(0)] * 10)
    assert {seat.goal.phase for seat in seat_view(game, 0).board.seats} == set(TWIST.twist_cards)


def test_a_pawn_stops_at_the_last_space_and_wins_only_by_laying_there():
    game = after(ending(spaces=(18, 18, 20)), discard("R1"))
    assert (spaces(game), game.places) == ([20, 20, 20], ())
    game = ending(spaces=(17, 20, 20), scores=(0, 500, 0))
    assert after(game, discard("R1")).places == (2, 1, 3)


def test_any_pile_is_drawn_from_and_discarded_to():
    game = after(on_track("R1 R2"), Draw(Source.DISCARD, 1), discard("R1", pile=2))
    assert game.piles == (cards("G1"), cards("B2"), cards("G3 R1"))


def test_whoever_empties_a_pile_discards_there_unless_they_play_a_skip():
    game = after(on_track("R1 S"), Draw(Source.DISCARD, 2))
    with refused(Reason.REFILL_PILE):
        after(game, discard("R1", pile=0))
    game = after(game, discard("S", 1))
    assert (game.piles, game.to_play) == ((cards("G1"), cards("B2 G2"), ()), 2)
    assert after(game, Draw(), discard("R1", pile=0)).piles[2] == ()


def test_a_reshuffle_leaves_each_pile_its_top_card():
    game = after(on_track(deck="", discards="G1 R1|G2 R2|G3"), Draw())
    assert game.piles == (cards("G1"), cards("G2"), cards("G3"))
    assert sorted([*game.deck, game.drawn]) == ["R1", "R2"]


def test_a_skip_turned_up_at_the_deal_is_replaced():
    games = [new_game(TWIST, 2, str(seed)) for seed in range(60)]
    assert all("S" not in pile for game in games for pile in game.piles)
    assert any(len(game.deck) < 108 - 20 - 3 for game in games)
