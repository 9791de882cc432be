"""Twist's three discard piles. Skips stay off them, and out of play until the next deal."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine.cards import SKIP
from bot.engine.classic import Classic
from bot.engine.events import Dealt, Drew, Took
from bot.engine.extras import SkipsAside
from bot.engine.game import Game
from bot.engine.moves import Discard, Move
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules


class SeveralPiles(Classic):
    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.piles > 1

    def turn_up(self, game: Game) -> Game:
        while len(game.piles) < game.rules.piles:
            card, game = game.deck[-1], replace(game, deck=game.deck[:-1])
            if card == SKIP:
                game = _skip_aside(game, game.dealer)
            else:
                event = Dealt(game.dealer, card, len(game.piles))
                game = game.after(event, piles=(*game.piles, (card,)))
        return game

    def candidates(self, game: Game) -> Iterator[Move]:
        for move in super().candidates(game):
            if not (isinstance(move, Discard) and move.card == SKIP and move.pile):
                yield move

    def check(self, game: Game, move: Move) -> None:
        super().check(game, move)
        if isinstance(move, Discard) and move.card != SKIP:
            emptied = _emptied_pile(game)
            if emptied is not None and emptied != move.pile:
                raise Refusal(Reason.REFILL_PILE, number=emptied + 1)

    def discard(self, game: Game, discard: Discard) -> Game:
        played = super().discard(game, discard)
        if discard.card != SKIP:
            return played
        target = game.to_play if discard.target is None else discard.target
        return _skip_aside(replace(played, piles=game.piles), target)


def _skip_aside(game: Game, seat: int) -> Game:
    return game.with_extra(seat, SkipsAside(game.extra(seat, SkipsAside).count + 1))


def _emptied_pile(game: Game) -> int | None:
    """Return the pile whose last card was taken in this turn, if there is one."""
    draw = next((e for e in reversed(game.events) if isinstance(e, Took | Drew)), None)
    if game.drawn and isinstance(draw, Took) and not game.piles[draw.pile]:
        return draw.pile
    return None
