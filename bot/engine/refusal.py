"""Why something was not done. The sentences are in `bot.text.refusals`."""

from enum import Enum, auto


class Refusal(Exception):
    """Something that a player asked for and cannot have. Nothing has changed."""

    def __init__(self, reason: Enum, **facts: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.facts = facts


class Reason(Enum):
    """A move that the rules forbid."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    TURN_IS_OVER = auto()  # in a lap that is still open
    SITTING_OUT = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    NEVER_TAKEN = auto()
    NOT_IN_HAND = auto()
    NUMBER_NOT_IN_HAND = auto()
    WHICH_COLOR = auto()
    TOO_FEW_COPIES = auto()
    ALREADY_LAID = auto()
    PHASE_NOT_HELD = auto()
    NOT_THE_PHASE = auto()
    NOT_THE_GROUP = auto()
    LAY_FIRST = auto()
    DOES_NOT_FIT = auto()
    FITS_NOWHERE = auto()
    NOTHING_FITS = auto()
    CANNOT_GO_OUT = auto()
    NOTHING_TO_UNDO = auto()
    NO_NEXT_ROUND = auto()
    ONLY_SKIPS_TARGET = auto()
    BAD_TARGET = auto()
    ALREADY_SKIPPED = auto()
    EMPTY_PILE = auto()
    NO_SUCH_PILE = auto()
    NOT_YOUR_PHASE = auto()
    NOT_IN_THIS_GAME = auto()

    # Those of the variants.
    SKIPS_NEXT = auto()
    SKIPS_NOT_NEXT = auto()
    KEEP_A_DISCARD = auto()
    NO_HITTING = auto()
    ONLY_DISCARD = auto()
    NO_SWAP = auto()
    NOTHING_TO_SWAP = auto()
    DRAW_TWO_WAITING = auto()
    DRAWS_NO_MORE = auto()
    CHOOSE_FIRST = auto()
    NOTHING_TO_CHOOSE = auto()
    NOT_A_CHOICE = auto()
    NOT_ON_OFFER = auto()
    NOTHING_SAVED = auto()
    ALREADY_SAVED = auto()
    SAVES_FULL = auto()
    REFILL_PILE = auto()
    DICE_ONLY = auto()
    ROLL_FIRST = auto()
    NO_ROLLS_LEFT = auto()
    NOT_ROLLED = auto()
    ALL_KEPT = auto()


class Clash(Enum):
    """Rules that cannot be played together."""

    DICE = auto()
    ANTI_PHASE_ORDER = auto()
    MASTERS_ORDER = auto()
    TWIST_ORDER = auto()
    TWIST_PHASES = auto()
    MERCY = auto()
    TWIST_AT_ONCE = auto()
    WILD_SWAP_AT_ONCE = auto()
    HAND_TOO_SMALL = auto()
    NO_CARD_TO_DISCARD = auto()
    DECK_TOO_SMALL = auto()


class Unreadable(Enum):
    """Typed text that says nothing, or more than one thing."""

    TOO_LONG = auto()
    NO_CARDS = auto()
    CARD = auto()
    CARD_NUMBER = auto()
    HALF_A_CARD = auto()
    SPAN = auto()
    ONE_CARD = auto()
    TOO_MANY_CARDS = auto()
    PHASE = auto()
    PHASE_WORD = auto()
    KIND = auto()
    COUNT_AND_SIZE = auto()
    ONE_COLOR_OR_ANY = auto()
    WHICH_GROUPS = auto()
    BRACKETS = auto()
    GROUPS_RUN_TOGETHER = auto()
    PHASE_NUMBER = auto()
    PHASE_TOO_BIG = auto()
    GROUP_SIZE = auto()
    DICE = auto()
    COUNT_OR_DIE = auto()
    GROUP_OF_ONE = auto()
    LINE = auto()
    LIST_LENGTH = auto()
    PHASES_RUN_TOGETHER = auto()
    GROUP_OR_PHASE = auto()
    NUMBER_ALONE = auto()
    COUNT_OR_NUMBERING = auto()
    BACKWARD_SPAN = auto()
    TABLE = auto()
    PLAYER = auto()
    PLACE = auto()
