"""Why something was not done in a tournament, and what to do instead."""

from enum import Enum

from bot.text.language import Message


class TournamentReason(Enum):
    TEXT_CHANNELS_ONLY = Message(
        "Each table gets a thread, so open the tournament in an ordinary text channel."
    )
    NO_THREADS = Message(
        "Each table gets a thread, so I need **Create Public Threads** and "
        "**Send Messages in Threads** in this channel."
    )
    CHANNEL_TAKEN = Message(
        "This channel already has a tournament. Change it with `/tournament edit`, end it with "
        "`/tournament end`, or use another channel."
    )
    NONE_HERE = Message(
        "This channel has no tournament. A moderator can open one with `/tournament new`."
    )
    ELSEWHERE = Message("The tournament is in <#{channel}>. Try again there.")
    OVER = Message("That tournament is over.")
    FULL = Message("The tournament is full: it takes {limit} players.")
    LAST_GAME = Message("The tournament’s last game has begun, so it’s too late to join.")
    NOT_ENTERED = Message("You aren’t in this tournament. `/tournament join` signs you up.")
    NO_SUCH_ENTRANT = Message("<@{player}> isn’t in this tournament.")
    TOO_FEW = Message("It takes at least {fewest} players to start.")
    UNDER_WAY = Message("The tables are playing. The next game starts when they have all finished.")
    STARTS_BY_ITSELF = Message("It will start by itself. Only a moderator can start it sooner.")
    NO_CHANGE = Message(
        "There is nothing to change. Give a new value for `starts`, `by-hand`, `games`, `edition` "
        "or `length`."
    )
    TWO_STARTS = Message("Choose `starts` or `by-hand`, not both.")
    BEGUN = Message(
        "The tournament has begun, so its start and its edition are settled. You can still change "
        "`games` and `length`."
    )
    TOO_FEW_GAMES = Message(
        "By now the tournament has to have at least {fewest} games. `/tournament end` ends it "
        "sooner."
    )
    TOO_LATE_TO_ADD = Message(
        "A table has finished its last game, so it’s too late to add another."
    )
    NO_GAME_TO_COME = Message("The last game has been dealt, so a new length would change nothing.")
    MODERATORS_AT_TABLES = Message(
        "This is a tournament table, so only a moderator can do that. "
        "To give up your own seat, use `/tournament leave`."
    )
    NO_REMATCH = Message(
        "The tournament deals the next game, once every table has finished. "
        "The standings are in <#{channel}>."
    )
    NOT_YOUR_TABLE = Message(
        "This is a tournament table, and its seats are drawn. "
        "To play in the next game, use `/tournament join`."
    )
