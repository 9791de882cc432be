"""`/game`: a command to open a table, and one for each of the table's buttons."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands
from msgspec.structs import replace

from bot.model.people import Level
from bot.model.setup import TURNS
from bot.model.timing import LENGTHS, TIMERS
from bot.text import commands as described
from bot.text import house, invitations
from bot.text import lobby as text
from bot.views.menus import Scope
from cogs.commands.invitations import InvitationCommands
from cogs.commands.opening import NewGameOptions, OpeningCommands
from cogs.commands.which_game import games_to_join, open_games, pick_game, which_game
from cogs.reply import Reply
from cogs.taps import host as taps
from cogs.taps.base import Tap
from cogs.taps.onlooker import ShowRules
from cogs.taps.seats import Join, Leave, WhichPartner
from cogs.taps.setup import SetPhases, ShowSetup
from cogs.translation import choices

EDITION_CHOICES = choices({key: partial(described.edition, key) for key in house.EDITIONS})
TIMER_CHOICES = choices({key: partial(described.timer, key) for key in TIMERS})
LENGTH_CHOICES = choices({key: partial(described.length, key) for key in LENGTHS})
TURNS_CHOICES = choices({key: said.name for key, said in house.VALUES[TURNS].items()})
_LEVELS = choices(text.LEVELS)


class GameCommands(OpeningCommands, InvitationCommands):
    game = app_commands.Group(name="game", description=described.GAME)

    @game.command(description=described.NEW)
    @app_commands.describe(
        edition=described.NEW_EDITION,
        timer=described.NEW_TIMER,
        computers=described.NEW_COMPUTERS,
        level=described.LEVEL,
        length=described.NEW_LENGTH,
        turns=described.NEW_TURNS,
        invite_only=invitations.NEW_INVITE_ONLY,
    )
    @app_commands.rename(invite_only="invite-only")
    @app_commands.choices(
        edition=EDITION_CHOICES,
        timer=TIMER_CHOICES,
        level=_LEVELS,
        length=LENGTH_CHOICES,
        turns=TURNS_CHOICES,
    )
    async def new(
        self,
        interaction: Interaction,
        edition: str | None = None,
        timer: str | None = None,
        computers: app_commands.Range[int, 0, 9] | None = None,
        level: str = Level.NORMAL.value,
        length: str | None = None,
        turns: str | None = None,
        invite_only: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            options = NewGameOptions(
                edition, timer, length, turns, computers, Level(level), invite_only
            )
            await self.open_table(reply, options)

    @game.command(description=described.JOIN)
    async def join(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            tables = await games_to_join(self.games, reply)
            await self._handle_for_member(reply, pick_game(tables, Join))

    @game.command(description=invitations.INVITE)
    @app_commands.describe(player=invitations.INVITE_PLAYER)
    async def invite(self, interaction: Interaction, player: discord.User) -> None:
        async with self.answering(interaction) as reply:
            await self.invite_guest(reply, player)

    @game.command(description=described.LEAVE)
    async def leave(self, interaction: Interaction) -> None:
        await self._as_button(interaction, Leave)

    @game.command(description=described.START)
    async def start(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.Start)

    @game.command(name="add-computer", description=described.ADD_COMPUTER)
    @app_commands.describe(level=described.LEVEL)
    @app_commands.choices(level=_LEVELS)
    async def add_computer(self, interaction: Interaction, level: str = Level.NORMAL.value) -> None:
        await self._as_button(
            interaction, lambda game_id: taps.AddComputer(game_id, None, Level(level))
        )

    @game.command(description=described.HOUSE_RULES)
    @app_commands.describe(phases=described.HOUSE_RULES_PHASES)
    async def rules(self, interaction: Interaction, phases: str = "") -> None:
        """Show or change the rules. In a DM they are those of the caller's next solo game."""
        async with self.answering(interaction) as reply:
            if reply.in_dm:
                await self.handle(reply, _setup_tap(Scope.SOLO, 0, phases))
                await self._offer_lobby_rules(reply)
                return
            [table] = await open_games(self.games, reply)
            if table.game and not phases:
                await self.handle(reply, ShowRules(game_id=table.id))
            else:
                await self.handle(reply, _setup_tap(Scope.LOBBY, table.id, phases))

    @game.command(description=described.TEAM)
    async def team(self, interaction: Interaction) -> None:
        await self._as_button(interaction, WhichPartner)

    @game.command(description=described.OPTIONS)
    async def options(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.ShowOptions)

    @game.command(description=described.TIMER)
    @app_commands.describe(timer=described.NEW_TIMER)
    @app_commands.choices(timer=TIMER_CHOICES)
    async def timer(self, interaction: Interaction, timer: str) -> None:
        await self._as_button(interaction, lambda game_id: taps.ChooseTimer(game_id, timer))

    @game.command(description=described.KICK)
    @app_commands.describe(player=described.KICK_PLAYER)
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        await self._as_button(interaction, lambda game_id: taps.Kick(game_id, player.id))

    @game.command(description=described.PAUSE)
    async def pause(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.Pause)

    @game.command(description=described.RESUME)
    async def resume(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.Resume)

    @game.command(description=described.END)
    async def end(self, interaction: Interaction) -> None:
        await self._as_button(interaction, taps.HowToEnd)

    async def _as_button(self, interaction: Interaction, tap_for: Callable[[int], Tap]) -> None:
        """Find the command's game, and do what its button does. `tap_for` takes the game's id."""
        async with self.answering(interaction) as reply:
            tables = await open_games(self.games, reply)
            await self._handle_for_member(reply, pick_game(tables, tap_for))

    async def _handle_for_member(self, reply: Reply, tap: Tap) -> None:
        """Handle the tap. In a DM, refuse a caller who has left the game's server."""
        if reply.in_dm:
            await self.attendance.require_member(reply, tap)
        await self.handle(reply, tap)

    async def _offer_lobby_rules(self, reply: Reply) -> None:
        """Send a button for the rules of each lobby that the caller sits in, if there are any."""
        lobbies = [t for t in await self.games.open_for(reply.caller.discord_id) if not t.game]
        if lobbies:
            ask = which_game(lobbies, lambda t: ShowSetup(Scope.LOBBY, game_id=t.id))
            await reply.send_private(replace(ask.screen, content=text.LOBBY_RULES_TOO()))


def _setup_tap(scope: Scope, game_id: int, phases: str) -> Tap:
    """Return the tap that sets the typed phases or, if none were typed, shows the menus."""
    if phases:
        return SetPhases(scope, phases, game_id=game_id)
    return ShowSetup(scope, game_id=game_id)
