"""What has happened in a card game, a sentence for each turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from types import UnionType
from typing import NamedTuple

from bot.engine.cards import SKIP
from bot.engine.events import (
    Chose,
    Dealt,
    Discarded,
    Drew,
    DrewTwo,
    EndOfTurn,
    Event,
    HitCard,
    LaidPhase,
    LostTurn,
    Reshuffled,
    Saved,
    Swapped,
    Took,
    TookSaved,
)
from bot.model.people import A_COMPUTER, Name
from bot.text import moments, names, news, words
from bot.text.formats import listed
from bot.text.groups import laid_groups
from bot.text.language import Agreeing, Message, _, pgettext
from bot.text.lines import Line, Worth, rated
from bot.text.words import CardInSentence
from bot.views.credits import Credit
from bot.views.table import AnyTable, CardTable

# What someone did. Each is a whole predicate, and a turn's are listed after its player's name.
# Translators: follows a player's name, in a list: "Ann drew, laid four 6s and discarded red 7."
_FIRST_DEAL = Agreeing("drew the highest card, dealt and turned up {cards}")
_DEALT = Agreeing("dealt and turned up {cards}")
_RESHUFFLED = Agreeing("shuffled the discards")
_DREW = Agreeing("drew")
_TOOK = Agreeing("took {card}")
_LAID = Agreeing("laid {groups}")
_HIT = Agreeing("hit {cards}")
_SKIPPED = Agreeing("skipped {name}")
_SKIPPED_YOU = Agreeing("skipped **you**")
_PLAYED_ON = Agreeing("played {card} on {name}")
_PLAYED_ON_YOU = Agreeing("played {card} on **you**")
_DISCARDED = Agreeing("discarded {card}")
_LOST_TURN = Agreeing("lost a turn to a Skip")
_CHOSE = Agreeing("chose phase {number}")
_DREW_TWIST = Agreeing("drew a Twist card: {phase}")
_SAVED = Agreeing("saved a card")
_TOOK_SAVED = Agreeing("took a saved card")
_SWAPPED = Agreeing("swapped {card} for a Wild")
_DREW_TWO = Agreeing("took two extra cards")

TOOK_TWO = Message("**You** took two extra cards.")
_TIE_BREAK = Message("**Tie-break!** {names} replay the last phase. The first out wins.")
_TIE_BREAK_AT_ONCE = Message(
    "**Tie-break!** {names} replay the last phase. Going out in the fewest turns wins."
)

_LATEST_TURNS = 4
_NOT_A_MOVE = Dealt | LostTurn | DrewTwo  # these happen to a seat, and nobody makes them
_LAST_MOVE = EndOfTurn | Chose  # of a turn
_ENDS_A_TURN = _NOT_A_MOVE | _LAST_MOVE


class _Part(NamedTuple):
    """A turn or, if it changed hands halfway, what one person or computer did of it."""

    events: list[Event]
    credit: Credit | None

    @property
    def seat(self) -> int:
        return self.events[0].seat


_Turn = list[_Part]


def latest(table: CardTable, turns: int) -> list[str]:
    """Return the last few turns, as the channel is told of them."""
    return [_tell_turn(table, turn, None) for turn in _turns(table)[-turns:]]


def since_last_turn(table: CardTable, viewer: int, player: int) -> list[Line]:
    """Return the turns since this seat's last, and that one too if it was played for the player.

    The table's picture shows what came of the earlier turns, so those are told only if they
    touched this seat, or took or laid cards.
    """
    so_far = _turns(table)
    ends = [n for n, t in enumerate(so_far) if _ends_with(t, EndOfTurn) and t[0].seat == viewer]
    # The seat's own turn is under way, and the panel shows it already.
    turns = [
        turn
        for turn in so_far[ends[-1] + 1 if ends else 0 :]
        if turn[0].seat != viewer or _ends_with(turn, _ENDS_A_TURN)
    ]
    if ends:
        own = so_far[ends[-1]]
        by_others = _by_others(own, player)
        # With nothing new yet, the player's own discard confirms the tap.
        if by_others or not turns:
            turns.insert(0, by_others or own[-1:])

    def tell(turn: _Turn) -> str:
        if turn[0].seat != viewer:
            return _tell_turn(table, turn, viewer)
        return " ".join(_tell_at_own_seat(table, part, player) for part in turn)

    def worth(turn: _Turn) -> Worth:
        events = [event for part in turn for event in part.events]
        is_own = turn[0].seat == viewer
        if _strikes(viewer, events) or (is_own and _by_others(turn, player)):
            return Worth.PERSONAL
        if turn is turns[-1]:
            return Worth.LATEST
        if is_own:
            return Worth.NEWS
        return Worth.NEWS if any(isinstance(e, Took | LaidPhase) for e in events) else Worth.DETAIL

    lines = [Line(tell(turn), worth(turn)) for turn in turns]
    earlier, recent = lines[:-_LATEST_TURNS], lines[-_LATEST_TURNS:]
    return [line for line in earlier if line.worth > Worth.DETAIL] + recent


def own_last_turn(
    table: CardTable, viewer: int, player: int, only_by_others: bool = False
) -> list[str]:
    """Return what others did in the seat's last turn or, if nothing, how the player ended it."""
    own = [
        turn for turn in _turns(table) if turn[0].seat == viewer and _ends_with(turn, _LAST_MOVE)
    ]
    parts = _by_others(own[-1], player) if own else []
    if own and not parts and not only_by_others:
        parts = own[-1][-1:]
    return [" ".join(_tell_at_own_seat(table, part, player) for part in parts)] if parts else []


def credit_for(table: CardTable, index: int) -> Credit | None:
    """Return the credit for the move that made this one of the round's events."""
    board = table.board
    return table.credits.at(board.events[index].seat, board.round, board.index_as_played(index))


def highlight(table: AnyTable, viewer: int | None) -> list[str]:
    """Return the one highlighted line, if there is anything to remark on."""
    line = moments.highlight(table, viewer)
    return [line] if line else []


def in_your_place(credit: Credit, tell: Callable[[Name], str]) -> str:
    """Return a sentence about moves made at the reader's seat, which `tell` builds for a name."""
    if not credit.is_seated:  # it was not the reader's seat then
        return tell(credit.name)
    told = tell(name_at_own_seat(credit))
    return pgettext("a move made in your place", "For you, {sentence}", sentence=told)


def state_of_play(table: AnyTable, viewer: int | None) -> list[Line]:
    """Return what everyone should know: a last round, a tie-break, and who has come or gone."""
    board, lines = table.board, []
    if board.last_round:
        lines.append(_("🏁 **Last round.** The game ends with it."))
    if board.tie_break:
        tied = (names.bold(table.names[n]) for n, seat in enumerate(board.seats) if seat.playing)
        rule = _TIE_BREAK_AT_ONCE if board.rules.at_once else _TIE_BREAK
        lines.append(rule(names=listed(tied)))
    return rated(Worth.ESSENTIAL, lines) + rated(Worth.NEWS, news.lines(table, viewer))


def _by_others(turn: _Turn, player: int) -> _Turn:
    """Return the parts of the turn that someone other than this player made."""
    return [part for part in turn if part.credit and not part.credit.is_by(player)]


def _strikes(seat: int, events: Sequence[Event]) -> bool:
    """Whether one of these events is a Skip or a Draw Two that names the seat."""
    return any(isinstance(event, Discarded) and event.target == seat for event in events)


def name_at_own_seat(credit: Credit) -> Name:
    """Return what to call someone who moved at the reader's seat: a partner, or "A computer"."""
    return A_COMPUTER if credit.stint.is_stand_in else credit.name


def _tell_own_turn(table: CardTable, turn: Sequence[Event]) -> str:
    """Tell a player how their own turn ended."""
    match turn[-1]:
        case Dealt() if table.board.round == 1:
            return _(
                "**You** drew the highest card, dealt and turned up {cards}.",
                cards=_turned_up(turn),
            )
        case Dealt():
            return _("**You** dealt and turned up {cards}.", cards=_turned_up(turn))
        case Discarded(card=card, target=int(target)) if card == SKIP:
            return _("**You** skipped {name}.", name=names.bold(table.names[target]))
        case Discarded(card=card, target=int(target)):
            name = names.bold(table.names[target])
            return _("**You** played {card} on {name}.", card=CardInSentence(card), name=name)
        case Discarded(card=card):
            return _("**You** discarded {card}.", card=CardInSentence(card))
        case Chose(goal=goal) if goal.number:
            return _("**You** chose phase {number}.", number=goal.number)
        case Chose(goal=goal):
            # Translators: {phase} is "2 sets of 3".
            return _("**You** drew a Twist card: {phase}.", phase=words.phase(goal.phase))

        case LostTurn():
            return _("**You** lost a turn to a Skip.")
        case DrewTwo():
            return TOOK_TWO()
    return _("**You** saved a card.")


def _tell_at_own_seat(table: CardTable, part: _Part, player: int) -> str:
    if part.credit and not part.credit.is_by(player):
        return in_your_place(part.credit, partial(sentence, table, part.events, part.seat))
    return _tell_own_turn(table, part.events)


def _tell_turn(table: CardTable, turn: _Turn, viewer: int | None) -> str:
    """Tell a turn in one sentence for each name. Partners go by the name of their team."""
    by_name = groupby(turn, lambda part: table.mover(part.credit, part.seat))
    return " ".join(
        sentence(table, [event for part in parts for event in part.events], viewer, name)
        for name, parts in by_name
    )


def sentence(table: CardTable, events: Sequence[Event], viewer: int | None, mover: Name) -> str:
    """Tell these events of one seat's in one sentence."""
    deeds = (deed(names.people(mover), **facts) for deed, facts in _deeds(table, events, viewer))
    return pgettext("a turn", "{name} {deeds}.", name=names.bold(mover), deeds=listed(deeds))


def _deeds(
    table: CardTable, turn: Sequence[Event], viewer: int | None
) -> Iterator[tuple[Agreeing, dict[str, object]]]:
    """Yield the predicate for each event, with the facts for its placeholders."""
    hits = [event for event in turn if isinstance(event, HitCard)]
    for event in turn:
        match event:
            case Dealt(pile=0):
                deal = _FIRST_DEAL if table.board.round == 1 else _DEALT
                yield deal, {"cards": _turned_up(turn)}
            case Reshuffled():
                yield _RESHUFFLED, {}
            case Drew():
                yield _DREW, {}
            case Took(card=card):
                yield _TOOK, {"card": CardInSentence(card)}
            case LaidPhase(groups=groups):
                yield _LAID, {"groups": laid_groups(groups)}
            case HitCard(card=card) if len(hits) == 1:
                yield _HIT, {"cards": f"{CardInSentence(card)}"}
            case HitCard() if event is hits[0]:
                yield _HIT, {"cards": words.card_count(len(hits))}
            case Discarded(card=card, target=int(target)):
                on_you, on_them = (
                    (_SKIPPED_YOU, _SKIPPED) if card == SKIP else (_PLAYED_ON_YOU, _PLAYED_ON)
                )
                facts = {"card": CardInSentence(card), "name": names.bold(table.names[target])}
                yield on_you if target == viewer else on_them, facts
            case Discarded(card=card):
                yield _DISCARDED, {"card": CardInSentence(card)}
            case LostTurn():
                yield _LOST_TURN, {}
            case Chose(goal=goal) if goal.number:
                yield _CHOSE, {"number": goal.number}
            case Chose(goal=goal):
                yield _DREW_TWIST, {"phase": words.phase(goal.phase)}
            case Saved():
                yield _SAVED, {}
            case TookSaved():
                yield _TOOK_SAVED, {}
            case Swapped(card=card):
                yield _SWAPPED, {"card": CardInSentence(card)}
            case DrewTwo():
                yield _DREW_TWO, {}


def _turned_up(deal: Sequence[Event]) -> str:
    """Return the cards that were turned up at a deal."""
    return listed(f"{CardInSentence(each.turned_up)}" for each in deal if isinstance(each, Dealt))


def _turns(table: CardTable) -> list[_Turn]:
    """Split the round's events into turns. The deal counts as one, however many piles it starts."""
    turns: list[_Turn] = []
    for index, event in enumerate(table.board.events):
        credit = None if isinstance(event, _NOT_A_MOVE) else credit_for(table, index)
        is_a_further_pile = isinstance(event, Dealt) and event.pile
        if not turns or (_ends_with(turns[-1], _ENDS_A_TURN) and not is_a_further_pile):
            turns.append([_Part([], credit)])
        elif credit != turns[-1][-1].credit:
            turns[-1].append(_Part([], credit))
        turns[-1][-1].events.append(event)
    return turns


def _ends_with(turn: _Turn, kinds: UnionType) -> bool:
    """Whether the turn's latest event is of one of these kinds."""
    return isinstance(turn[-1].events[-1], kinds)
