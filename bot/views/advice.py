"""The move that a hint or a computer chooses, with its reason."""

from enum import Enum, auto

from msgspec import Struct

from bot.engine.moves import Move


class Outlook(Struct, frozen=True):
    """How a hand stands, by what its own seat can know."""

    laid: bool
    short: int  # cards that the phase lacks; 0 once it is ready or laid
    held: int
    points: int  # that the hand would cost
    helping: int  # unseen cards that would leave it less short or, once laid, could be hit
    unseen: int  # cards that could be in the deck, for all that the seat knows

    @property
    def wait(self) -> float:
        """How many draws from the deck it takes, on average, to get a card that helps."""
        return (self.unseen + 1) / (self.helping + 1)


class Why(Enum):
    HELPS_PHASE = auto()
    WILL_HIT = auto()
    HELPS_TO_GO_OUT = auto()
    DECK_IS_BETTER = auto()
    ONLY_THE_DECK = auto()
    PHASE_IS_READY = auto()
    WAITS_TO_LAY = auto()
    SHEDS_A_CARD = auto()
    GOES_OUT = auto()
    LEAST_USEFUL = auto()
    SAFE = auto()
    SHEDS_POINTS = auto()
    SLOWS_A_RIVAL = auto()
    SETS_A_RIVAL_BACK = auto()
    MAY_COST_A_PHASE = auto()
    HAND_SUITS_IT = auto()
    PAYS_MORE = auto()
    SURER = auto()
    WILD_IS_BETTER = auto()
    WORTH_SAVING = auto()
    FIRST_ROLL = auto()
    BEST_ODDS = auto()
    NOTHING_TO_LOSE = auto()
    NO_ROLLS_LEFT = auto()


class Advice(Struct, frozen=True):
    move: Move
    why: Why | None = None
    outlook: Outlook | None = None  # how the move would leave the hand
    then: tuple[Move, ...] = ()  # what the same tap goes on to do, such as the rest of the hits

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, *self.then)
