"""Each moment from a prepared position, and nothing on its near miss."""

import pytest
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.moves import Draw, Roll, Stop, Undo
from bot.engine.play import new_game
from bot.highlights.moments import Kind, Moment, moment_to_tell
from bot.model.people import Name
from bot.text.moments import highlight
from tests.support.histories import NAMES, history, seen
from tests.support.positions import (
    JUNK,
    after,
    discard,
    greedy_move,
    house,
    idle,
    lap,
    lay,
    position,
    rolled,
    turn,
)

SETS = "R5 B5 G5 R7 B7 G7 R1 B2 G4 Y6"
TWO_SETS = "R5 B5 G5 R7 B7 G7 R1 B2 G3 Y4"
LAY = lay("R5 B5 G5", "R7 B7 G7")
PASS = (Draw(), discard("R1"))
ONE_PHASE_TO_GO = replace(EDITIONS["classic"], phases=EDITIONS["classic"].phases[:1] * 2)


def moment(game, viewer=None):
    return moment_to_tell(seen(game), viewer)


def following(game, *rounds):
    results = history(*rounds)
    return replace(game, results=results, round=len(results) + 1)


def laid_on_second_turn(game):
    return after(game, *PASS, *PASS, Draw(), LAY)


def test_a_lay_on_the_first_turn_is_off_the_deal_until_that_seat_draws_again():
    game = after(position(SETS), Draw(), LAY)
    assert moment(game) == Moment(Kind.OFF_THE_DEAL, 0)
    assert moment(after(game, Undo())) is None
    assert moment(after(game, *PASS[1:], *PASS)) == Moment(Kind.OFF_THE_DEAL, 0)
    assert moment(after(game, *PASS[1:], *PASS, Draw())) is None
    assert moment(laid_on_second_turn(position(SETS))) is None


def test_one_s_own_lay_is_not_cheered_again_on_the_next_turn():
    waiting = after(position(SETS, others=(JUNK, JUNK)), Draw(), LAY, *PASS[1:], *PASS)
    assert moment(waiting, 0) == Moment(Kind.OFF_THE_DEAL, 0)
    assert moment(after(waiting, *PASS), 0) is None


def test_only_the_round_s_first_lay_off_the_deal_is_told_to_the_table():
    game = after(position(SETS, others=(SETS, JUNK)), Draw(), LAY, *PASS[1:], Draw(), LAY)
    assert moment(game, 2) == Moment(Kind.OFF_THE_DEAL, 0)
    assert moment(game, 1) == Moment(Kind.OFF_THE_DEAL, 1)


def test_a_rival_s_quick_lay_does_not_crowd_out_the_kind_word():
    game = following(position(SETS), *["1+ 1-"] * 4)
    assert moment(after(game, Draw(), LAY, *PASS[1:]), 1) == Moment(Kind.STUCK, 1, None, 1, 5)


@pytest.mark.parametrize(("misses", "cheered"), [(3, False), (4, True)])
def test_a_computer_is_cheered_only_after_a_long_wait(misses, cheered):
    game = laid_on_second_turn(following(position(SETS), *["1- 1+"] * misses))
    table = replace(seen(game), names=(Name("Bolt", computer=True), NAMES[1]))
    assert (moment_to_tell(table, 1) == Moment(Kind.AT_LAST, 0, None, 1, misses + 1)) == cheered


@pytest.mark.parametrize(
    ("misses", "expected"), [(1, None), (5, Moment(Kind.AT_LAST, 0, phase=1, count=6))]
)
def test_a_phase_is_made_at_last(misses, expected):
    game = following(position(SETS), *["1- 1+"] * misses)
    assert moment(laid_on_second_turn(game), 0) == expected


def test_misses_at_different_phases_are_a_dry_spell_and_not_tries():
    def laid_after(*rounds):
        game = position(SETS, rules=EDITIONS["ultimate"])
        return moment(laid_on_second_turn(following(game, *rounds)), 0)

    assert laid_after(*["1- 1+"] * 3) == Moment(Kind.DRY_SPELL_OVER, 0, count=3)
    assert laid_after(*["1- 1+"] * 2) is None


def test_one_card_is_a_warning_to_the_others_and_two_are_not():
    game = position(others=("R1",))
    assert moment(game, 0) == moment(game) == Moment(Kind.ONE_CARD, 1)
    assert moment(game, 1) is None
    assert moment(position(others=("R1 R2",))) is None


def test_only_its_victim_is_told_of_a_first_skip_and_until_they_play():
    game = after(position(f"S {JUNK}", others=(JUNK, JUNK)), Draw(), discard("S", 1))
    assert (moment(game), moment(game, 2)) == (None, None)
    game = after(game, *PASS, *PASS)
    assert moment(game, 1) == Moment(Kind.SKIPPED, 1, by=0)
    assert moment(after(game, Draw()), 1) is None


def test_the_table_hears_of_a_third_skip_and_its_victim_of_a_second():
    game = position(f"S S S {JUNK}")
    skip = (Draw(), discard("S", 1))
    twice = after(game, *skip, *skip)
    assert (moment(twice), moment(twice, 1)) == (None, Moment(Kind.SKIPPED_AGAIN, 1, 0, count=2))
    assert moment(after(twice, *skip)) == Moment(Kind.SKIPPED_AGAIN, 1, 0, count=3)


def test_a_skip_in_return_is_payback():
    game = position(f"S {JUNK}", others=(JUNK, f"S {JUNK}"))
    game = after(game, Draw(), discard("S", 2), *PASS, *PASS, Draw(), discard("B2"), Draw())
    assert moment(after(game, discard("S", 0))) == Moment(Kind.PAYBACK, 0, by=2)
    assert moment(after(game, discard("S", 1))) is None


@pytest.mark.parametrize(
    ("edition", "phases", "expected"),
    [
        ("classic", (10, 9), Moment(Kind.CAN_WIN, 0)),
        ("classic", (10, 10), Moment(Kind.SEVERAL_CAN_WIN, 0, count=2)),
        ("classic", (9, 9), None),
        ("anti-phase", (10, 9), None),
        ("twist", (10, 9), None),
        ("twist", (9, 20), Moment(Kind.CAN_WIN, 1)),
    ],
)
def test_only_a_seat_whose_lay_would_end_the_game_can_win(edition, phases, expected):
    assert moment(following(position(phase=phases, rules=EDITIONS[edition]), "1+ 1+")) == expected


def test_the_last_phase_is_news_and_then_no_longer_to_go():
    game = following(position(SETS, phase=(2, 1), rules=ONE_PHASE_TO_GO), "1+ 1-")
    assert moment(after(game, Draw(), LAY)) == Moment(Kind.LAST_PHASE_DOWN, 0)


@pytest.mark.parametrize(
    ("rounds", "scores", "expected"),
    [
        (4, (40, 25), Moment(Kind.LEADS_INTO_LAST_ROUND, 1, count=15)),
        (4, (25, 25), None),
        (3, (40, 25), None),
    ],
)
def test_a_lead_is_taken_into_the_last_round_of_quick(rounds, scores, expected):
    game = position(phase=rounds + 1, scores=scores, rules=EDITIONS["quick"])
    assert moment(following(game, *["1+ 1+"] * rounds)) == expected


@pytest.mark.parametrize(
    ("first", "scores", "expected"),
    [
        ("1+20 1+0", (20, 30), Moment(Kind.NEW_LEADER, 0)),
        ("1+20 1+0", (20, 20), None),
        ("1+0 1+20", (0, 50), None),
    ],
)
def test_a_new_leader_is_alone_in_front_and_was_not_before(first, scores, expected):
    second = f"2+0 2+{scores[1] - int(first.split('+')[-1])}"
    game = following(position(phase=3, scores=scores), first, second)
    assert moment(game) == expected
    assert moment(after(game, *PASS, *PASS)) is None


def test_out_in_one_turn_is_told_as_the_next_round_opens():
    hand = "R5 B5 G5 R7 B7 G7 R1 B2"
    at_once = after(position(hand), *PASS, *PASS, Draw(), LAY)
    at_once = after(at_once.holding(at_once.hand[:1]), discard("B2"))
    assert moment(at_once) == Moment(Kind.OUT_IN_ONE_TURN, 0)
    stuck = replace(at_once, results=(*history("1+ 1-"), *at_once.results))
    assert moment(stuck, 1).kind is Kind.STUCK
    for _ in stuck.seats:
        stuck = after(stuck, Draw())
        stuck = after(stuck, discard(next(card for card in stuck.hand if card.is_natural)))
    assert moment(stuck, 1) is None, "by the second turn it is old news"
    later = after(position(hand), Draw(), LAY, discard("R1"), *PASS, Draw())
    assert moment(after(later.holding(later.hand[:1]), discard("B2"))) is None


def test_the_stuck_get_a_kind_word_and_in_the_end_the_table_s_sympathy():
    def stuck(misses):
        return following(position(phase=(2, 1)), *["1+ 1-"] * misses)

    assert moment(stuck(1), 1) is None
    assert (moment(stuck(2), 1), moment(stuck(3))) == (Moment(Kind.STUCK, 1, None, 1, 3), None)
    assert moment(stuck(4)) == Moment(Kind.STUCK, 1, phase=1, count=5)
    computers = replace(seen(stuck(4)), names=(NAMES[0], Name("Bolt", computer=True)))
    assert moment_to_tell(computers, None) is None


def test_free_order_is_stuck_on_no_one_phase():
    game = following(position(phase=(2, 1), rules=EDITIONS["ultimate"]), *["1+ 1-"] * 4)
    assert (moment(game, 1), moment(game)) == (Moment(Kind.IN_A_DRY_SPELL, 1), None)


def test_mercy_is_a_miss_that_moved_on_where_a_miss_does_not():
    assert moment(following(position(phase=2, rules=house(mercy="on")), "1+ 1>")) == Moment(
        Kind.MERCY, 1, phase=1
    )
    assert moment(following(position(phase=2, rules=EDITIONS["quick"]), "1+ 1>")) is None


def test_dice_cheers_a_phase_made_at_last_for_one_circuit():
    game = after(following(rolled(TWO_SETS), "1- 1-", "1- 1-"), Stop())
    assert moment(game) == Moment(Kind.AT_LAST, 0, phase=1, count=3)
    assert moment(after(game, Roll(), Stop(), Roll())) != moment(game)
    assert moment(after(following(rolled(TWO_SETS), "1- 1-"), Stop())) is None


def test_the_wording_varies_by_round_and_speaks_to_its_own_seat():
    game = after(position(SETS), Draw(), LAY)
    lines = {highlight(seen(replace(game, round=number)), 1) for number in range(1, 4)}
    assert len(lines) == 3
    assert all("**Ann**" in line for line in lines)
    assert "Ann" not in highlight(seen(game), 0)


@pytest.mark.parametrize("edition", ["anti-phase", "ultimate", "masters", "twist", "dice"])
def test_every_line_of_a_game_is_whole_and_short(edition):
    game, lines = new_game(EDITIONS[edition], 3, "moments"), set()
    while len(game.results) < (30 if game.rules.dice else 5) and not game.places:
        game = after(game, greedy_move(game))
        table = seen(game)
        lines |= {highlight(table, viewer) for viewer in (None, 0)} - {None}
    assert lines
    assert [line for line in lines if len(line) > 64 or "None" in line] == []


def test_at_once_a_lay_is_news_through_the_next_lap_whoever_has_finished():
    laid = turn(lap(JUNK, SETS, JUNK), 1, Draw(), LAY, discard("R1"))
    assert moment(laid) is None
    game = idle(laid)
    assert moment(game) == moment(idle(game, 1)) == Moment(Kind.OFF_THE_DEAL, 1)
    assert moment(idle(game)) is None


def test_two_skips_traded_in_one_lap_are_no_payback_but_one_a_lap_later_is():
    def skipping(game, seat, target):
        return turn(game, seat, Draw(), discard("S", target))

    opened = lap(JUNK, f"S {JUNK}", f"S {JUNK}")
    assert moment(idle(skipping(skipping(opened, 1, 2), 2, 1))) is None
    back_in = idle(idle(skipping(opened, 1, 2)))
    assert moment(idle(skipping(back_in, 2, 1))) == Moment(Kind.PAYBACK, 1, 2)
