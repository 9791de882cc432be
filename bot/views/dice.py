"""The dice of a roll, arranged into the groups of a phase."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.dice.faces import HIGHEST, Faces, in_order
from bot.engine.finder import closest
from bot.engine.groups import Want
from bot.engine.phases import Phase

DiceGroup = tuple[int | Want, ...]  # in each place, a die's index or else what is missing


class Arrangement(NamedTuple):
    groups: tuple[DiceGroup, ...]
    spare: tuple[int, ...]

    @property
    def dice(self) -> list[int]:
        """Every die, in the order in which they lie."""
        grouped = (place for group in self.groups for place in group if isinstance(place, int))
        return [*grouped, *self.spare]

    @property
    def lacks(self) -> list[Want]:
        return [place for group in self.groups for place in group if isinstance(place, Want)]


def arranged(faces: Faces, scoring: Iterable[int], phase: Phase) -> Arrangement:
    """Return the scoring dice in the phase's groups, and the rest from the highest down."""
    unplaced = list(scoring)
    attempt = closest(tuple(faces[die].card for die in unplaced), phase, HIGHEST)
    groups, placed = [], set()
    for places in attempt.groups:
        group: list[int | Want] = []
        for place in places:
            if isinstance(place, Want):
                group.append(place)
                continue
            die = next(die for die in unplaced if faces[die].card == place)
            unplaced.remove(die)
            placed.add(die)
            group.append(die)
        groups.append(tuple(group))
    return Arrangement(tuple(groups), tuple(die for die in in_order(faces) if die not in placed))
