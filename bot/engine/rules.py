"""The rules that one game is played by. The defaults are Classic."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import DRAW_TWO, SKIP, WILD, Cards, every_natural
from bot.engine.phases import CLASSIC_PHASES, Phase

MAX_SEATS = 10
SEATS_PER_DECK = 6
TWIST_SPACE = 0


class Advancing(StrEnum):
    WHEN_LAID = "when-laid"
    ALWAYS = "always"
    ANTI_PHASE = "anti-phase"


class PhaseOrder(StrEnum):
    FIXED = "fixed"
    FREE = "free"
    DECLARED = "declared"


class SkipTarget(StrEnum):
    ANYONE = "anyone"
    NEXT = "next"
    NOT_NEXT = "not-next"


class Rules(Struct, frozen=True, cache_hash=True):
    """Every setting of a game. A game stores its own, so no change to an edition affects it."""

    phases: tuple[Phase, ...] = CLASSIC_PHASES
    advancing: Advancing = Advancing.WHEN_LAID
    hand_size: int = 10
    highest: int = 12
    wilds: int = 8
    skips: int = 4
    draw_twos: int = 0
    order: PhaseOrder = PhaseOrder.FIXED
    skip_target: SkipTarget = SkipTarget.ANYONE
    kept_to_discard: int = 0  # cards that a lay or a hit must leave in the hand
    hitting: bool = True
    wild_swap: bool = False
    per_seat: int = 1  # people who share a seat
    piles: int = 1  # discard piles
    saves: int = 0  # cards that a seat may have saved
    track: tuple[int, ...] = ()  # the phase of each space, or TWIST_SPACE
    twist_cards: tuple[Phase, ...] = ()
    dice: bool = False
    mercy: bool = False
    at_once: bool = False  # every seat takes its turn at the same time, in laps

    @property
    def min_seats(self) -> int:
        return 1 if self.dice else 2

    @property
    def in_turn(self) -> "Rules":
        """The same rules, for a table that takes turns."""
        return replace(self, at_once=False)

    def deck(self, seats: int) -> Cards:
        """Return the unshuffled cards for this many seats. A large table plays with two decks."""
        naturals = every_natural(self.highest)
        others = (WILD,) * self.wilds + (SKIP,) * self.skips + (DRAW_TWO,) * self.draw_twos
        return (naturals * 2 + others) * (1 if seats <= SEATS_PER_DECK else 2)


CLASSIC = Rules()
