"""What a person has done in their games so far, which says what they need not be taught."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from bot.engine.moves import Discard, Draw, Hit, Lay, Move, Stop


class Skill(StrEnum):
    """Something that a tip teaches until it has been done once. The values are stored."""

    DRAW = "draw"
    DISCARD = "discard"
    LAY = "lay"
    HIT = "hit"
    DICE = "dice"  # a whole turn of Dice


_SHOWN_BY: dict[type[Move], Skill] = {
    Draw: Skill.DRAW,
    Discard: Skill.DISCARD,
    Lay: Skill.LAY,
    Hit: Skill.HIT,
    Stop: Skill.DICE,
}


class Experience(Struct, frozen=True):
    skills: frozenset[Skill] = frozenset()
    first_game: int = 0  # the id of the first card game in which they drew a card

    def is_first(self, game_id: int) -> bool:
        return self.first_game in (0, game_id)

    def after(self, moves: Iterable[Move], game_id: int) -> "Experience":
        """Return the experience of someone who has just made these moves in person."""
        shown = {_SHOWN_BY[type(move)] for move in moves if type(move) in _SHOWN_BY}
        first_game = self.first_game or (game_id if shown - {Skill.DICE} else 0)
        return Experience(self.skills | shown, first_game)
