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

CLASSIC_PHASES: tuple[Phase, ...] = (
    (Shape(Kind.SET, 3), Shape(Kind.SET, 3)),
    (Shape(Kind.SET, 3), Shape(Kind.RUN, 4)),
    (Shape(Kind.SET, 4), Shape(Kind.RUN, 4)),
    (Shape(Kind.RUN, 7),),
    (Shape(Kind.RUN, 8),),
    (Shape(Kind.RUN, 9),),
    (Shape(Kind.SET, 4), Shape(Kind.SET, 4)),
    (Shape(Kind.COLOR, 7),),
    (Shape(Kind.SET, 5), Shape(Kind.SET, 2)),
    (Shape(Kind.SET, 5), Shape(Kind.SET, 3)),
)
