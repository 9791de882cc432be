"""The state of a dice game, with the seed that its rolls follow from."""

from bot.engine.dice.faces import Faces
from bot.engine.dice.turn import Turn
from bot.engine.match import Contestant, Match


class DiceSeat(Contestant, frozen=True):
    tries: int = 0  # misses at the present phase


class DiceGame(Match[DiceSeat], frozen=True, kw_only=True, tag="dice"):
    """A round is one circuit of the table. A seat stops `playing` when its game is over."""

    faces: Faces = ()  # by die; none before the turn's first roll
    kept: tuple[int, ...] = ()  # the dice that the latest roll left alone
    rolls: int = 0  # in this turn
    turns: tuple[Turn, ...] = ()  # the latest of each seat, oldest first
    finished_in: int = 0  # the round in which someone first made the last phase
