"""The public table, in its message and in its picture."""

from collections.abc import Callable, Sequence

from bot.engine.course import fixed_rounds
from bot.engine.scoreboard import Standing
from bot.engine.view import PublicSeat
from bot.model.people import Name
from bot.text import house, laps, names, new_round, story, timing, variants, words
from bot.text.caching import cached_per_language
from bot.text.formats import capital
from bot.text.groups import laid_groups
from bot.text.language import Message, _, ngettext, pgettext
from bot.views.table import AnyTable, CardTable

MY_HAND = Message("My hand")
MY_DICE = Message("My dice")
SCORES = Message("Scores")
RULES = Message("Rules")
DECK = Message("Deck", "on the back of a small card")
DISCARD = Message("Discard", "beside the discard pile")
SKIPPED = Message("SKIP", "a tag on a seat that will lose a turn")
LAST_ROUND = Message("Last round", "in a picture's heading")
JOINS = Message("joins next round")

_TURNS_TOLD = 4


def round_name(table: AnyTable) -> str:
    board = table.board
    if board.tie_break:
        return _("Tie-break")
    if rounds := fixed_rounds(board.rules):
        return _("Round {number} of {rounds}", number=board.round, rounds=rounds)
    return _("Round {number}", number=board.round)


def title(table: AnyTable) -> str:
    return f"{round_name(table)} · {house.EDITIONS[table.edition].name()}"


def whose_turn(name: str, people: int = 1) -> str:
    return ngettext("{name}’s turn", "{name}’s turn", people, name=name)


def headline(table: AnyTable) -> str:
    if table.timing.pause:
        return timing.paused(table)
    return _whose_turn_at(table, names.bold)


def _whose_turn_at(table: AnyTable, write: Callable[[Name], str]) -> str:
    if table.board.rules.at_once:
        return laps.EVERYONES_TURN()
    name = table.names[table.board.seats_to_play[0]]
    return whose_turn(write(name), names.people(name))


def body(table: CardTable) -> str:
    return "\n".join(
        new_round.previous_round_in_public(table)
        + story.highlight(table, None)
        + story.state_of_play(table)
        + timing.time_left(table)
        + timing.absences(table)
        + (laps.latest(table) if table.board.rules.at_once else story.latest(table, _TURNS_TOLD))
        + laps.who_has_finished(table)
        + timing.turn_ends(table.timing)
    )


def mention(table: AnyTable, discord_ids: Sequence[int]) -> str:
    who = names.mentions(discord_ids)
    if table.timing.pause:
        return f"{timing.paused(table)} {who}"
    if table.timing.warned:
        return ngettext(
            "Your turn, {who}. Time is running out ⏰",
            "Your turn, {who}. Time is running out ⏰",
            len(discord_ids),
            who=who,
        )
    return ngettext("Your turn, {who}.", "Your turn, {who}.", len(discord_ids), who=who)


def not_playing(seat: PublicSeat) -> str:
    return JOINS() if seat.joining else _("not in the tie-break")


def points_briefly(score: int) -> str:
    return pgettext("points, abbreviated", "{score} pts", score=score)


def phase_line(seat: Standing) -> str:
    on_twist_card = seat.goal and not seat.goal.number
    phase = pgettext("a Twist card, briefly", "Twist") if on_twist_card else words.on_phase(seat)
    return f"{capital(phase)} · {points_briefly(seat.score)}"


def phase_mark(seat: Standing) -> str:
    return variants.phase_mark(seat.goal.number if seat.goal else "?")


def turn_status(table: AnyTable) -> str:
    return _("paused") if table.timing.pause else _whose_turn_at(table, names.brief)


@cached_per_language(32)  # every panel and the public table ask for the same text
def alt(table: CardTable, viewer: int | None = None) -> Sequence[str]:
    """Return the table in words. It has a `viewer` only in a lap, where each seat's differs."""
    board, heading = table.board, f"{round_name(table)}, {turn_status(table)}."
    if board.rules.at_once:
        heading = " ".join([heading, *laps.heading_alt(table, viewer)])
    elif board.tops:
        empty = pgettext("a discard pile", "empty")
        heading += " " + ngettext(
            "Discard pile: {cards}. Deck: {deck}.",
            "Discard piles: {cards}. Deck: {deck}.",
            len(board.tops),
            cards=", ".join(words.card(top) if top else empty for top in board.tops),
            deck=board.deck,
        )
    seats = (
        words.labeled(names.brief(name), ", ".join(_seat_facts(table, seat))) + "."
        for seat, name in enumerate(table.names)
    )
    return (heading, *seats)


def _seat_facts(table: CardTable, number: int) -> list[str]:
    seat = table.board.seats[number]
    facts = [words.on_phase(seat), points_briefly(seat.score)]
    facts.append(words.card_count(seat.cards) if seat.playing else not_playing(seat))
    if seat.groups:
        facts.append(pgettext("a seat’s state", "laid {groups}", groups=laid_groups(seat.groups)))
    if seat.skipped:
        facts.append(pgettext("a seat’s state", "Skip waiting"))
    if laps.is_skipped(table.board, number):
        facts.append(pgettext("a seat’s state", "skipped"))
    if number in table.away:
        facts.append(pgettext("a seat’s state", "away"))
    return facts + variants.seat_facts(table.board.rules, seat)
