from functools import cache
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.amendments import AddSeat
from bot.engine.dice.faces import DICE, best_plan
from bot.engine.editions import EDITIONS
from bot.engine.groups import blanks
from bot.engine.moves import Roll, Stop
from bot.engine.phases import CLASSIC_PHASES, Kind
from bot.engine.play import amend, new_game
from bot.engine.refusal import Reason, Unreadable
from bot.parsing.dice import read_dice, write_dice
from tests.support.positions import (
    after,
    refused,
    rolled,
)

SETS = "B1 G3 R2 Y2 G10 R10 Y10 R9 R9 Y9"
TEN = "WR G3 R3 B3 G10 R10 Y10 B10 G10 Y9"
MISS = "B1 B2 R3 R4 R5 R6 R7 B10 Y8 Y10"


def richest_roll(phase):
    """By trying every face of every die in every place, without the game's own scoring."""

    @cache
    def best(die, wants):
        if die == len(DICE):
            return (-999 if wants else 0), ()
        uses = [(0, DICE[die][0], wants)] + [
            (face.number, face, wants[:n] + wants[n + 1 :])
            for face in DICE[die]
            for n, want in enumerate(wants)
            if want.color in (None, face.color) and face.number in (0, want.number or face.number)
        ]
        tries = ((points, face, *best(die + 1, left)) for points, face, left in uses)
        return max(((p + more, (face, *rest)) for p, face, more, rest in tries), key=lambda t: t[0])

    outlines = product(*([(blank, s.size) for blank in blanks(s, 10)] for s in phase))
    wanted = (tuple(b.want(n) for b, size in each for n in range(size)) for each in outlines)
    return max((best(0, wants) for wants in wanted), key=lambda found: found[0])[1]


def test_a_perfect_game_scores_649():
    game = new_game(EDITIONS["dice"], 1, "seed")
    for phase in CLASSIC_PHASES:
        game = after(replace(game, faces=richest_roll(phase), rolls=1), Stop())
    points = [result.seats[0].points for result in game.results]
    assert points == [60, 57, 59, 49, 52 + 40, 54, 60, 56, 60, 62 + 40]
    assert (game.seats[0].score, game.places) == (649, (1,))


def brute_points(faces, phase):
    if not phase:
        return 0
    shape, best = phase[0], None
    for dice in combinations(range(len(faces)), shape.size):
        numbers = [faces[die].number for die in dice if faces[die].number]
        fits = (
            numbers
            and {
                Kind.SET: len(set(numbers)) == 1,
                Kind.RUN: len(set(numbers)) == len(numbers)
                and max(numbers) - min(numbers) < shape.size,
                Kind.COLOR: len({faces[die].color for die in dice}) == 1,
            }[shape.kind]
        )
        others = [face for die, face in enumerate(faces) if die not in dice]
        if fits and (rest := brute_points(others, phase[1:])) is not None:
            best = max(best or 0, sum(numbers) + rest)
    return best


@pytest.mark.parametrize("phase", CLASSIC_PHASES)
def test_scoring_agrees_with_brute_force(phase):
    random, made = Random(1), 0
    for _ in range(60):
        faces = tuple(map(random.choice, DICE))
        for _ in range(random.randint(0, 4)):
            kept = best_plan(faces, phase).dice
            faces = tuple(f if n in kept else random.choice(DICE[n]) for n, f in enumerate(faces))
        plan = best_plan(faces, phase)
        assert (None if plan.missing else plan.points) == brute_points(faces, phase)
        made += not plan.missing
    assert made > 10


def test_a_turn_is_up_to_three_rolls_and_a_kept_die_may_be_rolled_again():
    with refused(Reason.ROLL_FIRST):
        after(new_game(EDITIONS["dice"], 2, "seed"), Stop())
    first = rolled(SETS)
    second = after(first, Roll((4, 5, 6)))
    assert second.faces[4:7] == first.faces[4:7]
    third = after(second, Roll())
    assert third.faces[4:7] != first.faces[4:7]
    with refused(Reason.NO_ROLLS_LEFT):
        after(third, Roll())


def test_a_phase_scores_only_the_dice_that_it_needs_and_a_miss_repeats_it():
    made, missed = after(rolled(SETS), Stop()), after(rolled(MISS), Stop())
    assert (made.seats[0].score, made.seats[0].completed, made.to_play) == (57, 1, 1)
    assert (missed.seats[0].score, missed.seats[0].completed) == (0, 0)


@pytest.mark.parametrize(("wild", "score"), [("WR", 33), ("WY", 0)])
def test_in_phase_8_a_wild_counts_only_in_its_own_color(wild, score):
    game = rolled(f"{wild} B1 R2 R4 R5 R6 R7 B10 R9 B5", phase=8)
    assert after(game, Stop()).seats[0].score == score


@pytest.mark.parametrize(("before", "score"), [(185, 261), (184, 220)])
def test_221_after_phase_5_earns_40(before, score):
    game = rolled("B1 B2 R3 R4 R5 R6 R7 B7 Y8 B5", phase=5, scores=(before, 0))
    assert after(game, Stop()).seats[0].score == score


def stopping(game, *rolls):
    for faces in rolls:
        game = after(replace(game, faces=rolled(faces).faces, rolls=1), Stop())
    return game


def test_after_a_finish_the_others_play_until_they_miss_and_only_that_circuit_has_the_bonus():
    game = stopping(rolled(MISS, phase=(10, 10, 10, 9)), MISS, TEN, TEN, TEN)
    assert (game.playing, game.places) == ([0, 3], ())
    game = stopping(game, TEN, MISS)
    assert [seat.score for seat in game.seats] == [59, 99, 99, 59]
    assert game.places == (3, 1, 1, 3)


def test_alone_a_miss_costs_five_and_the_bonus_needs_a_first_try():
    assert stopping(rolled(MISS, phase=10, seats=1), MISS, TEN).seats[0].score == -5 + 59


def test_a_late_joiner_plays_from_the_next_circuit_level_with_the_last():
    game = stopping(amend(rolled(MISS, phase=(3, 7), scores=(90, 300)), AddSeat()), MISS, MISS)
    assert (game.playing, game.seats[2].completed, game.seats[2].score) == ([0, 1, 2], 2, 90)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("10 10 R10", (4, 5, 6)),
        ("10s, w", (0, 4, 5, 6, 7, 8)),
        ("red wild y9", (0, 9)),
        ("WR 3’s", (0, 1, 2, 3)),
        ("None", ()),
        ("two 10s", (4, 5)),
        ("2 10s", (4, 5)),
        ("keep the tens and threes", (1, 2, 3, 4, 5, 6, 7, 8)),
        ("reds", (0, 2, 5)),
        ("Red", (0, 2, 5)),
        ("RW, 3x10", (0, 4, 5, 6)),
    ],
)
def test_dice_are_named_as_people_type_them(typed, kept):
    faces = rolled(TEN).faces
    assert sorted(faces[die].number for die in read_dice(typed, faces)) == sorted(
        faces[die].number for die in kept
    )
    assert read_dice(write_dice(faces), faces) == tuple(range(10))


@pytest.mark.parametrize("typed", ["9 9", "7s", "blue wild", "R9", "six 10s"])
def test_a_die_that_was_not_rolled_is_refused(typed):
    with refused(Reason.NOT_ROLLED):
        read_dice(typed, rolled(TEN).faces)


@pytest.mark.parametrize(
    ("typed", "reason"), [("3 10s", Unreadable.COUNT_OR_DIE), ("skip", Unreadable.DICE)]
)
def test_unclear_dice_are_refused(typed, reason):
    with refused(reason):
        read_dice(typed, rolled(TEN).faces)
