"""Reading one phase."""

import re

import pytest

from bot.engine.editions import PHASE_LISTS
from bot.engine.phases import Kind, from_notation
from bot.engine.refusal import Refusal, Unreadable
from bot.engine.rules import CLASSIC
from bot.parsing.phase_lists import read_phase_list
from bot.parsing.phases import read_phase
from bot.text import words
from bot.text.refusals import explain
from tests.support.positions import house, refused


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("Round 1: run of 5", "run 5"),
        ("1. **run of 5**", "run 5"),
        ("5 cards of even or odd", "parity 5"),
        ("same color even or odd of 5", "color-parity 5"),
        ("two three-of-a-kinds", "set 3 + set 3"),
        ("6 of all one color", "color 6"),
        ("five cards, all one suit", "color 5"),
        ("a group of 4 + 5 cards in sequence", "set 4 + run 5"),
        ("six consecutive numbers, colors don't matter", "run 6"),
        ("2 sets of 3 (matching numbers)", "set 3 + set 3"),
        ("1 run/5 + 1 set/2", "run 5 + set 2"),
        ("2 color even or odd of 4", "color-parity 4 + color-parity 4"),
        ("6 cards, all odd or all even, in one colour", "color-parity 6"),
        ("a group of 5 in one color", "color 5"),
        ("a pair and 6 cards, all one color", "set 2 + color 6"),
        ("run of 4, one color + a triple", "color-run 4 + set 3"),
        ("2 4-card runs", "run 4 + run 4"),
        ("4-run & 3-set", "run 4 + set 3"),
        ("Set(3), Run(4)", "set 3 + run 4"),
        ("2 even or odd of 3 in one color", "color-parity 3 + color-parity 3"),
        ("2 pair", "set 2 + set 2"),
        ("2x colorrun3", "color-run 3 + color-run 3"),
        ("2 × 4 even/odd of a color", "color-parity 4 + color-parity 4"),
        ("a 5-card straight flush", "color-run 5"),
        ("2 sets of 4 (same number, any color)", "set 4 + set 4"),
    ],
)
def test_a_phase_is_read_the_same_alone_and_in_a_list(typed, means):
    assert (read_phase(typed, CLASSIC),) == read_phase_list(typed, 12) == from_notation(means)


@pytest.mark.parametrize("name", PHASE_LISTS)
def test_a_phase_reads_back_from_its_brief_form(name):
    for phase in house(phases=name).phases:
        assert sorted(map(str, read_phase(words.phase_briefly(phase), CLASSIC))) == sorted(
            map(str, phase)
        )


REFUSED = {
    Unreadable.KIND: [
        "5 evens",
        "1 odd of 6",
        "4 odd cards of one color",
        "color set of 4",
        "7 cards of any color",
        "run of 4 even or odd",
        "3 consecutive pairs",
        "7 cards of 2 colors",
        "2 runs of 4 colors",
        "5 matching cards",
        "2 sets of 3 and 4",
    ],
    Unreadable.PHASE_WORD: [
        "run of 5 with no wilds",
        "4 cards of different colors",
        "7 red cards",
        "a pair of 7s",
        "run often",
        "~~run 5~~",
    ],
    Unreadable.PHASE: [
        "run",
        "a",
        "run of 4 + one color",
        "run of 4, color",
        "0 x run 4",
        "phase 2 + run 4",
    ],
    Unreadable.COUNT_AND_SIZE: ["2 sets", "sets of 3", "1 run", "7 colors", "3 sets x 2", "pairs"],
    Unreadable.ONE_COLOR_OR_ANY: ["any color run of 5", "color run of 5, any color"],
    Unreadable.WHICH_GROUPS: ["run of 3 + run of 4, all one color"],
    Unreadable.BRACKETS: ["2 x (set 3 + run 4)", "(pair, run 3) x2"],
    Unreadable.GROUPS_RUN_TOGETHER: [
        "2-color run of 6",
        "run 3-5",
        "3-5 cards in a row",
        "2 7 of one color",
        "2 a run of 4",
        "3 of a kind pair",
        "4 even or odd 5 of one color",
        "set of 3 or run of 4",
        "2 sets of 3 (three of a kind)",
    ],
}


@pytest.mark.parametrize(
    ("typed", "reason"), [(typed, reason) for reason, texts in REFUSED.items() for typed in texts]
)
def test_what_is_unknown_or_ambiguous_is_refused_for_its_cause(typed, reason):
    with refused(reason):
        read_phase(typed, CLASSIC)


@pytest.mark.parametrize("typed", ["5 evens", "rainbow of 4"])
def test_a_kind_that_does_not_exist_is_answered_with_a_way_to_type_each_that_does(typed):
    with pytest.raises(Refusal) as caught:
        read_phase(typed, CLASSIC)
    said = explain(caught.value)
    assert f"“{typed}”" in said
    examples = re.findall("`(.+?)`", said)
    assert {read_phase(example, CLASSIC)[0].kind for example in examples} == set(Kind)
