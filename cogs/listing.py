"""Every cog that the bot loads."""

from cogs.channel_names import ChannelNames
from cogs.commands.game import GameCommands
from cogs.commands.game_list import GameListCommands
from cogs.commands.guide import GuideCommands
from cogs.commands.host import HostCommands
from cogs.commands.moves import MoveCommands
from cogs.commands.privacy import PrivacyCommands
from cogs.commands.reactions import ReactionCommands
from cogs.commands.records import RecordCommands
from cogs.commands.scores import ScoreCommands
from cogs.commands.seats import SeatCommands
from cogs.commands.server import ServerCommands
from cogs.commands.settings import SettingsCommands
from cogs.commands.setup import SetupCommands
from cogs.commands.variants import VariantCommands
from cogs.daily.commands import DailyCommands
from cogs.review.commands import ReviewCommands
from cogs.router import Router
from cogs.signpost import Signpost
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.tables import TournamentTables

COGS = (
    GameCommands,
    GameListCommands,
    SeatCommands,
    SettingsCommands,
    HostCommands,
    SetupCommands,
    ServerCommands,
    MoveCommands,
    VariantCommands,
    ReactionCommands,
    ScoreCommands,
    RecordCommands,
    PrivacyCommands,
    DailyCommands,
    ReviewCommands,
    GuideCommands,
    ChannelNames,
    Signpost,
    TournamentCommands,
    TournamentTables,
    Router,
)
