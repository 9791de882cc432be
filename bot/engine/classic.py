"""The Classic turn: draw, lay, hit, discard."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine.cards import Card, Cards, without
from bot.engine.events import Discarded, Drew, EndOfTurn, HitCard, LaidPhase, Reshuffled, Took
from bot.engine.game import Game
from bot.engine.moves import Discard, Draw, Hit, Lay, Move, Source, Stage, Undo
from bot.engine.phases import Goal
from bot.engine.refusal import Reason, Refusal
from bot.engine.rounds import Rounds
from bot.engine.rules import Rules

# Past either of these the round is a stalemate.
MAX_RESHUFFLES = 2
MAX_CIRCUITS_OF_DISCARDS = 5


class Classic(Rounds):
    """The referee of a card game. A variant is a subclass that overrides what it changes."""

    @staticmethod
    def applies(rules: Rules) -> bool:
        """Whether this class takes part in refereeing a game with these rules."""
        return True

    def play(self, game: Game, move: Move) -> Game:
        """Return the game after a move by the seat that is to play. Raises Refusal."""
        self.check(game, move)
        return self.apply(game, move)

    def stage(self, game: Game) -> Stage:
        return Stage.PLAY if game.drawn else Stage.DRAW

    def offers(self, game: Game) -> Iterator[Move]:
        """Yield every legal move except lays, which `shedding.arrangements` lists."""
        for move in self.candidates(game):
            try:
                self.check(game, move)
            except Refusal:
                continue
            yield move

    def candidates(self, game: Game) -> Iterator[Move]:
        """Yield the moves that might be legal now, for `offers` to check."""
        piles = range(len(game.piles))
        if self.stage(game) is not Stage.PLAY:
            yield from (Draw(), *(Draw(Source.DISCARD, pile) for pile in piles))
            return
        yield Undo()
        for card in dict.fromkeys(game.hand):
            for onto, group in enumerate(game.groups if game.has_laid else ()):
                yield from (Hit(card, onto, e) for e in group.ends_for(card, game.rules.highest))
            targets = game.playing if card.is_action and len(game.hand) > 1 else []
            yield from (Discard(card, seat, pile) for seat in (*targets, None) for pile in piles)

    def check(self, game: Game, move: Move) -> None:
        """Raise Refusal if the move is not legal now."""
        if not isinstance(move, Draw | Lay | Hit | Discard | Undo):
            raise Refusal(Reason.NOT_IN_THIS_GAME)
        self.require_stage(game, Stage.DRAW if isinstance(move, Draw) else Stage.PLAY)
        match move:
            case Draw(Source.DISCARD):
                _check_take(game, move.pile)
            case Lay():
                _check_lay(game, move, self.goal_of(game, move))
            case Hit():
                _check_hit(game, move)
            case Discard():
                self._check_discard(game, move)
            case Undo() if not self.can_undo(game):
                raise Refusal(Reason.NOTHING_TO_UNDO)

    def require_stage(self, game: Game, stage: Stage) -> None:
        if self.stage(game) is not stage:
            raise Refusal(Reason.ALREADY_DREW if stage is Stage.DRAW else Reason.DRAW_FIRST)

    def check_target(self, game: Game, card: Card, target: int | None) -> None:
        """Raise Refusal if the action card may not be played against this seat."""
        if target is not None and game.seats[target].skipped:
            raise Refusal(Reason.ALREADY_SKIPPED)

    def goal_of(self, game: Game, lay: Lay) -> Goal:
        """Return the phase that the lay is meant to make. Raises Refusal if it may not be laid."""
        for goal in self.goals(game, game.to_play):
            if lay.number in (None, goal.number):
                return goal
        raise Refusal(Reason.NOT_YOUR_PHASE, number=lay.number)

    def can_undo(self, game: Game) -> bool:
        return bool(game.events) and isinstance(game.events[-1], LaidPhase | HitCard)

    def apply(self, game: Game, move: Move) -> Game:
        """Return the game after a move that has passed `check`."""
        match move:
            case Draw(Source.DECK):
                return self._draw(game)
            case Draw():
                return _take(game, move.pile)
            case Lay():
                game = self.lay(game, move)
            case Hit():
                game = _hit(game, move)
            case Discard():
                game = self.discard(game, move)
            case Undo():
                return self.undo(game)
        return self.carry_on(game)

    def carry_on(self, game: Game) -> Game:
        """End the round or the turn, if the cards that have just left the hand call for it."""
        if not game.hand:
            return self.end_round(game, out=(game.to_play,))
        if not isinstance(game.events[-1], EndOfTurn):
            return game
        if game.discards_taken >= MAX_CIRCUITS_OF_DISCARDS * len(game.playing):
            return self.end_round(game, out=())
        return self.pass_turn(game)

    def lay(self, game: Game, lay: Lay) -> Game:
        return game.holding(without(game.hand, lay.cards)).after(
            LaidPhase(game.to_play, lay.groups),
            groups=game.groups + lay.groups,
            owners=game.owners + (game.to_play,) * len(lay.groups),
        )

    def discard(self, game: Game, discard: Discard) -> Game:
        card, pile = discard.card, discard.pile
        game = game.holding(without(game.hand, [card])).with_pile(pile, (*game.piles[pile], card))
        target = discard.target if game.hand else None
        if target is not None:
            game = self.strike(game, card, target)
        return game.after(Discarded(game.to_play, card, target, pile))

    def strike(self, game: Game, card: Card, target: int) -> Game:
        """Apply an action card's effect to the seat that it was played against."""
        return game.with_seat(target, skipped=True)

    def undo(self, game: Game) -> Game:
        latest, game = game.events[-1], replace(game, events=game.events[:-1])
        if isinstance(latest, HitCard):
            shortened = game.groups[latest.onto].minus(latest.end)
            return game.with_group(latest.onto, shortened).holding((*game.hand, latest.card))
        assert isinstance(latest, LaidPhase)
        kept = len(game.groups) - len(latest.groups)
        game = game.holding(game.hand + Lay(latest.groups).cards)
        return replace(game, groups=game.groups[:kept], owners=game.owners[:kept])

    def from_the_deck(self, game: Game) -> Game | None:
        """Return the game with the deck's top card added to the end of the hand.

        An empty deck is first refilled from the discards. If it cannot be, the round is a stalemate
        and the result is None.
        """
        if not game.deck:
            buried = tuple(card for pile in game.piles for card in pile[:-1])
            if game.reshuffles == MAX_RESHUFFLES or not buried:
                return None
            game = game.after(Reshuffled(game.to_play), reshuffles=game.reshuffles + 1)
            tops = tuple(pile[-1:] for pile in game.piles)
            game = replace(game, deck=game.shuffled(buried), piles=tops)
        return replace(game.holding((*game.hand, game.deck[-1])), deck=game.deck[:-1])

    def _draw(self, game: Game) -> Game:
        if drew := self.from_the_deck(game):
            return drew.after(Drew(game.to_play), drawn=drew.hand[-1], discards_taken=0)
        return self.end_round(game, out=())

    def _check_discard(self, game: Game, discard: Discard) -> None:
        card, target = discard.card, discard.target
        require_held(game.hand, (card,))
        _require_pile(game, discard.pile)
        if target is not None and not card.is_action:
            raise Refusal(Reason.ONLY_SKIPS_TARGET)
        if card.is_action and len(game.hand) > 1:  # a last card needs no target
            if target == game.to_play or target not in (*game.playing, None):
                raise Refusal(Reason.BAD_TARGET)
            self.check_target(game, card, target)


def require_held(hand: Cards, cards: Cards) -> None:
    """Raise Refusal unless the hand holds all these cards, counting copies."""
    for card in cards:
        if card not in hand:
            raise Refusal(Reason.NOT_IN_HAND, card=card)
        if (held := hand.count(card)) < (wanted := cards.count(card)):
            raise Refusal(Reason.TOO_FEW_COPIES, card=card, wanted=wanted, held=held)


def _require_pile(game: Game, pile: int) -> None:
    if pile not in range(len(game.piles)):
        raise Refusal(Reason.NO_SUCH_PILE, number=pile + 1)


def _check_take(game: Game, pile: int) -> None:
    _require_pile(game, pile)
    if not game.piles[pile]:
        raise Refusal(Reason.EMPTY_PILE)
    if game.piles[pile][-1].is_action:
        raise Refusal(Reason.NEVER_TAKEN, card=game.piles[pile][-1])


def _check_lay(game: Game, lay: Lay, goal: Goal) -> None:
    if game.has_laid:
        raise Refusal(Reason.ALREADY_LAID)
    require_held(game.hand, lay.cards)
    if len(lay.groups) != len(goal.phase):
        raise Refusal(Reason.NOT_THE_PHASE, phase=goal.phase)
    for group, shape in zip(lay.groups, goal.phase, strict=True):
        if not group.satisfies(shape, game.rules.highest):
            raise Refusal(Reason.NOT_THE_GROUP, cards=group.cards, shape=shape)


def _check_hit(game: Game, hit: Hit) -> None:
    if not game.has_laid:
        raise Refusal(Reason.LAY_FIRST)
    require_held(game.hand, (hit.card,))
    exists = hit.onto in range(len(game.groups))
    if not exists or hit.end not in game.groups[hit.onto].ends_for(hit.card, game.rules.highest):
        raise Refusal(Reason.DOES_NOT_FIT, card=hit.card)


def _take(game: Game, pile: int) -> Game:
    *under, card = game.piles[pile]
    game = game.holding((*game.hand, card)).with_pile(pile, tuple(under))
    taken = game.discards_taken + 1
    return game.after(Took(game.to_play, card, pile), drawn=card, discards_taken=taken)


def _hit(game: Game, hit: Hit) -> Game:
    game = game.with_group(hit.onto, game.groups[hit.onto].plus(hit.card, hit.end))
    event = HitCard(game.to_play, hit.card, hit.onto, hit.end)
    return game.holding(without(game.hand, [hit.card])).after(event)
