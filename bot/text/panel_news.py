"""What a panel tells above the table: what has happened since its player's last turn."""

from bot.text import absences, laps, new_round, story, timing, tips, venues
from bot.text.lines import Line, Worth, rated
from bot.views.panel import CardPanel
from bot.views.table import AnyTable


def news(view: CardPanel) -> list[Line]:
    """Return the story until the draw, and one remark after it."""
    table, seat = view.table, view.own.seat
    if table.board.rules.at_once:
        return laps.news(view)
    if view.has_drawn:
        return status_line(table, seat, with_highlight=not tips.tip(view))
    caught_up = absences.catch_up(view)
    previous_round = [] if caught_up else new_round.previous_round(table, seat, view.player)
    return [
        *rated(Worth.CHOICE, venues.links(table)),
        *rated(Worth.PERSONAL, caught_up),
        *rated(Worth.LATEST, previous_round),
        *rated(Worth.NEWS, [] if caught_up else story.highlight(table, seat)),
        *story.state_of_play(table, seat),
        *timing.time_left(table, with_the_plan=not new_round.has_drawn(table, seat)),
        *timing.absences(table, seat),
        *story.since_last_turn(table, seat, view.player),
        *rated(Worth.ESSENTIAL, [] if view.to_move else timing.turn_ends(table.timing)),
    ]


def status_line(table: AnyTable, seat: int, with_highlight: bool = True) -> list[Line]:
    """Return the one line that replaces the story once the seat's turn is under way.

    It is kept short, since the cards' buttons must end above where Draw was.
    """
    # Only the last line is kept, which holds the reactions if there are any.
    latest = [line.text for line in story.state_of_play(table, seat)[-1:]]
    highlight = story.highlight(table, seat) if with_highlight and not table.news.reactions else []
    line = " · ".join((highlight or latest or venues.links(table)) + timing.countdown(table.timing))
    return rated(Worth.ESSENTIAL, [line])
