import pytest

from cogs.buttons import pager
from cogs.taps.onlooker import TurnGameList


@pytest.mark.parametrize(
    ("page", "pages", "leads_to"),
    [(0, 1, []), (0, 3, [None, 1]), (1, 3, [0, 2]), (2, 3, [1, None]), (1, 1, [0, None])],
    ids=["alone", "first", "middle", "last", "past the end of a list that has shrunk"],
)
def test_a_pager_keeps_both_buttons_in_place_and_greys_one_out_at_each_end(page, pages, leads_to):
    buttons = pager(page, pages, TurnGameList)
    assert [button.tap and button.tap.page for button in buttons] == leads_to
