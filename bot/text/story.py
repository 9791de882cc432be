"""What has happened, a sentence for each turn."""

from collections.abc import Iterator, Sequence

from bot.engine.events import (
    Dealt,
    Discarded,
    Drew,
    Event,
    HitCard,
    LaidPhase,
    LostTurn,
    Reshuffled,
    Took,
)
from bot.text import names, words
from bot.views.table import TableView


def latest(table: TableView, turns: int) -> list[str]:
    return _tell(table, table.game.events, viewer=None)[-turns:]


def since_last_turn(table: TableView, viewer: int) -> list[str]:
    """What the others did after this seat's last discard."""
    events = table.game.events
    own = [n for n, e in enumerate(events) if isinstance(e, Discarded) and e.seat == viewer]
    news = events[own[-1] + 1 :] if own else events
    others = [e for e in news if e.seat != viewer or isinstance(e, Dealt | LostTurn)]
    # With nothing new yet, the player's own discard confirms the tap.
    return _tell(table, others or [events[n] for n in own[-1:]], viewer)


def last_round(table: TableView, viewer: int) -> list[str]:
    """How the last round went for this seat, until it has played a turn of the new one."""
    game = table.game
    if not game.results or any(isinstance(e, Discarded) and e.seat == viewer for e in game.events):
        return []
    result = game.results[-1]
    own = next((seat for seat in result.seats if seat.seat == viewer), None)
    if own is None:
        return []
    who = (
        "Nobody"
        if result.out is None
        else "You"
        if result.out == viewer
        else names.bold(table.names[result.out])
    )
    yours = (
        f" You {'laid' if own.laid else 'missed'} phase {own.phase} and took {own.points} points."
    )
    return [f"**Round {result.number} is over.** {who} went out.{yours * (result.out != viewer)}"]


def state_of_play(table: TableView) -> list[str]:
    last = ["🏁 **Last round.** The game ends with it."] * table.game.last_round
    return last + _tie_break(table) + _leavers(table)


def _tie_break(table: TableView) -> list[str]:
    if not table.game.tie_break:
        return []
    tied = (
        names.bold(n) for n, seat in zip(table.names, table.game.seats, strict=True) if seat.playing
    )
    return [f"**Tie-break!** {words.listed(tied)} replay the last phase. The first out wins."]


def _leavers(table: TableView) -> list[str]:
    return [
        f"{names.bold(name)} left, and {names.bold(table.names[seat])} took the seat."
        for name, seat in table.leavers
    ]


def _tell(table: TableView, events: Sequence[Event], viewer: int | None) -> list[str]:
    def who(seat: int) -> str:
        return "**you**" if seat == viewer else names.bold(table.names[seat])

    sentences = []
    for turn in _turns(events):
        hits = [event for event in turn if isinstance(event, HitCard)]
        deeds = []
        for event in turn:
            match event:
                case Dealt():
                    cut = "drew the highest card, " if table.game.round == 1 else ""
                    deeds.append(f"{cut}dealt and turned up {words.a_card(event.turned_up)}")
                case Reshuffled():
                    deeds.append("shuffled the discards")
                case Drew():
                    deeds.append("drew")
                case Took():
                    deeds.append(f"took {words.a_card(event.card)}")
                case LaidPhase():
                    deeds.append(f"laid {words.groups(event.groups)}")
                case HitCard() if event is hits[0]:
                    what = words.a_card(event.card) if len(hits) == 1 else f"{len(hits)} cards"
                    deeds.append(f"hit {what}")
                case Discarded(target=int(target)):
                    deeds.append(f"skipped {who(target)}")
                case Discarded():
                    deeds.append(f"discarded {words.a_card(event.card)}")
                case LostTurn():
                    deeds.append("lost a turn to a Skip")
        subject = "**You**" if turn[0].seat == viewer else who(turn[0].seat)
        sentences.append(f"{subject} {words.listed(deeds)}.")
    return sentences


def _turns(events: Sequence[Event]) -> Iterator[list[Event]]:
    turn: list[Event] = []
    for event in events:
        turn.append(event)
        if isinstance(event, Dealt | Discarded | LostTurn):
            yield turn
            turn = []
    if turn:
        yield turn
