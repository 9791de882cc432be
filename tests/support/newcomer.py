"""Someone who plays the demo in a browser, and never scrolls."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.cli.demo.game import served
from tests.support.browser import PATIENCE, new_page

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}

# The buttons that carry a game on, most wanted first. Unlike labels, these suit any language.
ONWARD = "#demo-continue"
GREEN = ".button-style-3"  # Lay phase, Hit, Go out or Rematch
_RED = ".button-style-4"  # Discard anyway
CARD = ".component-button:has(.button-emoji)"
_BLUE = ".button-style-1:first-child"  # My hand or Draw
_WANTED = (ONWARD, GREEN, _RED, CARD, _BLUE)

ROUND_RESULT = ".channel-message:not(:has(.component-button)) img.embed-image"

_IN_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint(left + 20, y));
    return !element.disabled && shows(top + 3) && shows(bottom - 3);
})"""
_SETTLED = """async (seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const deadline = Date.now() + 1000 * seconds;
    for (let calm = 0; calm < 4; await frame()) {
        if (Date.now() > deadline) throw new Error("The page did not settle.");
        const busy = document.getElementById("channel-timeline").ariaBusy !== "false";
        calm = window.simcordPreview?.ready && !busy ? calm + 1 : 0;
    }
}"""


@asynccontextmanager
async def at_the_demo(browser, game, size, scale=1, **options):
    """Open the demo on this game of three seats, the first of which is the newcomer's."""
    with patch("bot.tables.hosting.new_game", lambda *_: game):
        async with at_the_welcome(browser, size, scale, edition="classic", **options) as newcomer:
            yield newcomer


@asynccontextmanager
async def at_the_welcome(browser, size, scale=1, **options):
    async with (
        served(**options) as preview,
        new_page(browser, viewport=size, device_scale_factor=scale) as page,
    ):
        newcomer = Newcomer(page)
        await page.goto(preview.url)
        await newcomer.settle()
        yield newcomer


class Newcomer:
    def __init__(self, page):
        self.page = page

    async def settle(self):
        await self.page.evaluate(_SETTLED, PATIENCE)

    async def sees(self, selector):
        """Whether the whole height of such an element is on screen, with nothing over it."""
        return await self.page.evaluate(
            f"(selector) => ({_IN_VIEW})(selector).length > 0", selector
        )

    async def tap_next_button(self):
        for selector in _WANTED:
            if await self.sees(selector):
                return await self.tap(selector)
        raise AssertionError("No button that carries the game on is in view.")

    async def tap(self, selector):
        found = await self.page.evaluate_handle(f"(each) => ({_IN_VIEW})(each).at(-1)", selector)
        box = await found.bounding_box()
        # Playwright's own click would scroll the button into view.
        await self.page.mouse.click(box["x"] + 20, box["y"] + box["height"] / 2)
        await self.settle()
