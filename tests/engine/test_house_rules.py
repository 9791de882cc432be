"""Each rule's test passes with the rule on, and must fail with it off."""

import pytest
from msgspec.structs import replace

from bot.engine import planning
from bot.engine.amendments import AddSeat
from bot.engine.cards import Card
from bot.engine.editions import EDITIONS, PHASE_LISTS
from bot.engine.extras import Chosen, Finished, SavePile
from bot.engine.house import HOUSE_RULES, require_playable
from bot.engine.moves import Choose, Draw, Source, Swap, TakeSaved, Undo
from bot.engine.phases import Goal, from_notation
from bot.engine.play import amend, new_game, seat_view
from bot.engine.refusal import Clash, Reason, Refusal
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import CLASSIC
from tests.support.positions import (
    JUNK,
    after,
    cards,
    discard,
    hit,
    house,
    lay,
    phase_of,
    position,
    refused,
)

THREE = (JUNK, JUNK)
SETS = ["R5 B5 W"]
CHECKS = {}


def rule(key, value):
    return lambda check: CHECKS.setdefault((key, value), check)


def on_phase(rules, number):
    return seat_view(position(rules=rules, phase=number), 0).me.goal.phase


def gone_out(rules, **state):
    """Seat 0 goes out, seat 1 has laid and seat 2 has not."""
    game = position("R1", others=THREE, laid=SETS, theirs=SETS, drawn=True, rules=rules, **state)
    return after(game, discard("R1"))


for length in (3, 5, 7):

    @rule("phases", f"first-{length}")
    def _ends_early(rules, length=length):
        assert gone_out(rules, phase=length).places


for name, number, phase in (
    ("even", 2, "run 7"),
    ("cocoa-canyon", 5, "parity 7"),
    ("disco-fever", 1, "color-parity 8"),
    ("island-paradise", 10, "color 9"),
    ("mountain-vista", 7, "color 4 + color 6"),
    ("expert", 4, PHASE_LISTS["expert"][3]),
):

    @rule("phases", name)
    def _has_its_own_phases(rules, number=number, phase=phase):
        assert on_phase(rules, number) == (
            from_notation(phase)[0] if isinstance(phase, str) else phase
        )


@rule("order", "free")
def _any_unfinished_phase_is_laid_and_crossed_off(rules):
    game = position("R1 B2 G3 Y4 R5 B6 G7 Y12", drawn=True, rules=rules)
    game = after(game, lay("R1 B2 G3 Y4 R5 B6 G7", phase=4), discard("Y12"))
    assert [goal.number for goal in seat_view(game, 0).me.goals] == [1, 2, 3, 5, 6, 7, 8, 9, 10]


@rule("order", "declared")
def _each_declares_from_the_dealers_left_and_may_lay_only_that(rules):
    game = after(position("R1 B1 W R2 B2 G2", deck="Y9", rules=rules), Choose(4), Choose(7))
    assert (phase_of(game, 0), phase_of(game, 1), game.to_play) == (4, 7, 0)
    with refused(Reason.NOT_YOUR_PHASE):
        after(game, Draw(), lay("R1 B1 W", "R2 B2 G2", phase=1))


@rule("advancing", "always")
def _even_a_miss_moves_on(rules):
    assert phase_of(gone_out(rules), 2) == 2


@rule("advancing", "anti-phase")
def _out_moves_up_laid_stays_and_a_miss_drops(rules):
    assert [phase_of(gone_out(rules, phase=4), seat) for seat in range(3)] == [5, 4, 3]


def after_misses(rules, *phases):
    """Seat 2 has missed these phases, a round for each, and has just missed the last of them."""
    results = tuple(
        RoundResult(number, 0, False, (SeatResult(2, phase, False, (), 0, 0, phase - 1),))
        for number, phase in enumerate(phases[:-1], 1)
    )
    return gone_out(rules, phase=(1, 1, phases[-1]), results=results)


@rule("mercy", "on")
def _a_third_miss_moves_on_and_the_result_shows_it(rules):
    game = after_misses(rules, 4, 4, 4)
    own = game.results[-1].seats[2]
    assert (phase_of(game, 2), own.laid, own.completed) == (5, False, 4)


@pytest.mark.parametrize("phases", [(4, 4), (3, 3, 3, 4, 4), (10, 10, 10)])
def test_no_mercy_comes_before_the_third_miss_of_one_phase_or_on_the_last(phases):
    game = after_misses(house(mercy="on"), *phases)
    assert game.seats[2].completed == phases[-1] - 1


@rule("skips", "next")
def _a_skip_falls_only_on_the_next_player(rules):
    game = position("S R1", others=THREE, drawn=True, rules=rules)
    assert planning.discards(seat_view(game, 0), Card("S")) == [discard("S", 1)]


@rule("skips", "not-next")
def _a_skip_spares_the_next_player_unless_there_is_no_other(rules):
    assert after(position("S R1", drawn=True, rules=rules), discard("S", 1)).to_play == 0
    with refused(Reason.SKIPS_NOT_NEXT):
        after(position("S R1", others=THREE, drawn=True, rules=rules), discard("S", 1))


@rule("going-out", "discard")
def _neither_a_hit_nor_a_lay_may_empty_the_hand(rules):
    with refused(Reason.KEEP_A_DISCARD):
        after(position("G5", laid=SETS, drawn=True, rules=rules), hit("G5", 0))
    game = position("R1 B1 G1 R2 B2 G2 Y2", drawn=True, rules=rules)
    with refused(Reason.KEEP_A_DISCARD):
        after(game, lay("R1 B1 G1", "R2 B2 G2 Y2"))
    assert after(game, *planning.going_out(seat_view(game, 0))).results[0].went_out == (0,)


@rule("hitting", "off")
def _once_laid_a_turn_is_one_discard(rules):
    game = position("G5 R1", laid=SETS, rules=rules)
    assert after(game, discard("R1")).to_play == 1
    with refused(Reason.ONLY_DISCARD):
        after(game, Draw())
    with refused(Reason.NO_HITTING):
        after(game, hit("G5", 0))


@rule("wild-swap", "on")
def _a_natural_buys_the_wild_that_stands_for_it(rules):
    game = position("G4 G6 R9", laid=SETS, theirs=["R3 W B5 G6"], drawn=True, rules=rules)
    swapped = after(game, Swap(Card("G4"), 1, 1))
    assert (swapped.hand, swapped.groups[1].cards) == (cards("G6 R9 W"), cards("R3 G4 B5 G6"))
    assert after(swapped, Undo()).groups == game.groups
    with refused(Reason.NO_SWAP):
        after(game, Swap(Card("G6"), 1, 1))


@rule("hand", "8")
def _eight_are_dealt(rules):
    assert [len(seat.hand) for seat in new_game(rules, 2, "seed").seats] == [8, 8]


@rule("draw-two", "on")
def _its_target_takes_two_cards_before_their_turn(rules):
    game = after(position("D R1", drawn=True, rules=rules), discard("D", 1))
    assert (game.to_play, game.hand[10:], game.drawn) == (1, cards("Y1 Y2"), None)
    assert rules.deck(2).count("D") == 4


@rule("teams", "on")
def _a_seat_holds_two(rules):
    """The engine knows only seats. `tests/cogs/test_teams.py` plays it."""
    assert rules.per_seat == 2


@rule("turns", "at-once")
def _every_seat_is_to_play(rules):
    """`test_at_once.py` has the rest."""
    assert sorted(new_game(rules, 3, "seed").seats_to_play) == [0, 1, 2]


@pytest.mark.parametrize(
    ("key", "value"),
    [(key, value) for key, each in HOUSE_RULES.items() for value in list(each.values)[1:]],
)
def test_a_house_rule_holds_only_when_it_is_on(key, value):
    CHECKS[key, value](HOUSE_RULES[key].choose(CLASSIC, value))
    with pytest.raises((AssertionError, Refusal, pytest.fail.Exception)):
        CHECKS[key, value](CLASSIC)


def test_the_first_value_of_each_rule_is_classic():
    assert all(each.chosen(CLASSIC) == next(iter(each.values)) for each in HOUSE_RULES.values())


def test_a_draw_two_waits_through_a_skipped_turn_and_only_one_can_wait():
    game = position("D R1", others=(JUNK, "D R2"), drawn=True, rules=house(draw_two="on"))
    game = after(game.with_seat(1, skipped=True), discard("D", 1), Draw())
    assert (game.to_play, len(game.seats[1].hand)) == (2, 10)
    with refused(Reason.DRAW_TWO_WAITING):
        after(game, discard("D", 1))
    assert len(after(game, discard("R2"), Draw(), discard("R1")).hand) == 12


def test_a_draw_two_is_never_taken_and_costs_twenty():
    rules = house(draw_two="on")
    with refused(Reason.NEVER_TAKEN):
        after(position(discards="D", rules=rules), Draw(Source.DISCARD))
    game = position("D", others=("D",), laid=SETS, drawn=True, rules=rules)
    assert after(game, discard("D", 1)).results[0].seats[1].points == 20


def test_a_draw_two_with_nothing_left_to_draw_is_a_stalemate():
    game = position("D R1", deck="Y1", drawn=True, reshuffles=2, rules=house(draw_two="on"))
    assert after(game, discard("D", 1)).results[0].went_out == ()


def test_with_hitting_off_whoever_has_laid_gets_no_draw_two_swap_or_saved_card():
    rules = house(EDITIONS["masters"], hitting="off", draw_two="on", wild_swap="on")
    game = position("D G5", laid=SETS, theirs=SETS, rules=rules)
    game = game.with_extra(0, Chosen(Goal(1, rules.phases[0]))).with_extra(0, SavePile(cards("W")))
    for move, reason in (
        (discard("D", 1), Reason.DRAWS_NO_MORE),
        (Swap(Card("G5"), 0, 2), Reason.NO_HITTING),
        (TakeSaved(Card("W")), Reason.ONLY_DISCARD),
    ):
        with refused(reason):
            after(game, move)


def test_anti_phase_stays_within_the_list_and_ends_after_ten_rounds_on_phase_then_score():
    rules = EDITIONS["anti-phase"]
    game = gone_out(rules, phase=(10, 5, 1))
    assert ([phase_of(game, seat) for seat in range(3)], game.places) == ([10, 5, 1], ())
    last = position("R1", others=THREE, phase=(1, 3, 3), laid=SETS, drawn=True, rules=rules)
    last = replace(last.with_seat(0, score=65), round=10)
    assert after(last, discard("R1")).places == (1, 1, 1)


def test_with_everyone_advancing_a_miss_crosses_off_the_declared_phase_or_else_the_lowest():
    game = gone_out(house(advancing="always", order="free"))
    assert game.extra(2, Finished).numbers == (1,)
    rules = house(advancing="always", order="declared")
    game = after(position("R1", laid=SETS, deck="G5", rules=rules), Choose(2), Choose(8), Draw())
    assert after(game, hit("G5", 0), discard("R1")).extra(1, Finished).numbers == (8,)


def test_a_late_joiner_has_finished_what_the_last_player_has():
    game = position(phase=(3, 2), rules=house(order="free")).with_extra(1, Finished((6,)))
    assert amend(game, AddSeat()).extra(2, Finished).numbers == (6,)


def test_an_undone_lay_frees_the_choice_of_phase_again():
    game = position("R1 B2 G3 Y4 R5 B6 G7 Y12", drawn=True, rules=house(order="free"))
    game = after(game, lay("R1 B2 G3 Y4 R5 B6 G7", phase=4), Undo())
    assert len(seat_view(game, 0).me.goals) == 10


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (house(advancing="anti-phase", order="free"), Clash.ANTI_PHASE_ORDER),
        (house(EDITIONS["masters"], order="free"), Clash.MASTERS_ORDER),
        (house(EDITIONS["masters"], advancing="always"), Clash.MASTERS_ORDER),
        (house(EDITIONS["twist"], order="declared"), Clash.TWIST_ORDER),
        (house(EDITIONS["twist"], advancing="anti-phase"), Clash.TWIST_ORDER),
        (house(EDITIONS["twist"], phases="even"), Clash.TWIST_PHASES),
        (house(mercy="on", order="free"), Clash.MERCY),
        (house(EDITIONS["quick"], mercy="on"), Clash.MERCY),
        (house(EDITIONS["twist"], mercy="on"), Clash.MERCY),
        (house(EDITIONS["dice"], hand="8"), Clash.DICE),
        (house(hand="8", phases="cocoa-canyon"), Clash.HAND_TOO_SMALL),
        (house(hand="8", going_out="discard"), Clash.NO_CARD_TO_DISCARD),
        (replace(CLASSIC, phases=from_notation("set 11"), wilds=2), Clash.DECK_TOO_SMALL),
        (
            replace(
                house(EDITIONS["twist"], hand="8", going_out="discard"),
                phases=from_notation("run 4") * 10,
            ),
            Clash.NO_CARD_TO_DISCARD,
        ),
    ],
)
def test_what_cannot_be_played_is_refused(rules, reason):
    with refused(reason):
        require_playable(rules)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_can_be_played(edition):
    require_playable(EDITIONS[edition])
    assert new_game(EDITIONS[edition], 2, "seed").round == 1


@pytest.mark.parametrize(("edition", "rounds"), [("quick", 5), ("anti-phase", 10)])
def test_nobody_joins_for_a_round_that_will_not_be_played(edition, rounds):
    game = position(rules=EDITIONS[edition])
    assert len(amend(replace(game, round=rounds - 1), AddSeat()).seats) == 3
    with refused(Reason.NO_NEXT_ROUND):
        amend(replace(game, round=rounds), AddSeat())
