"""Whole tournaments, through the real bot on SimCord."""

import json
import re
from functools import partial
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from cogs.delivery.announcer import Announcer
from cogs.taps import host as host_taps
from tests.cogs.test_button_ids import BUTTONS
from tests.support.club import answer, buttons, pictures, refusal, words_of
from tests.support.tournament import Evening

POINTS = {3: (100, 70, 40), 4: (100, 80, 60, 40), 5: (100, 85, 70, 55, 40)}


@pytest.fixture
def evening(club):
    return Evening(club)


def totals(text):
    """The standings as they are written: each name with its total, best first."""
    return [(name, int(total)) for name, total in re.findall(r"\*\*(P\d\d)\*\* · (\d+)", text)]


async def test_24_people_play_three_games_with_a_no_show_a_leaver_and_a_restart(club, evening):
    await evening.start(24)
    no_show, leaver = evening.people[5], evening.people[11]
    random = Random(1)
    points = {person: [0, 0, 0] for person in evening.people}
    sheets = {person: [] for person in evening.people}

    def merit(person):
        own, sheet = points[person], sheets[person]
        per_round = sum(sheet) / len(sheet) if sheet else 999
        return sum(own), own.count(100), own[2], own[1], own[0], -per_round

    for game, sizes in enumerate([[4] * 6, [4] * 5 + [3], [5, 5, 4, 4, 4]]):
        tables = await evening.tables()
        seated = [evening.at(table) for table in tables]
        assert [len(people) for people in seated] == sizes
        for better, worse in pairwise(seated):
            assert min(map(merit, better)) >= max(map(merit, worse))
        if game == 1:
            await leaver.run("tournament leave")
        for table, people in zip(await evening.tables(), seated, strict=True):
            finishers = [p for p in people if p is not no_show and (p, game) != (leaver, 1)]
            random.shuffle(finishers)
            scores = {person: 10 * place for place, person in enumerate(finishers, 1)}
            mover = next(person for person in people if person in finishers)
            await evening.finish(table, scores, missing=[no_show])
            for person, earned in zip(finishers, POINTS[len(people)], strict=False):
                points[person][game] = earned
                sheets[person].append(0 if person is mover else 5)
        assert dict(totals(evening.text)) == {p.name: sum(own) for p, own in points.items()}
        if game == 0:
            await club.restart()
        await club.wait(minutes=2)

    ranked = sorted(evening.people, key=merit, reverse=True)
    assert totals(evening.text) == [(person.name, sum(points[person])) for person in ranked]
    assert evening.message.content == f"🏆 **{ranked[0].name}** wins the tournament!"
    assert pictures(evening.message) == ["tournament"]
    assert (len(club.channel.threads), len(club.query("SELECT id FROM games"))) == (6, 17)
    assert "Champion of tournament 1" in words_of(answer(await ranked[0].run("stats")))
    assert ranked[0].name in words_of(answer(await leaver.run("leaderboard")))


async def test_a_shared_place_is_no_list_that_discord_would_renumber(club, evening):
    club.guild_locale = "de"  # whose ordinals are written "1."
    await evening.moderator.run("tournament new")
    for number in range(7):
        evening.people.append(person := club.person(f"P{number:02}"))
        await person.run("tournament join")
    await evening.moderator.run("tournament start")
    table, _ = await evening.tables()
    await evening.finish(table, {p: 10 * n for n, p in enumerate(evening.at(table), 1)})
    lines = club.public()[-1].embeds[-1].description.splitlines()
    assert [line.split()[0] for line in lines[3:]] == ["`4.`", "`5.`", "`5.`", "`5.`"]


async def test_it_reminds_once_and_starts_by_itself_weeks_later(club, evening):
    starts = club.now + 20 * 86400
    await evening.open(4, starts=f"<t:{starts}:F>")
    assert f"<t:{starts}:F>" in evening.text
    assert "by itself" in refusal(await evening.people[0].run("tournament start"))

    await club.wait(days=20, minutes=-10)
    await club.restart()
    await club.wait(minutes=9)
    [reminder] = [each for each in club.public() if "⏰" in each.content]
    assert {user.id for user in reminder.mentions} == {person.id for person in evening.people}
    assert not await evening.tables()

    await club.wait(minutes=1)
    [table] = await evening.tables()
    assert (table.timing.length, table.timing.timer) == (1800, 120)
    assert len(club.public(evening.thread(table))[0].mentions) == 4
    assert f"<#{table.channel_id}>" in refusal(
        await evening.people[0].tap("My table", evening.message)
    )


async def test_too_few_at_the_start_calls_it_off(club, evening):
    await evening.open(3, starts="in 10 minutes")
    assert "at least 4" in refusal(await evening.moderator.run("tournament start"))
    await club.wait(minutes=26)
    assert "fewer than 4" in evening.text
    assert not buttons(evening.message)


async def test_most_of_the_players_can_start_without_the_organizer(evening, ann):
    await evening.open(4)
    assert "aren’t in" in refusal(await ann.tap("Start", evening.message))
    for person in (*evening.people[:2], evening.people[0]):
        await person.tap("Start", evening.message)
    assert "2 have so far" in evening.text
    await evening.people[2].tap("Start", evening.message)
    assert len(await evening.tables()) == 1


async def test_who_may_open_one_and_where(club, evening, ann):
    assert "no tournament" in refusal(await ann.run("tournament join"))
    assert "moderator" in refusal(await ann.run("tournament new")).lower()
    assert "passed" in refusal(
        await evening.moderator.run("tournament new", starts="yesterday 8pm")
    )
    await evening.start(4)
    assert "already has" in refusal(await evening.moderator.run("tournament new"))
    assert "moderator" in refusal(await ann.run("tournament end")).lower()
    chat = club.guild.create_text_channel("chat")
    assert f"<#{club.channel.id}>" in refusal(await ann.run("tournament join", where=chat))
    thread = club.channel.threads[0]
    assert "text channel" in refusal(await evening.moderator.run("tournament new", where=thread))
    assert "game 2" in refusal(await ann.run("tournament join", where=thread))


async def test_no_host_outsider_or_rematch_can_meddle(club, evening, ann):
    await evening.start(4)
    [table] = await evening.tables()
    thread, (host, guest, *_) = evening.thread(table), evening.at(table)
    for command, options in (
        ("kick", {"player": guest.member}),
        ("end", {}),
        ("pause", {}),
        ("start", {}),
    ):
        result = await host.run(f"game {command}", where=thread, **options)
        assert "only a moderator" in refusal(result)
    assert await evening.tables() == [table]
    assert "seats are drawn" in refusal(await host.run("game invite", thread, player=ann.member))
    assert "seats are drawn" in refusal(await ann.run("game join", where=thread))
    assert table.invite_only

    await evening.finish_in_order()
    assert "deals the next" in refusal(await host.tap("Rematch", club.public(thread)[-2]))


async def test_no_tap_for_running_a_table_does_anything_for_its_host(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    host = evening.host_of(table)
    guest = next(each for each in evening.people if each is not host)
    taps = [tap for tap in BUTTONS.values() if type(tap).__module__ == host_taps.__name__]
    taps += [host_taps.ChooseEdition(0, "dice"), host_taps.Kick(0, guest.id)]
    for tap in taps:
        for_this_table = replace(tap, game_id=table.id, seat=None)
        await host.press(for_this_table.custom_id, club.public(evening.thread(table))[-1])
        assert await evening.tables() == [table], tap


async def test_a_table_s_options_offer_its_players_only_what_they_may_do(evening):
    await evening.start(4)
    [table] = await evening.tables()
    thread, (host, *_) = evening.thread(table), evening.at(table)
    options = answer(await host.run("game options", where=thread)).message
    assert "only a moderator can pause" in words_of(options)
    assert not buttons(options)

    options = answer(await evening.moderator.run("game options", where=thread)).message
    assert "can pause" not in words_of(options)
    await evening.moderator.tap("Pause", options)
    options = answer(await host.run("game options", where=thread)).message
    assert "goes on" in refusal(await host.tap("Resume", options))


async def test_at_any_other_table_a_guest_is_told_that_they_can_pause(club, ann, bob):
    await club.lobby(ann, bob)
    await ann.run("game start")
    assert "You can pause" in words_of(answer(await bob.run("game options")))
    assert "You can pause" not in words_of(answer(await ann.run("game options")))


async def test_under_a_game_s_ending_are_its_points_and_what_comes_next(club, evening):
    await evening.start(4, games=2)
    ann, bob, cat, no_show = evening.people
    [table] = await evening.tables()
    await evening.finish(table, {cat: 10, ann: 20, bob: 30}, missing=[no_show])
    ending, send_off = club.public(evening.thread(table))[-2:]
    assert "Rematch" in buttons(ending)
    assert send_off.content.splitlines()[1:5] == [
        f"<@{cat.id}> · 100",
        f"<@{ann.id}> · 80",
        f"<@{bob.id}> · 60",
        f"<@{no_show.id}> · 0 💤",
    ]
    assert f"<#{club.channel.id}>. Game 2 follows" in send_off.content

    await club.wait(minutes=3)
    await club.env.bot.services.tables.announce(table.id)
    [final] = await evening.tables()
    await evening.finish_in_order()
    assert [m.id for m in club.public(evening.thread(table)) if "Game 2 follows" in m.content] == [
        send_off.id
    ]
    assert "That was the last game" in club.public(evening.thread(final))[-1].content


async def test_a_crash_just_after_an_ending_does_not_lose_the_points_under_it(
    club, evening, caplog
):
    await evening.start(4, games=2)
    [table] = await evening.tables()
    with patch.object(Announcer, "schedule", side_effect=ConnectionError):
        await evening.finish_in_order()
        await club.env.bot.services.runtime.stop()
    caplog.get_records("call").clear()
    await club.restart()
    ending, send_off = club.public(evening.thread(table))[-2:]
    assert "Rematch" in buttons(ending)
    assert "Game 2 follows" in send_off.content


async def test_a_break_with_one_player_left_promises_no_next_game(club, evening):
    await evening.start(4)
    await evening.finish_in_order()
    assert "The next game starts" in evening.text
    for person in evening.people[1:]:
        await person.run("tournament leave")
    assert "It takes 2 players to go on" in evening.text
    assert "The next game starts" not in evening.text
    await club.wait(minutes=2)
    assert "Final standings" in evening.text


async def test_now_leaves_five_minutes_to_sign_up_and_whoever_left_gets_no_seat(club, evening):
    await evening.open(6, starts="Now")
    club.guild.remove_member(evening.people[0].member)
    await club.wait(minutes=4)
    assert not await evening.tables()
    await club.wait(minutes=1)
    [table] = await evening.tables()
    assert set(evening.at(table)) == set(evening.people[1:])
    assert "P00" not in evening.text


async def test_a_start_by_hand_counts_only_those_who_are_known_to_have_left_as_gone(club, evening):
    await evening.open(4)
    club.guild.remove_member(evening.people[0].member)
    assert "at least 4" in refusal(await evening.moderator.run("tournament start"))
    assert "3 players" in evening.text

    await evening.moderator.run("tournament join")
    club.fail("GET", f"/guilds/{club.guild.id}/members/{evening.people[1].id}", 0, status=403)
    await evening.moderator.run("tournament start")
    assert [table.seats for table in await evening.tables()] == [4]


async def test_only_a_moderator_can_take_someone_else_out(evening, ann):
    await evening.start(4)
    gone, other, *_ = evening.people
    assert "moderator" in refusal(await other.run("tournament leave", player=gone.member))
    remove = partial(evening.moderator.run, "tournament leave")
    assert "isn’t in" in refusal(await remove(player=ann.member))
    assert f"taken <@{gone.id}> out" in refusal(await remove(player=gone.member))
    [table] = await evening.tables()
    assert set(evening.at(table)) == set(evening.people[1:])


async def test_those_who_have_played_their_last_game_can_have_a_rematch(club, evening):
    await evening.start(7, games=1)
    early, late = await evening.tables()
    await evening.finish(early, {p: 10 * n for n, p in enumerate(evening.at(early), 1)})
    await evening.at(early)[0].tap("Rematch", club.public(evening.thread(early))[-2])
    assert [t.channel_id for t in await evening.tables()] == [late.channel_id, early.channel_id]


async def test_last_week_s_channel_points_to_this_week_s_tournament(club, evening, ann):
    await evening.start(4, games=1)
    await evening.finish_in_order()
    assert "is over" in refusal(await ann.run("tournament join"))
    chat = club.guild.create_text_channel("chat")
    await evening.moderator.run("tournament new", where=chat)
    assert f"<#{chat.id}>" in refusal(await ann.run("tournament join"))


async def test_a_table_where_nobody_came_is_called_off_and_they_can_come_back(club, evening):
    await evening.start(7, games=2)
    played, deserted = await evening.tables()
    await evening.finish(played, {p: 10 * n for n, p in enumerate(evening.at(played), 1)})
    for _ in range(23):  # six turns of two minutes, and two pauses of five
        if "After game 1" in evening.text:
            break
        await club.wait(minutes=1)
    assert [total for _, total in totals(evening.text)] == [100, 80, 60, 40, 0, 0, 0]
    assert evening.text.count("0 💤") == 3

    back = evening.at(deserted)[0]
    await back.tap("Join", evening.message)
    await evening.moderator.run("tournament start")
    [final] = await evening.tables()
    assert set(evening.at(final)) == {*evening.at(played), back}


async def test_a_deleted_thread_and_closed_dms_hold_up_nobody_for_long(club, evening):
    await evening.open(4, games=1)
    for person in evening.people:
        person.close_dms()
    await evening.moderator.run("tournament start")
    club.env.backend.delete_channel(club.channel.threads[0].id)
    for _ in range(32):  # a warning, then five minutes for each of four turns and two pauses
        await club.wait(minutes=1)
    assert "Called off" in evening.text


async def test_refused_threads_are_explained_and_tried_again(club, evening):
    club.fail("POST", f"/channels/{club.channel.id}/threads", 50013)
    await evening.start(4)
    assert "Create Public Threads" in evening.text
    club.recover()
    await club.wait(minutes=1)
    assert "Create Public Threads" not in evening.text
    assert len(await evening.tables()) == 1


async def test_threads_that_stay_refused_end_it(club, evening):
    club.fail("POST", f"/channels/{club.channel.id}/threads", 160006, status=400)
    await evening.start(4)
    await club.wait(minutes=6)
    assert "Called off" in evening.text


async def test_a_game_dealt_just_before_a_crash_is_not_dealt_again(club, evening):
    await evening.start(4)
    [table] = await evening.tables()
    club.query("UPDATE tournament_tables SET thread_id = NULL, game_id = NULL")
    await club.restart()
    assert club.query("SELECT thread_id, game_id FROM tournament_tables") == [
        (table.channel_id, table.id)
    ]
    assert len(club.channel.threads) == len(club.query("SELECT id FROM games")) == 1


async def test_ending_early_counts_only_the_games_that_every_table_finished(club, evening):
    await evening.start(7)
    await evening.finish_in_order()
    after_one = totals(evening.text)
    await evening.moderator.run("tournament start")
    top, _ = await evening.tables()
    await evening.finish(top, {p: 10 * n for n, p in enumerate(evening.at(top), 1)})

    asked = answer(await evening.moderator.run("tournament end")).message
    await evening.moderator.tap("End the tournament", asked)
    assert "Final standings" in evening.text
    assert totals(evening.text) == after_one
    assert len(await evening.tables()) == 1


async def test_a_deleted_message_comes_back_and_a_restart_repeats_none(club, evening):
    await evening.open(1)
    club.env.backend.delete_message(club.channel.id, evening.message.id)
    assert "P00" in words_of(answer(await evening.people[0].run("tournament standings")))
    assert "P00" in evening.text

    before = len(club.env.http_requests)
    await club.restart()
    assert [r.path for r in club.env.http_requests[before:] if r.method != "GET"] == []


async def test_privacy_covers_entries_and_seats(club, evening, ann):
    await evening.start(4)
    await evening.finish_in_order()
    await ann.run("tournament join")
    privacy = club.env.bot.services.store.privacy
    kept = json.dumps(await privacy.export(evening.people[0].id))
    assert '"voted_to_start": 0' in kept
    assert '"table_number": 1' in kept

    for person in (evening.people[0], ann):
        asked = answer(await person.run("privacy delete")).message
        await person.tap(list(buttons(asked))[-1], asked)
    assert "P00" not in evening.text
    assert "**Former player** · 100" in evening.text
    assert club.query("SELECT count(*) FROM entrants") == [(4,)]
    await evening.moderator.run("tournament start")
    assert [len(table.players) for table in await evening.tables()] == [3]

    await privacy.note_servers([], club.now)
    await privacy.erase_departed_servers(club.now + 31 * 86400)
    for table in ("tournaments", "entrants", "tournament_tables", "tournament_seats"):
        assert club.query(f"SELECT * FROM {table}") == []
