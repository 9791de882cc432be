"""What is said as a round begins: how the one before it ended, or how this sitting opened."""

from bot.engine.events import Drew, Took, TookSaved
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules
from bot.text import names, scores, starts, words
from bot.text.formats import listed
from bot.text.language import _
from bot.text.story import name_at_own_seat
from bot.views.table import AnyTable, CardTable


def previous_round(table: CardTable, viewer: int, player: int) -> list[str]:
    """Return how the previous round went for this seat, until it first draws in the new one."""
    board = table.board
    if has_drawn(table, viewer):
        return []
    if board.round == board.first_round or not board.results:
        return opening_lines(table, viewer)
    result = board.results[-1]
    own = next((seat for seat in result.seats if seat.seat == viewer), None)
    if own is None:
        return []
    ended_by = table.credits.at(viewer, result.number)
    laid_by = table.credits.for_lay(viewer, result.number) if own.laid else None
    sentences = [_("**Round {number} is over.**", number=result.number)]
    if ended_by and not ended_by.is_seated:  # it was not the reader's seat then
        sentences.append(_who_went_out(table, result))
    elif viewer in result.went_out and ended_by and not ended_by.is_by(player):
        name = names.bold(name_at_own_seat(ended_by))
        sentences.append(_("{name} went out for you.", name=name))
    elif viewer in result.went_out:
        sentences.append(_you_went_out(table, result, viewer))
    elif laid_by and not laid_by.is_by(player):
        facts = {"name": names.bold(name_at_own_seat(laid_by)), "points": words.points(own.points)}
        sentences.append(_who_went_out(table, result))
        # Translators: {points} is "15 points".
        sentences.append(_("{name} laid your phase, and you took {points}.", **facts))
    else:
        sentences += [_who_went_out(table, result), _your_round(board.rules, own)]
    return [" ".join(sentences)]


def previous_round_in_public(table: CardTable) -> list[str]:
    """Return how the previous round ended, until every seat has drawn in the new one."""
    board = table.board
    playing = {number for number, seat in enumerate(board.seats) if seat.playing}
    if playing <= _have_drawn(table):
        return []
    if board.round == board.first_round or not board.results:
        return opening_lines(table, None)
    result = board.results[-1]
    over = _("**Round {number} is over.**", number=result.number)
    return [f"{over} {_who_went_out(table, result)}"]


def opening_lines(table: AnyTable, viewer: int | None) -> list[str]:
    """Say, in its first round, that a game is continued and, to the channel, if it is unrated."""
    board = table.board
    if board.round != board.first_round:
        return []
    lines = [starts.carrying_on(board.round - 1)] if board.opening.rounds else []
    return [*lines, starts.UNEQUAL()] if board.opening.is_unequal and viewer is None else lines


def has_drawn(table: CardTable, seat: int) -> bool:
    """Whether the seat has drawn a card in this round."""
    return seat in _have_drawn(table)


def _have_drawn(table: CardTable) -> set[int]:
    return {each.seat for each in table.board.events if isinstance(each, Drew | Took | TookSaved)}


def _who_went_out(table: AnyTable, result: RoundResult) -> str:
    if not result.went_out:
        return _("Nobody went out.")
    return scores.went_out(
        [table.mover(table.credits.at(seat, result.number), seat) for seat in result.went_out]
    )


def _you_went_out(table: AnyTable, result: RoundResult, viewer: int) -> str:
    if others := [names.bold(table.names[seat]) for seat in result.went_out if seat != viewer]:
        return _("You went out, together with {names}.", names=listed(others))
    return _("You went out.")


def _your_round(rules: Rules, own: SeatResult) -> str:
    # Translators: {points} is "15 points".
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
