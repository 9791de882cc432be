import pytest

from bot.engine.groups import End
from bot.engine.moves import Draw, Lay, Source, Undo
from bot.engine.play import play
from bot.engine.refusal import Reason
from tests.support.positions import after, cards, discard, group, hit, lay, position, refused

TAKE = Draw(Source.DISCARD)


def test_a_turn_is_a_draw_and_a_discard():
    game = after(position("R1 R2", deck="B7 B8", discards="G3"), Draw(), discard("R1"))
    assert game.seats[0].hand == cards("R2 B7")
    assert (game.deck, game.piles[0], game.to_play) == (cards("B8"), cards("G3 R1"), 1)


def test_only_the_seat_to_play_moves():
    with refused(Reason.NOT_YOUR_TURN):
        play(position(), 1, Draw())


@pytest.mark.parametrize("move", [discard("R1"), lay("R5 B5 G5"), hit("R1", 0)])
def test_the_draw_comes_first(move):
    with refused(Reason.DRAW_FIRST):
        after(position(), move)


def test_there_is_one_draw():
    with refused(Reason.ALREADY_DREW):
        after(position(), Draw(), TAKE)


def test_the_card_just_taken_may_be_discarded():
    assert after(position(discards="W"), TAKE, discard("W")).piles[0] == cards("W")


def test_a_skip_is_never_taken():
    with refused(Reason.NEVER_TAKEN):
        after(position(discards="S"), TAKE)


def test_only_held_cards_are_played():
    with refused(Reason.NOT_IN_HAND):
        after(position("R1 R2", drawn=True), discard("R3"))
    with refused(Reason.TOO_FEW_COPIES):
        after(position("R5 B5 R9 B9 G9 Y1", drawn=True), lay("R5 R5 B5", "R9 B9 G9"))


def test_extra_cards_go_down_with_the_phase():
    game = after(position("R5 B5 G5 Y5 R9 B9 G9 Y1", drawn=True), lay("R5 B5 G5 Y5", "R9 B9 G9"))
    assert game.seats[0].hand == cards("Y1")


@pytest.mark.parametrize("groups", [["R5 B5 G5"], ["R5 B5 G5", "R9 B9 G9", "R1 B1 G1"]])
def test_the_phase_goes_down_whole_and_without_extra_groups(groups):
    with refused(Reason.NOT_THE_PHASE):
        after(position("R5 B5 G5 R9 B9 G9 R1 B1 G1 Y2", drawn=True), lay(*groups))


def test_two_groups_may_share_a_number():
    game = after(position("R5 R5 B5 B5 G5 G5 Y1", drawn=True), lay("R5 R5 B5", "B5 G5 G5"))
    assert game.owners == (0, 0)


@pytest.mark.parametrize("second", ["W W W", "R9 B9 S", "R9 B9", "R9 B9 G8"])
def test_a_set_is_one_number_with_a_natural_and_no_skip(second):
    game = position(f"R5 B5 G5 Y1 {second}", drawn=True)
    with refused(Reason.NOT_THE_GROUP):
        after(game, Lay((group("R5 B5 G5"), group("R9 B9 G9").holding(cards(second)))))


def test_a_run_does_not_wrap():
    with refused(Reason.DOES_NOT_FIT):
        after(position("R1 R2", laid=["R9 B10 G11 Y12"], drawn=True), hit("R1", 0))
    with refused(Reason.DOES_NOT_FIT):
        after(position("W R2", laid=["R1 B2 G3 Y4"], drawn=True), hit("W", 0, End.LOW))


def test_a_phase_is_laid_once_a_round():
    game = position("R5 B5 G5 R9 B9 G9 Y1", laid=["R2 B2 W"], drawn=True)
    with refused(Reason.ALREADY_LAID):
        after(game, lay("R5 B5 G5", "R9 B9 G9"))


def test_hitting_waits_for_your_own_phase_but_not_for_your_next_turn():
    game = position("R5 B5 G5 R9 B9 G9 Y2 Y1", theirs=["R2 B2 W"], drawn=True)
    with refused(Reason.LAY_FIRST):
        after(game, hit("Y2", 0))
    assert after(game, lay("R5 B5 G5", "R9 B9 G9"), hit("Y2", 0)).groups[0] == group("R2 B2 W Y2")


@pytest.mark.parametrize(("end", "span"), [(End.LOW, (2, 6)), (End.HIGH, (3, 7))])
def test_the_player_chooses_the_end_for_a_wild(end, span):
    [run] = after(position("W R1", laid=["R3 B4 G5 Y6"], drawn=True), hit("W", 0, end)).groups
    assert (run.low, run.high) == span


def test_a_laid_wild_keeps_its_value():
    game = position("R4 B9", laid=["R3 W B5 G6"], drawn=True)
    for end in End:
        with refused(Reason.DOES_NOT_FIT):
            after(game, hit("R4", 0, end))


@pytest.mark.parametrize("card", ["B7", "S"])
def test_a_color_group_takes_only_its_color(card):
    game = position(f"R7 Y1 {card}", laid=["R1 R4 R9"], drawn=True)
    with refused(Reason.DOES_NOT_FIT):
        after(after(game, hit("R7", 0)), hit(card, 0))


@pytest.mark.parametrize("end", End)
def test_undo_takes_back_the_hits_and_then_the_lay(end):
    game = position("R5 B5 G5 R9 B9 G9 W Y1", theirs=["R3 B4 G5 Y6"], drawn=True)
    laid = after(game, lay("R5 B5 G5", "R9 B9 G9"))
    once = after(laid, hit("W", 0, end), Undo())
    twice = after(once, Undo())
    for undone, before in ((once, laid), (twice, game)):
        assert (undone.groups, undone.owners, undone.events) == (
            before.groups,
            before.owners,
            before.events,
        )
        assert sorted(undone.seats[0].hand) == sorted(before.seats[0].hand)


def test_a_draw_or_an_earlier_turn_is_never_undone():
    game = after(position("G5 R1 R2", laid=["R5 B5 W"], drawn=True), hit("G5", 0), discard("R1"))
    with refused(Reason.NOTHING_TO_UNDO):
        after(game, Draw(), Undo())
