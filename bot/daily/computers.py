"""How a computer plays a daily deal, knowing only what a person would."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.computer.levels import advise
from bot.daily import rules
from bot.daily.model import Deal, Try
from bot.engine.events import Discarded, Drew, Event, Took
from bot.engine.moves import Discard, Draw, Source, Stage
from bot.engine.view import CardBoard, PublicSeat, SeatView
from bot.model.people import Level

# To a computer the deal is a table of two. The other seat only turns cards up: it is not playing,
# so there is nobody to beat or to keep a card from.
_PLAYER, _DEALER = 0, 1


def play(deal: Deal, level: Level, most_turns: int = rules.MOST_TURNS) -> Try | None:
    """Return the computer's try, or None if it has not laid the phase in so many turns."""
    tried = Try()
    for _ in range(most_turns):
        draw = advise(seat_view(deal, tried), level).move
        tried = rules.draw(deal, tried, face_up=draw == Draw(Source.DISCARD))
        if rules.can_lay(deal, tried):
            return rules.lay(deal, tried)
        if tried.score:
            break
        discard = advise(seat_view(deal, tried), level).move
        assert isinstance(discard, Discard)
        tried = rules.discard(deal, tried, discard.card)
    return None


def seat_view(deal: Deal, tried: Try) -> SeatView:
    """Return an unfinished try in the form that computers are given a game in."""
    hand, events = rules.hand(deal, tried), tuple(_events(deal, tried))
    if tried.has_drawn:
        offer, turn = deal.offers[len(tried.turns) - 1], tried.turns[-1]
        drawn, top = rules.card_drawn(offer, turn), None if turn.took_face_up else offer.face_up
    else:
        drawn, top = None, deal.offers[len(tried.turns)].face_up
    player = PublicSeat(
        goals=(deal.goal,),
        completed=0,
        score=0,
        place=1,
        playing=True,
        joining=False,
        cards=len(hand),
        saved=0,
        groups=(),
        skipped=False,
        extras=(),
    )
    board = CardBoard(
        rules=rules.RULES,
        seats=(player, replace(player, playing=False, cards=0)),
        round=1,
        last_round=False,
        tie_break=False,
        seats_to_play=(_PLAYER,),
        results=(),
        stage=Stage.PLAY if drawn else Stage.DRAW,
        deck=len(deal.offers) - len(tried.turns),
        tops=(top,),
        groups=(),
        owners=(),
        events=events,
    )
    offers = tuple(map(Discard, dict.fromkeys(hand))) if drawn else (Draw(), Draw(Source.DISCARD))
    return SeatView(
        board=board,
        seat=_PLAYER,
        moves=tried.moves,
        hand=hand,
        saved=(),
        drawn=drawn,
        offers=offers,
    )


def _events(deal: Deal, tried: Try) -> Iterator[Event]:
    for offer, turn in zip(deal.offers, tried.turns, strict=False):
        yield Discarded(_DEALER, offer.face_up, None)
        yield Took(_PLAYER, offer.face_up) if turn.took_face_up else Drew(_PLAYER)
        if turn.discard:
            yield Discarded(_PLAYER, turn.discard, None)
    if not tried.has_drawn:
        yield Discarded(_DEALER, deal.offers[len(tried.turns)].face_up, None)
