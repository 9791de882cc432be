"""Choosing a phase as a round begins: each seat that has a choice, from the dealer's left."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine.classic import Classic
from bot.engine.events import Chose
from bot.engine.extras import Chosen
from bot.engine.game import Game
from bot.engine.moves import Choose, Move, Stage
from bot.engine.phases import Goal
from bot.engine.refusal import Reason, Refusal


class Choosing(Classic):
    """The base of the variants in which a seat chooses its phase."""

    def choices(self, game: Game, seat: int) -> list[int]:
        """Return the phase numbers that the seat may choose. With only one, it is not asked."""
        raise NotImplementedError

    def when_all_have_chosen(self, game: Game) -> Game:
        """Go on with the round once nobody is left to ask."""
        raise NotImplementedError

    def chosen_goal(self, game: Game, number: int) -> Goal:
        return Goal(number, game.rules.phases[number - 1])

    def ask_next(self, game: Game) -> Game:
        """Give the turn to the next seat that has to choose, or else go on with the round."""
        for seat in game.from_dealers_left:
            if self._has_to_choose(game, seat):
                return replace(game, turn=game.turn + 1, to_play=seat)
        return self.when_all_have_chosen(game)

    def goals(self, game: Game, seat: int) -> tuple[Goal, ...]:
        goal = game.extra(seat, Chosen).goal
        return (goal,) if goal else super().goals(game, seat)

    def stage(self, game: Game) -> Stage:
        return Stage.CHOOSE if self._has_to_choose(game, game.to_play) else super().stage(game)

    def require_stage(self, game: Game, stage: Stage) -> None:
        if self._has_to_choose(game, game.to_play):
            raise Refusal(Reason.CHOOSE_FIRST)
        super().require_stage(game, stage)

    def candidates(self, game: Game) -> Iterator[Move]:
        if self._has_to_choose(game, game.to_play):
            return map(Choose, self.choices(game, game.to_play))
        return super().candidates(game)

    def check(self, game: Game, move: Move) -> None:
        if not isinstance(move, Choose):
            super().check(game, move)
        elif not self._has_to_choose(game, game.to_play):
            raise Refusal(Reason.NOTHING_TO_CHOOSE)
        elif move.number not in self.choices(game, game.to_play):
            raise Refusal(Reason.NOT_A_CHOICE)

    def apply(self, game: Game, move: Move) -> Game:
        if not isinstance(move, Choose):
            return super().apply(game, move)
        seat, goal = game.to_play, self.chosen_goal(game, move.number)
        return self.carry_on(game.with_extra(seat, Chosen(goal)).after(Chose(seat, goal)))

    def carry_on(self, game: Game) -> Game:
        return self.ask_next(game) if isinstance(game.events[-1], Chose) else super().carry_on(game)

    def _has_to_choose(self, game: Game, seat: int) -> bool:
        return not game.extra(seat, Chosen).goal and len(self.choices(game, seat)) > 1
