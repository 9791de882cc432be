"""Answering someone who writes in the bot's DM, without looking at what they wrote.

A player gets their panel. Anyone else is pointed, once a day, to the ways of starting.
"""

import logging
from contextlib import suppress

import discord
from cachetools import LRUCache
from discord.ext import commands

from bot.model.table import Table
from bot.model.timing import DAY
from bot.tables import seating
from bot.text.guide import SIGNPOST
from bot.text.language import speaking
from bot.text.lobby import not_started_yet
from cogs.admission import RateLimit
from cogs.delivery.courier import Barred
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS
from cogs.screens.guide import ways_in
from cogs.services import BaseCog, Services

log = logging.getLogger(__name__)

SECONDS_BETWEEN_PANELS = 10
_CACHE_SIZE = 10_000


class Signpost(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._panels_sent = RateLimit(1, SECONDS_BETWEEN_PANELS)
        # Nothing is stored about a stranger, so this is all that keeps them from a second answer.
        self._answered_at: LRUCache[int, int] = LRUCache(_CACHE_SIZE)  # by Discord id

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or message.is_system():
            return
        who = message.author.id
        language = self.store.players.stored_preferences(who).private_language
        try:
            with suppress(Barred), speaking(language):
                if not (tables := await self.games.open_for(who)):
                    await self._send_signpost(message)
                elif self._panels_sent.spend_for(who, message.created_at):
                    await self._answer_player(message, tables)
        except NETWORK_ERRORS as error:
            log.info("A DM was not answered (%r); the next one will be", error)
            self._answered_at.pop(who, None)

    async def _answer_player(self, message: discord.Message, tables: list[Table]) -> None:
        """Show the game that most needs them: one that waits on them, or else the latest dealt."""
        who = message.author.id
        table = max(tables, key=lambda each: (each.waits_on(who), bool(each.game), each.id))
        if not table.solo and not await self.attendance.is_presumed_member(table.guild_id, who):
            return
        await self.store.players.set_dm_channel(who, message.channel.id)
        hosts = seating.seated(table, who).player_key == table.host
        if table.game:
            await self.panels.send_again(table.id, who, once=message.id)
        else:
            screen = Screen(not_started_yet(table.channel_id, hosts))
            await self.courier.send(message.channel.id, screen, silent=True, once=message.id)

    async def _send_signpost(self, message: discord.Message) -> None:
        who, now = message.author.id, int(message.created_at.timestamp())
        stored = self.store.players.stored_preferences(who).signposted_at
        if now - self._answered_at.get(who, stored) < DAY:
            return
        self._answered_at[who] = now
        screen = Screen(SIGNPOST(), rows=[ways_in(self.additions)])
        await self.courier.send(message.channel.id, screen, silent=True, once="signpost")
        await self.store.players.mark(who, "signposted_at", now)
