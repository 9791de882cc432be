"""Playing all at once: what a lap came to, whose cards go where, and who has finished."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from types import UnionType

from bot.engine.cards import SKIP, Card
from bot.engine.events import (
    Discarded,
    DrewTwo,
    EndOfTurn,
    Event,
    HitCard,
    LaidPhase,
    LostTurn,
    Took,
)
from bot.engine.view import CardBoard
from bot.highlights.moments import Kind, moment_to_tell
from bot.model.people import Name
from bot.text import absences, names, new_round, story, timing, venues, words
from bot.text.formats import listed
from bot.text.language import Agreeing, Message, _, ngettext
from bot.text.lines import Line, Worth, rated
from bot.views.panel import CardPanel
from bot.views.table import AnyTable, CardTable

EVERYONES_TURN = Message("Everyone’s turn", "when all play at once")
ALL_AT_THE_SAME_TIME = Message("Everyone plays at the same time.")
TURNED_UP = Message("Turned up", "beside the card that a player may take in the first turn")

_ABOUT_A_LAY = {Kind.LAST_PHASE_DOWN, Kind.AT_LAST, Kind.DRY_SPELL_OVER, Kind.OFF_THE_DEAL}
_TOLD_BY_THE_LAP = {Kind.SKIPPED, Kind.SKIPPED_AGAIN}  # to their victim, in plainer words

_SKIPPED_YOU = Agreeing("{names} skipped **you**.")
# Translators: who laid their phase, and who added cards to groups, in the last turn.
_LAID = Agreeing("{names} laid.")
_HIT = Agreeing("{names} hit.")


def discards_to(name: str) -> str:
    # Translators: a heading in a picture: who is offered the player's discard.
    return _("You discard to {name}", name=name)


def offered_by(name: str) -> str:
    # Translators: beside the card on offer: who discarded it.
    return _("From {name}", name=name)


def on_offer(board: CardBoard, viewer: int) -> Card | None:
    """Return the card that is offered to the viewer, until they draw."""
    return board.tops[0] if viewer in board.seats_to_play and not board.laps[-1] else None


def giver(board: CardBoard, seat: int) -> int | None:
    """Return the seat that discarded this one's offer, or None if it was turned up at the deal."""
    for lap in reversed(board.laps[:-1]):
        seat = board.right_of(seat)
        if _seat_did(lap, seat, EndOfTurn):  # or else it sat out, and its own offer passed on
            return seat
    return None


def receiver(board: CardBoard, viewer: int | None) -> int | None:
    """Return the seat that is offered the viewer's discard, if the viewer is playing in a lap."""
    if viewer is None or not board.rules.at_once or not board.seats[viewer].playing:
        return None
    return board.left_of(viewer)


def offer_in_words(table: CardTable, viewer: int) -> list[str]:
    """Say which card is offered to the viewer, and by whom."""
    if not (offer := on_offer(table.board, viewer)):
        return []
    seat = giver(table.board, viewer)
    source = TURNED_UP() if seat is None else offered_by(names.brief(table.names[seat]))
    return [f"{words.labeled(source, words.card(offer))}."]


def where_the_discard_goes(table: CardTable, viewer: int | None) -> list[str]:
    seat = receiver(table.board, viewer)
    return [] if seat is None else [f"{discards_to(names.brief(table.names[seat]))}."]


def is_skipped(board: CardBoard, seat: int) -> bool:
    """Whether the seat is sitting out the open lap because of a Skip."""
    return board.sits_out_the_lap(seat) and LostTurn(seat) in board.laps[-2]


def people_done(table: AnyTable) -> list[int]:
    """Return the seats whose people have finished their turn. Computers always have."""
    by_people = (seat for seat in table.board.seats_done if not table.names[seat].computer)
    return [seat for seat in by_people if seat not in table.away]


def who_has_finished(table: AnyTable) -> list[str]:
    """Say who has finished. That stays true until the lap closes, so it needs no edit."""
    done = [table.names[seat] for seat in people_done(table)]
    if not done:
        return []
    people, who = sum(map(names.people, done)), listed(map(names.bold, done))
    return [ngettext("✓ {names} has played.", "✓ {names} have played.", people, names=who)]


def latest(table: CardTable) -> list[str]:
    """Return the last lap, as the channel is told of it."""
    lap = _events_since(table.board, len(table.board.laps) - 2)
    strikes = [index for index in lap if _is_a_strike(table.board.events[index])]
    takes = [index for index in lap if isinstance(table.board.events[index], Took)]
    lines = (
        _lays_and_hits(table, lap, None),
        _sentence_for_each(table, strikes, None),
        _sentence_for_each(table, takes, None),
    )
    return [" ".join(line) for line in lines if line]


def news(view: CardPanel) -> list[Line]:
    """Return what stands above the table on a panel."""
    table, seat = view.table, view.own.seat
    state, clock = story.state_of_play(table, seat), timing.countdown(table.timing)
    if view.has_drawn:
        return rated(Worth.ESSENTIAL, [" · ".join([line.text for line in state[-1:]] + clock)])
    last_line = rated(Worth.ESSENTIAL, [" · ".join(venues.links(table) + clock)])
    foot = [*state, *timing.absences(table, seat), *last_line]
    caught_up = rated(Worth.PERSONAL, absences.catch_up(view))
    if caught_up or seat in table.board.seats_done:
        own_turn = rated(Worth.LATEST, _own_last_turn(view))
        is_first_lap = len(table.board.lap_starts) == 1
        return caught_up + own_turn + timing.time_left(table, with_the_plan=is_first_lap) + foot
    head = new_round.previous_round(table, seat, view.player)
    if table.board.round == table.board.first_round and len(table.board.lap_starts) == 1:
        head.append(ALL_AT_THE_SAME_TIME())
    lines, moment, highlighted = rated(Worth.LATEST, head), moment_to_tell(table, seat), None
    if moment and not (moment.seat == seat and moment.kind in _TOLD_BY_THE_LAP):
        highlighted = moment.seat if moment.kind in _ABOUT_A_LAY else None
        worth = Worth.NEWS if highlighted is None else Worth.LATEST
        lines += rated(worth, story.highlight(table, seat))
    return lines + _since_last_turn(view, highlighted) + foot


def _own_last_turn(view: CardPanel) -> list[str]:
    """Say how the seat's last turn ended, unless it went out with no card left to discard."""
    own = view.own
    if own.me.groups and not own.hand and not _seat_did(own.board.laps[-1], own.seat, EndOfTurn):
        return []
    return story.own_last_turn(view.table, own.seat, view.player)


def _since_last_turn(view: CardPanel, highlighted: int | None) -> list[Line]:
    """Return what the others did in and since the seat's last turn, but for one seat.

    That is the `highlighted` seat, whose lay the panel has remarked on already.
    """
    table, seat = view.table, view.own.seat
    board, events = table.board, table.board.events
    played = [number for number, lap in enumerate(board.laps) if _seat_did(lap, seat, EndOfTurn)]
    laps = _events_since(board, played[-1] if played else 1)
    untold = [index for index in laps if events[index].seat != highlighted]
    strikes = _strikes_on(table, laps, seat)
    sentences = strikes + _lays_and_hits(table, untold, seat)
    if _shared_a_run(board, board.laps[played[-1]] if played else (), seat):
        sentences.append(_("Someone hit the same run as you. Both count."))
    if not sentences:  # so there is room to say that the seat's discard was taken
        taken = [index for index in laps if _seat_did([events[index]], board.left_of(seat), Took)]
        sentences = _sentence_for_each(table, taken[-1:], seat)
    if _seat_did(board.laps[-2], seat, DrewTwo):
        sentences.insert(0, story.TOOK_TWO())
    for_you = story.own_last_turn(table, seat, view.player, only_by_others=True)
    worth = Worth.PERSONAL if strikes else Worth.LATEST
    return rated(Worth.PERSONAL, for_you) + rated(worth, [" ".join(sentences)])


def _events_since(board: CardBoard, lap: int) -> range:
    """Return the indexes of the events from this lap, counted from 1, up to the open one."""
    return range(board.lap_starts[max(lap, 1) - 1], board.lap_starts[-1])


def _seat_did(events: Iterable[Event], seat: int, kinds: type | UnionType) -> bool:
    """Whether one of the events is the seat's, and of one of these kinds."""
    return any(event.seat == seat and isinstance(event, kinds) for event in events)


def _is_a_strike(event: Event) -> bool:
    """Whether the event is a Skip or a Draw Two that names its target."""
    return isinstance(event, Discarded) and event.target is not None


def _strikes_on(table: CardTable, indexes: Sequence[int], viewer: int) -> list[str]:
    """Tell a seat of the Draw Twos and Skips against it, and of what the Skips cost."""
    events = table.board.events
    struck = {
        n: e.card for n in indexes if isinstance(e := events[n], Discarded) and e.target == viewer
    }
    sentences = _sentence_for_each(table, (n for n, card in struck.items() if card != SKIP), viewer)
    if skippers := dict.fromkeys(_mover(table, n) for n, card in struck.items() if card == SKIP):
        sentences += [
            _with_names(list(skippers), _SKIPPED_YOU),
            _cost_of_skips(table.board, viewer),
        ]
    return sentences


def _cost_of_skips(board: CardBoard, seat: int) -> str:
    """Say how many turns the seat lost to the Skips against it."""
    if is_skipped(board, seat):
        return _("You sit this turn out.")
    missed = len(
        list(takewhile(lambda lap: not _seat_did(lap, seat, EndOfTurn), board.laps[-2::-1]))
    )
    if not missed:
        return _("Everyone was skipped, so play goes on.")
    return ngettext("You sat out a turn.", "You sat out {count} turns.", missed)


def _shared_a_run(board: CardBoard, lap: Sequence[Event], seat: int) -> bool:
    """Whether another seat hit the same end of a run, so that one's cards lie under the other's."""
    hits = [e for e in lap if isinstance(e, HitCard) and board.groups[e.onto].kind.is_run]
    own = {(each.onto, each.end) for each in hits if each.seat == seat}
    return any((each.onto, each.end) in own for each in hits if each.seat != seat)


def _with_names(movers: Sequence[Name], sentence: Agreeing) -> str:
    """Return the sentence with these players as its subject."""
    return sentence(sum(map(names.people, movers)), names=listed(map(names.bold, movers)))


def _sentence_for_each(table: CardTable, indexes: Iterable[int], viewer: int | None) -> list[str]:
    events = table.board.events
    return [story.sentence(table, [events[n]], viewer, _mover(table, n)) for n in indexes]


def _lays_and_hits(table: CardTable, indexes: Sequence[int], viewer: int | None) -> list[str]:
    """Name the other seats that laid, and then the rest that hit. The picture shows the cards."""

    def movers(kind: type[Event]) -> dict[int, Name]:
        events = ((index, table.board.events[index]) for index in indexes)
        return {e.seat: _mover(table, n) for n, e in events if isinstance(e, kind)}

    laid = movers(LaidPhase)
    hit = {seat: name for seat, name in movers(HitCard).items() if seat not in laid}
    return [
        _with_names(who, sentence)
        for sentence, seats in ((_LAID, laid), (_HIT, hit))
        if (who := [name for seat, name in seats.items() if seat != viewer])
    ]


def _mover(table: CardTable, index: int) -> Name:
    return table.mover(story.credit_for(table, index), table.board.events[index].seat)
