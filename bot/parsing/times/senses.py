"""What a word, a figure or a phrase can say about a time, in any language."""

from datetime import timedelta
from enum import Enum, IntEnum, auto

from msgspec import Struct
from msgspec.structs import asdict, replace

HOUR = 60  # lengths and times of day are in minutes
DAY = 24 * HOUR


class Word(Enum):
    """A word that gets its meaning from its neighbors. Each value is its name in a word file."""

    AT = "at"
    ROUGHLY = "roughly"
    ON = "on"
    ORDINAL = "ordinal"
    AM = "am"
    PM = "pm"
    O_CLOCK = "o-clock"
    H = "h"
    PAST = "past"
    BEFORE = "before"
    PLUS = "plus"
    MINUS = "minus"
    FROM = "from"
    UNTIL = "until"
    UP_TO = "up-to"
    DASH = "dash"
    IN = "in"
    LATER = "later"
    AND = "and"
    TIME = "time"
    MORNING_OF = "morning-of"
    NOW = "now"
    FILLER = "filler"


class Number(Struct, frozen=True):
    value: int
    digits: int = 0  # 0 if it is spelled out

    @property
    def padded(self) -> bool:
        return self.digits == 2 and self.value < 10


class Amount(Struct, frozen=True):
    """A count of units that cannot be a time of day: `1.5`, or the `an` of `an hour`."""

    value: float


class Unit(Struct, frozen=True):
    minutes: int


class Length(Struct, frozen=True):
    minutes: float
    unit: int = 1  # the smallest that was named


class Lead(Struct, frozen=True):
    """Minutes that are said before their hour: `quarter to` is -15."""

    minutes: int


class Tail(Struct, frozen=True):
    """Minutes that are said after their hour: `y media` is 30."""

    minutes: int


class HourMinute(Struct, frozen=True):
    """Hours and minutes in figures, such as `8:30`."""

    hour: int
    minute: int
    padded: bool
    colon: bool


class Style(IntEnum):
    """How a time of day was given, from the vaguest way to the most exact."""

    BARE = auto()  # `8`, which may be no time at all
    SPOKEN = auto()  # `at 8`, `halb acht`
    WRITTEN = auto()  # `8:30`, `8h`
    SETTLED = auto()  # `8pm`, `noon`


class Clock(Struct, frozen=True):
    """A time of day. Hour 24 is the midnight that ends a day."""

    hour: int
    minute: int | None  # None while minutes may still be added, and below zero in `ten to eight`
    style: Style
    padded: bool = False

    @property
    def minutes(self) -> int:
        return self.hour * HOUR + (self.minute or 0)

    @property
    def definite(self) -> bool:
        """Whether it says by itself which half of the day it is in."""
        return self.style is Style.SETTLED or self.padded or not 1 <= self.hour <= 12


class PartOfDay(Enum):
    """Each value is the hours that it covers. Those from 24 on are after the day's end."""

    MORNING = range(1, 12)
    MIDDAY = range(11, 16)
    AFTERNOON = range(12, 22)
    EVENING = range(16, 25)
    NIGHT = range(17, 27)
    SMALL_HOURS = range(24, 31)


class Weekday(Struct, frozen=True):
    number: int  # Monday is 1


class Week(Enum):
    """Which of a weekday's dates is meant."""

    COMING = auto()  # the first after today
    THIS_WEEK = auto()
    NEXT_WEEK = auto()


class Month(Struct, frozen=True):
    number: int


class Date(Struct, frozen=True):
    day: int
    month: int | None = None
    year: int | None = None
    swappable: bool = False  # as `4/5` is, for those who write the month first
    year_first: bool = False


class Place(Struct, frozen=True):
    """A name that is a time zone's only if it is said to be: `Jordan time`, but not `Jordan`."""

    name: str


class Said(Struct, frozen=True):
    """All that a text, or a part of it, says about a time."""

    clock: Clock | None = None
    part_of_day: PartOfDay | None = None
    days_ahead: int | None = None
    weekday: int | None = None
    week: Week | None = None
    date: Date | None = None
    zones: frozenset[str | timedelta] | None = None  # names, and offsets from UTC
    wait: timedelta | None = None
    timestamp: int | None = None

    @classmethod
    def zone(cls, zone: str | timedelta) -> "Said":
        return cls(zones=frozenset([zone]))

    @property
    def names_a_day(self) -> bool:
        return bool(self.weekday or self.date) or self.days_ahead is not None

    def merged_with(self, other: "Said") -> "Said | None":
        """Return what both say, or None if they both give a day, a time or any other part."""
        if self == other and self.timestamp is not None:  # often pasted in two styles
            return self
        added = other.parts()
        if (added.keys() & self.parts().keys()) - {"zones"}:
            return None
        if self.zones and other.zones:  # as in `CEST (UTC+2)`; they will have to agree
            added["zones"] = self.zones | other.zones
        return replace(self, **added)

    def parts(self) -> dict[str, object]:
        """Return the fields that are set, by name."""
        return {name: part for name, part in asdict(self).items() if part is not None}


Sense = (Word | Number | Amount | Unit | Length | Lead | Tail | HourMinute | Clock) | (
    Weekday | Month | Date | Place | Said
)
