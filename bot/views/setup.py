"""What a table is set up to play. A server keeps one as its default, and a person for solo play."""

from enum import StrEnum

from msgspec import Struct

from bot.engine.editions import EDITIONS
from bot.engine.rules import CLASSIC, Rules
from bot.views.timing import LIVE


class Setup(Struct, frozen=True):
    edition: str = "classic"  # what the rules started from, and are called
    rules: Rules = CLASSIC

    @classmethod
    def of(cls, edition: str) -> "Setup":
        return cls(edition, EDITIONS[edition])


class Defaults(Struct, frozen=True):
    """A server's, for `/game new`."""

    setup: Setup = Setup()
    timer: int = LIVE
    hints: bool = True


class Scope(StrEnum):
    """Whose setup a menu changes. The values are in menus already sent."""

    LOBBY = "lobby"
    SERVER = "server"
    SOLO = "solo"


class SetupView(Struct, frozen=True):
    scope: Scope
    game_id: int
    setup: Setup
