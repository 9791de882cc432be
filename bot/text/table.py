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

# Translators: buttons under the table.
MY_HAND = Message("My hand")
MY_DICE = Message("My dice")
SCORES = Message("Scores")
RULES = Message("Rules")

DECK = Message("Deck", "on the back of a small card")
DISCARD = Message("Discard", "beside the discard pile")
SKIPPED = Message("SKIP", "a tag on a seat that will lose a turn")
LAST_ROUND = Message("Last round", "in a picture's heading")
# Translators: a seat's state, by its player's name.
JOINS = Message("joins next round")

_TURNS_TOLD = 4
_MOST_SEATS_IN_FULL = 7  # that fit in alt text


def round_name(table: AnyTable) -> str:
    board = table.board
    # Translators: a heading over the table.
    if board.tie_break:
        return _("Tie-break")
    if rounds := fixed_rounds(board.rules):
        return _("Round {number} of {rounds}", number=board.round, rounds=rounds)
    return _("Round {number}", number=board.round)


def title(table: AnyTable) -> str:
    return f"{round_name(table)} · {house.EDITIONS[table.edition].name()}"


def whose_turn(name: str, people: int) -> str:
    # Translators: a heading over the table. The plural is for a team.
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
    state = story.state_of_play(table, None) + timing.time_left(table) + timing.absences(table)
    return "\n".join(
        new_round.previous_round_in_public(table)
        + story.highlight(table, None)
        + [line.text for line in state]
        + (laps.latest(table) if table.board.rules.at_once else story.latest(table, _TURNS_TOLD))
        + laps.who_has_finished(table)
        + timing.turn_ends(table.timing)
    )


def mention(table: AnyTable, discord_ids: Sequence[int]) -> str:
    who = names.mentions(discord_ids)
    if table.timing.pause:
        return f"{timing.paused(table)} {who}"
    if table.timing.warned:
        # Translators: {who} mentions the players whose turn it is.
        return ngettext(
            "Your turn, {who}. Time is running out ⏰",
            "Your turn, {who}. Time is running out ⏰",
            len(discord_ids),
            who=who,
        )
    return ngettext("Your turn, {who}.", "Your turn, {who}.", len(discord_ids), who=who)


def not_playing(seat: PublicSeat) -> str:
    # Translators: a seat's state, by its player's name.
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
    # Translators: the game's state, in alt text: "Round 3, paused."
    return _("paused") if table.timing.pause else _whose_turn_at(table, names.brief)


@cached_per_language(32)  # every panel and the public table ask for the same text
def alt(table: CardTable, viewer: int | None = None) -> Sequence[str]:
    """Return the table in words. It has a `viewer` only in a lap, where each seat's differs."""
    heading = [f"{round_name(table)}. {turn_status(table)}.", *on_offer(table, viewer)]
    heading += laps.where_the_discard_goes(table, viewer)
    if table.board.tops:
        # Translators: alt text. {deck} is the number of cards in it.
        heading.append(_("Deck: {deck}.", deck=table.board.deck))
    seats = (
        words.labeled(names.brief(name), ", ".join(_seat_facts(table, seat))) + "."
        for seat, name in enumerate(table.names)
    )
    return (*heading, *seats)


def on_offer(table: CardTable, viewer: int | None) -> list[str]:
    """Return a sentence on the face-up cards: the discards or, in a lap, the viewer's offer."""
    tops, empty = table.board.tops, pgettext("a discard pile", "empty")
    if table.board.rules.at_once:
        return [] if viewer is None else laps.offer_in_words(table, viewer)
    cards = ", ".join(words.card(top) if top else empty for top in tops)
    piles = ngettext("Discard pile: {cards}.", "Discard piles: {cards}.", len(tops), cards=cards)
    return [piles] if tops else []


def _seat_facts(table: CardTable, number: int) -> list[str]:
    seat = table.board.seats[number]
    facts = [words.on_phase(seat), words.points(seat.score)]
    facts.append(words.card_count(seat.cards) if seat.playing else not_playing(seat))
    if seat.groups:
        groups = laid_groups(seat.groups, briefly=len(table.names) > _MOST_SEATS_IN_FULL)
        facts.append(pgettext("a seat’s state", "laid {groups}", groups=groups))
    if seat.skipped:
        facts.append(pgettext("a seat’s state", "Skip waiting"))
    if laps.is_skipped(table.board, number):
        facts.append(pgettext("a seat’s state", "skipped"))
    if number in table.away:
        facts.append(pgettext("a seat’s state", "away"))
    return facts + variants.seat_facts(table.board.rules, seat)
