"""What a computer remembers of a round."""

from collections import Counter

from bot.computer.memory import Memory
from bot.engine.cards import WILD, Card
from bot.engine.extras import Offer
from bot.engine.moves import Draw, Source, Swap
from bot.engine.play import new_game, seat_view
from tests.support.positions import after, discard, greedy_move, house, position, turn


def test_the_unseen_cards_are_the_deck_and_what_the_others_were_not_seen_to_take():
    game, laps = new_game(house(turns="at-once"), 6, "memory"), 0
    while game.round < 6:
        this_lap, game = game.turn, after(game, greedy_move(game))
        if game.turn != this_lap:
            memory, laps = Memory(seat_view(game, 0)), laps + 1
            hidden = Counter(game.deck + sum((seat.hand for seat in game.seats[1:]), ()))
            took = Counter(card for seat in range(1, 6) for card in memory.took[seat])
            assert hidden - took <= memory.unseen <= hidden
    assert laps > 10


def test_it_knows_what_a_seat_took_or_turned_down_only_once_the_lap_has_closed():
    game = new_game(house(turns="at-once"), 3, "memory")
    offers = [game.extra(seat, Offer).card for seat in range(3)]
    thrown = [next(card for card in seat.hand if card.is_natural) for seat in game.seats]
    game = turn(game, 1, Draw(Source.DISCARD), discard(thrown[1]))
    game = turn(game, 2, Draw(), discard(thrown[2]))
    assert Memory(seat_view(game, 0)).took == {}
    memory = Memory(seat_view(turn(game, 0, Draw(), discard(thrown[0])), 0))
    assert (memory.took, memory.passed_over[2]) == ({1: [offers[1]]}, [offers[2], thrown[2]])


def test_a_wild_that_a_rival_swapped_for_is_not_among_the_unseen_cards():
    game = position("G5 R1 B2", laid=["R5 B5 W"], drawn=True, rules=house(wild_swap="on"))
    games = (game, after(game, Swap(Card("G5"), onto=0, place=2)))
    assert [Memory(seat_view(each, 1)).unseen[WILD] for each in games] == [7, 7]
