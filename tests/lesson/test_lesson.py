"""Learn to play, from the button that offers it to a real game."""

import discord
import pytest

from bot.text.language import languages
from tests.support.club import answer, buttons, pictures, refusal, words_of
from tests.support.positions import position

TAPS = ["Draw", "Y12", "Take blue 2", "Lay phase", "Hit both", "Skip", "Draw", "Go out"]


async def begun(person):
    help_ = answer(await person.run("help")).message
    return answer(await person.press("lesson:0::0", help_))


def green(message):
    every = (each for row in message.components for each in row.children)
    [button] = (each for each in every if each.style is discord.ButtonStyle.success)
    return button


async def test_eight_taps_teach_a_round_and_lead_to_a_real_game(club, ann):
    lesson = answer(await ann.tap("Learn to play", answer(await ann.run("help")).message))
    assert lesson.ephemeral
    for number, label in enumerate(TAPS, 1):
        assert lesson.content == f"🎓 Learn to play · step {number} of 8"
        assert pictures(lesson.message) == ["table", "hand"]
        assert green(lesson.message).label == label
        await ann.tap(label, lesson.message)

    told = words_of(lesson.message)
    assert "Round 1 goes to Ann" in told
    assert "Bolt: laid phase 1, 25 points, 25 in all." in told
    assert list(buttons(lesson.message)) == ["Start a game", "Today’s deal"]
    assert club.public() == []
    for table in ("players", "games", "moves", "results"):
        assert club.query(f"SELECT * FROM {table}") == []

    await ann.tap("Start a game", lesson.message)
    assert "Seats: 1 of 10" in words_of(club.table)


async def test_the_phase_is_laid_with_a_wild_and_the_skip_costs_bolt_a_turn(ann):
    lesson = await begun(ann)
    for label in TAPS[:4]:
        await ann.tap(label, lesson.message)
    assert "laid three 2s and four 5s" in words_of(lesson.message)
    assert "Your cards: blue 3, yellow 9, green 11, skip." in words_of(lesson.message)
    for label in TAPS[4:6]:
        await ann.tap(label, lesson.message)
    assert "lost a turn to a Skip" in words_of(lesson.message)


async def test_any_other_tap_is_answered_and_loses_nothing(club, ann):
    lesson = await begun(ann)
    for label in TAPS:
        step, hand = lesson.content, lesson.message.attachments[-1].description
        for other in buttons(lesson.message).keys() - {label}:
            await ann.tap(other, lesson.message)
            if other.startswith("Undo"):
                assert lesson.content < step
                await ann.tap(green(lesson.message).label, lesson.message)
            else:
                assert "n a real game" in words_of(lesson.message)
            assert (lesson.content, lesson.message.attachments[-1].description) == (step, hand)
        twice = buttons(lesson.message)[label]
        await ann.press(twice, lesson.message)
        await ann.press(twice, lesson.message)
    assert "That’s all there is to it" in lesson.content


async def test_it_outlasts_a_restart_and_leaves_a_real_game_alone(club, ann, bob):
    await club.deal(position(), ann, bob)
    lesson = await begun(ann)
    await ann.tap("Draw", lesson.message)
    await club.restart()
    await ann.tap("Y12", lesson.message)
    assert "step 3 of 8" in lesson.content
    assert club.movers() == []
    assert "no longer works" in refusal(await ann.press("lesson-stage:0::0:9:", lesson.message))


@pytest.mark.parametrize("language", languages())
async def test_each_step_names_its_button_in_text_only_too(club, ann, language):
    await ann.tap("Text only", answer(await ann.run("settings")).message)
    club.locale = language.replace("_", "-")
    lesson = await begun(ann)
    for _ in TAPS:
        button = green(lesson.message)
        assert f"**{button.label}**." in lesson.content
        await ann.press(button.custom_id, lesson.message)
    assert "25" in lesson.content
    assert not lesson.embeds


async def test_a_card_whose_button_has_no_letter_is_named_by_its_symbol(club, ann):
    club.locale = "de"
    lesson = await begun(ann)
    await ann.press(green(lesson.message).custom_id, lesson.message)
    button = green(lesson.message)
    assert f"**{button.emoji} 12**." in words_of(lesson.message)


async def test_in_a_dm_it_leads_to_a_solo_game(ann):
    await ann.user.send_dm("hello")
    lesson = answer(await ann.tap("Learn to play", ann.dms[-1]))
    for label in TAPS:
        await ann.tap(label, lesson.message)
    await ann.tap("Start a game", lesson.message)
    assert "solo game" in ann.panel.content
