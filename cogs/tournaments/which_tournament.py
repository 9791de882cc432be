"""Finding the tournament that is meant: by its channel for a command, by its id for a button."""

import discord

from bot.engine.refusal import Refusal
from bot.tournaments.model import Tournament
from bot.tournaments.store.tournaments import Tournaments
from bot.tournaments.text.refusals import TournamentReason
from cogs.reply import Reply


async def open_here(tournaments: Tournaments, reply: Reply) -> Tournament:
    """Return this channel's open tournament, or refuse."""
    tournament = await latest_here(tournaments, reply)
    if tournament.closed_at is not None:
        raise await _elsewhere_or(tournaments, tournament.guild_id, TournamentReason.OVER)
    return tournament


async def latest_here(tournaments: Tournaments, reply: Reply) -> Tournament:
    """Return the latest tournament of this channel or, in a thread, of its parent."""
    channel, guild_id = reply.interaction.channel, reply.interaction.guild_id or 0
    here = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
    if tournament_id := await tournaments.latest_in(guild_id, here):
        return await of_this_server(tournaments, reply, tournament_id)
    raise await _elsewhere_or(tournaments, guild_id, TournamentReason.NONE_HERE)


async def _elsewhere_or(
    tournaments: Tournaments, guild_id: int, otherwise: TournamentReason
) -> Refusal:
    """Return a refusal that names the channel of an open tournament, if the server has one."""
    if channel_id := await tournaments.channel_of_an_open_one(guild_id):
        return Refusal(TournamentReason.ELSEWHERE, channel=channel_id)
    return Refusal(otherwise)


async def of_this_server(tournaments: Tournaments, reply: Reply, tournament_id: int) -> Tournament:
    """Return one of this server's tournaments, or refuse."""
    tournament = await tournaments.load(tournament_id)
    if tournament is None or tournament.guild_id != reply.interaction.guild_id:
        raise Refusal(TournamentReason.OVER)
    return tournament


async def moderated(tournaments: Tournaments, reply: Reply, tournament_id: int) -> Tournament:
    """Return a tournament that is open, in a server that the caller moderates."""
    tournament = await of_this_server(tournaments, reply, tournament_id)
    if tournament.guild_id != reply.moderated_server or tournament.closed_at is not None:
        raise Refusal(TournamentReason.OVER)
    return tournament


async def moderated_here(tournaments: Tournaments, reply: Reply) -> Tournament:
    """Return this channel's open tournament if the caller is a moderator, or refuse."""
    return await moderated(tournaments, reply, (await open_here(tournaments, reply)).id)
