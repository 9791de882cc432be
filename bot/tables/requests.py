"""From what a player asked for to the moves that it means, or the question that it leaves."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.engine import notation, options
from bot.engine.cards import SKIP, Card
from bot.engine.moves import Discard, Draw, Hit, Lay, Move, Source, Undo
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.engine.shedding import best_hits
from bot.engine.turn import require_held
from bot.text import choices
from bot.views.panel import Ask, PanelView, Request, Step, Verb
from bot.views.reasons import TableReason

Meaning = tuple[Move, ...] | Step
T = TypeVar("T")


def interpret(view: PanelView, request: Request) -> Meaning:
    """The engine has the last word on the moves; the checks here choose the clearest refusal."""
    if view.table.timing.pause:
        raise Refusal(TableReason.PAUSED)
    if not view.own.my_turn:
        raise Refusal(Reason.SITTING_OUT if view.sits_out else Reason.NOT_YOUR_TURN)
    if request.verb not in (Verb.DRAW, Verb.HINT, Verb.UNDO) and view.own.drawn is None:
        raise Refusal(Reason.DRAW_FIRST)
    match request.verb:
        case Verb.DRAW:
            return (Draw(Source(request.choice or Source.DECK)),)
        case Verb.LAY:
            return _lay(view, request)
        case Verb.HIT:
            return _hit(view, request)
        case Verb.DISCARD | Verb.PICK:
            return _discard(view, request)
        case Verb.UNDO:
            if options.undoable(view.own):
                return (Undo(),)
            raise Refusal(Reason.NOTHING_TO_UNDO)
        case Verb.HINT:
            if view.table.hints:
                return Step(Ask.HINT)
            raise Refusal(TableReason.HINTS_OFF)
        case Verb.GO_OUT:
            if moves := options.going_out(view.own):
                return moves
            raise Refusal(Reason.CANNOT_GO_OUT)


def _lay(view: PanelView, request: Request) -> Meaning:
    own = view.own
    if own.me.groups:
        raise Refusal(Reason.ALREADY_LAID)
    if request.cards:
        parts = notation.read_parts(request.cards, own.highest, own.hand)
        require_held(own.hand, tuple(card for part in parts for card in part))
        return (Lay(notation.as_groups(parts, own.me.phase, own.highest)),)
    if ways := options.lays(own):
        return (Lay(ways[0].groups),)
    raise Refusal(Reason.PHASE_NOT_HELD, phase=own.me.phase, attempt=options.attempt(own))


def _hit(view: PanelView, request: Request) -> Meaning:
    own = view.own
    if not own.me.groups:
        raise Refusal(Reason.LAY_FIRST)
    if not request.cards:
        return _hit_everything(view, request.choice)

    card = _held_card(view, request)
    hits = options.hits_with(own, card)
    if not hits:
        raise Refusal(Reason.FITS_NOWHERE, card=card)
    if request.choice:
        named = _named_places(view, request.choice)
        hits = [hit for hit in hits if (hit.onto, hit.end) in named]
        if not hits:
            raise Refusal(Reason.DOES_NOT_FIT, card=card)
    if len(options.distinct(own, hits)) == 1 or len(own.hand) == 1:
        return (options.distinct(own, hits)[0],)
    among = tuple(sorted({hit.onto for hit in hits})) if request.choice else ()
    return Step(Ask.WHERE, card, among=among)


def _hit_everything(view: PanelView, onto: str) -> Meaning:
    own = view.own
    hits = options.all_hits(own)
    if onto:
        named = sorted({number for number, _ in _named_places(view, onto)})
        groups = tuple(own.table.groups[number] for number in named)
        plan = best_hits(own.hand, groups, own.highest)
        hits = tuple(Hit(hit.card, named[hit.onto], hit.end) for hit in plan)
    if not hits:
        raise Refusal(Reason.NOTHING_FITS)
    return hits


def _discard(view: PanelView, request: Request) -> Meaning:
    own, card = view.own, _held_card(view, request)
    if request.verb is Verb.PICK and options.regret(own, card):
        return Step(Ask.REALLY_DISCARD, card)
    if request.choice:
        targets = _matching(
            choices.without_remark(request.choice), choices.target_spellings(view.table)
        )
        if not targets:
            raise Refusal(Unreadable.PLAYER, typed=request.choice)
        if len(targets) == 1:
            return (Discard(card, targets[0]),)
        if card != SKIP:
            raise Refusal(Reason.ONLY_SKIPS_TARGET)
    elif card != SKIP or len(own.hand) == 1 or not options.skip_targets(own):
        return (Discard(card),)
    elif len(own.opponents) == 1:
        return (Discard(card, own.opponents[0]),)
    return Step(Ask.WHOM, card)


def _held_card(view: PanelView, request: Request) -> Card:
    card = notation.read_card(request.cards, view.own.highest, view.own.hand)
    require_held(view.own.hand, (card,))
    return card


def _named_places(view: PanelView, typed: str) -> list[choices.Place]:
    places = _matching(typed, choices.place_spellings(view.table, view.own.seat))
    if not places:
        raise Refusal(Unreadable.PLACE, typed=typed)
    return places


def _matching(typed: str, spellings: Mapping[T, list[str]]) -> list[T]:
    """What the text spells exactly, or failing that, has the words or word beginnings of."""
    # A code comes first, so that no nickname can make a button mean something else.
    if coded := [thing for thing, (code, *_) in spellings.items() if code == typed]:
        return coded
    wanted = _words(typed)
    known = {thing: [_words(each) for each in names] for thing, names in spellings.items()}
    tests = (
        lambda words: words == wanted,
        lambda words: set(wanted) <= set(words),
        lambda words: all(any(word.startswith(part) for word in words) for part in wanted),
    )
    for test in tests:
        if wanted and (found := [thing for thing, names in known.items() if any(map(test, names))]):
            return found
    return []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,@'’–-]+", text.casefold())
