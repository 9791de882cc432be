"""A tap says what a button asks for, and is written in the button's id.

All that a tap needs is in its id, so buttons outlive a restart. An id reads
`action:game:seat:version:details…`. A new button is a subclass of `Tap` or `GameTap`, in any
module, whose fields are its details:

    class Kick(GameTap, frozen=True):
        action = "kick"
        discord_id: Id

`Kick(7, 1234)` has the id `kick:7::0:1234`, and reaches the cog method that is marked
`@handles` and takes `tap: Kick`. Buttons already sent go on arriving, so an action never takes on
another meaning: a tap whose details change needs a new action, unless one with a default is added
at the end. A button that no tap can read gets a private answer that leads back to the game.
"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Self, get_args

from msgspec import Meta, Struct, convert
from msgspec.structs import FieldInfo, fields

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]  # all that SQLite can look up
Count = Annotated[int, Meta(ge=0, le=10**9)]

# Stands for the last detail of a menu or a form, which arrives when it is picked or typed.
PENDING: Any = object()

_ID_LENGTH = 100
_MOST_DETAILS = 4  # in an id; only the fourth may contain a colon


class Tap(Struct, frozen=True, kw_only=True):
    """What a button, a menu or a form asks for."""

    action: ClassVar[str]
    # A routine tap only shows a game or plays a turn, so a recent check of membership will do.
    routine: ClassVar[bool] = False
    # Whether it may be tapped outside its game's server. Its handler checks the caller.
    works_in_any_server: ClassVar[bool] = False

    game_id: int = 0
    seat: int | None = None  # whose panel the button is on, if it is on one
    moves: int = 0  # how many that seat had made when the panel was drawn
    stamp: int = 0  # makes a menu new, since Discord sends nothing when a choice is picked again

    @property
    def custom_id(self) -> str:
        """The id that stands for this tap, cut to the length that Discord allows."""
        return self._whole_id()[:_ID_LENGTH]

    @property
    def characters_cut(self) -> int:
        """The number of characters that are cut from the id."""
        return max(0, len(self._whole_id()) - _ID_LENGTH)

    @classmethod
    def read(cls, custom_id: str, answers: Sequence[str] = ()) -> Self:
        """Return the tap that an id stands for, given what was picked or typed, or refuse."""
        try:
            _, game_id, seat, version, *details = custom_id.split(":", 3 + _MOST_DETAILS)
            values = cls.read_details([*details, *answers])
            values["game_id"] = read_as(game_id, Id)
            if seat:
                values |= {"seat": read_as(seat, Count), "moves": read_as(version, Count)}
            else:
                values["stamp"] = read_as(version, Id)
            tap = cls(**values)
        except ValueError:
            raise Refusal(TableReason.UNKNOWN_BUTTON) from None
        if not tap.is_valid():
            raise Refusal(TableReason.UNKNOWN_BUTTON)
        return tap

    @classmethod
    def read_details(cls, words: Sequence[str]) -> dict[str, Any]:
        """Return the fields that an id's details stand for, or raise ValueError."""
        wanted = _detail_fields(cls)
        if not sum(field.required for field in wanted) <= len(words) <= len(wanted):
            raise ValueError(f"{cls.__name__} does not take {len(words)} details")
        pairs = zip(wanted, words, strict=False)
        return {field.name: read_as(word, field.type) for field, word in pairs}

    def details(self) -> Sequence[object]:
        """Return what the id holds after its first four parts."""
        return [getattr(self, field.name) for field in _detail_fields(type(self))]

    def is_valid(self) -> bool:
        """Say whether the details make sense, where their types alone do not settle it."""
        return True

    def _whole_id(self) -> str:
        version = self.stamp if self.seat is None else self.moves
        parts = [self.action, self.game_id, self.seat, version, *self.details()]
        while parts[-1] is None or parts[-1] is PENDING:
            parts.pop()
        return ":".join("" if part is None else str(part) for part in parts)


class GameTap(Tap, frozen=True):
    """A tap that is always about a game, whose id is its first argument."""

    game_id: int


def action_of(custom_id: str) -> str:
    """Return the part of an id that says which type of tap it is."""
    return custom_id.partition(":")[0]


def read_as(word: str, kind: Any) -> Any:
    """Return one detail as a value of this type, or raise ValueError."""
    if not word and type(None) in get_args(kind):
        return None
    return convert(word, kind, strict=False)


@cache
def _detail_fields(kind: type[Tap]) -> list[FieldInfo]:
    return [field for field in fields(kind) if field.name not in Tap.__struct_fields__]
