"""The rules of the daily deal: a deal, a try and a move in, the next try out."""

from msgspec.structs import replace

from bot.daily.model import Deal, Offer, Score, Try, Turn
from bot.daily.text.refusals import DailyReason
from bot.engine.cards import Card, Cards, points, without
from bot.engine.finder import makes
from bot.engine.refusal import Refusal
from bot.engine.rules import Rules
from bot.engine.shedding import Arrangement, arrangements

RULES = Rules(skips=0)  # there is nobody to skip
MOST_TURNS = 15


def card_drawn(offer: Offer, turn: Turn) -> Card:
    return offer.face_up if turn.took_face_up else offer.hidden


def hand(deal: Deal, tried: Try) -> Cards:
    """Return the cards held now. Those of a laid phase are still among them."""
    drawn = map(card_drawn, deal.offers, tried.turns)
    return without((*deal.hand, *drawn), (turn.discard for turn in tried.turns if turn.discard))


def can_lay(deal: Deal, tried: Try) -> bool:
    return tried.has_drawn and makes(hand(deal, tried), deal.goal.phase, RULES.highest)


def best_lay(deal: Deal, tried: Try) -> Arrangement | None:
    """Return the lay, with every card that extends it, that leaves the fewest points."""
    ways = arrangements(hand(deal, tried), deal.goal.phase, (), RULES.highest)
    return min(ways, key=lambda way: points(way.left), default=None)


def draw(deal: Deal, tried: Try, face_up: bool) -> Try:
    """Take one of this turn's two cards. The try ends if the last turn's leaves it short."""
    if tried.score or tried.has_drawn:
        raise Refusal(DailyReason.NOT_A_MOVE)
    tried = Try((*tried.turns, Turn(face_up)))
    if len(tried.turns) == len(deal.offers) and not can_lay(deal, tried):
        return replace(tried, score=Score(None, points(hand(deal, tried))))
    return tried


def discard(deal: Deal, tried: Try, card: Card) -> Try:
    """End the turn. A phase that is ready must be laid instead, since waiting gains nothing."""
    may_discard = tried.has_drawn and not tried.score and not can_lay(deal, tried)
    if not may_discard or card not in hand(deal, tried):
        raise Refusal(DailyReason.NOT_A_MOVE)
    *earlier, this = tried.turns
    return Try((*earlier, replace(this, discard=card)))


def lay(deal: Deal, tried: Try) -> Try:
    """Lay the phase in the best way, which ends the try."""
    way = best_lay(deal, tried)
    if way is None or tried.score or not tried.has_drawn:
        raise Refusal(DailyReason.NOT_A_MOVE)
    return replace(tried, score=Score(len(tried.turns), points(way.left)))
