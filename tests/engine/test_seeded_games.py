from collections import Counter

import pytest

from bot.engine.rounds import new_game
from bot.engine.rules import EDITIONS, MAX_SEATS, MIN_SEATS
from bot.store import snapshots
from tests.support.positions import after, greedy_move

MOVE_CAP = 5000


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seats", range(MIN_SEATS, MAX_SEATS + 1))
def test_a_game_conserves_its_cards_reloads_at_every_move_and_finishes(edition, seats):
    game = new_game(EDITIONS[edition], seats, f"{edition} {seats}")
    deck = Counter(game.rules.deck(seats))
    for _ in range(MOVE_CAP):
        places = [
            game.deck,
            game.discards,
            *(s.hand for s in game.seats),
            *(g.cards for g in game.groups),
        ]
        assert Counter(card for place in places for card in place) == deck
        reloaded = snapshots.decode(snapshots.encode(game))
        assert reloaded == game
        if game.places:
            break
        game = after(reloaded, greedy_move(reloaded))
    assert 1 in game.places
