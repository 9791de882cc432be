"""Every edition and house rule that is registered gets played here."""

import pytest
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.rules import MAX_SEATS
from tests.support.positions import house
from tests.support.sweep import allowed_pairs, allowed_pairs_at_once, play_briefly, play_checked

PAIRS = allowed_pairs()
OTHER_PHASES_AND_CARDS = {"cocoa-canyon", "disco-fever", "expert"}


@pytest.mark.parametrize(("edition", "last"), [("classic", 3), ("quick", None)])
@pytest.mark.parametrize("seats", range(3, MAX_SEATS))
def test_every_table_size(edition, last, seats):
    """Over Classic's last phases; all ten are played below, at the smallest and largest table."""
    assert 1 in play_checked(EDITIONS[edition], seats, f"{edition} {seats}", last).places


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("table", ["smallest", "largest"])
def test_every_edition(edition, table):
    """At the largest table, one that plays as Classic does has only its last three phases."""
    rules = EDITIONS[edition]
    seats = rules.min_seats if table == "smallest" else MAX_SEATS
    last = 3 if table == "largest" and edition in OTHER_PHASES_AND_CARDS else None
    assert 1 in play_checked(rules, seats, f"{edition} {seats}", last).places


@pytest.mark.parametrize("pair", PAIRS)
def test_every_allowed_pair_of_house_rules(pair):
    """Over the last two phases; `benchmarks/sweep.py` plays whole games, in every edition."""
    assert 1 in play_checked(PAIRS[pair], 3, pair, last=2).places


def test_every_allowed_pair_of_house_rules_at_once():
    """Briefly, and over the last phase only; `benchmarks/sweep.py` plays whole games."""
    pairs = allowed_pairs_at_once().values()
    games = {replace(rules, phases=rules.phases[-1:], per_seat=1) for rules in pairs}
    assert len(games) > 100
    assert [rules for rules in games if 1 not in play_briefly(rules, 3).places] == []


@pytest.mark.parametrize("edition", [name for name in EDITIONS if name != "twist"])
def test_every_edition_at_once(edition):
    rules = house(EDITIONS[edition], turns="at-once")
    assert 1 in play_briefly(replace(rules, phases=rules.phases[:1]), MAX_SEATS).places


@pytest.mark.parametrize("edition", ["masters", "twist"])
@pytest.mark.parametrize("hitting", ["on", "off"])
def test_an_edition_with_every_house_rule_that_it_takes(edition, hitting):
    chosen = {"draw_two": "on", "wild_swap": "on", "going_out": "discard", "skips": "not-next"}
    assert 1 in play_checked(house(EDITIONS[edition], hitting=hitting, **chosen), 3, edition).places
