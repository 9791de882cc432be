"""The awards of a finished game, a row for each."""

from bot.text import awards as award_text
from bot.text.caching import cached_per_language
from bot.views.awards import awards
from bot.views.table import AnyTable
from render import lettering, theme
from render.drawing import Drawing
from render.rows import LEFT, RIGHT, Rows


@cached_per_language(16)
def awards_picture(table: AnyTable) -> Drawing:
    given = awards(table)
    canvas = Rows(len(given), tallest=100)
    for index, award in enumerate(given):
        y, color, left = canvas.row(index), theme.PAWNS[award.seat], LEFT + 80
        canvas.box(LEFT, y - 32, 64, 64, color, radius=32)
        canvas.symbol("star", LEFT + 32, y - 1, 40, theme.INK)
        title = canvas.text(award_text.title(award), left, y - 18, 32, color, room=380)
        name, after_title = lettering.distinct(table.names)[award.seat], left + title + 18
        canvas.name(name, after_title, y - 18, 32, RIGHT - after_title)
        canvas.text(
            award_text.reason(table, award), left, y + 21, 25, theme.MUTED, room=RIGHT - left
        )
    return canvas.finished()
