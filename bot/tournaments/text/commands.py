"""`/tournament` in the command picker, and the private answers to it and to its buttons."""

from collections.abc import Mapping, Sequence
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.model.timing import MINUTE
from bot.text import formats, setup
from bot.text.formats import zone_name
from bot.text.language import Message, _, description
from bot.tournaments.model import Tournament
from bot.tournaments.text.standings import format_of, points, tie_breaks
from bot.tournaments.views import Standing

ABOUT = description("Several tables at once, ending with a champion")
ABOUT_NEW = description("Open the sign-up for a tournament of 4 to 100 people (moderator)")
ABOUT_STARTS = description("Such as in 2 hours, friday 8pm or 20:00. Leave out to start by hand")
ABOUT_GAMES = description("How many games each person plays (three unless you choose)")
ABOUT_LENGTH = description("About how long each game should last (30 minutes unless you choose)")
ABOUT_EDIT = description("Move the start or change the options, and keep the sign-ups (moderator)")
ABOUT_NEW_START = description("The new start, such as in 2 hours, friday 8pm or 20:00")
ABOUT_NEW_GAMES = description("How many games each person plays in all")
ABOUT_NEW_EDITION = description("Which game to play instead")
ABOUT_NEW_LENGTH = description("About how long each game should last from now on")
ABOUT_BY_HAND = description("Drop the start time, and wait for someone to tap Start")
ABOUT_JOIN = description("Sign up, or take your seat again; I’ll DM you your hands")
ABOUT_LEAVE = description("Leave the tournament, and your table if you are playing")
ABOUT_PLAYER = description("Take this player out instead (moderator)")
ABOUT_START = description("Deal the next game now (moderator), or vote to start")
ABOUT_STANDINGS = description("See everyone’s points, and find your table")
ABOUT_END = description("End the tournament on the games played so far (moderator)")

# Translators: a button.
END = Message("End the tournament")

HANDS_BY_DM = Message("Your hands come by DM or, if I can’t DM you, in your table’s thread.")
LEFT = Message("You have left the tournament.")
STARTED = Message("I’m opening the tables.")
GOES_ON = Message("The tournament goes on.")
VOTED = Message("You’ve voted to start. It starts when more than half of the players have.")
REALLY_END = Message(
    "End the tournament? Only the games that every table has finished will count. "
    "Tables that are still playing go on as ordinary games."
)
REALLY_CALL_OFF = Message(
    "Call the tournament off? I’ll tell everyone who has signed up. To move it and keep the "
    "sign-ups, use `/tournament edit`."
)
ENDED = Message("The tournament has ended.")
NO_TABLE = Message("You have no table in this game. **Join** gets you one in the next.")


class StartWords(Struct, frozen=True):
    """How a moderator is told what their `starts` was taken to mean."""

    by_hand: Message
    in_minutes: Message
    at_a_time: Message

    def shortly(self, wait: int) -> str:
        return self.in_minutes(time=formats.duration(wait))

    def at(self, starts_at: int, zone: ZoneInfo) -> str:
        return self.at_a_time(moment=starts_at, zone=zone_name(zone))


OPENING = StartWords(
    Message("The sign-up is open. Tap **Start** on it when everyone is in."),
    Message(
        "The sign-up is open. People have {time} to join, and `/tournament start` begins sooner."
    ),
    Message(
        "The sign-up is open, and play starts <t:{moment}:F>. "
        "Unless you name a time zone I go by this server’s, {zone}. `/server time-zone` changes it."
    ),
)
MOVING = StartWords(
    Message("The tournament has no set time now. Tap **Start** on it when everyone is in."),
    Message("People have {time} left to join, and `/tournament start` begins sooner."),
    Message(
        "The tournament now starts <t:{moment}:F>. "
        "Unless you name a time zone I go by this server’s, {zone}. `/server time-zone` changes it."
    ),
)


def edited(before: Tournament, after: Tournament) -> list[str]:
    """Return lines that say what is now to be played, if that has changed."""
    if (before.defaults, before.stages) == (after.defaults, after.stages):
        return []
    # Translators: {format} is "Classic · 3 games each · about 30 minutes a game".
    lines = [_("**Changed to:** {format}", format=format_of(after.defaults, after.stages))]

    if after.defaults.setup.suspended and before.defaults.setup != after.defaults.setup:
        lines.append(setup.set_aside(after.defaults.setup))
    if after.stage and before.defaults.length != after.defaults.length:
        lines.append(_("The new length applies from the next game."))
    return lines


def removed(discord_id: int) -> str:
    return _("I’ve taken <@{player}> out of the tournament.", player=discord_id)


def joined(stage: int) -> str:
    if stage > 1:
        return in_for(stage)
    return _("You’re signed up. I’ll mention you at your table when it starts.")


def in_for(stage: int) -> str:
    return _("You’re in for game {game}. I’ll mention you at your table.", game=stage)


def seat_waits(stage: int, thread_id: int) -> str:
    return _(
        "Your seat in game {game} is waiting for you in <#{thread}>.", game=stage, thread=thread_id
    )


def your_table(thread_id: int) -> str:
    return _("Your table is <#{thread}>.", thread=thread_id)


def your_place(own: Standing, standings: Sequence[Standing]) -> str:
    """Return a player's place, and what parts them from any neighbor with the same points."""
    # Translators: {place} is "2nd", and {points} is "12 points".
    place = _(
        "You are {place}, with {points}.",
        place=formats.ordinal(own.place),
        points=points(own.total),
    )
    just_ahead = [row for row in standings if row.place < own.place][-1:]
    return "\n".join([place, *tie_breaks([*just_ahead, own])])


def how_it_works(scale: Mapping[int, Sequence[int]], average: int, longest_standstill: int) -> str:
    """Return the rules, given the points for each place by the size of the table."""
    rows = (
        # Translators: a line in the rules. {points} lists what each place earns at a table of that
        # size.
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
            minutes=longest_standstill // MINUTE,
        ),
    ]
    return "\n\n".join(paragraphs)
