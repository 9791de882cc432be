"""The moments of a round that are worth a remark, worked out from what everyone has seen.

In a game that is played all at once, a lap's events count as simultaneous, and stay news until the
next lap ends. No moment depends on who has finished the open lap, so that a panel's line does not
change as the others finish.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from bot.engine import course
from bot.engine.dice.turn import Turn
from bot.engine.dice.view import DiceBoard
from bot.engine.events import (
    Discarded,
    Drew,
    EndOfTurn,
    Event,
    LaidPhase,
    LostTurn,
    Took,
    TookSaved,
)
from bot.engine.results import SeatResult
from bot.engine.rules import Advancing
from bot.engine.tally import skips, turn_of_lay, turns_ended
from bot.engine.view import CardBoard
from bot.views.table import AnyTable

_HARD_WON_TRIES = 3  # from this try a phase is made "at last", and its player gets a kind word
_LONG_STUCK_TRIES = 5  # from this try the whole table is told, and even a computer is cheered
_PICKED_ON_SKIPS = 3  # from this many on one seat in a round, the whole table is told
_DRY_SPELL_ROUNDS = 3  # in a row without a lay, and not all spent on one phase


class Kind(Enum):
    """The kinds of moment, in the order in which they claim the line. See `_rank`."""

    LAST_PHASE_DOWN = auto()
    AT_LAST = auto()
    DRY_SPELL_OVER = auto()
    PAYBACK = auto()
    SKIPPED_AGAIN = auto()
    SKIPPED = auto()
    ONE_CARD = auto()
    OFF_THE_DEAL = auto()
    MERCY = auto()
    CAN_WIN = auto()
    SEVERAL_CAN_WIN = auto()
    LEADS_INTO_LAST_ROUND = auto()
    NEW_LEADER = auto()
    OUT_IN_ONE_TURN = auto()
    STUCK = auto()
    IN_A_DRY_SPELL = auto()


class Moment(Struct, frozen=True):
    kind: Kind
    seat: int  # whom it is about
    by: int | None = None  # who did it to them
    phase: int | None = None
    count: int = 0  # the figure that it tells of: tries, rounds, Skips, contenders or points


def moment_to_tell(table: AnyTable, viewer: int | None) -> Moment | None:
    """Return the one thing to remark on now, to this seat or, with None, to everyone.

    What has just happened comes first. Otherwise the round's talking points are told one to a
    turn. Another seat's lay off the deal is common, so it is told only if there is nothing else.
    Nobody is cheered or blamed for what a stand-in or an earlier holder of their seat did.
    """
    if table.outcome:
        return None
    board = table.board
    if isinstance(board, CardBoard):
        recent = [*_recent_skips(table, board, viewer), *_recent_lays(table, board, viewer)]
        recent += _seats_with_one_card(board, viewer)
        turns_played = _turns_played(board, viewer)
    else:
        assert isinstance(board, DiceBoard)
        recent, turns_played = list(_recent_dice_phases(table, board, viewer)), 0
    recent.sort(key=lambda moment: _rank(moment, viewer))
    urgent = [each for each in recent if each.kind is not Kind.OFF_THE_DEAL or each.seat == viewer]
    topics = sorted(_talking_points(table, viewer), key=lambda moment: _rank(moment, viewer))
    if turns_played:  # how the previous round ended is old news after one turn
        topics = [each for each in topics if each.kind is not Kind.OUT_IN_ONE_TURN]
    return next(iter(urgent or topics[turns_played:] or recent), None)


def _rank(moment: Moment, viewer: int | None) -> tuple[bool, int]:
    """Return a sort key that puts first what is about the viewer."""
    return moment.seat != viewer, moment.kind.value


def _turns_played(board: CardBoard, viewer: int | None) -> int:
    """Return the viewer's turns in this round or, for an onlooker, the whole table's circuits."""
    if viewer is not None and board.seats[viewer].playing:
        return turns_ended(board.events, viewer)
    return sum(turns_ended(board.events, seat) for seat in board.playing) // len(board.playing)


def _began_a_turn(events: Sequence[Event], seat: int) -> bool:
    """Whether the seat draws in these events or, where it draws no more, ends a turn."""
    signs = Drew | Took | TookSaved | EndOfTurn
    return any(isinstance(event, signs) and event.seat == seat for event in events)


def _after_the_turn(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Return the events that follow the first end of a turn."""
    ends = (index for index, event in enumerate(events) if isinstance(event, EndOfTurn))
    return events[next(ends, len(events)) + 1 :]


def _is_holders_own(table: AnyTable, board: CardBoard, index: int) -> bool:
    """Whether the event was the doing of whoever holds its seat now."""
    seat = board.events[index].seat
    return table.credits.is_holders_own(seat, board.round, board.index_as_played(index))


def _is_skip_news(board: CardBoard, index: int, victim: int, viewer: int | None) -> bool:
    """Whether a Skip is news: to its victim until they play, and to others for one circuit."""
    skip, since = board.events[index], board.events[board.at_the_time_of(index).stop :]
    if victim == viewer:
        return not _began_a_turn(since, victim)
    return board.laps_since(index) <= 1 and not _began_a_turn(since, skip.seat)


def _is_lay_news(board: CardBoard, index: int, viewer: int | None) -> bool:
    """Whether a lay is news, as it is for one circuit.

    The viewer's own stops being news when their turn comes round. In a game played all at once,
    that may be the instant that they finish, so there it lasts until they draw.
    """
    seat = board.events[index].seat
    if board.rules.at_once:
        since = board.events[board.at_the_time_of(index).stop :]
        return board.laps_since(index) <= 1 and not _began_a_turn(since, seat)
    since = _after_the_turn(board.events[index:])
    has_come_round = bool(since) and seat == viewer and seat in board.seats_to_play
    return not (has_come_round or _began_a_turn(since, seat) or LostTurn(seat) in since)


def _recent_skips(table: AnyTable, board: CardBoard, viewer: int | None) -> Iterator[Moment]:
    """Yield the Skips that are still news, latest first. An ordinary one is for its victim only."""
    for index, event in reversed(list(enumerate(board.events))):
        if not isinstance(event, Discarded) or event.target is None or not skips([event]):
            continue
        victim = event.target
        is_news = _is_skip_news(board, index, victim, viewer)
        if not is_news or not _is_holders_own(table, board, index):
            continue
        then = board.at_the_time_of(index)
        earlier = skips(board.events[: then.start])
        times = sum(skip.target == victim for skip in skips(board.events[: then.stop]))
        if any((skip.seat, skip.target) == (victim, event.seat) for skip in earlier):
            yield Moment(Kind.PAYBACK, victim, event.seat)
        elif times >= (2 if victim == viewer else _PICKED_ON_SKIPS):
            yield Moment(Kind.SKIPPED_AGAIN, victim, event.seat, count=times)
        elif victim == viewer:
            yield Moment(Kind.SKIPPED, victim, event.seat)


def _recent_lays(table: AnyTable, board: CardBoard, viewer: int | None) -> Iterator[Moment]:
    """Yield what stands out about the lays that are still news, latest first.

    Only the round's first is remarked on for being off the deal, except to the seat that made it.
    """
    lays = [(n, event.seat) for n, event in enumerate(board.events) if isinstance(event, LaidPhase)]
    for index, seat in reversed(lays):
        if not _is_lay_news(board, index, viewer) or not _is_holders_own(table, board, index):
            continue
        phase = board.seats[seat].goals[0].number
        if seat in _on_the_last_phase(table):
            yield Moment(Kind.LAST_PHASE_DOWN, seat)
        if not board.tie_break:
            yield from _hard_won_lay(table, seat, phase, course.rounds_of(board.results, seat))
        is_first = board.at_the_time_of(index).start <= lays[0][0]
        if turn_of_lay(board.events, seat) == 1 and (is_first or seat == viewer):
            yield Moment(Kind.OFF_THE_DEAL, seat)


def _is_roll_news(board: DiceBoard, turn: Turn, viewer: int | None) -> bool:
    """Whether a turn of Dice is news, as it is until its seat is seen to roll in the next round."""
    seat = turn.result.seat
    if board.round != turn.round + 1:
        return board.round == turn.round
    if board.rules.at_once:
        return seat != viewer or not board.rolls
    return (board.roller, board.rolls) <= (seat, 0)


def _recent_dice_phases(table: AnyTable, board: DiceBoard, viewer: int | None) -> Iterator[Moment]:
    """Yield what stands out about the phases made in the latest circuit of Dice, latest first."""
    for turn in reversed(board.turns):
        seat, phase = turn.result.seat, turn.result.phase
        if not turn.result.laid or not _is_roll_news(board, turn, viewer):
            continue
        if not table.credits.is_holders_own(seat, turn.round):
            continue
        if phase == len(board.rules.phases):
            yield Moment(Kind.LAST_PHASE_DOWN, seat)
        earlier = [result for result in board.results if result.number < turn.round]
        yield from _hard_won_lay(table, seat, phase, course.rounds_of(earlier, seat))


def _hard_won_lay(
    table: AnyTable, seat: int, phase: int, earlier: list[SeatResult]
) -> Iterator[Moment]:
    """Yield a moment for a lay if the seat's `earlier` rounds were a long wait for it."""
    if table.names[seat].computer and course.dry_spell(earlier) + 1 < _LONG_STUCK_TRIES:
        return
    if (tries := course.try_number(table.board.rules, earlier, phase)) >= _HARD_WON_TRIES:
        yield Moment(Kind.AT_LAST, seat, phase=phase, count=tries)
    elif (rounds := course.dry_spell(earlier)) >= _DRY_SPELL_ROUNDS:
        yield Moment(Kind.DRY_SPELL_OVER, seat, count=rounds)


def _seats_with_one_card(board: CardBoard, viewer: int | None) -> Iterator[Moment]:
    """Yield the other seats that hold one card, the next to play first. In a lap, in seat order."""
    count, soonest = len(board.seats), 0 if board.rules.at_once else board.seats_to_play[0]
    for seat in ((soonest + step) % count for step in range(count)):
        if board.seats[seat].cards == 1 and seat != viewer:
            yield Moment(Kind.ONE_CARD, seat)


def _talking_points(table: AnyTable, viewer: int | None) -> Iterator[Moment]:
    """Yield what the rounds before this one have left to talk about."""
    if table.board.results and not table.board.tie_break:
        yield from _near_the_finish(table)
        yield from _new_leader(table)
        yield from _from_the_previous_round(table)
        yield from _stuck_seats(table, viewer)


def _on_the_last_phase(table: AnyTable) -> list[int]:
    """Return the seats that would end a card game by laying."""
    board, rules = table.board, table.board.rules
    if rules.dice or rules.advancing is not Advancing.WHEN_LAID or board.tie_break:
        return []
    last = len(rules.track or rules.phases) - 1
    return [n for n, seat in enumerate(board.seats) if seat.playing and seat.completed == last]


def _near_the_finish(table: AnyTable) -> Iterator[Moment]:
    """Yield who can win in this round, or who leads into the last of a game on points."""
    board, contenders = table.board, _on_the_last_phase(table)
    if any(_has_laid_or_rolled(table, seat) for seat in contenders):
        return
    if len(contenders) > 1:
        yield Moment(Kind.SEVERAL_CAN_WIN, contenders[0], count=len(contenders))
    elif contenders:
        yield Moment(Kind.CAN_WIN, contenders[0])
    elif board.rules.advancing is Advancing.ALWAYS and (
        board.last_round or board.round == course.fixed_rounds(board.rules)
    ):
        first, second = table.standings[:2]
        if lead := board.seats[second].score - board.seats[first].score:
            yield Moment(Kind.LEADS_INTO_LAST_ROUND, first, count=lead)


def _new_leader(table: AnyTable) -> Iterator[Moment]:
    """Yield the seat that the latest round put alone in front, while it is still there."""
    places = course.places_by_round(table.board.rules, table.board.results)
    if len(places) < 2 or len(table.leaders) > 1:
        return
    [leader] = table.leaders
    before, after = ([seat for seat in each if each[seat] == 1] for each in places[-2:])
    if after == [leader] and leader not in before:
        yield Moment(Kind.NEW_LEADER, leader)


def _from_the_previous_round(table: AnyTable) -> Iterator[Moment]:
    *earlier, result = table.board.results
    for own in result.seats:
        if course.had_mercy(table.board.rules, own):
            yield Moment(Kind.MERCY, own.seat, phase=own.phase)
        is_own_work = table.credits.is_holders_own(own.seat, result.number)
        if course.out_in_one_turn(result, own) and is_own_work:
            # That lay ended the round, so the table has had no chance to cheer it yet.
            cheer = _hard_won_lay(table, own.seat, own.phase, course.rounds_of(earlier, own.seat))
            yield next(cheer, Moment(Kind.OUT_IN_ONE_TURN, own.seat))


def _stuck_seats(table: AnyTable, viewer: int | None) -> Iterator[Moment]:
    board = table.board
    for number, seat in enumerate(board.seats):
        if not seat.playing or _has_laid_or_rolled(table, number):
            continue
        earlier = course.rounds_of(board.results, number)
        tries = course.try_number(board.rules, earlier, seat.goal.number) if seat.goal else 1
        wins_sympathy = tries >= _LONG_STUCK_TRIES and not table.names[number].computer
        if seat.goal and (tries >= _HARD_WON_TRIES if number == viewer else wins_sympathy):
            yield Moment(Kind.STUCK, number, phase=seat.goal.number, count=tries)
        elif number == viewer and course.dry_spell(earlier) >= _DRY_SPELL_ROUNDS:
            yield Moment(Kind.IN_A_DRY_SPELL, number)


def _has_laid_or_rolled(table: AnyTable, seat: int) -> bool:
    """Whether the seat has laid in this round or, in Dice, is seen to have had its turn."""
    board = table.board
    if isinstance(board, DiceBoard):
        return any((turn.round, turn.result.seat) == (board.round, seat) for turn in board.turns)
    return isinstance(board, CardBoard) and seat in board.owners
