"""What the clocks ask before anyone is timed out: were they told, and does Discord answer?"""

import asyncio
import time

from bot.model.table import Table
from bot.store.posts import Address, MentionPost, PanelPost, Posts
from cogs.delivery.courier import Courier

_FRESH_SECONDS = 10  # for which all tables share one answer from Discord


class Receipts:
    def __init__(self, posts: Posts, courier: Courier) -> None:
        self._posts = posts
        self._courier = courier
        self._asking = asyncio.Lock()
        self._was_up, self._fresh_until = False, float("-inf")

    async def has_alerted(self, table: Table) -> bool:
        """Whether the table's latest alert has reached someone whom it waits on."""
        called = [o.player for o in table.occupants if o.player and table.calls_on(o)]
        posts = [
            self._posts.get(Address(table.id, MentionPost)),
            *[self._posts.get(Address(table.id, PanelPost, each.key)) for each in called],
        ]
        return any(post and post.alert_number >= table.timing.alert_number for post in posts)

    async def is_up(self) -> bool:
        """Whether Discord's API answers. It can be down while the gateway is connected."""
        async with self._asking:
            if time.monotonic() >= self._fresh_until:
                self._was_up = await self._courier.gets_an_answer()
                self._fresh_until = time.monotonic() + _FRESH_SECONDS
            return self._was_up
