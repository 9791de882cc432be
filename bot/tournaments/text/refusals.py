"""Why something was not done in a tournament, and what to do instead."""

from enum import Enum, auto

from bot.parsing.times.reasons import TimeReason
from bot.text.language import Message
from bot.text.refusals import give_sentences


class TournamentReason(Enum):
    TEXT_CHANNELS_ONLY = auto()
    NO_THREADS = auto()
    CHANNEL_TAKEN = auto()
    NONE_HERE = auto()
    ELSEWHERE = auto()
    OVER = auto()
    FULL = auto()
    LAST_GAME = auto()
    NOT_ENTERED = auto()
    NO_SUCH_ENTRANT = auto()
    TOO_FEW = auto()
    UNDER_WAY = auto()
    STARTS_BY_ITSELF = auto()
    NO_CHANGE = auto()
    TWO_STARTS = auto()
    BEGUN = auto()
    TOO_FEW_GAMES = auto()
    TOO_LATE_TO_ADD = auto()
    NO_GAME_TO_COME = auto()


give_sentences(
    {
        TournamentReason.TEXT_CHANNELS_ONLY: Message(
            "Each table gets a thread, so open the tournament in an ordinary text channel."
        ),
        TournamentReason.NO_THREADS: Message(
            "Each table gets a thread, so I need **Create Public Threads** and "
            "**Send Messages in Threads** in this channel."
        ),
        TournamentReason.CHANNEL_TAKEN: Message(
            "This channel already has a tournament. Change it with `/tournament edit`, end it with "
            "`/tournament end`, or use another channel."
        ),
        TournamentReason.NONE_HERE: Message(
            "This channel has no tournament. A moderator can open one with `/tournament new`."
        ),
        TournamentReason.ELSEWHERE: Message("The tournament is in <#{channel}>. Try again there."),
        TournamentReason.OVER: Message("That tournament is over."),
        TournamentReason.FULL: Message("The tournament is full: it takes {limit} players."),
        TournamentReason.LAST_GAME: Message(
            "The tournament’s last game has begun, so it’s too late to join."
        ),
        TournamentReason.NOT_ENTERED: Message(
            "You aren’t in this tournament. `/tournament join` signs you up."
        ),
        TournamentReason.NO_SUCH_ENTRANT: Message("<@{player}> isn’t in this tournament."),
        TournamentReason.TOO_FEW: Message("It takes at least {fewest} players to start."),
        TournamentReason.UNDER_WAY: Message(
            "The tables are playing. The next game starts when they have all finished."
        ),
        TournamentReason.STARTS_BY_ITSELF: Message(
            "It will start by itself. Only a moderator can start it sooner."
        ),
        TournamentReason.NO_CHANGE: Message(
            "There is nothing to change. Give a new value for `starts`, `by-hand`, `games`, "
            "`edition`, `length` or `turns`."
        ),
        TournamentReason.TWO_STARTS: Message("Choose `starts` or `by-hand`, not both."),
        TournamentReason.BEGUN: Message(
            "The tournament has begun, so its start, edition and turns are settled. You can still "
            "change `games` and `length`."
        ),
        TournamentReason.TOO_FEW_GAMES: Message(
            "By now the tournament has to have at least {fewest} games. `/tournament end` ends it "
            "sooner."
        ),
        TournamentReason.TOO_LATE_TO_ADD: Message(
            "A table has finished its last game, so it’s too late to add another."
        ),
        TournamentReason.NO_GAME_TO_COME: Message(
            "The last game has been dealt, so a new length would change nothing."
        ),
    }
)


_NO_TIME_OF_DAY = Message(
    "I can’t tell the time of day from “{typed}”. Write it as in `friday 8pm` or `20:00`."
)

give_sentences(
    {
        TimeReason.TOO_LONG: Message(
            "That’s too long for a time. Give one day and one time, as in `friday 8pm`."
        ),
        TimeReason.UNKNOWN_WORD: Message(
            "I can’t read “{word}” as part of a time. Try `in 2 hours`, `friday 8pm` or `20:00`."
        ),
        TimeReason.SPARE_WORD: Message(
            "I can’t tell what “{word}” means in “{typed}”. "
            "Give one day and one time, as in `friday 8pm`."
        ),
        TimeReason.WHICH_ZONE: Message(
            "“{typed}” could be in more than one time zone. Name a large city, as in "
            "`8pm London time`, or an offset such as `UTC+1`."
        ),
        TimeReason.CLOCKS_GO_FORWARD: Message(
            "The clocks go forward that night and skip “{typed}”. Choose another time."
        ),
        TimeReason.CLOCKS_GO_BACK: Message(
            "The clocks go back that night, so “{typed}” comes twice. "
            "Choose another time, or give it in UTC."
        ),
        TimeReason.DATE_ALONE: _NO_TIME_OF_DAY,
        TimeReason.NO_TIME_OF_DAY: _NO_TIME_OF_DAY,
        TimeReason.MORNING_OR_EVENING: Message(
            "“{typed}” could be in the morning or the evening. Add `am` or `pm` to the time of day."
        ),
        TimeReason.NO_WEEKDAY: Message(
            "I can’t tell the day from “{typed}”. Name it, as in `friday next week 8pm`."
        ),
        TimeReason.DAYS_DISAGREE: Message(
            "“{typed}” names two different days. Check the date, or give only one of them."
        ),
        TimeReason.TIMES_DISAGREE: Message(
            "The parts of “{typed}” don’t fit together. Try `in 2 hours`, `friday 8pm` or `20:00`."
        ),
        TimeReason.NO_SUCH_DATE: Message(
            "The date in “{typed}” isn’t in the calendar. Check it, and write the month as a word."
        ),
        TimeReason.TWO_DATES: Message(
            "That could be <t:{one}:f> or <t:{other}:f>. Write the month as a word."
        ),
        TimeReason.TWO_MOMENTS: Message(
            "That could be <t:{one}:F> or <t:{other}:F>. "
            "Give the date and the 24-hour time, as in `20 March 19:30`."
        ),
        TimeReason.PAST: Message("I read that as <t:{moment}:f>, which has passed."),
        TimeReason.DISTANT: Message(
            "I read that as <t:{moment}:f>, which is more than {days} days away."
        ),
    }
)
