"""Leaderboards, ratings and stats, against figures worked out here from the same games."""

import math
from collections import defaultdict, deque
from datetime import UTC, datetime
from fractions import Fraction
from itertools import groupby
from random import Random
from statistics import mean
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from openskill.models import PlackettLuce

from bot.engine.phases import CLASSIC_PHASES
from bot.model.people import Name
from bot.records.seasons.store import Seasons
from bot.records.store.history import Histories
from bot.records.store.leaderboards import Leaderboards
from bot.records.store.stats import StatsStore
from bot.records.views import Measure, Period, Query
from bot.store import Store
from tests.support.league import finished

GUILD, PLAYERS, DAY = 7, range(1, 15), 86400


def moment(*date):
    return int(datetime(*date, tzinfo=UTC).timestamp())


NOW = moment(2026, 3, 18, 12)  # a Wednesday
SPANS = {
    "week": range(moment(2026, 3, 16), NOW + 1),
    "last-week": range(moment(2026, 3, 9), moment(2026, 3, 16)),
    "month": range(moment(2026, 3, 1), NOW + 1),
    "last-month": range(moment(2026, 2, 1), moment(2026, 3, 1)),
    "year": range(moment(2026, 1, 1), NOW + 1),
    "all": range(NOW + 1),
    "season": range(NOW + 1),  # in a server that has none
}


class Played(NamedTuple):
    at: int
    edition: str
    places: dict
    points: dict


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "test.db")
    await store.database.open()
    yield store
    await store.database.close()


@pytest.fixture
async def season(store):
    """With tied places, games on each side of every boundary, and a second server."""
    random, games = Random(5), []
    edges = [span.start + step for span in SPANS.values() if span.start for step in (-1, 0)]
    for at in sorted([*edges, *(NOW - random.randrange(100 * DAY) for _ in range(60))]):
        people = random.sample(PLAYERS, random.randint(2, 5))
        points = {who: 5 * random.randrange(5) for who in people}
        places = {who: 1 + sum(p < points[who] for p in points.values()) for who in people}
        game = Played(at, random.choice(["classic", "quick", "dice"]), places, points)
        await finished(store, GUILD, places, at=at, edition=game.edition, points=points.values())
        await finished(store, GUILD + 1, {people[0]: 1, 99: 2}, at=at)
        games.append(game)
    return games


def ratings_after(games, dice):
    model, skills = PlackettLuce(), {}
    for game in (game for game in games if (game.edition == "dice") == dice):
        order = sorted(game.places, key=game.places.get)
        ties = [deque(equals) for _, equals in groupby(order, game.places.get)]
        seen = defaultdict(list)
        for _ in range(math.prod(map(len, ties))):
            order = [who for tie in ties for who in tie]
            teams = [[model.rating(*skills.get(who, ()))] for who in order]
            for who, [skill] in zip(order, model.rate(teams), strict=True):
                seen[who].append((skill.mu, skill.sigma))
            for tie in ties:
                tie.rotate()
        skills |= {who: [*map(mean, zip(*seen[who], strict=True))] for who in order}
    return {who: round(1000 + 20 * (mu - 3 * sigma)) for who, (mu, sigma) in skills.items()}


def expected(games, by, period, edition):
    """Each listed player's merit, of which more is better."""
    dice, merits = edition == "dice", {}
    chosen = [g for g in games if g.at in SPANS[period] and edition in ("all", g.edition)]
    if by in ("rating", "points"):
        chosen = [g for g in chosen if (g.edition == "dice") == dice]
    rated = ratings_after(games, dice)
    for who in PLAYERS:
        own = [g for g in chosen if who in g.places]
        wins = sum(g.places[who] == 1 for g in own)
        if len(own) >= {"win-rate": 5, "place": 3, "points": 3}.get(by, 1):
            place = Fraction(sum(g.places[who] for g in own), len(own))
            points = Fraction(sum(g.points[who] for g in own), len(own))
            merit = {
                "rating": rated.get(who),
                "wins": (wins, -place),
                "place": -place,
                "win-rate": Fraction(wins, len(own)),
                "points": points if dice else -points,
                "games": len(own),
            }
            merits[f"P{who}"] = (merit[by], wins, len(own))
    return {
        name: (1 + sum(other[0] > merit for other in merits.values()), wins, games)
        for name, (merit, wins, games) in merits.items()
    }


async def whole_board(store, *question):
    boards = [
        await Leaderboards(store.database, store.servers).rank(
            Query(GUILD, *question, page=n), 0, NOW
        )
        for n in (0, 1)
    ]
    return [row for board in boards[: boards[0].pages] for row in board.standings]


async def rated(store, edition="all"):
    rows = await whole_board(store, Measure.RATING, Period.ALL, edition)
    return {int(row.name.display[1:]): row.rating for row in rows}


async def test_every_board_agrees_with_a_count_made_here(store, season):
    ties = 0
    for by in Measure:
        for period in Period:
            for edition in ("all", "quick", "dice"):
                rows = await whole_board(store, by, period, edition)
                listed = {row.name.display: (row.place, row.wins, row.games) for row in rows}
                assert listed == expected(season, by, period, edition), (by, period, edition)
                assert [row.place for row in rows] == sorted(row.place for row in rows)
                ties += len(rows) - len({row.place for row in rows})
    assert ties > 50


async def test_a_podium_is_the_top_of_its_season_s_board(store, season):
    await Seasons(store.database).end(GUILD, 1, channel_id=1, now=NOW, go_on=True)
    podium = await Seasons(store.database).podium(await Seasons(store.database).numbered(GUILD, 1))
    top = {n.display: (step.place, step.wins) for step in podium.steps for n in step.names}
    counted = expected(season, "wins", "all", "all")
    assert top == {name: (place, wins) for name, (place, wins, _) in counted.items() if place <= 3}


async def test_a_week_ends_at_the_server_s_own_midnight(store):
    await finished(store, GUILD, {1: 1, 2: 2}, at=moment(2026, 3, 16, 3))  # Sunday in New York
    await store.servers.set_time_zone(GUILD, ZoneInfo("America/New_York"), now=0)
    assert await whole_board(store, Measure.WINS, Period.WEEK) == []
    assert len(await whole_board(store, Measure.WINS, Period.LAST_WEEK)) == 2


async def test_a_rating_is_provisional_until_the_fifth_rated_game_of_its_kind(store):
    await finished(store, GUILD, {1: 1, 2: 2}, at=NOW, edition="dice")
    for games in range(1, 6):
        await finished(store, GUILD, {1: 1, 2: 2}, at=NOW)
        row, _ = await whole_board(store, Measure.RATING)
        stats = await StatsStore(store.database).stats(GUILD, 1, None, None)
        assert (row.provisional, stats.games_to_settle) == (games < 5, 5 - games)
    past = [await Histories(store.database).game(GUILD, number) for number in (5, 6)]
    assert [game.results[0].provisional for game in past] == [True, False]


async def test_a_page_that_leavers_have_emptied_gives_way_to_the_first(store):
    await finished(store, GUILD, {1: 1, 2: 2}, at=NOW)
    await store.players.set_missed_at(GUILD, 1, NOW)
    board = await Leaderboards(store.database, store.servers).rank(Query(GUILD, page=1), 0, NOW)
    assert (board.query.page, [row.name.display for row in board.standings]) == (0, ["P2"])


async def test_the_caller_is_added_to_a_page_that_they_are_not_on(store, season):
    *_, last = await whole_board(store)
    board = await Leaderboards(store.database, store.servers).rank(
        Query(GUILD), int(last.name.display[1:]), NOW
    )
    assert [row.own for row in board.standings] == [False] * 10 + [True]
    assert (board.standings[-1].place, board.players) == (last.place, 14)


async def test_ratings_are_openskill_s_and_rebuild_to_the_same(store, season):
    assert await rated(store) == ratings_after(season, dice=False)
    assert await rated(store, "dice") == ratings_after(season, dice=True)
    sql = "SELECT mu, sigma FROM results WHERE guild_id = 7"
    before = [tuple(row) for row in await store.database.read(sql)]
    await store.database.write("UPDATE results SET mu = 1, sigma = 1")
    await store.ratings.rebuild(GUILD)
    assert [tuple(row) for row in await store.database.read(sql)] == before


async def test_a_voided_game_is_as_if_it_was_never_played(store, season):
    void = next(n for n, game in enumerate(season) if n > 3 and game.edition == "classic")
    await Histories(store.database).set_void(GUILD, void + 1, True)
    assert await rated(store) == ratings_after(season[:void] + season[void + 1 :], dice=False)
    assert sum(row.games for row in await whole_board(store)) == sum(
        len(game.places) for game in season if game is not season[void]
    )
    await Histories(store.database).set_void(GUILD, void + 1, False)
    assert await rated(store) == ratings_after(season, dice=False)


async def test_a_game_that_ends_during_a_rebuild_is_rated_in_its_turn(store, season):
    await store.database.write("UPDATE results SET mu = 1, sigma = 1")
    await store.database.write("UPDATE servers SET unrated_from = 1")
    await finished(store, GUILD, {1: 1, 2: 2}, at=NOW)
    await store.ratings.catch_up()
    games = [*season, Played(NOW, "classic", {1: 1, 2: 2}, {})]
    assert await rated(store) == ratings_after(games, dice=False)


async def test_partners_gain_together_and_a_lone_player_is_no_underdog(store):
    await finished(store, GUILD, {(1, 2): 1, 3: 2}, at=NOW)
    await finished(store, GUILD, {(4, 5): 1, (6, 7): 2}, at=NOW)
    ratings = await rated(store)
    assert ratings[1] == ratings[2] == ratings[4] > 1000 > ratings[3] == ratings[6]


async def test_a_shared_place_is_worth_the_average_of_those_that_it_covers(store):
    await finished(store, GUILD, {1: 1, 2: 2, 3: 3, 4: 4}, at=NOW)
    await finished(store, GUILD, {5: 1, 6: 1, 7: 3, 8: 4}, at=NOW)
    ratings = await rated(store)
    assert [ratings[who] for who in range(1, 9)] == [1060, 1040, 1009, 934, 1050, 1050, 1009, 934]


async def test_stats_agree_with_a_count_made_here(store):
    rounds = [(1, True, 0), (2, False, 85), (2, False, 40), (2, True, 10), (3, False, 60)]
    outcomes = [{1: 1, 2: 2}, {1: 1, 2: 1}, {1: 1, 3: 2}, {1: 2, 2: 1}, {(1, 2): 1, 3: 2}]
    for places in outcomes:
        await finished(store, GUILD, places, at=NOW, rounds=rounds)
    await finished(store, GUILD, {1: 2, 2: 1}, at=NOW, edition="dice", rounds=[(1, True, 55)])

    stats = await StatsStore(store.database).stats(GUILD, 1, None, (2, Name("P2")))
    assert (stats.games, stats.wins, stats.streak, stats.best_streak) == (5, 4, 1, 3)
    assert (stats.rounds, stats.points, stats.went_out) == (25, 5 * 195, 5)
    assert (stats.best_round, stats.worst_round, len(stats.ratings)) == (0, 85, 6)
    assert [(each.tries, each.laid) for each in stats.phases] == [(5, 5), (15, 5), (5, 0)]
    assert stats.nemesis.phase == CLASSIC_PHASES[2]
    versus = stats.versus
    assert (versus.ahead, versus.behind, versus.level, versus.as_partners) == (1, 1, 1, 1)

    dice = await StatsStore(store.database).stats(GUILD, 1, stats.other_categories[0], None)
    assert (dice.games, dice.points, dice.best_round) == (1, 55, 55)
