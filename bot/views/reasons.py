"""Refusals that come from the table rather than from the rules."""

from enum import Enum, auto


class TableReason(Enum):
    SERVERS_ONLY = auto()
    MISSING_PERMISSIONS = auto()
    CHANNEL_TAKEN = auto()
    NO_GAME_HERE = auto()
    NO_GAME_OF_YOURS = auto()
    NO_GAME_WAITS = auto()
    NO_SERVER_YET = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    ALREADY_SEATED = auto()
    NOT_SEATED = auto()
    NOT_YOUR_BUTTON = auto()
    HOST_ONLY = auto()
    TABLE_FULL = auto()
    TOO_FEW_SEATS = auto()
    STALE = auto()
    UNKNOWN_BUTTON = auto()
