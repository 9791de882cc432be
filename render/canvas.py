"""The canvas on which every picture's boxes, symbols and text are drawn."""

from PIL import Image

from bot.model.people import Name
from render import lettering, shapes, theme
from render.drawing import TIGHTLY, Drawing, Strip


class Canvas:
    """A picture being drawn. Text and symbols are placed by their middle, boxes by their top."""

    def __init__(self, width: int, height: int, background: str = theme.NIGHT) -> None:
        self.image = Image.new("RGB", (width, height), background)

    def box(self, x: int, y: int, width: int, height: int, color: str, radius: int = 12) -> None:
        if width <= 4 * radius or not radius:
            self.image.paste(color, (x, y), shapes.rounded(width, height, radius))
            return
        # Blending through a mask is slow, so only the two ends get one.
        ends = shapes.rounded(2 * radius, height, radius)
        for left in (x, x + width - 2 * radius):
            self.image.paste(color, (left, y), ends)
        self.image.paste(color, (x + radius, y, x + width - radius, y + height))

    def symbol(self, name: str, x: int, y: int, size: int, color: str) -> None:
        self.image.paste(color, (x - size // 2, y - size // 2), shapes.symbol(name, size))

    def paste(self, sprite: Image.Image, x: int, y: int) -> None:
        self.image.paste(sprite, (x, y), sprite)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        color: str = theme.PAPER,
        align: str = "left",
        room: int = theme.WIDTH,
    ) -> int:
        """Write text, smaller and then shorter if it is wider than `room`, and return its width."""
        text, size = lettering.fitted(text, size, room)
        width = lettering.width(text, size)
        left = x - {"left": 0, "center": width // 2, "right": width}[align]
        mask, (right, down) = lettering.inked(text, size)
        self.image.paste(color, (left + right, y + down), mask)
        return width

    def name(
        self, name: Name, x: int, y: int, size: int, room: int, color: str = theme.PAPER
    ) -> int:
        """Write a player's name, cut to the room that it has, and return its width."""
        icon = size if name.computer else 0
        if name.computer:
            self.symbol("robot", x + size * 3 // 8, y - 1, size * 4 // 5, theme.MUTED)
        text = lettering.shortened(lettering.drawable(name), size, room - icon)
        return icon + self.text(text, x + icon, y, size, color)

    def tag(self, text: str, x: int, y: int, size: int, color: str) -> int:
        """Write text on a small label that starts at x, and return its width."""
        width, height = tag_width(text, size), size + 10
        self.box(x, y - height // 2, width, height, color, radius=8)
        self.text(text, x + width // 2, y, size, theme.INK, "center")
        return width

    def as_strip(self, level: int = TIGHTLY) -> Strip:
        return Strip.of(self.image, level)

    def finished(self) -> Drawing:
        return Drawing((self.as_strip(),))


def tag_width(text: str, size: int) -> int:
    return lettering.width(text, size) + 18
