"""A tournament that an outage has kept from its time waits for people, and calls none of them."""

import pytest

from tests.support.club import answer, buttons, refusal
from tests.support.outages import api_down, asleep, forgive_503s, gateway_down, killed, name_of
from tests.support.tournament import Evening

pytestmark = pytest.mark.real_pace(pause=3)

NIGHT = 11 * 60


@pytest.fixture
def evening(club, caplog):
    yield Evening(club)
    forgive_503s(caplog)


def notices(club):
    return [each for each in club.public() if each.content.startswith("⏸️")]


def mentioned(club):
    return {user.id for message in club.public() for user in message.mentions}


@pytest.mark.parametrize("outage", [killed, asleep, api_down], ids=name_of)
async def test_a_start_that_is_missed_by_a_night_is_held_and_the_organizer_told(
    club, evening, outage
):
    await evening.open(4, starts="in 1 hour")
    await outage(club, NIGHT)
    await club.restart()
    await club.wait(minutes=20)
    [notice] = notices(club)
    assert "Everyone is still signed up" in notice.content
    assert mentioned(club) == {evening.moderator.id}
    assert "On hold" in evening.text
    assert "4 players" in evening.text
    assert not club.channel.threads
    assert not any(person.panels for person in evening.people)

    await evening.moderator.tap("Start", evening.message)
    assert [table.seats for table in await evening.tables()] == [4]
    assert "On hold" not in evening.text


async def test_a_start_that_is_missed_by_minutes_goes_ahead(club, evening):
    await evening.open(4, starts="in 10 minutes")
    await killed(club, 24)
    assert len(await evening.tables()) == 1
    assert not notices(club)


async def test_its_players_can_start_it_and_an_erased_organizer_is_not_named(club, evening):
    await evening.open(3, starts="in 1 hour")
    asked = answer(await evening.moderator.run("privacy delete")).message
    await evening.moderator.tap("Delete my data", asked)
    await killed(club, NIGHT)
    assert "<@" not in notices(club)[0].content
    await club.person("Late").tap("Join", evening.message)
    assert not await evening.tables()
    for person in evening.people:
        await person.tap("Start", evening.message)
    assert len(await evening.tables()) == 1


async def test_a_hold_that_nobody_ends_is_called_off_after_30_days(club, evening):
    await evening.open(4, starts=f"<t:{club.now + 40 * 86400}:F>")
    await club.outage(days=41)
    await club.wait(days=29.9)
    assert "On hold" in evening.text
    await club.wait(days=0.2)
    assert "Called off" in evening.text
    assert not buttons(evening.message)


async def test_a_break_that_lasts_a_night_deals_nobody_in_at_dawn(club, evening):
    await evening.open(4)
    for person in evening.people[:3]:
        await person.tap("Start", evening.message)
    await evening.finish_in_order()
    await killed(club, NIGHT)
    await club.wait(minutes=10)
    assert not await evening.tables()
    assert "No game or points are lost" in notices(club)[0].content
    await evening.moderator.run("tournament start")
    assert "Game 2 of 3" in evening.text


@pytest.mark.parametrize("started_by", ["a moderator", "its players"])
async def test_a_table_in_play_is_paused_without_a_sound_until_the_hold_ends(
    club, evening, started_by
):
    await evening.start(4)
    [table] = await evening.tables()
    [player] = [each for each in evening.people if table.waits_on(each.id)]
    dms = [len(person.dms) for person in evening.people], player.panel.id
    await killed(club, NIGHT)
    await club.wait(minutes=60)
    assert club.query("SELECT * FROM moves") == []
    assert ([len(person.dms) for person in evening.people], player.panel.id) == dms
    for message in (player.panel, club.public(evening.thread(table))[-1]):
        assert "paused, because I was offline" in message.content

    if started_by == "a moderator":
        assert "goes on" in refusal(await evening.moderator.tap("Start", evening.message))
    else:
        for person in evening.people[:3]:
            await person.tap("Start", evening.message)
    assert player.panel.content.startswith("Your turn")
    await evening.finish_in_order()
    await club.wait(minutes=2)
    assert "Game 2 of 3" in evening.text


async def test_a_table_that_nobody_comes_back_to_after_an_outage_is_held_not_called_off(
    club, evening
):
    await evening.start(4)
    await killed(club, 40)
    assert "On hold" not in evening.text
    await club.wait(minutes=90)
    assert "On hold" in evening.text
    assert len(await evening.tables()) == len(notices(club)) == 1


async def test_a_short_outage_only_lengthens_the_wait_for_enough_players(club, evening):
    await evening.open(1, starts="in 10 minutes")
    await club.wait(minutes=12)
    await gateway_down(club, 5)
    await club.wait(minutes=12)
    assert "1 player" in evening.text
    await club.wait(minutes=2)
    assert "fewer than 4" in evening.text
    assert not notices(club)


async def test_a_game_that_ends_as_discord_fails_still_gets_its_points(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    club.fail("*", "/channels/*", 0, status=503)
    await evening.finish_in_order()
    await api_down(club, 10)
    await club.wait(minutes=0.2)
    assert "Tournament points" in club.public(evening.thread(table))[-1].content
