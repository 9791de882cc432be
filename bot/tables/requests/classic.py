"""What a request to draw, lay, hit or discard means."""

from collections.abc import Callable

from bot.computer.advising import one_tap_advice
from bot.engine import planning
from bot.engine.cards import Card
from bot.engine.classic import require_held
from bot.engine.finder import closest
from bot.engine.moves import Discard, Draw, Hit, Save, Source, Stage, TakeSaved, Undo
from bot.engine.named_lay import as_lay
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.parsing.cards import read_card, read_parts
from bot.tables.requests.matching import matching
from bot.text import choices
from bot.text.language import spoken
from bot.views.panel import Ask, CardPanel, Meaning, Request, Step, Verb


def require_drawn(view: CardPanel) -> None:
    if view.own.stage is not Stage.PLAY:
        raise Refusal(Reason.DRAW_FIRST if view.own.stage is Stage.DRAW else Reason.CHOOSE_FIRST)


def is_hinted(view: CardPanel, card: Card, kind: type[Discard | Save] = Discard) -> bool:
    """Whether a hint would say to part with the card in this way, so that it is no slip."""
    if not view.table.hints:
        return False
    move = one_tap_advice(view.own).move
    return isinstance(move, kind) and move.card == card


def _draw(view: CardPanel, request: Request) -> Meaning:
    own, source = view.own, request.choice
    from_the_deck = source == Source.DECK and not request.cards and not request.number
    if from_the_deck or own.stage is not Stage.DRAW:  # the engine refuses a draw that is not due
        return (Draw(),)
    if request.number:
        return (Draw(Source.DISCARD, request.number - 1),)
    # The deck is the default source, so a card that is named with it may be anywhere.
    takes = planning.takes(own)
    if source != Source.DECK:
        kind = Draw if source == Source.DISCARD else TakeSaved
        takes = {move: card for move, card in takes.items() if isinstance(move, kind)}
    if request.cards:
        card = read_card(request.cards, own.highest, tuple(takes.values()), language=spoken())
        if not (takes := {move: each for move, each in takes.items() if each == card}):
            raise Refusal(Reason.NOT_ON_OFFER, card=card)
    if len(takes) > 1:
        return Step(Ask.WHICH_TAKE)
    if not takes and source != Source.DISCARD:
        raise Refusal(Reason.NOTHING_SAVED)
    return tuple(takes) or (Draw(Source.DISCARD),)


def _lay(view: CardPanel, request: Request) -> Meaning:
    require_drawn(view)
    own = view.own
    if own.me.groups:
        raise Refusal(Reason.ALREADY_LAID)
    goals = [goal for goal in planning.hardest_first(own) if request.number in (0, goal.number)]
    if not goals:
        raise Refusal(Reason.NOT_YOUR_PHASE, number=request.number)
    if request.cards:
        parts = read_parts(request.cards, own.highest, own.hand, language=spoken())
        cards = tuple(card for part in parts for card in part)
        require_held(own.hand, cards)
        return (as_lay(parts, goals, own.highest),)
    ways = [way for way in planning.lays(own) if way.goal in goals]
    if not ways:
        goal = planning.nearest(own.hand, goals, own.highest)
        attempt = closest(own.hand, goal.phase, own.highest)
        raise Refusal(Reason.PHASE_NOT_HELD, phase=goal.phase, attempt=attempt)
    return (ways[0].move,) if ways[0].goal == ways[-1].goal else Step(Ask.WHICH_LAY)


def _hit(view: CardPanel, request: Request) -> Meaning:
    require_drawn(view)
    own = view.own
    if not own.board.rules.hitting:
        raise Refusal(Reason.NO_HITTING)
    if not own.me.groups:
        raise Refusal(Reason.LAY_FIRST)
    if len(own.hand) == own.board.rules.kept_to_discard:
        raise Refusal(Reason.KEEP_A_DISCARD)
    if not request.cards:
        return _hit_everything(view, request.choice)

    card = held_card(view, request)
    hits = planning.hits_with(own, card)
    if not hits:
        raise Refusal(Reason.FITS_NOWHERE, card=card)
    if request.choice:
        named = _named_places(view, request.choice)
        hits = [hit for hit in hits if (hit.onto, hit.end) in named]
        if not hits:
            raise Refusal(Reason.DOES_NOT_FIT, card=card)
    best, *others = planning.distinct(own, hits)
    if not others or len(own.hand) == 1:
        return (best,)
    among = tuple(sorted({hit.onto for hit in hits})) if request.choice else ()
    return Step(Ask.WHERE, card, among=among)


def _hit_everything(view: CardPanel, onto: str) -> Meaning:
    own = view.own
    hits = planning.all_hits(own)
    if onto:
        named = sorted({number for number, _ in _named_places(view, onto)})
        groups = tuple(own.board.groups[number] for number in named)
        plan = planning.plan_hits(own, own.hand, groups)
        hits = tuple(Hit(hit.card, named[hit.onto], hit.end) for hit in plan)
    if not hits:
        raise Refusal(Reason.NOTHING_FITS)
    return hits


def _discard(view: CardPanel, request: Request) -> Meaning:
    require_drawn(view)
    own, card = view.own, held_card(view, request)
    if request.verb is Verb.PICK and view.regret(card) and not is_hinted(view, card):
        return Step(Ask.REALLY_DISCARD, card)
    offered = planning.discards(own, card)
    targets = (
        _named_targets(view, request.choice) if request.choice else [m.target for m in offered]
    )
    if not request.choice and len(own.opponents) == 1:
        targets = targets[:1]
    piles = [request.number - 1] if request.number else [move.pile for move in offered]
    fitting = [n for n, move in enumerate(offered) if move.target in targets and move.pile in piles]
    if not fitting:
        return (Discard(card, targets[0], piles[0]),)  # for the engine to say why not
    if len(own.hand) == 1 or len(fitting) == 1 == len(set(targets)):
        return (offered[fitting[0]],)
    return Step(Ask.WHOM, card, among=tuple(fitting))


def _go_out(view: CardPanel, request: Request) -> Meaning:
    require_drawn(view)
    if moves := planning.going_out(view.own):
        return moves
    raise Refusal(Reason.CANNOT_GO_OUT)


def _undo(view: CardPanel, request: Request) -> Meaning:
    if view.own.offered(Undo):
        return (Undo(),) * view.undo_size
    raise Refusal(Reason.NOTHING_TO_UNDO)


def _named_targets(view: CardPanel, typed: str) -> list[int | None]:
    targets = matching(choices.name_in(typed), choices.target_spellings(view.table))
    if not targets:
        raise Refusal(Unreadable.PLAYER, typed=typed)
    return targets


def held_card(view: CardPanel, request: Request) -> Card:
    """Return the card in the hand that the request names. A number alone must name just one."""
    try:
        card = read_card(request.cards, view.own.highest, view.own.hand, language=spoken())
    except Refusal as refusal:
        number = str(refusal.facts.get("typed"))
        if refusal.reason is not Unreadable.HALF_A_CARD or not number.isdigit():
            raise
        if held := frozenset(card for card in view.own.hand if card.number == int(number)):
            if len(held) > 1:
                raise Refusal(Reason.WHICH_COLOR, cards=held) from None
            raise Refusal(Unreadable.ONE_CARD) from None
        raise Refusal(Reason.NUMBER_NOT_IN_HAND, number=int(number)) from None
    require_held(view.own.hand, (card,))
    return card


def _named_places(view: CardPanel, typed: str) -> list[choices.Place]:
    places = matching(typed, choices.place_spellings(view.table, view.own.seat))
    if not places:
        raise Refusal(Unreadable.PLACE, typed=typed)
    return places


VERBS: dict[Verb, Callable[[CardPanel, Request], Meaning]] = {
    Verb.DRAW: _draw,
    Verb.LAY: _lay,
    Verb.HIT: _hit,
    Verb.DISCARD: _discard,
    Verb.PICK: _discard,
    Verb.GO_OUT: _go_out,
    Verb.UNDO: _undo,
}
