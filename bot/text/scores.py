"""Round summaries, the score sheet and final standings."""

from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Advancing
from bot.text import house, names, variants, words
from bot.views.leaderboard import Against
from bot.views.results import Part
from bot.views.table import AnyTable, RoundView, ScoreSheet

LEADERBOARD = "Leaderboard"
REMATCH = "Rematch"
SCORE_SHEET = "Score sheet"
EARLIER = "Earlier rounds"
LATER = "Later rounds"
FINAL = "Final standings"
VOID = "A moderator has voided this game: it counts for nothing."
UNRATED = "This game isn’t rated. `/rules` says what counts."
_NOT_THEIR_WORK = {
    Part.ABSENT: "a computer played most of this seat",
    Part.GUEST: "took this seat late",
}

WENT_OUT = "Went out!"
TOTAL = "Total"
CARDS_LEFT = "Cards left"
ROUND = "Round"


def round_title(result: RoundResult) -> str:
    return "The tie-break is over" if result.tie_break else f"Round {result.number} is over"


def round_body(view: RoundView) -> str:
    result = view.result
    if result.out is None:
        ending = "Stalemate: play had stalled, so nobody went out."
    else:
        ending = f"{names.bold(view.names[result.out])} went out."
    laid = [names.bold(view.names[seat.seat]) for seat in result.seats if seat.laid]
    if result.tie_break or not laid:
        return ending
    if len(laid) == 1 and result.out is not None:
        return f"{ending} Nobody else laid their phase."
    who = "Everyone" if len(laid) == len(result.seats) else words.listed(laid)
    return f"{ending} {who} laid their phase."


def phase_outcome(seat: SeatResult) -> str:
    return f"{'Laid' if seat.laid else 'Missed'} {words.phase_name(seat.phase)}"


def round_alt(view: RoundView) -> list[str]:
    # Ten hands in words would not fit in alt text.
    write = words.cards if len(view.result.seats) <= 5 else " ".join
    return [
        f"{names.brief(view.names[seat.seat])}: {phase_outcome(seat).lower()}, "
        f"+{seat.points}, total {seat.score}. "
        + (f"Left: {write(seat.left)}." if seat.left else WENT_OUT)
        for seat in view.result.seats
    ]


def round_column(result: RoundResult) -> str:
    return "Tie" if result.tie_break else str(result.number)


def cell_phase(seat: SeatResult) -> str:
    return f"P{seat.phase}" if seat.phase else variants.TWIST_MARK


def sheet_title(sheet: ScoreSheet) -> str:
    return f"{SCORE_SHEET} · {house.title(sheet.table.edition, sheet.table.game.rules)}"


def sheet_body(sheet: ScoreSheet) -> str:
    table = sheet.table
    voided = bool(table.outcome and table.outcome.void)
    lines = [
        f"{names.bold(table.names[number])} · {words.on_phase(seat)} · {seat.score} points"
        for number in table.standings
        for seat in [table.game.seats[number]]
    ]
    return "\n".join(
        lines + ["No round has been scored yet."] * (not sheet.rounds) + [VOID] * voided
    )


def sheet_alt(sheet: ScoreSheet) -> list[str]:
    lines = [
        f"Phase and points in rounds {', '.join(map(round_column, sheet.rounds))} (✓ phase laid)."
    ]
    for number in sheet.table.standings:
        own = (seat for result in sheet.rounds for seat in result.seats if seat.seat == number)
        cells = ", ".join(f"{cell_phase(seat)}{'✓' * seat.laid} {seat.points}" for seat in own)
        total = sheet.table.game.seats[number].score
        lines.append(f"{names.brief(sheet.table.names[number])}: {cells or 'none'}; total {total}.")
    return lines


def winners(table: AnyTable) -> str:
    who = [names.bold(table.names[seat]) for seat in table.winners]
    if len(table.names) == 1:
        return f"🏆 {who[0]} scored {table.game.seats[0].score}!"
    firsts = [each for each in table.outcome.results if each.place == 1] if table.outcome else []
    if firsts and not any(each.won for each in firsts):
        return f"🏁 {words.listed(who)} finished first, but it doesn’t count as a win."
    verb = "share the win" if who[1:] else "win" if table.names[table.winners[0]].team else "wins"
    return f"🏆 {words.listed(who)} {verb}" + (
        f" in {words.where(table)}!" if table.guild_id else "!"
    )


def ended_early(table: AnyTable) -> str:
    how = "was closed after 30 days on pause" if table.timing.expired else "was ended early"
    game = words.capital(words.the_game(table))
    return f"{game} {how}, with no result. Start another with `/game new`."


def final_subtitle(table: AnyTable) -> str:
    rounds = words.count(len(table.game.results), "round")
    return f"{house.EDITIONS[table.edition].name} · {rounds}"


def progress(table: AnyTable, seat: int) -> str:
    """How far the seat got, by whatever this game goes by."""
    rules, standing = table.game.rules, table.game.seats[seat]
    if rules.track:
        return variants.space(rules, standing.completed)
    if rules.advancing is Advancing.ANTI_PHASE:
        return words.on_phase(standing)
    scored = (result for result in table.game.results if not result.tie_break)
    laid = sum(own.laid for result in scored for own in result.seats if own.seat == seat)
    return words.count(laid, "phase")


def final_body(table: AnyTable) -> str:
    tie_break = " The tie was settled by replaying the last phase." * table.game.tie_break
    left = "".join(f" {names.bold(name)} left, and places last." for name in table.forfeited)
    return "\n".join([f"{final_subtitle(table)}.{tie_break}{left}", *_outcome(table)])


def final_alt(table: AnyTable) -> list[str]:
    return [
        f"{words.ordinal(seat.place)}: {names.brief(table.names[number])}, "
        f"{progress(table, number)}, {seat.score} points."
        for number in table.standings
        for seat in [table.game.seats[number]]
    ]


def race_title(table: AnyTable) -> str:
    if table.races_on_points:
        return "Points by round" + " (low is good)" * (not table.game.rules.dice)
    return "Spaces moved, by round" if table.game.rules.track else "Phases completed, by round"


def race_alt(table: AnyTable) -> list[str]:
    return [f"{race_title(table)}."] + [
        f"{names.brief(table.names[seat])}: {' '.join(str(at) for n, at in table.race(seat) if n)}."
        for seat in table.standings
    ]


def _outcome(table: AnyTable) -> list[str]:
    if table.outcome is None:
        return []
    if table.outcome.void:
        return [VOID]
    lines = []
    for result in table.outcome.results:
        facts = [f"rating {result.rating} ({result.change:+})"] * (result.rating is not None)
        if why := _NOT_THEIR_WORK.get(result.part):
            facts.append(why + ", so no win" * (result.place == 1))
        lines += [f"{names.bold(result.name)} · {' · '.join(facts)}"] * bool(facts)
    rated = any(result.rating is not None for result in table.outcome.results)
    return lines + [UNRATED] * (table.against is Against.PEOPLE and not rated)
