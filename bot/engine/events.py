"""What everyone at the table saw happen. An event never holds a hidden card."""

from msgspec import Struct

from bot.engine.cards import Card
from bot.engine.groups import End, Group
from bot.engine.phases import Goal


class _Event(Struct, frozen=True, array_like=True):
    seat: int


class Dealt(_Event, frozen=True, tag="dealt"):
    turned_up: Card
    pile: int = 0  # all at once, each seat's offer is a pile with that seat's number


class Drew(_Event, frozen=True, tag="drew"):
    pass


class Took(_Event, frozen=True, tag="took"):
    card: Card
    pile: int = 0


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
    pile: int = 0


class LostTurn(_Event, frozen=True, tag="lost-turn"):
    pass


# The rest happen only in variants.


class Chose(_Event, frozen=True, tag="chose"):
    goal: Goal


class Saved(_Event, frozen=True, tag="saved"):
    pass


class TookSaved(_Event, frozen=True, tag="took-saved"):
    pass


class Swapped(_Event, frozen=True, tag="swapped"):
    card: Card
    onto: int
    place: int


class DrewTwo(_Event, frozen=True, tag="drew-two"):
    pass


Event = (Dealt | Drew | Took | Reshuffled | LaidPhase | HitCard | Discarded | LostTurn) | (
    Chose | Saved | TookSaved | Swapped | DrewTwo
)
EndOfTurn = Discarded | Saved
