"""A turn: draw, lay, hit, discard."""

from collections import Counter

from msgspec.structs import replace

from bot.engine.cards import SKIP, Card, Cards, without
from bot.engine.events import Discarded, Drew, HitCard, LaidPhase, Reshuffled, Took
from bot.engine.game import Game
from bot.engine.moves import Discard, Draw, Hit, Lay, Move, Source, Undo
from bot.engine.refusal import Reason, Refusal
from bot.engine.rounds import end_round, pass_turn

# Past either of these the round is a stalemate.
MAX_RESHUFFLES = 2
MAX_CIRCUITS_OF_DISCARDS = 5


def play(game: Game, seat: int, move: Move) -> Game:
    """The game after the move, with what happened added to its events. Raises Refusal."""
    if game.places:
        raise Refusal(Reason.GAME_OVER)
    if seat != game.to_play:
        raise Refusal(Reason.NOT_YOUR_TURN)
    if isinstance(move, Draw) != (game.drawn is None):
        raise Refusal(Reason.ALREADY_DREW if game.drawn else Reason.DRAW_FIRST)

    game = game.with_seat(seat, moves=game.seats[seat].moves + 1)
    match move:
        case Draw():
            return _draw(game) if move.source is Source.DECK else _take_discard(game)
        case Lay():
            game = _lay(game, move)
        case Hit():
            game = _hit(game, move)
        case Discard():
            game = _discard(game, move)
        case Undo():
            game = _undo(game)

    if not game.seats[seat].hand:
        return end_round(game, out=seat)
    if not isinstance(move, Discard):
        return game
    if game.discards_taken >= MAX_CIRCUITS_OF_DISCARDS * len(game.playing):
        return end_round(game, out=None)
    return pass_turn(game)


def require_held(hand: Cards, cards: Cards) -> None:
    for card, wanted in Counter(cards).items():
        if card not in hand:
            raise Refusal(Reason.NOT_IN_HAND, card=card)
        if hand.count(card) < wanted:
            raise Refusal(Reason.TOO_FEW_COPIES, card=card, wanted=wanted, held=hand.count(card))


def _draw(game: Game) -> Game:
    if not game.deck:
        if game.reshuffles == MAX_RESHUFFLES or len(game.discards) < 2:
            return end_round(game, out=None)
        game = game.after(Reshuffled(game.to_play), reshuffles=game.reshuffles + 1)
        game = replace(game, deck=game.shuffled(game.discards[:-1]), discards=game.discards[-1:])
    card = game.deck[-1]
    return _gain(game, card).after(Drew(game.to_play), deck=game.deck[:-1], discards_taken=0)


def _take_discard(game: Game) -> Game:
    card = game.discards[-1]
    if card == SKIP:
        raise Refusal(Reason.SKIP_NOT_TAKEN)
    return _gain(game, card).after(
        Took(game.to_play, card),
        discards=game.discards[:-1],
        discards_taken=game.discards_taken + 1,
    )


def _lay(game: Game, lay: Lay) -> Game:
    seat, phase = game.to_play, game.phase(game.to_play)
    if seat in game.owners:
        raise Refusal(Reason.ALREADY_LAID)
    game = _spend(game, tuple(card for group in lay.groups for card in group.cards))
    if len(lay.groups) != len(phase):
        raise Refusal(Reason.NOT_THE_PHASE, phase=phase)
    for group, shape in zip(lay.groups, phase, strict=True):
        if not group.satisfies(shape, game.rules.highest):
            raise Refusal(Reason.NOT_THE_GROUP, cards=group.cards, shape=shape)
    return game.after(
        LaidPhase(seat, lay.groups),
        groups=game.groups + lay.groups,
        owners=game.owners + (seat,) * len(phase),
    )


def _hit(game: Game, hit: Hit) -> Game:
    if game.to_play not in game.owners:
        raise Refusal(Reason.LAY_FIRST)
    game = _spend(game, (hit.card,))
    groups = list(game.groups)
    exists = hit.onto in range(len(groups))
    if not exists or hit.end not in groups[hit.onto].ends_for(hit.card, game.rules.highest):
        raise Refusal(Reason.DOES_NOT_FIT, card=hit.card)
    groups[hit.onto] = groups[hit.onto].plus(hit.card, hit.end)
    return game.after(HitCard(game.to_play, hit.card, hit.onto, hit.end), groups=tuple(groups))


def _discard(game: Game, discard: Discard) -> Game:
    seat, card, target = game.to_play, discard.card, discard.target
    game = _spend(game, (card,))
    if target is not None and card != SKIP:
        raise Refusal(Reason.ONLY_SKIPS_TARGET)
    if not game.seats[seat].hand:
        target = None
    if target is not None:
        if target == seat or target not in game.playing:
            raise Refusal(Reason.BAD_TARGET)
        if game.seats[target].skipped:
            raise Refusal(Reason.ALREADY_SKIPPED)
        game = game.with_seat(target, skipped=True)
    return game.after(Discarded(seat, card, target), discards=(*game.discards, card))


def _undo(game: Game) -> Game:
    groups = list(game.groups)
    match game.events[-1:]:
        case (LaidPhase(groups=laid),):
            cards = tuple(card for group in laid for card in group.cards)
            del groups[-len(laid) :]
        case (HitCard(card=card, onto=onto, end=end),):
            cards = (card,)
            groups[onto] = groups[onto].minus(end)
        case _:
            raise Refusal(Reason.NOTHING_TO_UNDO)
    game = game.with_seat(game.to_play, hand=game.seats[game.to_play].hand + cards)
    return replace(
        game, groups=tuple(groups), owners=game.owners[: len(groups)], events=game.events[:-1]
    )


def _gain(game: Game, card: Card) -> Game:
    hand = (*game.seats[game.to_play].hand, card)
    return replace(game.with_seat(game.to_play, hand=hand), drawn=card)


def _spend(game: Game, cards: Cards) -> Game:
    hand = game.seats[game.to_play].hand
    require_held(hand, cards)
    return game.with_seat(game.to_play, hand=without(hand, cards))
