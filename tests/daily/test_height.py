"""The daily deal's screens are measured in Chromium, at the width of a phone."""

import pytest
from playwright.async_api import async_playwright

from tests.operating.test_panel_height import CHROMIUM, ROW_GAP
from tests.support.club import answer
from tests.support.daily import PAR, deal_every_day, play

TALLEST = 700

SIZE = """id => {
    const panel = document.querySelector(`article[data-message-id="${id}"]`);
    const images = [...panel?.querySelectorAll(".embed-image img") ?? []];
    const whole = panel?.offsetWidth === 390 && images.length && images.every(i => i.naturalWidth);
    if (document.fonts.status !== "loaded" || !whole) return null;
    const box = panel.getBoundingClientRect();
    const lastRow = [...panel.querySelectorAll(".component-row")].at(-1);
    return [box.height, lastRow.getBoundingClientRect().top - box.top];
}"""


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
async def test_the_panel_fits_a_phone_and_no_card_comes_to_where_draw_was(club, ann, monkeypatch):
    deal_every_day(monkeypatch)
    shown = await play(ann, answer(await ann.run_in_dm("daily")), PAR[0])  # past the tips
    async with (
        async_playwright() as playwright,
        club.env.preview(
            ann.user.dm_channel, viewers=[ann.user], layout="channel", width=390, height=1200
        ) as preview,
    ):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 390, "height": 1300}, bypass_csp=True)

        async def measure():
            await preview.refresh()
            await page.goto("about:blank")
            await page.goto(preview.url)
            return await (await page.wait_for_function(SIZE, arg=str(shown.id))).json_value()

        height, draw_row = await measure()
        await ann.tap("Draw", shown.message)
        _, last_row = await measure()

    assert height <= TALLEST
    assert draw_row >= last_row - ROW_GAP
