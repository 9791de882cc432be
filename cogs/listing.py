"""Every cog that the bot loads. This is the one place where a feature is plugged in."""

from cogs.channel_names import ChannelNames
from cogs.commands.absences import AbsenceCommands
from cogs.commands.game import GameCommands
from cogs.commands.game_list import GameListCommands
from cogs.commands.guide import GuideCommands
from cogs.commands.host import HostCommands
from cogs.commands.moves import MoveCommands
from cogs.commands.privacy import PrivacyCommands
from cogs.commands.scores import ScoreCommands
from cogs.commands.seats import SeatCommands
from cogs.commands.server import ServerCommands
from cogs.commands.settings import SettingsCommands
from cogs.commands.setup import SetupCommands
from cogs.commands.variants import VariantCommands
from cogs.daily.commands import DailyCommands
from cogs.lesson.commands import LessonCommands
from cogs.records.commands import RecordCommands
from cogs.records.corrections import CorrectionCommands
from cogs.records.seasons.commands import SeasonCommands
from cogs.review.commands import ReviewCommands
from cogs.router import Router
from cogs.signpost import Signpost
from cogs.tournaments.commands import TournamentCommands
from cogs.welcome import Welcome

CORE = (
    GameCommands,
    GameListCommands,
    SeatCommands,
    AbsenceCommands,
    SettingsCommands,
    HostCommands,
    SetupCommands,
    ServerCommands,
    MoveCommands,
    VariantCommands,
    ScoreCommands,
    PrivacyCommands,
    GuideCommands,
    ChannelNames,
    Signpost,
    Welcome,
    Router,
)
FEATURES = (
    LessonCommands,
    RecordCommands,
    SeasonCommands,
    CorrectionCommands,
    ReviewCommands,
    DailyCommands,
    TournamentCommands,
)
