"""The things that a seat can do. The tags are stored, so they never change."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from bot.engine.cards import Card, Cards
from bot.engine.groups import End, Group


class Move(Struct, frozen=True, omit_defaults=True):
    """The base of every move."""


class Stage(Enum):
    """How far a turn has got."""

    CHOOSE = auto()  # the phase to play, before the round begins
    DRAW = auto()
    PLAY = auto()


class Source(StrEnum):
    DECK = "deck"
    DISCARD = "discard"


class Draw(Move, frozen=True, tag="draw"):
    source: Source = Source.DECK
    pile: int = 0


class Lay(Move, frozen=True, tag="lay"):
    groups: tuple[Group, ...]  # in the phase's order
    number: int | None = None  # the phase's number; None for the first that the seat may lay

    @property
    def cards(self) -> Cards:
        return tuple(card for group in self.groups for card in group.cards)


class Hit(Move, frozen=True, tag="hit"):
    card: Card
    onto: int  # the group's index, in the order that the table's groups were laid
    end: End = End.HIGH


class Discard(Move, frozen=True, tag="discard"):
    card: Card
    target: int | None = None  # the seat that an action card names
    pile: int = 0


class Undo(Move, frozen=True, tag="undo"):
    """Take back this turn's latest lay or hit. That is fair, as neither reveals a hidden card."""


# The rest are made only in variants, or in Dice.


class Choose(Move, frozen=True, tag="choose"):
    number: int  # a phase's number, or UNLISTED for a Twist card that is yet to be turned up


class Save(Move, frozen=True, tag="save"):
    card: Card


class TakeSaved(Move, frozen=True, tag="take-saved"):
    card: Card


class Swap(Move, frozen=True, tag="swap"):
    card: Card
    onto: int
    place: int  # the Wild's index in that group


class Roll(Move, frozen=True, tag="roll"):
    keep: tuple[int, ...] = ()  # the indexes of the dice that are not rolled again


class Stop(Move, frozen=True, tag="stop"):
    """End the turn, scoring the phase if the dice make it."""


AnyMove = Draw | Lay | Hit | Discard | Undo | Choose | Save | TakeSaved | Swap | Roll | Stop
