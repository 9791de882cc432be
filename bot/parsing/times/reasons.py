"""Why a typed time was not accepted. The sentences are in `bot.tournaments.text.refusals`."""

from enum import Enum, auto


class TimeReason(Enum):
    """When every reading of a text is refused, the reason that comes first here is given."""

    TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    SPARE_WORD = auto()
    WHICH_ZONE = auto()
    CLOCKS_GO_FORWARD = auto()
    CLOCKS_GO_BACK = auto()
    DATE_ALONE = auto()
    MORNING_OR_EVENING = auto()
    NO_TIME_OF_DAY = auto()
    NO_WEEKDAY = auto()
    DAYS_DISAGREE = auto()
    TIMES_DISAGREE = auto()
    NO_SUCH_DATE = auto()
    TWO_DATES = auto()
    TWO_MOMENTS = auto()
    PAST = auto()
    DISTANT = auto()
