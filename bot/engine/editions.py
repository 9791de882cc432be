"""The editions and the phase lists. An edition is a preset: no code asks which one is in play."""

from bot.engine.phases import CLASSIC_PHASES, from_notation
from bot.engine.rules import CLASSIC, TWIST_SPACE, Advancing, PhaseOrder, Rules

# The themed lists are as players of the mobile game have recorded them.
PHASE_LISTS = {
    "classic": CLASSIC_PHASES,
    "first-3": CLASSIC_PHASES[:3],
    "first-5": CLASSIC_PHASES[:5],
    "first-7": CLASSIC_PHASES[:7],
    "even": CLASSIC_PHASES[1::2],
    "cocoa-canyon": from_notation(
        """color 6 / set 3 + set 3 / run 8 / set 3 + run 5 / parity 7 /
        run 4 / set 5 + run 4 / parity 6 / set 4 + run 3 / set 5 + run 5"""
    ),
    "disco-fever": from_notation(
        """color-parity 8 / parity 9 / color-run 3 + set 2 + set 2 / color 7 /
        color-run 5 + set 2 + set 2 / color-parity 3 + color-parity 4 / color-run 4 + set 4 /
        color-run 4 + set 2 + set 2 + set 2 / run 3 + set 3 + set 3 / run 3 + set 4 + set 3"""
    ),
    "island-paradise": from_notation(
        """run 7 / set 2 + set 3 + set 3 / run 6 + set 2 / set 2 + set 2 + set 2 + set 3 /
        set 3 + run 6 / run 4 + run 4 / color 3 + set 4 / color 8 / color 4 + set 5 / color 9"""
    ),
    "mountain-vista": from_notation(
        """run 3 + set 2 + set 2 + set 2 / run 8 / run 9 / color-run 3 + set 3 /
        set 2 + set 3 + set 3 / set 2 + set 3 + set 4 / color 4 + color 6 / color 5 + color 5 /
        run 5 + set 3 + set 2 / run 3 + set 4 + set 3"""
    ),
    "expert": from_notation(
        """set 3 + set 3 / set 3 + run 5 / set 4 + run 4 / run 8 / color 8 /
        run 9 / set 4 + set 4 / color-run 4 + set 3 / set 5 + set 2 / set 5 + set 3"""
    ),
}

_TRACK = "1 1 2 T 3 3 4 T 5 5 6 T 7 7 8 T 9 9 T 10"
_TWIST_CARDS = from_notation(
    """set 3 + set 3 + set 3 / set 2 + set 2 + set 2 + set 2 / set 5 + run 4 /
    set 3 + set 3 + run 3 / set 3 + run 6 / run 4 + run 4 / run 4 + color 4 / color-run 5 /
    color 8 / color 9"""
)

EDITIONS = {
    "classic": CLASSIC,
    "quick": Rules(phases=PHASE_LISTS["first-5"], advancing=Advancing.ALWAYS),
    "speed": Rules(hand_size=8, advancing=Advancing.ALWAYS),
    "cocoa-canyon": Rules(phases=PHASE_LISTS["cocoa-canyon"]),
    "disco-fever": Rules(phases=PHASE_LISTS["disco-fever"]),
    "anti-phase": Rules(advancing=Advancing.ANTI_PHASE),
    "ultimate": Rules(order=PhaseOrder.FREE, draw_twos=4, wilds=12),
    "expert": Rules(phases=PHASE_LISTS["expert"], highest=20, wilds=14, skips=6),
    "masters": Rules(order=PhaseOrder.DECLARED, skips=2, saves=3),
    "twist": Rules(
        piles=3,
        track=tuple(TWIST_SPACE if space == "T" else int(space) for space in _TRACK.split()),
        twist_cards=_TWIST_CARDS,
    ),
    "dice": Rules(dice=True, highest=10),
}
