"""Kill the real process at random moments during play, then let the games finish, and check them.

No move that anyone saw may be lost, and no move, alert or result may happen twice. The players move
only when a DM says that it is their turn, so a lost alert would leave a game unfinished.

    python -m benchmarks.crashes [kills]
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.engine.editions import EDITIONS
from bot.engine.play import new_game
from tests.support.crowd import GUILD, Crowd, crash_again_and_again, running, seat_tables, until
from tests.support.standin import StandIn

EDITIONS_PLAYED = ("quick", "classic") * 8


async def main(database, kills=200):
    games = [
        new_game(EDITIONS[name], 2 + n // 3, f"crash {n}") for n, name in enumerate(EDITIONS_PLAYED)
    ]
    await seat_tables(database, games)
    async with (
        StandIn([GUILD], bucket_seconds=1) as discord,
        Crowd(discord, database, think=lambda first: 0.3) as crowd,
    ):
        await crash_again_and_again(discord, database, crowd, kills)
        still_open = crowd.count("games WHERE closed_at IS NULL")
        print(f"{kills} kills over {crowd.count('moves')} moves; {still_open} games still open")
        assert still_open, "the last kills came after the play was over"
        async with running(discord, database):
            await until(crowd.all_delivered, 1800)
        crowd.check_nothing_is_lost()
        crowd.check_nothing_happened_twice()
        print(
            f"All {len(games)} games finished, in {crowd.count('moves')} moves with "
            f"{crowd.alerts.total()} alerts and {crowd.count('results')} results. "
            "Nothing was lost or repeated."
        )


with TemporaryDirectory() as temporary:
    asyncio.run(main(Path(temporary) / "phase10.db", *map(int, sys.argv[1:])))
