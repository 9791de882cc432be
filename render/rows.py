"""The layout that the list-like pictures share: an optional heading, then a row for each item."""

from render import theme
from render.canvas import Canvas

LEFT = theme.MARGIN + 16
RIGHT = theme.WIDTH - theme.MARGIN - 16
HEADING = 46  # the height of a line of column headings
COLUMN = 72  # the width of a column of figures


class Rows(Canvas):
    """A canvas for `count` rows under a heading. The rows shrink from `tallest` to fit."""

    def __init__(self, count: int, heading: int = 12, tallest: int = 92) -> None:
        self._top = heading
        self._pitch = min(tallest, (theme.MAX_HEIGHT - heading - 6) // max(1, count))
        self.row_height = self._pitch - (8 if self._pitch > 66 else 4)
        super().__init__(theme.WIDTH, heading + count * self._pitch + 6)

    @property
    def half_a_line(self) -> int:
        """How far each of two lines lies from the middle of their row."""
        return min(14, self.row_height // 4 - 1)

    def columns(self, headings: dict[int, str]) -> None:
        """Write each heading above the first row, ending at the x that is its key."""
        for right, heading in headings.items():
            self.text(heading, right, self._top - 21, 22, theme.MUTED, "right", COLUMN)

    def row(self, index: int, lit: bool = False) -> int:
        """Draw a row's background, and return its middle."""
        top = self._top + index * self._pitch
        shade = theme.LIT_ROW if lit else theme.ROW
        self.box(theme.MARGIN, top, theme.INNER_WIDTH, self.row_height, shade, 10)
        return top + self.row_height // 2
