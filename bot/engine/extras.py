"""What variants keep about a seat. A seat that has none of a kind has that kind's default."""

from typing import ClassVar, TypeVar

from msgspec import Struct

from bot.engine.cards import Card, Cards
from bot.engine.phases import Goal


class _Extra(Struct, frozen=True):
    outlasts_the_round: ClassVar[bool] = False


class Chosen(_Extra, frozen=True, tag="chosen"):
    """The phase that the seat has chosen for this round."""

    goal: Goal | None = None


class Finished(_Extra, frozen=True, tag="finished"):
    """The phases that the seat has completed, where they may be played in any order."""

    outlasts_the_round = True
    numbers: tuple[int, ...] = ()


class DrawTwoWaiting(_Extra, frozen=True, tag="draw-two"):
    """Whether the seat must draw two cards before its next turn."""

    waiting: bool = False


class SkipsAside(_Extra, frozen=True, tag="skips-aside"):
    """How many Skips lie out of play in front of the seat."""

    count: int = 0


class Offer(_Extra, frozen=True, tag="offer"):
    """The face-up card that this seat alone may take, when the table plays all at once."""

    card: Card | None = None


class SavePile(_Extra, frozen=True, tag="save-pile"):
    """The cards that the seat has saved for later. This is the only extra that is secret."""

    outlasts_the_round = True
    cards: Cards = ()


PublicExtra = Chosen | Finished | DrawTwoWaiting | SkipsAside | Offer
Extra = PublicExtra | SavePile

E = TypeVar("E", bound=_Extra)


def find(extras: tuple[Extra, ...], kind: type[E]) -> E:
    """Return the extra of this kind, or the kind's default if there is none."""
    return next((extra for extra in extras if isinstance(extra, kind)), None) or kind()
