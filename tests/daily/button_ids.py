"""Samples for `tests/cogs/test_button_ids.py`."""

from datetime import date

from bot.daily.views import Ranking
from bot.engine.moves import Source
from cogs.daily import taps as daily

DAY = date(2026, 1, 31)
BUTTONS = {
    "daily:0::0": daily.BeginDaily(),
    "daily-show:0::0:2026-01-31": daily.ShowDaily(DAY),
    "daily-rules:0::0": daily.ShowDailyRules(),
    "daily-draw:0::0:2026-01-31:4:deck": daily.DrawDaily(DAY, 4, Source.DECK),
    "daily-discard:0::0:2026-01-31:5:W:True": daily.DiscardDaily(DAY, 5, "W", sure=True),
    "daily-lay:0::0:2026-01-31:5": daily.LayDaily(DAY, 5),
    "daily-share:0::0:2026-01-31": daily.ShareDaily(DAY),
    "daily-board:0::0:today:5": daily.ShowDailyBoard(Ranking.TODAY, 5),
}
