"""Seating, points, tie-breaks and the agenda, without Discord or a database."""

from itertools import product
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from bot.model.defaults import Defaults
from bot.model.people import Name, Player, Preferences
from bot.model.setup import Setup
from bot.model.table import Handover, Status
from bot.model.timing import Pause, Stopwatch, Timing
from bot.model.uptime import Outage, Uptime
from bot.tables.deadlines import LONGEST_PAUSE
from bot.text.language import languages, speaking
from bot.tournaments import agenda, draw, scoring
from bot.tournaments.agenda import moved_along
from bot.tournaments.build_view import tournament_view
from bot.tournaments.model import Entrant, Progress, Seat, Tournament, TournamentTable
from bot.tournaments.text.commands import your_place
from bot.tournaments.text.standings import tie_note
from cogs.tournaments.screens import tournament_screen
from render import lettering
from render.tournaments import pictured_standings, tournament_picture
from tests.support.tables import ANN, BOB, table_of


def tournament(people, *stages, name="P{}", **fields):
    """Each stage is a list of finished tables, and each table its seats or keys, winner first."""
    names = (Name(name.format(key), f"p{key}") for key in range(people))
    entrants = (Entrant(Player(key, 100 + key, n, Preferences())) for key, n in enumerate(names))
    tables = (
        TournamentTable(0, stage, number, seats(table), Progress.FINISHED, 10**18, 1, closed_at=50)
        for stage, tables in enumerate(stages, 1)
        for number, table in enumerate(tables, 1)
    )
    whole = Tournament(1, 1, 1, 1, Defaults(), 3, 0, entrants=(*entrants,), tables=(*tables,))
    return replace(whole, **fields)


def seats(table):
    return tuple(
        each if isinstance(each, Seat) else Seat(each, place=place, rounds=1)
        for place, each in enumerate(table, 1)
    )


def order(played):
    return [(row.player, row.place) for row in scoring.standings(played)]


def test_every_count_from_4_to_100_is_seated_once_at_even_tables():
    for people in range(4, 101):
        tables = draw.next_tables(tournament(people), Random(people))
        sizes = [len(table) for table in tables]
        assert sorted(key for table in tables for key in table) == list(range(people))
        assert max(sizes) - min(sizes) <= 1
        assert set(sizes) <= {3, 4, 5} or sizes == [6]
        assert len(tables) <= 25


def test_the_first_game_is_drawn_by_lot_and_the_next_by_standing():
    assert draw.next_tables(tournament(8), Random(1)) != draw.next_tables(tournament(8), Random(2))
    played = tournament(8, [[7, 5, 3, 1], [6, 4, 2, 0]])
    assert list(map(set, draw.next_tables(played, Random(1)))) == [{4, 5, 6, 7}, {0, 1, 2, 3}]


@pytest.mark.parametrize("size", range(2, 7))
def test_first_last_and_the_average_are_the_same_at_every_size_of_table(size):
    points = [scoring.points_for(place, size) for place in range(1, size + 1)]
    assert (points[0], mean(points), points[-1]) == (100, 70, 40)


def test_a_stand_in_takes_no_place_and_equals_get_the_better_one():
    table = [Seat(0, present=False), Seat(1, place=2), Seat(2, place=2), Seat(3, place=4)]
    [played] = tournament(4, [table]).tables
    assert scoring.points_at(played) == {0: 0, 1: 100, 2: 100, 3: 60}
    called_off = replace(played, progress=Progress.CALLED_OFF)
    assert scoring.points_at(called_off) == {0: 0, 1: 70, 2: 70, 3: 70}


def test_equal_points_go_to_more_wins_and_then_to_the_later_game():
    assert order(tournament(3, [[0, 1, 2]], [[2, 1, 0]])) == [(2, 1), (0, 2), (1, 3)]


@pytest.mark.parametrize(("edition", "best"), [("classic", 0), ("dice", 2)])
def test_the_score_per_round_parts_what_is_left_and_then_places_are_shared(edition, best):
    thrifty, lavish = Seat(0, place=1, rounds=4, score=40), Seat(2, place=1, rounds=2, score=30)
    played = tournament(4, [[thrifty, 1], [lavish, 3]], defaults=Defaults(Setup.of(edition)))
    assert order(played) == [(best, 1), (2 - best, 2), (1, 3), (3, 3)]


def shown(played):
    """The message's text and its picture's alt text."""
    heading, *lists = tournament_screen(tournament_view(played, Uptime(60))).sections
    text = "\n".join(each.text for each in (heading, *lists))
    return text.replace("\N{NO-BREAK SPACE}", " "), heading.picture.alt


def test_a_tie_says_what_broke_it_in_the_list_the_picture_and_the_result():
    text, alt = shown(tournament(3, [[0, 1, 2]], [[2, 1, 0]], closed_at=60))
    assert text.splitlines()[2:] == [
        "**P2** is level with **P0** on points, but did better in game 2.",
        "🥇 **P2** · 140 (40 + 100) ⚖️ better in game 2",
        "🥈 **P0** · 140 (100 + 40) ⚖️ more wins",
        "🥉 **P1** · 140 (70 + 70)",
    ]
    assert alt[1:3] == [
        "1st: P2, 140 points, better in game 2.",
        "2nd: P0, 140 points, more wins.",
    ]


def test_the_game_that_broke_a_tie_need_not_be_the_last():
    played = tournament(4, [[0, 1], [2, 3]], [[1, 0], [2, 3]], [[0, 2], [1, 3]])
    assert "**P1** · 240 (40 + 100 + 100) ⚖️ better in game 2" in shown(played)[0]


def test_a_shared_place_is_no_broken_tie():
    thrifty, lavish = Seat(0, place=1, rounds=4, score=40), Seat(2, place=1, rounds=2, score=30)
    text, _ = shown(tournament(4, [[thrifty, 1], [lavish, 3]]))
    assert text.count("⚖️") == 1
    assert "**P0** · 100 ⚖️ better per round" in text


def crowded(people, name="P{}", **fields):
    """Everyone is level on points with a quarter of the others, and has a score of their own."""
    stage = [
        [Seat(key, False, 1 + key % 4, rounds=1, score=key) for key in range(first, first + 4)]
        for first in range(0, people, 4)
    ]
    return tournament(people, *[stage] * 5, name=name, stages=6, **fields)


def test_in_a_crowd_each_player_is_told_of_their_own_ties():
    rows = scoring.standings(crowded(100))
    assert your_place(rows[50 + 1], rows).splitlines()[1:] == [
        "**P2** is level with **P6** on points, but has the better score per round.",
        "**P6** is level with **P10** on points, but has the better score per round.",
    ]


@pytest.mark.parametrize("language", languages())
def test_each_tie_break_is_drawn_whole(language, monkeypatch):
    drawn, inked = [], lettering.inked
    monkeypatch.setattr(lettering, "inked", lambda *args: drawn.append(args[0]) or inked(*args))
    three_way = tournament(3, [[0, 1, 2]], [[2, 1, 0]], stages=6)
    for played, closed_at in product((three_way, crowded(8), crowded(24)), (None, 60)):
        with speaking(language):
            view = tournament_view(replace(played, closed_at=closed_at), Uptime(60))
            tournament_picture(view)
            notes = [tie_note(row) for row in pictured_standings(view) if row.tie_break]
        assert [text for text in drawn if text in notes] == notes != []
        drawn.clear()


def in_play():
    table = TournamentTable(1, 1, 1, (Seat(0), Seat(1)), Progress.PLAYING, 3, 1)
    return tournament(2, tables=(table,))


def test_time_offline_is_not_held_against_a_table():
    game = table_of(ANN, BOB, changed_at=1000)
    assert agenda.due(in_play(), [game], Uptime(1300)) == agenda.MoveAlong(game)
    assert agenda.due(in_play(), [game], Uptime(1300, (Outage(1000, 1290),))) == agenda.Wait(1590)
    assert agenda.moved_along(game).occupants[0].away


def test_fiddling_with_a_paused_table_does_not_lengthen_its_pause():
    timing = Timing(pause=Pause.ONE_LEFT, deadline=1000 + LONGEST_PAUSE)
    game = table_of(ANN, BOB, timing=timing, changed_at=1299)
    assert agenda.due(in_play(), [game], Uptime(1300)) == agenda.MoveAlong(game)
    assert agenda.moved_along(game).timing.pause is None


def test_a_timed_game_that_never_ends_is_called_off():
    game = table_of(ANN, BOB, timing=Timing(length=1800, stopwatch=Stopwatch(5401)), changed_at=9)
    assert agenda.due(in_play(), [game], Uptime(9)) == agenda.MoveAlong(game)
    assert agenda.moved_along(game).status is Status.ABANDONED


def test_a_sign_up_that_nobody_starts_closes_after_30_days():
    assert agenda.due(tournament(4), [], Uptime(1)) == agenda.Wait(30 * 86400)
    assert agenda.due(tournament(4), [], Uptime(30 * 86400)) == agenda.Close()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["{:02}" + "_" * 30, "{:02}" + "🎲" * 30, "Player number {:02}"])
def test_a_hundred_long_names_all_fit_in_one_message(name, language):
    played = crowded(100, name, blocked_since=1)
    playing = [replace(t, closed_at=None) if t.stage == 5 else t for t in played.tables]
    variants = (replace(played, tables=(*playing,)), replace(played, closed_at=60))
    for each in (tournament(100, name=name), played, *variants):
        with speaking(language):
            sections = tournament_screen(tournament_view(each, Uptime(60))).sections
        texts = [section.title + section.text for section in sections]
        assert max(map(len, texts)) <= 4096
        assert sum(map(len, texts)) <= 6000
        players = "".join(texts[1:])
        assert all(name.format(key)[:4].replace("_", "\\_") in players for key in range(100))


def test_a_table_is_not_called_off_while_someone_is_only_sitting_out_a_round():
    table = table_of(ANN, BOB, timing=Timing(pause=Pause.ONE_LEFT))
    table = table.changing(ANN, handover=Handover.ROUND).changing(BOB, timeouts=2)
    assert not moved_along(table).closed
