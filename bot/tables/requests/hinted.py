"""The request that follows a hint, with no question left to ask."""

from bot.engine.moves import Choose, Discard, Draw, Hit, Lay, Move, Save, Source, Swap, TakeSaved
from bot.tables.requests import interpret
from bot.text import choices
from bot.views.advice import Advice, Why
from bot.views.panel import SAVED, CardPanel, Request, Verb


def request_for(view: CardPanel, advice: Advice) -> Request:
    """Return the request that makes the advised moves: an ordinary button's, if that will do."""
    if advice.why is Why.GOES_OUT:
        return Request(Verb.GO_OUT)
    if advice.then:
        return Request(Verb.HIT)
    *ordinary, exact = _candidate_requests(advice.move)
    return next((each for each in ordinary if interpret(view, each) == advice.moves), exact)


def _candidate_requests(move: Move) -> list[Request]:
    """Return the requests that may mean the move. The last is sure to."""
    match move:
        case Draw(Source.DECK):
            return [Request(Verb.DRAW, choice=Source.DECK)]
        case Draw(source, pile):
            return [Request(Verb.DRAW, choice=source, number=pile + 1)]
        case TakeSaved(card):
            return [Request(Verb.DRAW, card, SAVED)]
        case Lay(_, number):
            return [Request(Verb.LAY), Request(Verb.LAY, number=number or 0)]
        case Hit(card, onto, end):
            place = choices.place_code((onto, end))
            return [Request(Verb.HIT, card), Request(Verb.HIT, card, place)]
        case Discard(card, target, pile):
            whom = choices.target_code(target)
            return [Request(Verb.PICK, card), Request(Verb.DISCARD, card, whom, pile + 1)]
        case Save(card):
            return [Request(Verb.SAVE, card)]
        case Swap(card):
            return [Request(Verb.SWAP, card)]
    assert isinstance(move, Choose)
    return [Request(Verb.CHOOSE, choice=str(move.number))]
