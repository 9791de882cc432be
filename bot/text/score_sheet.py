"""The score sheet: every round's phases and points, under the places."""

from bot.engine.course import had_mercy
from bot.engine.results import RoundResult, SeatResult
from bot.engine.rules import Rules
from bot.text import ending, house, names, scores, variants, words
from bot.text.language import Message, _, pgettext
from bot.text.places import place, places_go_by, progress
from bot.views.table import AnyTable, ScoreSheet

# Translators: buttons that page through the score sheet.
PAGING = (Message("Later rounds"), Message("Earlier rounds"))
# Translators: a button, and the title of what it opens.
SCORE_SHEET = Message("Score sheet")
_NO_PHASE = "–"


def round_column(result: RoundResult) -> str:
    return pgettext("the tie-break’s column", "Tie") if result.tie_break else str(result.number)


def cell_phase(rules: Rules, seat: SeatResult) -> str:
    return variants.phase_mark(seat.phase) if scores.had_a_phase(rules, seat) else _NO_PHASE


def title(sheet: ScoreSheet) -> str:
    return f"{SCORE_SHEET()} · {house.title(sheet.table.edition, sheet.table.board.rules)}"


def body(sheet: ScoreSheet) -> str:
    table, outcome, lines = sheet.table, sheet.table.outcome, []
    if outcome:
        # Translators: a finished game's name.
        number, day = _("Game {number}", number=outcome.number), f"<t:{outcome.finished_at}:D>"
        lines += [f"**{number}** · {day}" if outcome.number else day, ending.headline(table), ""]

    lines += [_line(table, seat) for seat in table.standings]
    if outcome:
        lines += ending.stand_ins_and_leavers(table)
    else:
        lines += [_("{name} left.", name=names.bold(name)) for name in table.forfeited]
    if not sheet.rounds:
        lines.append(_("No round has been scored yet."))
    elif not table.solitaire:
        lines.append(f"*{places_go_by(table)}*")
    if any(had_mercy(table.board.rules, own) for result in sheet.rounds for own in result.seats):
        lines.append(_("*An arrow marks where Mercy moved someone on.*"))
    if outcome and outcome.void:
        lines.append(ending.VOID())
    return "\n".join(lines)


def alt(sheet: ScoreSheet) -> list[str]:
    """Return the sheet's picture in words, without the places, which the message's text gives."""
    table = sheet.table

    def cell(seat: SeatResult) -> str:
        phase = cell_phase(table.board.rules, seat)
        if had_mercy(table.board.rules, seat):
            return f"{phase}→ {seat.points}"
        return f"{phase}✓ {seat.points}" if seat.laid else f"{phase} {seat.points}"

    rounds = ", ".join(map(round_column, sheet.rounds))
    # Translators: alt text. {rounds} lists the rounds' numbers.
    lines = [_("Phase and points in rounds {rounds} (✓ phase laid).", rounds=rounds)]
    for number in table.standings:
        own = (seat for result in sheet.rounds for seat in result.seats if seat.seat == number)
        # Translators: alt text. {rounds} lists a phase and its points for each round.
        line = _(
            "{name}: {rounds}; total {total}.",
            name=names.brief(table.names[number]),
            rounds=", ".join(map(cell, own)) or _NO_PHASE,
            total=table.board.seats[number].score,
        )
        lines.append(line)
    return lines


def _line(table: AnyTable, seat: int) -> str:
    who = " ".join(filter(None, [place(table, seat), names.bold(table.names[seat])]))
    facts = [who, progress(table, seat), words.points(table.board.seats[seat].score)]
    if joined := table.joined_in(seat):
        facts.append(pgettext("a seat’s state", "joined in round {number}", number=joined))
    return names.unnumbered(" · ".join(filter(None, facts)))
