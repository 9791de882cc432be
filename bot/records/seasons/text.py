"""Seasons: a moderator's controls, the podium, and the list of those that are past."""

from zoneinfo import ZoneInfo

from bot.model import calendar
from bot.records.seasons.model import PastSeasons, Podium, PodiumStep, Season
from bot.records.text import stats
from bot.text import formats, names, server, words
from bot.text.formats import zone_name
from bot.text.language import Message, _, description, ngettext
from bot.text.words import MEDALS

COMMAND = description("Start a new season of the leaderboard, now or each month (moderator)")

# Translators: a heading. A season is a period of the leaderboard.
TITLE = Message("Seasons")
# Translators: a heading, and the button that opens it.
PAST = Message("Past seasons")
# Translators: the prompt in a menu of past seasons.
OPEN = Message("Open a season’s board")
# Translators: buttons that open a leaderboard.
FINAL_BOARD = Message("Final standings")
BACK_TO_BOARD = Message("Back to the leaderboard")
# Translators: a moderator's buttons. "It" is the season, and "by hand" is how a new one starts.
START_NEW = Message("Start a new season")
MONTHLY = Message("New season each month")
BY_HAND = Message("Only by hand")
POST_HERE = Message("Post podiums here")
STOP = Message("Stop having seasons")
END_NOW = Message("End it now")
NOT_NOW = Message("Not now")

_NAMES_ON_A_STEP = 4


def name(season: Season) -> str:
    # Translators: a season's name, in headings and menus.
    return _("Season {number}", number=season.number)


def dates(season: Season, zone: ZoneInfo) -> str:
    """Say when a season ran or, while it runs, when it began or will end."""
    began = server.day(season.began_at, zone)
    if season.ended_at is not None:
        # One that ended at midnight had its last day before that.
        ended = server.day(max(season.began_at, season.ended_at - 1), zone)
        return began if began == ended else f"{began} – {ended}"
    if season.turns_on:
        # Translators: follows the name of a season that is running.
        return _(
            "until {date}", date=server.day(calendar.start_of(season.turns_on, zone) - 1, zone)
        )
    return _("since {date}", date=began)


def status(season: Season | None, zone: ZoneInfo, had_any: bool) -> str:
    if season is None:
        return "\n\n".join([_what_they_are(), _how_one_would_begin(had_any)])
    lines = [f"**{name(season)}** · {dates(season, zone)}", ""]
    if season.turns_on:
        lines += [
            _(
                "A new season starts each month at midnight, {zone} time: next {when}. "
                "`/server time-zone` changes the zone.",
                zone=zone_name(zone),
                when=formats.relative(calendar.start_of(season.turns_on, zone)),
            ),
            _("The podium will be posted in {channel}.", channel=f"<#{season.channel_id}>"),
        ]
    else:
        lines.append(_("It runs until a moderator starts a new one."))
    return "\n".join(lines)


def confirmation(season: Season | None, go_on: bool) -> str:
    if season is None:
        return _(
            "The games so far will be **season 1**. End it now? Its podium is posted here, and the "
            "board starts afresh. All-time results stay."
        )
    if go_on:
        return _(
            "End **season {number}** now? Its podium is posted here, and the board starts afresh. "
            "All-time results stay.",
            number=season.number,
        )
    return _(
        "End **season {number}** now, and start no other? If it has a podium, that is posted here. "
        "The board goes back to all time, and past champions keep their titles.",
        number=season.number,
    )


def podium_title(podium: Podium) -> str:
    # Translators: the heading over a season's podium.
    return _("Season {number} is over", number=podium.season.number)


def podium_body(podium: Podium, following: Season | None) -> str:
    champions = podium.steps[0]
    headline = ngettext(
        "🏆 The champion is {names}!",
        "🏆 The champions are {names}!",
        len(champions.names),
        names=_names(champions),
    )
    lines = [f"### {headline}", *map(_step, podium.steps)]
    if following:
        fresh = _("Season {number} has begun, with a fresh board.", number=following.number)
        lines += ["", fresh]
    return "\n".join(lines)


def podium_alt(podium: Podium) -> list[str]:
    return [f"{name(podium.season)}."] + [
        words.labeled(
            str(step.place), f"{', '.join(map(names.brief, step.names))}, {stats.wins(step.wins)}."
        )
        for step in podium.steps
    ]


def past(seasons: PastSeasons, zone: ZoneInfo, server_name: str | None) -> str:
    entries = [_entry(podium, zone) for podium in seasons.podiums]
    # Translators: a heading over the winners of past seasons.
    heading = stats.in_server(_("Champions"), server_name)

    return "\n\n".join([heading, *(entries or [_("No season has ended yet.")])])


def _entry(podium: Podium, zone: ZoneInfo) -> str:
    heading = f"**{name(podium.season)}** · {dates(podium.season, zone)}"
    if not podium.steps:
        # Translators: under a past season's name, which is "it".
        return "\n".join([heading, _("It has no champion.")])
    champions = podium.steps[0]
    return f"{heading}\n🏆 {_names(champions)} · {stats.wins(champions.wins)}"


def _step(step: PodiumStep) -> str:
    return f"{MEDALS[step.place]} {_names(step)} · {stats.wins(step.wins)}"


def _names(step: PodiumStep) -> str:
    listed = [names.bold(each) for each in step.names[:_NAMES_ON_A_STEP]]
    if more := len(step.names) - len(listed):
        # Translators: ends a list of names: "Ann, Bob and 3 more".
        listed.append(ngettext("{count} more", "{count} more", more))
    return formats.listed(listed)


def _what_they_are() -> str:
    return _(
        "No season is running. When one ends, its podium is posted, whoever won most games is "
        "its champion, and the leaderboard starts afresh. All-time results stay."
    )


def _how_one_would_begin(had_any: bool) -> str:
    if had_any:
        return _("The next season would start with an empty board.")
    return _("Any games played here so far would count toward season 1.")
