"""What can be changed about a table."""

from msgspec import Struct

from bot.model.people import Name
from bot.model.timing import Timing


class OptionsView(Struct, frozen=True):
    game_id: int
    started: bool
    last_round: bool
    timing: Timing
    hints: bool
    solo: bool
    invite_only: bool
    host: Name
    is_a_guest: bool  # the viewer has a seat, and is not the host
    others: tuple[tuple[Name, int], ...]  # the people but the viewer, with their Discord ids
