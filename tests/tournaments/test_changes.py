"""`/tournament edit`, and who is told when a tournament is moved or called off."""

import asyncio

import pytest

from bot.model.defaults import Defaults
from bot.model.people import Name
from bot.model.timing import DAY, HOUR, MINUTE
from bot.tournaments.model import Tournament
from bot.tournaments.store.tournaments import Tournaments
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.outages import forgive_503s, killed
from tests.support.tournament import Evening

MOVED, CALLED_OFF, REMINDER = "📅", "❌", "⏰"


@pytest.fixture
def evening(club):
    return Evening(club)


@pytest.fixture
def edit(evening):
    async def edit(**options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        return refusal(await evening.moderator.run("tournament edit", **options))

    return edit


def told(club, mark):
    """Whom each notice of this kind mentions."""
    notices = (each for each in club.public() if each.content.startswith(mark))
    return [{user.id for user in notice.mentions} for notice in notices]


def ids(people):
    return {person.id for person in people}


async def test_a_move_keeps_the_sign_ups_tells_them_once_and_reminds_them_anew(club, evening, edit):
    await evening.open(6, starts="in 20 minutes")
    await evening.moderator.run("tournament join")
    withdrew, erased, *staying = evening.people
    await club.wait(minutes=6)
    await withdrew.run("tournament leave")
    await erased.tap("Delete my data", answer(await erased.run("privacy delete")).message)

    starts = club.now + HOUR
    assert f"<t:{starts}:F>" in await edit(starts=f"<t:{starts}>")
    assert "nothing to change" in await edit(starts=f"<t:{starts}>")
    await club.restart()
    assert told(club, MOVED) == [ids(staying)]
    assert f"<t:{starts}:F>" in club.public()[-1].content
    assert f"<t:{starts}:F>" in evening.text

    await club.wait(minutes=44)
    assert len(told(club, REMINDER)) == 1
    await club.wait(minutes=15)
    assert told(club, REMINDER)[1:] == [ids([*staying, evening.moderator])]
    assert not await evening.tables()
    await club.wait(minutes=1)
    assert [table.seats for table in await evening.tables()] == [5]


async def test_a_move_to_a_start_that_is_near_needs_no_reminder(club, evening, edit):
    await evening.open(4, starts="in 5 hours")
    await edit(starts="now")
    await club.wait(minutes=5)
    assert (len(told(club, MOVED)), told(club, REMINDER)) == (1, [])
    assert len(await evening.tables()) == 1


async def test_other_options_change_the_message_and_the_games_and_mention_nobody(
    club, evening, edit
):
    await evening.open(4)
    await evening.people[0].tap("Start", evening.message)
    assert "Dice · 2 games each" in await edit(games=2, edition="dice", length="15m")
    assert "Dice · 2 games each · about 15 minutes a game" in evening.text
    assert "1 has so far" in evening.text
    assert len(club.public()) == 1
    await evening.moderator.run("tournament start")
    [table] = await evening.tables()
    assert (table.setup.edition, table.timing.length, table.timing.timer) == ("dice", 900, 120)


async def test_dropping_the_start_time_takes_new_votes_and_gives_30_days_afresh(
    club, evening, edit
):
    await evening.open(4)
    await evening.people[0].tap("Start", evening.message)
    await edit(starts=f"<t:{club.now + 40 * DAY}>")
    assert "Start" not in buttons(evening.message)
    await club.wait(days=35)
    await edit(by_hand=True)
    assert "Start" in buttons(evening.message)
    assert "so far" not in evening.text
    assert "no set time" in club.public()[-1].content
    await club.wait(days=29)
    assert "4 players" in evening.text
    await club.wait(days=1)
    assert "Called off" in evening.text
    assert told(club, CALLED_OFF) == []


async def test_a_new_start_ends_a_hold_and_other_changes_do_not(club, evening, edit):
    await evening.open(4, starts="in 1 hour")
    await killed(club, 11 * 60)
    await edit(games=1)
    assert "On hold" in evening.text
    await edit(starts="in 1 hour")
    assert "On hold" not in evening.text
    assert told(club, MOVED) == [ids(evening.people)]
    await club.wait(minutes=60)
    assert len(await evening.tables()) == 1


async def test_an_edit_that_is_refused_changes_nothing(club, evening, edit, ann):
    assert "no tournament" in await edit(games=2)
    await evening.open(1, starts="in 1 hour")
    before = club.query("SELECT * FROM tournaments")
    assert "moderator" in refusal(await ann.run("tournament edit", games=2)).lower()
    assert "nothing to change" in await edit()
    assert "passed" in await edit(games=2, starts=f"<t:{club.now - HOUR}>")
    assert "not both" in await edit(starts="in 2 hours", by_hand=True)
    assert club.query("SELECT * FROM tournaments") == before


async def test_once_play_has_begun_only_the_games_to_come_can_change(evening, edit):
    await evening.start(4, games=1)
    for fixed in ({"starts": "in 1 hour"}, {"by_hand": True}, {"edition": "dice"}):
        assert "has begun" in await edit(games=2, **fixed)
    assert "last game has been dealt" in await edit(length="15m")
    assert "from the next game" in await edit(games=3, length="15m")
    assert "Game 1 of 3" in evening.text
    assert [table.timing.length for table in await evening.tables()] == [30 * MINUTE]

    await evening.finish_in_order()
    assert "at least 2 games" in await edit(games=1)
    await evening.moderator.run("tournament start")
    assert [table.timing.length for table in await evening.tables()] == [15 * MINUTE]
    assert "at least 2 games" in await edit(games=1)
    await edit(games=2)
    await evening.finish_in_order()
    assert "Final standings" in evening.text
    assert "is over" in await edit(games=3)


async def test_no_game_is_added_once_a_table_has_been_told_that_it_played_its_last(evening, edit):
    await evening.start(7, games=1)
    table, _ = await evening.tables()
    await evening.finish(table, {p: 10 * n for n, p in enumerate(evening.at(table), 1)})
    assert "too late to add" in await edit(games=2)


@pytest.mark.real_pace(pause=3)
@pytest.mark.parametrize(("down_for", "is_still_news"), [(10, True), (180, False)])
async def test_a_move_that_the_bot_could_not_announce_is_told_after_a_restart_unless_it_is_past(
    club, evening, edit, caplog, down_for, is_still_news
):
    await evening.open(4, starts="in 5 hours")
    club.fail("POST", f"/channels/{club.channel.id}/messages", 0, status=503)
    await edit(starts="in 3 hours")
    starts = club.now + HOUR
    await edit(starts=f"<t:{starts}>")
    await evening.people[0].run("tournament leave")
    await club.person("Later").run("tournament join")
    assert told(club, MOVED) == []
    club.recover()
    await killed(club, down_for)
    await club.restart()
    assert told(club, MOVED) == [ids(evening.people[1:])] * is_still_news
    assert f"<t:{starts}:F>" in club.public()[-1].content
    forgive_503s(caplog)


async def test_calling_it_off_mentions_a_hundred_people_once_each(club, evening):
    await evening.open(0)
    await evening.moderator.run("tournament join")
    store = club.env.bot.services.store
    tournament = await Tournaments(store.database).load(1)
    others = {club.env.create_user(f"p{number}").id for number in range(99)}
    for who in others:
        player = await store.players.remember(who, club.guild.id, Name("P", f"p{who}"))
        await Tournaments(store.database).enter(tournament, player)

    assert "</tournament edit:" in await evening.end()
    await club.restart()
    assert [len(each) for each in told(club, CALLED_OFF)] == [50, 49]
    assert set.union(*told(club, CALLED_OFF)) == others


async def test_those_who_signed_up_are_told_that_too_few_did(club, evening):
    await evening.open(3, starts="in 10 minutes")
    await club.wait(minutes=26)
    assert told(club, CALLED_OFF) == [ids(evening.people)]


async def test_those_who_wait_for_another_game_are_told_that_it_has_ended_early(club, evening):
    await evening.start(4)
    await evening.finish_in_order()
    await evening.people[0].run("tournament leave")
    await evening.end()
    assert (told(club, "🏁"), told(club, CALLED_OFF)) == ([ids(evening.people[1:])], [])


async def test_calling_it_off_in_its_first_game_says_that_the_tables_play_on(club, evening):
    await evening.start(4)
    await evening.end()
    [notice] = [each for each in club.public() if each.mentions]
    assert "called off. Any table that is still playing goes on" in notice.content
    assert told(club, CALLED_OFF) == [ids(evening.people)]


async def test_a_tournament_that_is_played_out_mentions_nobody(club, evening):
    await evening.start(4, games=1)
    await evening.finish_in_order()
    assert [each.mentions for each in club.public()] == [[]]


async def test_a_channel_that_refuses_the_news_of_a_move_holds_nothing_up(club, evening, edit):
    await evening.open(1, starts="in 1 hour")
    club.fail("POST", f"/channels/{club.channel.id}/messages", 50013)
    await edit(starts="in 2 hours")
    assert club.query("SELECT topic FROM announcements") == [("tournament-reminder",)]


async def test_a_message_that_is_on_its_way_when_the_bot_stops_is_delivered(club, monkeypatch):
    bot, send = club.env.bot, club.env.bot.services.courier.send
    is_sending = asyncio.Event()

    async def send_slowly(*arguments, **named):
        is_sending.set()
        await asyncio.sleep(0.05)
        return await send(*arguments, **named)

    monkeypatch.setattr(bot.services.courier, "send", send_slowly)
    opened = Tournament(0, club.guild.id, 0, club.channel.id, Defaults(), 1, club.now)
    await Tournaments(bot.services.store.database).create(opened)
    bot.events.play_resumed.emit()
    await is_sending.wait()
    await bot.wind_down()
    assert "Tournament" in words_of(club.public()[-1])
