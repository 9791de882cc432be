"""What features add to screens that are not their own, so that those need not know of them."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct

from bot.model.results import PastGame
from bot.model.table import Table
from bot.views.table import AnyTable
from cogs.buttons import Button, Menu
from cogs.message import Section
from cogs.reply import Reply


class Additions(Struct, frozen=True):
    """A feature's cog appends to these lists. Each function may return None, to add nothing."""

    # To a finished game's ending: a button next to Rematch, or one in the row below.
    ending_buttons: list[Callable[[AnyTable], Button | None]] = []
    ending_lower_buttons: list[Callable[[AnyTable], Button | None]] = []
    # Below an ending in its channel: each enters its announcement in the ledger, if it has one.
    below_endings: list[Callable[[Table], Awaitable[None]]] = []
    # To the welcome and `/help`: a button beside Start a game.
    ways_in: list[Callable[[], Button]] = []
    # To `/help`: the names of commands that are worth knowing of.
    commands_in_help: list[str] = []
    # To `/history`, given the games on its page.
    history_menus: list[Callable[[Sequence[PastGame]], Menu | None]] = []
    # To `/stats`, given the server's id and the Discord id of the player.
    stats_sections: list[Callable[[Reply, int, int], Awaitable[Section | None]]] = []
    # To `/server void` (given True) and `restore`: a question that says what else it would change.
    correction_questions: list[Callable[[PastGame, bool], Awaitable[str | None]]] = []
