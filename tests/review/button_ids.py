"""Samples for `tests/cogs/test_button_ids.py`."""

from cogs.review import taps as review

BUTTONS = {
    "review:7::0": review.ShowReview(7),
    "review-summary:7::0": review.ShowSummary(7),
    "review-luck:7::0": review.ShowLuck(7),
    "review-decision:7::0:2": review.ShowDecision(7, 2),
    "replay:7::0:3:5": review.ReplayTurn(7, 3, 5),
    "replay-end:7::0:3:5": review.ReplayJump(7, 3, 5),
    "replay-round:7::0:3": review.ReplayRound(7, 3),
}
GAME_MENUS = {"review-past:0::0": review.ReviewPastGame}
