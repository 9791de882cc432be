"""Which messages make a sound, who needs them in words, and what the operator hears."""

import pytest
from msgspec.structs import replace

from bot.model.people import HandDelivery, Preferences
from cogs.delivery.budget import LIMIT, RefusalBudget
from cogs.delivery.channel_due import has_text_only_readers
from tests.support.positions import position
from tests.support.tables import ANN, BOB, table_of


@pytest.mark.parametrize(
    ("reach", "pictures", "in_words"),
    [
        (HandDelivery.CHANNEL, False, True),
        (HandDelivery.CHANNEL, True, False),
        (HandDelivery.DM, False, False),
    ],
)
def test_a_summary_is_in_words_only_for_a_text_only_player_in_the_channel(
    reach, pictures, in_words
):
    player = replace(ANN.player, preferences=Preferences(pictures=pictures))
    table = table_of(replace(ANN, player=player, reach=reach), BOB)
    assert has_text_only_readers(table) is in_words


async def test_a_win_is_announced_aloud(club, ann, bob):
    await club.deal(position("R1", phase=10, laid=["R5 B5 W"], drawn=True), ann, bob)
    await ann.run("discard", card="R1")
    assert (await club.game()).places == (1, 2)
    assert not club.public()[-1].flags.silent


def test_the_operator_is_warned_once_as_the_refusals_reach_their_limit(caplog):
    budget = RefusalBudget()
    for _ in range(LIMIT - 1):
        budget.spend()
    assert (budget.allows_requests, len(caplog.records)) == (True, 0)
    for _ in range(3):
        budget.spend()
        assert (budget.allows_requests, len(caplog.records)) == (False, 1)
