"""Wild swap: a seat that has laid may trade a natural for a laid Wild that stands for it."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine.cards import WILD, Card, without
from bot.engine.classic import Classic, require_held
from bot.engine.events import Swapped
from bot.engine.game import Game
from bot.engine.moves import Move, Stage, Swap
from bot.engine.refusal import Reason, Refusal
from bot.engine.rules import Rules


class WildSwap(Classic):
    @staticmethod
    def applies(rules: Rules) -> bool:
        return rules.wild_swap

    def candidates(self, game: Game) -> Iterator[Move]:
        yield from super().candidates(game)
        yield from _swaps(game)

    def check(self, game: Game, move: Move) -> None:
        if not isinstance(move, Swap):
            return super().check(game, move)
        self.require_stage(game, Stage.PLAY)
        if not game.has_laid:
            raise Refusal(Reason.LAY_FIRST)
        require_held(game.hand, (move.card,))
        if move not in _swaps(game):
            raise Refusal(Reason.NO_SWAP, card=move.card)
        return None

    def apply(self, game: Game, move: Move) -> Game:
        if not isinstance(move, Swap):
            return super().apply(game, move)
        event = Swapped(game.to_play, move.card, move.onto, move.place)
        return _exchange(game, move.card, move.onto, move.place).after(event)

    def can_undo(self, game: Game) -> bool:
        return super().can_undo(game) or any(isinstance(e, Swapped) for e in game.events[-1:])

    def undo(self, game: Game) -> Game:
        if not isinstance(latest := game.events[-1], Swapped):
            return super().undo(game)
        return replace(_exchange(game, WILD, latest.onto, latest.place), events=game.events[:-1])


def _swaps(game: Game) -> Iterator[Swap]:
    for onto, group in enumerate(game.groups if game.has_laid else ()):
        wilds = [place for place, card in enumerate(group.cards) if card == WILD]
        # Outside a run, one Wild is as good as another.
        for place in wilds if group.kind.is_run else wilds[:1]:
            fitting = filter(group.want(place).takes, dict.fromkeys(game.hand))
            yield from (Swap(card, onto, place) for card in fitting if card.is_natural)


def _exchange(game: Game, card: Card, onto: int, place: int) -> Game:
    """Put the card in this place of a laid group, and take the card that was there."""
    cards = list(game.groups[onto].cards)
    taken, cards[place] = cards[place], card
    game = game.with_group(onto, game.groups[onto].holding(tuple(cards)))
    return game.holding((*without(game.hand, [card]), taken))
