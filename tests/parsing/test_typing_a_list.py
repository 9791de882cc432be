"""Lists of phases pasted into the real bot."""

import pytest

from bot.engine.phases import CLASSIC_PHASES, from_notation
from tests.support.club import answer, words_of

TABLE = "| Phase | You need |\n|---|---|\n| 1 | run of 5 |\n| 2 | set of 4 |"


async def dealt_phases(club, host):
    await host.run("game start")
    return (await club.game()).rules.phases


async def test_phases_pasted_into_one_line_point_to_the_slash_and_the_form(club, ann):
    await club.lobby(ann, computers=1)
    pasted = "2 sets of 3 run of 7 6 of one color"
    message = answer(await ann.run("game rules", phases=pasted)).message
    assert "Nothing changed" in message.content
    assert "`/` between phases" in message.content
    assert "tap **Fix my list** and give one phase a line in the form" in message.content

    form = await ann.tap("Fix my list", message)
    assert form.modal["title"] == "Type my own phases"
    assert form.modal["components"][0]["component"]["value"] == pasted
    await ann.member.submit_modal(form, {"typed": "2 sets of 3\nrun of 7\n6 of one color"})
    assert await dealt_phases(club, ann) == from_notation("set 3 + set 3 / run 7 / color 6")


@pytest.mark.parametrize("pasted", [TABLE.replace("\n", " "), "| 1 | run of 5 | | 2 | set of 4 |"])
async def test_a_table_is_read_from_the_one_line_option(club, ann, pasted):
    await club.lobby(ann, computers=1)
    message = answer(await ann.run("game rules", phases=pasted)).message
    assert "1. run 5\n2. set 4\n" in words_of(message)
    assert await dealt_phases(club, ann) == from_notation("run 5 / set 4")


async def test_a_table_is_read_from_the_form(club, ann):
    await club.lobby(ann, computers=1)
    form = await ann.tap("Type my own phases", answer(await ann.run("game rules")).message)
    await ann.member.submit_modal(form, {"typed": TABLE})
    assert await dealt_phases(club, ann) == from_notation("run 5 / set 4")


async def test_an_unknown_kind_is_answered_with_the_kinds_and_changes_nothing(club, ann):
    await club.lobby(ann, computers=1)
    message = answer(await ann.run("game rules", phases="run 5 / 5 evens")).message
    assert "**Line 2:** “5 evens” is not a kind of group" in message.content
    assert "`5 even or odd`" in message.content
    assert await dealt_phases(club, ann) == CLASSIC_PHASES
