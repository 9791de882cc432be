"""In the middle of a turn, a panel drops what has been read or can no longer be used."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.engine.editions import EDITIONS
from bot.engine.extras import Chosen, SavePile
from bot.engine.phases import Goal
from bot.text.language import languages, speaking
from cogs.screens import phone
from tests.support.club import pictures, words_of
from tests.support.positions import cards, position, rolled
from tests.support.steps import every_step, five_people


async def height_of(message, picture):
    attachment = message.attachments[pictures(message).index(picture)]
    return Image.open(BytesIO(await attachment.read())).height


async def test_the_saved_cards_show_only_while_one_can_be_taken_or_added(club, ann, bob):
    masters = EDITIONS["masters"]
    chosen = Chosen(Goal(1, masters.phases[0]))
    game = position(rules=masters).with_seat(1, extras=(chosen,))
    await club.deal(game.with_seat(0, extras=(chosen, SavePile(cards("R7")))), ann, bob)
    with_shelf = await height_of(ann.panel, "hand")
    await ann.tap("Draw")
    assert await height_of(ann.panel, "hand") < with_shelf
    await ann.tap("Save a card")
    assert await height_of(ann.panel, "hand") == with_shelf


async def test_the_story_and_the_table_make_room_for_the_dice(club, ann, bob):
    await club.deal(rolled("B1 G3 R2 Y2 G10 R10 Y10 R9 R9 Y9"), ann, bob)
    await ann.run("stop")
    assert "**Ann** made phase 1" in words_of(bob.panel)
    whole_table = await height_of(bob.panel, "table")
    await bob.tap("Roll")
    assert "**Ann** made phase 1" not in words_of(bob.panel)
    assert await height_of(bob.panel, "table") < whole_table / 2
    assert words_of(bob.panel).count("⏳") == 1


async def test_another_phase_within_reach_is_called_a_phase(club, ann, bob):
    await club.deal(position(rules=EDITIONS["ultimate"]), ann, bob)
    for person in (ann, bob):  # past the tips
        await person.take_a_turn()
    await ann.run("draw")
    assert ann.panel.embeds[1].description.splitlines()[-1].startswith("**Phase ")


@pytest.mark.parametrize("language", languages())
async def test_however_short_of_room_every_phase_on_a_button_is_described(language):
    with speaking(language):
        steps = every_step(five_people("masters", "in-turn", "room"), rounds=1, is_ephemeral=True)
        [choice] = [each.screen async for each in steps if each[:2] == ("choose", "turn")]
    assert re.findall(r"\*\*(\d+)\s?:", choice.sections[-1].text) == [*map(str, range(1, 11))]
    assert phone.height(choice) + phone.AROUND_AN_EPHEMERAL <= 700
