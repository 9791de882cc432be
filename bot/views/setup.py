"""What a table is set up to play. A server keeps one as its default, and a person for solo play."""

from contextlib import suppress
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES, differences, require_playable
from bot.engine.refusal import Refusal
from bot.engine.rules import CLASSIC, Rules
from bot.views.timing import LIVE


class Setup(Struct, frozen=True):
    edition: str = "classic"  # what the rules started from, and are called
    rules: Rules = CLASSIC

    @classmethod
    def of(cls, edition: str) -> "Setup":
        return cls(edition, EDITIONS[edition])

    def switched_to(self, edition: str) -> "Setup":
        """Another edition keeps the house rules that suit it. The same one is made plain again."""
        rules = EDITIONS[edition]
        for key in differences(self.rules, EDITIONS[self.edition]) * (edition != self.edition):
            field = HOUSE_RULES[key].field
            carried = replace(rules, **{field: getattr(self.rules, field)})
            with suppress(Refusal):
                require_playable(carried)
                rules = carried
        return Setup(edition, rules)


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
