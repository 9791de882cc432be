"""The screens that the selftest sends. Its panel is a real one, of a game that is never stored."""

from msgspec.structs import replace

from bot.engine.cards import DRAW_TWO, SKIP, WILD
from bot.model.defaults import Defaults
from bot.model.people import Level, Name, Player, Preferences
from bot.parsing.tokens import COLOR_SYMBOLS
from bot.tables import hosting, seating
from bot.tables.build_views import panel_view
from bot.text import hints, words
from bot.views.panel import CardPanel, Step
from cogs.buttons import Button, in_rows
from cogs.message import Screen
from cogs.screens import cards
from cogs.screens.layout import laid_out

EMOJI = (*COLOR_SYMBOLS.values(), *map(words.symbol, (WILD, SKIP, DRAW_TWO)), hints.MARK)


class SamplePanels:
    def __init__(self) -> None:
        player = Player(1, 1, Name("Selftest", "selftest"), Preferences())
        lobby = hosting.new_table(0, 0, Defaults(timer=0), player)
        table = hosting.deal(seating.add_computer(lobby, Level.NORMAL))
        view = panel_view(table, table.occupants[0])
        assert isinstance(view, CardPanel)
        self._view = view

    def panel(self, text: str, table: int = 1) -> Screen:
        """Return a panel with every button emoji. Each `table` has its own picture of the table."""
        own, *others = self._view.table.names
        names = (replace(own, display=f"Selftest {table}"), *others)
        view = replace(self._view, table=replace(self._view.table, names=names))
        rows = in_rows([Button("", emoji=each) for each in EMOJI])
        parts = replace(cards.panel(view, Step(), rows), headline=text, guidance=[])
        return laid_out(parts, pictures=True)
