"""Who is credited with each move that a screen tells of."""

from math import inf

from msgspec import Struct

from bot.model.people import Name
from bot.model.stints import Stint


class Credit(Struct, frozen=True):
    """A stint, with the name of whoever played it."""

    stint: Stint
    name: Name
    is_seated: bool  # whoever it was played by, or for, still holds the seat

    @property
    def is_holders_own(self) -> bool:
        """Whether someone who holds the seat now made these moves themselves."""
        return self.is_seated and not self.stint.is_stand_in

    def is_by(self, player: int) -> bool:
        """Whether the person with this key made these moves themselves."""
        return self.stint.in_person and self.stint.player == player


class Credits(Struct, frozen=True):
    """The latest stints of every seat. A move in none of them counts as its holder's own."""

    oldest_first: tuple[Credit, ...] = ()

    def at(self, seat: int, round_number: int, event: float = inf) -> Credit | None:
        """Return the credit for an event of the seat's, by default its last in that round."""
        earlier = (
            each for each in self._in_round(seat, round_number) if each.stint.first_event <= event
        )
        return next(earlier, None)

    def for_lay(self, seat: int, round_number: int) -> Credit | None:
        """Return the credit for the phase that the seat laid in that round."""
        return next((each for each in self._in_round(seat, round_number) if each.stint.laid), None)

    def is_holders_own(self, seat: int, round_number: int, event: float = inf) -> bool:
        credit = self.at(seat, round_number, event)
        return credit is None or credit.is_holders_own

    def _in_round(self, seat: int, round_number: int) -> list[Credit]:
        """Return the seat's credits in a round, the latest first."""
        wanted = (seat, round_number)
        return [c for c in reversed(self.oldest_first) if (c.stint.seat, c.stint.round) == wanted]
