"""The `/server` group, to which each module of this package adds its subcommands."""

from discord import app_commands

from bot.text import commands as described

# Shown to everyone: Discord can hide a group only behind all of some permissions, not any.
server = app_commands.Group(
    name="server",
    description=described.SERVER,
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
)
