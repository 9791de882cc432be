"""Masters' save pile: once a round, keep a card for later in place of a discard."""

from collections.abc import Iterator

from bot.engine.cards import Cards, without
from bot.engine.classic import Classic, require_held
from bot.engine.events import Saved, TookSaved
from bot.engine.extras import SavePile
from bot.engine.game import Game
from bot.engine.moves import Move, Save, Stage, TakeSaved
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules


class Saving(Classic):
    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.saves > 0

    def stock(self, game: Game) -> Cards:
        saved = (card for n in range(len(game.seats)) for card in game.extra(n, SavePile).cards)
        return without(super().stock(game), saved)

    def candidates(self, game: Game) -> Iterator[Move]:
        yield from super().candidates(game)
        yield from map(TakeSaved, dict.fromkeys(_saved(game)))
        yield from map(Save, dict.fromkeys(game.hand))

    def check(self, game: Game, move: Move) -> None:
        match move:
            case TakeSaved(card):
                self.require_stage(game, Stage.DRAW)
                if card not in _saved(game):
                    raise Refusal(Reason.NOT_ON_OFFER, card=card)
            case Save(card):
                self.require_stage(game, Stage.PLAY)
                require_held(game.hand, (card,))
                if Saved(game.to_play) in game.events:
                    raise Refusal(Reason.ALREADY_SAVED)
                if len(_saved(game)) == game.rules.saves:
                    raise Refusal(Reason.SAVES_FULL, limit=game.rules.saves)
            case _:
                super().check(game, move)

    def apply(self, game: Game, move: Move) -> Game:
        seat = game.to_play
        match move:
            case TakeSaved(card):
                game = game.with_extra(seat, SavePile(without(_saved(game), [card])))
                return game.holding((*game.hand, card)).after(TookSaved(seat), drawn=card)
            case Save(card):
                game = game.with_extra(seat, SavePile((*_saved(game), card)))
                return self.carry_on(game.holding(without(game.hand, [card])).after(Saved(seat)))
        return super().apply(game, move)


def _saved(game: Game) -> Cards:
    return game.extra(game.to_play, SavePile).cards
