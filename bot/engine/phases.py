"""What a phase asks for."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    SET = "set"
    RUN = "run"
    COLOR = "color"
    PARITY = "parity"
    COLOR_RUN = "color-run"
    COLOR_PARITY = "color-parity"

    @property
    def is_run(self) -> bool:
        return self in (Kind.RUN, Kind.COLOR_RUN)

    @property
    def is_parity(self) -> bool:
        return self in (Kind.PARITY, Kind.COLOR_PARITY)

    @property
    def is_one_color(self) -> bool:
        return self in (Kind.COLOR, Kind.COLOR_RUN, Kind.COLOR_PARITY)


class Shape(Struct, frozen=True, array_like=True):
    """One group of a phase before any cards are chosen, such as a run of 4."""

    kind: Kind
    size: int


Phase = tuple[Shape, ...]


# The number of a phase that is not in the game's list, such as a Twist card's.
UNLISTED = 0


class Goal(Struct, frozen=True):
    """A phase that a seat may lay, with its number in the list or else UNLISTED."""

    number: int
    phase: Phase


def size_of(phase: Phase) -> int:
    """Return how many cards the phase takes."""
    return sum(shape.size for shape in phase)


def from_notation(text: str) -> tuple[Phase, ...]:
    """Read phases from the source's own notation, in which `set 3 + run 4 / run 7` is two.

    What people type is read by `bot.parsing`.
    """
    return tuple(
        tuple(Shape(Kind(kind), int(size)) for kind, size in map(str.split, phase.split("+")))
        for phase in text.split("/")
    )


def to_notation(phase: Phase) -> str:
    """Return the phase in the notation that `from_notation` reads."""
    return " + ".join(f"{shape.kind} {shape.size}" for shape in phase)


CLASSIC_PHASES = from_notation(
    """set 3 + set 3 / set 3 + run 4 / set 4 + run 4 / run 7 / run 8 /
    run 9 / set 4 + set 4 / color 7 / set 5 + set 2 / set 5 + set 3"""
)
