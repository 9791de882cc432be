"""Retake docs/screenshot.png: three phone screens from one round of a seeded game in the demo.

.venv/bin/python -m scripts.screenshot
"""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import async_playwright

from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.browser import CHROMIUM
from tests.support.newcomer import GREEN, ONWARD, PHONE, ROUND_RESULT, at_the_demo

TARGET = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"

# Both computers lay their phase before the player's first turn, whose draw completes theirs.
_SEED = "98"
_SCALE = 2
_GAP, _CORNER = 20 * _SCALE, 22 * _SCALE


async def play_a_round() -> list[bytes]:
    """Return pictures of the table, of a phase ready to lay, and of the round's result."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        async with at_the_demo(browser, new_game(CLASSIC, 3, _SEED), PHONE, _SCALE) as player:

            async def screen() -> bytes:
                await player.page.mouse.move(0, 0)  # so that no button is lit
                # Discord has no such button.
                await player.page.locator(ONWARD).evaluate("button => button.hidden = true")
                return await player.page.screenshot(animations="disabled")

            table = await screen()
            await player.tap_next_button()  # My hand
            await player.tap_next_button()  # Draw
            if not await player.sees(GREEN):
                raise SystemExit("The seed no longer deals a phase that is ready to lay.")
            panel = await screen()
            while not await player.sees(ROUND_RESULT):
                await player.tap_next_button()
            return [table, panel, await screen()]


def side_by_side(pictures: list[bytes]) -> Image.Image:
    """Return the pictures in a row, with rounded corners, on a clear background."""
    screens = [Image.open(BytesIO(picture)) for picture in pictures]
    width, height = screens[0].size
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), _CORNER, fill=255)
    row = Image.new("RGBA", (len(screens) * (width + _GAP) - _GAP, height))
    for place, screen in enumerate(screens):
        row.paste(screen, (place * (width + _GAP), 0), outline)
    return row


if __name__ == "__main__":
    side_by_side(asyncio.run(play_a_round())).save(TARGET, optimize=True)
