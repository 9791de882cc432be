"""Each award from a prepared game, and none on its near miss."""

import pytest
from msgspec.structs import replace

from bot.engine.tally import Tally
from bot.highlights.awards import Award, Feat, awards
from bot.model.people import Name
from bot.model.results import PlayedBy
from bot.text import awards as text
from tests.support.histories import NAMES, history, seen_at_its_end
from tests.support.positions import JUNK, cards, position, rolled

PLAIN = Tally(turns=5, laid_on=3, skips_played=0, skips_suffered=0)


def ended(results):
    last = results[-1].seats
    game = position(
        others=(JUNK,) * (len(last) - 1),
        phase=tuple(own.completed + 1 for own in last),
        scores=[own.score for own in last],
        results=results,
    )
    return seen_at_its_end(game)


def level(*firsts, out=None, others=PLAIN):
    """Rounds that two seats both lay, with these fields in the first seat's results."""
    results = history(*(f"{number}+ {number}+" for number in range(1, len(firsts) + 1)))
    return tuple(
        replace(
            result,
            first_out=out,
            seats=(
                replace(result.seats[0], **{"tally": PLAIN, **fields}),
                replace(result.seats[1], tally=others),
            ),
        )
        for result, fields in zip(results, firsts, strict=True)
    )


def tallied(**counts):
    return {"tally": replace(PLAIN, **counts)}


@pytest.mark.parametrize(
    ("feat", "each", "times"),
    [
        (Feat.SKIPS_SUFFERED, tallied(skips_suffered=1), 3),
        (Feat.SKIPS_PLAYED, tallied(skips_played=1), 3),
        (Feat.OFF_THE_DEAL, tallied(laid_on=1), 2),
        (Feat.WILDS_LEFT, {"left": cards("W R1")}, 3),
    ],
)
def test_a_count_earns_an_award_from_its_threshold(feat, each, times):
    assert awards(ended(level(*[each] * times, {}))) == [Award(feat, 0, times)]
    assert awards(ended(level(*[each] * (times - 1), {}, {}))) == []


def test_going_out_often_or_in_one_turn():
    at_once = tallied(laid_on=5)
    assert awards(ended(level(at_once, at_once, {}, out=0))) == [Award(Feat.OUT_IN_ONE_TURN, 0, 2)]
    assert awards(ended(level(at_once, {}, {}, out=0))) == [Award(Feat.WENT_OUT, 0, 3)]
    assert awards(ended(level(at_once, at_once, {}))) == []


def test_a_tie_or_a_round_stored_without_tallies_gives_no_award():
    skipped = tallied(skips_suffered=2)
    assert awards(ended(level(*[skipped] * 3, others=skipped["tally"]))) == []
    assert awards(ended(level(skipped, skipped, {"tally": None}))) == []


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [
        ("1+9 1+ 1+5, 2+9 2+ 2+5, 3+ 3+50 3+50", [Award(Feat.CLIMBED, 0, 2)]),
        ("1+9 1+ 1+5, 2+ 2+20 2+20, 3+ 3+ 3+", []),
        ("1- 1+, 1- 2+, 1+ 3-, 2+ 3-, 3+ 3-", [Award(Feat.CAUGHT_UP, 0, 2)]),
        ("1- 1+, 1+ 2-, 2+ 2-", []),
        ("1- 1-, 1- 1-, 1- 1+, 1+ 2+", [Award(Feat.PERSISTED, 0, 4)]),
        ("1- 1-, 1- 1-, 1- 1+, 1- 2+", []),
        ("1+ 1+, 2+ 2-, 3+ 2+, 4+ 3+", [Award(Feat.NEVER_MISSED, 0, 4)]),
        ("1+ 1+, 2+ 2-, 3+ 2+", []),
    ],
)
def test_the_course_of_the_game_earns_awards(rounds, expected):
    assert awards(ended(history(*rounds.split(",")))) == expected


def test_points_are_a_feat_only_in_dice():
    results = history("1+30 1+20", "2+30 2+61", "3+30 3+5")
    table = seen_at_its_end(rolled("", rolls=0, phase=4, scores=(90, 86), results=results))
    assert awards(table) == [Award(Feat.BEST_ROLL, 1, 61)]
    assert awards(ended(results)) == []


@pytest.mark.parametrize(
    ("rounds", "finished_in", "best"),
    [
        ("8+50 1+20, 9+30 2+45, 10+75 3+5", 3, Award(Feat.BEST_ROLL, 0, 50)),
        ("8+50 1+20, 9+30 2+45, 10+75 3+5", 2, Award(Feat.BEST_ROLL, 0, 75)),
        ("3+95 1+20, 4+96 2+45, 5+100 3+5", 0, Award(Feat.BEST_ROLL, 0, 96)),
    ],
)
def test_the_best_roll_leaves_out_any_bonus(rounds, finished_in, best):
    game = rolled("", rolls=0, results=history(*rounds.split(",")), finished_in=finished_in)
    assert awards(seen_at_its_end(game)) == [best]


@pytest.mark.parametrize(
    "unearned",
    [{"played_by": PlayedBy.STAND_IN}, {"played_by": PlayedBy.GUEST}, {"rounds_of_others": (2,)}],
)
def test_nobody_gets_an_award_for_what_another_did_in_their_seat(unearned):
    table = ended(level({}, {}, {}, out=0))
    assert awards(table) == [Award(Feat.WENT_OUT, 0, 3)]
    first, second = table.outcome.placings
    outcome = replace(table.outcome, placings=(replace(first, **unearned), second))
    assert awards(replace(table, outcome=outcome)) == []


def test_a_seat_gets_one_award_and_people_come_before_computers():
    busy = tallied(skips_suffered=1, skips_played=2)
    table = ended(level(busy, busy, busy, out=1))
    assert text.alt(table) == [
        "Most wanted: Ann. Was skipped 3 times.",
        "The finisher: Bob. Went out 3 times.",
    ]
    table = replace(table, names=(Name("Abacus", computer=True), NAMES[1]))
    assert [award.seat for award in awards(table)] == [1, 0]
