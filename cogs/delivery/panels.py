"""Each player's private messages in a game: the welcome, summaries, the panel and the ending."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.engine.phases import CLASSIC_PHASES
from bot.engine.refusal import Refusal
from bot.store import Store
from bot.store.posts import Address, Post, Slot
from bot.store.records import Occupant, Player, Status, Table
from bot.tables import seating
from bot.tables.service import Clock, Tables
from bot.tables.viewing import round_views
from bot.tables.workers import Workers
from bot.text import lobby as lobby_text
from bot.views.panel import Step
from bot.views.people import Reach
from cogs.delivery.courier import Barred, Courier, Gone
from cogs.delivery.windows import Shown, Window, Windows
from cogs.reply import NETWORK_ERRORS, Reply
from cogs.screen import Screen
from cogs.screens import guide, lobby, scores
from cogs.screens.current import private_screen, public_screen

log = logging.getLogger(__name__)


class PanelWriter:
    def __init__(self, tables: Tables, store: Store, courier: Courier, clock: Clock) -> None:
        self._tables = tables
        self._posts = store.posts
        self._players = store.players
        self._courier = courier
        self.workers = Workers("A panel of game")
        self._windows = Windows(clock, economical=courier.pacer.on)

    def notice(self, table: Table) -> None:
        self._windows.count_change()
        for player in table.players if table.game else ():
            if not player.discord_id:
                continue
            key = (table.id, player.discord_id)
            self.workers.schedule(key, partial(self._deliver, table, player))

    def hold(self, game_id: int, discord_id: int) -> asyncio.Lock:
        """Whoever calls `show` holds this from before reading the table, to be its one writer."""
        return self.workers.locks[game_id, discord_id]

    async def welcome(self, table: Table, player: Player) -> Reach:
        """Send a first DM, which is the only way to learn whether DMs are open."""
        screen = lobby.welcome(lobby_text.welcome(table.channel_id), table.setup.rules)
        try:
            await self._send(
                player, screen, silent=False, once=(table.id, "welcome", table.version)
            )
        except Barred:
            await self._give_up_dms(table, player)
            return Reach.DMS_CLOSED
        except NETWORK_ERRORS as error:
            log.warning("A welcome was not sent (%r); the deal will try that DM again", error)
        return Reach.DM

    async def warn_of_lost_channel(self, table: Table) -> None:
        screen = Screen(lobby_text.channel_lost(table.channel_id))
        for occupant in table.occupants:
            if occupant.player and table.reaches_by_dm(occupant):
                with suppress(Barred):
                    once = (table.id, "lost", table.version)
                    await self._send(occupant.player, screen, silent=True, once=once)

    async def show(self, reply: Reply, table: Table, player: Player, step: Step) -> None:
        """Answer an interaction with the panel, and clear away the one that it replaces."""
        occupant = seating.seated(table, player.discord_id)
        message = await reply.show(await private_screen(table, occupant, step))
        if message is None:
            return
        at, ephemeral = _address(table, player), message.flags.ephemeral
        if ephemeral:
            await self._clear_older_ephemeral(at, message.id)
        elif reply.is_new_message and not table.closed:
            await self._adopt(table, player, message.id)
        if not table.closed:
            self._windows.put(
                at, Window(reply, message.id, ephemeral, step, Shown.of(table, occupant))
            )

    async def _deliver(self, table: Table, player: Player) -> None:
        at, occupant = _address(table, player), table.occupant(player.discord_id)
        post = await self._posts.get(at)
        if occupant is None or table.closed:
            await self._close(table, player, post)
            return
        try:
            if table.reaches_by_dm(occupant) and (not occupant.away or table.calls_on(occupant)):
                await self._send_what_is_due(table, player, post)
            await self._correct_alert(table, player)
        except Barred:
            await self._give_up_dms(table, player)
        for window in self._windows.of(at):
            if self._windows.is_behind(window, Shown.of(table, occupant)):
                await self._redraw(table, occupant, at, window)

    async def _send_what_is_due(self, table: Table, player: Player, post: Post | None) -> None:
        """A new panel comes silently with each deal, and aloud with each call."""
        at, call = _address(table, player), _call(table, player)
        if post is None and _has_a_list_of_its_own(table):
            phases = Screen(sections=guide.phases(table.setup.rules))
            await self._send(player, phases, silent=True, once=(at, "phases"))
        window = self._windows.get(at, ephemeral=False)
        post = await self._summarize(table, player, post or _first_post(table))
        if post.round >= table.openings and call <= post.call:
            return
        occupant = seating.seated(table, player.discord_id)
        screen, post = (
            await private_screen(table, occupant, Step()),
            replace(post, round=table.openings),
        )
        if window and not call:
            # Through their last tap, a deal to a large table costs no counted requests.
            with suppress(*NETWORK_ERRORS):
                sent = await window.reply.follow_up(screen)
                await self._record(table, player, post, sent)
                shown = Shown.of(table, occupant)
                self._windows.put(at, Window(window.reply, sent, False, Step(), shown, True))
                return
        sent = await self._send(player, screen, silent=not call, once=(at, call, post.round))
        await self._record(table, player, post, sent)

    async def _correct_alert(self, table: Table, player: Player) -> None:
        """A DM must not still say "Your turn" once it is played, or show a deadline that moved.

        Nor may it show a hand that the player's partner has changed.
        """
        at, timing = _address(table, player), table.timing
        post = await self._posts.get(at)
        if post is None or not 0 < post.call <= timing.call:
            return
        now = (timing.call, timing.deadline, _shared_moves(table, player))
        if (post.call, post.deadline, post.version) == now:
            return
        window = self._windows.get(at, ephemeral=False)
        if self._windows.get(at, ephemeral=True) and not window and not _call(table, player):
            # They played in the channel and have a panel there, so this one is not worth an edit.
            await self._record(table, player, post, 0)
            return
        if post.message_id and (window is None or window.message_id != post.message_id):
            screen = await private_screen(table, seating.seated(table, player.discord_id), Step())
            with suppress(Gone):
                await self._courier.edit(
                    await self._dm(player), post.message_id, screen, player.preferences.pictures
                )
        await self._record(table, player, post, post.message_id)

    async def _record(self, table: Table, player: Player, post: Post, message_id: int) -> None:
        """This message is now the DM's panel, in place of any other."""
        at, call = _address(table, player), _call(table, player)
        shown = replace(post, deadline=table.timing.deadline, version=_shared_moves(table, player))
        await self._posts.put(at, replace(shown, message_id=message_id, call=call))
        if post.message_id != message_id:
            await self._delete(at, player, post.message_id)

    async def _clear_older_ephemeral(self, at: Address, message_id: int) -> None:
        if older := self._windows.get(at, ephemeral=True):
            self._windows.forget(at, older)
            if older.message_id != message_id:
                with suppress(*NETWORK_ERRORS):  # one left behind only redraws when it is tapped
                    await older.withdraw()

    async def _adopt(self, table: Table, player: Player, message_id: int) -> None:
        """The answer to a command in the DM takes over as the panel there."""
        post = await self._posts.get(_address(table, player))
        await self._record(
            table, player, post or replace(_first_post(table), round=table.openings), message_id
        )

    async def _summarize(self, table: Table, player: Player, post: Post) -> Post:
        at, rounds = _address(table, player), round_views(table)
        if post.summaries < len(rounds):
            screen = scores.round_summary(rounds[-1])
            if await self._repurpose(at, post, screen):
                post = replace(post, message_id=0)
            else:
                await self._send(player, screen, silent=True, once=(at, "round", len(rounds)))
            post = replace(post, summaries=len(rounds))
            await self._posts.put(at, post)
        return post

    async def _repurpose(self, at: Address, post: Post, screen: Screen) -> bool:
        """Turn the DM's panel into this screen, if that can be done through its last tap."""
        window = self._windows.get(at, ephemeral=False)
        if window is None or window.message_id != post.message_id:
            return False
        self._windows.forget(at, window)
        with suppress(*NETWORK_ERRORS):
            return await window.draw(screen)
        return False

    async def _close(self, table: Table, player: Player, post: Post | None) -> None:
        """The game is over, or the player has left it."""
        at, stayed = _address(table, player), table.occupant(player.discord_id)
        screen = (
            await public_screen(table)
            if stayed
            else Screen(lobby_text.left(table.guild_id, table.channel_id))
        )
        if post:
            with suppress(Barred):
                if stayed:
                    post = await self._summarize(table, player, post)
                silent = not stayed or table.status is not Status.FINISHED
                await self._send(player, screen, silent=silent, once=(at, "end"))
            await self._delete(at, player, post.message_id)
            await self._posts.drop(at)
        for window in self._windows.of(at):
            self._windows.forget(at, window)
            with suppress(*NETWORK_ERRORS):
                await window.draw(screen)

    async def _redraw(self, table: Table, occupant: Occupant, at: Address, window: Window) -> None:
        assert occupant.player
        now = Shown.of(table, occupant)
        if window.shown.moves != now.moves:
            window.step = Step()
        window.shown, window.reply.preferences = now, occupant.player.preferences
        try:
            shown = await window.draw(await private_screen(table, occupant, window.step))
        except NETWORK_ERRORS as error:
            log.info("A panel could not be redrawn (%r); a tap on it still will", error)
            shown = False
        if not shown:
            self._windows.forget(at, window)

    async def _give_up_dms(self, table: Table, player: Player) -> None:
        change = partial(seating.choose_reach, discord_id=player.discord_id, reach=Reach.DMS_CLOSED)
        with suppress(Refusal):
            await self._tables.change(table.id, change)

    async def _send(self, player: Player, screen: Screen, *, silent: bool, once: object) -> int:
        return await self._courier.send(
            await self._dm(player),
            screen,
            silent=silent,
            once=once,
            pictured=player.preferences.pictures,
        )

    async def _delete(self, at: Address, player: Player, message_id: int) -> None:
        window = self._windows.get(at, ephemeral=False)
        if window and window.message_id == message_id:
            self._windows.forget(at, window)
            with suppress(*NETWORK_ERRORS):
                await window.withdraw()
                return
        if message_id:
            self._courier.delete(await self._dm(player), message_id)

    async def _dm(self, player: Player) -> int:
        """Opened once and stored, because Discord distrusts bots that open many."""
        channel_id = await self._players.dm_channel(player)
        if channel_id is None:
            channel_id = await self._courier.open_dm(player.discord_id)
            await self._players.set_dm_channel(player, channel_id)
        return channel_id


def _address(table: Table, player: Player) -> Address:
    return Address(table.id, Slot.PANEL, player.key)


def _call(table: Table, player: Player) -> int:
    """0 unless the table is calling on this player."""
    return table.timing.call if table.calls_on(seating.seated(table, player.discord_id)) else 0


def _shared_moves(table: Table, player: Player) -> int:
    """0 for a player with no partner, whose own moves redraw their panel."""
    seat = seating.seated(table, player.discord_id).seat
    return table.moves_of(seat) if len(table.at(seat)) > 1 else 0


def _has_a_list_of_its_own(table: Table) -> bool:
    """Then it is sent at the first deal, as the host may have changed it since the welcome."""
    phases = table.setup.rules.phases
    return not table.solo and phases != CLASSIC_PHASES[: len(phases)]


def _first_post(table: Table) -> Post:
    return Post(summaries=len(round_views(table)))
