"""The rules that one game is played by, and the editions that preset them."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import SKIP, WILD, Cards, Color, natural
from bot.engine.phases import CLASSIC_PHASES, Phase

MIN_SEATS = 2
MAX_SEATS = 10
SEATS_PER_DECK = 6


class Advancing(StrEnum):
    WHEN_LAID = "when-laid"
    ALWAYS = "always"


class Rules(Struct, frozen=True):
    """Stored whole with each game, so that changing an edition never changes a game under way."""

    phases: tuple[Phase, ...] = CLASSIC_PHASES
    advancing: Advancing = Advancing.WHEN_LAID
    hand_size: int = 10
    highest: int = 12
    wilds: int = 8
    skips: int = 4

    def deck(self, seats: int) -> Cards:
        naturals = tuple(natural(c, n) for c in Color for n in range(1, self.highest + 1))
        one_deck = naturals * 2 + (WILD,) * self.wilds + (SKIP,) * self.skips
        return one_deck if seats <= SEATS_PER_DECK else one_deck * 2


CLASSIC = Rules()
EDITIONS = {
    "classic": CLASSIC,
    "quick": replace(CLASSIC, phases=CLASSIC_PHASES[:5], advancing=Advancing.ALWAYS),
}
