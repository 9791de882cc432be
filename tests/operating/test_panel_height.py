"""The panel is measured in Chromium, on SimCord's preview page, at the width of a phone."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from bot.engine.moves import Draw, Source
from bot.text.language import languages, speaking
from cogs.screens import phone
from tests.support.browser import heights_of, measuring_dms, needs_chromium
from tests.support.club import tapping, words_of
from tests.support.positions import JUNK, after, discard, group, hit, idle, lap, lay, position, turn
from tests.support.steps import every_step, five_people

TALLEST = {2: 700, 5: 700, 10: 850}
READY = "R10 B10 G10 Y10 R6 B7 G8 Y9 B12 Y11"  # it can be laid, and has the widest buttons
SETS = "R5 B5 G5 R7 B7 G7"
ROW_GAP = 6
_HAS_DISCARDED_BEFORE = """
    UPDATE players
    SET preferences = json_set(preferences, '$.experience.skills', json('["discard"]'))"""


def crowded(seats, hand, moves):
    """Return a table where the others have laid and played a turn, and one has a card left."""
    others = ["R1 R2 R3"] * (seats - 2) + ["R1 Y5"]
    game = position(hand, others=others, phase=3, deck="Y1 " * (seats - 1) + "G12 Y4", to_play=1)
    laid = (group("R5 B5 W G5"), group("R6 B7 G8 Y9"))
    owners = tuple(seat for seat in range(1, seats) for _ in laid)
    game = replace(game, groups=laid * (seats - 1), owners=owners).with_seat(0, moves=moves)
    turns = [Draw(Source.DECK), discard("Y1")] * (seats - 2)
    return after(game, *turns, Draw(Source.DECK), hit("Y5", 0), discard("Y1"))


def busy_lap(seats, hand, moves):
    """Return the lap after one in which two laid, the rest hit, and one has a card left."""
    laying, hitting = range(1, 3), range(3, seats)
    hands = [hand, *(f"{SETS} {JUNK}" for _ in laying), *("R1 Y5" for _ in hitting)]
    laid = {seat: ["R5 B5 W G5", "R6 B7 G8 Y9"] for seat in hitting}
    game = lap(*hands, laid=laid, phase=(3, *[1] * (seats - 1)), deck="G12 " * 4 * seats)
    for seat in laying:
        game = turn(game, seat, Draw(), lay("R5 B5 G5", "R7 B7 G7"), discard("G12"))
    for seat in hitting:
        game = turn(game, seat, Draw(), hit("Y5", 0), discard("G12"))
    return idle(game.with_seat(0, moves=moves))


def quiet_lap(seats, hand, moves):
    """Return a lap with nothing to tell of the one before."""
    return idle(lap(hand, *[JUNK] * (seats - 1), phase=3).with_seat(0, moves=moves))


@needs_chromium
async def test_the_panel_fits_a_phone_and_no_card_comes_to_where_draw_was(club, ann):
    cases = [(language, 5, READY, 0, crowded) for language in languages()]
    cases += [("de", 10, READY, 0, crowded)]  # five more seats add the same in any language
    cases += [("en", seats, JUNK, 20, crowded) for seats in (2, 5, 10)]
    cases += [("de", 5, READY, 0, busy_lap), ("en", 2, JUNK, 20, quiet_lap)]

    # All the games are one player's, so that one page holds every panel.
    for number, (language, seats, hand, moves, table) in enumerate(cases):
        club.locales[ann.id] = language.replace("_", "-")
        channel = club.guild.create_text_channel(f"cards-{number}")
        guest = club.person(f"Maximiliane{number}")
        game = table(seats, hand, moves)
        turns = "at-once" if game.rules.at_once else "in-turn"
        await ann.run("game new", where=channel, computers=seats - 2, turns=turns)
        await guest.run("game join", where=channel)
        await club.start(game, ann, channel, first_game=not moves)

    club.query(_HAS_DISCARDED_BEFORE)
    async with measuring_dms(ann) as measure:
        before = await measure(ann.panels)
        for (language, *_), panel in zip(cases, ann.panels, strict=True):
            club.locales[ann.id] = language.replace("_", "-")
            await ann.press(tapping(panel, "move:")[0], panel)
        drawn = await measure(ann.panels)

    for case, panel, (first_height, draw_row), (height, last_row) in zip(
        cases, ann.panels, before, drawn, strict=True
    ):
        _, seats, hand, _, table = case
        assert len(panel.attachments) == 2
        is_past_the_tips = hand != READY
        if table is crowded:
            assert ("☝️" in panel.embeds[0].description) == is_past_the_tips
        assert first_height <= TALLEST[seats], case
        assert ("💡" in words_of(panel)) != is_past_the_tips
        assert height <= TALLEST[seats], case
        assert draw_row >= last_row - ROW_GAP, case


@needs_chromium
@pytest.mark.parametrize("language", ["de", "pt_BR"])  # whose words are longest
async def test_the_tallest_step_of_each_kind_fits_a_phone(ann, language):
    by_kind = defaultdict(list)
    with speaking(language):
        for edition in ("masters", "twist", "dice"):
            async for shown in every_step(five_people(edition, "in-turn", "heights"), rounds=1):
                by_kind[shown.stage].append(shown.screen)
    tallest = [max(screens, key=phone.height) for screens in by_kind.values()]
    assert set(by_kind) == {"choose", "draw", "play", "waiting", "roll", "rolled"}
    assert max(await heights_of(tallest, ann)) <= TALLEST[5]
