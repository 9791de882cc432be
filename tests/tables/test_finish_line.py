"""A game with a length, on the tables' pure functions."""

from functools import partial

import pytest
from msgspec.structs import replace

from bot.engine.amendments import SetLastRound
from bot.engine.play import play
from bot.engine.refusal import Refusal
from bot.model.defaults import Defaults
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame, unseal
from bot.model.setup import Setup
from bot.model.timing import HOUR, MINUTE, TIMERS, USUAL_TIMER
from bot.model.uptime import Outage, Uptime
from bot.tables import deadlines, hosting, next_time, seating
from bot.tables.autoplay import rest_of_turn
from bot.tables.hosting import Caller

ANN = Player(1, 11, Name("Ann", "ann"), Preferences())


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(hosting, "new_seed", lambda: "evening")


def dealt(edition="classic", length=30 * MINUTE, timer=USUAL_TIMER):
    lobby = hosting.new_table(1, 1, Defaults(Setup.of(edition), timer, length=length), ANN)
    lobby = seating.add_computer(lobby, Level.NORMAL)
    return deadlines.settle(lobby, hosting.deal(lobby), 0)


def next_deal(table, minute):
    game = unseal(table.game)
    while game.round == table.round and not game.places:
        for move in rest_of_turn(game, game.to_play, Level.NORMAL):
            game = play(game, game.to_play, move)
    return deadlines.settle(table, replace(table, game=SealedGame(game)), minute * MINUTE)


ADD_TIME = partial(hosting.add_time, seen=0)


def by_host(table, change, minute):
    now = minute * MINUTE
    return deadlines.settle(table, change(table, Caller(ANN.discord_id, now)), now)


@pytest.mark.parametrize(("minutes_a_round", "last"), [(8, 4), (10, 3), (14, 2), (40, 2)])
def test_the_last_round_is_of_dice_is_the_one_that_ends_nearest_the_time(minutes_a_round, last):
    table = dealt("dice")
    while not table.game.last_round:
        table = next_deal(table, table.round * minutes_a_round)
    assert (table.round, table.unlogged) == (last, (SetLastRound(),))


@pytest.mark.parametrize(("minutes", "last"), [(5, False), (25, True), (90, True)])
def test_the_same_round_of_cards_is_the_last_only_at_a_slow_table(minutes, last):
    assert next_deal(dealt(), minutes).game.last_round is last


@pytest.mark.parametrize("settings", [{"length": 0}, {"timer": TIMERS["12h"]}])
def test_a_full_game_and_one_over_days_are_never_cut_short(settings):
    assert not next_deal(dealt(**settings), 600).game.last_round


def test_a_round_that_is_the_last_anyway_is_not_called():
    table = dealt("quick")
    for minute in (1, 2, 3, 29):
        table = next_deal(table, minute)
    assert (table.round, table.unlogged) == (5, ())


def test_a_pause_uses_no_time():
    table = by_host(by_host(dealt(), hosting.pause, 2), hosting.resume, 62)
    table = next_deal(table, 65)
    assert table.timing.stopwatch.reading(65 * MINUTE) == 5 * MINUTE
    assert not table.game.last_round


@pytest.mark.parametrize("deadline", [0, USUAL_TIMER])  # a computer's turn, and a person's
def test_an_outage_uses_no_time_even_if_the_table_changes_during_it(deadline):
    table = deadlines.with_timing(dealt(), deadline=deadline)
    for now in (HOUR, HOUR + MINUTE):
        table = deadlines.after_outages(table, Uptime(now, (Outage(2 * MINUTE, now),)))
        table = replace(table, changed_at=now)
    assert table.timing.stopwatch.reading(HOUR + 4 * MINUTE) == 5 * MINUTE


def test_a_last_round_that_is_taken_back_is_called_again_at_the_next_deal():
    table = by_host(next_deal(dealt(), 25), hosting.take_back_last_round, 26)
    assert not table.game.last_round
    table = next_deal(table, 35)
    assert (table.round, table.game.last_round) == (3, True)


@pytest.mark.parametrize(("minute", "allowed"), [(26, 45), (50, 65)])
def test_added_time_takes_back_the_last_round_and_counts_from_an_overrun(minute, allowed):
    table = by_host(next_deal(dealt(), 25), ADD_TIME, minute)
    assert (table.game.last_round, table.timing.time_allowed) == (False, allowed * MINUTE)


@pytest.mark.parametrize("change", [ADD_TIME, hosting.take_back_last_round])
def test_only_the_host_lengthens_the_game(change):
    with pytest.raises(Refusal, match="HOST_ONLY"):
        change(dealt(), Caller(99, 0))


def test_a_rematch_has_the_length_that_was_asked_for_and_a_fresh_stopwatch():
    last = by_host(by_host(dealt(), ADD_TIME, 5), hosting.pause, 9)
    timing = next_time.rematch(last, Caller(ANN.discord_id, 0)).timing
    assert (timing.time_allowed, timing.stopwatch.reading(HOUR)) == (30 * MINUTE, 0)
