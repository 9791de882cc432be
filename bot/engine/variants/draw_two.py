"""The Draw Two: whoever it names takes two extra cards before their next turn."""

from bot.engine.cards import DRAW_TWO, Card
from bot.engine.classic import Classic
from bot.engine.events import DrewTwo
from bot.engine.extras import DrawTwoWaiting
from bot.engine.game import Game
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules


class DrawTwo(Classic):
    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.draw_twos > 0

    def check_target(self, game: Game, card: Card, target: int | None) -> None:
        if card != DRAW_TWO:
            super().check_target(game, card, target)
        elif target is not None and game.extra(target, DrawTwoWaiting).waiting:
            raise Refusal(Reason.DRAW_TWO_WAITING)

    def strike(self, game: Game, card: Card, target: int) -> Game:
        if card != DRAW_TWO:
            return super().strike(game, card, target)
        return game.with_extra(target, DrawTwoWaiting(True))

    def begin_turn(self, game: Game) -> Game:
        game = super().begin_turn(game)
        if not game.extra(game.to_play, DrawTwoWaiting).waiting:
            return game
        game = game.with_extra(game.to_play, DrawTwoWaiting(False))
        for _ in range(2):
            if not (drew := self.from_the_deck(game)):
                return self.end_round(game, out=())
            game = drew
        return game.after(DrewTwo(game.to_play), discards_taken=0)
