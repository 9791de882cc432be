"""Phases in any order: settled by laying one, or declared after the deal."""

from bot.engine.classic import Classic
from bot.engine.extras import Chosen, Finished
from bot.engine.game import Game
from bot.engine.moves import Lay
from bot.engine.opening import Start
from bot.engine.phases import Goal
from bot.engine.results import SeatResult
from bot.engine.rules import PhaseOrder, Rules
from bot.engine.variants.choosing import Choosing


class AnyOrder(Classic):
    """The base of the variants in which a seat may play any phase that it has not finished."""

    def goals(self, game: Game, seat: int) -> tuple[Goal, ...]:
        finished = game.extra(seat, Finished).numbers
        listed = (Goal(number, phase) for number, phase in enumerate(game.rules.phases, 1))
        unfinished = tuple(goal for goal in listed if goal.number not in finished)
        return unfinished or super().goals(game, seat)

    def complete(self, game: Game, result: SeatResult) -> Game:
        numbers = sorted([*game.extra(result.seat, Finished).numbers, result.phase])
        return super().complete(game, result).with_extra(result.seat, Finished(tuple(numbers)))

    def place_joiner(self, game: Game, joiner: int, start: Start) -> Game:
        game = super().place_joiner(game, joiner, start)
        return game.with_extra(joiner, Finished(start.finished))


class FreeOrder(AnyOrder):
    """A seat settles on its phase by laying it."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.order is PhaseOrder.FREE

    def goals(self, game: Game, seat: int) -> tuple[Goal, ...]:
        goal = game.extra(seat, Chosen).goal
        return (goal,) if goal and seat in game.owners else super().goals(game, seat)

    def lay(self, game: Game, lay: Lay) -> Game:
        return super().lay(game, lay).with_extra(game.to_play, Chosen(self.goal_of(game, lay)))


class DeclaredOrder(Choosing, AnyOrder):
    """A seat declares its phase after the deal, before anyone draws."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.order is PhaseOrder.DECLARED

    def choices(self, game: Game, seat: int) -> list[int]:
        return [goal.number for goal in self.goals(game, seat)]

    def begin_play(self, game: Game) -> Game:
        return self.ask_next(game)

    def when_all_have_chosen(self, game: Game) -> Game:
        return super().begin_play(game)
