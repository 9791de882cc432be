from math import log
from random import Random
from statistics import mean

import pytest

from bot.engine.editions import EDITIONS
from bot.model.people import Level
from bot.simulation import play_game
from bot.tables.lengths import likely_seconds, likely_turns
from tests.support.positions import house


@pytest.mark.parametrize(
    "rules",
    [
        house(advancing="anti-phase", phases="first-3"),
        house(advancing="always", phases="first-3"),
        house(EDITIONS["masters"], phases="first-5", draw_two="on"),
        house(EDITIONS["expert"], phases="even"),
        house(phases="first-3", turns="at-once"),
    ],
)
def test_an_estimate_for_rules_that_were_never_simulated_is_within_a_third(rules):
    played = mean(play_game(rules, [Level.NORMAL] * 3, "estimate", 3 * n).turns for n in range(6))
    assert likely_turns(rules, 3) == pytest.approx(played, rel=1 / 3)


@pytest.mark.parametrize("people", [1, 2, 5, 10])
def test_at_once_a_lap_lasts_as_long_as_its_slowest_person(people):
    rules, chance = house(turns="at-once"), Random(people)

    def turn():
        return chance.lognormvariate(log(20) - 0.6**2 / 2, 0.6)

    lap = mean(max(turn() for _ in range(people)) for _ in range(3000))
    seconds = likely_seconds(rules, 10, computers=10 - people)
    assert seconds == pytest.approx(lap * likely_turns(rules, 10), rel=0.04)
