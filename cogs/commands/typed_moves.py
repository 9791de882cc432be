"""Turning a typed move into a tap, for the buttons that ask which game it is meant for."""

from msgspec.structs import replace

from bot.engine.moves import Choose
from bot.engine.refusal import Reason, Refusal, Unreadable
from bot.parsing.cards import plain_text, read_card, read_parts, write_parts
from bot.parsing.dice import read_dice
from bot.tables.requests import interpret
from bot.tables.requests.matching import matching
from bot.text import choices
from bot.text.language import spoken
from bot.views.panel import CardPanel, DicePanel, Request, Verb
from cogs.screens.panel import move_tap
from cogs.taps.base import Tap


def as_tap(view: CardPanel | DicePanel, request: Request) -> Tap:
    """Return a tap that makes the typed move at this table. Refuse one too long for an id."""
    if isinstance(view, DicePanel):
        request = _with_dice_coded(view, request)
    else:
        request = _with_choice_coded(view, _with_cards_shortened(view, request))
    tap = move_tap(view, request)
    if tap.characters_cut:
        room = len(request.choice or request.cards) - tap.characters_cut
        raise Refusal(Unreadable.TOO_LONG, limit=max(room, 0))
    return tap


def _with_dice_coded(view: DicePanel, request: Request) -> Request:
    faces = view.own.board.faces
    if request.verb is not Verb.ROLL or not (request.cards and faces):
        return Request(request.verb)  # nothing else that can be typed means anything in Dice
    kept = read_dice(request.cards, faces, language=spoken())
    return Request(Verb.ROLL, choice=choices.dice_code(kept))


def _with_cards_shortened(view: CardPanel, request: Request) -> Request:
    """Return the request with its cards in the shortest notation, so that they fit in an id."""
    if request.verb is Verb.ROLL:
        raise Refusal(Reason.NOT_IN_THIS_GAME)
    if not request.cards:
        return request
    own = view.own
    if request.verb is Verb.LAY:
        parts = read_parts(request.cards, own.highest, own.hand, language=spoken())
        return replace(request, cards=write_parts(parts, gap=""))
    # Which card a number alone stands for depends on the move, so that is left for the tap.
    plain = plain_text(request.cards, spoken())
    if plain.isdigit() and len(plain) <= len(str(own.highest)):
        return replace(request, cards=plain)
    return replace(
        request, cards=read_card(request.cards, own.highest, own.hand, language=spoken())
    )


def _with_choice_coded(view: CardPanel, request: Request) -> Request:
    """Put a code in place of words that name just one phase, player or group."""
    codes = []
    if request.verb is Verb.CHOOSE:
        match interpret(view, request):
            case (Choose() as choice,):
                codes = [choices.phase_code(choice.number)]
    elif request.verb is Verb.DISCARD:
        typed = choices.name_in(request.choice)
        seats = matching(typed, choices.target_spellings(view.table))
        codes = [choices.target_code(seat) for seat in seats]
    elif request.verb is Verb.HIT:
        places = matching(request.choice, choices.place_spellings(view.table, view.own.seat))
        codes = [choices.place_code(place) for place in places]
    return replace(request, choice=codes[0]) if len(codes) == 1 else request
