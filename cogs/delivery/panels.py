"""The one writer of each player's private messages, which schedules `PlayerMessages`."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery, Player
from bot.model.recent import Reaction
from bot.model.table import Occupant, Table
from bot.runtime import Runtime
from bot.store import Store
from bot.store.posts import Address, PanelPost
from bot.tables import seating
from bot.tables.asides import Asides
from bot.tables.service import Tables, ignoring_stale
from bot.text import lobby as lobby_text
from bot.text.language import speaking
from bot.views.panel import Step
from cogs.additions import Additions
from cogs.delivery.courier import Barred, Courier
from cogs.delivery.dm_opener import DmMustWait, DmNotOpen, DmOpener
from cogs.delivery.editable import EditablePanels
from cogs.delivery.inboxes import Inboxes
from cogs.delivery.panel_screens import PanelScreens
from cogs.delivery.panels_due import takes_dms
from cogs.delivery.player import PlayerMessages
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS, Reply

log = logging.getLogger(__name__)

_LOBBY_MERGE_SECONDS = 5  # a host who browses the editions makes many changes in a row
_LAP_MERGE_SECONDS = 1.5  # the others often finish close together, and then the lap closes
_NO_ROOM_SECONDS = 5  # before an alert's correction is tried again, if the pacer had no room


class PanelWriter:
    def __init__(
        self,
        runtime: Runtime,
        tables: Tables,
        store: Store,
        courier: Courier,
        dms: DmOpener,
        asides: Asides,
        additions: Additions,
    ) -> None:
        self._workers = runtime.workers("A panel of game", delivers=True)
        self._tables = tables
        self._games = store.games
        self._posts = store.posts
        self._asides = asides
        self._screens = PanelScreens(store.games, additions, runtime.backlog)
        self._clock = runtime.clock
        self._pacer = courier.pacer
        self._inboxes = Inboxes(store.players, courier, dms)
        self._dms = dms
        self._backlog = runtime.backlog
        self._editable = EditablePanels(runtime.clock, runtime.backlog)
        self._lobby_delay = _LOBBY_MERGE_SECONDS if courier.pacer.on else 0
        runtime.events.table_changed.listen(self._notice)

    def _notice(self, table: Table) -> None:
        delay = 0 if table.game or table.closed else self._lobby_delay
        lap_is_open = table.at_once and table.seats_to_play and self._pacer.on
        for player in (*table.players, *table.just_left):
            if not player.discord_id:
                continue
            key, job = (table.id, player.discord_id), partial(self._deliver, table, player)
            if lap_is_open and not table.waits_on(player.discord_id):
                self._workers.schedule_within(key, job, _LAP_MERGE_SECONDS)
            else:
                self._workers.schedule(key, job, delay)

    def show_aside(self, table: Table, occupant: Occupant, reaction: Reaction | None) -> None:
        """Show a reaction or, with None, a hint taken, on the panels where that costs nothing.

        A reaction is most often meant for whoever is to play, so their alert is edited too.
        """
        self._asides.add(table, occupant, reaction)
        for player in table.players:
            is_editable = self._editable.of(Address(table.id, PanelPost, player.key))
            if is_editable or (reaction and table.waits_on(player.discord_id)):
                redraw = partial(self._redraw, table.id, player.discord_id)
                self._workers.schedule((table.id, player.discord_id, "redraw"), redraw)

    def lock(self, game_id: int, discord_id: int) -> asyncio.Lock:
        """Return the lock on a player's panel. Take it before reading the table for `show`."""
        return self._workers.locks[game_id, discord_id]

    def is_at_panel(self, game_id: int, occupant: Occupant) -> bool:
        """Whether they have used a panel so lately that it is still kept current."""
        assert occupant.player
        return bool(self._editable.of(Address(game_id, PanelPost, occupant.player.key)))

    def cancel_pending(self, game_id: int, discord_id: int) -> None:
        """Cancel the messages that earlier changes to this game have made due to a player."""
        self._workers.cancel((game_id, discord_id))

    async def welcome(self, table: Table, player: Player) -> HandDelivery:
        """Send a first DM, for the player's own tap, and return where their hand will go.

        That is the only way to learn whether they take DMs.
        """
        try:
            await self._dms.open(player)
            with speaking(player.preferences.private_language):
                await self._messages(table, player).welcome()
        except Barred as refusal:
            return await self._move_to_channel(table, player, refusal)
        except NETWORK_ERRORS as error:
            log.warning("A welcome was not sent (%r); the deal will try that DM again", error)
        return HandDelivery.DM

    async def send_first_solo_panel(self, reply: Reply, table: Table) -> None:
        """Follow the answer that opened a solo game with its panel, before it is announced.

        An interaction reaches even someone who blocks the bot's DMs.
        """
        [player] = table.players
        async with self.lock(table.id, player.discord_id):
            try:
                await self._messages(table, player).follow_up(reply)
            except NETWORK_ERRORS as error:
                log.warning("A first panel was not sent (%r); it will go as a DM", error)

    def warn_of_lost_channel(self, table: Table) -> None:
        """Tell everyone who can be sent a DM that the game goes on there."""

        async def warn(player: Player) -> None:
            with suppress(Barred), speaking(player.preferences.private_language):
                screen = Screen(lobby_text.channel_lost(table.channel_id))
                once = (table.id, "lost", table.version)
                await self._inboxes.send(player, screen, silent=True, once=once)

        for occupant in table.occupants:
            if (player := occupant.player) and takes_dms(table, occupant):
                self._workers.schedule((table.id, player.discord_id, "lost"), partial(warn, player))

    async def show(self, reply: Reply, table: Table, player: Player, step: Step) -> None:
        """Answer an interaction with the panel, and clear away the one that it replaces."""
        messages = self._messages(table, player)
        panel = await messages.answer(reply, step)
        if panel is None:
            return
        if panel.ephemeral:
            await self._clear_older_ephemeral(messages, panel.message_id)
        elif reply.is_new_message and (not table.closed or self._posts.get(messages.at)):
            await messages.adopt(panel.message_id)  # the DM has not had its ending yet
        ending_is_to_come = not panel.ephemeral and self._posts.get(messages.at)
        if not table.closed or ending_is_to_come:
            self._editable.put(messages.at, panel)
            self._plan_last_redraw(messages)

    async def send_again(self, game_id: int, discord_id: int, once: object) -> None:
        """Move a player's panel to the foot of their DM."""
        async with self.lock(game_id, discord_id):
            with ignoring_stale():
                table = await self._games.load(game_id)
                occupant = table.occupant(discord_id)
                if occupant and occupant.player and not table.closed:
                    await self._messages(table, occupant.player).send_again(once)

    async def mark_panels_stale(self) -> None:
        """Have the waiting panels say that they may go stale, since a restart loses them."""
        for game_id, discord_id in self._editable.stop():
            await self._redraw(game_id, discord_id)

    async def _deliver(self, table: Table, player: Player) -> None:
        with speaking(player.preferences.private_language):
            await self._bring_up_to_date(table, player)

    async def _redraw(self, game_id: int, discord_id: int) -> None:
        """Bring a player's editable panels and any alert up to date, and send nothing."""
        async with self.lock(game_id, discord_id):
            with ignoring_stale():
                table = await self._games.load(game_id)
                occupant = table.occupant(discord_id)
                if occupant and occupant.player and not table.closed:
                    with speaking(occupant.player.preferences.private_language):
                        messages = self._messages(table, occupant.player)
                        await messages.redraw_editable()
                        if table.should_alert(occupant):
                            await messages.correct_alert(self._pacer.has_room)
                    self._plan_last_redraw(messages)

    def _plan_last_redraw(self, messages: PlayerMessages) -> None:
        """Come back just before a panel can no longer be edited, so that it can say so."""
        if wait := self._editable.seconds_to_last_redraw(messages.at):
            who = (messages.table.id, messages.player.discord_id)
            self._workers.follow_with((*who, "redraw"), partial(self._redraw, *who), wait)

    async def _bring_up_to_date(self, table: Table, player: Player) -> None:
        messages = self._messages(table, player)
        if table.closed or table.occupant(player.discord_id) is None:
            await messages.close()
            return
        key, again = (table.id, player.discord_id), partial(self._deliver, table, player)
        try:
            await messages.send_what_is_due()
        except Barred as refusal:
            await self._move_to_channel(table, player, refusal)
        else:
            if (wait := messages.seconds_of_quiet()) is not None:
                self._workers.follow_with(key, again, wait)
        finally:
            await messages.redraw_editable()
        if not await messages.correct_alert(self._pacer.has_room):
            self._workers.retry_later(key, again, _NO_ROOM_SECONDS)
        self._plan_last_redraw(messages)

    async def _clear_older_ephemeral(self, messages: PlayerMessages, message_id: int) -> None:
        if older := self._editable.get(messages.at, ephemeral=True):
            self._editable.forget(messages.at, older)
            if older.message_id != message_id:
                with suppress(*NETWORK_ERRORS):  # one left behind only redraws when it is tapped
                    await older.withdraw()

    async def _move_to_channel(self, table: Table, player: Player, refusal: Barred) -> HandDelivery:
        """Have someone whom no DM reaches play in the channel, and return on what footing."""
        reach = HandDelivery.DMS_CLOSED
        if isinstance(refusal, DmNotOpen):
            has_asked = isinstance(refusal, DmMustWait) or self._dms.is_waiting(player)
            reach = HandDelivery.DM_PENDING if has_asked else HandDelivery.CHANNEL
        change = partial(seating.choose_delivery, discord_id=player.discord_id, reach=reach)
        with suppress(Refusal):
            await self._tables.change(table.id, change)
        return reach

    def _messages(self, table: Table, player: Player) -> PlayerMessages:
        table = self._asides.on(table)
        return PlayerMessages(
            table,
            player,
            self._posts,
            self._inboxes,
            self._editable,
            self._screens,
            self._clock,
            self._backlog,
        )
