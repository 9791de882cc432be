"""Who may see a server's records."""

from bot.engine.refusal import Refusal
from bot.model.reasons import TableReason
from cogs.delivery.courier import Courier
from cogs.reply import Reply


async def may_see(courier: Courier, reply: Reply, guild_id: int) -> bool:
    """Say whether the caller is still in the server, since a DM's buttons outlast that."""
    if guild_id in (0, reply.interaction.guild_id):
        return True
    guild = reply.interaction.client.get_guild(guild_id)
    return bool(guild and await courier.member(guild, reply.caller.discord_id))


async def require_member(courier: Courier, reply: Reply, guild_id: int) -> None:
    if not await may_see(courier, reply, guild_id):
        raise Refusal(TableReason.NOT_A_MEMBER)


def server_name(reply: Reply, guild_id: int) -> str | None:
    guild = reply.interaction.client.get_guild(guild_id)
    return guild.name if guild else None
