"""Seasons, time zones, people who leave a server, and voiding, as a server meets them."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.engine.editions import EDITIONS
from bot.model.people import Name
from bot.model.results import Against
from bot.records.views import Measure, Period, Query
from cogs.membership import MOST_LOOKUPS
from cogs.records.taps import TurnLeaderboard
from tests.support.club import answer, buttons, menu_choices, pictures, refusal, words_of
from tests.support.league import finished
from tests.support.positions import win

NEW_YORK = ZoneInfo("America/New_York")


def name_of(person):
    return Name(person.user.name.title(), person.user.name)


async def played(club, *order, edition="classic"):
    """Store a game that ends now, with these people in this order."""
    store = club.env.bot.services.store
    for person in order:
        await store.players.remember(person.id, club.guild.id, name_of(person))
    places = {person.id: place for place, person in enumerate(order, 1)}
    await finished(store, club.guild.id, places, at=club.now, edition=edition)


async def control(mod, *labels, where=None):
    screen = (await mod.run("server season", where=where)).response.message
    for label in labels:
        result = await mod.tap(label, screen)
        screen = answer(result).message
    return result


async def board(person, **options):
    return words_of((await person.run("leaderboard", **options)).response)


def podiums(club, where=None):
    return [each for each in club.public(where) if pictures(each) == ["podium"]]


def lookups(club):
    return sum("/members/" in request.path for request in club.env.http_requests)


async def wait_until(club, *date):
    await club.env.advance_time(datetime(*date, tzinfo=NEW_YORK).timestamp() - club.now)


async def test_a_server_with_no_seasons_sees_nothing_of_them(club, ann, bob):
    await played(club, ann, bob)
    shown = (await bob.run("leaderboard")).response.message
    stats = words_of((await ann.run("stats")).response)
    seen = " ".join([words_of(shown), *buttons(shown), *menu_choices(shown), stats])
    assert "season" not in seen.lower()
    assert "**Bob** · 0 wins · 1 game · average place 2.0 ◀ **you**" in seen
    assert seen.count("◀") == 1


async def test_a_season_ended_by_hand_has_a_podium_and_leaves_all_time_alone(club, ann, bob, mod):
    await played(club, ann, bob)
    assert "Ask a moderator" in refusal(await ann.run("server season"))
    asked = (await control(mod, "Start a new season")).response.message
    end_it = buttons(asked)["End it now"]
    await mod.press(end_it, asked)
    [podium] = podiums(club)
    assert "The champion is **Ann**!" in words_of(podium)
    assert "Season 2 has begun" in words_of(podium)
    assert "still empty" in await board(ann)
    assert "🥇 **Ann** · 1 win" in await board(ann, period="all")
    assert "already fresh" in refusal(await control(mod, "Start a new season"))

    await played(club, bob, ann)
    assert "has changed" in refusal(await mod.press(end_it, asked))
    assert "🥇 **Bob** · 1 win · 1 game" in await board(ann)
    await club.restart()
    past = (await bob.tap("Past seasons", podium)).response.message
    assert "🏆 **Ann** · 1 win" in words_of(past)
    first = (await bob.pick("Season 1", past)).response.message
    assert "🥇 **Ann** · 1 win · 1 game" in words_of(first)
    by_rating = (await bob.pick("Rating", first)).response.message
    assert "Season 1 · All but Dice" in words_of(by_rating)
    assert "🏆 Champion of season 1" in words_of((await ann.run("stats")).response)
    assert len(podiums(club)) == 1

    await control(mod, "Stop having seasons", "End it now")
    assert "has begun" not in words_of(podiums(club)[1])
    assert "All time" in await board(ann)


async def test_a_title_takes_a_win(club, ann, bob, cat, mod):
    await played(club, ann, bob, cat)
    await control(mod, "Start a new season", "End it now")
    [podium] = podiums(club)
    assert [name in words_of(podium) for name in ("Ann", "Bob", "Cat")] == [True, False, False]

    await played(club, cat, bob)
    club.guild.remove_member(cat.member)
    await club.wait(minutes=11)
    assert "Season 3" in words_of(answer(await control(mod, "Start a new season", "End it now")))
    assert len(podiums(club)) == 1
    assert club.query("SELECT number, place FROM titles") == [(1, 1)]
    assert "It has no champion" in words_of((await bob.tap("Past seasons", podium)).response)


async def test_months_turn_at_midnight_on_both_sides_of_daylight_saving(club, ann, bob, mod):
    await wait_until(club, 2026, 2, 27)
    await control(mod, "New season each month")
    assert "New York" in (await mod.run("server time-zone", zone="new york")).response.content
    for ended, (winner, loser, last_day) in enumerate([(ann, bob, (2, 28)), (bob, ann, (3, 31))]):
        await wait_until(club, 2026, *last_day, 23, 59)
        await played(club, winner, loser)
        assert len(podiums(club)) == ended
        await club.wait(minutes=1.1)
        assert f"The champion is **{name_of(winner).display}**" in words_of(podiums(club)[ended])
        assert f"🥇 **{name_of(winner).display}** · 1 win · 1 game" in await board(
            ann, period="last-month"
        )
    # 05:00 UTC in winter, and 04:00 in summer.
    ends = club.query("SELECT datetime(ended_at, 'unixepoch') FROM seasons WHERE ended_at")
    assert ends == [("2026-03-01 05:00:00",), ("2026-04-01 04:00:00",)]
    assert "Season 3 · All editions · until 30 Apr 2026" in await board(ann)


async def test_a_podium_outlasts_an_outage_and_a_barred_channel(club, ann, bob, mod):
    await played(club, ann, bob)
    await control(mod, "New season each month")
    await mod.run("server language", language="de")
    for channel_id in (club.channel.id, 1):  # the second is where made-up games are played
        club.fail("POST", f"/channels/{channel_id}/messages", 50013)
    await club.outage(days=70)
    assert club.query("SELECT number, turns_on FROM seasons") == [
        (1, "2026-02-01"),
        (2, "2026-04-01"),  # February had no games, so it used up no season
    ]
    assert club.query("SELECT topic, subject FROM announcements") == [("podium", 1)]
    elsewhere = club.guild.create_text_channel("elsewhere")
    for _ in range(2):
        await ann.run("leaderboard", where=elsewhere)
        club.recover()
        await club.wait(days=1)
        await club.restart()
    [podium] = podiums(club, elsewhere)
    assert podiums(club) == []
    assert "1: Ann, 1 Sieg." in words_of(podium)


async def test_a_podium_goes_where_the_server_plays_if_its_channel_is_gone(club, ann, bob, mod):
    gone = club.guild.create_text_channel("announcements")
    await win(club, ann, bob)
    await control(mod, "New season each month", where=gone)
    club.fail("POST", f"/channels/{gone.id}/messages", 10003, status=404)
    await club.wait(days=32)
    assert len(podiums(club)) == 1


async def test_whoever_leaves_drops_off_the_board_until_they_are_back(club, ann, bob, cat, mod):
    await played(club, ann, bob, cat)
    await played(club, bob, cat)
    for person in (ann, cat):
        club.guild.remove_member(person.member)
    shown = await board(bob)
    assert ("Ann" in shown, "Cat" in shown, "🥇 **Bob**" in shown) == (False, False, True)
    await control(mod, "Start a new season", "End it now")
    assert "The champion is **Bob**" in words_of(podiums(club)[0])

    await club.restart()
    await board(bob)
    await club.guild.add_member(ann.user).send(club.channel, "I’m back")
    club.guild.add_member(cat.user)
    shown = await board(bob, period="all")
    assert ("🥇 **Ann**" in shown, "Cat" in shown) == (True, False)
    await club.wait(minutes=11)
    assert "Cat" in await board(bob, period="all")


async def test_a_finished_season_does_not_depend_on_who_is_a_member_now(club, ann, bob, cat, mod):
    for order in ((cat, ann), (cat, bob), (ann, bob), (bob, mod)):
        await played(club, *order)
    club.guild.remove_member(cat.member)
    await control(mod, "Start a new season", "End it now")
    titles = club.query("SELECT * FROM titles")

    async def past_board():
        past = (await mod.tap("Past seasons", podiums(club)[0])).response.message
        return words_of((await mod.pick("Season 1", past)).response.message)

    as_it_ended = await past_board()
    assert "The champion is **Ann**" in words_of(podiums(club)[0])
    assert ("🥇 **Ann**" in as_it_ended, "Cat" in as_it_ended) == (True, False)

    club.guild.remove_member(ann.member)
    await club.guild.add_member(cat.user).send(club.channel, "I’m back")
    await club.wait(minutes=11)
    shown = await board(bob, period="all")
    assert ("Ann" in shown, "Cat" in shown) == (False, True)
    assert await past_board() == as_it_ended
    for game in "34":
        await mod.run("server void", game=game)
        assert "Cat" not in await past_board()
        await mod.run("server restore", game=game)
        assert club.query("SELECT * FROM titles") == titles

    await bob.tap("Delete my data", answer(await bob.run("privacy delete")).message)
    assert await past_board() == as_it_ended.replace("Bob", "Former player")


async def test_a_board_shows_the_nickname_that_it_has_just_looked_up(club, ann, bob):
    await played(club, ann, bob)
    club.env.backend.edit_member(club.guild.id, ann.id, {"nick": "Annie"})
    assert "🥇 **Annie**" in await board(bob)
    club.env.backend.edit_member(club.guild.id, ann.id, {"nick": "Nan"})
    assert "Nan" in words_of((await bob.run("stats", player=ann.member)).response)
    assert "**Nan**" in words_of((await bob.run("history")).response)


async def test_lookups_are_bounded_and_a_failed_one_drops_nobody(club, ann, bob):
    await played(club, ann, bob)
    club.fail("GET", f"/guilds/{club.guild.id}/members/{ann.id}", 0, status=403)
    assert "**Ann**" in await board(bob)
    for stranger in range(1, 61, 2):
        places = {stranger: 1, stranger + 1: 2}
        await finished(club.env.bot.services.store, club.guild.id, places, at=club.now)
    for _ in range(3):
        await board(bob)
    assert lookups(club) == MOST_LOOKUPS


async def test_any_game_can_be_voided_and_restored_and_its_titles_follow(club, ann, bob, cat, mod):
    await played(club, cat, ann, edition="quick")
    await control(mod, "Start a new season", "End it now")
    for _ in range(29):
        await played(club, ann, bob)
    assert len(await mod.suggestions("server void", "game")) == 25
    for typed in ("cat", "quick", "ann ca"):
        assert list(await mod.suggestions("server void", "game", typed)) == ["1"]
    assert list(await mod.suggestions("server void", "game", "#3")) == ["3", "30"]
    assert await mod.suggestions("server void", "game", "%' OR") == {}

    label = (await mod.suggestions("server void", "game", "cat"))["1"]
    assert "🏆" not in (await mod.run("server void", game=label)).response.content
    assert club.query("SELECT * FROM titles") == []
    assert list(await mod.suggestions("server restore", "game")) == ["1"]
    assert "Ask a moderator" in refusal(await ann.run("server restore", game="1"))
    assert "counts already" in refusal(await mod.run("server restore", game="2"))
    assert "🏆 **Cat**" in (await mod.run("server restore", game="1")).response.content
    assert "Champion of season 1" in words_of((await cat.run("stats")).response)


async def test_a_time_zone_is_picked_from_a_list_or_refused_with_the_cause(club, ann, mod):
    offered = await mod.suggestions("server time-zone", "zone", "berl")
    assert offered == {"Europe/Berlin": "Berlin · 01:00 (Europe/Berlin)"}
    for sent in (*offered, *offered.values()):
        assert "Berlin" in (await mod.run("server time-zone", zone=sent)).response.content
    assert "more than one" in refusal(await mod.run("server time-zone", zone="USA"))
    assert "don’t know" in refusal(await mod.run("server time-zone", zone="../Narnia"))
    assert "Manage Server" in refusal(await ann.run("server time-zone", zone="Paris"))
    assert "Berlin" in (await mod.run("server time-zone")).response.content


async def test_a_server_keeps_its_length_when_another_default_changes(mod):
    await mod.run("server defaults", length="30m")
    assert "30 minutes" in (await mod.run("server defaults", hints=False)).response.content


async def test_stats_name_the_level_of_the_computers(club, ann):
    await win(club, ann)
    club.query("UPDATE occupants SET level = 'hard' WHERE player_id IS NULL")
    assert "**Against hard computers:** 1 of 1 won" in words_of((await ann.run("stats")).response)


async def test_titles_are_exported_made_anonymous_and_erased(club, ann, bob, mod):
    await played(club, ann, bob)
    await control(mod, "Start a new season", "End it now")
    [file] = (await ann.run("privacy export")).response.attachments
    [title] = json.loads(await file.read())["titles"]
    assert (title["contest"], title["number"], title["place"]) == ("season", 1, 1)

    privacy = club.env.bot.services.store.privacy
    await privacy.erase_person(ann.id)
    past = words_of((await bob.tap("Past seasons", podiums(club)[0])).response)
    assert "🏆 **Former player**" in past
    await privacy.note_servers([], club.now)
    await privacy.erase_departed_servers(club.now + 31 * 86400)
    assert club.query("SELECT * FROM seasons") + club.query("SELECT * FROM titles") == []


def test_the_longest_query_fits_in_a_button():
    edition = max(EDITIONS, key=len)
    for period, season in ((Period.LAST_MONTH, None), (Period.SEASON, 999)):
        query = Query(2**63 - 1, Measure.WIN_RATE, period, edition, Against.COMPUTERS, 0, season)
        assert TurnLeaderboard(query, "edition", stamp=2**31).characters_cut == 0
