"""From what a table remembers of its latest play, to the news that its screens tell."""

from collections.abc import Mapping

from bot.model.people import Name
from bot.model.table import Table
from bot.views.table import Announcement, TableNews


def table_news(table: Table, names: Mapping[int | None, Name]) -> TableNews:
    """Return the news, given the name of each player by their key."""
    asides = table.recent.asides
    return TableNews(
        tuple(Announcement(each.kind, names.get(each.player), each.seat) for each in table.notices),
        reactions=tuple((names[each.player], each.reaction) for each in asides if each.reaction),
        hinted=tuple(names[each.player] for each in asides if each.is_hint),
        has_company=has_company(table),
    )


def has_company(table: Table) -> bool:
    """Say whether more than one person is seated."""
    return len(table.occupants) - len(table.computers) > 1
