"""At a tournament's table, only a moderator has a host's powers, and no outsider may sit down.

Otherwise whoever was drawn as host could kick the leader, or end a game that they were losing.
Slash commands are answered as taps, so these checks cover them too.
"""

from bot.engine.refusal import Refusal
from bot.tables.build_views import options_view
from bot.tournaments.text.refusals import TournamentReason
from cogs.reply import Reply
from cogs.screens.current import as_of_now
from cogs.screens.options import tournament_options
from cogs.services import Commands, Proceed, intercepts
from cogs.taps import host
from cogs.taps.seats import ChooseDelivery, Join, TakeSeat

HostPower = (
    host.AddComputer
    | host.AddTime
    | host.AllowHints
    | host.ChooseEdition
    | host.ChooseInviteOnly
    | host.ChooseLength
    | host.ChooseLevel
    | host.ChoosePace
    | host.ChooseTeams
    | host.ChooseTimer
    | host.CloseLobby
    | host.EndGame
    | host.FinishRound
    | host.HowToEnd
    | host.Kick
    | host.Pause
    | host.PlayOn
    | host.RemoveComputer
    | host.SetInviteOnly
    | host.ShowLobbyMenu
    | host.Start
    | host.WhomToKick
)
WayIn = Join | TakeSeat | ChooseDelivery


class TournamentTables(Commands):
    @intercepts
    async def _require_moderator(self, reply: Reply, tap: HostPower, proceed: Proceed) -> None:
        if await self._is_powerless(reply, tap.game_id):
            raise Refusal(TournamentReason.MODERATORS_AT_TABLES)
        await proceed()

    @intercepts
    async def _options(self, reply: Reply, tap: host.ShowOptions, proceed: Proceed) -> None:
        if await self._is_powerless(reply, tap.game_id):
            await reply.privately()
            table = as_of_now(await self.games.load(tap.game_id))
            await reply.show(tournament_options(options_view(table, reply.caller.discord_id)))
        else:
            await proceed()

    @intercepts
    async def _require_drawn(self, reply: Reply, tap: WayIn, proceed: Proceed) -> None:
        """Refuse an outsider. The tables are invite-only, but a moderator could open one to all."""
        if await self.store.tournaments.playing(tap.game_id):
            drawn = (await self.games.load(tap.game_id)).players
            if not any(player.discord_id == reply.caller.discord_id for player in drawn):
                raise Refusal(TournamentReason.NOT_YOUR_TABLE)
        await proceed()

    @intercepts
    async def _require_last_game(self, reply: Reply, tap: host.Rematch, proceed: Proceed) -> None:
        tournament = await self.store.tournaments.of_game(tap.game_id)
        if tournament and tournament.goes_on_after(tap.game_id):
            raise Refusal(TournamentReason.NO_REMATCH, channel=tournament.channel_id)
        await proceed()

    async def _is_powerless(self, reply: Reply, game_id: int) -> bool:
        """Whether this is a tournament's game, and the caller is no moderator."""
        return not reply.caller.moderator and bool(await self.store.tournaments.playing(game_id))
