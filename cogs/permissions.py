"""The permissions that the bot needs somewhere. Commands arrive even where it lacks them."""

import discord
from discord import Interaction

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from bot.text.lobby import not_installed
from cogs.message import Screen
from cogs.reply import Question

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_TO_OPEN_THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)


def invite_link(application_id: int) -> str:
    """Return the link that adds the bot. It also asks for threads, which only more tables need."""
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS | _TO_OPEN_THREADS)


def require_installed(interaction: Interaction) -> None:
    """Answer with the invite link in a server that has the bot's commands but not the bot."""
    if interaction.type is discord.InteractionType.autocomplete:
        return  # its answer can hold only suggestions
    client, guild_id = interaction.client, interaction.guild_id
    if guild_id and client.is_ready() and client.get_guild(guild_id) is None:
        raise Question(Screen(not_installed(invite_link(interaction.application_id))))


def require_permissions(interaction: Interaction) -> None:
    """Refuse, naming each permission that the channel denies the bot."""
    needed = discord.Permissions(PERMISSIONS.value)
    if isinstance(interaction.channel, discord.Thread):
        needed.send_messages = False
    else:
        needed.send_messages_in_threads = False
    # Discord hides a voice channel's chat from whoever may not connect to it.
    needed.connect = isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel)
    if missing := _missing(interaction, needed):
        raise Refusal(TableReason.MISSING_PERMISSIONS, permissions=missing)


def require_thread_permissions(interaction: Interaction) -> None:
    """Refuse a second table, naming what the bot lacks to open a thread and play in it."""
    if missing := _missing(interaction, _TO_OPEN_THREADS):
        raise Refusal(TableReason.NO_THREAD_PERMISSIONS, permissions=missing)


def _missing(interaction: Interaction, needed: discord.Permissions) -> list[str]:
    return [name for name, lacked in needed & ~interaction.app_permissions if lacked]


def can_mention(interaction: Interaction, role: discord.Role) -> bool:
    """Whether the bot's mention of the role would notify anyone in this channel."""
    return role.mentionable or interaction.app_permissions.mention_everyone


def can_write(channel: object) -> bool:
    """Whether the bot may send a message in one of a server's channels."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    may = channel.permissions_for(channel.guild.me)
    return may.view_channel and _allows_sending(may, channel)


def require_caller_may_play_here(interaction: Interaction) -> None:
    """Refuse someone who could not have typed a command here, such as in a read-only channel."""
    may = interaction.permissions
    may_write = _allows_sending(may, interaction.channel)
    if interaction.guild_id and not (may_write and may.use_application_commands):
        raise Refusal(TableReason.NOT_A_CHANNEL_TO_PLAY_IN)


def _allows_sending(may: discord.Permissions, channel: object) -> bool:
    in_thread = isinstance(channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages


def can_read(member: discord.Member, channel: object) -> bool:
    """Whether permissions let a member read a channel. A private thread also needs them in it."""
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    may = channel.permissions_for(member)
    has_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return may.view_channel and (may.connect or not has_voice)


async def require_thread_access(interaction: Interaction) -> None:
    """Refuse in a private thread that the bot has not been added to. This may make a request."""
    thread, me = interaction.channel, interaction.client.user
    if not isinstance(thread, discord.Thread) or not thread.is_private():
        return
    if me and not interaction.app_permissions.manage_threads:
        try:
            await thread.fetch_member(me.id)
        except (discord.NotFound, discord.Forbidden):
            raise Refusal(TableReason.NOT_IN_THREAD) from None
