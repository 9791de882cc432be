"""Retake the README's pictures, each of three phone screens from one round in the demo.

.venv/bin/python -m scripts.screenshot
"""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import Browser

from bot.engine.game import Game
from bot.engine.moves import Draw
from bot.engine.play import new_game
from bot.engine.rules import CLASSIC
from tests.support.browser import chromium
from tests.support.newcomer import GREEN, ONWARD, PHONE, ROUND_RESULT, Newcomer, at_the_demo
from tests.support.positions import discard, lap, lay, turn

DOCS = Path(__file__).resolve().parent.parent / "docs"

# Both computers lay their phase before the player's first turn, whose draw completes theirs.
_SEED = "98"
_SCALE = 2
_GAP, _CORNER = 20 * _SCALE, 22 * _SCALE


async def screen(player: Newcomer) -> bytes:
    await player.page.mouse.move(0, 0)  # so that no button is lit
    # Discord has no such button.
    await player.page.locator(ONWARD).evaluate("button => button.style.opacity = 0")
    picture: bytes = await player.page.screenshot(animations="disabled")
    return picture


async def draw_and_finish(player: Newcomer) -> list[bytes]:
    """Return pictures of the hand after its draw, and of the round's result."""
    await player.tap_next_button()
    if not await player.sees(GREEN):
        raise SystemExit("The draw no longer completes the phase.")
    panel = await screen(player)
    while not await player.sees(ROUND_RESULT):
        await player.tap_next_button()
    return [panel, await screen(player)]


async def in_turn(browser: Browser) -> list[bytes]:
    async with at_the_demo(browser, new_game(CLASSIC, 3, _SEED), PHONE, _SCALE) as player:
        table = await screen(player)
        await player.tap_next_button()  # My hand
        return [table, *await draw_and_finish(player)]


async def at_once(browser: Browser) -> list[bytes]:
    async with at_the_demo(browser, second_lap(), PHONE, _SCALE, turns="at-once") as player:
        await player.tap_next_button()  # My hand
        return [await screen(player), *await draw_and_finish(player)]


def second_lap() -> Game:
    """Return a prepared game in which one computer has laid, and it and the player can go out."""
    hands = (
        "R4 B4 G4 Y4 R9 G9 Y11 B11 Y9 R1",
        "R6 B6 W Y6 G11 R11 Y11 G11 Y6 B2",
        "R2 G2 B3 Y5 R7 B8 G10 Y10 R12 B12",
    )
    game = lap(*hands, deck="R6 G6 G7 B9 B6 Y1" + " Y3" * 69)
    game = turn(game, 0, Draw(), discard("R1"))
    game = turn(game, 1, Draw(), lay("R6 B6 W Y6", "G11 R11 Y11 G11"), discard("B2"))
    return turn(game, 2, Draw(), discard("R12"))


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


async def main() -> None:
    async with chromium() as browser:
        for name, play in (("screenshot", in_turn), ("at-once", at_once)):
            side_by_side(await play(browser)).save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
