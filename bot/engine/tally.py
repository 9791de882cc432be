"""What a round's events came to for one seat. The events themselves go with the next deal."""

from collections.abc import Sequence

from msgspec import Struct

from bot.engine.cards import SKIP
from bot.engine.events import Discarded, EndOfTurn, Event, HitCard, LaidPhase


class Tally(Struct, frozen=True, array_like=True):
    turns: int  # played, so not counting any lost to a Skip
    laid_on: int | None  # which of those turns, from 1
    skips_played: int
    skips_suffered: int


def tally(events: Sequence[Event], seat: int, went_out: bool) -> Tally:
    """Return what a finished round's events say of this seat."""
    turns = turns_ended(events, seat)
    own = [event for event in events if event.seat == seat]
    if went_out and isinstance(own[-1], LaidPhase | HitCard):
        turns += 1
    played = skips(events)
    return Tally(
        turns,
        turn_of_lay(events, seat),
        sum(skip.seat == seat for skip in played),
        sum(skip.target == seat for skip in played),
    )


def turns_ended(events: Sequence[Event], seat: int) -> int:
    return sum(isinstance(event, EndOfTurn) and event.seat == seat for event in events)


def turn_of_lay(events: Sequence[Event], seat: int) -> int | None:
    """Return on which of its own turns the seat laid, from 1, or None if it has not."""
    for index, event in enumerate(events):
        if isinstance(event, LaidPhase) and event.seat == seat:
            return turns_ended(events[:index], seat) + 1
    return None


def skips(events: Sequence[Event]) -> list[Discarded]:
    """Return the Skips that were played against someone, oldest first."""
    discards = (event for event in events if isinstance(event, Discarded))
    return [each for each in discards if each.card == SKIP and each.target is not None]
