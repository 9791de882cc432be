"""The finder against a brute force that shares no code with it, and against published odds."""

import math
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.cards import Card, points, without
from bot.engine.finder import closest, makes, missing
from bot.engine.groups import Want
from bot.engine.hitting import best_hits
from bot.engine.named_lay import as_groups
from bot.engine.phases import CLASSIC_PHASES, Kind, Shape, from_notation
from bot.engine.rules import CLASSIC
from bot.engine.shedding import arrangements
from tests.support.positions import cards, group

HIGHEST = 6  # a small deck makes groups compete for the same cards
FACES = [Card(f"{color}{n}") for color in "RBG" for n in range(1, HIGHEST + 1)]
LAID = [
    *(group(run, Kind.RUN) for run in ("R2 B3", "R3 B4 G5", "R1 B2 G3 R4", "B2 B3 G4 R5 R6")),
    *(group(run, Kind.COLOR_RUN) for run in ("G4 G5", "R1 R2 R3", "B2 B3 B4 B5")),
    group("R1 B1"),
    group("B2 B5", Kind.COLOR),
]
shapes = st.builds(Shape, st.sampled_from(Kind), st.integers(1, 4))
phases = st.lists(shapes, min_size=1, max_size=3).map(tuple)


def hands(most):
    faces = st.sampled_from([*FACES, *cards("W W W S")])
    return st.lists(faces, min_size=most - 3, max_size=most).map(lambda h: tuple(sorted(h)))


def is_group(kind, chosen):
    naturals = [card for card in chosen if card != "W"]
    if not naturals or "S" in naturals:
        return False
    numbers = [int(card[1:]) for card in naturals]
    if "color" in kind and len({card[0] for card in naturals}) > 1:
        return False
    if "run" in kind:
        return len(set(numbers)) == len(numbers) and max(numbers) - min(numbers) < len(chosen)
    if "parity" in kind:
        return len({number % 2 for number in numbers}) == 1
    return kind == "color" or len(set(numbers)) == 1


@cache
def brute_makes(hand, phase):
    return not phase or any(
        is_group(phase[0].kind, chosen) and brute_makes(without(hand, chosen), phase[1:])
        for chosen in set(combinations(hand, phase[0].size))
    )


def brute_left(hand, groups):
    """The least that any order of hits can leave: cards, then points."""
    onward = (
        brute_left(without(hand, [card]), (*groups[:n], each.plus(card, end), *groups[n + 1 :]))
        for card in set(hand)
        for n, each in enumerate(groups)
        for end in each.ends_for(card, HIGHEST)
    )
    return min(onward, default=(len(hand), points(hand)))


@settings(max_examples=600)
@given(hands(10), phases)
def test_makes_agrees_with_brute_force(hand, phase):
    assert makes(hand, phase, HIGHEST) == brute_makes(hand, phase)


@settings(max_examples=200)
@given(hands(7), phases)
def test_missing_is_the_fewest_cards_to_gain(hand, phase):
    """Zero exactly when made, and otherwise one more than after the best single card."""
    short = missing(hand, phase, HIGHEST)
    assert (short == 0) == brute_makes(hand, phase)
    if short:
        assert min(missing((*hand, card), phase, HIGHEST) for card in FACES) == short - 1


@settings(max_examples=200)
@given(hands(8), phases)
def test_what_is_said_to_be_missing_completes_the_phase(hand, phase):
    attempt = closest(hand, phase, HIGHEST)
    assert len(attempt.lacks) == missing(hand, phase, HIGHEST)
    held = [place for each in attempt.groups for place in each if not isinstance(place, Want)]
    assert not Counter(held) - Counter(hand)
    deck = CLASSIC.deck(2)
    for shape, places in zip(phase, attempt.groups, strict=True):
        filled = [next(filter(p.takes, deck)) if isinstance(p, Want) else p for p in places]
        assert len(filled) == shape.size
        assert is_group(shape.kind, filled)


@settings(max_examples=100)
@given(hands(9), st.lists(shapes.filter(lambda s: s.size < 3), min_size=4, max_size=5).map(tuple))
def test_many_small_groups_are_judged_exactly(hand, phase):
    short = missing(hand, phase, HIGHEST)
    assert (short == 0) == brute_makes(hand, phase)
    if short:
        assert min(missing((*hand, card), phase, HIGHEST) for card in FACES) == short - 1


@settings(max_examples=300)
@given(hands(6), st.lists(st.sampled_from(LAID), min_size=1, max_size=3).map(tuple))
def test_the_best_hits_can_be_played_and_leave_the_least_on_any_table(hand, groups):
    grown, left = list(groups), hand
    for hit in best_hits(hand, groups, HIGHEST):
        assert hit.end in grown[hit.onto].ends_for(hit.card, HIGHEST)
        grown[hit.onto], left = grown[hit.onto].plus(hit.card, hit.end), without(left, [hit.card])
    assert (len(left), points(left)) == brute_left(hand, groups)


def test_a_wild_takes_the_last_place_from_the_cheaper_natural():
    run = group("R3 B4 G5 Y6 R7 B8 G9 Y10 R11", Kind.RUN)
    assert {hit.card for hit in best_hits(cards("R2 B12 W W"), (run,), 12)} == {"W", "B12"}


@settings(max_examples=150)
@given(hands(10), st.lists(shapes, min_size=2, max_size=4).map(tuple))
def test_a_phase_that_is_held_can_be_laid_however_few_ways_are_compared(hand, phase):
    ways = arrangements(hand, phase, (), HIGHEST, most=1)
    assert bool(ways) == brute_makes(hand, phase)
    for way in ways:
        assert all(g.satisfies(s, HIGHEST) for g, s in zip(way.groups, phase, strict=True))
        assert not Counter(card for laid in way.groups for card in laid.cards) - Counter(hand)


def test_typed_cards_are_all_used_even_if_no_compared_way_uses_them():
    typed, phase = cards("R1 G9 B1 G3 G1 Y5 Y5"), from_notation("color 2 + set 2 + set 2")[0]
    for most in (3, 400):
        laid = as_groups([typed], phase, 12, most)
        assert sorted(card for each in laid for card in each.cards) == sorted(typed)


def test_a_large_hand_goes_out_over_many_runs():
    table = tuple(group(f"R{n} B{n + 1} G{n + 2} Y{n + 3}") for n in range(1, 10))
    hand = cards("R1 B2 G3 Y3 R4 B5 G5 Y6 R7 B7 G8 Y9 R9 B10 G11 Y12 W W W")
    assert arrangements(hand, CLASSIC_PHASES[1], table, 12)[0].left == ()


@settings(max_examples=150)
@given(hands(5))
def test_the_best_hits_leave_the_least(hand):
    groups = (group("R2 B3", Kind.RUN), group("G4 G5", Kind.COLOR_RUN), group("R1 B1"))
    hits = best_hits(hand, groups, HIGHEST)
    left = without(hand, (hit.card for hit in hits))
    assert (len(left), points(left)) == brute_left(hand, groups)


@settings(max_examples=150)
@given(hands(7), st.lists(shapes, min_size=1, max_size=2).map(tuple))
def test_every_arrangement_is_the_phase_and_the_first_sheds_most(hand, phase):
    table = (group("R2 B3", Kind.RUN),)
    ways = arrangements(hand, phase, table, HIGHEST)
    assert bool(ways) == brute_makes(hand, phase)
    leaves = []
    for way in ways:
        for laid, shape in zip(way.groups, phase, strict=True):
            assert len(laid.cards) >= shape.size
            assert is_group(shape.kind, laid.cards)
        rest = without(hand, (card for laid in way.groups for card in laid.cards))
        leaves.append(brute_left(rest, way.groups + table))
    assert leaves == sorted(leaves)


def test_the_best_arrangement_counts_hits_on_other_groups():
    hand, phase = cards("R4 B5 G6 W Y9 Y1"), (Shape(Kind.RUN, 4),)
    assert arrangements(hand, phase, (group("R9 B9 W"),), 12)[0].left == cards("Y1")
    assert arrangements(cards("R4 B5 G6 W Y2 Y12"), phase, (), 12)[0].groups[0].low == 2


def test_naturals_are_not_spent_greedily():
    assert makes(cards("R12 B12 G12 W W W W"), CLASSIC_PHASES[1], 12)


def test_an_offered_arrangement_reads_back_as_itself():
    random = Random(1)
    offered = 0
    for phase in CLASSIC_PHASES * 5:
        hand = (*random.sample(CLASSIC.deck(2), 8), *cards("W W W"))
        for way in arrangements(hand, phase, (), 12):
            assert as_groups([laid.cards for laid in way.groups], phase, 12) == way.groups
            offered += 1
    assert offered > 100


# Percentages from jrizxos/Monte-Carlo-for-Phase-10, over 5 × 10¹¹ deals.
PUBLISHED = (
    18.275229,
    29.80924,
    5.341861,
    15.568861,
    6.488136,
    1.992557,
    0.332137,
    2.767219,
    3.112314,
    0.3523,
)


@pytest.mark.parametrize(("phase", "percent"), list(zip(CLASSIC_PHASES, PUBLISHED, strict=True)))
def test_the_published_odds_of_being_dealt_a_phase(phase, percent):
    deals, chance, random, deck = 20_000, percent / 100, Random(10), CLASSIC.deck(2)
    made = sum(makes(tuple(random.sample(deck, 10)), phase, 12) for _ in range(deals))
    assert made / deals == pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / deals))
