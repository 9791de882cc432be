"""The welcome in a server: once as the bot joins, and again for anyone who mentions it."""

from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands

from bot.model.timing import MINUTE
from bot.store.ledger import Entry
from bot.store.servers import WELCOME
from bot.text import guide as text
from bot.text.language import speaking
from cogs.admission import RateLimit
from cogs.delivery.announcer import Announcement
from cogs.delivery.courier import Barred
from cogs.message import Screen
from cogs.permissions import can_write
from cogs.reply import NETWORK_ERRORS
from cogs.screens.guide import ways_in
from cogs.services import BaseCog, Services

_NEW_FOR = timedelta(days=1)  # the bot may have been offline as it was added


class Welcome(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._answers_in_a_channel = RateLimit(1, MINUTE)
        self._answers_to_a_person = RateLimit(1, 10 * MINUTE)
        self._clock = services.runtime.clock
        self.announcer.compose_with(WELCOME, self._compose)
        workers = services.runtime.workers("Welcoming")
        workers.schedule_on(self.events.catch_up_due, "new servers", self._welcome_new_servers)

    async def _welcome_new_servers(self) -> None:
        for guild in self.courier.client.guilds:
            joined_at = guild.me and guild.me.joined_at
            is_new = joined_at and self._clock() - joined_at < _NEW_FOR
            if is_new and can_write(guild.system_channel):
                await self.store.servers.note_locale(guild.id, guild.preferred_locale.value)
                await self.store.servers.owe_welcome_once(guild.id)
                self.announcer.schedule_new_entries(guild.id)

    async def _compose(self, entry: Entry) -> Announcement | None:
        guild = self.courier.client.get_guild(entry.guild_id)
        channel = guild.system_channel if guild else None
        return Announcement(self._screen(), [channel.id], silent=True) if channel else None

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.guild or not _calls_the_bot(message) or not can_write(message.channel):
            return
        channel_id, at = message.channel.id, message.created_at
        if not self._answers_to_a_person.spend_for(message.author.id, at):
            return
        if self._answers_in_a_channel.spend_for(channel_id, at):
            servers, guild = self.store.servers, message.guild
            await servers.note_locale(guild.id, guild.preferred_locale.value)
            own = self.store.players.stored_preferences(message.author.id).private_language
            with suppress(Barred, *NETWORK_ERRORS), speaking(await servers.language(guild.id, own)):
                await self.courier.send(channel_id, self._screen(), silent=False, once=message.id)

    def _screen(self) -> Screen:
        return Screen(text.WELCOME(), rows=[ways_in(self.additions)])


def _calls_the_bot(message: discord.Message) -> bool:
    """Whether a person has mentioned the bot, or its role, which has the same name.

    A reply to one of its messages mentions it too, but is most often meant for the other players.
    """
    assert message.guild
    me, replied_to = message.guild.me, message.reference and message.reference.resolved
    if message.author.bot or message.is_system() or getattr(replied_to, "author", None) == me:
        return False
    return me in message.mentions or message.guild.self_role in message.role_mentions
