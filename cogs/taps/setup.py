"""Taps that change a setup (a lobby's, a server's or a solo player's), or a server's lobby role."""

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.views.menus import Scope
from cogs.taps.base import Tap


class SetupTap(Tap, frozen=True):
    """A tap that says whose setup it is about. Only a lobby's has a game."""

    scope: Scope


class ShowSetup(SetupTap, frozen=True):
    """Show the menus that change the setup."""

    action = "setup"


class ShowSetupRules(SetupTap, frozen=True):
    """Show the setup's full rules."""

    action = "setup-rules"


class SetEdition(SetupTap, frozen=True):
    """Choose the edition."""

    action = "set-edition"
    edition: str

    def is_valid(self) -> bool:
        return self.edition in EDITIONS


class SetRule(SetupTap, frozen=True):
    """Give one house rule another value."""

    action = "set-rule"
    menu: str  # tells one message's menus apart, since their ids must differ
    change: str  # written `rule=value`

    @property
    def rule(self) -> str:
        return self.change.partition("=")[0]

    @property
    def value(self) -> str:
        return self.change.partition("=")[2]

    def is_valid(self) -> bool:
        return self.rule in HOUSE_RULES and self.value in HOUSE_RULES[self.rule].values


class TypePhases(SetupTap, frozen=True):
    """Open the form in which a list of phases is typed."""

    action = "type-phases"


class SetPhases(SetupTap, frozen=True):
    """Play the list of phases that was typed."""

    action = "set-phases"
    typed: str


class DropLobbyRole(Tap, frozen=True):
    """Stop mentioning a role when a lobby opens."""

    action = "drop-lobby-role"
