"""When a timeout counts against a player, and when it comes too late to count."""

import pytest
from msgspec.structs import replace

from bot.engine.moves import Draw
from bot.model.log import Mover
from bot.model.reasons import TableReason
from bot.model.timing import HOUR
from bot.tables.autoplay import play_for
from bot.tables.deadlines import with_timing
from bot.tables.service import rehearse
from tests.support.positions import position, refused
from tests.support.tables import ANN, BOB, table_of


async def test_a_timeout_is_dropped_if_the_clock_changed_while_it_was_thinking(club, ann, bob):
    await club.deal(position(), ann, bob)
    services = club.env.bot.services
    seen = await services.store.games.load(1)
    await services.tables.change(1, lambda table: with_timing(table, timer=HOUR))
    with refused(TableReason.STALE):
        await play_for(services.tables, seen, seen.occupants_to_play, Mover.TIMEOUT)
    assert club.movers() == []


async def test_a_persons_move_stands_though_the_clock_changed(club, ann, bob):
    await club.deal(position(), ann, bob)
    services = club.env.bot.services
    seen = await services.store.games.load(1)
    await services.tables.change(1, lambda table: with_timing(table, timer=HOUR))
    await services.tables.play(seen, seen.occupants_to_play[0], [Draw()])
    assert club.movers() == ["person"]


@pytest.mark.parametrize(("mover", "timeouts"), [(Mover.PERSON, 0), (Mover.TIMEOUT, 2)])
def test_partners_share_their_timeouts_and_either_ones_move_clears_them(mover, timeouts):
    ann, partner = replace(ANN, timeouts=1), replace(BOB, seat=0, timeouts=1)
    table, _ = rehearse(table_of(ann, partner), ann, [Draw()], mover)
    assert [each.timeouts for each in table.at(0)] == [timeouts, timeouts]
