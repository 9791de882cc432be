from bot.engine.cards import Card
from bot.engine.editions import EDITIONS
from bot.engine.extras import Chosen, Finished, SavePile
from bot.engine.moves import Choose, Draw, Save, Source, TakeSaved
from bot.engine.phases import Goal
from bot.engine.play import new_game, seat_view
from bot.engine.refusal import Reason
from tests.support.positions import after, cards, discard, lay, position, refused

MASTERS = EDITIONS["masters"]


def declared(hand, saved="", **state):
    game = position(hand, rules=MASTERS, **state).with_extra(0, SavePile(cards(saved)))
    for seat in game.playing:
        game = game.with_extra(seat, Chosen(Goal(1, MASTERS.phases[0])))
    return game


def test_nobody_draws_before_declaring_an_unfinished_phase():
    game = position(rules=MASTERS).with_extra(0, Finished((3,)))
    with refused(Reason.CHOOSE_FIRST):
        after(game, Draw())
    with refused(Reason.NOT_A_CHOICE):
        after(game, Choose(3))
    with refused(Reason.NOTHING_TO_CHOOSE):
        after(game, Choose(1), Choose(1), Choose(2))


def test_a_last_phase_needs_no_declaring_and_wins():
    game = position("R1 R2 R4 R6 R7 R9 R9 R12", drawn=True, phase=(10, 1), rules=MASTERS)
    game = game.with_extra(0, Finished((1, 2, 3, 4, 5, 6, 7, 9, 10)))
    assert after(game, lay("R1 R2 R4 R6 R7 R9 R9 R12")).places == (1, 2)


def test_a_turned_up_skip_costs_the_first_turn_and_not_the_declaration():
    deals = (new_game(MASTERS, 3, str(seed)) for seed in range(999))
    game = next(each for each in deals if each.piles == (("S",),))
    assert game.to_play == game.left_of(game.dealer)
    assert after(game, *[Choose(1)] * 3).to_play == game.left_of(game.to_play)


def test_a_card_is_saved_once_a_round_and_taken_in_place_of_a_draw():
    game = after(declared("W R1 R2", drawn=True), Save(Card("W")), Draw(), discard("Y1"))
    assert (seat_view(game, 1).board.seats[0].saved, seat_view(game, 1).saved) == (1, ())
    game = after(game, TakeSaved(Card("W")))
    assert (game.hand, game.drawn) == (cards("R1 R2 W"), "W")
    with refused(Reason.ALREADY_SAVED):
        after(game, Save(Card("R1")))


def test_at_most_three_are_saved():
    with refused(Reason.SAVES_FULL):
        after(declared("R1 R2", saved="W W S", drawn=True), Save(Card("R1")))


def test_saving_the_last_card_goes_out_and_saved_cards_stay_out_of_the_shuffle_and_the_score():
    game = after(declared("W", saved="S S", laid=["R5 B5 G5"], drawn=True), Save(Card("W")))
    assert (game.results[0].went_out, game.seats[0].score) == ((0,), 0)
    assert seat_view(game, 0).saved == cards("S S W")
    dealt = [*game.deck, *game.piles[0], *game.seats[0].hand, *game.seats[1].hand]
    assert (dealt.count("S"), dealt.count("W")) == (0, 7)


def test_an_empty_discard_pile_cannot_be_drawn_from():
    game = after(declared("R1 R2"), Draw(Source.DISCARD), Save(Card("R1")))
    with refused(Reason.EMPTY_PILE):
        after(game, Draw(Source.DISCARD))
