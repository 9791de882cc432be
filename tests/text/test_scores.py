import pytest
from msgspec.structs import replace

from bot.engine.cards import Card
from bot.engine.dice.faces import face
from bot.engine.editions import EDITIONS
from bot.engine.moves import Draw, Stop
from bot.engine.results import RoundResult, SeatResult
from bot.engine.tally import Tally
from bot.model.people import Name
from bot.model.timing import Timing
from bot.text import ending, score_sheet, scores
from bot.text.language import speaking
from bot.views.table import RoundView, ScoreSheet
from tests.support.histories import NAMES, history, seen, seen_at_its_end
from tests.support.positions import JUNK, after, discard, house, lay, position, rolled

LAST_PHASE = "R5 B5 G5 Y5 R5 B1 G1 Y1 R2 B3"
MADE, MISSED = LAST_PHASE, "R5 B6 G7 Y8 R9 B10 G1 Y2 R3 B4"


@pytest.mark.parametrize(
    ("edition", "phase", "laid", "said"),
    [
        ("classic", 1, False, "missed phase 1"),
        ("masters", 4, False, "missed phase 4"),
        ("ultimate", 1, False, "laid no phase"),
        ("ultimate", 8, True, "laid phase 8"),
        ("twist", 0, False, "missed a Twist card"),
    ],
)
def test_a_seat_misses_only_a_phase_that_it_was_playing(edition, phase, laid, said):
    assert scores.laid_or_missed(EDITIONS[edition], SeatResult(0, phase, laid, (), 0, 0)) == said


def pawns_on(*spaces):
    seats = (SeatResult(n, 1, False, (), 0, 0, space - 1) for n, space in enumerate(spaces))
    return RoundResult(1, None, False, tuple(seats))


def test_a_round_of_twist_says_how_far_each_pawn_moved():
    names = tuple(map(Name, ("Ann", "Bob", "Cat", "Dan", "Late")))
    view = RoundView(names, pawns_on(21, 3, 20, 20, 6), EDITIONS["twist"], pawns_on(20, 4, 18, 20))
    assert scores.round_body(view).splitlines()[1:] == [
        "**Ann** finished the track.",
        "**Bob** went back 1 to space 3.",
        "**Cat** moved forward 2, to space 20.",
        "**Dan** stayed on space 20.",
        "**Late** moved forward 2, to space 6.",
    ]


def summary(game):
    return RoundView(NAMES[: len(game.seats)], game.results[-1], game.rules)


def test_the_summary_says_how_the_seat_went_out():
    def how(game):
        return scores.how_out(summary(game), *summary(game).out)

    sets, passing = lay("R5 B5 G5", "R7 B7 G7"), (Draw(), discard("R1"))
    start = position("R5 B5 G5 R7 B7 G7", deck="R1 R1 R1 R1 R1")
    assert how(after(start, Draw(), sets, discard("R1"))) == "Went out on the very first turn!"
    second_turn = after(start, *passing, *passing, Draw(), sets, discard("R1"))
    assert how(second_turn) == "Laid and went out in one turn!"
    assert second_turn.results[0].groups == sets.groups
    slow = after(start.holding((*start.hand, Card("Y5"))), Draw(), sets, discard("R1"), *passing)
    assert how(after(slow.with_seat(0, hand=()), *passing)) == "Went out on turn 2!"


def test_a_round_stored_without_tallies_claims_nothing():
    view = RoundView(NAMES[:2], replace(history("1+ 1-")[0], first_out=0))
    assert scores.how_out(view, *view.out) == "Went out!"


def test_a_round_keeps_the_skips_that_were_played_against_someone():
    game = position("S", others=(JUNK,), laid=["R5 B5 W"], deck="S S")
    game = after(game, Draw(), discard("S", 1), Draw())
    game = after(game.holding(game.hand[:1]), discard("S"))
    assert [own.tally for own in game.results[0].seats] == [
        Tally(2, None, 1, 0),
        Tally(0, None, 0, 1),
    ]


@pytest.mark.parametrize(
    ("rules", "misses", "said"),
    [(house(mercy="on"), 2, True), (house(mercy="on"), 1, False), (EDITIONS["quick"], 2, False)],
)
def test_the_summary_says_whom_mercy_moved_on(rules, misses, said):
    game = position("R1", phase=(3, 4), laid=["R5 B5 W"], drawn=True, rules=rules)
    game = after(replace(game, results=history(*["3- 4-"] * misses)), discard("R1"))
    assert ("Mercy moves **Bob** on to phase 5." in scores.round_body(summary(game))) == said


def ended(phase, **state):
    game = position("R1", phase=phase, laid=["R5 B5 W"], drawn=True, **state)
    return seen_at_its_end(after(game, discard("R1")))


def test_the_ending_says_when_a_last_round_cut_the_game_short():
    said = "was called before the game was played out. Places go by phases done"
    assert said in ending.body(ended(4, last_round=True))
    assert said not in ending.body(ended(10, last_round=True))
    assert said not in ending.body(ended(10))


def test_the_ending_says_when_it_was_the_clock():
    table = replace(ended(4, last_round=True), timing=Timing(time_is_up=True))
    assert "Time ran out before the game was played out." in ending.body(table)


@pytest.mark.parametrize(("second", "is_cut_short"), [(MADE, True), (MISSED, False)])
def test_dice_is_cut_short_if_anyone_could_have_rolled_on_after_a_finish(second, is_cut_short):
    game = after(rolled(LAST_PHASE, phase=(10, 1), last_round=True), Stop())
    game = after(replace(game, faces=tuple(map(face, second.split())), rolls=1), Stop())
    assert game.seats[0].completed == 10
    assert ("was played out" in ending.body(seen_at_its_end(game))) is is_cut_short


def test_the_score_sheet_marks_an_advance_by_mercy():
    game = position(rules=house(mercy="on"), results=history("1-20 1+", "1>15 2+"))
    sheet = ScoreSheet(seen(game))
    assert "Ann: P1 20, P1→ 15;" in " ".join(score_sheet.alt(sheet))
    assert "An arrow marks where Mercy" in score_sheet.body(sheet)
    assert "Mercy" not in score_sheet.body(
        ScoreSheet(seen(replace(game, results=game.results[:1])))
    )


def test_a_place_stands_before_its_name_with_no_colon():
    with speaking("de"):
        assert ending.alt(ended(10))[1].startswith("2. Bob, ")


def out_together(names, out):
    seats = (SeatResult(n, 1, n in out, (), 0 if n in out else 5, 0) for n in range(len(names)))
    result = RoundResult(3, out[0], False, tuple(seats), also_out=out[1:])
    return RoundView(tuple(map(Name, names)), result, house(turns="at-once"))


def test_a_summary_names_everyone_who_went_out():
    view = out_together(["Ann", "Bob", "Cat"], out=(0, 2))
    assert "Ann and Cat" in scores.round_title(view)
    assert scores.round_body(view) == "Nobody else laid their phase."
    assert ["Went out!" in line for line in scores.round_alt(view)] == [True, True, False]


def test_names_that_would_overflow_the_title_are_in_the_body():
    view = out_together(["Maximiliane", "Bartholomew", "Christopher", "Wilhelmina"], (0, 1, 2, 3))
    assert "4 of you" in scores.round_title(view)
    assert "**Christopher** and **Wilhelmina** went out." in scores.round_body(view)
