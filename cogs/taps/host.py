"""Taps that run a table: the lobby's controls, and the options."""

from bot.engine.editions import EDITIONS
from bot.engine.house import HOUSE_RULES
from bot.model.people import Level
from bot.model.setup import TURNS
from bot.model.timing import LENGTHS, TIMERS
from cogs.taps.base import Count, GameTap, Id

OVER_DAYS = "over-days"  # in the menu of lengths: the full game, at that pace


class Start(GameTap, frozen=True):
    """Deal the first round."""

    action = "start"


class AddComputer(GameTap, frozen=True):
    """Seat a computer, unless there are no longer as many as the lobby showed."""

    action = "add-computer"
    computers_seen: Count | None  # None from the slash command, which always adds one
    level: Level


class RemoveComputer(GameTap, frozen=True):
    """Remove a computer, unless there are no longer as many as the lobby showed."""

    action = "remove-computer"
    computers_seen: Count


class ChooseLevel(GameTap, frozen=True):
    """Set how well the computers play."""

    action = "level"
    level: Level


class ChooseEdition(GameTap, frozen=True):
    """Choose the edition from the lobby."""

    action = "edition"
    edition: str

    def is_valid(self) -> bool:
        return self.edition in EDITIONS


class ChoosePace(GameTap, frozen=True):
    """Choose live play or play over days from the lobby, by a timer of that kind."""

    action = "pace"
    timer: str

    def is_valid(self) -> bool:
        return self.timer in TIMERS


class ChooseLength(GameTap, frozen=True):
    """Choose about how long the game is to take."""

    action = "length"
    length: str

    def is_valid(self) -> bool:
        return self.length in (*LENGTHS, OVER_DAYS)


class ChooseTeams(GameTap, frozen=True):
    """Turn the house rule for teams on or off."""

    action = "teams"
    on: bool


class ChooseTurns(GameTap, frozen=True):
    """Choose between taking turns and playing all at once."""

    action = "turns"
    turns: str

    def is_valid(self) -> bool:
        return self.turns in HOUSE_RULES[TURNS].values


class ShowLobbyMenu(GameTap, frozen=True):
    """Show, to the caller alone, the controls that the lobby leaves out."""

    action = "lobby-menu"


class CloseLobby(GameTap, frozen=True):
    """Close a lobby without playing."""

    action = "close"


class ShowOptions(GameTap, frozen=True):
    """Show the table's options in a new message."""

    action = "options"
    routine = True


class BackToOptions(GameTap, frozen=True):
    """Show the table's options in place of the message tapped."""

    action = "back-to-options"


class ChooseTimer(GameTap, frozen=True):
    """Set the turn timer from the options."""

    action = "timer"
    timer: str

    def is_valid(self) -> bool:
        return self.timer in TIMERS


class AllowHints(GameTap, frozen=True):
    """Turn hints on or off."""

    action = "hints"
    allowed: bool


class ChooseInviteOnly(GameTap, frozen=True):
    """Make the table invite-only, or let anyone join, from the lobby's menu."""

    action = "invite-only"
    on: bool


class SetInviteOnly(GameTap, frozen=True):
    """Make the table invite-only, or let anyone join, from the options."""

    action = "options-invite-only"
    on: bool


class Pause(GameTap, frozen=True):
    """Pause the game."""

    action = "pause"


class Resume(GameTap, frozen=True):
    """Resume a paused game."""

    action = "resume"


class WhomToKick(GameTap, frozen=True):
    """Ask which player is to be removed."""

    action = "whom-to-kick"


class Kick(GameTap, frozen=True):
    """Remove a player from the table."""

    action = "kick"
    discord_id: Id


class HowToEnd(GameTap, frozen=True):
    """Ask how a game is to end, or close it at once if it is a lobby."""

    action = "how-to-end"


class FinishRound(GameTap, frozen=True):
    """End the game after this round."""

    action = "finish-round"


class PlayOn(GameTap, frozen=True):
    """Call off the last round, so that the game goes on."""

    action = "play-on"


class AddTime(GameTap, frozen=True):
    """Give a timed game more time."""

    action = "add-time"
    # The seconds added so far, by which a repeated tap is known. Older buttons have none.
    added_seen: Count = 0


class EndGame(GameTap, frozen=True):
    """End the game now."""

    action = "end"


class Rematch(GameTap, frozen=True):
    """Open a new game with the players and rules of this one."""

    action = "rematch"


class Continue(GameTap, frozen=True):
    """Open the next sitting of this game, which was cut short."""

    action = "continue"


class ContinueHere(GameTap, frozen=True):
    """Make this lobby the next sitting of the game that it offers."""

    action = "continue-here"


class SameAsLastTime(GameTap, frozen=True):
    """Give this lobby the choices of its host's last game."""

    action = "same-as-last-time"


class WhoseHeadStart(GameTap, frozen=True):
    """Ask who is to start ahead or, if someone is named, by how much."""

    action = "whose-head-start"
    discord_id: Id | None = None


class GiveHeadStart(GameTap, frozen=True):
    """Start a person so many phases ahead."""

    action = "head-start"
    discord_id: Id
    phases: Count
