"""Why something was not done with a server's records, and what to do instead."""

from enum import Enum, auto

from bot.text.language import Message
from bot.text.refusals import give_sentences


class RecordsReason(Enum):
    NO_SERVER_YET = auto()
    SAME_PLAYER = auto()
    NO_SUCH_GAME = auto()
    NOT_VOID = auto()
    SEASON_HAS_NO_GAMES = auto()
    SEASON_CHANGED = auto()


give_sentences(
    {
        RecordsReason.NO_SERVER_YET: Message(
            "Leaderboards and other players’ stats belong to a server. Run this in one of its "
            "channels."
        ),
        RecordsReason.SAME_PLAYER: Message(
            "Head to head takes two different players. Name another as `versus`."
        ),
        RecordsReason.NO_SUCH_GAME: Message(
            "This server has no game “{typed}”. `/history` shows their numbers."
        ),
        RecordsReason.NOT_VOID: Message("Game {number} isn’t void, so it counts already."),
        RecordsReason.SEASON_HAS_NO_GAMES: Message(
            "Season {number} has no finished game between people yet, so its board is already "
            "fresh."
        ),
        RecordsReason.SEASON_CHANGED: Message(
            "The season has changed since this was shown. `/server season` shows how things stand."
        ),
    }
)
