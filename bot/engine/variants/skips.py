"""Limits on whom a Skip names."""

from bot.engine.cards import Card
from bot.engine.classic import Classic
from bot.engine.game import Game
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules, SkipTarget


class SkipNext(Classic):
    """A Skip must be played against the next player. A Draw Two may name anyone."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.skip_target is SkipTarget.NEXT

    def check_target(self, game: Game, card: Card, target: int | None) -> None:
        if target != game.left_of(game.to_play):
            raise Refusal(Reason.SKIPS_NEXT)
        super().check_target(game, card, target)


class SkipNotNext(Classic):
    """A Skip may not be played against the next player, unless only two are playing."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.skip_target is SkipTarget.NOT_NEXT

    def check_target(self, game: Game, card: Card, target: int | None) -> None:
        if target == game.left_of(game.to_play) and len(game.playing) > 2:
            raise Refusal(Reason.SKIPS_NOT_NEXT)
        super().check_target(game, card, target)
