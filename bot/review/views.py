"""A finished game, looked back on by one of its players."""

from enum import Enum, auto

from msgspec import Struct

from bot.engine.cards import Card, Cards, by_number
from bot.engine.extras import Offer
from bot.engine.moves import Move
from bot.engine.phases import Goal
from bot.engine.scoreboard import Standing
from bot.engine.view import CardBoard, SeatView
from bot.model.setup import Setup
from bot.views.advice import Outlook
from bot.views.hand import sorted_for
from bot.views.table import AnyTable, CardTable

MISTAKES_SHOWN = 3
_UNUSUAL_SPREADS = 2  # standard deviations, which chance exceeds about one time in twenty


class ReviewableGame(Struct, frozen=True):
    """A finished game, as it is offered for review."""

    game_id: int
    number: int  # among its server's games
    setup: Setup
    finished_at: int


class MistakeKind(Enum):
    MISSED_GOING_OUT = auto()
    MISSED_LAY = auto()
    MISSED_HIT = auto()
    PASSED_A_CARD = auto()  # it lay face up, and would have helped
    TOOK_A_USELESS_CARD = auto()
    BROKE_THE_HAND = auto()  # a discard that left it further from the phase
    NARROWED_THE_HAND = auto()  # a discard that left far fewer cards that help


class Line(Struct, frozen=True):
    """One way to play from a position, and how it leaves the hand."""

    moves: tuple[Move, ...]
    outlook: Outlook


class Mistake(Struct, frozen=True):
    kind: MistakeKind
    view: SeatView  # all that the player could know
    goal: Goal  # their phase or, if they had a choice, the nearest
    made: Line
    better: Line
    cost: float  # roughly, in turns; only for ranking


class Finding(Struct, frozen=True):
    """A turn's costliest mistake, and where that turn is in the game."""

    mistake: Mistake
    turn: int  # within its round, as a replay counts them
    last_move: int  # of that turn, by its number in the log


class Critique(Struct, frozen=True):
    """The mistakes found in one person's own moves, and how many turns were searched."""

    findings: tuple[Finding, ...]  # the costliest few, costliest first
    turns: int  # in which they made a move in person
    judged: int  # of those turns; fewer only if the game was too long to judge whole
    faulty: int  # of the turns judged, those with a mistake


class Luck(Struct, frozen=True):
    """What the deck gave one seat, beside what it gives on average."""

    seat: int
    wilds: int  # dealt, or drawn from the deck
    expected_wilds: float
    spread: float  # the standard deviation of that number
    short: float  # how many cards its deals lacked for their phases, on average
    usual_short: float

    @property
    def is_unusual(self) -> bool:
        return abs(self.wilds - self.expected_wilds) > _UNUSUAL_SPREADS * self.spread


class Review(Struct, frozen=True):
    table: AnyTable  # as the game ended
    seat: int  # the reader's
    critique: Critique
    luck: tuple[Luck, ...]
    tables_then: dict[int, CardTable]  # as the reader saw each finding, by its `last_move`


class OpenTurn(Struct, frozen=True):
    """The table after one turn of a finished game, with every hand face up."""

    board: CardBoard  # its events are this turn's alone
    hands: tuple[Cards, ...]
    saved: tuple[Cards, ...]
    player: int | None  # None for the deal
    drawn: Card | None  # from the deck

    @property
    def offers(self) -> tuple[Card | None, ...]:
        """The card that each seat may take in its next turn, if the game was played all at once."""
        return tuple(seat.extra(Offer).card for seat in self.board.seats)


class Replay(Struct, frozen=True):
    table: CardTable  # its board is the turn's
    turn: OpenTurn
    number: int  # of the turn, where 0 is the deal
    turns: int  # in this round
    rounds: range  # the numbers of those in this sitting


def sorted_hand(hand: Cards, seat: Standing) -> Cards:
    """Return the hand sorted for the seat's phase or, if it has a choice of phases, by number."""
    if seat.goal:
        return sorted_for(hand, seat.goal.phase)
    return tuple(sorted(hand, key=by_number))
