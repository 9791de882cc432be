"""These taps are the buttons on a tournament's message."""

from cogs.taps.base import Id, Tap


class TournamentTap(Tap, frozen=True):
    tournament_id: Id


class JoinTournament(TournamentTap, frozen=True):
    """Sign up, or come back in for the next game."""

    action = "tournament-join"


class LeaveTournament(TournamentTap, frozen=True):
    action = "tournament-leave"


class StartTournament(TournamentTap, frozen=True):
    """Start the next game, or vote to."""

    action = "tournament-start"


class FindMyTable(TournamentTap, frozen=True):
    """Ask for one's own table and place."""

    action = "tournament-table"


class EndTournament(TournamentTap, frozen=True):
    """Confirm `/tournament end`."""

    action = "tournament-end"


class ExplainTournaments(Tap, frozen=True):
    """Ask how points and ties work."""

    action = "tournament-rules"
