"""A game with its hidden cards out of reach.

A table passes through the Discord layer, which must never see a hand. So it holds its game sealed,
and import-linter lets neither that layer nor the text and pictures import `unseal`.
"""

from bot.engine.opening import Opening
from bot.engine.play import AnyGame
from bot.engine.results import RoundResult


class SealedGame:
    """A game that shows only what everyone at the table knows, such as the round and the turn."""

    __slots__ = ("_game",)

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SealedGame) and self._game == other._game

    @property
    def round(self) -> int:
        return self._game.round

    @property
    def turn(self) -> int:
        return self._game.turn

    @property
    def seats_to_play(self) -> tuple[int, ...]:
        return self._game.seats_to_play

    @property
    def last_round(self) -> bool:
        return self._game.last_round

    @property
    def results(self) -> tuple[RoundResult, ...]:
        return self._game.results

    @property
    def opening(self) -> Opening:
        return self._game.opening

    @property
    def first_round(self) -> int:
        return self._game.first_round

    @property
    def this_sitting(self) -> tuple[RoundResult, ...]:
        """The `results` of the rounds that were played in this game, and not in an earlier one."""
        return self.results[self.first_round - 1 :]

    @property
    def places(self) -> tuple[int, ...]:
        return self._game.places

    @property
    def deal_marker(self) -> int:
        return self._game.deal_marker

    @property
    def only_drew(self) -> bool:
        return self._game.only_drew

    @property
    def moves_made(self) -> int:
        return self._game.moves_made

    def moves_of(self, seat: int) -> int:
        return self._game.seats[seat].moves

    def is_joining(self, seat: int) -> bool:
        return self._game.seats[seat].joining


def unseal(sealed: SealedGame) -> AnyGame:
    """Return the whole game, hidden cards and seed included."""
    return sealed._game
