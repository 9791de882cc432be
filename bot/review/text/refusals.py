"""Why a game cannot be reviewed, and what to do instead."""

from enum import Enum, auto

from bot.text.language import Message
from bot.text.refusals import give_sentences


class ReviewReason(Enum):
    NO_GAMES = auto()
    NO_SUCH_GAME = auto()
    SEVERAL_GAMES = auto()
    STILL_IN_PLAY = auto()
    NEVER_FINISHED = auto()
    NOT_A_PLAYER = auto()
    DICE = auto()
    TOO_OLD = auto()


give_sentences(
    {
        ReviewReason.NO_GAMES: Message(
            "You have no finished game to review yet. Play one with `/game new`, and then ask "
            "again."
        ),
        ReviewReason.NO_SUCH_GAME: Message(
            "I can’t find “{typed}” among your finished games here. Pick one from the list, or "
            "leave it out for your latest."
        ),
        ReviewReason.SEVERAL_GAMES: Message(
            "Each server numbers its own games, and you played in more than one game {number}. "
            "Pick one from the list."
        ),
        ReviewReason.STILL_IN_PLAY: Message(
            "That game is still being played. You can review it once it is over."
        ),
        ReviewReason.NEVER_FINISHED: Message(
            "That game ended with no result, so it has no review."
        ),
        ReviewReason.NOT_A_PLAYER: Message(
            "A review shows every hand, so it is only for those who played in that game. `/review` "
            "shows your own latest."
        ),
        ReviewReason.DICE: Message(
            "That was a game of Dice, and I can only review card games. To pick one of those, use "
            "the `game` option of `/review`."
        ),
        ReviewReason.TOO_OLD: Message(
            "That game is too old to review: not enough was recorded then to play it again. Its "
            "score sheet is still in `/history`."
        ),
    }
)
