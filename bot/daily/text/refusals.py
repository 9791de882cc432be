"""Why something was not done in the daily deal, and what to do instead."""

from enum import Enum, auto

from bot.text.language import Message
from bot.text.refusals import give_sentences


class DailyReason(Enum):
    NO_TRY = auto()
    CLOSED = auto()
    NOT_A_MOVE = auto()
    NOT_FINISHED = auto()
    SPENT = auto()
    ALREADY_SHARED = auto()
    SHARED_A_LATER = auto()
    TOO_OLD_TO_SHARE = auto()
    NO_SERVER = auto()


give_sentences(
    {
        DailyReason.NO_TRY: Message("That try is no longer kept. `/daily` shows today’s deal."),
        DailyReason.CLOSED: Message(
            "That try closed an hour after its day ended, and can’t be finished now. "
            "`/daily` shows today’s deal."
        ),
        DailyReason.NOT_A_MOVE: Message(
            "You can’t make that move now. `/daily` shows where you stand."
        ),
        DailyReason.NOT_FINISHED: Message("Finish your try first. `/daily` shows where you stand."),
        DailyReason.SPENT: Message(
            "You had today’s try before you deleted your data. The next deal comes <t:{moment}:R>."
        ),
        DailyReason.ALREADY_SHARED: Message("You’ve already shared this result in this server."),
        DailyReason.SHARED_A_LATER: Message("You’ve already shared a newer result in this server."),
        DailyReason.TOO_OLD_TO_SHARE: Message(
            "Only today’s or yesterday’s result can be shared in a server."
        ),
        DailyReason.NO_SERVER: Message(
            "Each server has its own boards. To get on them, run `/daily` there and play or share."
        ),
    }
)
