"""Samples for `tests/cogs/test_button_ids.py`."""

from cogs.tournaments import taps as tournament

BUTTONS = {
    "tournament-join:0::0:3": tournament.JoinTournament(3),
    "tournament-leave:0::0:3": tournament.LeaveTournament(3),
    "tournament-start:0::0:3": tournament.StartTournament(3),
    "tournament-table:0::0:3": tournament.FindMyTable(3),
    "tournament-end:0::0:3": tournament.EndTournament(3),
    "tournament-rules:0::0": tournament.ExplainTournaments(),
}
