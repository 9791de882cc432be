"""The daily deal as it is stored. A deal holds hidden cards, so screens get views instead."""

from datetime import date

from msgspec import Struct

from bot.engine.cards import Card, Cards
from bot.engine.phases import Goal


class Offer(Struct, frozen=True):
    """The two cards of one turn. The player gets one of them, and the other is gone."""

    face_up: Card
    hidden: Card


class Deal(Struct, frozen=True):
    phase_list: str  # the key of the list that the phase comes from
    goal: Goal
    hand: Cards
    offers: tuple[Offer, ...]  # one for each turn that may be taken


class Turn(Struct, frozen=True):
    took_face_up: bool
    discard: Card | None = None  # None until it is made, and on the last turn


class Score(Struct, frozen=True):
    turns: int | None  # taken to lay; None if they ran out
    points: int  # left in the hand


class Try(Struct, frozen=True):
    """One player's way through a deal, so far."""

    turns: tuple[Turn, ...] = ()
    score: Score | None = None  # once it is over

    @property
    def moves(self) -> int:
        """The number of draws and discards made, which tells a fresh tap from a repeated one."""
        return len(self.turns) + sum(turn.discard is not None for turn in self.turns)

    @property
    def has_drawn(self) -> bool:
        return bool(self.turns) and self.turns[-1].discard is None


class Entry(Struct, frozen=True):
    """A person's try as it is stored, with its day."""

    day: date
    tried: Try
    streak: int = 0  # once it is over: the days in a row that they had then finished
    due_at: int | None = None  # until it is over: the midnight that they were told of


class Puzzle(Struct, frozen=True):
    """A day's deal, with the hard computer's try at it."""

    deal: Deal
    model_try: Try

    @property
    def par(self) -> int:
        return len(self.model_try.turns)
