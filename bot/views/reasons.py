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
    HOST_FOR_NOW = auto()
    SEAT_TAKEN = auto()
    NO_WAY_BACK = auto()
    NOT_AT_THE_TABLE = auto()
    KICKING_YOURSELF = auto()
    PAUSED = auto()
    EVERYONE_AWAY = auto()
    HINTS_OFF = auto()
    SOLO_UNDER_WAY = auto()
    STALE = auto()
    UNKNOWN_BUTTON = auto()
