"""The daily deal, when an outage or a deletion comes in the middle of it."""

import pytest

from tests.daily.deals import PAR, daily, deal_every_day, play
from tests.support.club import answer, words_of
from tests.support.outages import LOSING_TIME, OUTAGES, forgive_503s, name_of
from tests.support.privacy import meanwhile, traces


@pytest.fixture(autouse=True)
def _prepared_deals(monkeypatch):
    deal_every_day(monkeypatch)


@pytest.mark.real_pace
@pytest.mark.parametrize("outage", OUTAGES, ids=name_of)
async def test_no_outage_breaks_a_streak(club, cat, outage, caplog):
    await club.wait(minutes=7 * 60)  # so that no clock is set back into yesterday
    await play(cat, await daily(cat), *PAR)
    await outage(club, 45)
    await club.env.advance_time(-club.now % 86400 - 60)
    await (outage(club, 24 * 60 + 2) if outage in LOSING_TIME else club.wait(2))
    assert "2 days in a row" in words_of(await play(cat, await daily(cat), *PAR))
    forgive_503s(caplog)


@pytest.mark.parametrize("deleting_first", [False, True])
async def test_deleting_is_whole_while_a_try_is_being_begun(club, deleting_first):
    zed = club.person("Zebulon")
    await club.lobby(zed)
    asked = answer(await zed.run("privacy delete")).message
    sent = [{"command": "daily", "where": club.channel}, {"tap": ("Delete my data", asked)}]
    for each in reversed(sent) if deleting_first else sent:
        meanwhile(club, zed, **each)
    await club.env.settle()
    assert traces(club, zed.id, "zebulon") == []
