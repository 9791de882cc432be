"""`/server` is for those who run a server.

Discord registers a group whole, so it is one cog. To add a subcommand, mark a method
`@server.command` in a class of its own, and make that class a base of `ServerCommands`.
"""

from cogs.commands.server import group
from cogs.commands.server.calendar import CalendarCommands
from cogs.commands.server.defaults import DefaultsCommands
from cogs.commands.server.lobby_role import LobbyRoleCommands
from cogs.records.corrections import CorrectionCommands


class ServerCommands(DefaultsCommands, CalendarCommands, CorrectionCommands, LobbyRoleCommands):
    server = group.server
