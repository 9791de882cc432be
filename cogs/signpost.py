"""Answering someone's first message in the bot's DM with a pointer to its commands."""

import logging
from contextlib import suppress

import discord
from cachetools import FIFOCache
from discord.ext import commands

from bot.text.guide import SIGNPOST
from bot.text.language import speaking
from cogs.delivery.courier import Barred
from cogs.message import Screen
from cogs.reply import NETWORK_ERRORS
from cogs.services import BaseCog, Services

log = logging.getLogger(__name__)

_CACHE_SIZE = 10_000


class Signpost(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # Nothing is stored about a stranger, so this is all that keeps them from a second answer.
        self._answered: FIFOCache[int, None] = FIFOCache(_CACHE_SIZE)  # by DM

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        dm = message.channel.id
        if message.guild or message.author.bot or message.is_system() or dm in self._answered:
            return
        self._answered[dm] = None
        try:
            with suppress(Barred):
                await self._send_signpost(message.author.id, dm)
        except NETWORK_ERRORS as error:
            log.info("A DM was not answered (%r); the next one will be", error)
            self._answered.pop(dm, None)

    async def _send_signpost(self, discord_id: int, dm: int) -> None:
        preferences = self.store.players.stored_preferences(discord_id)
        if preferences.signposted:
            return
        with speaking(preferences.private_language):
            await self.courier.send(dm, Screen(SIGNPOST()), silent=True, once="signpost")
        await self.store.players.mark(discord_id, "signposted")
