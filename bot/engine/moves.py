"""The things that a seat can do. The tags are stored, so they never change."""

from enum import StrEnum

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.groups import End, Group


class Source(StrEnum):
    DECK = "deck"
    DISCARD = "discard"


class Draw(Struct, frozen=True, tag="draw"):
    source: Source = Source.DECK


class Lay(Struct, frozen=True, tag="lay"):
    groups: tuple[Group, ...]  # in the phase's order


class Hit(Struct, frozen=True, tag="hit"):
    card: Card
    onto: int  # counts the groups on the table in the order they were laid
    end: End = End.HIGH


class Discard(Struct, frozen=True, tag="discard"):
    card: Card
    target: int | None = None  # the seat that a Skip names


class Undo(Struct, frozen=True, tag="undo"):
    """Take back this turn's latest lay or hit. Neither shows a card to the one who made it."""


Move = Draw | Lay | Hit | Discard | Undo
