"""The rules of playing all at once, with cards. The last seat deals, so seat 0 is on its left."""

import pytest
from msgspec.structs import replace

from bot.engine.amendments import AddSeat, SetLastRound
from bot.engine.cards import Card
from bot.engine.editions import EDITIONS
from bot.engine.events import Chose, Drew, LostTurn
from bot.engine.extras import Chosen, Finished, Offer, SavePile
from bot.engine.groups import End
from bot.engine.house import require_playable
from bot.engine.moves import Choose, Draw, Save, Source, TakeSaved, Undo
from bot.engine.phases import Goal
from bot.engine.play import amend, board, new_game, seat_view
from bot.engine.refusal import Clash, Reason
from bot.engine.tally import Tally
from tests.support.positions import (
    JUNK,
    cards,
    discard,
    hit,
    house,
    idle,
    lap,
    lay,
    phase_of,
    refused,
    turn,
)

AT_ONCE = house(turns="at-once")
MASTERS = house(EDITIONS["masters"], turns="at-once")
DRAW, TAKE = Draw(), Draw(Source.DISCARD)
SETS, LAY = "R5 B5 G5 R7 B7 G7 R1 B2", lay("R5 B5 G5", "R7 B7 G7")
SKIPS, DRAW_TWOS = f"S S {JUNK}", f"D D {JUNK}"
BOTH_DOWN = {0: ["R5 B5 G5"], 1: ["R4 B5 G6 Y7"]}
SET, RUN = 0, 1  # of those groups
GO_OUT = (DRAW, hit("W", SET), hit("W", SET))


def offers(game):
    return " ".join(game.extra(seat, Offer).card or "-" for seat in game.playing)


def hand_sizes(game):
    return [len(seat.hand) for seat in game.seats]


def naming(game, seat, target, card="S"):
    return turn(game, seat, DRAW, discard(card, target))


def about_to_go_out(*others, **state):
    """Seats 0 and 1 can each `GO_OUT`."""
    return lap("W", "W", *others, laid=BOTH_DOWN, deck="W W Y1 Y2 Y3 Y4 Y7 Y8", **state)


def both_go_out(game):
    return turn(turn(game, 1, *GO_OUT), 0, *GO_OUT)


# A lap


def test_every_seat_takes_one_turn_in_any_order_and_then_the_next_lap_opens():
    game = idle(lap(JUNK, JUNK, JUNK), 2, 0)
    assert (game.turn, game.seats_to_play, game.seats_done) == (1, (1,), (0, 2))
    with refused(Reason.TURN_IS_OVER):
        turn(game, 2, DRAW)
    game = idle(game, 1)
    assert (game.turn, game.seats_to_play, game.seats_done) == (2, (0, 1, 2), ())


def test_the_turn_is_an_ordinary_one():
    game = turn(lap(SETS, SETS), 0, DRAW)
    with refused(Reason.DRAW_FIRST):
        turn(game, 1, LAY)
    with refused(Reason.ALREADY_DREW):
        turn(game, 0, TAKE)


@pytest.mark.parametrize(
    ("rules", "clash"),
    [(EDITIONS["twist"], Clash.TWIST_AT_ONCE), (house(wild_swap="on"), Clash.WILD_SWAP_AT_ONCE)],
)
def test_it_is_not_for_twist_or_wild_swap(rules, clash):
    with refused(clash):
        require_playable(house(rules, turns="at-once"))


# The offer


def test_at_the_deal_each_seat_is_offered_a_card_from_the_deck():
    game = new_game(AT_ONCE, 4, "seed")
    assert (hand_sizes(game), len(game.deck)) == ([10] * 4, 108 - 40 - 4)
    assert [seat_view(game, seat).board.tops for seat in range(4)] == [
        (card,) for card in cards(offers(game))
    ]


def test_a_seat_takes_its_own_offer():
    game = turn(lap("R1", "R2", offers="G7 G8"), 1, TAKE)
    assert seat_view(game, 1).hand == cards("R2 G8")


def test_a_discard_is_offered_to_the_seat_on_the_left_in_the_next_lap():
    game = turn(lap("R1", "R2", "R3"), 0, DRAW, discard("R1"))
    assert seat_view(game, 1).board.tops == ("G12",)
    game = turn(turn(game, 1, DRAW, discard("R2")), 2, DRAW, discard("R3"))
    assert offers(game) == "R3 R1 R2"


def test_an_offer_that_is_not_taken_is_buried():
    game = turn(lap(JUNK, JUNK, offers="G7 G8"), 0, TAKE, discard("R1"))
    assert idle(game).buried == ("G8",)


def test_a_skip_cannot_be_taken():
    with refused(Reason.NEVER_TAKEN):
        turn(lap(JUNK, JUNK, offers="S G8"), 0, TAKE)


def test_a_skip_turned_up_at_the_deal_costs_nobody_a_turn():
    deals = (new_game(AT_ONCE, 3, str(seed)) for seed in range(500))
    game = next(each for each in deals if each.extra(each.left_of(each.dealer), Offer).card == "S")
    assert sorted(game.seats_to_play) == sorted(idle(game).seats_to_play) == [0, 1, 2]


# The deck


@pytest.mark.parametrize(("dealer", "drawn"), [(2, "Y1 Y2 Y3"), (0, "Y3 Y1 Y2")])
def test_a_card_is_set_aside_for_each_seat_from_the_dealers_left(dealer, drawn):
    game = replace(new_game(AT_ONCE, 3, seed_dealt_by(dealer)), deck=cards("Y3 Y2 Y1"))
    for seat in (1, 2, 0):
        game = turn(game, seat, DRAW)
    assert tuple(seat_view(game, seat).drawn for seat in range(3)) == cards(drawn)


def seed_dealt_by(dealer):
    return next(seed for seed in "abcdefghijklm" if new_game(AT_ONCE, 3, seed).dealer == dealer)


def test_cards_that_are_not_drawn_go_back_on_top():
    game = lap(JUNK, JUNK, JUNK, deck="Y1 Y2 Y3 Y4 Y5")
    game = idle(turn(turn(game, 0, TAKE, discard("R1")), 2, TAKE, discard("R1")))
    assert game.deck[::-1] == cards("Y1 Y3 Y4 Y5")


def test_with_fewer_cards_than_seats_the_buried_ones_are_shuffled_in_underneath():
    game = idle(lap(JUNK, JUNK, offers="G7 G8", deck="Y1 Y2 Y3", buried=cards("G9")))
    assert (game.deck[-1], sorted(game.deck[:-1])) == ("Y3", ["G7", "G8", "G9"])
    assert (game.buried, offers(game)) == ((), "Y2 Y1")


def test_with_a_card_for_each_seat_nothing_is_shuffled():
    assert idle(lap(JUNK, JUNK, deck="Y1 Y2 Y3 Y4")).deck == cards("Y4 Y3")


# A turn


def test_a_seat_may_hit_on_its_own_new_lay_and_on_what_was_down_as_the_lap_opened():
    game = lap(f"{SETS} Y7 Y9", JUNK, laid={1: ["R9 B9 G9"]})
    game = idle(turn(game, 0, DRAW, LAY, hit("Y7", 2), hit("Y9", 0), discard("R1")))
    assert [len(group.cards) for group in game.groups] == [4, 3, 4]


def test_nobody_can_hit_on_what_another_seat_adds_in_the_same_lap():
    game = lap("R8 R9 Y7", "G8 R1", SETS, laid=BOTH_DOWN)
    game = turn(turn(game, 2, DRAW, LAY), 1, DRAW, hit("G8", RUN), discard("R1"))
    for too_soon in (hit("R9", RUN), hit("Y7", 3)):
        with refused(Reason.DOES_NOT_FIT):
            turn(game, 0, DRAW, too_soon)


def test_two_lays_in_one_lap_go_down_from_the_dealers_left_each_with_its_own_hits():
    game = turn(lap(SETS, f"{SETS} Y7"), 1, DRAW, LAY, hit("Y7", 1), discard("R1"))
    game = turn(game, 0, DRAW, LAY, discard("R1"))
    assert game.owners == (0, 0, 1, 1)
    assert [len(group.cards) for group in game.groups] == [3, 3, 3, 4]
    assert game.events[-2].onto == 3


def test_until_the_lap_closes_the_others_learn_only_that_a_seat_has_finished():
    opened = lap(f"S {SETS}", JUNK, JUNK)
    playing = turn(opened, 0, TAKE, LAY)
    assert (board(playing), seat_view(playing, 1)) == (board(opened), seat_view(opened, 1))
    finished = turn(playing, 0, discard("S", 1))
    assert board(finished) == replace(board(opened), seats_to_play=(1, 2), seats_done=(0,))


def test_a_seat_undoes_its_own_lay_and_hits_whatever_the_others_have_done_since():
    game = turn(lap(f"{SETS} Y7", SETS), 0, DRAW, LAY, hit("Y7", 1))
    game = turn(turn(game, 1, DRAW, LAY, discard("R1")), 0, Undo(), Undo())
    with refused(Reason.NOTHING_TO_UNDO):
        turn(game, 0, Undo())
    game = turn(game, 0, discard("Y1"))
    assert (game.owners, game.seats[0].hand) == ((1, 1), cards(f"{SETS} Y7"))


def test_a_finished_turn_cannot_be_undone_although_its_lap_is_open():
    with refused(Reason.TURN_IS_OVER):
        turn(about_to_go_out(), 0, *GO_OUT, Undo())


# Two hits in one place


def after_hits(first, second):
    game = lap(*["R1 R2 R3 R8 R9 B3 B8 Y5 W"] * 2, laid=BOTH_DOWN)
    return turn(turn(game, 1, DRAW, *second, discard("R1")), 0, DRAW, *first, discard("R1"))


def test_two_hits_on_a_set_both_join_it():
    game = after_hits([hit("Y5", SET)], [hit("W", SET)])
    assert (game.groups[SET].cards, game.surplus) == (cards("R5 B5 G5 Y5 W"), ())


def test_a_run_reaches_as_far_as_the_longer_extension_and_both_hits_count():
    game = after_hits([hit("B8", RUN)], [hit("R8", RUN), hit("R9", RUN)])
    assert (game.groups[RUN].cards, game.surplus) == (cards("R4 B5 G6 Y7 R8 R9"), ("B8",))
    assert hand_sizes(game) == [8, 7]


def test_on_a_tie_it_is_that_of_the_first_seat_from_the_dealers_left():
    game = after_hits([hit("B8", RUN)], [hit("W", RUN)])
    assert (game.groups[RUN].cards, game.surplus) == (cards("R4 B5 G6 Y7 B8"), ("W",))


def test_each_end_of_a_run_is_a_place_of_its_own():
    low = End.LOW
    game = after_hits(
        [hit("B3", RUN, low), hit("B8", RUN)], [hit("R3", RUN, low), hit("R2", RUN, low)]
    )
    assert (game.groups[RUN].cards, game.surplus) == (cards("R2 R3 R4 B5 G6 Y7 B8"), ("B3",))


def test_the_surplus_stays_out_of_a_reshuffle_and_comes_back_at_the_deal():
    game = idle(lap(JUNK, JUNK, deck="Y1 Y2", surplus=cards("B8")))
    assert (game.deck, game.surplus) == (cards("G12 G12"), ("B8",))
    dealt = both_go_out(about_to_go_out(surplus=cards("B8")))
    assert (len(dealt.deck), dealt.surplus) == (108 - 20 - 2, ())


# Skips


def test_a_skip_costs_its_target_the_next_lap_and_only_that():
    game = naming(lap(SKIPS, JUNK, JUNK), 0, target=2)
    assert game.seats_to_play == (1, 2)
    game = idle(game)
    assert (game.seats_to_play, board(game).sits_out_the_lap(2)) == ((0, 1), True)
    with refused(Reason.NOT_YOUR_TURN):
        turn(game, 2, DRAW)
    assert idle(game).seats_to_play == (0, 1, 2)


def test_the_targets_offer_passes_on_to_the_left_when_the_lap_that_it_sits_out_closes():
    game = idle(lap(JUNK, JUNK, JUNK, offers="G7 G8 G9", sitting_out=[1]))
    assert (offers(game), game.buried) == ("Y2 Y1 G8", cards("G7 G9"))


def test_two_skips_on_one_seat_in_a_lap_cost_one_lap():
    game = idle(naming(naming(lap(SKIPS, SKIPS, JUNK), 0, target=2), 1, target=2))
    assert (game.seats_to_play, idle(game).seats_to_play) == ((0, 1), (0, 1, 2))


def test_a_seat_that_is_sitting_out_may_be_skipped_again():
    game = naming(lap(SKIPS, JUNK, sitting_out=[1]), 0, target=1)
    assert (game.seats_to_play, idle(game).seats_to_play) == ((0,), (0, 1))


def test_when_everyone_is_skipped_everyone_loses_a_turn_and_play_goes_on():
    game = naming(naming(lap(SKIPS, SKIPS), 0, target=1), 1, target=0)
    assert (game.events[-2:], game.seats_to_play) == ((LostTurn(0), LostTurn(1)), (0, 1))


@pytest.mark.parametrize(
    ("rule", "allowed", "barred", "reason"),
    [("next", 2, 0, Reason.SKIPS_NEXT), ("not-next", 0, 2, Reason.SKIPS_NOT_NEXT)],
)
def test_the_next_player_is_the_one_on_the_left(rule, allowed, barred, reason):
    game = lap(JUNK, SKIPS, JUNK, rules=house(skips=rule))
    with refused(reason):
        naming(game, 1, barred)
    game = turn(naming(game, 1, allowed), 0, DRAW, discard("R1"))
    assert set(idle(game).seats_to_play) == {1, barred}


# Draw Two


def with_draw_twos(*hands, **state):
    return lap(*hands, rules=house(draw_two="on"), **state)


def test_a_draw_twos_cards_come_as_the_targets_next_lap_opens():
    game = naming(with_draw_twos(DRAW_TWOS, "R1"), 0, 1, "D")
    assert seat_view(game, 1).hand == ("R1",)
    game = idle(game)
    assert (game.seats[1].hand, game.seats_to_play) == (cards("R1 Y3 Y4"), (0, 1))


def test_two_draw_twos_in_a_lap_count_as_one():
    game = with_draw_twos(DRAW_TWOS, DRAW_TWOS, "R1")
    game = idle(naming(naming(game, 0, 2, "D"), 1, 2, "D"))
    assert hand_sizes(game)[2] == hand_sizes(idle(game))[2] == 3


def test_a_draw_two_waits_through_a_lap_lost_to_a_skip():
    game = with_draw_twos(DRAW_TWOS, SKIPS, "R1")
    game = idle(naming(naming(game, 0, 2, "D"), 1, 2))
    with refused(Reason.DRAW_TWO_WAITING):
        naming(game, 0, 2, "D")
    assert (hand_sizes(game)[2], hand_sizes(idle(game))[2]) == (1, 3)


def test_a_draw_two_does_nothing_to_a_seat_that_goes_out_in_the_same_lap():
    game = about_to_go_out(DRAW_TWOS, rules=house(draw_two="on"))
    game = both_go_out(naming(game, 2, 0, "D"))
    assert (game.results[0].went_out, hand_sizes(game)) == ((0, 1), [10] * 3)


# Hitting off


def test_with_hitting_off_a_seat_that_has_laid_only_discards():
    game = lap("R1 R2", JUNK, laid={0: ["R5 B5 G5"]}, rules=house(hitting="off"))
    with refused(Reason.ONLY_DISCARD):
        turn(game, 0, TAKE)
    game = idle(turn(game, 0, discard("R1")))
    assert (game.deck[-1], offers(game)) == ("Y1", "Y2 R1")
    assert idle(turn(game, 0, discard("R2"))).results[0].went_out == (0,)


def test_an_action_card_does_nothing_if_its_target_may_no_longer_be_named_as_the_lap_closes():
    game = lap(DRAW_TWOS, SETS, rules=house(hitting="off", draw_two="on"))
    game = turn(naming(game, 0, 1, "D"), 1, DRAW, LAY, discard("R1"))
    assert game.seats[1].hand == cards("B2 Y2")


# The end of a round


def test_everyone_finishes_the_lap_in_which_a_hand_is_emptied():
    game = turn(about_to_go_out(SETS), 0, *GO_OUT)
    assert (game.results, game.seats_to_play) == ((), (1, 2))
    game = turn(idle(game, 1), 2, DRAW, LAY, discard("Y1"))
    assert (game.results[0].went_out, game.results[0].groups[0].cards[:3]) == (
        (0,),
        cards("R5 B5 G5"),
    )
    assert [(seat.score, seat.completed) for seat in game.seats] == [(0, 1), (25, 1), (10, 1)]


def test_several_may_go_out():
    game = idle(both_go_out(about_to_go_out("R1")))
    assert (game.results[0].went_out, game.results[0].groups) == ((0, 1), ())
    assert [seat.score for seat in game.seats] == [0, 0, 5]
    assert [own.tally.turns for own in game.results[0].seats] == [1, 1, 1]


def test_a_hit_that_lies_under_anothers_still_goes_out():
    game = turn(about_to_go_out(), 0, DRAW, hit("W", RUN), hit("W", RUN))
    assert turn(game, 1, DRAW, hit("W", RUN), hit("W", RUN)).results[0].went_out == (0, 1)


def test_a_skip_in_the_last_lap_costs_nothing_in_the_next_round():
    game = both_go_out(naming(about_to_go_out(SKIPS), 2, target=0))
    assert (game.round, sorted(game.seats_to_play)) == (2, [0, 1, 2])


def test_a_round_counts_the_turns_that_each_seat_played_and_every_skip():
    game = lap(f"S {SETS}", SKIPS, JUNK, deck="Y1 Y2 Y3 Y4 Y5", reshuffles=2)
    game = idle(naming(naming(game, 0, target=2), 1, target=2))
    game = idle(turn(game, 0, DRAW, LAY, discard("R1")))
    tallies = [own.tally for own in game.results[0].seats]
    assert tallies == [Tally(2, 2, 1, 0), Tally(2, None, 1, 0), Tally(1, None, 0, 2)]


def test_in_anti_phase_everyone_who_goes_out_moves_up():
    game = idle(both_go_out(about_to_go_out(JUNK, phase=3, rules=EDITIONS["anti-phase"])))
    assert [phase_of(game, seat) for seat in range(3)] == [4, 4, 2]


def test_a_last_round_may_be_agreed_in_the_middle_of_a_lap():
    game = amend(turn(about_to_go_out(), 0, *GO_OUT), SetLastRound())
    assert idle(game).places == (1, 2)


def test_a_late_seat_waits_for_the_deal_and_no_card_is_passed_to_it():
    game = idle(amend(idle(lap(JUNK, JUNK), 1), AddSeat()))
    assert (game.seats_to_play, offers(game)) == ((0, 1), "Y2 Y1")
    assert (seat_view(game, 2).board.tops, board(game).sits_out_the_lap(2)) == ((None,), False)
    dealt = both_go_out(amend(about_to_go_out(), AddSeat()))
    assert (sorted(dealt.seats_to_play), hand_sizes(dealt)) == ([0, 1, 2], [10] * 3)


# Tie-breaks


def test_a_tie_is_replayed_by_those_players_alone():
    game = idle(both_go_out(about_to_go_out(JUNK, phase=10)))
    assert (game.tie_break, sorted(game.seats_to_play)) == (True, [0, 1])
    assert sorted(idle(game).seats_to_play) == [0, 1]


def test_the_first_out_wins_a_tie_break_and_several_share_it():
    game = about_to_go_out(phase=11, tie_break=True)
    assert idle(turn(game, 1, *GO_OUT)).places == (2, 1)
    assert both_go_out(game).places == (1, 1)


# Stalemates


def is_stalemate(game):
    return [result.went_out for result in game.results] == [()]


@pytest.mark.parametrize(("reshuffles", "stalemate"), [(1, False), (2, True)])
def test_the_deck_running_out_for_the_third_time_is_a_stalemate(reshuffles, stalemate):
    game = lap(JUNK, JUNK, deck="Y1 Y2 Y3", reshuffles=reshuffles)
    assert is_stalemate(idle(game)) == stalemate


def test_too_little_to_shuffle_is_a_stalemate_in_which_everyone_counts():
    game = idle(lap("R1", "W", offers="- G8", deck="Y1 Y2", laid={0: ["R5 B5 G5"]}))
    assert is_stalemate(game)
    assert [(seat.score, seat.completed) for seat in game.seats] == [(5, 1), (25, 0)]


def test_so_is_a_draw_two_that_the_deck_cannot_serve():
    game = with_draw_twos(DRAW_TWOS, JUNK, deck="Y1 Y2 Y3", reshuffles=2)
    game = idle(naming(game, 0, 1, "D"))
    assert is_stalemate(game)
    assert (hand_sizes(game), game.seats_done, len(game.lap_starts)) == ([10, 10], (), 1)


def only_taking(game, laps):
    for _ in range(laps):
        for seat in game.seats_to_play:
            game = turn(game, seat, TAKE, discard(game.extra(seat, Offer).card))
    return game


def test_five_laps_in_a_row_that_take_only_offers_are_a_stalemate():
    four = only_taking(lap(JUNK, JUNK, JUNK), laps=4)
    assert not four.results
    assert is_stalemate(only_taking(four, laps=1))
    one_draws = only_taking(idle(four, 0), laps=1)
    assert not only_taking(one_draws, laps=4).results


def test_a_lap_that_a_seat_sits_out_is_one_of_the_five():
    assert is_stalemate(only_taking(lap(JUNK, JUNK, JUNK, sitting_out=[1]), laps=5))


# Masters


def test_declarations_are_made_at_once_and_shown_together_before_anyone_draws():
    opened = new_game(MASTERS, 3, "seed")
    game = turn(turn(opened, 2, Choose(7)), 0, Choose(4))
    assert seat_view(game, 1).board.seats == seat_view(opened, 1).board.seats
    with refused(Reason.TURN_IS_OVER):
        turn(game, 0, DRAW)
    game = turn(game, 1, Choose(4))
    assert [seat.goal.number for seat in board(game).seats] == [4, 4, 7]
    assert (offers(game), game.deck) == (offers(opened), opened.deck)
    assert sorted(game.seats_to_play) == [0, 1, 2]


def declared(*hands, **state):
    game = lap(*hands, rules=MASTERS, **state)
    for seat in game.playing:
        game = game.with_extra(seat, Chosen(Goal(1, MASTERS.phases[0])))
    return game


def test_a_seat_with_one_phase_left_has_nothing_to_declare():
    game = declared("W", JUNK, laid={0: ["R5 B5 G5"]}, deck="W Y1", phase=(9, 1))
    game = idle(turn(game.with_extra(0, Finished(tuple(range(2, 10)))), 0, *GO_OUT))
    assert game.seats_to_play == (1,)
    game = turn(game, 1, Choose(2))
    assert (type(game.events[-1]), sorted(game.seats_to_play)) == (Chose, [0, 1])


def test_a_seat_that_saves_discards_nothing_and_so_offers_nothing():
    game = turn(declared("W R1", JUNK), 0, DRAW, Save(Card("W")))
    assert board(game).seats[0].saved == 0
    game = idle(game)
    assert (offers(game), board(game).seats[0].saved) == ("Y2 -", 1)
    with refused(Reason.EMPTY_PILE):
        turn(game, 1, TAKE)
    with refused(Reason.ALREADY_SAVED):
        turn(game, 0, DRAW, Save(Card("R1")))


def test_a_saved_card_is_taken_in_place_of_both_the_offer_and_the_card_set_aside():
    game = declared("R1", JUNK, offers="G7 G8").with_extra(0, SavePile(cards("W")))
    game = idle(turn(game, 0, TakeSaved(Card("W")), discard("R1")))
    assert (game.seats[0].hand, seat_view(game, 0).saved) == (("W",), ())
    assert (game.deck[-1], game.buried) == ("Y1", cards("G7 G8"))


def test_saving_the_last_card_goes_out():
    game = declared("W", JUNK, laid={0: ["R5 B5 G5"]})
    game = idle(turn(game, 0, DRAW, hit("W", SET), Save(Card("Y1"))))
    assert (game.results[0].went_out, seat_view(game, 0).saved) == ((0,), ("Y1",))


# The record of a round


def test_a_board_tells_its_events_lap_by_lap_and_of_the_open_lap_only_the_viewers():
    game = turn(turn(idle(lap(JUNK, JUNK)), 0, DRAW), 1, DRAW)
    _, first, still_open = seat_view(game, 1).board.laps
    assert ([event.seat for event in first], still_open) == ([0, 0, 1, 1], (Drew(1),))
    assert board(game).laps[-1] == ()
    assert [board(game).index_as_played(index) for index in range(4)] == [0, 1, 0, 1]
