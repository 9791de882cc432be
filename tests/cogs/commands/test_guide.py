import pytest

from bot.model.people import Preferences
from bot.model.setup import Setup
from tests.support.club import answer, pictures, refusal, words_of


@pytest.mark.parametrize(
    ("phase", "cards", "begins"),
    [
        ("2", "R12 B12 G12 W W W W", "✅"),
        ("2 sets of 3", "red 5, blue 5, wild, 7g, 7y, 7r", "✅"),
        (
            "set 3 + run 4",
            "R5 B5 G7 Y8 R9 B10",
            "❌ Not **set of 3 + run of 4**: that needs 1 more card",
        ),
        ("1", "W W W W W W", "❌"),
        ("2", "5 5 5, 3 4 R5 wild", "✅"),
        ("8", "1 2 3 4 5 6 7", "“1” needs both a color and a number"),
        ("4", "R1-R7", "“r1-r7” could be two cards or a whole run"),
        ("11", "R5", "The phases go from 1 to 10"),
        ("full house", "R5", "I can’t read"),
        ("1", "R13", "There is no 13"),
        ("1", "R1 " * 21, "That is more than 20 cards"),
    ],
)
async def test_check_needs_no_game(ann, phase, cards, begins):
    assert refusal(await ann.run_in_dm("check", phase=phase, cards=cards)).startswith(begins)


async def test_a_suggested_phase_can_be_sent_back_as_its_label(ann):
    offered = await ann.suggestions("check", "phase", "color")
    assert offered == {"8": "8: 7 of one color"}
    result = await ann.run("check", phase=offered["8"], cards="R1 R2 R3 R4 R5 R6 W")
    assert result.response.content.startswith("✅")


async def test_help_leads_to_the_rules_and_their_picture(ann):
    lesson = (await ann.run("help")).response
    assert len(words_of(lesson).split()) < 200  # a minute's reading
    rules = (await ann.tap("Phases and full rules", lesson.message)).response
    assert pictures(rules) == ["phases"]


async def test_rules_are_those_of_the_game_at_hand(club, ann):
    await club.lobby(ann, edition="quick")
    rules = words_of((await ann.run("rules")).response)
    assert "Everyone moves on each round" in rules
    assert rules.endswith("5: run of 8.")


async def test_the_bot_asks_for_no_privilege(club):
    bot = club.env.bot
    assert {name for name, on in bot.intents if on} == {"guilds", "guild_messages", "dm_messages"}
    assert "permissions=309237697536" in bot.invite_link
    [sync] = [request for request in club.env.http_requests if request.method == "PUT"]
    for command in sync.json:
        contexts = [0] if command["name"] in ("server", "tournament") else [0, 1]
        assert (command["contexts"], command["integration_types"]) == (contexts, [0])


async def test_a_number_is_a_phase_of_the_game_in_play(club, ann, bob):
    await club.lobby(ann, bob, edition="disco-fever")
    await ann.run("game start")
    assert "❌" in refusal(await ann.run("check", phase="1", cards="R5 B5 G5 R7 B7 G7"))
    assert "✅" in refusal(await ann.run("check", phase="1", cards="R2 R2 R4 R4 R6 R8 R10 W"))
    assert (await ann.suggestions("check", "phase"))["4"] == "4: 7 of one color"


async def test_with_no_game_a_dm_has_the_solo_rules_but_classics_numbers(club, ann):
    async def prefer(edition):
        solo = Preferences(solo=Setup().switched_to(edition))
        await club.env.bot.services.store.players.set_preferences(ann.id, solo)

    await prefer("quick")
    assert "Everyone moves on each round" in words_of((await ann.run_in_dm("rules")).response)
    assert "Everyone moves on each round" not in words_of((await ann.run("rules")).response)
    assert "✅" in refusal(await ann.run_in_dm("check", phase="8", cards="R1 R2 R3 R4 R5 R6 W"))
    await prefer("dice")
    assert "all ten dice" in words_of((await ann.run_in_dm("help")).response)


async def test_help_and_rules_are_those_of_the_table_that_they_were_asked_at(club, ann, bob):
    await club.lobby(ann, bob, edition="masters")
    welcome = bob.dms[-1]
    await ann.run("game start")
    panel = bob.panel
    elsewhere = club.guild.create_text_channel("dice")
    await club.lobby(ann, bob, edition="dice", where=elsewhere)
    await ann.run("game start", where=elsewhere)

    await bob.tap("More", panel)
    [panel] = [each for each in bob.dms if each.id == panel.id]
    for message in (welcome, panel):
        lesson = answer(await bob.tap("How to play", message))
        assert "dice" not in words_of(lesson)
        assert "Masters" in words_of(answer(await bob.tap("Phases and full rules", lesson.message)))
    asked = answer(await bob.run_in_dm("rules"))
    assert "Masters" in words_of(answer(await bob.tap("1. #cards", asked.message)))
