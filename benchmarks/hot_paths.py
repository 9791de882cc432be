"""The CPU that a move's pictures, phase finder and screens take, each beside a baseline.

A picture is timed from its view to the PNG's bytes, once the cards' tiles have been made. Each one
is new, though a table uses again the rows that the move did not change. Its baseline is Pillow
saving the same pixels as a palette PNG, at its default and its fastest level. That leaves out the
drawing, and so favors Pillow.

The finder says whether 11 cards make a Classic phase. Its baseline tries every value for each
group. A move's screens are the text and buttons of four panels and a table, in each language.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from random import Random
from statistics import mean
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from PIL import Image

from benchmarks import size_asked_for
from bot.computer.levels import advise
from bot.engine.cards import Cards, by_number, without
from bot.engine.finder import makes
from bot.engine.game import Game
from bot.engine.groups import blanks
from bot.engine.phases import Phase
from bot.engine.play import new_game, play
from bot.engine.rules import CLASSIC
from bot.engine.view import card_view
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from bot.text.language import languages, speaking
from bot.views.panel import Step
from bot.views.table import CardTable, TableView
from cogs.additions import Additions
from cogs.screens.current import private_screen, public_screen
from render.hand import hand_picture
from render.table import table_picture

T = TypeVar("T")
R = TypeVar("R")

NAMES = tuple(map(Name, ("Ann", "Bartholomew", "Cat", "Dmitri", "Eve", "Francesca")))
PILLOW_LEVELS = {"default": 6, "fastest": 1}


class Size(NamedTuple):
    hands: int
    moves: int
    repeats: int  # of the screens, of which the quickest counts


FULL, TINY = Size(hands=500, moves=400, repeats=5), Size(hands=2, moves=2, repeats=1)


def timed(work: Callable[[T], R], inputs: Sequence[T]) -> tuple[float, list[R]]:
    """Return the mean milliseconds of CPU for an input, and the results."""
    began = time.process_time()
    results = [work(each) for each in inputs]
    return 1000 * (time.process_time() - began) / len(inputs), results


def random_hands(count: int, seed: str) -> list[Cards]:
    random, deck = Random(seed), CLASSIC.deck(2)
    return [tuple(sorted(random.sample(deck, 11), key=by_number)) for _ in range(count)]


def after_each_move(seats: int, seed: str) -> Iterator[Game]:
    game = new_game(CLASSIC, seats, seed)
    while not game.places:
        assert isinstance(game, Game)
        yield game
        game = play(game, game.to_play, advise(card_view(game, game.to_play), Level.NORMAL).move)


def table_views(count: int, seed: str, names: tuple[Name, ...]) -> list[CardTable]:
    games = islice(after_each_move(len(names), seed), count)
    return [TableView(1, 1, 1, "classic", names, card_view(game, 0).board) for game in games]


def saved_by_pillow(level: int, image: Image.Image) -> bytes:
    image.save(buffer := BytesIO(), "PNG", compress_level=level)
    return buffer.getvalue()


def compare_pictures(
    name: str, draw: Callable[[T], bytes], warm_up: Sequence[T], views: Sequence[T]
) -> None:
    for view in warm_up:  # makes the tiles, as a bot's first minutes do
        draw(view)
    ours, pngs = timed(draw, views)
    images = [Image.open(BytesIO(png)).copy() for png in pngs]
    assert all(image.mode == "P" for image in images)
    saved_by_pillow(1, images[0])  # Pillow loads its formats on first use
    results = {name: (ours, pngs)}
    for setting, level in PILLOW_LEVELS.items():
        results[f"  Pillow, {setting}"] = timed(partial(saved_by_pillow, level), images)
    for label, (milliseconds, files) in results.items():
        print(f"{label}: {milliseconds:.2f} ms, {mean(map(len, files)) / 1024:.1f} KiB")


def plain_makes(hand: Cards, phase: Phase) -> bool:
    """Try every value for each group in turn, spending a Wild where no natural fits."""
    if not phase:
        return True
    for blank in blanks(phase[0], CLASSIC.highest):
        rest, naturals = hand, 0
        for want in map(blank.want, range(phase[0].size)):
            if (card := next(filter(want.takes, rest), None)) is None:
                break
            rest, naturals = without(rest, [card]), naturals + card.is_natural
        else:
            if naturals and plain_makes(rest, phase[1:]):
                return True
    return False


def compare_finders(hands: list[Cards]) -> None:
    questions = [(hand, phase) for hand in hands for phase in CLASSIC.phases]
    ours, _ = timed(lambda question: makes(*question, CLASSIC.highest), questions)
    plain, _ = timed(lambda question: plain_makes(*question), questions)
    print(f"Finder: {ours * 1000:.1f} µs; trying every value: {plain * 1000:.0f} µs")


async def screens_milliseconds(tables: list[Table]) -> float:
    began = time.process_time()
    for table in tables:
        await public_screen(table, Additions())
        for occupant in table.occupants:
            await private_screen(table, occupant, Step())
    return 1000 * (time.process_time() - began) / len(tables)


async def compare_languages(size: Size) -> None:
    people = (Player(key, key, name, Preferences()) for key, name in enumerate(NAMES[:4], 1))
    occupants = tuple(Occupant(seat, player) for seat, player in enumerate(people))
    table = Table(1, 1, 1, Setup(), 1, occupants, status=Status.PLAYING)
    games = islice(after_each_move(len(occupants), "languages"), size.moves)
    tables = [replace(table, game=SealedGame(game)) for game in games]
    for code in languages():
        with speaking(code):
            best = min([await screens_milliseconds(tables) for _ in range(size.repeats)])
        print(f"Screens in {code}: {best:.2f} ms a move")


def main(size: Size) -> None:
    compare_pictures(
        "Hand",
        lambda hand: hand_picture(hand, new=hand[3]).png(),
        warm_up=random_hands(size.hands, "warm-up"),
        views=random_hands(size.hands, "hands"),
    )
    compare_pictures(
        "Six-seat table",
        lambda table: table_picture(table).png(),
        warm_up=table_views(size.moves, "warm-up", NAMES[::-1]),  # so that no row is the same
        views=table_views(size.moves, "pictures", NAMES),
    )
    compare_finders(random_hands(4 * size.hands, "finder"))
    asyncio.run(compare_languages(size))


if __name__ == "__main__":
    main(size_asked_for(FULL, TINY))
