"""A game's ending: who won, by how much, and whose seats were played by others."""

from bot.engine import course
from bot.engine.rules import Advancing
from bot.model.results import Against, Placing, PlayedBy, Result
from bot.text import house, names, starts, venues, words
from bot.text.formats import capital, listed
from bot.text.language import Agreeing, Message, _, ngettext, pgettext
from bot.text.places import place, places_go_by, progress
from bot.views.table import AnyTable

# Translators: a button under a finished game.
REMATCH = Message("Rematch")

VOID = Message("A moderator has voided this game, so its result doesn’t count.")
UNRATED = Message("This game isn’t rated. `/rules` says what counts.")
SOLITAIRE = Message("Solitaire is neither a win nor a loss. `/stats` keeps your best score.")

# Translators: under the winner's name in a picture. {points} is "15 points".
_WON = Agreeing("Won the game!")
_WON_BY = Agreeing("Won by {points}!")
_WON_THE_TIE_BREAK = Agreeing("Won in a tie-break!")

_MADE_NO_MOVE = Agreeing("{name} made no move, so a computer played instead.")


def headline(table: AnyTable) -> str:
    """Return the line that announces the ending, which is all that its notification shows."""
    first = [table.names[seat] for seat in table.winners or table.leaders]
    people = sum(map(names.people, first))
    facts = {"names": listed(map(names.bold, first)), "channel": venues.channel(table)}
    if table.solitaire and not (table.outcome and table.outcome.void):
        return _("🏆 {names} scored {points}!", points=table.board.seats[0].score, **facts)
    if not table.winners:
        return ngettext(
            "🏁 {names} finished first, but it doesn’t count as a win.",
            "🏁 {names} finished first, but it doesn’t count as a win.",
            people,
            **facts,
        )
    if len(first) > 1 and table.guild_id:
        return _("🏆 {names} share the win in {channel}!", **facts)
    if len(first) > 1:
        return _("🏆 {names} share the win!", **facts)
    if table.guild_id:
        return ngettext(
            "🏆 {names} wins in {channel}!", "🏆 {names} win in {channel}!", people, **facts
        )
    return ngettext("🏆 {names} wins!", "🏆 {names} win!", people, **facts)


def how_won(table: AnyTable) -> str:
    """Return how the game was won, such as `Won by 15 points!`, for the ending's banner."""
    if table.solitaire:
        return _final_score(table, 0)
    # Translators: under the names of those who came first, in a picture.
    if not table.winners:
        return _("First place.")
    if len(table.winners) > 1:
        return _("A shared win!")
    winner, runner_up = table.standings[:2]
    first, second = table.board.seats[winner], table.board.seats[runner_up]
    people = names.people(table.names[winner])
    if table.passed_over or first.place == second.place:
        return _("The best of those who played!")
    if table.board.tie_break:
        return _WON_THE_TIE_BREAK(people)
    if table.races_on_points or first.completed == second.completed:
        return _WON_BY(people, points=words.points(abs(first.score - second.score)))
    return _WON(people)


def winning_facts(table: AnyTable) -> str:
    """Return `10 phases done · 135 points`, which is true of every seat in first place."""
    seat = table.standings[0]
    if table.solitaire:
        return progress(table, seat)
    if not progress(table, seat):
        return _final_score(table, seat)
    return f"{capital(progress(table, seat))} · {words.points(table.board.seats[seat].score)}"


def ended_early(table: AnyTable) -> str:
    game = venues.the_game(table)
    # Translators: {game} is "The game in #cards" or "Your solo game".
    if table.timing.expired:
        return _(
            "{game} was closed after 30 days on pause, with no result. Start another with "
            "`/game new`.",
            game=game,
        )
    if table.has_a_next_game:
        return _("{game} was ended early, with no result.", game=game)
    return _("{game} was ended early, with no result. Start another with `/game new`.", game=game)


def body(table: AnyTable) -> str:
    # Translators: how long the game was, after the name of its edition.
    rounds = ngettext("{count} round", "{count} rounds", len(table.board.results))

    sentences = [f"{house.title(table.edition, table.board.rules)} · {rounds}."]
    if table.board.tie_break and sum(seat.place == 1 for seat in table.board.seats) == 1:
        sentences.append(_("The tie was settled by replaying the last phase."))
    elif course.was_cut_short(table.board):
        if table.timing.time_is_up:
            sentences.append(_("Time ran out before the game was played out."))
        else:
            sentences.append(_("The last round was called before the game was played out."))
        if not table.solitaire:
            sentences.append(places_go_by(table))
    return "\n".join([" ".join(sentences), *stand_ins_and_leavers(table), *_how_it_counts(table)])


def stand_ins_and_leavers(table: AnyTable) -> list[str]:
    """Return a line for each seat that its last holder did not play, and for each who left."""
    assert table.outcome
    left = [_("{name} left, and places last.", name=names.bold(each)) for each in table.forfeited]
    return [*filter(None, (_who_played(table, each) for each in table.outcome.placings)), *left]


def _who_played(table: AnyTable, placing: Placing) -> str | None:
    """Say why a seat's last holder cannot win, unless the line about a leaver is reason enough."""
    holder, is_ahead = table.holders[placing.seat], placing.seat in table.passed_over
    name = names.bold(holder)
    match placing.played_by:
        case PlayedBy.GUEST if is_ahead:
            return _("{name} finished ahead, but took over the seat too late to win.", name=name)
        case PlayedBy.COMPUTER if not holder.computer:
            computer = names.bold(table.names[placing.seat])
            return _(
                "{name} took over from {computer}, but played too little to count.",
                name=name,
                computer=computer,
            )
        case PlayedBy.GUEST:
            return _("{name} took over a seat late in the game.", name=name)
        case PlayedBy.DESERTED if holder.computer and is_ahead:
            return _("{name} finished ahead, but only stood in for someone who left.", name=name)
        case PlayedBy.STAND_IN | PlayedBy.DESERTED if is_ahead:
            return _("A computer finished ahead for {name}, but a stand-in can’t win.", name=name)
        case PlayedBy.STAND_IN:
            return _("A computer played most of the game for {name}.", name=name)
        case PlayedBy.DESERTED if not holder.computer:
            return _MADE_NO_MOVE(names.people(holder), name=name)
    return None


def alt(table: AnyTable) -> list[str]:
    """Return the final standings in words, a line for each seat."""
    lines = []
    for seat in table.standings:
        points = words.points(table.board.seats[seat].score)
        who = names.brief(table.names[seat])
        if place(table, seat):
            # Translators: begins a line of the standings in alt text. {place} is "2nd".
            who = _("{place} {name}", place=place(table, seat), name=who)
        lines.append(f"{', '.join(filter(None, [who, progress(table, seat), points]))}.")
    return [f"{lines[0]} {how_won(table)}", *lines[1:]]


def race_title(table: AnyTable) -> str:
    """Return the title of the chart that shows where each seat stood after each round."""
    rules = table.board.rules
    # Translators: the title of a chart with a line for each player. A space is on Twist's track.
    if table.races_on_points:
        return _("Points by round") if rules.dice else _("Points by round (low is good)")
    if rules.track:
        return _("Space after each round")
    if rules.advancing is Advancing.ANTI_PHASE:
        return _("Phase after each round")
    return _("Phases done, by round")


def race_alt(table: AnyTable) -> list[str]:
    track, finished = table.board.rules.track, pgettext("a seat’s state", "finished")

    def by_round(seat: int) -> str:
        figures = (figure for round_number, figure in table.race(seat) if round_number)
        return " ".join(finished if track and at > len(track) else str(at) for at in figures)

    raced = (seat for seat in table.standings if table.race(seat))
    lines = (words.labeled(names.brief(table.names[seat]), f"{by_round(seat)}.") for seat in raced)
    return [f"{race_title(table)}.", *lines]


def _final_score(table: AnyTable, seat: int) -> str:
    # Translators: by the winner's name in a picture. {points} is "135 points".
    return _("Final score: {points}", points=words.points(table.board.seats[seat].score))


def _how_it_counts(table: AnyTable) -> list[str]:
    """Return the ratings that the game changed, or why it changed none."""
    assert table.outcome
    if table.outcome.void:
        return [VOID()]
    if table.solitaire:
        return [SOLITAIRE()]
    if table.board.opening.is_unequal:
        return [starts.UNEQUAL()]
    rated = [result for result in table.outcome.results if result.rating is not None]
    if table.against is Against.PEOPLE and not rated:
        return [UNRATED()]
    return [_rating(result) for result in rated if not result.provisional]


def _rating(result: Result) -> str:
    # Translators: after a player's name: their new rating. {change} is "+12".
    rating = _("rating {rating} ({change})", rating=result.rating, change=f"{result.change:+}")
    return f"{names.bold(result.name)} · {rating}"


def side_table_result(table: AnyTable) -> str:
    pointer = _("The standings are in {thread}.", thread=venues.link(table.channel_id))
    return f"{headline(table)}\n-# {pointer}"
