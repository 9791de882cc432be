"""The hand shows which cards count toward the phase, and which could be hit."""

from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game, seat_view
from bot.model.people import Name
from bot.text.panel import hand_alt
from bot.views.hand import Use
from bot.views.panel import CardPanel
from bot.views.table import CardTable
from render.canvas import Canvas
from render.hand import hand_picture
from render.variants import Pawn, draw_track
from tests.support.positions import cards, position


def panel(hand, **state):
    own = seat_view(position(hand, **state), 0)
    return CardPanel(CardTable(1, 1, 1, "classic", (Name("Ann"), Name("Bob")), own.board), own)


@pytest.mark.parametrize(
    ("hand", "state", "counting", "fitting"),
    [
        ("R5 B5 R9 B9 Y1 S", {}, "R5 B5 R9 B9", ""),
        ("R5 B5 R9 B9 Y1 S", {"theirs": ["R1 B1 W"]}, "R5 B5 R9 B9", "Y1"),
        ("R5 R5 R5 R5 R9 B9", {"theirs": ["G5 B5 W"]}, "R5 R5 R5 R9 B9", "R5"),
        ("R7 B8 Y10 W S", {"laid": ["R1 B1 G1"]}, "", "W"),
        ("R7 B8 Y10 S", {"laid": ["R3 B4 G5 Y6"]}, "", "R7 B8"),
    ],
)
def test_each_card_has_its_use(hand, state, counting, fitting):
    view = panel(hand, **state)
    for use, expected in ((Use.PHASE, counting), (Use.HIT, fitting)):
        marked = [c for c, its in zip(view.sorted_hand, view.uses, strict=True) if its is use]
        assert sorted(marked) == sorted(cards(expected))


def test_the_alt_text_has_the_marks_unless_hints_are_off():
    view = panel("R5 B5 R9 B9 Y1", theirs=["R1 B1 W"])
    assert hand_alt(view)[2:] == [
        "Toward your phase: red 5, blue 5, red 9, blue 9.",
        "Could be hit: yellow 1.",
    ]
    unaided = replace(view, table=replace(view.table, hints=False))
    assert (unaided.uses, hand_alt(unaided)[2:]) == ((), [])


def test_the_marks_differ_in_grayscale():
    def gray(use):
        return Image.open(BytesIO(hand_picture(cards("Y7"), None, (), (use,)).png())).convert("L")

    for one, other in combinations([None, *Use], 2):
        assert ImageStat.Stat(ImageChops.difference(gray(one), gray(other))).sum[0] > 255 * 500


def test_the_seat_to_play_shows_in_a_crowd_on_the_track(monkeypatch):
    game = replace(new_game(EDITIONS["twist"], 4, "seed"), to_play=3)
    table = CardTable(1, 1, 1, "twist", tuple(map(Name, "ABCD")), seat_view(game, 0).board)
    drawn = []
    monkeypatch.setattr(Pawn, "draw", lambda pawn, *_: drawn.append(pawn.mark))
    draw_track(Canvas(800, 400), table, 0)
    assert drawn == ["D", "A"]
