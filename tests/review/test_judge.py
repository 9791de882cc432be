"""Which moves count as mistakes, and the numbers that say why."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.cards import Card, without
from bot.engine.editions import EDITIONS
from bot.engine.extras import Chosen
from bot.engine.finder import missing
from bot.engine.moves import Draw, Save, Source, Swap, Undo
from bot.engine.phases import Goal
from bot.engine.play import seat_view
from bot.engine.rules import CLASSIC
from bot.review.critique import critique
from bot.review.pricing import turns_added
from bot.review.turns import Played, Turn
from bot.review.views import MistakeKind
from tests.support.positions import after, cards, discard, hit, house, lay, position

NEARLY = "R5 B5 G5 R7 B7 Y1 G2 B10 R11 Y12"  # one 7 short of two sets
READY = "R5 B5 G5 R7 B7 G7 Y1 G2 B10 R11 Y12"
LAID = {"laid": ["R5 B5 G5", "R7 B7 G7"]}
TAKE = Draw(Source.DISCARD)


def declared(game):
    """A game of Masters in which everyone has declared phase 1."""
    for seat in game.playing:
        game = game.with_extra(seat, Chosen(Goal(1, game.rules.phases[0])))
    return game


def judged(game, *moves, own=None):
    """The mistakes in one turn, of which the moves numbered in `own` (or all) are the player's."""
    played = []
    for move in moves:
        played.append(Played(game, 0, move, game := after(game, move)))
    own = range(1, len(moves) + 1) if own is None else own
    return [each.mistake for each in critique([(Turn(1, tuple(played)),)], own).findings]


def test_breaking_a_set_is_found():
    [mistake] = judged(position(f"{NEARLY} R3", drawn=True), discard("R5"))
    assert mistake.kind is MistakeKind.BROKE_THE_HAND
    assert (mistake.made.outlook.short, mistake.better.outlook.short) == (2, 1)


def test_breaking_a_pair_is_found_though_more_cards_then_help():
    game = position("R2 Y2 Y4 R5 B5 B5 Y7 R8 R10 B11 G12", drawn=True)
    [mistake] = judged(game, discard("R2"))
    assert mistake.kind is MistakeKind.BROKE_THE_HAND
    assert mistake.made.outlook.helping > 3 * mistake.better.outlook.helping


@pytest.mark.parametrize("phase", range(1, 11))
def test_every_discard_that_sets_a_dealt_hand_back_is_found(phase):
    hand = tuple(Random(phase).sample(CLASSIC.deck(2), 11))
    game = position(" ".join(hand), phase=phase, drawn=True)
    shorts = {card: missing(without(hand, [card]), CLASSIC.phases[phase - 1], 12) for card in hand}
    setbacks = [card for card in shorts if shorts[card] > min(shorts.values())]
    assert setbacks
    assert all(judged(game, discard(card)) for card in setbacks)


def test_a_mistake_costs_the_turns_that_it_adds():
    game = position("R5 B5 G5 R7 B7 G7 Y1", drawn=True)
    # Eight Wilds and five 7s are among 101 unseen cards, and only a 7 would be left face up.
    chance = 5 / 102 + (1 - 5 / 102) * 14 / 102
    assert turns_added(seat_view(game, 0), discard("R7"), discard("Y1")) == pytest.approx(
        1 / chance
    )


def test_a_wild_costs_more_than_the_card_that_it_could_replace():
    game = position("R5 B5 G5 W R7 Y1 G2 B10 R11 Y12 R3", phase=7, drawn=True)
    [wild], [five] = judged(game, discard("W")), judged(game, discard("R5"))
    assert wild.cost > five.cost > 1


def test_breaking_a_hand_is_found_when_a_spare_card_could_have_been_saved():
    game = declared(position(f"{NEARLY} R3", drawn=True, rules=EDITIONS["masters"]))
    [mistake] = judged(game, discard("R5"))
    assert (mistake.kind, type(mistake.better.moves[0])) == (MistakeKind.BROKE_THE_HAND, Save)


@pytest.mark.parametrize(
    "game",
    [
        position("R7 Y12 G12", laid=["R3 B4 G5 Y6"], discards="B8"),
        position("Y12 G12", laid=["R3 W G5 Y6"], discards="B4", rules=house(wild_swap="on")),
    ],
    ids=["after a hit", "by a swap"],
)
def test_taking_a_card_that_reaches_the_table_indirectly_is_no_mistake(game):
    assert judged(game, TAKE) == []


def test_going_out_is_missed_even_if_only_a_swap_made_it_possible():
    game = position("B4 R8 Y12", laid=["R3 W G5 Y6"], drawn=True, rules=house(wild_swap="on"))
    [mistake] = judged(game, Swap(Card("B4"), 0, 1), discard("Y12"))
    assert mistake.kind is MistakeKind.MISSED_GOING_OUT


def test_a_lapse_that_a_round_repeats_is_listed_again_while_there_is_room():
    game = position(READY, drawn=True)
    moves = (Played(game, 0, discard("Y12"), after(game, discard("Y12"))),)
    found = critique([(Turn(1, moves), Turn(3, moves))], own={1})
    assert ([each.turn for each in found.findings], found.faulty) == ([1, 3], 2)


def test_a_discard_that_leaves_far_fewer_cards_that_help():
    game = position("R5 B5 G5 R7 B7 R9 B9 Y1 G2 B10 R11", drawn=True)
    [mistake] = judged(game, discard("R9"))
    assert mistake.kind is MistakeKind.NARROWED_THE_HAND
    # Eight Wilds and six 7s; and then six 9s too.
    assert (mistake.made.outlook.helping, mistake.better.outlook.helping) == (14, 20)


def test_passing_the_card_that_makes_the_phase_is_found_even_if_the_deck_gave_a_wild():
    [mistake] = judged(position(NEARLY, discards="G7", deck="W Y2"), Draw())
    assert (mistake.kind, mistake.better.moves) == (MistakeKind.PASSED_A_CARD, (TAKE,))


def test_a_critique_is_the_same_whatever_was_hidden():
    game = position(NEARLY, discards="G7")
    other = replace(game.with_seat(1, hand=cards("W " * 8 + "Y7 Y7")), deck=game.deck[::-1])
    assert judged(game, Draw()) == judged(other, Draw()) != []


def test_taking_a_card_that_does_nothing():
    [mistake] = judged(position(NEARLY, discards="G3"), TAKE)
    assert (mistake.kind, mistake.better.moves) == (MistakeKind.TOOK_A_USELESS_CARD, (Draw(),))


@pytest.mark.parametrize(
    ("game", "lapse"),
    [
        (position(READY, drawn=True), MistakeKind.MISSED_LAY),
        (position("Y5 G2 B10 Y12", drawn=True, **LAID), MistakeKind.MISSED_HIT),
        (position("Y5 Y7 Y12", drawn=True, **LAID), MistakeKind.MISSED_GOING_OUT),
    ],
)
def test_a_missed_lay_hit_or_going_out_counts(game, lapse):
    assert [each.kind for each in judged(game, discard("Y12"))] == [lapse]


def test_a_hit_that_spoils_going_out_is_blamed_on_whoever_made_it():
    game = position("R8 W Y12", laid=["R3 B4 G5 Y6", "R10 B10 G10"], phase=2, drawn=True)
    moves = hit("W", onto=1), discard("Y12")
    [mistake] = judged(game, *moves)
    assert (mistake.kind, mistake.view.hand) == (MistakeKind.MISSED_GOING_OUT, game.hand)
    assert judged(game, *moves, own={2}) == []


def test_a_lay_that_was_taken_back_is_a_missed_lay():
    moves = lay("R5 B5 G5", "R7 B7 G7"), Undo(), discard("Y12")
    assert [each.kind for each in judged(position(READY, drawn=True), *moves)] == [
        MistakeKind.MISSED_LAY
    ]


@pytest.mark.parametrize("card", ["Y1", "G2", "R3", "B10", "R11", "Y12"])
def test_one_spare_card_is_as_good_a_discard_as_another(card):
    assert judged(position(f"{NEARLY} R3", drawn=True), discard(card)) == []


def test_shedding_a_wild_as_a_rival_is_about_to_go_out_is_not_blamed():
    hand = "R5 B5 W R7 Y1 G2 B10 R11 Y12 R3 B4"
    assert judged(position(hand, drawn=True), discard("W")) != []
    assert judged(position(hand, others=["R1 R2"], drawn=True), discard("W")) == []
