"""One player's private messages in one game, and the record of them.

`panels_due` says what is due. This carries it out, through the player's last tap where it can,
since that costs no counted request.
"""

import logging
from contextlib import suppress
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from bot.model.people import Player
from bot.model.table import Occupant, Status, Table
from bot.runtime.backlog import Backlog
from bot.runtime.lookout import Clock
from bot.store.posts import Address, PanelPost, Posts
from bot.tables import seating
from bot.tables.build_views import round_view, rounds_to_sum_up
from bot.views.panel import Step
from cogs.delivery import panels_due as due
from cogs.delivery import quiet
from cogs.delivery.courier import Barred, Gone, Rejected
from cogs.delivery.editable import EditablePanel, EditablePanels
from cogs.delivery.first_dm import FirstDm
from cogs.delivery.inboxes import Inboxes
from cogs.delivery.panel_screens import PanelScreens
from cogs.delivery.panels_due import Correction, DueMessage, PanelState
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS, Reply
from cogs.screens import guide, lobby, scores

log = logging.getLogger(__name__)


class PlayerMessages(Struct, frozen=True, dict=True):
    """One player's messages at one version of the table. Use it under the player's lock."""

    table: Table
    player: Player
    posts: Posts
    inboxes: Inboxes
    editable: EditablePanels
    screens: PanelScreens
    clock: Clock
    backlog: Backlog

    @cached_property
    def at(self) -> Address[PanelPost]:
        return Address(self.table.id, PanelPost, self.player.key)

    @property
    def _first_dm(self) -> FirstDm:
        return FirstDm(self.table, self.player, self.posts, self.inboxes)

    @cached_property
    def _occupant(self) -> Occupant:
        return seating.seated(self.table, self.player.discord_id)

    @property
    def _alert_number(self) -> int:
        return due.alert_number(self.table, self._occupant)

    @property
    def _is_resting(self) -> bool:
        return bool(quiet.resting(self.table, [self._occupant], self.clock()))

    async def welcome(self) -> None:
        await self._first_dm.send(silent=self._is_resting)

    async def send_what_is_due(self) -> None:
        """Send the messages that the player is owed. Raises Barred if their DM refuses."""
        welcomed, post = self._first_dm.is_on_record, self.posts.get(self.at)
        tapped = self.editable.get(self.at, ephemeral=False)  # before a summary takes its place
        for message in due.messages_due(self.table, self._occupant, post, welcomed):
            match message:
                case DueMessage.PHASE_LIST:
                    await self._send_phase_list()
                case DueMessage.SUMMARY:
                    await self._send_summary()
                case DueMessage.PANEL:
                    await self._send_panel(tapped)
        if self.seconds_of_quiet() == 0:
            await self._send_to_dm(silent=False)
        if welcomed:
            await self._first_dm.update()

    def seconds_of_quiet(self) -> float | None:
        """Return how long until the DM's silent alert is repeated aloud, or None if it is not."""
        if not due.takes_dms(self.table, self._occupant):
            return None
        return quiet.seconds_left(
            self.table, [self._occupant], self.posts.get(self.at), self.clock()
        )

    async def answer(self, reply: Reply, step: Step) -> EditablePanel | None:
        """Answer an interaction with the panel. Return it, or None if it has been deleted."""
        warns = self._may_go_stale(reply)
        screen = await self.screens.answering(reply, self.table, self._occupant, step, warns)
        if (message := await reply.show(screen)) is None:
            return None
        shown = PanelState.of(self.table, self._occupant)
        return EditablePanel(reply, message.id, message.flags.ephemeral, step, shown, warns=warns)

    async def follow_up(self, reply: Reply, aloud_at: int = 0) -> None:
        """Send the panel as a further message of this interaction, which no DM setting blocks."""
        warns = self._may_go_stale(reply)
        screen = await self.screens.kept_current(reply, self.table, self._occupant, Step(), warns)
        sent = await reply.follow_up(screen)
        await self._record_new_panel(sent, aloud_at)
        shown = PanelState.of(self.table, self._occupant)
        panel = EditablePanel(reply, sent, False, Step(), shown, followed_up=True, warns=warns)
        self.editable.put(self.at, panel)

    async def send_again(self, once: object) -> None:
        screen = await self.screens.untapped(self.table, self._occupant)
        await self.adopt(await self.inboxes.send(self.player, screen, silent=True, once=once))

    async def adopt(self, message_id: int) -> None:
        """Make this message, which the player asked for in the DM, the panel there."""
        first = replace(due.first_post(self.table), deal_marker=self.table.deal_marker)
        post = self.posts.get(self.at) or first
        is_new_alert = post.alert_number < self._alert_number
        if is_new_alert and quiet.opens_in_place(self.table, [self._occupant]):
            post = self._alerted_in_place(post)  # their command closed a lap
        await self._record(post, message_id)

    async def redraw_editable(self) -> None:
        now = PanelState.of(self.table, self._occupant)
        for panel in self.editable.of(self.at):
            warns = self._may_go_stale(panel.reply)
            lacks_warning = warns and not panel.warns and now.version >= panel.shown.version
            if not lacks_warning and not panel.shown.is_behind(now, self.backlog.is_overloaded):
                continue
            if panel.shown.moves != now.moves:
                panel.step = Step()
            panel.shown, panel.reply.preferences = now, self.player.preferences
            panel.warns = warns
            screen = await self.screens.kept_current(
                panel.reply, self.table, self._occupant, panel.step, warns
            )
            if not await _try_to_draw(panel, screen):
                self.editable.forget(self.at, panel)

    async def correct_alert(self, has_room: bool) -> bool:
        """Correct the DM's alert. Return False if that is put off because the pacer has no room.

        An edit that joined a long queue would hold the player's lock, and so their next tap.
        """
        post = self.posts.get(self.at)
        if post is None:
            return True
        in_dm = self.editable.get(self.at, ephemeral=False)
        editable_id = in_dm.message_id if in_dm else 0
        has_ephemeral = self.editable.get(self.at, ephemeral=True) is not None
        match due.correction_due(self.table, self._occupant, post, editable_id, has_ephemeral):
            case Correction.REMOVE:
                await self._record(post, 0)
            case Correction.NOTE:
                self._note_edit(post)
            case Correction.EDIT if not has_room:
                return False
            case Correction.EDIT:
                with suppress(Gone, Barred):
                    screen = await self.screens.untapped(self.table, self._occupant)
                    await self.inboxes.edit(self.player, post.message_id, screen)
                self._note_edit(post)
        return True

    async def close(self) -> None:
        """Tell the player that the game is over or that they have left it."""
        table = self.table
        stayed = table.occupant(self.player.discord_id) is not None
        await self._first_dm.forget()
        if not self.posts.get(self.at) and not self.editable.of(self.at):
            return
        if stayed:
            screen = await self.screens.ending(table)
        else:
            screen = lobby.left(table, self.player.discord_id)
        if self.posts.get(self.at):
            await self._send_ending(screen, stayed)
        for panel in self.editable.of(self.at):
            self.editable.forget(self.at, panel)
            await _try_to_draw(panel, screen)

    async def _send_ending(self, screen: Screen, stayed: bool) -> None:
        """Put the ending in place of the DM's panels. In a closed DM, they stay to show it."""
        post = self._panel_post()
        takes_summary = stayed and due.takes_dms(self.table, self._occupant)
        try:
            if takes_summary and due.summary_is_due(self.table, post):
                await self._send_summary()
            # Someone may leave more than once, each time from another panel.
            once = (self.at.key, "ending") if stayed else (self.at.key, "left", post.message_id)
            silent = not stayed or self.table.status is not Status.FINISHED or self._is_resting
            await self.inboxes.send(self.player, screen, silent=silent, once=once)
        except Barred:
            await self.posts.drop(self.at)
            return
        panels = {self._panel_post().message_id}
        if tapped := self.editable.get(self.at, ephemeral=False):
            panels.add(tapped.message_id)
        for message_id in panels:
            await self._delete(message_id)
        await self.posts.drop(self.at)

    async def _send_phase_list(self) -> None:
        screen = Screen(sections=guide.phases(self.table.setup.rules))
        with suppress(Rejected):
            await self.inboxes.send(self.player, screen, silent=True, once=(self.at.key, "phases"))
        await self.posts.put(self.at, due.first_post(self.table))

    async def _send_summary(self) -> None:
        post, rounds = self._panel_post(), rounds_to_sum_up(self.table)
        screen = scores.round_summary(round_view(self.table))
        if await self._turn_panel_into(screen, post):
            post = replace(post, message_id=0)
        else:
            once = (self.at.key, "round", rounds)
            with suppress(Rejected):
                await self.inboxes.send(self.player, screen, silent=True, once=once)
        await self.posts.put(self.at, replace(post, summaries=rounds))

    async def _turn_panel_into(self, screen: Screen, post: PanelPost) -> bool:
        """Show this screen in the DM's panel, if that can be done through its last tap."""
        panel = self.editable.in_dm(self.at, post.message_id)
        if panel is None:
            return False
        self.editable.forget(self.at, panel)
        return await _try_to_draw(panel, screen)

    async def _send_panel(self, tapped: EditablePanel | None) -> None:
        post, alert, called = self._panel_post(), self._alert_number, [self._occupant]
        if 0 < post.alert_number == alert - 1 and quiet.is_for_others(self.table, self._occupant):
            self._note_edit(replace(post, alert_number=alert))
            return
        is_at_panel = bool(tapped or self.editable.of(self.at))
        in_place = is_at_panel and quiet.opens_in_place(self.table, called)
        if in_place and post.deal_marker == self.table.deal_marker:
            await self._leave_to_the_redraw(post, tapped.message_id if tapped else 0)
            return
        aloud_at = quiet.aloud_at(self.table, called, self.clock(), in_place) if alert else 0
        if tapped and (in_place or not alert):
            with suppress(*NETWORK_ERRORS):
                await self.follow_up(tapped.reply, aloud_at)
                return
        rings = alert and not aloud_at and quiet.to_notify(self.table, called)
        await self._send_to_dm(silent=not rings, aloud_at=aloud_at)

    async def _leave_to_the_redraw(self, post: PanelPost, message_id: int) -> None:
        """Record the alert as given, since `redraw_editable` turns the panel into the new turn."""
        if message_id == post.message_id:
            self._note_edit(self._alerted_in_place(post))
        else:
            await self._record(self._alerted_in_place(post), message_id)

    def _alerted_in_place(self, post: PanelPost) -> PanelPost:
        aloud_at = quiet.aloud_at(self.table, [self._occupant], self.clock(), in_place=True)
        return replace(post, alert_number=self._alert_number, aloud_at=aloud_at)

    async def _send_to_dm(self, silent: bool, aloud_at: int = 0) -> None:
        once = (self.at.key, self._alert_number, self.table.deal_marker, silent)
        screen = await self.screens.untapped(self.table, self._occupant)
        sent = await self.inboxes.send(self.player, screen, silent=silent, once=once)
        await self._record_new_panel(sent, aloud_at)

    async def _record_new_panel(self, message_id: int, aloud_at: int = 0) -> None:
        post = replace(
            self._panel_post(),
            deal_marker=self.table.deal_marker,
            alert_number=self._alert_number,
            aloud_at=aloud_at,
        )
        await self._record(post, message_id)

    async def _record(self, post: PanelPost, message_id: int) -> None:
        """Record that this message is now the DM's panel, and delete the one that it replaces."""
        current = due.post_showing(self.table, self._occupant, post, message_id)
        await self.posts.put(self.at, current)
        if post.message_id != message_id:
            await self._delete(post.message_id)

    def _note_edit(self, post: PanelPost) -> None:
        edited = due.post_showing(self.table, self._occupant, post, post.message_id)
        self.posts.note_edit(self.at, edited)

    async def _delete(self, message_id: int) -> None:
        if panel := self.editable.in_dm(self.at, message_id):
            self.editable.forget(self.at, panel)
            with suppress(*NETWORK_ERRORS):
                await panel.withdraw()
                return
        self.inboxes.delete(self.player, message_id)

    def _panel_post(self) -> PanelPost:
        return self.posts.get(self.at) or due.first_post(self.table)

    def _may_go_stale(self, reply: Reply) -> bool:
        waiting = due.is_waiting(self.table, self._occupant)
        return waiting and not self.editable.can_keep_current(reply)


async def _try_to_draw(panel: EditablePanel, screen: Screen) -> bool:
    """Show this screen in the panel, and say whether that worked."""
    try:
        return await panel.draw(screen)
    except NETWORK_ERRORS as error:
        log.info("A panel could not be redrawn (%r); a tap on it still will", error)
        return False
