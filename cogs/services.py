"""What every command and button works with."""

from collections.abc import Awaitable, Callable, Mapping

from discord.ext import commands
from msgspec import Struct

from bot.store import Store
from bot.tables.service import Tables
from cogs.buttons import Action, Tap
from cogs.delivery.channel import ChannelWriter
from cogs.delivery.panels import PanelWriter
from cogs.reply import Reply

Handler = Callable[[Reply, Tap], Awaitable[None]]


class Services(Struct, frozen=True):
    store: Store
    tables: Tables
    channels: ChannelWriter
    panels: PanelWriter


class Commands(commands.Cog):
    """Some slash commands, and the buttons that do the same things."""

    def __init__(self, services: Services) -> None:
        self.games = services.store.games
        self.store = services.store
        self.tables = services.tables
        self.channels = services.channels
        self.panels = services.panels

    def handlers(self) -> Mapping[Action, Handler]:
        raise NotImplementedError
