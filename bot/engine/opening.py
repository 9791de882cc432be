"""Where the seats stand as a game begins: level, with head starts, or as an earlier game ended."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.results import RoundResult
from bot.engine.rules import PhaseOrder, Rules


class Start(Struct, frozen=True, omit_defaults=True):
    """What one seat has before its first turn."""

    completed: int = 0
    score: int = 0
    finished: tuple[int, ...] = ()  # which phases, where they may be played in any order


class Opening(Struct, frozen=True):
    """Where the seats stand as a game begins, with the rounds of any earlier sittings."""

    starts: tuple[Start, ...] = ()  # by seat; empty if all begin from nothing
    rounds: tuple[RoundResult, ...] = ()  # of the earlier sittings, by this game's seat numbers

    @property
    def is_unequal(self) -> bool:
        """Whether some seat begins ahead of another, in progress or in score."""
        return len({(each.completed, each.score) for each in self.starts}) > 1

    def start_of(self, seat: int) -> Start:
        return self.starts[seat] if seat < len(self.starts) else Start()


FRESH = Opening()


def with_head_starts(rules: Rules, phases_done: Sequence[int]) -> Opening:
    """Return the opening in which each seat has done so many phases, though never the last."""

    def start(phases: int) -> Start:
        done = min(phases, len(rules.phases) - 1)
        in_order = rules.order is PhaseOrder.FIXED
        return Start(done, finished=() if in_order else tuple(range(1, done + 1)))

    return Opening(tuple(map(start, phases_done))) if any(phases_done) else FRESH


def newcomer_start(rules: Rules, others: Sequence[Start]) -> Start:
    """Return where a newcomer begins: with the least progress and the worst score of the others."""
    worst_score = (min if rules.dice else max)(each.score for each in others)
    return replace(min(others, key=lambda each: each.completed), score=worst_score)


def continued(rules: Rules, ended: Opening, origins: Sequence[int | None]) -> Opening:
    """Return the opening that goes on from how a game `ended`, given each seat's number there.

    A seat with None is a newcomer.
    """
    returning = [ended.starts[origin] for origin in origins if origin is not None]
    if not returning:
        return FRESH
    newcomer = newcomer_start(rules, returning)
    starts = tuple(newcomer if origin is None else ended.starts[origin] for origin in origins)
    return Opening(starts, tuple(_reseated(result, origins) for result in ended.rounds))


def _reseated(result: RoundResult, origins: Sequence[int | None]) -> RoundResult:
    """Return a round by the new seat numbers, without the seats that are left out."""
    by_origin = {own.seat: own for own in result.seats}
    kept = [(seat, by_origin[origin]) for seat, origin in enumerate(origins) if origin in by_origin]
    out = tuple(seat for seat, own in kept if own.seat in result.went_out)
    return replace(
        result,
        seats=tuple(replace(own, seat=seat) for seat, own in kept),
        first_out=out[0] if out else None,
        also_out=out[1:],
    )
