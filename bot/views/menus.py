"""The menus: a table's options, a person's settings, and a setup's edition and house rules."""

from enum import StrEnum

from msgspec import Struct

from bot.model.people import HandDelivery, Name, Preferences
from bot.model.setup import Setup
from bot.model.table import Handover
from bot.model.timing import Timing


class OptionsView(Struct, frozen=True):
    game_id: int
    started: bool
    last_round: bool
    timing: Timing
    hints: bool
    solo: bool
    invite_only: bool
    host: Name
    is_read_only: bool  # the table is moderated, and the viewer is no moderator
    is_ordinary_player: bool  # the viewer has a seat, and is not the host
    others: tuple[tuple[Name, int], ...]  # everyone else seated, with their Discord ids


class HandoverView(Struct, frozen=True):
    """What someone should know before a computer plays for them."""

    game_id: int
    round: int
    choices: tuple[Handover, ...]
    turns_to_spare: int
    has_partner: bool  # who would play on
    is_host: bool
    has_a_next_game: bool


class SettingsView(Struct, frozen=True):
    preferences: Preferences
    # The channels of games in which the hand goes elsewhere than the preferences say, and where.
    exceptions: tuple[tuple[int, HandDelivery], ...] = ()


class Scope(StrEnum):
    """Whose setup a menu changes. The values are in menus already sent."""

    LOBBY = "lobby"
    SERVER = "server"
    SOLO = "solo"


class SetupView(Struct, frozen=True):
    scope: Scope
    game_id: int
    setup: Setup
