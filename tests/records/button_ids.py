"""Samples for `tests/cogs/test_button_ids.py`."""

from bot.model.results import Against
from bot.records.views import GameCategory, Query
from cogs.records import taps as records
from cogs.records.seasons import taps as seasons

BOARD = "5 wins all all people 0"
BUTTONS = {
    "leaderboard:7::0": records.ShowLeaderboard(7),
    f"board:0::99:{BOARD}": records.TurnLeaderboard(Query(5), stamp=99),
    f"board:0::0:{BOARD} 3": records.TurnLeaderboard(Query(5, season=3)),
    "seasons:0::0:5:1": seasons.ShowPastSeasons(5, 1),
    "season-board:0::0:5:3": seasons.ShowSeasonBoard(5, 3),
    "season:0::0": seasons.ShowSeasonControls(),
    "season-turns:0::0:True": seasons.ArrangeSeasons(monthly=True),
    "season-ask:0::0:False": seasons.AskToEndSeason(go_on=False),
    "season-end:0::0:3:True": seasons.EndSeason(3, go_on=True),
    "stats:0::0:5:1234:0": records.ShowStats(5, 1234),
    "stats:0::0:5:1234:66:people 1": records.ShowStats(
        5, 1234, 66, GameCategory(Against.PEOPLE, dice=True)
    ),
    "history:0::0:5:2": records.TurnHistory(5, 2),
    "spreadsheet:0::0:5": records.SendSpreadsheet(5),
    "restore:0::0:3": records.RestoreGame(3),
    "void:7::0:3:99": records.VoidGame(3, agreed=99, game_id=7),
}
GAME_MENUS = {"past-game:0::0": records.ShowPastGame}
