import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.drawing import QUICKLY, TIGHTLY, Drawing, Strip
from render.palette import palette


@pytest.mark.parametrize("seed", range(10))
def test_strips_in_any_order_make_a_sound_png_of_their_pixels(seed):
    random, colors = Random(seed), len(palette().getpalette()) // 3
    width = random.choice([1, 7, 800])
    parts = [
        bytes(random.choices(range(colors), k=width * random.randint(1, 90))) for _ in range(3)
    ]
    strips = {
        part: Strip.of(
            Image.frombytes("P", (width, len(part) // width), part),
            random.choice([QUICKLY, TIGHTLY]),
        )
        for part in parts
    }
    order = random.choices(parts, k=random.randint(1, 6))
    png = Drawing(tuple(strips[part] for part in order)).png()

    Image.open(BytesIO(png)).verify()
    picture = Image.open(BytesIO(png))
    assert (picture.width, picture.tobytes()) == (width, b"".join(order))
    assert picture.getpalette() == palette().getpalette()
    # Pillow stops at the last pixel. A phone may go on, to the checksum that ends the stream.
    rows = zlib.decompress(png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8])
    assert len(rows) == (width + 1) * picture.height
