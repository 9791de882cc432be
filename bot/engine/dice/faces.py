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
    def is_wild(self) -> bool:
        return self.number == 0

    @property
    def card(self) -> Card:
        return WILD if self.is_wild else natural(self.color, self.number)

    def fits(self, want: Want) -> bool:
        """Whether the face may fill the place. A Wild is any number, but only its own color."""
        return want.color in (None, self.color) and (
            self.is_wild or want.number in (None, self.number)
        )


def face(code: str) -> Face:
    """Read a face from its notation, such as `R7`, or `WR` for a red Wild."""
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
    """Return the dice's indexes, from the highest face down to the Wilds."""
    return sorted(range(len(faces)), key=lambda die: (-faces[die].number, faces[die].color))


class Plan(NamedTuple):
    """One way to go for a phase with the dice as they lie."""

    dice: tuple[int, ...]  # the indexes of the dice that it uses
    lacks: tuple[Want, ...]  # the places that no natural fills
    wilds: int  # how many of its dice are Wilds
    points: int

    @property
    def missing(self) -> int:
        """How many places are still empty once the Wilds are used. At 0 the phase is made."""
        return len(self.lacks) - self.wilds

    def rank(self) -> tuple[int, int]:
        """Return a sort key: the nearest to the phase first and, of those, the highest score."""
        return self.missing, -self.points


@lru_cache(maxsize=256)
def best_plan(faces: Faces, phase: Phase) -> Plan:
    """Return the plan that is nearest to the phase and, of those, scores the most."""
    return min(plans(faces, phase), key=Plan.rank)


def plans(faces: Faces, phase: Phase) -> Iterator[Plan]:
    """Yield a plan for each choice of numbers or colors that the phase's groups could have."""
    highest_first = in_order(faces)

    @cache
    def fitting(want: Want, wild: bool) -> list[int]:
        return [n for n in highest_first if faces[n].fits(want) and faces[n].is_wild == wild]

    for groups in _outlines(phase):
        used: list[int] = []
        waiting = [list(wants) for wants in groups]
        # Every group needs a natural, so each gets one before any gets a second.
        for most in (1, len(faces)):
            for wants in waiting:
                full = len(used) + most
                for want in wants.copy():
                    free = [die for die in fitting(want, wild=False) if die not in used]
                    if free and len(used) < full:
                        used.append(free[0])
                        wants.remove(want)
        lacks = tuple(want for wants in waiting for want in wants)
        without_a_natural = sum(
            len(wants) == len(all_) for wants, all_ in zip(waiting, groups, strict=True)
        )
        wilds = fitting(lacks[0], wild=True)[: len(lacks) - without_a_natural] if lacks else []
        points = sum(faces[die].number for die in used)
        yield Plan(tuple(sorted(used + wilds)), lacks, len(wilds), points)


@cache
def _outlines(phase: Phase) -> list[tuple[tuple[Want, ...], ...]]:
    """Return each choice of numbers or colors for the groups, as what their places want."""
    choices = (
        [tuple(map(blank.want, reversed(range(shape.size)))) for blank in blanks(shape, HIGHEST)]
        for shape in phase
    )
    return list({frozenset(Counter(each).items()): each for each in product(*choices)}.values())
