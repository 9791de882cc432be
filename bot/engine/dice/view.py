"""What may be known of a dice game: everything but its seed."""

from bot.engine.dice.faces import Faces, Plan, best_plan
from bot.engine.dice.game import DiceGame
from bot.engine.dice.referee import dice_referee, places
from bot.engine.dice.turn import ROLLS, Turn
from bot.engine.phases import Goal
from bot.engine.scoreboard import Scoreboard, Standing, Viewpoint


class DiceBoard(Scoreboard[Standing], frozen=True, kw_only=True):
    roller: int  # the seat whose dice these are
    faces: Faces
    kept: tuple[int, ...]
    rolls: int
    turns: tuple[Turn, ...]
    finished_in: int

    @property
    def rolls_left(self) -> int:
        return ROLLS - self.rolls

    @property
    def plan(self) -> Plan:
        """The best that the dice do, as they lie, for the seat that rolled them."""
        return best_plan(self.faces, self.seats[self.roller].goals[0].phase)


class DiceView(Viewpoint[DiceBoard], frozen=True, kw_only=True):
    @property
    def goal(self) -> Goal:
        return self.board.seats[self.seat].goals[0]


def dice_view(game: DiceGame, seat: int) -> DiceView:
    """Return what this seat may know of a dice game."""
    return DiceView(board=dice_board(game, seat), seat=seat, moves=game.seats[seat].moves)


def dice_board(whole: DiceGame, viewer: int | None = None) -> DiceBoard:
    """Return what everyone may know and, for a viewer, their own turn in an open lap."""
    game = whole if viewer is None else dice_referee(whole.rules).own_copy(whole, viewer)
    phases, standing = game.rules.phases, places(game)
    seats = tuple(
        Standing(
            goals=(Goal(number, phases[number - 1]),),
            completed=each.completed,
            score=each.score,
            place=place,
            playing=each.playing,
            joining=each.joining,
        )
        for each, place in zip(game.seats, standing, strict=True)
        for number in [min(each.completed + 1, len(phases))]
    )
    return DiceBoard(
        rules=game.rules,
        seats=seats,
        round=game.round,
        last_round=game.last_round,
        seats_to_play=whole.seats_to_play,
        seats_done=whole.seats_done,
        roller=game.to_play,
        results=game.results,
        opening=game.opening,
        faces=game.faces,
        kept=game.kept,
        rolls=game.rolls,
        turns=game.turns,
        finished_in=game.finished_in,
    )
