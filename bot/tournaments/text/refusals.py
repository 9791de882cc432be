"""Why something was not done in a tournament, and what to do instead."""

from enum import Enum, auto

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
            "`edition` or `length`."
        ),
        TournamentReason.TWO_STARTS: Message("Choose `starts` or `by-hand`, not both."),
        TournamentReason.BEGUN: Message(
            "The tournament has begun, so its start and its edition are settled. You can still "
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
