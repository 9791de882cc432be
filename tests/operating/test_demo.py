import re
from argparse import Namespace

import aiohttp
import pytest
import pytest_asyncio
from yarl import URL

from bot.cli.demo import main
from bot.settings import Misconfigured
from bot.text.language import speaking
from bot.text.table import MY_HAND
from bot.text.words import CONTINUE
from tests.support.browser import CHROMIUM, chromium
from tests.support.command import finished, read_until, started
from tests.support.newcomer import (
    CARD,
    DESKTOP,
    GREEN,
    ONWARD,
    PHONE,
    ROUND_RESULT,
    at_the_demo,
    at_the_welcome,
)
from tests.support.positions import JUNK, position

pytestmark = pytest.mark.asyncio(loop_scope="module")

WINNER = ".channel-message:last-child .message-content"
AT_THE_TOP = "() => document.getElementById('channel-timeline').scrollTop === 0"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    async with chromium() as browser:
        yield browser


def one_draw_from_going_out(phase):
    """Phase 1 ends a round, and phase 10 the game."""
    return position("R5 B5 G5 Y5 R5 R7 B7 G7 Y7 R7", others=(JUNK, JUNK), phase=phase, deck="B5 Y1")


async def tap_until_seen(newcomer, selector):
    for _ in range(6):
        assert not re.search(r"\d{15}", await newcomer.page.inner_text("body")), "a raw id shows"
        if await newcomer.sees(selector):
            return
        await newcomer.tap_next_button()
    pytest.fail(f"{selector} never came into view")


@pytest.mark.parametrize(("dm", "size"), [(False, DESKTOP), (True, PHONE)], ids=["channel", "dm"])
async def test_a_round_is_played_and_its_result_seen_without_scrolling(browser, dm, size):
    game = one_draw_from_going_out(phase=1)
    async with at_the_demo(browser, game, size, dm=dm) as newcomer:
        assert not await newcomer.page.get_by_text("SimCord").first.is_visible()
        await tap_until_seen(newcomer, ROUND_RESULT)
        await tap_until_seen(newcomer, CARD)

        # Someone who scrolls back is left there, and is offered the way down.
        await newcomer.page.mouse.wheel(0, -5000)
        await newcomer.page.wait_for_function(AT_THE_TOP)
        await newcomer.settle()
        assert await newcomer.page.evaluate(AT_THE_TOP)
        await newcomer.tap(ONWARD)
        assert await newcomer.sees(CARD)


@pytest.mark.parametrize(("dm", "size"), [(False, PHONE), (True, DESKTOP)], ids=["channel", "dm"])
async def test_the_last_round_leads_to_the_winner_and_a_rematch(browser, dm, size):
    game = one_draw_from_going_out(phase=10)
    async with at_the_demo(browser, game, size, dm=dm, language="de") as newcomer:
        if not dm:
            with speaking("de"):
                assert MY_HAND() in await newcomer.page.inner_text("body")
        await tap_until_seen(newcomer, ROUND_RESULT)
        await tap_until_seen(newcomer, WINNER)
        await tap_until_seen(newcomer, f".channel-message:last-child {GREEN}")


@pytest.mark.parametrize("language", ["en", "de"])
async def test_taps_alone_lead_from_the_welcome_through_the_lesson_to_a_game(browser, language):
    last = ".channel-message:last-child"
    async with at_the_welcome(browser, PHONE, language=language) as newcomer:
        await newcomer.tap(".component-button:nth-child(2)")  # Learn to play
        for step in range(1, 9):
            assert f" {step} " in await newcomer.page.inner_text(f"{last} .message-content")
            assert (await newcomer.page.locator(last).bounding_box())["height"] <= 700
            await newcomer.tap(GREEN)
        assert await newcomer.sees(f"{last} img.embed-image")
        await newcomer.tap(f"{last} .button-style-1")  # Start a game
        await newcomer.tap(f"{last} .component-row:first-child .button-style-2")  # Add computer
        await newcomer.tap(f"{last} .button-style-1")  # Start
        await tap_until_seen(newcomer, CARD)


async def test_the_command_takes_every_flag(unused_tcp_port):
    flags = ["--dm", "--edition", "dice", "--language", "pt-BR", "--port", str(unused_tcp_port)]
    flags += ["--turns", "at-once"]
    async with started("demo", *flags) as demo, aiohttp.ClientSession() as session:
        url = URL((await read_until(demo, "http"))[-1].split()[-1])
        script = await (await session.get(url.with_path("/app.js"))).text()
    assert url.port == unused_tcp_port
    with speaking("pt_BR"):
        assert f'textContent: "{CONTINUE()}"' in script
    assert demo.returncode == 0


async def test_a_language_that_there_is_not_is_refused_with_the_list():
    status, lines = await finished("demo", "--language", "xx")
    assert status == 2
    assert "pt_BR" in lines[-1]


async def test_twist_all_at_once_is_refused():
    with pytest.raises(Misconfigured, match="twist cannot be played with --turns at-once"):
        main(Namespace(edition="twist", turns="at-once"))
