"""What one part of the bot tells any others that care, without knowing who they are."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from bot.model.people import HandDelivery
from bot.model.table import Table

P = ParamSpec("P")


class Event(Generic[P]):
    """Something that happens, with the types of what its listeners are given.

    A listener is called at once, perhaps under a lock. So it only takes note, and leaves anything
    slow to its `Workers`.
    """

    def __init__(self) -> None:
        self.listeners: list[Callable[P, None]] = []

    def listen(self, listener: Callable[P, None]) -> None:
        self.listeners.append(listener)

    def emit(self, *facts: P.args, **named: P.kwargs) -> None:
        for listener in self.listeners:
            listener(*facts, **named)


class Events:
    """All of the bot's events. None is stored, so a listener has to catch up after a restart."""

    def __init__(self) -> None:
        # People can play: at the start, and after each outage but a brief one.
        self.play_resumed = Event[[]]()
        # It is time to look at what each server is due: once the bot knows which servers it is in,
        # after each outage, when it joins or leaves one, and otherwise daily.
        self.catch_up_due = Event[[]]()
        # A change has been stored, or the listeners are to catch up with a table as it is.
        self.table_changed = Event[[Table]]()
        # A moderator has voided or restored the game with this id.
        self.game_corrected = Event[[int]]()
        # The server with this id has chosen a time zone.
        self.time_zone_changed = Event[[int]]()
        # Someone's data has been erased, and their name with it.
        self.person_erased = Event[[]]()
        # The DM of the person with this Discord id has been opened in its turn, or proved closed.
        self.dm_tried = Event[[int, HandDelivery]]()
        # Discord has taken the answer to the interaction with this id.
        self.answer_taken = Event[[int]]()
        # An interaction could not be answered. These are its id, and its sender's Discord id.
        self.answer_lost = Event[[int, int]]()
