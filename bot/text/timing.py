"""Timers, absences and pauses."""

from bot.model.timing import DAY, MINUTE, Pause, Timing
from bot.text import formats, names, venues
from bot.text.language import Message, _, ngettext
from bot.text.lines import Line, Worth, rated
from bot.views.table import AnyTable, has_dice

PAUSE = Message("Pause", "button")
RESUME = Message("Resume", "button")
# Translators: the game's state, as a heading in a picture.
PAUSED = Message("Paused")
# Translators: a button that takes the player's turns back from the computer.
IM_BACK = Message("I’m back")

NOW_PAUSED = Message("The game is paused. Any player can resume it.")
NOW_RESUMED = Message("The game goes on.")

# Translators: {game} is "The game in #cards" or "Your solo game".
_PAUSES = {
    Pause.ASKED: Message("⏸️ {game} is paused. Any player can resume it."),
    Pause.ALL_AWAY: Message(
        "⏸️ {game} is paused. Everyone is away. It goes on when anyone comes back."
    ),
    Pause.ONE_LEFT: Message(
        "⏸️ {game} is paused. Only {name} is still here. Come back, or they can resume against "
        "computers."
    ),
    Pause.OUTAGE: Message(
        "⏸️ {game} is paused, because I was offline for a long time. Any player can resume it."
    ),
    Pause.IDLE: Message(
        "⏸️ {game} is paused. Nobody has moved for a week. Any player can resume it."
    ),
}


def timer_setting(seconds: int) -> str:
    if not seconds:
        return _("**Turn timer:** off")
    return _("**Turn timer:** {timer}", timer=formats.duration(seconds))


def turn_ends(timing: Timing) -> list[str]:
    if not timing.turn_ends:
        return []
    return [_("⏳ Time runs out {when}.", when=formats.relative(timing.turn_ends))]


def countdown(timing: Timing) -> list[str]:
    """Return `turn_ends` without its words, for a panel that is short of room."""
    return [f"⏳ {formats.relative(timing.turn_ends)}"] if timing.turn_ends else []


def time_left(table: AnyTable, with_the_plan: bool = True) -> list[Line]:
    """Say that a timed game's time is up or, `with_the_plan`, when it should end."""
    is_ending = table.board.tie_break or (has_dice(table) and table.board.finished_in)
    if table.board.last_round or is_ending or table.outcome:
        return []
    if table.timing.time_allowed <= table.timing.stopwatch.counted:
        return rated(Worth.NEWS, planned_end(table.timing))
    return rated(Worth.DETAIL, planned_end(table.timing) if with_the_plan else [])


def planned_end(timing: Timing) -> list[str]:
    """Say when the game's time is up or, while its stopwatch is stopped, how much is left."""
    if not timing.time_allowed:
        return []
    left, since = timing.time_allowed - timing.stopwatch.counted, timing.stopwatch.running_since
    if left <= 0:
        return [_("🏁 Time is up: at most one more round follows this one.")]
    if since is not None:
        # Discord shows this markup as the day or the time where each reader is. The wording has no
        # tense, since a message can stand until after then.
        if timing.length >= DAY:
            return [_("🏁 Planned finish: around {day}.", day=f"<t:{since + left}:D>")]
        return [_("🏁 Planned finish: about {time}.", time=f"<t:{since + left}:t>")]
    if left < MINUTE:
        return []
    return [_("🏁 Time left to play: {length}.", length=formats.duration(left))]


def paused(table: AnyTable) -> str:
    """Return the line that says that the game is paused, and why."""
    timing, game = table.timing, venues.the_game(table)
    assert timing.pause
    if timing.warned:
        # Translators: {game} is "The game in #cards" or "Your solo game".
        return _(
            "⚠️ {game} has been paused for weeks, and will be closed {when} unless someone "
            "resumes it.",
            game=game,
            when=formats.relative(timing.deadline),
        )
    return _PAUSES[timing.pause](game=game, name=", ".join(map(names.bold, table.present)))


def absences(table: AnyTable, viewer: int | None = None) -> list[Line]:
    """Say who is away, and whose turn ran out: the viewer's or, in the channel, anyone's."""
    lines = [
        ngettext(
            "💤 {name} is away; a computer plays until they tap anything.",
            "💤 {name} are away; a computer plays until they tap anything.",
            names.people(table.names[seat]),
            name=names.bold(table.names[seat]),
        )
        for seat in table.away
        if seat != viewer and seat not in table.back_next_round
    ]
    if handed_over := [table.names[seat] for seat in table.back_next_round if seat != viewer]:
        who = formats.listed(map(names.bold, handed_over))
        lines.append(_("🤖 A computer is finishing this round for {names}.", names=who))
    if resting := [table.names[seat] for seat in table.timing.resting if seat != viewer]:
        lines.append(
            ngettext(
                "🌙 {names} is resting.",
                "🌙 {names} are resting.",
                sum(map(names.people, resting)),
                names=formats.listed(map(names.bold, resting)),
            )
        )
    if viewer in table.timed_out:
        own = _("⏰ Your last turn ran out, and was played for you.")
        return [*rated(Worth.NEWS, lines), Line(own, Worth.PERSONAL)]
    if viewer is None and table.timed_out:
        lines.append(
            ngettext(
                "⏰ {name}’s last turn ran out, and was played for them.",
                "⏰ The last turns of {name} ran out, and were played for them.",
                len(table.timed_out),
                name=formats.listed(names.bold(table.names[seat]) for seat in table.timed_out),
            )
        )
    return rated(Worth.NEWS, lines)
