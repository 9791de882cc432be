"""Games over days: their lengths and timers, their lobby, and going from one to the next."""

import pytest

from bot.model.timing import DAY, HOUR
from tests.support.club import answer, buttons, words_of
from tests.support.positions import JUNK, position

TWO = position(JUNK, others=[JUNK])


def timer(club):
    return club.query("SELECT json_extract(timing, '$.timer') FROM games ORDER BY id")[-1][0]


@pytest.mark.parametrize(
    ("servers", "options", "seconds"),
    [
        ({}, {}, 300),
        ({}, {"length": "15m"}, 60),
        ({}, {"length": "1h"}, 60),
        ({}, {"length": "30m", "timer": "5m"}, 300),
        ({"timer": "5m"}, {"length": "30m"}, 300),
        ({"timer": "24h"}, {"length": "30m"}, 60),
        ({"length": "30m"}, {}, 60),
        ({"length": "30m"}, {"length": "full"}, 300),
        ({}, {"length": "3d"}, 12 * HOUR),
        ({"timer": "2m"}, {"length": "1w"}, 12 * HOUR),
        ({"timer": "1h"}, {"length": "1w"}, HOUR),
        ({"length": "2w"}, {}, DAY),
        ({"length": "1w"}, {"length": "full"}, 300),
        ({"timer": "24h"}, {"length": "full"}, DAY),
    ],
)
async def test_a_length_sets_a_fitting_timer_unless_one_was_chosen(
    club, ann, mod, servers, options, seconds
):
    await mod.run("server defaults", **servers)
    await ann.run("game new", **options)
    assert timer(club) == seconds


async def test_the_lobby_itself_offers_play_over_days(club, ann, bob, cat):
    await club.lobby(ann, bob, cat, club.person("Dan"))
    await ann.pick("📅 Full game, over days", club.table)
    lobby = words_of(club.table)
    assert "not counting your night. About 9 weeks with 4 seats." in lobby
    assert "**All at once**, nobody waits: about 4 weeks." in lobby
    await ann.pick("📅 1 week", club.table)
    assert "**Up to about 1 week.**" in words_of(club.table)
    assert "**All at once** gives everyone far more turns" in words_of(club.table)
    await ann.pick("📅 3 days", club.table)
    assert "**Two rounds**, the shortest game, which take about 1 week" in words_of(club.table)
    await club.wait(days=2.9)
    await ann.pick("🏁 30 minutes", club.table)
    assert timer(club) == 60
    await ann.pick("🏁 Full game", club.table)
    assert timer(club) == 300


async def test_a_week_ends_on_a_last_round_and_can_be_lengthened_by_a_day(club, ann, bob):
    game = position("Y5", others=[JUNK], laid=["R5 B5 W"])
    await club.deal(game, ann, bob, length="1w", timer="off")
    assert f"Planned finish: around <t:{club.now + 7 * DAY}:D>" in words_of(club.table)
    await ann.tap("Add 24 hours", (await ann.run("game options")).response.message)
    await ann.tap("Draw")
    await ann.tap("Go out")
    club.env.settle_timeout = 60  # six days of play, on a machine that may be busy
    await club.wait(days=6)

    async def is_called_after_a_turn():
        await (ann, bob)[(await club.game()).to_play].take_a_turn()
        return "**Last round.**" in words_of(club.table)

    assert await is_called_after_a_turn()
    await ann.tap("One more round", club.table)
    assert not await is_called_after_a_turn()


async def test_a_slow_table_is_reposted_only_when_it_is_buried(club, ann, bob):
    await club.deal(TWO, ann, bob, timer="24h")
    first = club.table.id
    await club.wait(minutes=5 * 60)
    await ann.take_a_turn()
    assert club.table.id == first
    for _ in range(6):
        await bob.member.send(club.channel, "Hello")
    await bob.take_a_turn()
    assert club.table.id != first


async def test_someone_with_several_games_waiting_is_led_to_the_next(club, ann, bob):
    den = club.guild.create_text_channel("den")
    await club.deal(TWO, ann, bob, timer="24h")
    first = ann.panel
    await club.deal(TWO, ann, bob, where=den, timer="24h")
    await ann.tap("Draw")
    assert "Your turn in #cards" not in buttons(ann.panel)
    await ann.tap("R1")
    following = answer(await ann.tap("Your turn in #cards")).message
    assert following.content == "Your turn in #cards"
    assert first.id not in [each.id for each in ann.dms]
    await ann.tap("Draw")
    await ann.tap("R1")
    assert not any(label.startswith("Your turn") for label in buttons(ann.panel))
