"""From a puzzle and a try at it to the view that its player is shown."""

from typing import Any

from bot.daily import rules
from bot.daily.model import Deal, Entry, Puzzle, Try
from bot.daily.views import AnyDailyView, DailyEnding, DailyPanel, PlayedTurn, Today
from bot.engine.finder import closest


def view_of(puzzle: Puzzle, entry: Entry, today: Today, closes_at: int) -> AnyDailyView:
    """Return what the player may know. The computer's turns are held back until the end."""
    deal, tried = puzzle.deal, entry.tried
    hand = rules.hand(deal, tried)
    known: dict[str, Any] = {
        "day": entry.day,
        "today": today,
        "phase_list": deal.phase_list,
        "goal": deal.goal,
        "par": puzzle.par,
        "most_turns": len(deal.offers),
        "hand": hand,
        "played": _played(deal, tried),
        "lay": rules.best_lay(deal, tried),
    }
    if tried.score:
        assert puzzle.model_try.score
        return DailyEnding(
            **known,
            score=tried.score,
            streak=entry.streak,
            hard_played=_played(deal, puzzle.model_try),
            hard_points=puzzle.model_try.score.points,
        )
    return DailyPanel(
        **known,
        closes_at=closes_at,
        moves=tried.moves,
        face_up=None if tried.has_drawn else deal.offers[len(tried.turns)].face_up,
        attempt=closest(hand, deal.goal.phase, rules.RULES.highest),
    )


def _played(deal: Deal, tried: Try) -> tuple[PlayedTurn, ...]:
    return tuple(
        PlayedTurn(turn.took_face_up, rules.card_drawn(offer, turn), turn.discard)
        for offer, turn in zip(deal.offers, tried.turns, strict=False)
    )
