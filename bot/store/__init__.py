"""All SQL. The database is the truth: every message can be drawn again from it."""

from pathlib import Path

from bot.store.database import Database
from bot.store.games import Games
from bot.store.players import Players
from bot.store.posts import Posts
from bot.store.results import Results
from bot.store.servers import Servers


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.games = Games(self.database)
        self.players = Players(self.database)
        self.posts = Posts(self.database)
        self.results = Results(self.database)
        self.servers = Servers(self.database)
