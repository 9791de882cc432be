"""The database and the core game's SQL. It is the truth: every message can be drawn again from it.

A feature's queries are in its own package. What covers the whole schema is here: migrations,
backups, and exporting and erasing a person's data.
"""

from pathlib import Path

from bot.store.database import Database
from bot.store.earlier_games import EarlierGames
from bot.store.games import Games
from bot.store.installation import Installation
from bot.store.ledger import Ledger
from bot.store.outages import Outages
from bot.store.players import Players
from bot.store.posts import Posts
from bot.store.privacy import Privacy
from bot.store.ratings import Ratings
from bot.store.servers import Servers


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.installation = Installation(self.database)
        self.games = Games(self.database)
        self.earlier_games = EarlierGames(self.database)
        self.outages = Outages(self.database)
        self.players = Players(self.database)
        self.posts = Posts(self.database)
        self.ledger = Ledger(self.database)
        self.ratings = Ratings(self.database)
        self.servers = Servers(self.database)
        self.privacy = Privacy(self.database, self.servers)
