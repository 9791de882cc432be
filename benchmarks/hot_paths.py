"""The hand picture, the table picture and the phase finder, each beside a plain baseline.

Every input is new, so no cache of whole results helps. The table is drawn after each move of a
game, and uses again the rows that have not changed.

    python benchmarks/hot_paths.py
"""

import time
from io import BytesIO
from random import Random
from statistics import mean

from PIL import Image, ImageDraw

from bot.computer.levels import advise
from bot.engine.cards import by_number, without
from bot.engine.finder import makes
from bot.engine.groups import blanks
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import CLASSIC
from bot.model.people import Level, Name
from bot.views.table import TableView
from render import lettering, theme
from render.hand import hand_picture
from render.table import table_picture


def plain_hand(hand, size):
    """Each card drawn anew, with no smoothing, and saved as RGBA."""
    image = Image.new("RGBA", size, theme.NIGHT)
    draw = ImageDraw.Draw(image)
    for index, card in enumerate(hand):
        x, y = 17 + index % 6 * 130, 30 + index // 6 * 186
        suit = theme.SUITS.get(card.color, theme.SKIP_SUIT)
        draw.rounded_rectangle((x, y, x + 116, y + 160), 12, suit.face)
        draw.text((x + 58, y + 56), str(card.number or card), suit.ink, lettering.font(76), "mm")
        draw.regular_polygon((x + 58, y + 130, 17), 4, 45, suit.ink)
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def plain_table(table):
    """The same pixels, saved as RGB. It leaves the drawing out."""
    table.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def plain_makes(hand, phase):
    """Try every value for each group in turn, spending a Wild where no natural fits."""
    if not phase:
        return True
    for blank in blanks(phase[0], 12):
        rest, naturals = hand, 0
        for want in map(blank.want, range(phase[0].size)):
            if (card := next(filter(want.takes, rest), None)) is None:
                break
            rest, naturals = without(rest, [card]), naturals + card.is_natural
        else:
            if naturals and plain_makes(rest, phase[1:]):
                return True
    return False


def measure(work, inputs):
    began = time.process_time()
    results = [work(*each) for each in inputs]
    return (time.process_time() - began) / len(inputs), results


def pictures(name, work, inputs, plain, plain_inputs):
    (ours, made), (theirs, plainly) = measure(work, inputs), measure(plain, plain_inputs)
    print(
        f"{name}: {ours * 1000:.2f} ms, {mean(map(len, made)) / 1024:.0f} KiB "
        f"(largest {max(map(len, made)) / 1024:.0f}); baseline {theirs * 1000:.1f} ms, "
        f"{mean(map(len, plainly)) / 1024:.0f} KiB; {theirs / ours:.1f} times faster"
    )


random, deck = Random(0), CLASSIC.deck(2)
hands = [tuple(sorted(random.sample(deck, 11), key=by_number)) for _ in range(2000)]
for hand in hands[1500:]:  # makes the tiles, as a bot's first minutes do
    size = Image.open(BytesIO(hand_picture(hand, random.choice(hand)).png())).size
pictures(
    "Hand",
    lambda *shown: hand_picture(*shown).png(),
    [(h, h[3]) for h in hands[:500]],
    plain_hand,
    [(h, size) for h in hands[:200]],
)

game, tables = new_game(CLASSIC, 6, "pictures"), []
names = tuple(map(Name, ("Ann", "Bartholomew", "Cat", "Dmitri", "Eve", "Francesca")))
while not game.places:
    view = seat_view(game, game.to_play)
    tables.append((TableView(1, 1, 1, "classic", names, view.board),))
    game = play(game, game.to_play, advise(view, Level.NORMAL).move)
pixels = [
    (Image.open(BytesIO(table_picture(*each).png())).convert("RGB"),) for each in tables[::20]
]
pictures(
    "Six-seat table",
    lambda table: table_picture.__wrapped__(table).png(),
    tables,
    plain_table,
    pixels,
)

questions = [(hand, phase) for hand in hands for phase in CLASSIC.phases]
ours, _ = measure(lambda hand, phase: makes(hand, phase, 12), questions)
theirs, _ = measure(plain_makes, questions)
print(f"Finder: {ours * 1e6:.1f} µs; baseline {theirs * 1e6:.0f} µs")
