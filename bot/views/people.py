"""Who is at the table."""

from enum import StrEnum

from msgspec import Struct


class Name(Struct, frozen=True):
    display: str
    username: str = ""  # for pictures, whose font cannot draw every display name
    computer: bool = False


class Reach(StrEnum):
    """Where a player gets their hand. The values are stored."""

    DM = "dm"
    CHANNEL = "channel"
    DMS_CLOSED = "dms-closed"
