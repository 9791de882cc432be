"""The table that a panel shows when it is short of room."""

import pytest

import render.table
from bot.engine.play import seat_view
from bot.views.panel import CardPanel, Step
from cogs.screens.cards import panel
from tests.support.histories import seen
from tests.support.positions import JUNK, position


@pytest.mark.parametrize(
    ("reader", "laid", "shown"),
    [
        (0, (), ["Bob", "Cat"]),
        (0, ["R5 B5 W"], ["Ann", "Bob", "Cat"]),
        (1, (), ["Ann", "Cat"]),
        (2, ["R5 B5 W"], ["Ann", "Bob"]),
    ],
)
def test_it_has_every_rival_and_the_reader_only_once_they_have_laid(
    reader, laid, shown, monkeypatch
):
    game, drawn, draw_row = position(others=(JUNK, JUNK), laid=laid), [], render.table._brief_row

    def recorded(plate, seat):
        drawn.append(plate.name.display)
        return draw_row(plate, seat)

    monkeypatch.setattr(render.table, "_brief_row", recorded)
    picture = panel(CardPanel(seen(game), seat_view(game, reader)), Step(), []).brief_table
    assert sum(strip.height for strip in picture.draw().strips) == picture.height
    assert drawn == shown
