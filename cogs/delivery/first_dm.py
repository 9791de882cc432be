"""The DM that welcomes a player to a game and lists its phases."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.model.people import Player
from bot.model.table import Table
from bot.store.posts import Address, Posts, WelcomePost
from bot.text.lobby import welcome
from cogs.delivery.courier import Barred, Gone
from cogs.delivery.inboxes import Inboxes
from cogs.delivery.panels_due import phases_checksum, welcome_is_stale
from cogs.message import Screen
from cogs.screens import lobby


class FirstDm(Struct, frozen=True):
    """Part of `PlayerMessages`. Its record is kept from the lobby until the deal."""

    table: Table
    player: Player
    posts: Posts
    inboxes: Inboxes

    @property
    def is_on_record(self) -> bool:
        return self.posts.get(self._at) is not None

    async def send(self, silent: bool) -> None:
        once = (self._at.key, self.table.version)
        sent = await self.inboxes.send(self.player, self._screen(), silent=silent, once=once)
        await self.posts.put(self._at, WelcomePost(sent, phases_checksum(self.table)))

    async def update(self) -> None:
        """Keep its list of phases true until the deal, after which that cannot change."""
        post = self.posts.get(self._at)
        if post and welcome_is_stale(self.table, post):
            with suppress(Gone, Barred):
                await self.inboxes.edit(self.player, post.message_id, self._screen())
            await self.posts.put(self._at, replace(post, checksum=phases_checksum(self.table)))
        if self.table.game:
            await self.forget()

    async def forget(self) -> None:
        if self.is_on_record:
            await self.posts.drop(self._at)

    @property
    def _at(self) -> Address[WelcomePost]:
        return Address(self.table.id, WelcomePost, self.player.key)

    def _screen(self) -> Screen:
        table = self.table
        return lobby.welcome(welcome(table.channel_id), table.id, table.setup.rules)
