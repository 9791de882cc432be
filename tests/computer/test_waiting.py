import pytest
from msgspec.structs import replace

from bot.computer.hard import advise
from bot.engine.editions import EDITIONS
from bot.engine.extras import Finished
from bot.engine.moves import Draw, Source
from bot.engine.phases import CLASSIC_PHASES
from bot.engine.play import seat_view
from bot.engine.rules import CLASSIC
from bot.views.advice import Advice, Why
from tests.support.positions import JUNK, after, discard, house, position

# A run of 7 from 2 to 8, whose Wild stands for the 5.
RUN = "R2 B3 G4 W R6 B7 G8"
READY = f"{RUN} Y2 Y3 Y7 R10"


def advice(game):
    return advise(seat_view(game, 0))


def ready(hand=READY, **state):
    return position(hand, **{"phase": 4, "drawn": True} | state)


def test_it_holds_back_a_run_with_a_wild_and_keeps_the_card_that_could_extend_it():
    waits = advice(ready())
    assert waits.why is Why.WAITS_TO_LAY
    assert waits.move in {discard("Y2"), discard("Y3"), discard("Y7")}


def test_a_skip_played_while_waiting_explains_the_wait():
    assert advice(ready(f"{RUN} Y2 Y3 Y7 S")) == Advice(discard("S", 1), Why.WAITS_TO_LAY)


def test_it_takes_the_card_that_frees_its_wild_and_goes_out():
    game = position(f"{RUN} Y2 R10 B11", phase=4, discards="G5")
    assert advice(game) == Advice(Draw(Source.DISCARD), Why.HELPS_TO_GO_OUT)
    assert advice(after(game, Draw(Source.DISCARD))).why is Why.GOES_OUT
    assert advice(position(f"{RUN} Y2 R10 B11", phase=4, discards="G6")).move == Draw()


def test_it_waits_at_a_larger_table_if_only_one_rival_could_be_waiting_too():
    assert advice(ready(others=(JUNK,) * 3, phase=(4, 4, 1, 7))).why is Why.WAITS_TO_LAY


LAYS_AT_ONCE = {
    "no wild": ready(READY.replace("W", "Y5")),
    "no run": ready("R5 B5 G5 R7 B7 W Y1 Y2 Y3 Y9 Y12", phase=1),
    "a rival has laid": ready(theirs=["R12 B12 G12"]),
    "two rivals have runs": ready(others=(JUNK,) * 3, phase=(4, 4, 2, 7)),
    "six rivals": ready(others=(JUNK,) * 6, phase=(4, 1, 1, 1, 1, 1, 1)),
    "no rival": ready().with_seat(1, playing=False),
    "a rival goes out by laying": ready(phase=(4, 6), rules=replace(CLASSIC, hand_size=9)),
    "the last phase": ready(rules=replace(CLASSIC, phases=CLASSIC_PHASES[:4])),
    "the last round": ready(last_round=True),
    "the deck is running out": ready(deck="Y1 Y2"),
    "everyone advances": ready(rules=EDITIONS["quick"]),
    "no hitting": ready(rules=replace(CLASSIC, hitting=False)),
    "wild swap": ready(rules=replace(CLASSIC, wild_swap=True)),
    "cards can be saved": ready(rules=replace(CLASSIC, saves=3)),
}


@pytest.mark.parametrize("case", LAYS_AT_ONCE)
def test_it_lays_at_once_when_waiting_gains_little_or_risks_much(case):
    assert advice(LAYS_AT_ONCE[case]).why is Why.PHASE_IS_READY


def test_in_free_order_it_lays_at_once_whichever_phase_is_its_last():
    game = ready(phase=(10, 10), rules=house(order="free"))
    for seat, last in enumerate((4, 7)):
        game = game.with_extra(seat, Finished(tuple(n for n in range(1, 11) if n != last)))
    assert advice(game).why is Why.PHASE_IS_READY
