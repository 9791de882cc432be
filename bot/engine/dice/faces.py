"""The ten dice, and what a roll of them is worth."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from bot.engine.cards import WILD, Card, Color, natural
from bot.engine.groups import Want, blanks
from bot.engine.phases import Phase

HIGHEST = 10


class Face(Struct, frozen=True, array_like=True, cache_hash=True):
    color: Color
    number: int  # 0 for a Wild

    @property
    def card(self) -> Card:
        return natural(self.color, self.number) if self.number else WILD

    def fits(self, want: Want) -> bool:
        """A Wild stands for any number, but only for its own color."""
        return want.color in (None, self.color) and (
            not self.number or want.number in (None, self.number)
        )


def face(code: str) -> Face:
    """`R7`, or `WR` for a red Wild."""
    return Face(Color(code[1]), 0) if code[0] == "W" else Face(Color(code[0]), int(code[1:]))


Faces = tuple[Face, ...]

# As a player transcribed them, with yellow for the box's orange: four low dice, then six high.
DICE = tuple(
    tuple(map(face, faces.split()))
    for faces in (
        "B1 G2 Y3 G4 WR WY",
        "R1 B2 G3 Y4 WB WY",
        "Y1 R2 R3 B4 WG WB",
        "G1 Y2 B3 R4 WR WG",
        "R5 Y6 B7 G8 Y9 G10",
        "G5 R6 G7 Y8 B9 R10",
        "Y5 B6 R7 B8 G9 Y10",
        "R5 G6 Y7 B8 R9 B10",
        "B5 B6 R7 Y8 R9 G10",
        "B5 Y6 G7 R8 G9 Y10",
    )
)


def in_order(faces: Faces) -> list[int]:
    """The dice from the highest face to the Wilds."""
    return sorted(range(len(faces)), key=lambda die: (-faces[die].number, faces[die].color))


class Plan(NamedTuple):
    """One way to go for a phase with the dice as they lie."""

    dice: tuple[int, ...]  # those that it uses
    lacks: tuple[Want, ...]  # before Wilds are counted
    wilds: int  # of the dice that it uses
    points: int

    @property
    def missing(self) -> int:
        return len(self.lacks) - self.wilds


@lru_cache(maxsize=256)
def best_plan(faces: Faces, phase: Phase) -> Plan:
    """The nearest to being made and then the richest. It is made if nothing is missing."""
    return min(plans(faces, phase), key=lambda plan: (plan.missing, -plan.points))


def plans(faces: Faces, phase: Phase) -> Iterator[Plan]:
    highest_first = in_order(faces)

    @cache
    def fitting(want: Want, wild: bool) -> list[int]:
        return [n for n in highest_first if faces[n].fits(want) and wild != bool(faces[n].number)]

    for groups in _outlines(phase):
        used: list[int] = []
        waiting = [list(wants) for wants in groups]
        # Every group needs a natural, so each gets one before any gets a second.
        for most in (1, len(faces)):
            for wants in waiting:
                full = len(used) + most
                for want in wants.copy():
                    free = [die for die in fitting(want, False) if die not in used]
                    if free and len(used) < full:
                        used.append(free[0])
                        wants.remove(want)
        lacks = tuple(want for wants in waiting for want in wants)
        unanchored = sum(
            len(wants) == len(all_) for wants, all_ in zip(waiting, groups, strict=True)
        )
        wilds = fitting(lacks[0], True)[: len(lacks) - unanchored] if lacks else []
        points = sum(faces[die].number for die in used)
        yield Plan(tuple(sorted(used + wilds)), lacks, len(wilds), points)


@cache
def _outlines(phase: Phase) -> list[tuple[tuple[Want, ...], ...]]:
    """Each way to pin the groups to values, as what their places want."""
    choices = (
        [tuple(map(blank.want, reversed(range(shape.size)))) for blank in blanks(shape, HIGHEST)]
        for shape in phase
    )
    return list({frozenset(Counter(each).items()): each for each in product(*choices)}.values())
