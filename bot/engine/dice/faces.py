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
        return want.color in (None, self.color) and want.takes(self.card)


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
    for groups in _outlines(phase):
        free, used = [die for die in highest_first if faces[die].number], []
        # Every group needs a natural, so each gets one before any gets a second.
        anchored = [False] * len(groups)
        waiting = [list(wants) for wants in groups]
        for anchoring in (True, False):
            for group, wants in enumerate(waiting):
                for want in wants.copy():
                    die = next((die for die in free if faces[die].fits(want)), None)
                    if die is not None and not (anchoring and anchored[group]):
                        anchored[group] = True
                        free.remove(die)
                        used.append(die)
                        wants.remove(want)
        lacks = [want for wants in waiting for want in wants]
        fitting = (die for die in highest_first if not faces[die].number and lacks)
        wilds = [die for die in fitting if faces[die].fits(lacks[0])]
        wilds = wilds[: len(lacks) - anchored.count(False)]
        points = sum(faces[die].number for die in used)
        yield Plan(tuple(sorted(used + wilds)), tuple(lacks), len(wilds), points)


@cache
def _outlines(phase: Phase) -> list[tuple[tuple[Want, ...], ...]]:
    """Each way to pin the groups to values, as what their places want."""
    choices = (
        [tuple(map(blank.want, reversed(range(shape.size)))) for blank in blanks(shape, HIGHEST)]
        for shape in phase
    )
    return list({frozenset(Counter(each).items()): each for each in product(*choices)}.values())
