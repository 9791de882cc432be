"""The daily deal's screens are measured in Chromium, at the width of a phone."""

from tests.daily.deals import PAR, deal_every_day, play
from tests.operating.test_panel_height import ROW_GAP
from tests.support.browser import measuring_dms, needs_chromium
from tests.support.club import answer

TALLEST = 700


@needs_chromium
async def test_the_panel_fits_a_phone_and_no_card_comes_to_where_draw_was(club, ann, monkeypatch):
    deal_every_day(monkeypatch)
    shown = await play(ann, answer(await ann.run_in_dm("daily")), PAR[0])  # past the tips
    async with measuring_dms(ann) as measure:
        [(height, draw_row)] = await measure([shown.message])
        await ann.tap("Draw", shown.message)
        [(_, last_row)] = await measure([shown.message])

    assert shown.message.attachments
    assert height <= TALLEST
    assert draw_row >= last_row - ROW_GAP
