"""The luck and the open hands of games that were played to their end."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from bot.engine.amendments import AddSeat, RemoveSeat, SetLastRound
from bot.engine.cards import WILD
from bot.engine.editions import EDITIONS
from bot.engine.log import SeatMove
from bot.engine.moves import Draw
from bot.engine.play import amend, new_game, own_copy, play
from bot.review import critique as critiques
from bot.review.luck import luck
from bot.review.open_hands import open_turn
from bot.review.turns import rounds_of
from tests.support.positions import greedy_move, house

CARD_EDITIONS = [key for key, rules in EDITIONS.items() if not rules.dice]


@cache
def finished(edition, turns="in-turn", order=0):
    """A game of two rounds, which someone joins and leaves again, and its turns.

    `order` seeds the order in which the seats of a lap move.
    """
    rules, random = house(EDITIONS[edition], turns=turns), Random(order)
    game, log = new_game(rules, 3, "review"), []
    while not game.places:
        amendment = {1: AddSeat(), 4: RemoveSeat()}.get(len(log))
        if game.round == 2 and not game.last_round:
            amendment = SetLastRound()
        if amendment:
            log.append(amendment)
            game = amend(game, amendment)
        seat = random.choice(game.seats_to_play)
        log.append(SeatMove(seat, greedy_move(own_copy(game, seat))))
        game = play(game, *log[-1])
    return game, rounds_of(game, log)


@pytest.mark.parametrize(
    ("edition", "way"),
    [
        *((each, "in-turn") for each in CARD_EDITIONS),
        ("classic", "at-once"),
        ("masters", "at-once"),
    ],
)
def test_each_round_goes_from_its_deal_to_the_hands_that_were_counted(edition, way):
    game, rounds = finished(edition, way)
    for whole, result in zip(rounds, game.results, strict=True):
        turns = [open_turn(whole, number) for number in range(len(whole) + 1)]
        assert {turn.board.round for turn in turns} == {result.number}
        assert all(turn.board.events and len(turn.board.seats) == 3 for turn in turns)
        assert [len(hand) for hand in turns[0].hands] == [game.rules.hand_size] * 3
        assert list(map(Counter, turns[-1].hands)) == [Counter(s.left) for s in result.seats]
        assert {turn.player for turn in turns[-3 if way == "at-once" else -1 :]} >= {
            *result.went_out
        }


def test_a_laps_turns_are_replayed_from_the_dealers_left_whoever_was_quickest():
    def replayed(order):
        _, rounds = finished("classic", "at-once", order)
        return [open_turn(rounds[0], number) for number in range(len(rounds[0]) + 1)], luck(rounds)

    (deal, *turns), lucks = replayed(order=0)
    others, other_lucks = replayed(order=1)
    assert [(each.player, each.hands, each.drawn, each.board.events) for each in turns] == [
        (each.player, each.hands, each.drawn, each.board.events) for each in others[1:]
    ]
    assert lucks == other_lucks
    dealer = deal.board.events[0].seat
    assert [turn.player for turn in turns[:3]] == [(dealer + n) % 3 for n in (1, 2, 3)]
    assert all(turn.board.events[0].seat == turn.player for turn in turns)


def test_wilds_are_those_dealt_and_drawn_against_the_deck_s_share():
    _, rounds = finished("classic")
    moves = [played for whole in rounds for turn in whole for played in turn.moves]
    for own in luck(rounds):
        dealt = [card for whole in rounds for card in open_turn(whole, 0).hands[own.seat]]
        decks = [m.before.deck for m in moves if m.move == Draw() and m.before.to_play == own.seat]
        assert own.wilds == [*dealt, *(deck[-1] for deck in decks)].count(WILD)
        expected = 20 * 8 / 108 + sum(deck.count(WILD) / len(deck) for deck in decks)
        assert own.expected_wilds == pytest.approx(expected)


def test_a_review_that_runs_too_long_stops_and_knows_it(monkeypatch):
    monkeypatch.setattr(critiques, "_MOST_CPU_SECONDS", -1)
    critique = critiques.critique(finished("classic")[1], own=range(1000))
    assert critique.turns > critique.judged == 0
