"""Slower ways to empty a hand."""

from bot.engine.cards import DRAW_TWO, Card
from bot.engine.classic import Classic
from bot.engine.game import Game
from bot.engine.moves import Hit, Lay, Move, Stage, Swap
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules


class GoOutByDiscard(Classic):
    """The last card must be discarded: no lay or hit may empty the hand."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.kept_to_discard > 0

    def check(self, game: Game, move: Move) -> None:
        super().check(game, move)
        lays_every_card = isinstance(move, Lay) and len(move.cards) == len(game.hand)
        hits_last_card = isinstance(move, Hit) and len(game.hand) == 1
        if lays_every_card or hits_last_card:
            raise Refusal(Reason.KEEP_A_DISCARD)


class NoHitting(Classic):
    """Nobody hits. A seat that has laid discards without drawing, so that its hand empties."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return not rules.hitting

    def stage(self, game: Game) -> Stage:
        return Stage.PLAY if game.has_laid else super().stage(game)

    def require_stage(self, game: Game, stage: Stage) -> None:
        if game.has_laid and stage is Stage.DRAW:
            raise Refusal(Reason.ONLY_DISCARD)
        super().require_stage(game, stage)

    def check(self, game: Game, move: Move) -> None:
        if isinstance(move, Hit | Swap):
            raise Refusal(Reason.NO_HITTING)
        super().check(game, move)

    def check_target(self, game: Game, card: Card, target: int | None) -> None:
        if card == DRAW_TWO and target in game.owners:
            raise Refusal(Reason.DRAWS_NO_MORE)
        super().check_target(game, card, target)
