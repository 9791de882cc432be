import pytest
from msgspec.structs import replace

from bot.engine.editions import PHASE_LISTS
from bot.engine.phases import from_notation
from bot.engine.refusal import Refusal, Unreadable
from bot.engine.rules import CLASSIC
from bot.parsing.phase_lists import MAX_LIST_CHARACTERS, MAX_PHASES, read_phase_list
from bot.parsing.phases import MAX_GROUPS
from bot.text import setup, words
from bot.text.refusals import explain
from tests.support.positions import house, refused

THREE = from_notation("set 3 + set 3 / run 7 / color 7")


@pytest.mark.parametrize(
    "typed",
    [
        "set 3 + set 3\nrun 7\ncolor 7",
        "set 3 ×2 / run 7 / color 7",
        "2 sets of 3; 1 run of 7; 7 cards of one colour",
        "1. 2 sets of 3\r\n2. 1 run of 7\r\n\r\n3. 7 cards of 1 color\r\n",
        "Phase 1: Two Sets of Three\nPhase 2 - a run of 7\nPhase 3 7 cards of one color",
        "1) 2 sets of 3 2) 1 run of 7 3) 7 cards of one color",
        "Phase 1: 2 sets of 3 Phase 2: 1 run of 7 Phase 3: 7 cards of one color",
        "1\t2 sets of 3\n2\trun 7\n3 color 7",
        "\ufeff- 2 sets of 3\n• 1 run of 7\n* 7 of one color",
        "1\n4\n8",
        "1, 4, 8",
        "3 of a kind + 3 of a kind / run 7 / 7 same color",
    ],
)
def test_a_list_is_read_as_people_type_it(typed):
    assert read_phase_list(typed, 12) == THREE


def test_a_size_or_a_count_that_equals_its_line_s_number_is_kept():
    typed = "1 run of 7\n2 color runs of 3\n3 even or odd cards\n4 pairs"
    expected = "run 7 / color-run 3 + color-run 3 / parity 3 / set 2 + set 2 + set 2 + set 2"
    assert read_phase_list(typed, 12) == from_notation(expected)
    assert read_phase_list("1-3, 8", 12) == (*CLASSIC.phases[:3], CLASSIC.phases[7])


def test_a_count_is_not_taken_for_a_line_number():
    typed = "1 run of 7\n2 sets of 3\n3 sets of 2\n4 even/odd"
    expected = "run 7 / set 3 + set 3 / set 2 + set 2 + set 2 / parity 4"
    assert read_phase_list(typed, 12) == from_notation(expected)


def test_a_size_that_ends_a_sentence_is_not_the_next_phase_s_number():
    typed = "1. 2 even or odd 4. 2. run 5"
    assert read_phase_list(typed, 12) == from_notation("parity 4 + parity 4 / run 5")


@pytest.mark.parametrize("name", PHASE_LISTS)
def test_a_list_reads_back_as_the_bot_writes_it(name):
    rules = house(phases=name)
    for typed in (setup.numbered_phases(rules), "\n".join(map(words.phase, rules.phases))):
        assert read_phase_list(typed, 12) == rules.phases


def test_the_longest_list_fits_the_form():
    longest = from_notation("+".join(["color-parity 2"] * MAX_GROUPS)) * MAX_PHASES
    assert len(setup.numbered_phases(replace(CLASSIC, phases=longest))) <= MAX_LIST_CHARACTERS


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("run 7\n\nfull house", "**Line 3:** I can’t read “full house”"),
        ("run 7\nrun 8\nrun 13", "**Line 3:** “run 13” can’t be made"),
        ("run 4 + set 1", "**Line 1:** A group needs at least 2"),
        ("6 sets of 2", "**Line 1:** A phase has at most 5 groups"),
        ("run 4\n" * 21, "1 to 20 phases, one a line. That one has 21."),
        (" \n", "That one has 0."),
        ("x" * 2001, "more than 2000 characters"),
    ],
)
def test_a_refusal_names_the_line_or_the_limit(typed, said):
    with pytest.raises(Refusal) as caught:
        read_phase_list(typed, 12)
    assert said in explain(caught.value)


@pytest.mark.parametrize(
    "typed",
    [
        "| 1 | run of 5 | | 2 | set of 4 |",
        "| 1 | run of 5 |\n| 2 | set of 4 |",
        "| Phase | You need |\n|:--|--:|\n| 1 | run of 5 |\n| 2 | set of 4 |",
        "| Phase | You need | |---|---| | 1 | run of 5 | | 2 | set of 4 |",
        "# | Goal\n--- | ---\n1 | run of 5\n2 | set of 4",
        "| **Phase 1** | run of 5 |\n|---|---|\n| **Phase 2** | set of 4 |",
        "| Phases |\n|---|\n| run of 5 |\n| set of 4 |",
        "| run 5 | set 4 |",
        "run 5 | set 4",
        "Round 1: run of 5\nRound 2: set of 4",
        "1. **run of 5**\n2. **set of 4**",
        "**1.** run of 5 **2.** set of 4",
        "Phase 1: a run of 5. Phase 2: a set of 4.",
        "Phase 1: run of 5.Phase 2: set of 4.",
        "Phase 1 run 5 Phase 2 set 4",
        "1. run of 5. 2. set of 4.",
        "1. run 5. 2. set 4.",
        "1. run 5, 2. set 4",
        "1. Phase 1: run of 5\n2. Phase 2: set of 4",
        "1. Phase 1: run of 5 2. Phase 2: set of 4",
        "(1) run of 5 (2) set of 4",
        "1-run 5 2-set 4",
        "1️⃣ run of 5\n2️⃣ set of 4",
        "1 five in a row\n2 four of a kind",
        "1 run of 5\n2 set of 4",
        "1. run 5\nset 4",
        "5-card run\n4-of-a-kind",
        "## Phases:\n```\nrun/5\n---\nset/4\n```",
        "run/5 / set/4",
        "5-run / 4 of a kind",
    ],
)
def test_numbers_tables_and_markup_are_not_part_of_the_phases(typed):
    assert read_phase_list(typed, 12) == from_notation("run 5 / set 4")


@pytest.mark.parametrize(
    "typed", ["1-3 / run 5", "phases 1 to 3; run 5", "1-3\nrun 5", "1, 2, 3 | run 5"]
)
def test_classic_numbers_mix_with_described_phases(typed):
    assert read_phase_list(typed, 12) == (*CLASSIC.phases[:3], *from_notation("run 5"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("run of 7 run of 8 set of 5", Unreadable.PHASES_RUN_TOGETHER),
        ("2 sets of 3 1 set of 3 + 1 run of 4 7 of one color", Unreadable.PHASES_RUN_TOGETHER),
        ("1-3 run 5", Unreadable.PHASES_RUN_TOGETHER),
        ("1\nrun 5\n2\nset 4", Unreadable.NUMBER_ALONE),
        ("Phase 1\nset 3\nrun 5\nPhase 2\nset 4", Unreadable.NUMBER_ALONE),
        ("1. run 5\n2. set 4\n3.", Unreadable.NUMBER_ALONE),
        ("1 | run 5 | 2 | set 4", Unreadable.NUMBER_ALONE),
        ("1. set 3 / run 4\n2. run 7", Unreadable.GROUP_OR_PHASE),
        ("1. set 3; run 4 2. run 7", Unreadable.GROUP_OR_PHASE),
        ("set 3 +\nrun 4", Unreadable.GROUP_OR_PHASE),
        ("1. run 7\nseven in a row\n2. pair\ntwo of a kind", Unreadable.GROUP_OR_PHASE),
        ("1 run of 7\n2 even or odd of 4", Unreadable.COUNT_OR_NUMBERING),
        ("1 four of a kind\n2 pair", Unreadable.COUNT_OR_NUMBERING),
        ("| 1 | run of 4 | four in a row |\n| 2 | pair | two of a kind |", Unreadable.TABLE),
        ("| 1 | run 5 | 3 | run 6 |\n| 2 | set 4 | 4 | set 5 |", Unreadable.TABLE),
        ("| 1 | run 5 | | 2 | | set 4 |", Unreadable.TABLE),
        ("| Phase | Goal |\n|--|--|", Unreadable.LIST_LENGTH),
        ("1-10, 1-10, 1", Unreadable.LIST_LENGTH),
    ],
)
def test_a_list_that_could_mean_two_things_is_refused(typed, reason):
    with refused(reason):
        read_phase_list(typed, 12)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3-1, 5", "“3-1” counts down"),
        ("101", "The phases go from 1 to 10"),
        ("1-999999999999", "The phases go from 1 to 10"),
        ("3 3\n3 4", "**Line 1:** I can’t read “3 3”"),
        ("1 - 4\n2 - 8", "**Line 1:** I can’t read “1 - 4”"),
        ("run 4 / run 5\nrun 6 run 7", "**Line 2:** “run 6 run 7” has more numbers"),
        ("1 run 5\n2 run 6\n3 sets of 2", "**Line 3:** “sets of 2” needs both"),
        ("full house | flush\nrun 5", "**Line 1:** I can’t read “full house”"),
    ],
)
def test_loose_numbers_are_refused_on_their_line(typed, said):
    with pytest.raises(Refusal) as caught:
        read_phase_list(typed, 12)
    assert said in explain(caught.value)
