"""What has happened in a card game, a sentence for each turn."""

from collections.abc import Iterator, Sequence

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
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules
from bot.model.people import Name
from bot.text import moments, names, news, scores, words
from bot.text.formats import listed
from bot.text.language import Agreeing, _, pgettext
from bot.text.words import CardInSentence
from bot.views.table import AnyTable, CardTable

# What someone did. Each is a whole predicate, and a turn's are listed after its player's name.
_CUT = Agreeing("drew the highest card, dealt and turned up {cards}")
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

_LATEST_TURNS = 4


def latest(table: CardTable, turns: int) -> list[str]:
    """Return the last few turns, as the channel is told of them."""
    return [_told(table, turn, None) for turn in _turns(table.board.events)[-turns:]]


def since_last_turn(table: CardTable, viewer: int, stand_in: Name | None = None) -> list[str]:
    """Return what the others did after this seat's last turn, and that turn if a stand-in's.

    The table's picture shows what came of the earlier turns, so those are told only if they
    touched this seat, or showed something of a hand.
    """
    events = table.board.events
    ends = [n for n, e in enumerate(events) if isinstance(e, EndOfTurn) and e.seat == viewer]
    since = ends[-1] + 1 if ends else 0
    # The seat's own turn is under way, and the panel shows it already.
    turns = [
        turn
        for turn in _turns(events[since:])
        if turn[0].seat != viewer or isinstance(turn[-1], Dealt | LostTurn | DrewTwo | Chose)
    ]
    # With nothing new yet, the player's own discard confirms the tap.
    if ends and (stand_in or not turns):
        turns.insert(0, _turns(events[:since])[-1])

    def tell(turn: list[Event]) -> str:
        if turn[0].seat != viewer:
            return _told(table, turn, viewer)
        if stand_in and isinstance(turn[-1], EndOfTurn | Chose):
            return for_you(_told(table, turn, viewer, stand_in))
        return _your_own(table, turn)

    earlier, latest = turns[:-_LATEST_TURNS], turns[-_LATEST_TURNS:]
    return [tell(turn) for turn in earlier if _matters_to(viewer, turn)] + list(map(tell, latest))


def highlight(table: AnyTable, viewer: int | None) -> list[str]:
    """Return the one highlighted line, if there is anything to remark on."""
    line = moments.highlight(table, viewer)
    return [line] if line else []


def for_you(sentence: str) -> str:
    """Mark a sentence as being about a move that was made in the reader's place."""
    return pgettext("a move made in your place", "For you, {sentence}", sentence=sentence)


def last_round(table: CardTable, viewer: int, stand_in: Name | None = None) -> list[str]:
    """Return how the last round went for this seat, until it first draws in the new one."""
    board = table.board
    if not board.results or viewer in _have_drawn(table):
        return []
    result = board.results[-1]
    own = next((seat for seat in result.seats if seat.seat == viewer), None)
    if own is None:
        return []
    sentences = [_("**Round {number} is over.**", number=result.number)]
    if result.out != viewer:
        sentences += [_who_went_out(table, result), _your_round(board.rules, own)]
    elif stand_in:
        sentences.append(_("{name} went out for you.", name=names.bold(stand_in)))
    else:
        sentences.append(_("You went out."))
    return [" ".join(sentences)]


def last_round_in_public(table: CardTable) -> list[str]:
    """Return how the last round ended, until every seat has drawn in the new one."""
    board = table.board
    playing = {number for number, seat in enumerate(board.seats) if seat.playing}
    if not board.results or playing <= _have_drawn(table):
        return []
    result = board.results[-1]
    over = _("**Round {number} is over.**", number=result.number)
    return [f"{over} {_who_went_out(table, result)}"]


def state_of_play(table: AnyTable) -> list[str]:
    """Return what everyone should know: a last round, a tie-break, and who has come or gone."""
    board, lines = table.board, []
    if board.last_round:
        lines.append(_("🏁 **Last round.** The game ends with it."))
    if board.tie_break:
        tied = (names.bold(table.names[n]) for n, seat in enumerate(board.seats) if seat.playing)
        lines.append(
            _(
                "**Tie-break!** {names} replay the last phase. The first out wins.",
                names=listed(tied),
            )
        )
    return lines + news.lines(table)


def _have_drawn(table: CardTable) -> set[int]:
    return {each.seat for each in table.board.events if isinstance(each, Drew | Took | TookSaved)}


def _matters_to(viewer: int, turn: Sequence[Event]) -> bool:
    return any(
        event.seat == viewer
        or isinstance(event, Took)
        or (isinstance(event, Discarded) and event.target == viewer)
        for event in turn
    )


def _who_went_out(table: AnyTable, result: RoundResult) -> str:
    return _("Nobody went out.") if result.out is None else scores.went_out(table.names[result.out])


def _your_round(rules: Rules, own: SeatResult) -> str:
    facts = {"number": own.phase, "points": words.points(own.points)}
    if not scores.had_a_phase(rules, own):
        return _("You laid no phase and took {points}.", **facts)
    if own.phase and own.laid:
        return _("You laid phase {number} and took {points}.", **facts)
    if own.phase:
        return _("You missed phase {number} and took {points}.", **facts)
    if own.laid:
        return _("You laid a Twist card and took {points}.", **facts)
    return _("You missed a Twist card and took {points}.", **facts)


def _your_own(table: CardTable, turn: Sequence[Event]) -> str:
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
            return _("**You** drew a Twist card: {phase}.", phase=words.phase(goal.phase))
        case LostTurn():
            return _("**You** lost a turn to a Skip.")
        case DrewTwo():
            return _("**You** took two extra cards.")
    return _("**You** saved a card.")


def _told(
    table: CardTable, turn: Sequence[Event], viewer: int | None, player: Name | None = None
) -> str:
    player = player or table.names[turn[0].seat]
    deeds = (deed(names.people(player), **facts) for deed, facts in _deeds(table, turn, viewer))
    return pgettext("a turn", "{name} {deeds}.", name=names.bold(player), deeds=listed(deeds))


def _deeds(
    table: CardTable, turn: Sequence[Event], viewer: int | None
) -> Iterator[tuple[Agreeing, dict[str, object]]]:
    hits = [event for event in turn if isinstance(event, HitCard)]
    for event in turn:
        match event:
            case Dealt(pile=0):
                yield _CUT if table.board.round == 1 else _DEALT, {"cards": _turned_up(turn)}
            case Reshuffled():
                yield _RESHUFFLED, {}
            case Drew():
                yield _DREW, {}
            case Took(card=card):
                yield _TOOK, {"card": CardInSentence(card)}
            case LaidPhase(groups=groups):
                yield _LAID, {"groups": words.groups(groups)}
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


def _turns(events: Sequence[Event]) -> list[list[Event]]:
    turns: list[list[Event]] = []
    over = True
    for event in events:
        if over and not (isinstance(event, Dealt) and event.pile):
            turns.append([])
        turns[-1].append(event)
        over = isinstance(event, Dealt | EndOfTurn | LostTurn | Chose | DrewTwo)
    return turns
