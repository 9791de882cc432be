"""What building a move's screens costs in each language, pictures aside.

A move at four seats builds about four panels and one table. This times that over one whole game.
For the baseline, run it in a checkout from before the catalogs, which has only English.
"""

import asyncio
import time
from contextlib import nullcontext
from importlib.util import find_spec

from msgspec.structs import replace

from bot.computer.levels import advise
from bot.engine.play import new_game, play, seat_view
from bot.engine.rules import CLASSIC
from bot.model.people import Level, Name, Player, Preferences
from bot.model.sealed import SealedGame
from bot.model.setup import Setup
from bot.model.table import Occupant, Status, Table
from bot.views.panel import Step
from cogs.additions import Additions
from cogs.screens.current import private_screen, public_screen

SEATS, MOVES, REPEATS = 4, 400, 5


def tables():
    people = (Player(n, n, Name(f"Player {n}"), Preferences()) for n in range(1, SEATS + 1))
    occupants = tuple(Occupant(seat, player) for seat, player in enumerate(people))
    table = Table(1, 1, 1, Setup(), 1, occupants, status=Status.PLAYING)
    game = new_game(CLASSIC, SEATS, "languages")
    for _ in range(MOVES):
        game = play(game, game.to_play, advise(seat_view(game, game.to_play), Level.NORMAL).move)
        yield replace(table, game=SealedGame(game))


async def milliseconds(played):
    started = time.process_time()
    for table in played:
        await public_screen(table, Additions())
        for occupant in table.occupants:
            await private_screen(table, occupant, Step())
    return 1000 * (time.process_time() - started) / len(played)


async def main():
    played, spoken = list(tables()), {"en": nullcontext}
    if find_spec("bot.text.language"):
        from bot.text.language import languages, speaking

        spoken = {code: lambda code=code: speaking(code) for code in languages()}
    for code, speak in spoken.items():
        with speak():
            best = min([await milliseconds(played) for _ in range(REPEATS)])
        print(f"{code:6} {best:.2f} ms a move")


if __name__ == "__main__":
    asyncio.run(main())
