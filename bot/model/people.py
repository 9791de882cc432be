"""People and computers: their names, a person's preferences, and a computer's level."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.moves import Move
from bot.engine.rules import MAX_SEATS
from bot.model.experience import Experience
from bot.model.night import USUAL_BEDTIME
from bot.model.setup import Setup

QUIET_SECONDS = 30  # without a move, after which a turn that came silently notifies its player


class Name(Struct, frozen=True):
    display: str
    username: str = ""  # for pictures, whose font cannot draw every display name
    computer: bool = False
    team: bool = False


ANONYMOUS = Name("Former player", "former player")  # anyone who has had their data deleted
ERASED = 0  # the Discord id of such a person
A_COMPUTER = Name("A computer", computer=True)  # whichever one stood in for a person


class HandDelivery(StrEnum):
    """Where a player gets their hand. The values are stored."""

    DM = "dm"
    CHANNEL = "channel"
    DMS_CLOSED = "dms-closed"
    DM_PENDING = "dm-pending"  # in the channel, until the bot may open their DM


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Order(StrEnum):
    """How a hand is sorted."""

    PHASE = "phase"  # by color for a color phase, and otherwise by number
    NUMBER = "number"
    COLOR = "color"


class Preferences(Struct, frozen=True):
    """A person's settings for every game, and what they need not be told again. They are stored."""

    reach: HandDelivery = HandDelivery.DM
    reminders: bool = True
    quiet: bool = False  # their turn's alert is silent for the first QUIET_SECONDS
    order: Order = Order.PHASE
    pictures: bool = True
    solo: Setup = Setup()
    language: str = ""  # chosen in `/settings`; empty to follow Discord
    locale: str = ""  # their Discord language when last seen, for messages that answer nothing
    signposted_at: int = 0  # when they last wrote in the DM with no seat, and were answered
    time_zone: str = ""  # a name from the tz database, never shown to others; empty for none
    time_zone_since: int = 0  # when that last changed
    was_asked_the_time: bool = False  # on joining a game over days, in order to learn their zone
    bedtime: int | None = USUAL_BEDTIME  # the hour at which their night begins; None for no night
    experience: Experience = Experience()

    @property
    def private_language(self) -> str:
        """The language of this person's private messages."""
        return self.language or self.locale


class Player(Struct, frozen=True):
    key: int
    discord_id: int  # ERASED once their data is deleted
    name: Name
    preferences: Preferences

    def having_made(self, moves: Iterable[Move], game_id: int) -> "Player":
        """Return the player with the experience of these moves."""
        experience = self.preferences.experience.after(moves, game_id)
        return replace(self, preferences=replace(self.preferences, experience=experience))


def told_apart(names: Sequence[Name]) -> tuple[Name, ...]:
    """Return the names, with usernames in place of any display name that two people share."""
    shown = Counter(name.display.casefold() for name in names)
    return tuple(
        Name(name.username, name.username)
        if shown[name.display.casefold()] > 1 and name.username and name != ANONYMOUS
        else name
        for name in names
    )


def together(names: Sequence[Name]) -> Name:
    """Return one name for the people who share a seat, such as `Ann & Bob`."""
    if len(names) == 1:
        return names[0]
    display, username = zip(*((name.display, name.username) for name in names), strict=True)
    return Name(" & ".join(display), " & ".join(username), team=True)


def computer_number(numbers: Sequence[int], seat: int) -> int:
    """Return which computer plays a seat: the one in `numbers`, or else the next that is not.

    So in an ordinary game, which has no numbers, each seat has the computer of its own number.
    """
    return [*numbers, *(each for each in range(MAX_SEATS) if each not in numbers)][seat]
