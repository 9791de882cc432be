"""What is said about a tournament."""

from collections.abc import Iterable, Mapping, Sequence

from bot.model.timing import MINUTE
from bot.model.tournament import FEWEST_ENTRANTS, FEWEST_TO_GO_ON, MOST_ENTRANTS
from bot.text import formats, house, names
from bot.text.language import Message, _, description, ngettext
from bot.text.titles import MEDALS
from bot.views.tournament import Chapter, Standing, TableResult, TournamentView

ABOUT = description("Several tables at once, ending with a champion")
ABOUT_NEW = description("Open the sign-up for a tournament of 4 to 100 people (moderator)")
ABOUT_STARTS = description("Such as in 2 hours, friday 8pm or 20:00. Leave out to start by hand")
ABOUT_GAMES = description("How many games each person plays (three unless you choose)")
ABOUT_LENGTH = description("About how long each game should last (30 minutes unless you choose)")
ABOUT_JOIN = description("Sign up, or come back in for the next game")
ABOUT_LEAVE = description("Leave the tournament, and your table if you are playing")
ABOUT_PLAYER = description("Take this player out instead (moderator)")
ABOUT_START = description("Deal the next game now (moderator), or vote to start")
ABOUT_STANDINGS = description("See everyone’s points, and find your table")
ABOUT_END = description("End the tournament on the games played so far (moderator)")

JOIN = Message("Join", "a tournament")
LEAVE = Message("Leave", "a tournament")
START = Message("Start", "a tournament")
MY_TABLE = Message("My table")
HOW_IT_WORKS = Message("How it works")
END = Message("End the tournament")
TOTAL = Message("Total", "of a tournament’s points")

OPENED = Message("The sign-up is open. Tap **Start** on it when everyone is in.")
LEFT = Message("You have left the tournament.")
STARTED = Message("I’m opening the tables.")
GOES_ON = Message("The tournament goes on.")
VOTED = Message("You’ve voted to start. It starts when more than half of the players have.")
REALLY_END = Message(
    "End the tournament? Only the games that every table has finished will count. "
    "Tables that are still playing go on as ordinary games."
)
ENDED = Message("The tournament has ended.")
NO_TABLE = Message("You have no table in this game. **Join** gets you one in the next.")
_THREADS_REFUSED = Message(
    "⚠️ Discord won’t let me open a thread for every table. I need **Create Public Threads** "
    "here, and the server needs room for more threads."
)
_ON_HOLD = Message("⏸️ **On hold**, because I was offline for a long time.")
_SITS_OUT = Message("💤 sits out the next game, unless they tap **Join**.")

_CHAMPIONS_NAMED = 10  # more than that share only if no round was scored; the list has them all


def title(view: TournamentView) -> str:
    return _("Tournament {number}", number=view.number)


def progress(view: TournamentView) -> str:
    """Return how far it has got, such as `Game 2 of 3`."""
    if view.chapter is Chapter.FINISHED:
        return _("Final standings")
    if view.chapter is Chapter.BREAK:
        return _("After game {game} of {games}", game=view.stage, games=view.stages)
    return _("Game {game} of {games}", game=view.stage, games=view.stages)


def headline(view: TournamentView) -> str:
    """Return the line above the message, which only its ending has."""
    if view.chapter is not Chapter.FINISHED:
        return ""
    return ngettext(
        "🏆 {names} wins the tournament!",
        "🏆 {names} share the tournament!",
        len(view.champions),
        names=formats.listed(names.bold(each.name) for each in view.champions[:_CHAMPIONS_NAMED]),
    )


def introduction(view: TournamentView) -> str:
    """Return what stands above the list of players."""
    match view.chapter:
        case Chapter.SIGN_UP:
            lines = [_format(view), _start(view), "", _signed_up(view)]
        case Chapter.PLAYING | Chapter.BREAK if view.on_hold:
            lines = [f"**{progress(view)}**", _start(view)]
        case Chapter.PLAYING:
            lines = [f"**{progress(view)}**", _tables(view)]
        case Chapter.BREAK:
            lines = [f"**{progress(view)}**", _next_game(view)]
        case Chapter.FINISHED:
            lines = [f"**{progress(view)}**", _format(view)]
        case Chapter.CALLED_OFF:
            lines = [_called_off(view)]
    if view.threads_refused:
        lines.append(_THREADS_REFUSED())
    return "\n".join(lines)


def player_lines(view: TournamentView, room: int) -> list[str]:
    """Return lines that name every player, in as much detail as this many characters allow."""
    if view.chapter is Chapter.CALLED_OFF or not view.standings:
        return []
    for in_full in (True, False):
        lines = [_line(view, row, in_full) for row in view.standings]
        if not view.has_points:
            lines = [", ".join(lines[at : at + 10]) for at in range(0, len(lines), 10)]
        if len("\n".join(lines).encode("utf-16-le")) // 2 <= room:
            break
    return lines


def footnote(view: TournamentView) -> str:
    if view.has_points and any(_sits_out(view, row) for row in view.standings):
        return _SITS_OUT()
    return ""


def alt(view: TournamentView, rows: Iterable[Standing]) -> list[str]:
    lines = (
        f"{formats.ordinal(row.place)}: {names.brief(row.name)}, {points(row.total)}."
        for row in rows
    )
    return [f"{title(view)}. {progress(view)}.", *lines]


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def game_column(stage: int) -> str:
    return _("Game {game}", game=stage)


def opened_for(starts_at: int, zone: str) -> str:
    return _(
        "The sign-up is open, and play starts <t:{moment}:F>. "
        "I read the time in this server’s time zone, {zone}, which `/server time-zone` can change.",
        moment=starts_at,
        zone=names.escape(zone),
    )


def opened_for_now(wait: int) -> str:
    return _(
        "The sign-up is open. People have {time} to join, and `/tournament start` begins sooner.",
        time=formats.duration(wait),
    )


def removed(discord_id: int) -> str:
    return _("I’ve taken <@{player}> out of the tournament.", player=discord_id)


def joined(stage: int) -> str:
    if stage > 1:
        return _("You’re in for game {game}. I’ll mention you at your table.", game=stage)
    return _("You’re signed up. I’ll mention you at your table when it starts.")


def your_table(thread_id: int) -> str:
    return _("Your table is <#{thread}>.", thread=thread_id)


def your_place(row: Standing) -> str:
    place = formats.ordinal(row.place)
    return _("You are {place}, with {points}.", place=place, points=points(row.total))


def reminder(starts_at: int, discord_ids: Sequence[int]) -> str:
    sentence = _(
        "⏰ The tournament starts {when}. If you can’t play, use `/tournament leave`.",
        when=formats.relative(starts_at),
    )
    return f"{sentence}\n{_mentions(discord_ids)}"


def put_on_hold(organizer: int, missed_start: int | None) -> str:
    """Return the notice that an outage has put the tournament on hold."""
    if missed_start:
        notice = _(
            "⏸️ I was offline around the tournament’s start, <t:{moment}:F>, so it is on hold. "
            "Everyone is still signed up. `/tournament start` begins it, and `/tournament end` "
            "calls it off.",
            moment=missed_start,
        )
    else:
        notice = _(
            "⏸️ I was offline for a long time, so the tournament is on hold. No game or points are "
            "lost. `/tournament start` goes on with it, and `/tournament end` ends it."
        )
    return f"{notice}\n{_mentions([organizer])}" if organizer else notice


def thread_name(tournament: int, stage: int, table: int) -> str:
    return _(
        "Table {table} · Game {game} · Tournament {number}",
        table=table,
        game=stage,
        number=tournament,
    )


def call_to_table(stage: int, stages: int, channel_id: int, discord_ids: Sequence[int]) -> str:
    return _(
        "{players}, this is your table for game {game} of {games}. "
        "The standings are in <#{channel}>.",
        players=_mentions(discord_ids),
        game=stage,
        games=stages,
        channel=channel_id,
    )


def send_off(result: TableResult) -> str:
    """Return what a table is told when its game has ended."""
    sitting_out = frozenset() if result.is_last else result.sitting_out
    lines = [
        _(
            "**Tournament points for game {game} of {games}**",
            game=result.stage,
            games=result.stages,
        )
    ]
    for discord_id, earned in result.points.items():
        line = f"<@{discord_id}> · {earned}"
        lines.append(f"{line} 💤" if discord_id in sitting_out else line)
    lines += ["", _what_comes_next(result)]
    if sitting_out:
        lines.append(_SITS_OUT())
    return "\n".join(lines)


def how_it_works(scale: Mapping[int, Sequence[int]], average: int, patience: int) -> str:
    """Return the rules, given the points for each place by the size of the table."""
    rows = (
        _("Table of {seats}: {points}", seats=seats, points=" · ".join(map(str, by_place)))
        for seats, by_place in scale.items()
    )
    paragraphs = [
        _("The first game’s tables are drawn by lot. After that, you sit by your standing."),
        "\n".join([_("**Points by place**, which average {average}:", average=average), *rows]),
        _(
            "**Ties** go to whoever won more games, then to whoever did better in the latest game "
            "in which they differ, and then to the better score per round."
        ),
        _(
            "**If you leave a game**, or a computer plays most of it for you, you get no points "
            "for it. If you aren’t there at its end, you sit out until you tap **Join**."
        ),
        _(
            "**A game that is voided or ended early** gives {average} points to everyone who was "
            "still there. No table may stand still for more than {minutes} minutes.",
            average=average,
            minutes=patience // MINUTE,
        ),
    ]
    return "\n\n".join(paragraphs)


def _format(view: TournamentView) -> str:
    setup, length = view.defaults.setup, view.defaults.length
    games = ngettext("{count} game each", "{count} games each", view.stage or view.stages)
    parts = [house.title(setup.edition, setup.rules), games]
    if length:
        parts.append(_("about {length} a game", length=formats.duration(length)))
    return " · ".join(parts)


def _start(view: TournamentView) -> str:
    if view.starts_at:
        when = formats.relative(view.starts_at)
        return _("Starts <t:{moment}:F>, {when}.", moment=view.starts_at, when=when)
    if view.stage:
        line = _("Goes on when a moderator taps **Start**, or more than half of the players do.")
    else:
        line = _("Starts when a moderator taps **Start**, or more than half of the players do.")
    if view.start_votes:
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


def _what_comes_next(result: TableResult) -> str:
    if result.is_last:
        return _(
            "That was the last game. The result goes up in <#{channel}> once every table has "
            "finished.",
            channel=result.channel_id,
        )
    if result.has_enough_players:
        return _(
            "The standings are in <#{channel}>. Game {game} follows once every table has finished, "
            "and I’ll mention you at your new table.",
            channel=result.channel_id,
            game=result.stage + 1,
        )
    return _(
        "The standings are in <#{channel}>. It takes {fewest} players to go on.",
        channel=result.channel_id,
        fewest=FEWEST_TO_GO_ON,
    )


def _called_off(view: TournamentView) -> str:
    if not view.stage and len(view.standings) < FEWEST_ENTRANTS:
        return _("Called off, with fewer than {fewest} players signed up.", fewest=FEWEST_ENTRANTS)
    return _("Called off, with no game to count.")


def _line(view: TournamentView, row: Standing, in_full: bool) -> str:
    name = names.escape(names.plain(row.name) if in_full else names.brief(row.name))
    if not view.has_points:
        return name
    has_a_medal = view.chapter is Chapter.FINISHED and row.place in MEDALS and row.total
    # Discord would renumber lines that begin with a bare "2.", and so hide a shared place.
    place = MEDALS[row.place] if has_a_medal else f"`{row.place}.`"
    line = f"{place} {name} · {row.total}"
    if in_full:
        line = f"{place} **{name}** · {row.total}"
    if in_full and len(row.points) > 1:
        line += f" ({' + '.join('…' if each is None else str(each) for each in row.points)})"
    return f"{line} 💤" if _sits_out(view, row) else line


def _sits_out(view: TournamentView, row: Standing) -> bool:
    is_running = view.chapter in (Chapter.PLAYING, Chapter.BREAK)
    return is_running and view.stage < view.stages and not row.playing_on


def _mentions(discord_ids: Sequence[int]) -> str:
    return " ".join(f"<@{discord_id}>" for discord_id in discord_ids)
