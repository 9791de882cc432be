"""How tall a panel is on a phone, and how soon Text only comes to the hand.

Five newcomers play three rounds of each edition, in turn and all at once, in each language. Every
step that the first seat could see is built. In each language, Chromium then measures the two of
each kind that are estimated to be tallest, on SimCord's page at 390 pixels. The same steps are
built in Text only, and the words before the hand are counted.
"""

import asyncio
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import simcord

from benchmarks import size_asked_for
from bot.app import create_bot
from bot.engine.editions import EDITIONS
from bot.model.people import Preferences
from bot.model.setup import Setup
from bot.settings import Settings
from bot.text.language import languages, speaking
from cogs.message import Screen
from cogs.screens import phone
from tests.support.browser import CHROMIUM, heights_of
from tests.support.club import Club
from tests.support.steps import every_step, five_people, words_before_the_hand

OF_EACH_KIND = 2
ON_A_PAGE = 20


async def main(editions: list[str], rounds: int, spoken: tuple[str, ...]) -> None:
    ways = [(each, "in-turn") for each in editions]
    ways += [(each, "at-once") for each in editions if Setup.of(each).can_be_at_once]
    for language in spoken:
        with speaking(language):
            by_kind, words = defaultdict(list), []
            for way in ways:
                async for shown in every_step(five_people(*way, language), rounds):
                    by_kind[shown.stage, shown.ask].append(shown.screen)
                heard = five_people(*way, language, Preferences(pictures=False))
                words += [words_before_the_hand(s.screen) async for s in every_step(heard, rounds)]
            print(f"{language}: {len(words)} steps; at most {max(words)} words before the hand")
            if CHROMIUM:
                await report_heights(by_kind)


async def report_heights(by_kind: dict[tuple[str, str], list[Screen]]) -> None:
    sample = [
        (kind, screen)
        for kind, screens in by_kind.items()
        for screen in sorted(screens, key=phone.height)[-OF_EACH_KIND:]
    ]
    heights = []
    for start in range(0, len(sample), ON_A_PAGE):
        heights += await measure([screen for _, screen in sample[start:][:ON_A_PAGE]])
    errors = [real - phone.height(each) for real, (_, each) in zip(heights, sample, strict=True)]
    tallest, ((stage, ask), _) = max(zip(heights, sample, strict=True), key=lambda pair: pair[0])
    print(
        f"  {len(sample)} measured: the tallest is {tallest:.0f} px ({stage}, {ask}); "
        f"{min(errors):+.0f} to {max(errors):+.0f} px from the estimate"
    )


async def measure(screens: list[Screen]) -> list[float]:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patches:
        path = Path(folder, "heights.db")
        settings = Settings.model_construct(database_path=path, pace_seconds=0, backups_kept=0)
        bot = create_bot(settings)
        async with simcord.run(bot) as env:
            heights: list[float] = await heights_of(screens, Club(env, path, patches).person("Ann"))
            await bot.close()
    return heights


if __name__ == "__main__":
    asyncio.run(main(*size_asked_for((list(EDITIONS), 3, languages()), (["dice"], 1, ("en",)))))
