"""All SQL. The database is the truth: every message can be drawn again from it."""

from pathlib import Path

from bot.records.seasons.store import Seasons
from bot.records.store.history import Histories
from bot.records.store.leaderboards import Leaderboards
from bot.records.store.stats import StatsStore
from bot.store.database import Database
from bot.store.departures import Departures
from bot.store.games import Games
from bot.store.installation import Installation
from bot.store.outages import Outages
from bot.store.players import Players
from bot.store.posts import Posts
from bot.store.privacy import Privacy
from bot.store.ratings import Ratings
from bot.store.servers import Servers
from bot.tournaments.store.tournaments import Tournaments


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.installation = Installation(self.database)
        self.games = Games(self.database)
        self.outages = Outages(self.database)
        self.players = Players(self.database)
        self.posts = Posts(self.database)
        self.histories = Histories(self.database)
        self.privacy = Privacy(self.database)
        self.ratings = Ratings(self.database)
        self.stats = StatsStore(self.database)
        self.tournaments = Tournaments(self.database)
        self.servers = Servers(self.database)
        self.seasons = Seasons(self.database)
        self.departures = Departures(self.database)
        self.leaderboards = Leaderboards(self.database, self.servers, self.seasons)
