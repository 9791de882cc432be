"""These taps look back on a finished game. Each shows the review of whoever taps it."""

from cogs.taps.base import Count, GameTap, Id, Tap


class ReviewTap(GameTap, frozen=True):
    """A player can review a game wherever they are."""

    works_in_any_server = True


class ShowReview(ReviewTap, frozen=True):
    """Open the review in a message of its own."""

    action = "review"


class ReviewPastGame(Tap, frozen=True):
    """Open the review of a game picked from the history."""

    action = "review-past"
    picked_game_id: Id


class ShowSummary(ReviewTap, frozen=True):
    """Turn to the review's summary."""

    action = "review-summary"
    routine = True


class ShowLuck(ReviewTap, frozen=True):
    """Turn to the figures on every seat's luck."""

    action = "review-luck"
    routine = True


class ShowDecision(ReviewTap, frozen=True):
    """Turn to one of the costliest decisions, counted from 1."""

    action = "review-decision"
    routine = True
    rank: Count


class ReplayTurn(ReviewTap, frozen=True):
    """Turn to the table after one turn of a round, where turn 0 is the deal."""

    action = "replay"
    routine = True
    round: Count
    turn: Count


class ReplayJump(ReplayTurn, frozen=True):
    """Jump to a round's deal or last turn. ◀ or ▶ may lead there too, and ids must differ."""

    action = "replay-end"


class ReplayRound(ReviewTap, frozen=True):
    """Turn to the deal of a round picked from the menu."""

    action = "replay-round"
    routine = True
    round: Count
