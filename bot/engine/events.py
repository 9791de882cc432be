"""What everyone at the table saw happen. An event never holds a hidden card."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.groups import End, Group


class _Event(Struct, frozen=True, array_like=True):
    seat: int


class Dealt(_Event, frozen=True, tag="dealt"):
    turned_up: Card


class Drew(_Event, frozen=True, tag="drew"):
    pass


class Took(_Event, frozen=True, tag="took"):
    card: Card


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    pass


class LaidPhase(_Event, frozen=True, tag="laid"):
    groups: tuple[Group, ...]


class HitCard(_Event, frozen=True, tag="hit"):
    card: Card
    onto: int
    end: End


class Discarded(_Event, frozen=True, tag="discarded"):
    card: Card
    target: int | None


class LostTurn(_Event, frozen=True, tag="lost-turn"):
    pass


Event = Dealt | Drew | Took | Reshuffled | LaidPhase | HitCard | Discarded | LostTurn
