"""Opening a table: a lobby, a solo game, a rematch or the next sitting of a game."""

from contextlib import suppress

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.engine.refusal import Refusal
from bot.model.defaults import Defaults, LastTime
from bot.model.people import HandDelivery, Level
from bot.model.reasons import TableReason
from bot.model.table import Table
from bot.model.timing import DAY, LENGTHS, TIMERS
from bot.tables import hosting, next_time, seating
from bot.tables.build_views import table_view
from bot.text import lobby as text
from bot.text import lobby_role as role_text
from bot.text import starts, venues
from bot.text.language import switch_to
from cogs import permissions
from cogs.buttons import Button
from cogs.commands.time_zones import ask_the_time
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS, Question, Reply
from cogs.screens.lobby import welcome
from cogs.services import BaseCog, Services, handles
from cogs.side_tables import SideTables, parent_channel
from cogs.taps.host import Continue, Rematch
from cogs.taps.onlooker import StartGame
from cogs.taps.seats import Join

_SOLO_COMPUTERS = 2
_CONTINUE_IS_OFFERED_FOR = 90 * DAY  # by a new lobby; the button under the ending works for ever


class NewGameOptions(Struct, frozen=True):
    """The options of `/game new`. One that was left out is None."""

    edition: str | None = None
    timer: str | None = None
    length: str | None = None
    turns: str | None = None
    computers: int | None = None
    level: Level = Level.NORMAL
    invite_only: bool = False


class OpeningCommands(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._side_tables = SideTables(services)

    async def open_table(self, reply: Reply, options: NewGameOptions) -> None:
        """Open a lobby, in a thread if the channel has a game, or in a DM deal a solo game."""
        interaction = reply.interaction
        if not reply.in_dm:
            permissions.require_installed(interaction)
            permissions.require_permissions(interaction)
        parent = await self._parent_for_side_table(reply)
        # Options that clash are refused before the answer is made public.
        usual = await self._defaults(reply)
        chosen = _with_options(usual, options)
        if reply.in_dm and not options.timer:  # where nobody is kept waiting
            chosen = chosen.with_options(length=None, timer=0)
        await self._require_within_limits(reply)
        await (reply.privately() if parent else reply.openly())
        await permissions.require_thread_access(interaction)

        table = await self._new_table(reply, chosen, options)
        if table.solo:
            await self._open_solo(reply, table)
        else:
            last_time = await self._last_time(reply, usual)
            table = replace(table, invite_only=options.invite_only, last_time=last_time)
            await self._open_lobby(reply, table, parent)
        await ask_the_time(self.store, reply, table)

    async def _require_within_limits(self, reply: Reply) -> None:
        hosted = await self.games.count_hosted_by(reply.caller.discord_id)
        self.admission.allow_opening(reply.interaction, hosted)

    async def _defaults(self, reply: Reply) -> Defaults:
        if guild_id := reply.interaction.guild_id:
            return await self.store.servers.defaults(guild_id)
        return Defaults(reply.preferences.solo)

    async def _last_time(self, reply: Reply, usual: Defaults) -> LastTime:
        """Return what a new lobby can offer to repeat or continue from its host's earlier games."""
        host, guild_id = reply.caller.discord_id, reply.interaction.guild_id or 0
        earlier, since = self.store.earlier_games, reply.caller.at - _CONTINUE_IS_OFFERED_FOR
        latest = await self.games.load_many(await earlier.latest(host, guild_id))
        cut_short = await earlier.ended_by_a_last_round(host, guild_id, since)
        return next_time.last_time(latest, await self.games.load_many(cut_short), usual)

    async def _new_table(self, reply: Reply, chosen: Defaults, options: NewGameOptions) -> Table:
        """Return a lobby that is not stored yet, with the caller and any computers seated."""
        guild_id = reply.interaction.guild_id or 0
        host = await self.remember_caller(reply, guild_id)
        computers = 0 if guild_id else _SOLO_COMPUTERS
        if options.computers is not None:
            computers = options.computers

        table = hosting.new_table(guild_id, reply.channel_id, chosen, host)
        for _ in range(computers):
            table = seating.add_computer(table, options.level)
        zone = await self.store.servers.time_zone(guild_id)
        channel_name = getattr(reply.interaction.channel, "name", "")
        return replace(table, channel_name=channel_name, time_zone=zone.key)

    async def _parent_for_side_table(self, reply: Reply) -> discord.TextChannel | None:
        """Return the channel in which a new lobby needs a thread, or None if it can open here."""
        if not await self.games.open_in(reply.channel_id):
            return None
        if reply.in_dm:
            raise Refusal(TableReason.SOLO_UNDER_WAY)
        return parent_channel(reply.interaction)

    async def _open_lobby(
        self, reply: Reply, table: Table, parent: discord.TextChannel | None
    ) -> None:
        if parent:
            table = await self._side_tables.open(table, parent)
            await reply.show(Screen(venues.lobby_in_thread(table.channel_id)))
        else:
            table = await self.tables.open(table)
            await self.channels.answer_with_lobby(reply, table)
        await self._mention_lobby_role(reply, table)
        host = table.occupants[0]
        if host.player is None or host.reach is not HandDelivery.DM:
            return
        if (reach := await self.panels.welcome(table, host.player)) is not HandDelivery.DM:
            switch_to(reply.preferences.private_language)
            await reply.send_private(Screen(text.SEATED[reach]()))

    async def _mention_lobby_role(self, reply: Reply, lobby: Table) -> None:
        """Mention the server's lobby role, if it may join and has not been mentioned lately.

        The mention is recorded before it is sent, and stays out of the ledger. So it is never
        tried again, and never made twice.
        """
        interaction = reply.interaction
        channel, guild = interaction.channel, interaction.guild
        if lobby.invite_only or (channel_id := _where_to_call_a_role(channel)) is None:
            return
        chosen = await self.store.servers.lobby_role(lobby.guild_id)
        role = guild.get_role(chosen.role_id) if guild and chosen else None
        if role is None or not permissions.can_mention(interaction, role):
            return

        def compose() -> Screen:
            call = role_text.lobby_opened(role.id, reply.name, lobby.channel_id)
            return Screen(call, alerted_role=role.id)

        with suppress(Refusal, *NETWORK_ERRORS):  # the lobby is open all the same
            if await self.store.servers.claim_role_mention(lobby.guild_id, reply.caller.at):
                await self.announcer.post_now(lobby, channel_id, ("lobby role", lobby.id), compose)

    async def _open_solo(self, reply: Reply, table: Table) -> None:
        table = await self.tables.open(hosting.deal(table))
        try:
            greeting = text.solo_welcome(table_view(table))
            await reply.show(welcome(greeting, table.id, table.setup.rules))
            await self.panels.send_first_solo_panel(reply, table)
        finally:
            await self.tables.announce(table.id)

    @handles
    async def _start_game(self, reply: Reply, tap: StartGame) -> None:
        """Open a table, unless there is one here for the caller already.

        Friends who all tap the same welcome mean to play together.
        """
        permissions.require_caller_may_play_here(reply.interaction)
        if table := await self._table_to_share(reply):
            await self._join_next_game(reply, table)
            return
        try:
            await self.open_table(reply, NewGameOptions())
        except Refusal as refusal:
            is_beaten_to_it = refusal.reason is TableReason.CHANNEL_TAKEN
            if not (is_beaten_to_it and (table := await self._table_to_share(reply))):
                raise
            if table.occupant(reply.caller.discord_id):
                raise Question(Screen(text.next_game_has_you(table.channel_id))) from None
            join = Button(text.JOIN(), Join(table.id), discord.ButtonStyle.success)
            raise Question(Screen(text.next_game_is_on(table.channel_id), rows=[[join]])) from None

    async def _table_to_share(self, reply: Reply) -> Table | None:
        """Return the caller's game in this channel or its threads, or else a lobby open to them."""
        if reply.in_dm:
            return None
        caller, here = reply.caller.discord_id, await self.games.open_in_or_under(reply.channel_id)
        own = [table for table in here if table.occupant(caller)]
        lobbies = [t for t in here if not t.game and seating.has_room(t)]
        return next(iter(own + [t for t in lobbies if seating.is_welcome(t, caller)]), None)

    @handles
    async def _play_again(self, reply: Reply, tap: Rematch | Continue) -> None:
        await reply.privately()
        last = await self.games.load(tap.game_id)
        follow = next_time.rematch if isinstance(tap, Rematch) else next_time.next_sitting
        following = follow(last, reply.caller)
        try:
            await self._require_within_limits(reply)
            table = await self.tables.open(following)
        except Refusal:
            # Most often another player has tapped first.
            if last.solo or not (taken := await self.games.open_in(last.channel_id)):
                raise
            if following.continues and taken[0].continues != following.continues:
                raise Refusal(TableReason.CONTINUE_ELSEWHERE) from None
            await self._join_next_game(reply, taken[0])
            return
        try:
            told = text.rematch(table.channel_id, table.game is not None, table.solo)
            if table.earlier:
                told = starts.lobby_is_open(venues.link(table.channel_id))
            await reply.show(Screen(told))
            if table.solo:
                await self.panels.send_first_solo_panel(reply, table)
        finally:
            await self.tables.announce(table.id)

    async def _join_next_game(self, reply: Reply, table: Table) -> None:
        """Answer a tap that asks for a new game, when one is open already."""
        if table.occupant(reply.caller.discord_id):
            await reply.show(Screen(text.next_game_has_you(table.channel_id)))
        elif reply.in_dm:
            await reply.show(Screen(text.next_game_is_on(table.channel_id)))
        else:
            await self.handle(reply, Join(table.id))


def _where_to_call_a_role(channel: object) -> int | None:
    """Return the id of the channel in which to mention the lobby role, or None if there is none.

    For a thread that is its parent, since a mention in the thread would add the whole role to it.
    Nobody is called to a private thread, and a forum takes no message.
    """
    if not isinstance(channel, discord.Thread):
        return getattr(channel, "id", None)
    has_no_place = channel.is_private() or isinstance(channel.parent, discord.ForumChannel)
    return None if has_no_place else channel.parent_id


def _with_options(defaults: Defaults, options: NewGameOptions) -> Defaults:
    """Return the defaults with whichever options were given, or refuse."""
    defaults = replace(defaults, setup=defaults.setup.with_options(options.edition, options.turns))
    return defaults.with_options(LENGTHS.get(options.length or ""), TIMERS.get(options.timer or ""))
