"""A tournament's one message: its sign-up, its standings and its result."""

from collections.abc import Iterable

from bot.model.defaults import Defaults
from bot.text import formats, house, names
from bot.text.language import Message, _, ngettext
from bot.text.words import MEDALS
from bot.tournaments.model import FEWEST_ENTRANTS, FEWEST_TO_GO_ON, MOST_ENTRANTS
from bot.tournaments.views import Standing, State, TieBreaker, TournamentView

JOIN = Message("Join", "a tournament")
LEAVE = Message("Leave", "a tournament")
START = Message("Start", "a tournament")
# Translators: buttons under a tournament.
MY_TABLE = Message("My table")
HOW_IT_WORKS = Message("How it works")

TOTAL = Message("Total", "of a tournament’s points")

_THREADS_REFUSED = Message(
    "⚠️ Discord won’t let me open a thread for every table. I need **Create Public Threads** "
    "here, and the server needs room for more threads."
)
_THREADS_HELD_BACK = Message(
    "⏳ Discord is making me wait before I open more threads. The next table starts {when}."
)
_JOINING = Message("**Join** and I’ll DM you your hands.")
# Translators: the tournament is what is on hold.
_ON_HOLD = Message("⏸️ **On hold**, because I was offline for a long time.")
# Translators: a footnote that explains the 💤 after some players' names.
SITS_OUT = Message("💤 sits out the next game, unless they tap **Join**.")

_TIE_NOTES = {
    TieBreaker.WINS: Message("more wins", "what broke a tie, very briefly"),
    TieBreaker.LATER_GAME: Message("better in game {game}", "what broke a tie, very briefly"),
    TieBreaker.SCORE_PER_ROUND: Message("better per round", "what broke a tie, very briefly"),
}
_TIE_BREAKS = {
    TieBreaker.WINS: Message("{name} is level with {rival} on points, but won more games."),
    TieBreaker.LATER_GAME: Message(
        "{name} is level with {rival} on points, but did better in game {game}."
    ),
    TieBreaker.SCORE_PER_ROUND: Message(
        "{name} is level with {rival} on points, but has the better score per round."
    ),
}

_ALWAYS_EXPLAINED = 8  # the first rows, whose tie-breaks are shown however many people play
_CHAMPIONS_NAMED = 10  # more than that share only if no round was scored; the list has them all


def title(view: TournamentView) -> str:
    # Translators: a title.
    return _("Tournament {number}", number=view.number)


def progress(view: TournamentView) -> str:
    """Return how far it has got, such as `Game 2 of 3`."""
    # Translators: how far the tournament has got, as a heading.
    if view.state is State.FINISHED:
        return _("Final standings")
    if view.state is State.BREAK:
        return _("After game {game} of {games}", game=view.stage, games=view.stages)
    return _("Game {game} of {games}", game=view.stage, games=view.stages)


def headline(view: TournamentView) -> str:
    """Return the line that names the champions, or nothing until it has finished."""
    if view.state is not State.FINISHED:
        return ""
    return ngettext(
        "🏆 {names} wins the tournament!",
        "🏆 {names} share the tournament!",
        len(view.champions),
        names=formats.listed(names.bold(each.name) for each in view.champions[:_CHAMPIONS_NAMED]),
    )


def introduction(view: TournamentView) -> str:
    """Return what stands above the list of players."""
    match view.state:
        case State.SIGN_UP:
            lines = [format_of(view.defaults, view.stages), _start(view), _JOINING()]
            lines += ["", _signed_up(view)]
        case State.PLAYING | State.BREAK if view.on_hold:
            lines = [f"**{progress(view)}**", _start(view)]
        case State.PLAYING:
            lines = [f"**{progress(view)}**", _tables(view)]
        case State.BREAK:
            lines = [f"**{progress(view)}**", _next_game(view)]
        case State.FINISHED:
            played = format_of(view.defaults, view.stage)
            lines = [f"**{progress(view)}**", played, *tie_breaks(view.champions[:1])]
        case State.CALLED_OFF:
            lines = [_called_off(view)]
    if view.threads_refused:
        lines.append(_THREADS_REFUSED())
    if view.threads_at:
        lines.append(_THREADS_HELD_BACK(when=formats.relative(view.threads_at)))
    return "\n".join(lines)


def format_of(defaults: Defaults, stages: int) -> str:
    """Return `Classic · 3 games each · about 30 minutes a game`."""
    setup, length = defaults.setup, defaults.length
    # Translators: after the edition's name: the games that each person plays, and how long one
    # lasts.
    games = ngettext("{count} game each", "{count} games each", stages)
    parts = [house.title(setup.edition, setup.rules), games]
    if length:
        parts.append(_("about {length} a game", length=formats.duration(length)))
    return " · ".join(parts)


def player_lines(view: TournamentView, room: int) -> list[str]:
    """Return lines that name every player, in as much detail as this many characters allow."""
    if view.state is State.CALLED_OFF or not view.standings:
        return []
    everyone, leaders = len(view.standings), _ALWAYS_EXPLAINED
    for in_full, explained in ((True, everyone), (True, leaders), (False, leaders)):
        lines = [_line(view, row, in_full, at < explained) for at, row in enumerate(view.standings)]
        if not view.has_points:
            lines = [", ".join(lines[at : at + 10]) for at in range(0, len(lines), 10)]
        if formats.utf16_length("\n".join(lines)) <= room:
            break
    return lines


def footnote(view: TournamentView) -> str:
    if view.has_points and any(_sits_out(view, row) for row in view.standings):
        return SITS_OUT()
    return ""


def alt(view: TournamentView, rows: Iterable[Standing]) -> list[str]:
    def line(row: Standing) -> str:
        facts = filter(None, [names.brief(row.name), points(row.total), tie_note(row)])
        return f"{formats.ordinal(row.place)}: {', '.join(facts)}."

    return [f"{title(view)}. {progress(view)}.", *map(line, rows)]


def tie_note(row: Standing) -> str:
    """Return `more wins`, or nothing if no tie had to be broken in this player's favor."""
    if row.tie_break is None:
        return ""
    return _TIE_NOTES[row.tie_break.decided_by](game=row.tie_break.stage)


def tie_breaks(rows: Iterable[Standing]) -> list[str]:
    """Return a sentence for each of these players who is ahead of another with equal points."""
    return [
        _TIE_BREAKS[tie.decided_by](
            name=names.bold(row.name), rival=names.bold(tie.rival), game=tie.stage
        )
        for row in rows
        if (tie := row.tie_break)
    ]


def points(count: int) -> str:
    # Translators: a player's tournament points, alone or in "You are 2nd, with {points}."
    return ngettext("{count} point", "{count} points", count)


def game_column(stage: int) -> str:
    # Translators: a column of the standings.
    return _("Game {game}", game=stage)


def _start(view: TournamentView) -> str:
    # Translators: the tournament is the subject. {when} is "in 2 hours".
    if view.starts_at:
        when = formats.relative(view.starts_at)
        return _("Starts <t:{moment}:F>, {when}.", moment=view.starts_at, when=when)
    if view.stage:
        line = _("Goes on when a moderator taps **Start**, or more than half of the players do.")
    else:
        line = _("Starts when a moderator taps **Start**, or more than half of the players do.")
    if view.start_votes:
        # Translators: follows "…or more than half of the players do": how many have tapped Start.
        votes = ngettext("{count} has so far.", "{count} have so far.", view.start_votes)
        line = f"{line} {votes}"
    return f"{_ON_HOLD()}\n{line}" if view.on_hold else line


def _signed_up(view: TournamentView) -> str:
    return ngettext(
        "**{count} player** (it takes {fewest} to {most})",
        "**{count} players** (it takes {fewest} to {most})",
        len(view.standings),
        fewest=FEWEST_ENTRANTS,
        most=MOST_ENTRANTS,
    )


def _tables(view: TournamentView) -> str:
    playing = [f"<#{thread_id}>" for thread_id in view.threads_in_play]
    if not playing:
        return ""
    # Translators: {tables} is links to their threads.
    return ngettext(
        "{count} table is playing: {tables}",
        "{count} tables are playing: {tables}",
        len(playing),
        tables=" ".join(playing),
    )


def _next_game(view: TournamentView) -> str:
    assert view.starts_at
    when = formats.relative(view.starts_at)
    if view.has_enough_players:
        return _("The next game starts {when}.", when=when)
    return _(
        "It takes {fewest} players to go on. Without them, the tournament ends {when}.",
        fewest=FEWEST_TO_GO_ON,
        when=when,
    )


def _called_off(view: TournamentView) -> str:
    # Translators: the tournament is what was called off.
    if not view.stage and len(view.standings) < FEWEST_ENTRANTS:
        return _("Called off, with fewer than {fewest} players signed up.", fewest=FEWEST_ENTRANTS)
    return _("Called off, with no game to count.")


def _line(view: TournamentView, row: Standing, in_full: bool, explained: bool) -> str:
    name = names.escape(names.plain(row.name) if in_full else names.brief(row.name))
    if not view.has_points:
        return name
    has_a_medal = view.state is State.FINISHED and row.place in MEDALS and row.total
    # Discord would renumber lines that begin with a bare "2.", and so hide a shared place.
    place = MEDALS[row.place] if has_a_medal else f"`{row.place}.`"
    line = f"{place} {name} · {row.total}"
    if in_full:
        line = f"{place} **{name}** · {row.total}"
    if in_full and len(row.points) > 1:
        line += f" ({' + '.join('…' if each is None else str(each) for each in row.points)})"
    if explained and row.tie_break:
        # A phone then wraps the note as a whole, and leaves no number alone on a line.
        line += " " + f"⚖️ {tie_note(row)}".replace(" ", "\N{NO-BREAK SPACE}")
    return f"{line} 💤" if _sits_out(view, row) else line


def _sits_out(view: TournamentView, row: Standing) -> bool:
    is_running = view.state in (State.PLAYING, State.BREAK)
    return is_running and view.stage < view.stages and not row.playing_on
