"""Chromium on SimCord's preview page, which has to work on a busy machine too.

SimCord starts a Python process to check each picture, one after another. Left alone, it would give
up on a picture after 30 seconds, and Playwright on the whole page.
"""

import shutil
from contextlib import asynccontextmanager
from unittest.mock import patch

import pytest
from playwright.async_api import async_playwright
from simcord.preview import _media

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 300  # seconds, which only a page that will never be ready runs out of

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")

# Without a GPU, Chromium would otherwise emulate one.
_FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]

# The page redraws as it loads, so it is measured in the same instant that it is seen to be whole.
_SIZES = """pictures => {
    const sizes = Object.entries(pictures).map(([id, count]) => {
        const panel = document.querySelector(`article[data-message-id="${id}"]`);
        if (panel?.offsetWidth !== 390) return null;
        const images = [...panel.querySelectorAll(".embed-image img")];
        if (images.filter(image => image.naturalWidth).length !== count) return null;
        const box = panel.getBoundingClientRect();
        const lastRow = [...panel.querySelectorAll(".component-row")].at(-1);
        return [box.height, lastRow.getBoundingClientRect().top - box.top];
    });
    return document.fonts.status === "loaded" && sizes.every(Boolean) && sizes;
}"""


@asynccontextmanager
async def chromium():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def new_page(browser, **options):
    async with await browser.new_page(**options) as page:
        page.set_default_timeout(1000 * PATIENCE)
        with patch.object(_media, "WORKER_DEADLINE_SECONDS", PATIENCE):
            yield page


@asynccontextmanager
async def measuring_dms(person):
    """Yield a function that measures this person's DMs at the width of a phone.

    It returns each one's height, and how far below its top its last row of buttons begins.
    """
    user, viewport = person.user, {"width": 390, "height": 1300}
    async with (
        chromium() as browser,
        person.club.env.preview(
            user.dm_channel, viewers=[user], layout="channel", width=390, height=1200
        ) as preview,
        new_page(browser, viewport=viewport, bypass_csp=True) as page,
    ):

        async def measure(messages):
            await preview.refresh()
            await page.goto("about:blank")
            await page.goto(preview.url)
            pictures = {str(each.id): len(each.attachments) for each in messages}
            return await (await page.wait_for_function(_SIZES, arg=pictures)).json_value()

        with patch.object(_media.MediaWorker, "_decode", _check_in_this_process):
            yield measure


async def heights_of(screens, reader):
    """Send these screens to someone with no other DMs, and return how tall each is on a phone."""
    courier, dm = reader.club.env.bot.services.courier, reader.user.dm_channel.id
    for number, screen in enumerate(screens):
        await courier.send(dm, screen, silent=True, once=number)
        await reader.user.send_dm("·")  # so that each has its own header
    async with measuring_dms(reader) as measure:
        return [height for height, _ in await measure([m for m in reader.dms if m.embeds])]


async def _check_in_this_process(_worker, _key, picture, media_time):
    return _media._process_media(picture, media_time)
