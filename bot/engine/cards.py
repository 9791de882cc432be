"""Cards, and what they cost when they are left in a hand."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Self


class Color(StrEnum):
    RED = "R"
    BLUE = "B"
    GREEN = "G"
    YELLOW = "Y"


class Card(str):
    """A card is its own notation: `Card("R7")`, `Card("W")`. Two copies are interchangeable.

    Only a natural has a color and a number above 0.
    """

    __slots__ = ("color", "number", "points")
    color: Color | None
    number: int
    points: int

    def __new__(cls, code: str) -> Self:
        card = super().__new__(cls, code)
        if code in _SPECIAL_POINTS:
            card.color, card.number, card.points = None, 0, _SPECIAL_POINTS[code]
        else:
            card.color, card.number = Color(code[:1]), int(code[1:])
            card.points = 5 if card.number < 10 else 10
        return card

    @property
    def is_natural(self) -> bool:
        """Whether the card has a number and a color."""
        return self.color is not None

    @property
    def is_action(self) -> bool:
        """Whether this is a Skip or a Draw Two, which is played against someone.

        Such a card never joins a group, and is never taken from the discards.
        """
        return self.color is None and self != WILD


_SPECIAL_POINTS = {"W": 25, "S": 15, "D": 20}
WILD = Card("W")
SKIP = Card("S")
DRAW_TWO = Card("D")

Cards = tuple[Card, ...]


def natural(color: Color, number: int) -> Card:
    return Card(f"{color}{number}")


@cache
def every_natural(highest: int) -> Cards:
    """Return one of each natural up to this number, color by color."""
    return tuple(natural(color, number) for color in Color for number in range(1, highest + 1))


def points(cards: Iterable[Card]) -> int:
    """Return what these cards cost when they are left in a hand."""
    return sum(card.points for card in cards)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """Remove one copy for each card taken. Raises ValueError if a copy is not there."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def by_number(card: Card) -> tuple[int, ...]:
    """Return a sort key: naturals by number and then color, then the others by their points."""
    if card.color is None:
        return (1, -card.points)
    return (0, card.number, _COLOR_ORDER[card.color])


def by_color(card: Card) -> tuple[int, ...]:
    """Return a sort key: naturals by color and then number, then the others by their points."""
    if card.color is None:
        return by_number(card)
    return (0, _COLOR_ORDER[card.color], card.number)


_COLOR_ORDER = {color: place for place, color in enumerate(Color)}
