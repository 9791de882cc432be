"""A finished game, looked back on by one of its players."""

from enum import Enum, auto

from msgspec import Struct

from bot.engine.cards import Card, Cards, by_number
from bot.engine.moves import Move
from bot.engine.phases import Goal
from bot.engine.scoreboard import Standing
from bot.engine.view import CardBoard, SeatView
from bot.model.people import Name
from bot.model.setup import Setup
from bot.views.advice import Outlook
from bot.views.hand import sorted_for
from bot.views.table import AnyTable, CardTable, TableView

MISTAKES_SHOWN = 3
_UNUSUAL = 2  # standard deviations, which chance exceeds about one time in twenty


class ReviewableGame(Struct, frozen=True):
    """A finished game, as it is offered for review."""

    game_id: int
    number: int  # among its server's games
    setup: Setup
    finished_at: int


class Lapse(Enum):
    """A kind of mistake."""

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
    lapse: Lapse
    view: SeatView  # all that the player could know
    goal: Goal  # their phase or, if they had a choice, the nearest
    made: Line
    better: Line
    cost: float  # roughly, in turns; only for ranking


class Finding(Struct, frozen=True):
    mistake: Mistake
    turn: int  # within its round, as a replay counts them
    move: int = 0  # the number, in the log, of the turn's last move


class Critique(Struct, frozen=True):
    """What is to be said of one person's own moves."""

    findings: tuple[Finding, ...]  # the costliest few, costliest first
    turns: int  # in which they made a move in person
    judged: int  # of those turns; fewer only if the game was too long to judge whole
    faulty: int  # of the turns judged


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
        return abs(self.wilds - self.expected_wilds) > _UNUSUAL * self.spread


class Review(Struct, frozen=True):
    table: AnyTable  # as the game ended
    seat: int  # the reader's
    critique: Critique
    luck: tuple[Luck, ...]
    names_then: dict[int, tuple[Name, ...]] = {}  # who had each seat, by a finding's move

    def table_at(self, finding: Finding) -> CardTable:
        """Return the table as the reader saw it then, without the news and absences of its end."""
        ended, board = self.table, finding.mistake.view.board
        names = self.names_then.get(finding.move, ended.names)[: len(board.seats)]
        return TableView(
            ended.game_id, ended.guild_id, ended.channel_id, ended.edition, names, board
        )


class OpenTurn(Struct, frozen=True):
    """The table after one turn of a finished game, with every hand face up."""

    board: CardBoard  # its events are this turn's alone
    hands: tuple[Cards, ...]
    saved: tuple[Cards, ...]
    player: int | None  # None for the deal
    drawn: Card | None  # from the deck


class Replay(Struct, frozen=True):
    table: CardTable  # its board is the turn's
    turn: OpenTurn
    number: int  # of the turn, where 0 is the deal
    turns: int  # in this round
    rounds: int  # in the game


def in_order(hand: Cards, seat: Standing) -> Cards:
    """Return the hand sorted for the seat's phase or, if it has a choice of phases, by number."""
    if seat.goal:
        return sorted_for(hand, seat.goal.phase)
    return tuple(sorted(hand, key=by_number))
