"""Sizes and colors. Pictures are opaque, so they look the same on dark and light themes."""

from typing import NamedTuple

from bot.engine.cards import Color

WIDTH = 800
MAX_HEIGHT = 600
MARGIN = 16
INNER_WIDTH = WIDTH - 2 * MARGIN

NIGHT = "#191b33"
ROW = "#262a4a"
LIT_ROW = "#3b3f72"
TRACK = "#4a4f82"
PAPER = "#fff8ea"
MUTED = "#b4b8dd"
FAINT = "#989dcb"
INK = "#23203a"
GOLD = "#ffcf4a"
MINT = "#7ee8b0"
CORAL = "#ff9a8c"


class Suit(NamedTuple):
    face: str
    hill: str  # the darker rise at the foot of the card, which carries the symbol
    ink: str
    symbol: str


SUITS = {
    Color.RED: Suit("#e23d4f", "#b3253f", "#ffffff", "heart"),
    Color.BLUE: Suit("#2f7bea", "#1f55bd", "#ffffff", "diamond"),
    Color.GREEN: Suit("#189e5c", "#0d7548", "#ffffff", "clover"),
    Color.YELLOW: Suit("#ffc933", "#f5a31a", INK, "star"),
}
WILD_SUIT = Suit(PAPER, "#e6d9f7", "#5b32b4", "")
SKIP_SUIT = Suit("#6a4fc4", "#4d379c", "#ffffff", "skip")
BACK_SUIT = Suit(TRACK, LIT_ROW, PAPER, "")
DRAW_TWO_SUIT = Suit("#0e8f9b", "#096a75", "#ffffff", "")

# One for each seat, light enough to carry dark lettering.
PAWNS = (GOLD, MINT, CORAL, "#8fc7ff", "#d9b3ff", PAPER, "#ffb066", "#c4e86b", "#ff9fd8", "#6fe3e8")
MEDALS = (GOLD, "#d5daf0", "#e8a06a")
